// A first-time builder: answers each check from what lights, and does what the advice says and no
// more. It goes by the advice's words, and knows nothing of the guide's reasoning.
import assert from "node:assert/strict";
import { KEY_LABELS } from "../emulator/circuit";
import { type Advice, type Layout, LEDS, ledsOf, pinName } from "../guide/description";
import { KeyCheck } from "../guide/key_check";
import { LedCheck, StepModel } from "../guide/led_check";
import { SoundCheck } from "../guide/sound_check";
import { asBuilt, type PlacedPart, type Planted } from "./planted_faults";
import { type BuiltPart, keyNamed, litBy, piezoSounds } from "./solved_circuit";
import { DESCRIPTION } from "./support";

const GIVES_UP_AFTER = 8;
const models = new Map<string, StepModel>();

export function modelOf(layout: Layout, step: number): StepModel {
  const name = `${layout.name} ${step}`;
  models.set(name, models.get(name) ?? new StepModel(layout, step, DESCRIPTION.pins));
  return models.get(name) as StepModel;
}

/** The Uno pin that each of the keypad's lines has reached. */
export function ribbonOf(built: BuiltPart[]): string[] {
  return [1, 2, 3, 4, 5, 6, 7, 8].map(
    (pin) => built.find(({ ends }) => ends[1] === `ribbon pin ${pin}`)?.ends[0] ?? "",
  );
}

export function checkKeys(layout: Layout, ribbon: string[], deadKey = ""): Advice[] {
  const check = new KeyCheck(layout, DESCRIPTION);
  for (let key = check.question; key; key = check.question) {
    const index = KEY_LABELS.indexOf(key);
    const name = keyNamed(ribbon[Math.floor(index / 4)] ?? "", ribbon[4 + (index % 4)] ?? "");
    check.answer(key, key === deadKey ? "" : name);
  }
  return check.advice();
}

/** The pins, by their usual names, that "move the wire in pin ~9 to pin 8" tells of. */
export function movesIn(text: string): [from: string, to: string][] {
  const nameOf = (label = "") => pinName(DESCRIPTION.pinLabels.indexOf(label));
  const moves = text.matchAll(/the wire (?:in (pin ~?\d+)|from (ribbon pin \d)) to (pin ~?\d+)/g);
  return [...moves].map(([, pin, ribbonPin, to]) => [ribbonPin ?? nameOf(pin), nameOf(to)]);
}

export class Builder {
  /** The advice of each check that failed, with its step. */
  readonly rounds: { step: number; advice: Advice[] }[] = [];
  lightsWereRightAfterLastLedStep = true;
  private readonly parts: PlacedPart[];

