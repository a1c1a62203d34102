// Plants faults in every layout, and has a builder follow the guide's advice until it passes.
import assert from "node:assert/strict";
import { type TestContext, test } from "node:test";
import { type Advice, type Layout, pinName } from "../guide/description";
import { LedCheck } from "../guide/led_check";
import { SoundCheck } from "../guide/sound_check";
import { Builder, checkKeys, modelOf, ribbonOf } from "./builder";
import { anyFaultOf, type Planted, plantedFaultsOf } from "./planted_faults";
import { DESCRIPTION, seeded } from "./support";

// To measure the rates, set these to a new seed and to more pairs.
const SEED = Number(process.env.GUIDE_SEED ?? 1);
const PAIRS = Number(process.env.GUIDE_PAIRS ?? 150);
const [TWO_COLOUR, EIGHTEEN] = DESCRIPTION.layouts as [Layout, Layout];

// Whatever is wrong, these hold: a guess, an instruction, or a truth about any build.
const SAFE_SENTENCE =
  /\b(may|should|probably)\b|^(If|Try|Turn|Put|Count|Check|Press|Pull) |^(Each long leg goes|They belong in the rail|One with a common anode cannot)|(was|were) very dim|read wrongly/;

function expectNoFalseFact(layout: Layout, advice: Advice[]): void {
  assert.ok(advice.length >= 1 && advice.length <= 3);
  for (const sentence of advice.flatMap(({ text }) => text.split(/\.(?:\s+|$)/)).filter(Boolean)) {
    assert.ok(
      SAFE_SENTENCE.test(sentence) || layout.parts.some(({ text }) => text === sentence),
      sentence,
    );
  }
}

/** Returns how many builds took each number of rounds. */
function expectMended(context: TestContext, layout: Layout, builds: Planted[][]): number[] {
  const counts: number[] = [];
  const stuck: string[] = [];
  for (const faults of builds) {
    const { rounds, works, lightsWereRightAfterLastLedStep } = new Builder(layout, faults);
    rounds.forEach(({ advice }) => void expectNoFalseFact(layout, advice));
    counts[rounds.length] = (counts[rounds.length] ?? 0) + 1;
    if (!works || !lightsWereRightAfterLastLedStep) {
      stuck.push(faults.map(({ name }) => name).join(" AND "));
    }
  }
  const byRounds = Array.from(counts, (count = 0) => count);
  context.diagnostic(`${layout.name}, ${builds[0]?.length} at once, by rounds from 0: ${byRounds}`);
  assert.deepEqual(stuck, []);
  return byRounds;
}

for (const layout of DESCRIPTION.layouts) {
  const faults = plantedFaultsOf(layout);

  test(`${layout.name}: any one fault is mended within three rounds`, (context) => {
    const counts = expectMended(
      context,
      layout,
      faults.map((fault) => [fault]),
    );
    assert.ok(faults.length - (counts[0] ?? 0) > 300);
    assert.ok(counts.length - 1 <= 3);
  });

  test(`${layout.name}: two at once are mended, 98 pairs in 100 within four rounds`, (context) => {
    const random = seeded(SEED);
    // Half of the pairs are in one step.
    const pairs = Array.from({ length: PAIRS }, (_, count) => {
      const first = anyFaultOf(faults, random);
      const others = faults.filter(
        (one) => one !== first && (count % 2 === 0 || one.step === first.step),
      );
      return [first, anyFaultOf(others, random)];
    });
    const counts = expectMended(context, layout, pairs);
    const slow = counts.slice(5).reduce((sum, count) => sum + count, 0);
    const expected = 0.02 * PAIRS;
    assert.ok(slow <= expected + 3 * Math.sqrt(expected)); // three standard deviations, for chance
  });

  test(`${layout.name}: a link in the wrong column is found beside a second fault`, (context) => {
    const links = faults.filter(({ kind, name }) => kind === "one end wrong" && /^Link/.test(name));
    const pairs = links.flatMap((link) =>
      faults
        .filter(({ kind, step }) => step === link.step && /^(turned|all a column off)/.test(kind))
        .map((other) => [link, other]),
    );
    assert.ok(pairs.length > 100);
    expectMended(context, layout, pairs);
  });

  test(`${layout.name}: a wire that is knocked loose is found in that very step`, () => {
    for (const fault of faults.filter(({ kind }) => kind === "knocked loose")) {
      const [first] = new Builder(layout, [fault]).rounds;
      assert.equal(first?.step, fault.step, fault.name);
      assert.ok(
        first.advice.some(({ parts }) => parts.some((part) => fault.changes.has(part))),
        fault.name,
      );
    }
  });

  test(`${layout.name}: LEDs that are all turned round are named as one cause`, () => {
    const repeated = faults.filter(
      ({ kind, changes }) => kind === "all turned" && changes.size > 1,
    );
    assert.ok(repeated.length >= 2);
    for (const fault of repeated) {
      const { rounds } = new Builder(layout, [fault]);
      const isThatCause = ({ text, parts }: Advice) =>
        / round[.:]/.test(text) && `${parts}` === `${[...fault.changes.keys()]}`;
      assert.ok(rounds.length === 1 && rounds[0]?.advice.some(isThatCause), fault.name);
    }
  });
}

