// The image on avr8js, held against the image on simavr.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { Runner } from "../emulator/runner";
import { SLICE_MS } from "../emulator/virtual_board";
import { HEX_PATH, newBoard, Player } from "./support";

// With these the easy level plays as it does in the transcripts.
const SEEDS: Record<string, number> = {
  "computer-o-wins.txt": 35,
  "computer-taken.txt": 796,
  "computer-tie.txt": 837,
  "computer-x-wins.txt": 31,
};

const X_MARK_HZ = Number(/= (\d+)/.exec(readFileSync("tests/support/pitch.h", "ascii"))?.[1]);

function onSimavr(lines: string[], ...options: string[]): string {
  const input = lines.map((line) => `${line}\n`).join("");
  return execFileSync("build/uno-sim", [HEX_PATH, ...options], { input, encoding: "utf8" });
}

function playerAfter(lines: string[]): Player {
  const player = new Player();
  player.play(lines);
  return player;
}

for (const name of readdirSync("tests/transcripts")) {
  test(`the transcript ${name}`, () => {
    const transcript = readFileSync(`tests/transcripts/${name}`, "ascii");
    const typed = [...transcript.matchAll(/\{(.*?)\}/g)].map((match) => match[1] ?? "");
    const lines = [...(name in SEEDS ? [`seed ${SEEDS[name]}`, "2"] : ["1"]), ...typed];
    const text = new Player().play(lines);
    assert.equal(text, onSimavr(lines));
    assert.ok(text.replaceAll("\r", "").includes(transcript.replace(/[{}]/g, "")));
  });
}

test("a keypad game", () => {
  const keys = "6215*0197#3A36825";
  const text = new Player().play(["seed 9"], keys);
  assert.equal(text, onSimavr(["seed 9"], "--keys", keys));
  assert.match(text, /Game Over/);
});

test("a series with vanishing marks", () => {
  const keys = `06*${"1234567890".repeat(4)}`;
  const text = new Player().play(["seed 3"], keys);
  assert.equal(text, onSimavr(["seed 3"], "--keys", keys));
  assert.match(text, /Perfect: you 0, computer 2/);
});

test("a game that one saves, the other resumes", () => {
  const begun = ["seed 77", "0", "5", "2", "o", "22", "12"];
  const resumed = ["3", "undo", "12", "31", "hint"];
  const path = `${mkdtempSync("build/web/scratch-")}/eeprom`;
  const { board } = playerAfter(begun);
  onSimavr(begun, "--eeprom", path);
  const theirs = readFileSync(path);

  writeFileSync(path, board.eeprom);
  const expected = onSimavr(resumed, "--eeprom", path);
  assert.match(expected, /Resume/);
  assert.equal(new Player(newBoard(theirs)).play(resumed), expected);
  assert.equal(new Player(newBoard(board.eeprom)).play(resumed), expected);
});

test("many lines lose nothing", () => {
  const lines = [...Array(40).fill("help"), "x".repeat(100), "é", "1"];
  assert.equal(new Player().play(lines), onSimavr(lines));
});

test("keys that are pressed ahead all count, and light the lamp", () => {
  const player = playerAfter([]);
  player.board.press("1");
  player.step();
  assert.ok(player.step().lamp);
  assert.match(player.play([], "14253"), /X is the winner! After 5 plays/);
});

test("the LEDs are as bright as the pins make them, and the piezo has its pitch", () => {
  const player = playerAfter(["0", "1", "0 0 1 1 0 1 0 2"]);
  player.run(100);
  player.board.write("2 0\r");
  const tones = Array.from({ length: 20 }, () => player.step().toneHz).filter((hz) => hz > 0);
  assert.ok(tones.length >= 3 && tones.length <= 5 && Math.abs((tones[1] ?? 0) - X_MARK_HZ) < 50);
  for (let look = 0; look < 20; look++) {
    const leds = player.step().leds.map(({ x, o }) => (x - o).toFixed(1));
    assert.equal(leds.join(" "), "0.3 1.0 -1.0 0.0 -1.0 0.0 1.0 0.0 0.0");
  }
});

test("a request is answered and saved at once, and its tone still sounds in real time", () => {
  const { board, controller } = playerAfter(["1"]);
  const runner = new Runner(board, controller);
  const start = performance.now();
  void controller.send({ key: "5" });
  runner.answerAndSave();
  assert.equal(runner.state?.game?.cells, "....X....");
  assert.ok(new Player(newBoard(board.eeprom)).stateAfter([]).resume);
  let soundingMs = 0;
  for (let passed = 0; passed < 300; passed += 5) {
    const due = runner.runUntil(start + passed);
    assert.ok(due.length <= 1);
    soundingMs += due[0]?.toneHz ? SLICE_MS : 0;
  }
  assert.ok(soundingMs >= 45 && soundingMs <= 75, `${soundingMs} ms`);
});
