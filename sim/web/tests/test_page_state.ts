// The words and the controls follow the board's state, in real Chromium.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import type { Page } from "playwright-core";
import {
  cell,
  choose,
  logOf,
  marksOn,
  newBrowser,
  openCopy,
  openPage,
  typeLines,
  until,
  untilLogEnds,
  untilMarks,
  untilSaid,
  X_HAS_WON,
} from "./browser";
import { HEX_PATH, PAGE_PATH } from "./support";

const pick = (page: Page, label: string) => page.getByLabel(label, { exact: true }).click();

test("with the firmware's prompts and results reworded, it plays and says who won", async (t) => {
  const words = [
    "Choose",
    "choose your",
    "is the winner",
    "wins!",
    "Play again",
    "Please enter",
    "Tic-Tac-Toe",
    "Counter move",
    "Game Over",
  ];
  const edits = words.map((word) => `s/${word}/${[...word].reverse().join("")}/g`).join(";");
  const hex = execSync(
    `LC_ALL=C sed '${edits}' build/tictactoe.elf >build/web/reworded.elf &&
     avr-objcopy -O ihex -j .text -j .data build/web/reworded.elf /dev/stdout | cat`,
  );
  const html = readFileSync(PAGE_PATH, "utf8").replace(readFileSync(HEX_PATH, "ascii"), `${hex}`);
  const page = await openCopy(await newBrowser(t), html);
  await choose(page, "Two players");
  await page.keyboard.type("14253");
  await untilSaid(page, "#headline", "X wins!");
  await choose(page, "Menu");
  await pick(page, "Unbeatable");
  await typeLines(page, "seed 1\n*\n11\n12\n21");
  await untilSaid(page, "#headline", "The computer wins");
  assert.match(await logOf(page), /esoohC.*renniw eht si.*!sniw/s);
});

test("in a series a control changes nothing but its setting, and says what waits", async (t) => {
  const page = await openPage(await newBrowser(t));
  await typeLines(page, "seed 1");
  await choose(page, "Play the computer");
  await pick(page, "Unbeatable");
  await untilSaid(page, "#about", "You are X · Unbeatable · Classic rules");
  await page.click(cell("1"));
  await untilSaid(page, "#detail", "The computer took");
  await untilSaid(page, "#score", "Computer starts next");
  const marks = await marksOn(page);
  await pick(page, "Easy");
  await pick(page, "You");
  await untilSaid(page, "#score", "You start next");
  await untilSaid(page, "#settings-note", "level holds from the next game");
  assert.equal(await marksOn(page), marks);
  await typeLines(page, "12\n21");
  await untilSaid(page, "#headline", "The computer wins");
  await pick(page, "Vanishing marks");
  await pick(page, "One colour: O blinks");
  await page.waitForSelector("#grid.one-colour");
  assert.equal(await page.textContent("#headline"), "The computer wins");
  assert.equal((await logOf(page)).split("Tic-Tac-Toe 1.").length, 2); // the menu came only once
  await choose(page, "Play again");
  await untilSaid(page, "#about", "Easy · Vanishing marks");
  assert.equal(await marksOn(page), ".........");
  await typeLines(page, "menu\n5");
  await until("the control to follow", () => page.getByLabel("Medium").isChecked());
});

test("the mark, level, rules and score are always this game's", async (t) => {
  const page = await openPage(await newBrowser(t));
  await typeLines(page, "1\n0 0 1 0 0 1 1 1 0 2");
  await untilSaid(page, "#score", "X 1, O 0, ties 0");
  await typeLines(page, "menu\nseed 1\n6\n2\no\n11\n12\n21\n2\no\n22\nmenu\n4\n0");
  await untilSaid(page, "#log", "Rules: vanishing");
  await page.reload();
  await choose(page, "Resume");
  await untilSaid(page, "#about", "You are O · Unbeatable · Classic rules");
  await untilSaid(page, "#score", "Unbeatable: you 0, computer 1");
  await typeLines(page, "score reset");
  await untilSaid(page, "#score", "Unbeatable: you 0, computer 0");
  await typeLines(page, "menu\nseed 2\n*\n11\n23\n32");
  await untilSaid(page, "#detail", "vanishes next");
  assert.match(await page.innerText("#detail"), /The computer took/);
});

test("undo at its limit and the tie at play 100 give their real reasons", async (t) => {
  const page = await openPage(await newBrowser(t));
  const round = "0 0 0 1 0 2 1 0 1 1 1 2 2 2\n";
  await typeLines(page, `0\n1\n${round.repeat(14)}${"undo\n".repeat(5)}`);
  await untilSaid(page, "#detail", "remembers no earlier move");
  await typeLines(page, "1 0 1 1 1 2 2 2 0 0 0 1");
  await untilSaid(page, "#detail", "That was play 100");
});

