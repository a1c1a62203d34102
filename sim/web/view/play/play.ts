// The game on the screen: shows the newest state, and turns presses into requests to the board.
import type { Led } from "../../emulator/circuit";
import type { Board } from "../../protocol/board";
import { Controller } from "../../protocol/controller";
import type { BoardState } from "../../protocol/state";
import { type Action, actionsFor } from "../../words/actions";
import { statusOf } from "../../words/status";
import { showNotice, withdrawNotice } from "../shared/header";
import { Grid } from "./grid";
import { Keypad } from "./keypad";
import { LineBox } from "./line_box";
import { Monitor } from "./monitor";
import { ReplyDelay } from "./reply_delay";
import { ResultGuard } from "./result_guard";
import { SettingsForm } from "./settings";
import { type Interruption, StatusView } from "./status";

export class Play {
  private readonly monitor = new Monitor();
  private readonly lineBox = new LineBox(this.monitor, () => this.controller);
  private readonly status = new StatusView();
  private readonly grid = new Grid((cell) => this.pressCell(cell));
  private readonly keypad = new Keypad((key) => this.pressKey(key));
  private readonly settings = new SettingsForm((line) => void this.controller?.send({ line }));
  private readonly resultGuard = new ResultGuard();
  private readonly replyDelay = new ReplyDelay();
  private controller: Controller | undefined;
  private interruption: Interruption | undefined;
  private notice = "";

  /** For when a board starts, or another takes its place. Feed the controller what it sends. */
  use(board: Board, note: string): Controller {
    this.stop(note);
    this.controller = new Controller(board, (text) => this.monitor.print(text));
    return this.controller;
  }

  stop(note: string): void {
    this.controller?.close();
    this.controller = undefined;
    this.interruption = undefined;
    if (note) {
      this.monitor.note(note);
    }
  }

  showUntilNextPress(notice: string): void {
    this.notice = notice;
    showNotice(notice);
  }

  /** The LEDs of a real board cannot be seen, so then there are none. */
  show(leds: Led[] | undefined, reason?: Interruption): void {
    const state = this.controller?.state;
    this.interruption = reason ?? this.lineBox.longPaste;
    this.settings.show(state, this.controller?.isIdle === true, this.interruption !== undefined);
    const isReplyDark = this.replyDelay.isStillDark(state?.game, leds);
    this.grid.show(leds, reason ? undefined : state, isReplyDark);
    this.keypad.show(this.interruption ? undefined : state);
    this.resultGuard.watch(state);
    if (this.interruption) {
      this.status.show(this.interruption, [{ ...this.interruption, isMain: true }]);
    } else if (state && isReplyDark) {
      this.status.show({
        ...statusOf(state),
        headline: "Computer’s turn",
        detail: "",
        mood: undefined,
      });
    } else if (state) {
      const buttons = actionsFor(state).map((action) => ({
        ...action,
        mayRepeat: action.line === "undo",
        act: () => this.choose(action),
      }));
      this.status.show(statusOf(state), buttons);
    }
  }

  // A button that is pressed twice is gone by the second time, and so does nothing.
  private choose({ label, line }: Action): void {
    const isWanted = (state: BoardState) =>
      actionsFor(state).some((action) => action.label === label && action.line === line);
    withdrawNotice(this.notice);
    this.resultGuard.noteButton();
    void this.controller?.send({ line, isWanted });
  }

  // At the menu the LEDs do not look like its keys, so a press on them does the main thing.
  private pressCell(cell: number): void {
    const state = this.controller?.state;
    const main = state?.prompt === "menu" ? actionsFor(state)[0] : undefined;
    if (!main) {
      this.pressKey(String(cell));
    } else if (this.mayPress(String(cell))) {
      this.choose(main);
    }
  }

  private pressKey(key: string): void {
    // A key that was pressed ahead was not meant for the result.
    const sawResult = this.controller?.state?.game?.result !== undefined;
    if (this.mayPress(key)) {
      void this.controller?.send({ key, isWanted: ({ game }) => sawResult || !game?.result });
    }
  }

  private mayPress(key: string): boolean {
    withdrawNotice(this.notice);
    if (this.interruption?.endsAtAnyPress) {
      this.interruption.act();
    }
    return !this.interruption && (key === "#" || this.resultGuard.allowsPress());
  }
}
