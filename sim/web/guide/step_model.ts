// All that is known of one step's LEDs before any question: what should light, and what each fault would.
import type { Pins } from "../emulator/circuit";
import type { Suspect } from "./advice";
import { Breadboard, DIM, diodesOf, type Placed, type Sight } from "./breadboard";
import { ALL_O, ALL_X, type Layout, LEDS, type LedSet, ledsOf, type Part } from "./description";
import { faultsOf } from "./faults";

const TESTS = [...LEDS, ALL_X, ALL_O];
/** A fault is so much less likely in the parts of an earlier step. */
const IN_AN_EARLIER_STEP = 0.15;

/** A fault, with what the reader would answer in each test. */
export interface Theory extends Suspect {
  sights: Sight[];
}

function sightsOf(build: Placed[], pins: Pins): Sight[] {
  const breadboard = new Breadboard(build, pins);
  const alone = LEDS.map((led) => breadboard.litBy(led));
  return TESTS.map((test) => ledsOf(test).reduce((all, led) => all | (alone[led] ?? 0), 0));
}

/** The lights in this part. */
export function lightsIn(part: Part | undefined): LedSet {
  return part?.kind === "led" ? diodesOf(part).reduce((set, { led }) => set | (1 << led), 0) : 0;
}

/** The same cells, with red for green and green for red. */
export function inOtherColour(set: LedSet): LedSet {
  return LEDS.reduce((other, led) => other | (((set >> led) & 1) << ((led + 9) % 18)), 0);
}

export class StepModel {
  readonly parts: Part[];
  /** The lights that a reader can report: each colour, in each cell that has an LED. */
  readonly reportable: LedSet;
  readonly right: Sight[];
  readonly theories: Theory[];

  constructor(
    readonly layout: Layout,
    readonly step: number,
    private readonly pins: Pins,
  ) {
    this.parts = layout.parts.filter((part) => part.step <= step);
    const present = this.parts.reduce((set, part) => set | lightsIn(part), 0);
    this.reportable = layout.colours === "two" ? present | inOtherColour(present) : present;
    this.right = sightsOf(this.parts, pins);
    const faults = faultsOf(this.parts, pins, layout.colours);
    this.theories = faults.map(({ kind, culprits, likelihood, build }) => {
      const isNew = culprits.some((index) => this.parts[index]?.step === step);
      // The reader can say "very dim" only of the right lights.
      const sights = sightsOf(build, pins).map((sight, test) =>
        (sight & ~DIM) === this.right[test] ? sight : sight & ~DIM,
      );
      return { kind, culprits, likelihood: likelihood * (isNew ? 1 : IN_AN_EARLIER_STEP), sights };
    });
  }

  /** The parts that this light needs, by their index. */
  feedsOf(led: number): number[] {
    // The first two-colour LED stands for a step before its green is wired.
    const wired = this.right[led] ? led : led % 9;
    return [...this.parts.keys()].filter((index) => {
      const others = this.parts.filter((_, other) => other !== index);
      return new Breadboard(others, this.pins).litBy(wired) === 0;
    });
  }
}