test("when all is dark it asks about power, the image and a light that worked before", () => {
  const check = new LedCheck(modelOf(EIGHTEEN, 2), true);
  const asked = [0, 1, 1, 0].map((answer) => {
    const question = check.question ?? 0;
    check.answer(question, answer);
    return question;
  });
  assert.deepEqual(asked, [1, "power", "image", 0]);
  check.takeBack();
  check.takeBack();
  check.answer("image", 0);
  assert.equal(check.question, undefined);
  assert.match(check.advice()[0]?.text ?? "", /Put the game on the Uno/);
});

function ordersOf(pins: string[]): string[][] {
  const startingWith = (pin: string) =>
    ordersOf(pins.filter((other) => other !== pin)).map((rest) => [pin, ...rest]);
  return pins.length === 0 ? [[]] : pins.flatMap(startingWith);
}

const KEY_PINS = ribbonOf(TWO_COLOUR.parts);
const KEY_WIRES = TWO_COLOUR.parts.filter(({ purpose }) => purpose === "keys");

/** The pin that each line reaches, on keypads of 7 and 8 pins that are so far off 7 or 8 wires. */
function ribbonsOffBy(by: number, isReversed: boolean): string[][] {
  return [7, 8].flatMap((size) =>
    [7, 8].map((wires) => {
      const pins = Array.from({ length: size }, (_, at) => KEY_PINS.slice(0, wires)[at + by] ?? "");
      return isReversed ? pins.reverse() : pins;
    }),
  );
}

function adviceOnRibbon(pins: string[]): string[] {
  const advice = checkKeys(TWO_COLOUR, pins).advice();
  expectNoFalseFact(TWO_COLOUR, advice);
  return advice.map(({ text }) => text);
}

test("a ribbon that is reversed is to be turned round, whatever its size, and a pin off too", () => {
  const { pinLabels, pins } = DESCRIPTION;
  const turn = `Turn it round, so that ribbon pin 1 leads to ${pinLabels[pins.keyRows[0] ?? 0]}.`;
  for (const ribbon of [-1, 0, 1].flatMap((by) => ribbonsOffBy(by, true))) {
    assert.deepEqual(adviceOnRibbon(ribbon), [`The ribbon may be the wrong way round. ${turn}`]);
  }
});

test("a ribbon a pin off, either way and of either size, is told where each pin belongs", () => {
  const heading = "The ribbon may be one pin off. Check both ends of these wires.";
  const lines = KEY_WIRES.slice(0, 7).map(({ text }) => `${text}.`);
  for (const ribbon of [-1, 1].flatMap((by) => ribbonsOffBy(by, false))) {
    assert.deepEqual(adviceOnRibbon(ribbon), [[heading, ...lines].join("\n")]);
  }
});

