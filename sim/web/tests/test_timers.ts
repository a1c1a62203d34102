// A second opinion on the virtual Uno's timers: avr8js must read the same in random programs.
// tests/timers/sample.c makes them, and lists where avr8js differs from the datasheet.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { AVRTimer, CPU, timer0Config, timer1Config, timer2Config } from "avr8js";

type Access = [cycle: number, kind: "read" | "write", address: number, byte: number];

function programs(): Access[][] {
  const options = { encoding: "utf8", maxBuffer: 2 ** 26 } as const;
  const lines = execFileSync("build/native/tests/timers/sample", options).trim();
  return lines.split("\n").map((line) => JSON.parse(line).filter(Boolean));
}

function firstDifference(program: Access[]): string | undefined {
  const cpu = new CPU(new Uint16Array(0x100));
  const timers = [timer0Config, timer1Config, timer2Config].map((it) => new AVRTimer(cpu, it));
  // The accesses are made at their very cycles, so the timers are stepped here and not by events.
  const count = () => {
    for (const timer of timers) {
      timer.count(false);
    }
  };
  for (const [cycle, kind, address, byte] of program) {
    while (cpu.cycles < cycle) {
      cpu.cycles++;
      count();
    }
    if (kind === "write") {
      cpu.writeData(address, byte);
      count();
    } else if (cpu.readData(address) !== byte) {
      return `at cycle ${cycle}, 0x${address.toString(16)} is ${cpu.data[address]}, not ${byte}`;
    }
  }
  return undefined;
}

test("avr8js reads what the virtual Uno reads", () => {
  const sample = programs();
  assert.deepEqual(sample.map(firstDifference).filter(Boolean), []);
  assert.ok(sample.flat().filter(([, kind, , byte]) => kind === "read" && byte > 0).length > 3000);
});
