// Works the connected Uno for one check of the guide. A failure is an Error with a sentence.
import type { BoardState, Settings } from "../../protocol/state";
import { Problem } from "../../usb/problem";
import type { Connection } from "../flash/connection";

const LOOK_EVERY_MS = 30;
const NOT_THIS_GAME =
  "Your Uno has another sketch, or an older release. Choose Put it on an Uno, above, and then come back.";

export class Tester {
  private constructor(private readonly connection: Connection) {}

  /** Leaves the board out of any wiring test, and set for so many colours. */
  static async connect(connection: Connection, leds: Settings["leds"]): Promise<Tester> {
    await connection.connectAgain();
    if (!connection.uno?.board.reportsState) {
      throw new Error(NOT_THIS_GAME);
    }
    const tester = new Tester(connection);
    await tester.type(`set leds ${leds}`);
    return tester;
  }

  async type(line: string): Promise<void> {
    if (!(await this.connection.uno?.controller.send({ line }))) {
      throw new Problem(this.connection.uno ? "stopped" : "unplugged");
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
      if (presses !== before) {
        take(key ?? "#"); // a second # ends the test, and so is not in the state
      }
    }, LOOK_EVERY_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
  }

  private get state(): BoardState | undefined {
    return this.connection.uno?.controller.state;
  }
}