/** Each is a line of its own. */
const MOVE = /^Put the wire from ribbon pin (\d)(?:, if there is one,)? in (pin ~?\d+)\.$/gm;

/** Where the keypad's lines are once the wires, which were as in the list, have been moved. */
function afterMoves(pins: string[], text: string): string[] {
  const moves = [...text.matchAll(MOVE)];
  const targets = new Map(
    moves.map(([, from, to = ""]) => [
      KEY_PINS[Number(from) - 1],
      pinName(DESCRIPTION.pinLabels.indexOf(to)),
    ]),
  );
  assert.deepEqual([...targets.keys()].sort(), [...targets.values()].sort(), "a pin is not free");
  return pins.map((pin) => targets.get(pin) ?? pin);
}

test("pins in any order are put right, whether the wires are mixed up or the keypad is odd", () => {
  const right = KEY_PINS.slice(0, 7);
  // All but the right order and its reverse.
  const orders = ordersOf(right).slice(1, -1);
  // An order can give the same keys as a reversed ribbon that is a pin off. The next round tells.
  const seemsReversed = (pins: string[]) => /Turn it round/.test(adviceOnRibbon(pins).join());
  const turned = orders.filter(seemsReversed);
  assert.ok(turned.length <= 2);
  for (const order of orders) {
    const pins = turned.includes(order) ? [...order].reverse() : order;
    const [text = ""] = adviceOnRibbon(pins);
    const named = KEY_WIRES.filter((wire) => text.includes(`\n${wire.text}.`));
    assert.deepEqual(
      named,
      KEY_WIRES.slice(0, 7).filter((_, line) => pins[line] !== right[line]),
    );
    assert.deepEqual(afterMoves(pins, text), right, `${pins}`);
  }
});

test("a keypad of sixteen keys with its fourth column among the others is put right too", () => {
  for (const column of [4, 5, 6]) {
    const pins = KEY_PINS.map(
      (pin, line) => KEY_PINS[line === column ? 7 : line === 7 ? column : -1] ?? pin,
    );
    assert.deepEqual(afterMoves(pins, adviceOnRibbon(pins)[0] ?? ""), KEY_PINS);
  }
});

test("a loose wire beside a swap is not taken for an eighth wire, which may not be there", () => {
  const right = KEY_PINS.slice(0, 7);
  const texts = right.flatMap((loose) =>
    right.flatMap((one, at) =>
      right.slice(0, at).flatMap((other) => {
        const swapped = right.map((pin) => (pin === one ? other : pin === other ? one : pin));
        return adviceOnRibbon(swapped.map((pin) => (pin === loose ? "" : pin)));
      }),
    ),
  );
  assert.match(texts.join(), /ribbon pin 8, if there is one/);
  assert.doesNotMatch(texts.join(), /ribbon pin 8(?!, if there is one)/);
});

test("one dead key is that key, and no wire", () => {
  for (const key of "123456789*0#") {
    const advice = checkKeys(TWO_COLOUR, ribbonOf(TWO_COLOUR.parts), key).advice();
    assert.deepEqual(
      advice.map(({ text, parts }) => [text.includes(`key ${key} itself`), parts]),
      [[true, []]],
    );
  }
});

test("a steady beep is the active buzzer", () => {
  const check = new SoundCheck(TWO_COLOUR);
  check.answer("heard", "beep");
  const [advice] = check.advice();
  assert.match(advice?.text ?? "", /active buzzer/);
  assert.deepEqual(
    advice?.parts.map((index) => TWO_COLOUR.parts[index]?.kind),
    ["piezo"],
  );
});

test("each layout says once, in its first step, that a resistor may lie either way round", () => {
  for (const { name, steps } of DESCRIPTION.layouts) {
    const saying = steps.filter(({ note }) => note.includes("resistor may lie either way round"));
    assert.deepEqual(saying, steps.slice(0, 1), name);
  }
});
