// A first-time builder: answers each check from what lights, and does what the advice says and no
// more. It goes by the advice's words, and knows nothing of the guide's reasoning.
import { KEY_LABELS } from "../emulator/circuit";
import { DIM, type Sight } from "../guide/breadboard";
import { type Advice, type Layout, LEDS, type LedTest, ledsOf } from "../guide/description";
import { KeyCheck } from "../guide/key_check";
import { LedCheck } from "../guide/led_check";
import { SoundCheck } from "../guide/sound_check";
import { StepModel } from "../guide/step_model";
import { asBuilt, type PlacedPart, type Planted, sharesASpot, twinOf } from "./planted_faults";
import { type BuiltPart, keyNamed, litBy, piezoSounds } from "./solved_circuit";
import { DESCRIPTION } from "./support";

type AnyCheck = LedCheck | KeyCheck | SoundCheck;

const GIVES_UP_AFTER = 20;
const models = new Map<string, StepModel>();

export function modelOf(layout: Layout, step: number): StepModel {
  const name = `${layout.name} ${step}`;
  models.set(name, models.get(name) ?? new StepModel(layout, step, DESCRIPTION.pins));
  return models.get(name) as StepModel;
}

/** What a reader answers about this build. The page offers "very dim" only for the right lights. */
export function answersOn({ right }: StepModel, built: BuiltPart[]): (test: LedTest) => Sight {
  const sights: Sight[] = [];
  const sightOf = (led: number) => (sights[led] ??= litBy(led, built));
  return (test) => {
    const sight = ledsOf(test).reduce((all, led) => all | sightOf(led), 0);
    return (sight & ~DIM) === right[test] ? sight : sight & ~DIM;
  };
}

/** One round of an LED check, on an Uno that has power and the game. */
export function checkLeds(model: StepModel, answerTo: (test: LedTest) => Sight, last?: LedCheck) {
  const check = new LedCheck(model, true, last);
  const answers = new Map<LedTest, Sight>();
  for (let test = check.question; test !== undefined; test = check.question) {
    if (typeof test === "number") {
      answers.set(test, answerTo(test));
    }
    check.answer(test, typeof test === "number" ? answerTo(test) : 1);
  }
  return { check, answers };
}

/** The Uno pin that each of the keypad's lines has reached. */
export function ribbonOf(built: BuiltPart[]): string[] {
  return [1, 2, 3, 4, 5, 6, 7, 8].map(
    (pin) => built.find(({ ends }) => ends[1] === `ribbon pin ${pin}`)?.ends[0] ?? "",
  );
}

export function checkKeys(layout: Layout, ribbon: string[], deadKey = ""): KeyCheck {
  const check = new KeyCheck(layout, DESCRIPTION);
  for (let key = check.question; key; key = check.question) {
    const index = KEY_LABELS.indexOf(key);
    const name = keyNamed(ribbon[Math.floor(index / 4)] ?? "", ribbon[4 + (index % 4)] ?? "");
    check.answer(key, key === deadKey ? "" : name);
  }
  return check;
}

export class Builder {
  /** The advice of each check that failed, with its step. */
  readonly rounds: { step: number; advice: Advice[] }[] = [];
  lightsWereRightAfterLastLedStep = true;
  private parts: PlacedPart[];

  /** Builds to the end, or gives up. */
  constructor(
    private readonly layout: Layout,
    faults: Planted[],
  ) {
    this.parts = layout.parts.map((part) => ({ ...part }));
    for (const [step, { triesEveryLed }] of layout.steps.entries()) {
      faults.forEach((fault) => void this.plant(fault, step));
      if (!this.isAsDescribed(step)) {
        this.checkUntilItPasses(step);
        this.lightsWereRightAfterLastLedStep &&= !triesEveryLed || this.lightsWork(step);
      }
    }
  }

  get works(): boolean {
    const built = this.builtUpTo(this.layout.steps.length);
    const keysWork =
      `${ribbonOf(built).slice(0, 7)}` === `${ribbonOf(this.layout.parts).slice(0, 7)}`;
    return keysWork && piezoSounds(built);
  }

  // Each part goes wrong when it is plugged in, unless the wrong spot is taken by then.
  private plant({ step: from, changes }: Planted, step: number): void {
    const before = this.parts;
    const isDue = (part: PlacedPart, index: number) =>
      changes.has(index) && Math.max(from, part.step) === step;
    this.parts = before.map((part, index) =>
      isDue(part, index) ? { ...part, ...changes.get(index) } : part,
    );
    if (before.some((part, at) => isDue(part, at) && sharesASpot(this.builtUpTo(step), at))) {
      this.parts = before;
    }
  }

  private lightsWork(step: number): boolean {
    const leds = this.layout.colours === "one" ? LEDS.slice(0, 9) : LEDS;
    return leds.every((led) => litBy(led, this.builtUpTo(step)) === 1 << led);
  }

