// Knows which board the box's text waits for after a restart, and shows the note on that.
import type { BoardKind } from "../../protocol/board";
import type { Controller } from "../../protocol/controller";
import { type RestartNote, restartNoteOf } from "../../words/restart_note";
import { element, setText } from "../shared/dom";
import { recall, remember } from "../shared/remembered";

export class RestartWait {
  /** The board that started last. Just after a reload, the one that the kept text was for. */
  private inUse: BoardKind = recall("unsent-for") === "uno" ? "uno" : "virtual";
  /** From a restart until the text is sent or gone. */
  private textIsFor: BoardKind | undefined;
  /** The same of text that the reader has deleted, and that Ctrl+Z can bring back. */
  private deletedTextWasFor: BoardKind | undefined;

  constructor(private readonly controllerInUse: () => Controller | undefined) {}

  /** Whether Enter and Send must leave the text in the box. */
  get holdsText(): boolean {
    return this.note?.allowsSend === false;
  }

  /** The one that text is waiting for, if any is. */
  get board(): BoardKind | undefined {
    return this.textIsFor;
  }

  /** This board has started. Text that is waiting already stays with its own board. */
  begin(board: BoardKind): void {
    this.textIsFor ??= this.inUse;
    this.inUse = board;
    remember("unsent-for", this.textIsFor);
  }

  end(): void {
    this.textIsFor = undefined;
    remember("unsent-for", this.inUse);
  }

  noteSent(): void {
    this.deletedTextWasFor = undefined;
    this.end();
  }

  noteEdit(replacesAll: boolean): void {
    this.deletedTextWasFor = this.textIsFor ?? this.deletedTextWasFor;
    if (replacesAll) {
      this.end();
    }
  }

  noteUndo(): void {
    this.textIsFor ??= this.deletedTextWasFor;
    remember("unsent-for", this.textIsFor ?? this.inUse);
  }

  show(): void {
    const { note } = this;
    element("#restarted").hidden = !note;
    element("#resume").hidden = !note?.offersResume;
    element("#send-anyway").hidden = !note?.sendAnyway;
    setText(element("#why-it-waits"), note?.why ?? "");
    setText(element("#way-on"), note?.wayOn ?? "");
    setText(element("#other-way"), note?.sendAnyway ?? "");
  }

  private get note(): RestartNote | undefined {
    const { textIsFor, inUse } = this;
    const { isAnswering = false, state } = this.controllerInUse() ?? {};
    return textIsFor && restartNoteOf({ textIsFor, inUse, isAnswering, state });
  }
}
