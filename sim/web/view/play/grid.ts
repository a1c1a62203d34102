// The nine LEDs. A light has the shape of a mark only where the game has that mark.
import type { Led } from "../../emulator/circuit";
import { type BoardState, CELLS, markAt } from "../../protocol/state";
import { cellName } from "../../words/names";
import { copyOf, element, makeButton } from "../shared/dom";
import { isArrow, useArrowKeys } from "./arrow_keys";

const DARK = { x: 0, o: 0 };
const DIM = 0.3;
const CENTRE_INDEX = 4;
const NAMES: Record<string, string> = {
  X: "X",
  O: "O",
  x: "X, next to vanish",
  o: "O, next to vanish",
};

export class Grid {
  private readonly wantsNoMotion = matchMedia("(prefers-reduced-motion: reduce)");
  private readonly buttons: HTMLElement[];

  constructor(onPress: (cell: number) => void) {
    this.buttons = CELLS.map((cell) => makeButton(copyOf("#shapes"), () => onPress(cell), "led"));
    element("#grid").prepend(...this.buttons);
    useArrowKeys(this.buttons, CENTRE_INDEX);
    element("#words").addEventListener("keydown", (event) => {
      if (isArrow(event)) {
        event.preventDefault();
        this.buttons.find(({ tabIndex }) => tabIndex === 0)?.focus();
      }
    });
  }

  /** With no LEDs given, or no motion wanted, it shows the marks steady. */
  show(leds: Led[] | undefined, state: BoardState | undefined): void {
    const game = state?.game;
    const isOneColour = state?.leds === "one";
    const isStill = !leds || this.wantsNoMotion.matches;
    const line = game?.line ?? [];
    this.buttons.forEach((button, index) => {
      const cell = index + 1;
      const mark = markAt(game, cell);
      const { x, o } = isStill
        ? stillLight((cell === game?.hint?.cell && game.turn) || mark, isOneColour)
        : (leds[index] ?? DARK);
      // In tenths, so that a steady LED is not painted again.
      button.style.setProperty("--x", x.toFixed(1));
      button.style.setProperty("--o", o.toFixed(1));
      button.classList.toggle("winning", line.includes(cell));
      if (button.dataset.shown !== mark) {
        button.ariaLabel = `${cellName(cell)}: ${NAMES[mark] ?? "empty"}`;
        Object.assign(button.dataset, { shown: mark, mark: mark.toUpperCase() });
      }
    });
    element("#grid").classList.toggle("one-colour", isOneColour);
    const stroke = line.map((cell) => `${(cell - 1) % 3},${Math.floor((cell - 1) / 3)}`).join(" ");
    if (element("#stroke").getAttribute("points") !== stroke) {
      element("#stroke").setAttribute("points", stroke);
    }
  }
}

function stillLight(mark: string, isOneColour: boolean): Led {
  const brightness = /[XO]/.test(mark) ? 1 : mark === "." ? 0 : DIM;
  return /o/i.test(mark) && !isOneColour ? { x: 0, o: brightness } : { x: brightness, o: 0 };
}
