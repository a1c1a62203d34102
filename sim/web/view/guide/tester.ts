// Works the connected Uno for one check of the guide. A failure is an Error with a sentence.
import type { BoardState, Settings } from "../../protocol/state";
import { Problem, SILENT_PORT } from "../../usb/problem";
import type { Connection } from "../flash/connection";

const LOOK_EVERY_MS = 30;
const OTHER_SKETCH = "That board has another sketch, or an older release.";
const WHAT_TO_DO =
  "To pick another port, press Check this step. To give this board the game, choose Put it on an Uno, above.";

export class Tester {
  private constructor(private readonly connection: Connection) {}

  /** Leaves the board out of any wiring test, and set for so many colours. */
  static async connect(connection: Connection, leds: Settings["leds"]): Promise<Tester> {
    await connection.connectAgain();
    const { status } = connection;
    if (status === "silent" || status === "otherSketch") {
      throw new Error(`${status === "silent" ? SILENT_PORT : OTHER_SKETCH} ${WHAT_TO_DO}`);
    }
    const tester = new Tester(connection);
    await tester.type(`set leds ${leds}`);
    return tester;
  }

  async type(line: string): Promise<void> {
    if (!(await this.connection.uno?.controller.send({ line }))) {
      throw this.connection.loss ?? new Problem(this.connection.uno ? "stopped" : "unplugged");
    }
  }

  /** It begins with a tune. */
  async startWiringTest(): Promise<void> {
    await this.type("menu");
    await this.type("9");
  }

  async beInWiringTest(): Promise<void> {
    if (this.state?.prompt !== "wiring") {
      await this.startWiringTest();
    }
  }

  /** Calls back with the next key that the wiring test names, unless the signal comes first. */
  onNextKey(take: (key: string) => void, signal: AbortSignal): void {
    const before = this.state?.presses;
    const timer = setInterval(() => {
      const { presses, key } = this.state ?? {};
      if (signal.aborted) {
        clearInterval(timer);
      } else if (key && presses !== before) {
        take(key);
      }
    }, LOOK_EVERY_MS);
  }

  private get state(): BoardState | undefined {
    return this.connection.uno?.controller.state;
  }
}
