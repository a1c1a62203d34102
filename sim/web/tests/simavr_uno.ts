// An Uno on simavr with a real bootloader and a sketch, by way of tests/release/bridge.c.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import type { TestContext } from "node:test";

export const OLD_SKETCH = "build/avr/chatter.elf";

/** Returns a Wire, which also takes a key to hold down. */
export function unoWith(context: TestContext, sketch: string, ...options: string[]) {
  const bridge = spawn("build/native/tests/release/bridge", [sketch, ...options], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  const answers = createInterface(bridge.stdout)[Symbol.asyncIterator]();
  bridge.stdin.on("error", () => {}); // a page may still be talking as its test ends
  context.after(() => bridge.stdin.end());
  return async (baud: number, reset: boolean, ms: number, bytes: number[], key = "") => {
    bridge.stdin.write(
      `${baud} ${Number(reset)} ${ms} ${key || "-"}=${Buffer.from(bytes).toString("hex")}\n`,
    );
    return [...Buffer.from((await answers.next()).value ?? "", "hex")];
  };
}
