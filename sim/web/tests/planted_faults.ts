// The faults that the guide's tests plant. The list is written apart from the guide's own.
import type { Layout } from "../guide/description";
import type { BuiltPart } from "./solved_circuit";

/** A part as the builder has plugged it in. `ends` are the holes that they meant. */
export interface PlacedPart extends BuiltPart {
  isTurned?: boolean;
  columnsOff?: number;
  isInOuterRail?: boolean;
}

export interface Planted {
  kind: string;
  name: string;
  /** The step at which it happens. */
  step: number;
  changes: Map<number, Partial<PlacedPart>>;
}

export const HEADERS = ["GND D13 D12 D11 D10 D9 D8 D7 D6 D5 D4 D3 D2 D1", "A0 A1 A2 A3 A4 A5"].map(
  (pins) => pins.split(" "),
);
const ROWS = [
  "outer top rail ",
  "top rail ",
  ..."jihgfedcba",
  "bottom rail ",
  "outer bottom rail ",
];

/** With its ends where they really are. */
export function asBuilt(part: PlacedPart): BuiltPart {
  const ends = part.ends.map((end) =>
    end
      .replace(/^\d+(?=[a-j]$)/, (column) => String(Number(column) + (part.columnsOff ?? 0)))
      .replace(/^\w+ rail/, part.isInOuterRail ? "outer $&" : "$&"),
  );
  return { ...part, ends: part.isTurned ? ends.reverse() : ends };
}

function neighboursOf(spot: string): string[] {
  const header = HEADERS.find((pins) => pins.includes(spot));
  if (header) {
    return [-1, 1].flatMap((by) => header[header.indexOf(spot) + by] ?? []);
  }
  const column = Number(/\d+/.exec(spot));
  const row = ROWS.indexOf(spot.replace(/\d+/, ""));
  const at = (across: number, down: number) => {
    const name = ROWS[row + down] ?? "";
    return name.length > 1 ? name + (column + across) : column + across + name;
  };
  return row < 0 ? [] : [at(-1, 0), at(1, 0), at(0, -1), at(0, 1)];
}

/** Whether an end of this part is in a hole or a pin that holds another. There are several GNDs. */
export function sharesASpot(built: BuiltPart[], index: number): boolean {
  const all = built.flatMap(({ ends }) => ends);
  const isShared = (end: string) => all.indexOf(end) !== all.lastIndexOf(end);
  return built[index]?.ends.some((end) => /\d/.test(end) && isShared(end)) === true;
}

function faultsOfPart({ parts, steps, colours }: Layout, index: number): Planted[] {
  const { kind, purpose, ends, text, step } = parts[index] as BuiltPart;
  const faults: Planted[] = [];
  const plant = (what: string, detail: string, change: Partial<PlacedPart>, at = step) =>
    faults.push({
      kind: what,
      name: `${text}: ${what} ${detail}`,
      step: at,
      changes: new Map([[index, change]]),
    });
  const moved = (which: number, spot: string) => ({
    ends: ends.map((old, at) => (at === which ? spot : old)),
  });
  plant("missing", "", { ends: ends.map((_, end) => `air ${index} ${end}`) });
  ends.forEach((end, which) => {
    for (const spot of [`air ${index}`, ...neighboursOf(end)]) {
      plant("one end wrong", spot, moved(which, spot));
    }
  });
  if (kind === "led") {
    plant("turned", "", { isTurned: true });
    plant("dead", "", { isDead: true });
  }
  if (kind === "led" && purpose !== "both" && colours === "two") {
    plant("wrong colour", "", { purpose: purpose === "x" ? "o" : "x" });
  }
  if (purpose === "both") {
    plant("common anode", "", { isCommonAnode: true });
  }
  if (kind === "resistor" && purpose !== "sound") {
    plant("wrong value", "dim", { ohms: 3300 });
    plant("wrong value", "dark", { ohms: 33_000 });
  }
  for (let later = step + 1; kind === "wire" && steps[later]?.check === "leds"; later++) {
    plant("knocked loose", `in step ${later + 1}`, moved(1, `air ${index}`), later);
  }
  parts.slice(0, index).forEach((other, otherIndex) => {
    if (kind === "wire" && other.kind === "wire") {
      const changes = new Map([
        [otherIndex, { ends: [ends[0] ?? "", other.ends[1] ?? ""] }],
        [index, moved(0, other.ends[0] ?? "")],
      ]);
      faults.push({
        kind: "swapped",
        name: `${other.text}, swapped with ${text}`,
        step: other.step,
        changes,
      });
    }
  });
  const twin = twinOf(parts, index);
  if (twin > index) {
    const name = `${text}, swapped with its green`;
    const changes = swapping(parts, [index, twin]);
    faults.push({ kind: "colours swapped", name, step: parts[twin]?.step ?? step, changes });
  }
  return faults;
}

