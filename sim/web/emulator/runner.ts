// Runs an emulated board in step with real time, but answers and saves each request at once.
import type { Controller } from "../protocol/controller";
import type { BoardState } from "../protocol/state";
import type { Led, Reading } from "./circuit";
import { ReplyDelay } from "./reply_delay";
import { SLICE_MS, type VirtualBoard } from "./virtual_board";

const LONGEST_GAP_MS = 100; // after a longer one the board does not race to catch up
/** After a request the board waits for real time to catch up, but no longer than this. */
const MOST_AHEAD_MS = 120;
const DARK_AT_REST_MS = 2500; // no picture leaves the LEDs dark for so long

export class Runner {
  leds: Led[] = [];
  /** As the LEDs show it. */
  state: BoardState | undefined;
  private readonly ahead: { dueAt: number; reading: Reading }[] = [];
  private readonly replyDelay = new ReplyDelay();
  private ranUntil = performance.now();
  private darkMs = 0;

  constructor(
    private readonly board: VirtualBoard,
    readonly controller: Controller,
  ) {}

  get isAtRest(): boolean {
    return this.darkMs >= DARK_AT_REST_MS;
  }

  answerAndSave(): void {
    while (!this.controller.isIdle) {
      this.step();
    }
    do {
      this.step();
    } while (this.board.isSaving);
  }

  /** Returns the readings that real time has reached, since running ahead would skip a short tone. */
  runUntil(now: number): Reading[] {
    this.ranUntil = Math.min(Math.max(this.ranUntil, now - LONGEST_GAP_MS), now + MOST_AHEAD_MS);
    while (this.ranUntil + SLICE_MS <= now) {
      this.step();
    }
    const firstAhead = this.ahead.findIndex(({ dueAt }) => dueAt > now);
    const due = this.ahead.splice(0, firstAhead < 0 ? this.ahead.length : firstAhead);
    return due.map(({ reading }) => reading);
  }

  private step(): void {
    const reading = this.board.step();
    this.ranUntil += SLICE_MS;
    this.ahead.push({ dueAt: this.ranUntil, reading });
    this.leds = reading.leds;
    this.darkMs = this.leds.some(({ x, o }) => x + o > 0) ? 0 : this.darkMs + SLICE_MS;
    this.controller.receive(this.board.takeText(), SLICE_MS);
    this.state = this.replyDelay.follow(this.controller.state, this.leds);
  }
}