  /** Builds to the end, or gives up. */
  constructor(
    private readonly layout: Layout,
    faults: Planted[],
  ) {
    this.parts = layout.parts.map((part) => ({ ...part }));
    for (const [step, { triesEveryLed }] of layout.steps.entries()) {
      for (const [index, change] of faults.flatMap((one) =>
        one.step === step ? [...one.changes] : [],
      )) {
        Object.assign(this.parts[index] as PlacedPart, change);
      }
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

  private lightsWork(step: number): boolean {
    const leds = this.layout.colours === "one" ? LEDS.slice(0, 9) : LEDS;
    return leds.every((led) => litBy(led, this.builtUpTo(step)) === 1 << led);
  }

  private builtUpTo(step: number): BuiltPart[] {
    return this.parts.filter((part) => part.step <= step).map(asBuilt);
  }

  private isAsDescribed(step: number): boolean {
    return this.builtUpTo(step).every(
      ({ ends, isDead, isCommonAnode, ohms }, index) =>
        `${ends}` === `${this.layout.parts[index]?.ends}` && !isDead && !isCommonAnode && !ohms,
    );
  }

  private checkUntilItPasses(step: number): void {
    const earlier: Advice[] = [];
    while (this.rounds.length < GIVES_UP_AFTER && !this.isAsDescribed(step)) {
      const advice = this.check(step, earlier);
      if (advice.length === 0) {
        return;
      }
      this.rounds.push({ step, advice });
      earlier.push(...advice);
      this.follow(advice);
    }
  }

  private check(step: number, earlier: Advice[]): Advice[] {
    const built = this.builtUpTo(step);
    const kind = this.layout.steps[step]?.check;
    if (kind === "keys") {
      return checkKeys(this.layout, ribbonOf(built));
    }
    if (kind === "sound") {
      const check = new SoundCheck(this.layout);
      check.answer("heard", piezoSounds(built) ? "tune" : "nothing");
      return check.advice();
    }
    const sights: number[] = [];
    const sightOf = (led: number) => (sights[led] ??= litBy(led, built));
    const check = new LedCheck(modelOf(this.layout, step), true, earlier);
    let isAllRight = true;
    for (let test = check.question; test !== undefined; test = check.question) {
      const sight =
        typeof test === "string" ? 1 : ledsOf(test).reduce((all, led) => all | sightOf(led), 0);
      isAllRight &&= typeof test === "string" || sight === modelOf(this.layout, step).right[test];
      check.answer(test, sight);
    }
    assert.equal(
      check.advice().length === 0,
      isAllRight,
      "a step passes just when all that was seen is right",
    );
    return check.advice();
  }

  private follow(advice: Advice[]): void {
    const placesOf = () =>
      JSON.stringify(this.parts.map((part) => [asBuilt(part).ends, part.ohms]));
    const before = placesOf();
    for (const { text, parts } of advice) {
      const hasFoundNothing = placesOf() === before;
      const step = Number(/of step (\d+)/.exec(text)?.[1]) - 1;
      if (step >= 0) {
        this.mendWholeStep(
          text,
          this.parts.filter((part) => part.step === step),
        );
        this.lookAtPartsIn(/outer rail/.test(text) ? text : "");
      } else if (/If you have found nothing else wrong, turn/.test(text)) {
        for (const part of hasFoundNothing
          ? this.parts.filter((_, index) => parts.includes(index))
          : []) {
          part.isTurned = !part.isTurned;
        }
      } else if (/At the Uno, move/.test(text)) {
        this.moveWires(hasFoundNothing ? movesIn(text) : []);
      } else {
        this.lookAtPartsIn(text);
      }
    }
  }

  private mendWholeStep(text: string, parts: PlacedPart[]): void {
    for (const part of parts) {
      part.isTurned &&= !/wrong way round/.test(text);
      part.isCommonAnode &&= !/common anode/.test(text);
      part.isInOuterRail &&= !/outer rail/.test(text);
      part.columnsOff = /one column off/.test(text) ? 0 : part.columnsOff;
    }
  }

  private moveWires(moves: [string, string][]): void {
    const wires = this.parts.filter(({ purpose }) => purpose === "keys");
    const found = moves.map(([from]) => wires.find(({ ends }) => ends.includes(from)));
    found.forEach((wire, index) => {
      Object.assign(wire ?? {}, { ends: [moves[index]?.[1], wire?.ends[1]] });
    });
  }

  private lookAtPartsIn(text: string): void {
    this.parts.forEach((part, index) => {
      const isListed = part.purpose === "keys" && /Check each one against the list/.test(text);
      if (!isListed && !text.includes(`${part.text}.`)) {
        return;
      }
      const wasAt = `${asBuilt(part).ends}`;
      Object.assign(part, {
        ends: this.layout.parts[index]?.ends,
        columnsOff: 0,
        isInOuterRail: false,
      });
      part.isTurned &&= part.purpose === "both"; // its outer legs look alike
      part.ohms = /colour bands/.test(text) ? undefined : part.ohms;
      if (/try another LED/.test(text) && wasAt === `${asBuilt(part).ends}`) {
        Object.assign(part, { isDead: false, isCommonAnode: false });
      }
    });
  }
}