/** The other plain LED of this one's cell, or -1. */
export function twinOf(parts: BuiltPart[], index: number): number {
  const isInCell = (part?: BuiltPart) => part?.kind === "led" && part.cell === parts[index]?.cell;
  return parts.findIndex((part, at) => at !== index && isInCell(part) && isInCell(parts[index]));
}

function swapping(parts: BuiltPart[], leds: number[]): Planted["changes"] {
  return new Map(leds.map((index) => [index, { ends: parts[twinOf(parts, index)]?.ends }]));
}

function swapsOfStep({ parts }: Layout, step: number): Planted[] {
  const leds = [...parts.keys()].filter((at) => parts[at]?.step === step && twinOf(parts, at) >= 0);
  const name = `step ${step + 1}: red and green swapped`;
  return leds.length > 2
    ? [{ kind: "all colours swapped", name, step, changes: swapping(parts, leds) }]
    : [];
}

function faultsOfStep({ parts }: Layout, step: number): Planted[] {
  const repeated: [string, (part: BuiltPart) => boolean, Partial<PlacedPart>][] = [
    ["all turned", ({ kind }) => kind === "led", { isTurned: true }],
    ["all common anode", ({ purpose }) => purpose === "both", { isCommonAnode: true }],
    ["all a column off", ({ purpose }) => purpose !== "keys", { columnsOff: -1 }],
    ["all a column off", ({ purpose }) => purpose !== "keys", { columnsOff: 1 }],
    ["all in the other rail", ({ text }) => text.includes("rail"), { isInOuterRail: true }],
  ];
  return repeated.flatMap(([kind, applies, change]) => {
    const own = [...parts.entries()].filter(([, part]) => part.step === step && applies(part));
    const changes = new Map(own.map(([index]) => [index, change]));
    return own.length > 0
      ? [{ kind, name: `step ${step + 1}: ${JSON.stringify(change)}`, step, changes }]
      : [];
  });
}

export function plantedFaultsOf(layout: Layout): Planted[] {
  return [
    ...layout.parts.flatMap((_, index) => faultsOfPart(layout, index)),
    ...layout.steps.flatMap((_, step) => faultsOfStep(layout, step)),
    ...layout.steps.flatMap((_, step) => swapsOfStep(layout, step)),
  ].filter((fault) => isPossible(layout, fault.step, fault));
}

/** Whether it can be made in this step. Columns are miscounted only in the fault's own step. */
export function isPossible(layout: Layout, step: number, fault: Planted): boolean {
  const built = builtWith(layout, fault.kind === "all a column off" ? fault.step : step, [fault]);
  return ![...fault.changes.keys()].some((index) => sharesASpot(built, index));
}

/** By kind first, or nearly all would be an end in the wrong hole. */
export function anyFaultOf(faults: Planted[], random: (limit: number) => number): Planted {
  const anyOf = <Item>(items: Item[]) => items[random(items.length)] as Item;
  const kind = anyOf([...new Set(faults.map((one) => one.kind))]);
  return anyOf(faults.filter((one) => one.kind === kind));
}

/** The parts up to this step, with these faults in them. */
export function builtWith({ parts }: Layout, step: number, faults: Planted[]): BuiltPart[] {
  return parts
    .filter((part) => part.step <= step)
    .map((part, at) =>
      asBuilt(Object.assign({ ...part }, ...faults.map((one) => one.changes.get(at)))),
    );
}
