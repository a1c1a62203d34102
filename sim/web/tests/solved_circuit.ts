// A simulated breadboard on the real image's pins, into which the tests plant faults.
// It works out voltages, and shares no reasoning with the guide that it tests.
import { EEPROMMemoryBackend, PinState } from "avr8js";
import { Chip, CYCLES_PER_MS } from "../emulator/chip";
import { Circuit, KEY_LABELS } from "../emulator/circuit";
import { VirtualBoard } from "../emulator/virtual_board";
import { DIM, type Sight } from "../guide/breadboard";
import { type Part, pinName } from "../guide/description";
import { DESCRIPTION, IMAGE, Player } from "./support";

const SUPPLY_VOLTS = 5;
const LED_VOLTS = 1.9;
const OHMS = { pin: 30, pullUp: 35_000, wire: 0.1, link: 0.1, resistor: 330, led: 15, leak: 1e8 };
const VISIBLE_AMPS = 0.0005;
const DIM_AMPS = 0.0012;

export type BuiltPart = Part & { isCommonAnode?: boolean; isDead?: boolean; ohms?: number };
/** The state of each pin that is not floating, by its name. */
type Drive = Record<string, PinState>;

const drives = new Map<number, Drive[]>();

/** Every state that the image puts its pins in, while told to light this LED. */
function drivesFor(led: number): Drive[] {
  const chip = new Chip(IMAGE, new EEPROMMemoryBackend(1024), () => {});
  const circuit = new Circuit(chip, DESCRIPTION.pins);
  chip.run(500 * CYCLES_PER_MS);
  chip.receive(new TextEncoder().encode(`${DESCRIPTION.ledCommands[led]}\r`));
  chip.run(200 * CYCLES_PER_MS);
  const seen = new Map<string, Drive>();
  for (let look = 0; look < 400; look++) {
    chip.run(CYCLES_PER_MS / 8);
    const drive: Drive = { GND: PinState.Low };
    for (let pin = 2; pin < 20; pin++) {
      drive[pinName(pin)] = circuit.stateOf(pin);
    }
    seen.set(JSON.stringify(drive), drive);
  }
  return [...seen.values()].filter((drive) => Object.values(drive).includes(PinState.High));
}

const metals = new Map<string, string>();

function metalAt(spot: string): string {
  const metal =
    metals.get(spot) ??
    spot
      .replace(/^(\d+)[a-e]$/, "$1 low")
      .replace(/^(\d+)[f-j]$/, "$1 high")
      .replace(/rail \d+/, "rail");
  metals.set(spot, metal);
  return metal;
}

// Each row is a node's conductances, and last the current that is fed into it.
function voltsOf(rows: Float64Array[]): number[] {
  rows.forEach((pivot, column) => {
    for (const row of rows) {
      const factor = row === pivot ? 0 : (row[column] ?? 0) / (pivot[column] ?? 1);
      for (let at = column; factor !== 0 && at < row.length; at++) {
        row[at] = (row[at] ?? 0) - factor * (pivot[at] ?? 0);
      }
    }
  });
  return rows.map((row, node) => (row[rows.length] ?? 0) / (row[node] ?? 1));
}

