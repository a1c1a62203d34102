// A script that is cut by a restart, at any line, ends as it does without one.
import assert from "node:assert/strict";
import { test } from "node:test";
import { leadBack, type Place, placeOf } from "../protocol/unsent_lines";
import { newBoard, Player } from "./support";

async function ledBackOn(player: Player, place: Place, lines: string[]) {
  let isDone = false;
  const ledBack = leadBack(player.controller, place, lines).finally(() => {
    isDone = true;
  });
  while (!isDone) {
    player.play([]);
    await new Promise(setImmediate);
  }
  return ledBack;
}

const X_WINS = ["0 0", "1 0", "0 1", "1 1", "0 2"];
const SCRIPTS = {
  "a move on each line": ["1", ...X_WINS, "score", "Yes", ...X_WINS, "n", "1", "2 2"],
  "a number on each line": ["1", ..."0010011102", "y", "1 1 2", "2"],
  "a game that replaces another": ["1", "1 1", "menu", "1", "hint", ...X_WINS, "y", "2 2"],
  "the wiring test": ["9", "", "1", "1 1"],
  "the computer": ["6", "2", "o", "11", "12", "21", "*", "11", "12", "21", "y", "score"],
};

for (const [name, script] of Object.entries(SCRIPTS)) {
  test(`a restart at any line changes nothing, with ${name}`, async () => {
    // A restart forgets the seed, and who starts the next game of a series.
    const endOf = (player: Player, lines: string[]) => {
      const { prompt, game } = player.stateAfter(["seed 1", ...lines]);
      return [prompt, game?.opponent, game?.score, game?.you ?? game?.cells];
    };
    const expected = endOf(new Player(), script);
    const player = new Player();
    player.play(["seed 1"]);
    for (const [index, line] of script.slice(0, -2).entries()) {
      player.play([line]);
      const restarted = new Player(newBoard(player.board.eeprom));
      const place = placeOf(player.controller, line) as Place;
      const lines = await ledBackOn(restarted, place, script.slice(index + 1));
      assert.deepEqual(endOf(restarted, lines ?? []), expected, `after line ${index + 1}`);
    }
  });
}

test("lines are sent into no other game or prompt, and the board is left where it was", async () => {
  const first = new Player();
  first.play(["1", "1 1"]);
  const ELSEWHERE = [[], ["1", "0 0", "menu"], ["1"], ["1", "0 0"], ["2"], ["*", "22"], ["9"]];
  for (const lines of ELSEWHERE) {
    const other = new Player();
    const before = other.stateAfter(lines);
    assert.equal(await ledBackOn(other, placeOf(first.controller) as Place, ["2 2"]), undefined);
    assert.deepEqual(other.stateAfter([]), before);
  }
});

test("a script that was to begin at the menu is not played into a game", async () => {
  const player = new Player();
  player.stateAfter(["menu"]);
  const place = placeOf(player.controller) as Place;
  player.play(["1", "0 0"]);
  assert.equal(await ledBackOn(player, place, ["1", "1 1"]), undefined);
});
