// Words the advice for suspected faults, and picks the three pieces that mend the most.
// Lights rarely prove a cause, so each sentence is an instruction or says "may".
import { stripOf } from "./breadboard";
import { type Advice, MOST_ADVICE, type Part } from "./description";
import type { WiringFault } from "./faults";

export interface Suspect extends Pick<WiringFault, "kind" | "culprits"> {
  weight: number;
}

type Remedy = Advice & Required<Pick<Advice, "mends">>;

/** Advice on less than this share of the suspicion would only distract. */
const SMALLEST_SHARE = 0.01;

/** What must be mended for this fault to be gone. */
export function needsOf({ kind, culprits }: Pick<Suspect, "kind" | "culprits">): string[] {
  return kind === "swapped"
    ? culprits.map((index) => `misplaced ${index}`)
    : [`${kind} ${culprits}`];
}

function nameOf({ text }: Part): string {
  return text.replace(/:.*/, "").replace(/^Red|^Green/, (colour) => colour.toLowerCase());
}

function lookAt(parts: Part[], index: number): Remedy {
  const { kind, purpose, text } = parts[index] as Part;
  let more = "";
  const kinds = ["misplaced"];
  if (kind === "resistor") {
    more = " Its colour bands should be orange, orange, brown, or as in the list of parts.";
    kinds.push("wrongValue");
  } else if (purpose === "both") {
    more =
      " If that is right, try another LED: this one may be dead. One with a common anode cannot work here.";
    kinds.push("dead", "commonAnode");
  } else if (kind === "led") {
    more = " It may be the wrong way round. If it is right, try another LED.";
    kinds.push("turned", "dead");
  }
  return { text: `${text}.${more}`, parts: [index], mends: kinds.map((one) => `${one} ${index}`) };
}

function remedyFor(suspect: Suspect, parts: Part[]): Remedy {
  const { kind, culprits } = suspect;
  const own = culprits.map((index) => parts[index] as Part);
  const [first] = own as [Part];
  const step = `step ${first.step + 1}`;
  const names = own.map(nameOf).join(" and ");
  const remedy = (text: string) => ({ text, parts: culprits, mends: needsOf(suspect) });
  if (first.purpose === "both" && (kind === "turned" || kind === "allTurned")) {
    return {
      ...remedy(`If you have found nothing else wrong, turn ${names} round.`),
      isBlind: true,
    };
  }
  switch (kind) {
    case "swapped":
      return remedy(
        `These two may have changed places. ${own.map(({ text }) => `${text}.`).join(" ")}`,
      );
    case "allTurned":
      return remedy(
        `All the LEDs of ${step} may be the wrong way round. Each long leg goes in the first hole that its line names.`,
      );
    case "allCommonAnode":
      return remedy(
        `The LEDs of ${step} may all have a common anode, which cannot work here. Try some with a common cathode.`,
      );
    case "columnOff":
      return remedy(
        `All the parts of ${step} may be one column off. Count the columns again, starting with this one: ${first.text}.`,
      );
    case "otherRail":
      return remedy(
        `All the parts of ${step} may be in the outer rail. They belong in the rail next to the lettered rows. Check this one first: ${first.text}.`,
      );
    default:
      return lookAt(parts, culprits[0] ?? 0);
  }
}

// No light can tell a wire from the resistor or link that it feeds, and the eye follows them as one.
function feedsOf(parts: Part[]): Remedy[] {
  return parts.flatMap((wire, index) => {
    const fed = parts.findIndex(
      ({ kind, ends }) =>
        wire.kind === "wire" &&
        (kind === "resistor" || kind === "link") &&
        stripOf(ends[0] ?? "") === stripOf(wire.ends[1] ?? ""),
    );
    const both = fed < 0 ? [] : [lookAt(parts, index), lookAt(parts, fed)];
    const text = both.map((one) => one.text).join(" ");
    return fed < 0
      ? []
      : [{ text, parts: [index, fed], mends: both.flatMap(({ mends }) => mends) }];
  });
}

function weightOf(suspects: Suspect[]): number {
  return suspects.reduce((sum, { weight }) => sum + weight, 0);
}

export function adviceOn(suspects: Suspect[], parts: Part[]): Advice[] {
  const enough = weightOf(suspects) * SMALLEST_SHARE;
  const own = new Map(suspects.map((one) => [`${one.kind} ${one.culprits}`, one]));
  const choices = [...[...own.values()].map((one) => remedyFor(one, parts)), ...feedsOf(parts)];
  const chosen: Remedy[] = [];
  const mendedBy = (some: Remedy[]) => {
    const mended = new Set(some.flatMap(({ mends }) => mends));
    return weightOf(suspects.filter((one) => needsOf(one).every((need) => mended.has(need))));
  };
  while (chosen.length < MOST_ADVICE) {
    const before = mendedBy(chosen);
    // A pair must do clearly more than one of its halves, or it would name a part for nothing.
    const gains = choices.map(
      (one) => (mendedBy([...chosen, one]) - before) * (one.parts.length === 1 ? 1 : 0.9),
    );
    const most = Math.max(...gains);
    if (most <= enough) {
      break;
    }
    const best = choices[gains.indexOf(most)] as Remedy;
    chosen.push(best);
  }
  return chosen.sort((one, other) => Number(one.isBlind ?? 0) - Number(other.isBlind ?? 0));
}
