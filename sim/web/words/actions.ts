// The buttons that make sense in a state, and the line that each sends.
import type { BoardState } from "../protocol/state";

export interface Action {
  label: string;
  line: string;
  isMain?: boolean;
}

const MENU = { label: "Menu", line: "menu" };
const UNDO = { label: "Undo", line: "undo" };
const BACK_TO_OLD_GAME = { label: "Resume old game", line: "menu\r3" };

export function actionsFor({ prompt, game, resume }: BoardState): Action[] {
  switch (prompt) {
    case "menu":
      if (game) {
        return [{ label: "Play again", line: "2", isMain: true }, MENU];
      }
      return [
        ...(resume ? [{ label: "Resume", line: "3", isMain: true }] : []),
        { label: "Play the computer", line: "*", isMain: !resume },
        { label: "Two players", line: "1" },
      ];
    case "mark":
      return [{ label: "Play X", line: "x" }, { label: "Play O", line: "o" }, MENU];
    case "move":
    case "column":
      return [{ label: "Hint", line: "hint" }, game?.replaces ? BACK_TO_OLD_GAME : UNDO, MENU];
    case "again":
      return [{ label: "Play again", line: "y", isMain: true }, MENU];
    case "wiring":
      return [{ label: "End the test", line: "", isMain: true }];
  }
}
