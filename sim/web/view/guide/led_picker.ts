// Shows which LEDs should be lit, and lets the reader tap those that are lit instead.
import { DIM, type Sight } from "../../guide/breadboard";
import { LEDS, type LedTest } from "../../guide/description";
import type { StepModel } from "../../guide/step_model";
import { CELLS } from "../../protocol/state";
import { make, makeButton, setText } from "../shared/dom";

const has = (set: number, led: number) => ((set >> led) & 1) === 1;

function gridOf(className: string, { layout }: StepModel, lampOf: (led: number) => Node) {
  const cells = CELLS.map((cell) => {
    const leds = LEDS.filter(
      (led) => led % 9 === cell - 1 && (led < 9 || layout.colours === "two"),
    );
    return make("div", "", make("span", "", String(cell)), ...leds.map(lampOf));
  });
  return make("div", className, ...cells);
}

export function ledPicker(
  model: StepModel,
  test: LedTest,
  answer: (sight: Sight) => void,
): HTMLElement {
  const { layout, reportable } = model;
  const expected = model.right[test] ?? 0;
  const classOf = (led: number) => `${led < 9 ? "x" : "o"}${has(reportable, led) ? "" : " absent"}`;
  const wanted = gridOf("lamps wanted", model, (led) =>
    make("i", classOf(led) + (has(expected, led) ? " lit" : "")),
  );
  wanted.ariaHidden = "true";

  let lit = 0;
  const confirm = makeButton("", () => answer(lit));
  const tapped = gridOf("lamps", model, (led) => {
    const toggle = () => {
      lit ^= 1 << led;
      lamp.ariaPressed = String(has(lit, led));
      showButtons();
    };
    const lamp = makeButton("", toggle, `${classOf(led)}`);
    const colour = layout.colours === "one" ? "" : led < 9 ? "red " : "green ";
    return Object.assign(lamp, {
      ariaLabel: `${colour}LED ${(led % 9) + 1}`,
      ariaPressed: "false",
    });
  });
  const yes = makeButton("Yes", () => answer(expected));
  const dim = makeButton("Yes, but very dim", () => answer(expected | DIM));
  const showButtons = () => {
    setText(confirm, lit ? "This is what I see" : "Nothing is lit");
    confirm.classList.toggle("primary", lit !== 0);
    yes.classList.toggle("primary", lit === 0);
    yes.disabled = dim.disabled = lit !== 0 && lit !== expected;
  };
  showButtons();

  const expectation = expected ? layout.expectations[test] : "No LED should light.";
  return make(
    "div",
    "picker",
    make("div", "question", make("p", "ask", `${expectation} Is that so?`), wanted),
    make("div", "row", yes, expected ? dim : ""),
    make("p", "soft", "If not, tap each light that you see:"),
    make("div", "row", tapped, confirm),
  );
}
