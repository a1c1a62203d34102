// Keeps a late press from putting a result away, and a second press from playing in the next game.
import type { BoardState } from "../../protocol/state";
import { DOUBLE_CLICK_MS } from "../shared/presses";

const RESULT_STAYS_MS = 1200;

export class ResultGuard {
  private resultShownAt: number | undefined;
  private putAwayAt = Number.NEGATIVE_INFINITY;

  watch(state: BoardState | undefined): void {
    this.resultShownAt = state?.game?.result
      ? (this.resultShownAt ?? performance.now())
      : undefined;
  }

  /** A button always works. */
  noteButton(): void {
    if (this.resultShownAt !== undefined) {
      this.putAwayAt = performance.now();
    }
  }

  /** For a key or a cell. */
  allowsPress(): boolean {
    const now = performance.now();
    const isTooNew = this.resultShownAt !== undefined && now - this.resultShownAt < RESULT_STAYS_MS;
    if (isTooNew || now - this.putAwayAt < DOUBLE_CLICK_MS) {
      return false;
    }
    this.noteButton();
    return true;
  }
}
