// The large words beside the LEDs, and the buttons that go with them.
import type { Status } from "../../words/status";
import { element, makeButton, setText } from "../shared/dom";

export interface StatusButton {
  label: string;
  isMain?: boolean;
  isDisabled?: boolean;
  mayRepeat?: boolean;
  /** A click on it does not take the focus from someone who is typing. */
  leavesFocus?: boolean;
  act(): void;
}

/** Why the board cannot be played now, and the button that changes that. */
export interface Interruption extends Status {
  button?: StatusButton;
  endsAtAnyPress?: boolean;
}

export class StatusView {
  private readonly row = element("#actions");
  private buttons: StatusButton[] = [];

  constructor() {
    // A pointer would leave the focus on what it pressed, where a stray Enter presses it again.
    for (const part of [this.row, element("#case")]) {
      part.addEventListener("mousedown", (event) => {
        event.preventDefault();
        if (part !== this.row || !this.buttons[0]?.leavesFocus) {
          focusWords();
        }
      });
    }
  }

  show({ headline, detail, warning, about, score, mood }: Status, buttons: StatusButton[]): void {
    setText(element("#headline"), headline);
    setText(element("#detail"), detail);
    setText(element("#warning"), warning?.text ?? "");
    setText(element("#about"), about ?? "");
    setText(element("#score"), score ?? "");
    element("#words").className = mood ?? "";
    const labelsOf = (some: StatusButton[]) => some.map(({ label }) => label).join();
    const areNew = labelsOf(buttons) !== labelsOf(this.buttons);
    this.buttons = buttons;
    if (areNew) {
      const made = buttons.map(({ label, isMain, mayRepeat }, index) =>
        makeButton(
          label,
          () => this.buttons[index]?.act(),
          isMain ? "primary" : mayRepeat ? "repeats" : "",
        ),
      );
      this.row.replaceChildren(...made);
    }
    for (const [index, { isDisabled }] of buttons.entries()) {
      this.row.children[index]?.toggleAttribute("disabled", isDisabled === true);
    }
  }
}

/** There Enter does nothing, and Tab or an arrow key leads to the cells. */
export function focusWords(): void {
  element("#words").focus({ preventScroll: true });
}