  private builtUpTo(step: number): BuiltPart[] {
    return this.parts.filter((part) => part.step <= step).map(asBuilt);
  }

  private isAsDescribed(step: number): boolean {
    return this.builtUpTo(step).every(
      ({ ends, purpose, isDead, isCommonAnode, ohms }, index) =>
        `${ends}` === `${this.layout.parts[index]?.ends}` &&
        purpose === this.layout.parts[index]?.purpose &&
        !isDead &&
        !isCommonAnode &&
        !ohms,
    );
  }

  private checkUntilItPasses(step: number): void {
    let check: AnyCheck | undefined;
    while (this.rounds.length < GIVES_UP_AFTER && !this.isAsDescribed(step)) {
      check = this.check(step, check);
      if (check.hasPassed) {
        return;
      }
      const advice = check.advice();
      this.rounds.push({ step, advice });
      this.follow(advice);
    }
  }

  private check(step: number, last?: AnyCheck): AnyCheck {
    const built = this.builtUpTo(step);
    const kind = this.layout.steps[step]?.check;
    if (kind === "keys") {
      return checkKeys(this.layout, ribbonOf(built));
    }
    if (kind === "sound") {
      const check = new SoundCheck(this.layout);
      check.answer("heard", piezoSounds(built) ? "tune" : "nothing");
      return check;
    }
    const model = modelOf(this.layout, step);
    return checkLeds(model, answersOn(model, built), last as LedCheck | undefined).check;
  }

  private follow(advice: Advice[]): void {
    for (const { text } of advice) {
      const step = Number(/of step (\d+)/.exec(text)?.[1]) - 1;
      if (step >= 0) {
        this.mendWholeStep(text, step);
      } else {
        text.split("\n").forEach((line) => void this.followLine(line));
        this.moveStrayEnds(/no other part has an end in their columns/.test(text) ? text : "");
      }
    }
  }

  private mendWholeStep(text: string, step: number): void {
    const described = this.layout.parts;
    for (const [index, part] of [...this.parts.entries()].filter(([, one]) => one.step === step)) {
      const isInTwinsPlace = `${part.ends}` === `${described[twinOf(described, index)]?.ends}`;
      if (isInTwinsPlace && /changed places/.test(text)) {
        part.ends = described[index]?.ends ?? [];
      }
      part.isTurned &&= !/wrong way round/.test(text);
      part.isCommonAnode &&= !/common anode/.test(text);
      part.isInOuterRail &&= !/outer rail/.test(text);
      part.columnsOff &&= /one column off/.test(text) ? 0 : part.columnsOff;
    }
    this.followLine(text);
  }

  private moveStrayEnds(text: string): void {
    const columnsIn = (words: string): string[] => words.match(/\b\d+(?=[a-j]\b)/g) ?? [];
    this.parts.forEach((part, index) => {
      const isStray = (column: string) =>
        columnsIn(text).includes(column) && !columnsIn(part.text).includes(column);
      if (columnsIn(`${asBuilt(part).ends}`).some(isStray)) {
        Object.assign(part, { ends: this.layout.parts[index]?.ends, columnsOff: 0 });
      }
    });
  }

  // Nothing was said of a wire that is in the way, so it is left loose.
  private pullOthersOutOfItsPin(wire: PlacedPart): void {
    this.parts.forEach((other, index) => {
      const [pin = "", far = ""] = other.ends;
      if (other !== wire && /^[AD]\d/.test(pin) && pin === wire.ends[0]) {
        other.ends = [`air ${index}`, far];
      }
    });
  }

  private followLine(line: string): void {
    const [, toTurn = ""] = /Turn (LED .*) round/.exec(line) ?? [];
    this.parts.forEach((part, index) => {
      if (line.includes(`${part.text}.`)) {
        const wasAt = `${asBuilt(part).ends}`;
        part.ends = this.layout.parts[index]?.ends ?? [];
        this.pullOthersOutOfItsPin(part);
        part.columnsOff &&= 0;
        part.isInOuterRail &&= false;
        part.isTurned &&= part.purpose === "both"; // its outer legs look alike
        part.ohms = /colour bands/.test(line) ? undefined : part.ohms;
        if (line.includes(`may be a ${part.purpose === "x" ? "red" : "green"} one`)) {
          part.purpose = this.layout.parts[index]?.purpose ?? part.purpose;
        }
        if (/try another LED/.test(line) && wasAt === `${asBuilt(part).ends}`) {
          part.isDead &&= false;
          part.isCommonAnode &&= false;
        }
      }
      if (part.kind === "led" && toTurn.includes(`LED ${part.cell + 1}`)) {
        part.isTurned = !part.isTurned;
      }
    });
  }
}
