// Keeps a late press from putting a result away, and a double press from playing in the next game.
import type { BoardState } from "../../protocol/state";
import { DOUBLE_CLICK_MS } from "../shared/presses";

const RESULT_STAYS_MS = 1200;

export class ResultGuard {
  private resultShownAt: number | undefined;
  /** The last press, if it put a result away. */
  private putAwayBy: { key: string; at: number } | undefined;

  watch(state: BoardState | undefined): void {
    this.resultShownAt = state?.game?.result
      ? (this.resultShownAt ?? performance.now())
      : undefined;
  }

  /** For a key or a cell. A button always works. */
  allowsPress(key: string): boolean {
    const now = performance.now();
    const isTooNew = this.resultShownAt !== undefined && now - this.resultShownAt < RESULT_STAYS_MS;
    if (isTooNew || (key === this.putAwayBy?.key && now - this.putAwayBy.at < DOUBLE_CLICK_MS)) {
      return false;
    }
    this.putAwayBy = this.resultShownAt === undefined ? undefined : { key, at: now };
    return true;
  }
}