function litUnder(drive: Drive, parts: BuiltPart[]): Sight {
  const nodes = [...new Set(parts.flatMap(({ ends }) => ends.map(metalAt)))];
  const nodeOf = (spot = "") => nodes.indexOf(metalAt(spot));
  const diodes = parts.flatMap(
    ({ kind, purpose, cell, ends: [one, common, other], isCommonAnode, isDead }) => {
      const lights = [
        { led: purpose === "o" ? cell + 9 : cell, leg: one },
        { led: cell + 9, leg: other },
      ];
      return lights
        .slice(0, kind !== "led" || isDead ? 0 : purpose === "both" ? 2 : 1)
        .map(({ led, leg }) => {
          const [from = 0, to = 0] = (isCommonAnode ? [common, leg] : [leg, common]).map(nodeOf);
          return { led, from, to, amps: 0 };
        });
    },
  );
  for (let hasChanged = true, round = 0; hasChanged && round < 50; round++) {
    const rows = nodes.map(() => new Float64Array(nodes.length + 1));
    const add = (row: number, column: number, value: number) => {
      (rows[row] as Float64Array)[column] = (rows[row]?.[column] ?? 0) + value;
    };
    const join = (from: number, to: number, ohms: number, dropVolts = 0) => {
      for (const [node, far, sign] of [
        [from, to, 1],
        [to, from, -1],
      ] as const) {
        add(node, node, 1 / ohms);
        add(node, far, -1 / ohms);
        add(node, nodes.length, (sign * dropVolts) / ohms);
      }
    };
    nodes.forEach((name, node) => {
      const state = drive[name] ?? PinState.Input;
      const ohms =
        state === PinState.Input
          ? OHMS.leak
          : state === PinState.InputPullUp
            ? OHMS.pullUp
            : OHMS.pin;
      add(node, node, 1 / ohms);
      add(
        node,
        nodes.length,
        state === PinState.High || state === PinState.InputPullUp ? SUPPLY_VOLTS / ohms : 0,
      );
    });
    for (const { kind, ends, ohms } of parts.filter(
      (part) => part.kind !== "led" && part.kind !== "piezo",
    )) {
      join(nodeOf(ends[0]), nodeOf(ends[1]), ohms ?? OHMS[kind as "wire" | "link" | "resistor"]);
    }
    for (const { from, to } of diodes.filter(({ amps }) => amps > 0)) {
      join(from, to, OHMS.led, LED_VOLTS);
    }
    const volts = voltsOf(rows);
    hasChanged = false;
    for (const diode of diodes) {
      const amps = ((volts[diode.from] ?? 0) - (volts[diode.to] ?? 0) - LED_VOLTS) / OHMS.led;
      hasChanged ||= amps > 0 !== diode.amps > 0;
      diode.amps = amps;
    }
  }
  const lit = diodes.filter(({ amps }) => amps > VISIBLE_AMPS);
  return lit.reduce((sight, { led, amps }) => sight | (1 << led) | (amps < DIM_AMPS ? DIM : 0), 0);
}

/** What a reader sees after the line that lights this LED. */
export function litBy(led: number, parts: BuiltPart[]): Sight {
  drives.set(led, drives.get(led) ?? drivesFor(led));
  // The keypad's rows take turns, which matters only if something else is plugged into one.
  const used = parts.filter(({ purpose }) => purpose !== "keys");
  const differences = (drive: Drive) =>
    `${used.flatMap(({ ends }) => ends.map((end) => drive[end]))}`;
  const distinct = new Map(drives.get(led)?.map((drive) => [differences(drive), drive]));
  return [...distinct.values()].reduce((lit, drive) => lit | litUnder(drive, used), 0);
}

const names = new Map<string, string>();

/** What the image's wiring test says when a key joins these two pins; "" if nothing. */
export function keyNamed(one: string, other: string): string {
  const { pins } = DESCRIPTION;
  const pair = `${[one, other].sort()}`;
  const column = pins.keyColumns.findIndex((pin) => pair.split(",").includes(pinName(pin)));
  const far = [...pins.keyRows, ...pins.keyColumns].find(
    (pin) => `${[pinName(pin), pinName(pins.keyColumns[column])].sort()}` === pair,
  );
  if (far !== undefined && !names.has(pair)) {
    const player = new Player(new VirtualBoard(IMAGE, { ...pins, keyRows: [far] }));
    names.set(pair, player.stateAfter(["9"], KEY_LABELS[column]).key ?? "");
  }
  return names.get(pair) ?? "";
}

/** Whether the piezo lies between its pin and ground. */
export function piezoSounds(parts: BuiltPart[]): boolean {
  const reach = (pin: string) => {
    const metal = new Set([pin]);
    for (const _ of parts) {
      for (const ends of parts
        .filter(({ kind }) => kind !== "led" && kind !== "piezo")
        .map((part) => part.ends.map(metalAt))) {
        if (ends.some((end) => metal.has(end))) {
          metal.add(ends[0] ?? "").add(ends[1] ?? "");
        }
      }
    }
    return metal;
  };
  const [driven, ground] = [reach(pinName(DESCRIPTION.pins.piezo)), reach("GND")];
  const legs = parts.find(({ kind }) => kind === "piezo")?.ends.map(metalAt) ?? [];
  return (
    !driven.has("GND") && legs.some((leg) => driven.has(leg)) && legs.some((leg) => ground.has(leg))
  );
}
