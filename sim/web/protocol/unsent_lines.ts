// Leads unsent lines back to the prompt that they were meant for, after a restart of the board.
import type { Controller } from "./controller";
import type { BoardState } from "./state";

/** Where the board stood when the first unsent line was due. */
export interface Place {
  state: BoardState;
  /** A row that waits for its column is not in the state, but is the last number of this line. */
  lastLine?: string;
  /** The reader has changed how the lines begin, and may mean them for another place. */
  isEdited?: boolean;
}

const YES = /^\s*y(es)?\s*$/i;
const MOVE_OR_MENU_ENTRY = /^\s*[\d*]/;

export function placeOf(controller: Controller | undefined, lastLine?: string): Place | undefined {
  return controller?.state && { state: controller.state, lastLine };
}

function positionOf(state: BoardState | undefined): string {
  const { prompt, game } = state ?? {};
  return prompt === "menu"
    ? prompt
    : `${prompt === "column" ? "move" : prompt} ${game?.opponent} ${game?.order}`;
}

/** Resumes their game if it was saved. Returns the lines to send, unless they would go elsewhere. */
export async function leadBack(controller: Controller, place: Place, lines: string[]) {
  const { prompt, game } = place.state;
  const isThere = () => positionOf(controller.state) === positionOf(place.state);
  await controller.send({});
  if (!isThere() && (controller.state?.prompt !== "menu" || place.isEdited)) {
    return undefined;
  }
  if (!isThere() && game?.turn && game.plays > 0 && !game.replaces) {
    await controller.send({ line: "3" });
    if (!isThere()) {
      await controller.send({ line: "menu" });
      return undefined;
    }
  }
  if (!controller.isAnswering) {
    return undefined;
  }
  const hasLostRow = prompt === "column" && controller.state?.prompt !== "column";
  const row = hasLostRow ? (place.lastLine?.match(/-?\d+/g)?.slice(-1) ?? []) : [];
  const all = [...row, ...lines];
  return controller.state?.prompt === "menu" ? fromMenu(place.state, all) : all;
}

// The board saves none of these prompts, so each is reached anew.
function fromMenu({ prompt, game }: BoardState, lines: string[]): string[] {
  const newGame = game?.series ? ["*"] : game?.you ? ["2", game.you] : ["1"];
  if (prompt === "again") {
    const answer = lines.findIndex((line) => YES.test(line) || MOVE_OR_MENU_ENTRY.test(line));
    return lines.flatMap((line, index) => (index === answer && YES.test(line) ? newGame : line));
  }
  const entries = { menu: [], mark: ["2"], move: newGame, column: newGame, wiring: ["9"] };
  return [...entries[prompt], ...lines];
}
