// The computer's move is in the state at once, but lights half a second later. Until then the
// state is shown without it, so that words, lights and score tell of one moment.
import { type BoardState, CELLS, computersCell, type Game, markAt } from "../protocol/state";
import type { Led } from "./circuit";
import { SLICE_MS } from "./virtual_board";

const LONGEST_WAIT_MS = 700;

export class ReplyDelay {
  private game: Game | undefined;
  private earlierGame: Game | undefined;
  private msLeft = 0;

  /** Call after each step of the board. Returns the state that its LEDs show. */
  follow(state: BoardState | undefined, leds: Led[]): BoardState | undefined {
    const game = state?.game;
    if (game?.cells !== this.game?.cells) {
      this.earlierGame = this.game;
      this.msLeft = LONGEST_WAIT_MS;
    }
    this.game = game;
    const led = leds[(computersCell(game) ?? 0) - 1];
    this.msLeft = led && led.x + led.o === 0 ? this.msLeft - SLICE_MS : 0;
    return state && game && this.msLeft > 0
      ? { ...state, prompt: "move", game: beforeReply(game, this.earlierGame) }
      : state;
  }
}

// The person's marks are those of now, and the computer's those from before the move.
function beforeReply(game: Game, earlier: Game | undefined): Game {
  const { you, result } = game;
  const [wins, losses, ties] = game.score;
  const turn = you === "X" ? "O" : "X";
  const before = game.plays > 1 ? earlier : undefined; // an opening follows no move of this game
  const ifOwnedBy = (owner: string | undefined, mark: string) =>
    mark.toUpperCase() === owner ? mark : undefined;
  const cells = CELLS.map(
    (cell) => ifOwnedBy(you, markAt(game, cell)) ?? ifOwnedBy(turn, markAt(before, cell)) ?? ".",
  );
  return {
    ...game,
    turn,
    cells: cells.join(""),
    result: undefined,
    line: undefined,
    score: [wins, result === turn ? losses - 1 : losses, result === "tie" ? ties - 1 : ties],
  };
}
