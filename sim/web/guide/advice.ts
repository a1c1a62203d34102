// Words the advice on suspected faults, and puts the plainest first.
// Lights rarely prove a cause, so each sentence is an instruction or says "may".
import { stripOf } from "./breadboard";
import type { Advice, Part } from "./description";
import type { WiringFault } from "./faults";

export type Suspect = Omit<WiringFault, "build">;

const ANOTHER_LED = "If that is right, try another LED.";

function sentencesOn({ kind, culprits }: Suspect, parts: Part[]): string[] {
  const own = culprits.map((index) => parts[index] as Part);
  const [first] = own as [Part];
  const line = `${first.text}.`;
  const step = `step ${first.step + 1}`;
  const names = own.map(({ cell }) => `LED ${cell + 1}`).join(" and ");
  const hasTwoColours = first.purpose === "both";
  const turnRound = `Turn ${names} round: the red and green legs may have changed places.`;
  switch (kind) {
    case "misplaced":
      return [line];
    case "turned":
      return hasTwoColours ? [turnRound] : [line, "It may be the wrong way round."];
    case "dead":
      return [line, ANOTHER_LED];
    case "wrongColour":
      return [
        line,
        `It may be a ${first.purpose === "x" ? "green" : "red"} one by mistake.`,
        "If so, replace it.",
      ];
    case "commonAnode":
      return [line, ANOTHER_LED, "One with a common anode cannot work here."];
    case "wrongValue":
      return [
        line,
        "Its colour bands should be orange, orange, brown, or as in the list of parts.",
      ];
    case "swapped":
      return ["These two may have changed places.", ...own.map(({ text }) => `\n${text}.`)];
    case "allSwapped":
      return [
        `The red and green LEDs of ${step} may have changed places. Put the red one on the left in each cell.`,
      ];
    case "allTurned":
      return [
        hasTwoColours
          ? turnRound
          : `All the LEDs of ${step} may be the wrong way round. Each long leg goes in the first hole that its line names.`,
      ];
    case "allCommonAnode":
      return [
        `The LEDs of ${step} may all have a common anode, which cannot work here. Try some with a common cathode.`,
      ];
    case "columnOff":
      return [
        `All the parts of ${step} may be one column off. Count the columns again, starting with this one: ${line}`,
      ];
    case "otherRail":
      return [
        `All the parts of ${step} may be in the outer rail. They belong in the rail next to the lettered rows. Check this one first: ${line}`,
      ];
  }
}

function grouped(suspects: Suspect[], keyOf: (suspect: Suspect) => string): Suspect[][] {
  const keys = [...new Set(suspects.map(keyOf))];
  return keys.map((key) => suspects.filter((suspect) => keyOf(suspect) === key));
}

/** One piece of advice on all of these, with a line for each part. */
export function adviceOn(suspects: Suspect[], parts: Part[]): Advice {
  const lines = grouped(suspects, ({ culprits }) => `${culprits}`).map((some) =>
    [...new Set(some.flatMap((one) => sentencesOn(one, parts)))].join(" "),
  );
  return {
    text: lines.join("\n"),
    parts: [...new Set(suspects.flatMap(({ culprits }) => culprits))],
  };
}

// No light can tell a wire from the resistor or link that it feeds, and the eye follows them as one.
function startOf(index: number, parts: Part[]): number {
  const { kind, ends: [from = ""] = [] } = parts[index] ?? {};
  const wire = parts.findIndex(
    (part) => part.kind === "wire" && stripOf(part.ends[1] ?? "") === stripOf(from),
  );
  return wire >= 0 && (kind === "resistor" || kind === "link") ? wire : index;
}

export function likelihoodOf(suspects: Suspect[]): number {
  return suspects.reduce((sum, { likelihood }) => sum + likelihood, 0);
}

/** A piece of advice for each thing to look at, the likeliest first. */
export function causesAmong(suspects: Suspect[], parts: Part[]): Advice[] {
  const alone = suspects.flatMap(({ culprits }) => (culprits.length === 1 ? culprits : []));
  // A look at one wire also shows whether it has changed places with another.
  const plain = suspects.filter(
    ({ kind, culprits }) => kind !== "swapped" || !culprits.some((one) => alone.includes(one)),
  );
  return grouped(plain, ({ kind, culprits }) =>
    culprits.length > 1 ? `${kind} ${culprits}` : `${startOf(culprits[0] ?? 0, parts)}`,
  )
    .sort((one, other) => likelihoodOf(other) - likelihoodOf(one))
    .map((some) => adviceOn(some, parts));
}
