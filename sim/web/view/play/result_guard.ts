// Keeps a late press from putting a result away, and a second press from playing in the next game.
import type { BoardState } from "../../protocol/state";
import { DOUBLE_CLICK_MS } from "../shared/presses";

const RESULT_STAYS_MS = 1200;

export class ResultGuard {
  private showsResult = false;
  private blockedUntil = 0;

  watch(state: BoardState | undefined): void {
    const showsResult = state?.game?.result !== undefined;
    if (showsResult && !this.showsResult) {
      this.blockedUntil = performance.now() + RESULT_STAYS_MS;
    }
    this.showsResult = showsResult;
  }

  /** A button always works. */
  noteButton(): void {
    if (this.showsResult) {
      this.blockedUntil = performance.now() + DOUBLE_CLICK_MS;
    }
  }

  /** For a key or a cell. */
  allowsPress(): boolean {
    const isAllowed = performance.now() >= this.blockedUntil;
    if (isAllowed) {
      this.noteButton();
    }
    return isAllowed;
  }
}
