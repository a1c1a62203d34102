// Puts each kind of question to the reader, with a connected Uno or with their own serial monitor.
import { KEY_LABELS } from "../../emulator/circuit";
import type { Description } from "../../guide/description";
import type { LedQuestion } from "../../guide/led_check";
import type { Heard } from "../../guide/sound_check";
import type { StepModel } from "../../guide/step_model";
import { make, makeButton, makeLiteral } from "../shared/dom";
import { ledPicker } from "./led_picker";
import { withCode } from "./pages";
import type { Tester } from "./tester";

export type Content = (Node | string)[];

/** Gets the board ready, and returns what to show. The signal comes once that is gone again. */
export type Ask<Question, Answer> = (
  question: Question,
  answer: (answer: Answer) => void,
  signal: AbortSignal,
) => Promise<Content>;

const BASICS = {
  power: "Is the small ON light on the Uno lit?",
  image: "Did the serial monitor answer with a line that begins with LED?",
};

const SOUNDS: [Heard, string][] = [
  ["tune", "A tune"],
  ["nothing", "Nothing"],
  ["beep", "A steady beep"],
];

const ask = (...words: Content) => make("p", "ask", ...words);
const instruction = (text: string) => make("p", "", ...withCode(text));

export function askAboutLeds(
  { ledCommands }: Description,
  model: StepModel,
  tester?: Tester,
): Ask<LedQuestion, number> {
  return async (question, answer) => {
    if (typeof question === "string") {
      const choices = [
        makeButton("Yes", () => answer(1), "primary"),
        makeButton("No", () => answer(0)),
      ];
      return [ask(BASICS[question]), make("div", "row", ...choices)];
    }
    const line = ledCommands[question] ?? "";
    await tester?.type(line);
    return [tester ? "" : instruction(`Type \`${line}\`.`), ledPicker(model, question, answer)];
  };
}

export function askAboutKeys(firstLine: string, tester?: Tester): Ask<string, string> {
  return async (key, answer, signal) => {
    const press = ask("Press ", makeLiteral("kbd", key), " on your keypad.");
    if (tester) {
      await tester.beInWiringTest();
      tester.onNextKey(answer, signal);
      return [press, makeButton("Nothing happens", () => answer(""))];
    }
    const names = [...KEY_LABELS].map((label) =>
      makeButton(makeLiteral("b", label), () => answer(label)),
    );
    return [
      instruction(firstLine),
      press,
      make("p", "", "Which key does the board name?"),
      make("div", "names", ...names),
      makeButton("None", () => answer("")),
    ];
  };
}

export function askAboutSound(firstLine: string, tester?: Tester): Ask<"heard", Heard> {
  return async (_, answer) => {
    await tester?.startWiringTest();
    const choices = SOUNDS.map(([sound, label]) => makeButton(label, () => answer(sound)));
    return [
      tester ? "" : instruction(firstLine),
      ask("What did you hear?"),
      make("div", "row", ...choices),
    ];
  };
}
