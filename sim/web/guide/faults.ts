// The mistakes that a builder makes, each with the circuit that comes of it.
import type { Pins } from "../emulator/circuit";
import { HOLE, type Placed, stripOf } from "./breadboard";
import { type Layout, type Part, pinName } from "./description";

/** How often each kind happens, against the others. The last five are made in a whole step. */
const LIKELIHOOD = {
  misplaced: 4,
  turned: 5,
  dead: 0.5,
  wrongColour: 1,
  commonAnode: 0.5,
  wrongValue: 1,
  swapped: 3,
  allSwapped: 3,
  allTurned: 8,
  allCommonAnode: 1,
  columnOff: 1.5,
  otherRail: 2,
};

export interface WiringFault {
  kind: keyof typeof LIKELIHOOD;
  /** The parts at fault, by their index. */
  culprits: number[];
  build: Placed[];
  likelihood: number;
}

type Change = [index: number, change: Partial<Placed>];
type Add = (kind: WiringFault["kind"], changes: Change[], share?: number) => void;

// Rows of the breadboard that lie side by side, and yet are not joined.
const ACROSS: Record<string, string> = { e: "f", f: "e", j: "top rail", a: "bottom rail" };

function shifted(spot: string, columns: number): string {
  return spot.replace(HOLE, (_, column, row) => `${Number(column) + columns}${row}`);
}

/** Where an end may have gone in place of this spot; "" is nowhere. */
function spotsNear(spot: string, pins: Pins): string[] {
  const [, column, row = ""] = HOLE.exec(spot) ?? [];
  if (column) {
    const across = ACROSS[row] ?? row;
    const beyond = across.endsWith("rail") ? `${across} ${column}` : column + across;
    return ["", shifted(spot, -1), shifted(spot, 1), beyond];
  }
  const [, rail, near] = /^(top|bottom) rail (\d+)$/.exec(spot) ?? [];
  if (rail) {
    return ["", near + (rail === "top" ? "j" : "a")];
  }
  return ["", "GND", ...Object.values(pins).flat().map(pinName)];
}

function turned({ ends }: Part): Partial<Placed> {
  return { ends: [...ends].reverse() };
}

// A hole or a pin takes one end. The Uno has several GND pins.
function canBeBuilt({ kind, culprits, build }: WiringFault): boolean {
  // A step that is a column off can pass. Later parts then use other holes of the same strips.
  const parts = kind === "columnOff" ? build.slice(0, Math.max(...culprits) + 1) : build;
  const taken = parts.flatMap(({ ends }) => ends).filter((end) => end !== "" && end !== "GND");
  return new Set(taken).size === taken.length;
}

function addFaultsOfPart(add: Add, part: Part, index: number, pins: Pins): void {
  const { kind, purpose, ends } = part;
  add("misplaced", [[index, { ends: [] }]], 0.25);
  ends.forEach((end, which) => {
    const spots = spotsNear(end, pins).filter((near) => stripOf(near) !== stripOf(end));
    for (const spot of spots) {
      const moved = ends.map((old, at) => (at === which ? spot : old));
      add("misplaced", [[index, { ends: moved }]], 0.5 / spots.length);
    }
  });
  if (kind === "led") {
    add("turned", [[index, turned(part)]]);
    add("dead", [[index, { ends: [] }]]);
  }
  if (purpose === "both") {
    add("commonAnode", [[index, { hasCommonAnode: true }]]);
  }
  if (kind === "resistor") {
    add("wrongValue", [[index, { isTooHigh: true }]]);
    add("wrongValue", [[index, { ends: [] }]], 0.25); // so high that nothing is seen
  }
}

function addSwaps(add: Add, parts: Part[], index: number): void {
  const { kind, ends, cell } = parts[index] as Part;
  parts.slice(0, index).forEach((other, otherIndex) => {
    const ownEnds = kind === "wire" ? 1 : ends.length; // two wires trade only their pins
    const isPair =
      kind === other.kind && (kind === "wire" || (kind === "led" && cell === other.cell));
    if (isPair) {
      const taking = (from: string[], rest: string[]) => ({
        ends: [...from.slice(0, ownEnds), ...rest.slice(ownEnds)],
      });
      const changes: Change[] = [
        [otherIndex, taking(ends, other.ends)],
        [index, taking(other.ends, ends)],
      ];
      add("swapped", changes, kind === "wire" ? 0.1 : 1); // a wire has many to be mixed up with
    }
  });
}

// What was misread for one part is misread for all of that step.
function addFaultsOfStep(add: Add, parts: Part[], step: number): void {
  const forEach = (applies: (part: Part) => boolean, change: (part: Part) => Partial<Placed>) =>
    parts.flatMap((part, index): Change[] =>
      part.step === step && applies(part) ? [[index, change(part)]] : [],
    );
  const moving = (move: (spot: string) => string) =>
    forEach(
      ({ ends }) => ends.some((end) => move(end) !== end),
      ({ ends }) => ({ ends: ends.map(move) }),
    );
  const twinOf = (part: Part) =>
    parts.find((other) => other !== part && other.kind === "led" && other.cell === part.cell);
  const twins = forEach(
    (part) => part.kind === "led" && twinOf(part) !== undefined,
    (part) => ({ ends: twinOf(part)?.ends }),
  );
  const faults: [WiringFault["kind"], Change[]][] = [
    ["allSwapped", twins.length > 2 ? twins : []], // one pair is "swapped"
    ["allTurned", forEach(({ kind }) => kind === "led", turned)],
    [
      "allCommonAnode",
      forEach(
        ({ purpose }) => purpose === "both",
        () => ({ hasCommonAnode: true }),
      ),
    ],
    ["columnOff", moving((spot) => shifted(spot, -1))],
    ["columnOff", moving((spot) => shifted(spot, 1))],
    ["otherRail", moving((spot) => spot.replace(/^\w+ rail/, "outer $&"))],
  ];
  for (const [kind, changes] of faults.filter(([, some]) => some.length > 1)) {
    add(kind, changes);
  }
}

export function faultsOf(parts: Part[], pins: Pins, colours: Layout["colours"]): WiringFault[] {
  const faults: WiringFault[] = [];
  const add: Add = (kind, changes, share = 1) => {
    const changed = new Map(changes);
    const build = parts.map((part, index) => ({ ...part, ...changed.get(index) }));
    faults.push({
      kind,
      culprits: [...changed.keys()],
      build,
      likelihood: LIKELIHOOD[kind] * share,
    });
  };
  parts.forEach((part, index) => {
    addFaultsOfPart(add, part, index, pins);
    addSwaps(add, parts, index);
    if (colours === "two" && part.kind === "led" && part.purpose !== "both") {
      add("wrongColour", [[index, { purpose: part.purpose === "x" ? "o" : "x" }]]);
    }
  });
  for (const step of new Set(parts.map((part) => part.step))) {
    addFaultsOfStep(add, parts, step);
  }
  return faults.filter(canBeBuilt);
}
