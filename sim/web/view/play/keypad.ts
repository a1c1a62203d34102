// The twelve keys, each with what it does now, and the keyboard that presses them too.
import type { BoardState } from "../../protocol/state";
import { captionOf } from "../../words/captions";
import { element, make, makeButton, makeLiteral, setText } from "../shared/dom";
import { currentJob } from "../shared/header";
import { useArrowKeys } from "./arrow_keys";
import { focusWords } from "./status";

const LABELS = [..."123456789*0#"];

export class Keypad {
  private readonly keys = LABELS.map((label) => {
    const caption = make("small");
    const button = makeButton(makeLiteral("b", label), () => this.onPress(label));
    button.dataset.key = label;
    button.append(" ", caption);
    return { label, button, caption };
  });

  constructor(private readonly onPress: (label: string) => void) {
    element("#keypad").append(...this.keys.map(({ button }) => button));
    useArrowKeys(
      this.keys.map(({ button }) => button),
      0,
    );
    addEventListener("keydown", (event) => this.takeKey(event));
    for (const ending of ["keyup", "blur"]) {
      addEventListener(ending, () => this.showDown(undefined));
    }
  }

  /** The warning stands here too, since the large words name no keys and may be out of view. */
  show(state: BoardState | undefined, warning = ""): void {
    setText(element("#keypad-warning"), state ? warning : "");
    for (const { label, button, caption } of this.keys) {
      const text = state ? captionOf(label, state) : "";
      setText(caption, text);
      button.classList.toggle("idle", text === "");
      button.classList.toggle("repeats", text === "undo" || state?.prompt === "wiring");
    }
  }

  private takeKey(event: KeyboardEvent): void {
    const label = labelOf(event);
    const isInMonitor = (event.target as Element).closest("#monitor");
    if (label && !isInMonitor && currentJob() === "play") {
      event.preventDefault();
      if (!event.repeat) {
        focusWords();
        this.showDown(label);
        this.onPress(label);
      }
    }
  }

  private showDown(down: string | undefined): void {
    for (const { label, button } of this.keys) {
      button.classList.toggle("down", label === down);
    }
  }
}

// A French top row and a numeric keypad without Num Lock give no digits, but lie where those do.
function labelOf({ key, code, shiftKey, ctrlKey, altKey, metaKey }: KeyboardEvent) {
  // Some layouts need Alt or AltGr for #, and Windows reports AltGr as Ctrl and Alt together.
  if (/^[*#]$/.test(key)) {
    return metaKey || (ctrlKey && !altKey) ? undefined : key;
  }
  const byPlace = shiftKey ? undefined : /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
  return metaKey || ctrlKey || altKey ? undefined : /^\d$/.test(key) ? key : byPlace;
}
