// The game on the screen: shows the newest state, and turns presses into requests to the board.
import type { Led } from "../../emulator/circuit";
import type { Board, BoardKind } from "../../protocol/board";
import { Controller } from "../../protocol/controller";
import type { BoardState } from "../../protocol/state";
import { type Action, actionsFor, RESUME } from "../../words/actions";
import { statusOf } from "../../words/status";
import { DOUBLE_CLICK_MS } from "../shared/presses";
import { Grid } from "./grid";
import { Keypad } from "./keypad";
import { LineBox } from "./line_box";
import { Monitor } from "./monitor";
import { RestartWait } from "./restart_wait";
import { ResultGuard } from "./result_guard";
import { SettingsForm } from "./settings";
import { type Interruption, StatusView } from "./status";

/** All that the screen is worked out from. */
export interface Moment {
  state?: BoardState;
  /** The LEDs of a real board cannot be seen, so then there are none. */
  leds?: Led[];
  interruption?: Interruption;
  /** Said in place of the state's own detail. */
  news?: string;
}

export class Play {
  private readonly monitor = new Monitor();
  private readonly restartWait = new RestartWait(() => this.controller);
  private readonly lineBox = new LineBox(
    this.monitor,
    this.restartWait,
    () => this.controller,
    () => this.choose(RESUME),
  );
  private readonly status = new StatusView();
  private readonly grid = new Grid((cell) => this.pressCell(cell));
  private readonly keypad = new Keypad((key) => this.pressKey(key));
  private readonly settings = new SettingsForm((line) => void this.controller?.send({ line }));
  private readonly resultGuard = new ResultGuard();
  private controller: Controller | undefined;
  private shown: Moment = {};
  private otherButtonSeenAt = Number.NEGATIVE_INFINITY;

  /** For when a board starts, or another takes its place. Feed the controller what it sends. */
  use(board: Board, kind: BoardKind, note: string, onOwnReset = () => {}): Controller {
    this.stop(note);
    const onRestart = () => {
      this.lineBox.noteRestart(kind);
      onOwnReset();
    };
    this.controller = new Controller(board, (text) => this.monitor.print(text), onRestart);
    this.lineBox.noteRestart(kind);
    return this.controller;
  }

  get isSendingLines(): boolean {
    return this.lineBox.isSending;
  }

  /** Not while the box has lines, which may be meant for another game. */
  resume(): void {
    void this.controller?.send({
      key: "3",
      isWanted: ({ resume }) => resume && !this.restartWait.holdsText,
    });
  }

  stop(note: string): void {
    this.controller?.close();
    this.controller = undefined;
    this.shown = {};
    if (note) {
      this.monitor.note(note);
    }
  }

  show({ state, leds, news, interruption: ofTheBoard }: Moment): void {
    const interruption = ofTheBoard ?? this.lineBox.longPaste;
    if (interruption?.button) {
      this.otherButtonSeenAt = performance.now();
    }
    this.shown = { state, interruption };
    this.settings.show(state, this.controller?.isIdle === true, interruption !== undefined);
    const isResting = ofTheBoard?.endsAtAnyPress === true;
    this.grid.show(leds, isResting ? undefined : state);
    this.resultGuard.watch(state);
    const status = state ? statusOf(state) : { headline: "Starting…", detail: "" };
    this.keypad.show(interruption ? undefined : state, status.warning?.atKeypad);
    this.restartWait.show();
    this.lineBox.showWarnings(
      ofTheBoard ? `${ofTheBoard.headline}. ${ofTheBoard.detail}` : news,
      ofTheBoard ? undefined : status.warning,
    );
    if (interruption) {
      const { button } = interruption;
      this.status.show(
        interruption,
        button ? [{ ...button, isMain: true, leavesFocus: true }] : [],
      );
    } else {
      const buttons = (state ? actionsFor(state) : []).map((action) => ({
        ...action,
        mayRepeat: action.line === "undo",
        // When a paste ends by itself, a press that was meant for Stop must not land on Undo.
        act: () =>
          performance.now() - this.otherButtonSeenAt > DOUBLE_CLICK_MS && this.choose(action),
      }));
      this.status.show({ ...status, detail: news ?? status.detail }, buttons);
    }
  }

  // A button that is pressed twice is gone by the second time, and so does nothing.
  private choose({ label, line }: Action): void {
    const isWanted = (state: BoardState) =>
      actionsFor(state).some((action) => action.label === label && action.line === line);
    void this.controller?.send({ line, isWanted });
  }

  // At the menu the LEDs do not look like its keys, so a press on them does the main thing.
  private pressCell(cell: number): void {
    const { state } = this.shown;
    const main = state?.prompt === "menu" ? actionsFor(state)[0] : undefined;
    if (!main) {
      this.pressKey(String(cell));
    } else if (this.mayPress(String(cell))) {
      this.choose(main);
    }
  }

  private pressKey(key: string): void {
    // A key that was pressed ahead was not meant for the result.
    const sawResult = this.shown.state?.game?.result !== undefined;
    if (this.mayPress(key)) {
      void this.controller?.send({ key, isWanted: ({ game }) => sawResult || !game?.result });
    }
  }

  private mayPress(key: string): boolean {
    const { interruption } = this.shown;
    if (interruption?.endsAtAnyPress) {
      interruption.button?.act();
    }
    return !interruption && (key === "#" || this.resultGuard.allowsPress(key));
  }
}
