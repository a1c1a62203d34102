// Text that is in the monitor's box when the board restarts, in real Chromium.
import assert from "node:assert/strict";
import { type TestContext, test } from "node:test";
import type { Page } from "playwright-core";
import {
  choose,
  isInView,
  logOf,
  newBrowser,
  O_TO_MOVE,
  openPage,
  PHONE,
  plugIn,
  typeLines,
  untilLogEnds,
  untilMarks,
  untilSaid,
} from "./browser";
import { unoWith } from "./simavr_uno";
import { HEX_PATH } from "./support";

const REST_OF_THE_GAME = "1 0\n0 1\n1 1\n0 2";

async function pageInGame(context: TestContext): Promise<Page> {
  const page = await openPage(await newBrowser(context, PHONE));
  page.on("dialog", (dialog) => dialog.accept());
  await typeLines(page, "1\n0 0");
  await untilLogEnds(page, O_TO_MOVE);
  return page;
}

async function expectHeld(page: Page, note: RegExp): Promise<void> {
  await untilLogEnds(page, "Choose: ");
  await page.waitForTimeout(600);
  const before = [await logOf(page), await page.inputValue("#line")];
  await page.press("#line", "Enter");
  await page.click("#send button");
  await page.waitForTimeout(300);
  assert.deepEqual([await logOf(page), await page.inputValue("#line")], before);
  assert.match(await page.innerText("#restarted p"), note);
  assert.ok(await isInView(page, "#restarted"));
}

const RESTARTS: Record<string, (page: Page) => Promise<unknown>> = {
  Reset: (page) => page.click("#reset"),
  "a reload": (page) => page.reload(),
  "the plug": (page) => page.click("#plug").then(() => page.click("#actions button")),
  "another tab's change": async (page) => (await openPage(page.context())).keyboard.type("6"),
};
for (const [name, restart] of Object.entries(RESTARTS)) {
  test(`after ${name}, the text waits until the reader has pressed Resume`, async (t) => {
    const page = await pageInGame(t);
    await page.fill("#line", REST_OF_THE_GAME);
    await restart(page);
    await expectHeld(page, /^The board restarted.*Resume/);
    await choose(page, "Resume");
    await untilMarks(page, "X........");
    assert.ok(await page.isHidden("#restarted"));
    await page.press("#line", "Enter");
    await untilSaid(page, "#score", "X 1, O 0");
  });
}

test("the rest of a paste waits too, and with no game Resume is not named", async (t) => {
  const page = await pageInGame(t);
  await typeLines(page, `${REST_OF_THE_GAME}\n${"score\n".repeat(900)}y\n0`);
  await untilSaid(page, "#log", "Two players: X 1");
  await page.click("#reset");
  await expectHeld(page, /^The board restarted, so this text waits until you leave the menu\.$/);
});

test("a button of its own sends the lines to the menu, and nothing else", async (t) => {
  const page = await pageInGame(t);
  await page.fill("#line", "3\n1 1");
  await page.click("#reset");
  await choose(page, "Send anyway");
  await untilMarks(page, "X...O....");
  assert.ok(await page.isHidden("#restarted"));
  assert.equal(await page.evaluate(() => document.activeElement?.id), "line");
});

test("emptying the box ends the wait, and so does typing over all of it", async (t) => {
  const page = await pageInGame(t);
  for (const keys of [
    ["Backspace", "Backspace", "3"],
    ["Control+a", "3"],
  ]) {
    await page.fill("#line", "0");
    await page.click("#reset");
    await page.press("#line", "0");
    await expectHeld(page, /restarted/);
    await page.focus("#line");
    for (const key of [...keys, "Enter"]) {
      await page.keyboard.press(key);
    }
    await untilLogEnds(page, O_TO_MOVE);
  }
});

test("the wait does not come back with the menu, nor begin over an empty box", async (t) => {
  const page = await pageInGame(t);
  await page.fill("#line", "score");
  await page.click("#reset");
  await choose(page, "Resume");
  await choose(page, "Menu");
  await page.press("#line", "Enter");
  await untilSaid(page, "#log", "Two players: X 0");
  await page.click("#reset");
  await typeLines(page, "3");
  await untilLogEnds(page, O_TO_MOVE);
});

test("text that the page of 1.5.0 kept for a tab comes back", async (t) => {
  const page = await openPage(await newBrowser(t));
  const place = { place: { state: { version: "1.5.0", prompt: "mark" }, lastLine: "2" } };
  await page.evaluate((stored) => Object.assign(sessionStorage, stored) && 0, {
    "tictactoe-unsent": "1\n1 1\n",
    "tictactoe-place": JSON.stringify(place),
  });
  await page.reload();
  assert.equal(await page.inputValue("#line"), "1\n1 1\n");
  await choose(page, "Send anyway");
  await untilMarks(page, "....X....");
});

for (const when of ["in a paste", "while the reader types"]) {
  test(`the Uno's own Reset ${when} makes the text wait`, async (t) => {
    const browser = await newBrowser(t);
    await plugIn(browser, unoWith(t, HEX_PATH));
    const page = await openPage(browser);
    await page.click("text=Put it on an Uno");
    await page.click("#connect");
    await page.click("text=Play on it here");
    await typeLines(page, "1\n0 0");
    await untilMarks(page, "X........");
    await page.fill("#line", `${"seed 1\n".repeat(12)}${REST_OF_THE_GAME}`);
    if (when === "in a paste") {
      await page.press("#line", "Enter");
      await untilSaid(page, "#log", "Seed set");
    }
    await page.evaluate(() => mockPort.pressReset());
    await untilSaid(page, "#restarted", "Your Uno restarted");
    await page.press("#line", "Enter");
    await choose(page, "Resume");
    await untilMarks(page, "X........");
    await page.press("#line", "Enter");
    await untilSaid(page, "#headline", "X wins!");
  });
}
