// The computer's move is in the state at once, but lights half a second later. The words wait too.
import type { Led } from "../../emulator/circuit";
import { computersCell, type Game } from "../../protocol/state";

const LONGEST_WAIT_MS = 700;

export class ReplyDelay {
  private cells: string | undefined;
  private waitsUntil = 0;

  isStillDark(game: Game | undefined, leds: Led[] | undefined): boolean {
    if (game?.cells !== this.cells) {
      this.cells = game?.cells;
      this.waitsUntil = performance.now() + LONGEST_WAIT_MS;
    }
    const led = leds?.[(computersCell(game) ?? 0) - 1];
    if (!led || led.x + led.o > 0) {
      this.waitsUntil = 0;
    }
    return performance.now() < this.waitsUntil;
  }
}
