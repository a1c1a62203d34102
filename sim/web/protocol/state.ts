// The board's answer to ENQ, field for field as docs/programs.md gives it.

export type Mark = "X" | "O";
export type Level = "easy" | "medium" | "unbeatable";
export type Rules = "classic" | "vanishing";
export type Starter = "you" | "computer";

export interface Settings {
  level: Level;
  rules: Rules;
  first: Starter;
  leds: "one" | "two";
}

/** Cells are numbered 1 to 9, as on the keypad. */
export interface Game {
  opponent: "human" | Level;
  rules: Rules;
  series: boolean;
  you?: Mark;
  turn?: Mark;
  cells: string;
  order: number[];
  plays: number;
  last?: number;
  hint?: { cell: number; outcome: "W" | "D" | "L" };
  result?: Mark | "tie";
  line?: number[];
  score: [number, number, number];
  next?: Starter;
  replaces?: boolean;
  replaced?: boolean;
}

export const PROMPTS = ["menu", "mark", "move", "column", "again", "wiring"] as const;

export interface BoardState extends Settings {
  version: string;
  prompt: (typeof PROMPTS)[number];
  resume: boolean;
  refused?: "taken" | "no-cell" | "no-undo" | "lost" | "unknown";
  key?: string;
  presses?: number;
  game?: Game;
}

export const CELLS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** X, O, x or o for a mark that vanishes next, or a dot. */
export function markAt(game: Game | undefined, cell: number): string {
  return game?.cells[cell - 1] ?? ".";
}

export function isComputersTurn(game: Game | undefined): boolean {
  return game?.you !== undefined && game.turn !== game.you;
}

/** The cell of the newest move, if that was the computer's. */
export function computersCell(game: Game | undefined): number | undefined {
  const isComputers = game?.you && game.last && markAt(game, game.last) !== game.you;
  return isComputers ? game.last : undefined;
}
