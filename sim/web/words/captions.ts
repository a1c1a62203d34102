// What each key does in a state.
import { type BoardState, isComputersTurn } from "../protocol/state";
import { cellName, levelName } from "./names";

/** Empty if it does nothing. */
export function captionOf(key: string, { prompt, game, resume, rules }: BoardState): string {
  const cell = cellName(Number(key));
  switch (prompt) {
    case "menu": {
      const captions: Record<string, string> = {
        "1": "two players",
        "2": "one game",
        "3": resume ? "resume" : "",
        "4": "easy",
        "5": "medium",
        "6": levelName("unbeatable", rules).toLowerCase(),
        "7": "first move",
        "8": "LED colours",
        "9": "wiring test",
        "*": "series",
        "0": "rules",
      };
      return game ? "menu" : (captions[key] ?? "");
    }
    case "mark":
      return { "1": "play X", "2": "play O", "#": "menu" }[key] ?? "";
    case "move":
    case "column": {
      const onYourTurn = isComputersTurn(game) ? undefined : { "*": "undo", "0": "hint" }[key];
      return key === "#" ? "menu" : (onYourTurn ?? cell);
    }
    case "again":
      return key === "#" ? "menu" : cell && "play again";
    case "wiring":
      return key === "#" ? "twice: menu" : "test";
  }
}
