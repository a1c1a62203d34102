// Checks a step's LEDs: has them lit, and weighs each fault by how well it explains what was seen.
import type { Pins } from "../emulator/circuit";
import { adviceOn, needsOf, type Suspect } from "./advice";
import { Breadboard, DIM, diodesOf, type Placed, type Sight } from "./breadboard";
import { Check } from "./check";
import {
  type Advice,
  ALL_O,
  ALL_X,
  type Layout,
  LEDS,
  type LedSet,
  type LedTest,
  ledsOf,
  type Part,
} from "./description";
import { faultsOf, type WiringFault } from "./faults";

const TESTS = [...LEDS, ALL_X, ALL_O];
const MOST_EXTRA_QUESTIONS = 5;

// A fault's weight is multiplied by these.
const FOR_EACH_LIGHT_NOT_EXPLAINED = 0.2; // a second fault may explain it
const FOR_EACH_LIGHT_THAT_CONTRADICTS = 0.02;
const FOR_AN_EARLIER_STEP = 0.15;
const FOR_EACH_TIME_ADVISED = 1e-6;
const FOR_EACH_TIME_A_NEW_LED_WAS_ADVISED = 0.1; // which is skipped if the old one sat wrong

/** Asked of a reader who sees no light at all, unless the page itself is talking to the Uno. */
export type Basic = "power" | "image";
export type LedQuestion = LedTest | Basic;

const BASICS: Record<Basic, string> = {
  power:
    "Plug the Uno in. If its ON light stays dark, try another USB cable, and pull out the wires to see if one is a short circuit.",
  image: "Put the game on the Uno, and check the serial monitor’s port and speed.",
};

/** A fault, with what would be seen in each test. */
interface Theory extends WiringFault {
  sights: Sight[];
}

function sightsOf(build: Placed[], pins: Pins): Sight[] {
  const breadboard = new Breadboard(build, pins);
  const alone = LEDS.map((led) => breadboard.litBy(led));
  return TESTS.map((test) => ledsOf(test).reduce((all, led) => all | (alone[led] ?? 0), 0));
}

function countBits(bits: number): number {
  let count = 0;
  for (let rest = bits; rest; rest &= rest - 1) {
    count++;
  }
  return count;
}

/** All that is known of one step before any question is asked. */
export class StepModel {
  readonly parts: Part[];
  /** The LEDs that stand on the breadboard. */
  readonly present: LedSet;
  readonly right: Sight[];
  readonly theories: Theory[];

  constructor(
    readonly layout: Layout,
    readonly step: number,
    pins: Pins,
  ) {
    this.parts = layout.parts.filter((part) => part.step <= step);
    const diodes = this.parts.filter(({ kind }) => kind === "led").flatMap(diodesOf);
    this.present = diodes.reduce((set, { led }) => set | (1 << led), 0);
    this.right = sightsOf(this.parts, pins);
    this.theories = faultsOf(this.parts, pins).map((fault) => ({
      ...fault,
      sights: sightsOf(fault.build, pins),
    }));
  }
}

/** An answer is a Sight, or for a Basic 1 for yes and 0 for no. */
export class LedCheck extends Check<LedQuestion, number> {
  /** `earlier` is the advice of this step's earlier rounds, which has not been enough. */
  constructor(
    private readonly model: StepModel,
    private readonly asksBasics: boolean,
    private readonly earlier: Advice[] = [],
  ) {
    super();
  }

  get question(): LedQuestion | undefined {
    const { layout, step, right } = this.model;
    const { ledTests = [], triesEveryLed } = layout.steps[step] ?? {};
    const isOpen = (question: LedQuestion) => !this.answers.has(question);
    if (this.missingBasic) {
      return undefined;
    }
    if (this.isAllDark) {
      const basics: Basic[] = this.asksBasics ? ["power", "image"] : [];
      const workedBefore = step > 0 ? (layout.steps[0]?.ledTests ?? []) : [];
      const first = [...basics, ...workedBefore].find(isOpen);
      if (first !== undefined) {
        return first;
      }
    }
    const planned = ledTests.find(isOpen);
    if (planned !== undefined) {
      return planned;
    }
    if (this.hasPassed) {
      return triesEveryLed ? LEDS.find((led) => right[led] && isOpen(led)) : undefined;
    }
    return this.sinceFirstFailure.filter(([test]) => !ledTests.includes(test)).length <
      MOST_EXTRA_QUESTIONS
      ? this.mostTellingOf(LEDS.filter(isOpen))
      : undefined;
  }

  advice(): Advice[] {
    const basic = this.missingBasic;
    if (basic) {
      return [{ text: BASICS[basic], parts: [] }];
    }
    return this.hasPassed ? [] : adviceOn(this.suspects(), this.model.parts);
  }

  private get seen(): [LedTest, Sight][] {
    return [...this.answers].filter(
      (answer): answer is [LedTest, Sight] => typeof answer[0] === "number",
    );
  }

  private get sinceFirstFailure(): [LedTest, Sight][] {
    const first = this.seen.findIndex(([test, sight]) => sight !== this.model.right[test]);
    return first < 0 ? [] : this.seen.slice(first);
  }

  private get hasPassed(): boolean {
    return this.sinceFirstFailure.length === 0;
  }

  private get isAllDark(): boolean {
    return this.seen.length > 0 && this.seen.every(([, sight]) => (sight & ~DIM) === 0);
  }

  private get missingBasic(): Basic | undefined {
    return (["power", "image"] as const).find((basic) => this.answers.get(basic) === 0);
  }

  // Only the faults that explain something that went wrong.
  private suspects(): (Suspect & Theory)[] {
    const { right, theories, parts, step } = this.model;
    const { seen } = this;
    const advised = this.earlier.flatMap(({ mends = [], isBlind }) => (isBlind ? [] : mends));
    return theories.flatMap((theory) => {
      let weight = theory.likelihood;
      let explained = 0;
      for (const [test, sight] of seen) {
        const wrong = sight ^ (right[test] ?? 0);
        const predicted = (theory.sights[test] ?? 0) ^ (right[test] ?? 0);
        explained |= wrong & predicted;
        weight *= FOR_EACH_LIGHT_NOT_EXPLAINED ** countBits(wrong & ~predicted);
        weight *= FOR_EACH_LIGHT_THAT_CONTRADICTS ** countBits(predicted & ~wrong);
      }
      if (theory.culprits.every((index) => parts[index]?.step !== step)) {
        weight *= FOR_AN_EARLIER_STEP;
      }
      const needs = needsOf(theory);
      const needsNewLed = theory.kind === "dead" || theory.kind === "commonAnode";
      const factor = needsNewLed ? FOR_EACH_TIME_A_NEW_LED_WAS_ADVISED : FOR_EACH_TIME_ADVISED;
      weight *= factor ** advised.filter((one) => needs.includes(one)).length;
      return explained ? [{ ...theory, weight }] : [];
    });
  }

  // The test on whose result the suspects disagree the most; none if they nearly all agree.
  private mostTellingOf(tests: LedTest[]): LedTest | undefined {
    const suspects = this.suspects();
    const total = suspects.reduce((sum, { weight }) => sum + weight, 0);
    const agreements = tests.map((test) => {
      const shares = new Map<Sight, number>();
      for (const { sights, weight } of suspects) {
        shares.set(sights[test] ?? 0, (shares.get(sights[test] ?? 0) ?? 0) + weight / total);
      }
      return Math.max(...shares.values());
    });
    const least = Math.min(...agreements);
    return total > 0 && least < 0.95 ? tests[agreements.indexOf(least)] : undefined;
  }
}