function styleOf(page: Page, selector: string, property: string): Promise<string> {
  return page.$eval(
    selector,
    (part, name) => getComputedStyle(part).getPropertyValue(name),
    property,
  );
}

test("a win has its line drawn, and not the colour of an error", async (t) => {
  const page = await openPage(await newBrowser(t));
  await page.keyboard.type("1155");
  await untilSaid(page, "#detail", "is taken");
  const errorColour = await styleOf(page, "#detail", "color");
  await page.keyboard.type("263");
  await untilSaid(page, "#headline", "X wins!");
  assert.equal(await page.getAttribute("#stroke", "points"), "0,0 1,0 2,0");
  assert.equal(await page.locator(".winning").count(), 3);
  for (const property of ["color", "background-color"]) {
    assert.notEqual(await styleOf(page, "#headline", property), errorColour);
  }
});

test("in forced colours, lights, the chosen setting and the guide's new parts can be told", async (t) => {
  const page = await openPage(
    await newBrowser(t, { forcedColors: "active", reducedMotion: "reduce" }),
  );
  await page.keyboard.type("1510");
  await untilSaid(page, "#detail", "Try the");
  const looks = new Set<string>();
  for (const key of "123456789") {
    looks.add(await styleOf(page, cell(key), "background-image"));
  }
  assert.equal(looks.size, 4); // X, O, the hint and dark
  const background = (label: string) =>
    styleOf(page, `label:has([value=${label}])`, "background-color");
  assert.notEqual(await background("easy"), await background("medium"));
  await page.click("text=Build it");
  await page.click("#stepper >> text=3");
  await page.waitForSelector(".picture .new");
  assert.equal(await styleOf(page, ".picture", "forced-color-adjust"), "none");
  assert.notEqual(
    await styleOf(page, ".picture .new", "opacity"),
    await styleOf(page, ".picture .done", "opacity"),
  );
});

// As Chromium's translator does, it puts each text that may be translated in an element of its own.
function translateEverything(): void {
  setInterval(() => {
    const walker = document.createTreeWalker(
      document.querySelector("#root") as Node,
      NodeFilter.SHOW_TEXT,
    );
    const texts: Text[] = [];
    while (walker.nextNode()) {
      texts.push(walker.currentNode as Text);
    }
    for (const text of texts.filter(
      ({ parentElement }) => !parentElement?.closest("font, [translate=no]"),
    )) {
      text.replaceWith(
        Object.assign(document.createElement("font"), {
          textContent: `«${text.data.toUpperCase()}»`,
        }),
      );
    }
  }, 30);
}

test("under the browser's translator play goes on, and what is literal stays so", async (t) => {
  const page = await openPage(await newBrowser(t));
  await page.evaluate(translateEverything);
  await page.keyboard.type("1142");
  await untilSaid(page, "#headline", "«O TO MOVE»");
  await page.dblclick("#actions button:nth-child(2)"); // Undo may be pressed twice
  await untilMarks(page, "X........");
  await page.waitForTimeout(300);
  await page.$eval("#headline font", (font) => font.classList.add("kept"));
  await page.waitForTimeout(300);
  assert.equal(await page.locator("#headline .kept").count(), 1); // the page does not fight it
  await page.keyboard.type("4253");
  await untilSaid(page, "#headline", "«X WINS!»");
  assert.doesNotMatch(await logOf(page), /«/);
  await page.evaluate(() => Object.assign(location, { hash: "build/1" }) && 0);
  await untilSaid(page, ".parts", "«WIRE FROM »pin ~10« TO »top rail 3");
  assert.doesNotMatch((await page.textContent(".picture")) ?? "", /«/);
});

test("a copy that is saved from the browser has one of each part, and plays", async (t) => {
  const browser = await newBrowser(t);
  const page = await openPage(browser);
  const countParts = (of: Page) =>
    of.locator("#grid button, #keypad button, #layouts label").count();
  await page.click("#plug");
  const copy = await openCopy(browser, await page.content());
  await choose(copy, "Two players");
  await copy.keyboard.type("14253");
  await untilLogEnds(copy, X_HAS_WON);
  assert.equal(await countParts(copy), await countParts(page));
  assert.equal((await logOf(copy)).split("Tic-Tac-Toe 1.").length, 2);
});

test("with no Web Audio it plays in silence", async (t) => {
  const browser = await newBrowser(t);
  await browser.addInitScript(() => Reflect.deleteProperty(window, "AudioContext"));
  const page = await openPage(browser);
  await page.keyboard.type("114253");
  await untilSaid(page, "#headline", "X wins!");
  await page.waitForTimeout(500);
});
