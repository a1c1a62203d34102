// The controls for the board's settings. Each shows what the board says, and sends `set`.
import type { BoardState, Settings } from "../../protocol/state";
import { levelName } from "../../words/names";
import { settingsNoteOf } from "../../words/status";
import { element, elements, setText } from "../shared/dom";

export class SettingsForm {
  private readonly radios = elements<HTMLInputElement>("#settings input");

  constructor(send: (line: string) => void) {
    for (const radio of this.radios) {
      // Not "change": in a series, choosing the same first move again names who starts next.
      radio.addEventListener("click", () => send(`set ${radio.name} ${radio.value}`));
    }
  }

  /** Until the board has caught up, a control keeps what the player chose. */
  show(state: BoardState | undefined, hasCaughtUp: boolean, isDisabled: boolean): void {
    for (const radio of this.radios) {
      radio.disabled = isDisabled;
      if (state && hasCaughtUp) {
        radio.checked = state[radio.name as keyof Settings] === radio.value;
      }
    }
    if (state) {
      setText(element("#hardest"), levelName("unbeatable", state.rules));
    }
    setText(element("#settings-note"), state ? settingsNoteOf(state) : "");
  }
}
