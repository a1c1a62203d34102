// What the page calls cells, levels and rules.
import type { Level, Rules } from "../protocol/state";

const CELL_NAMES = [
  ...["top left", "top middle", "top right"],
  ...["middle left", "centre", "middle right"],
  ...["bottom left", "bottom middle", "bottom right"],
];

/** Empty for a number that is no cell. */
export function cellName(cell: number): string {
  return CELL_NAMES[cell - 1] ?? "";
}

/** With vanishing marks whoever starts can win, so no level is unbeatable. */
export function levelName(level: Level, rules: Rules): string {
  const hardest = rules === "vanishing" ? "Perfect" : "Unbeatable";
  return { easy: "Easy", medium: "Medium", unbeatable: hardest }[level];
}

export function rulesName(rules: Rules): string {
  return rules === "vanishing" ? "Vanishing marks" : "Classic rules";
}
