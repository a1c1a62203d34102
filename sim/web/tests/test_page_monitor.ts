// The serial monitor in real Chromium.
import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import {
  cell,
  choose,
  isInView,
  logOf,
  marksOn,
  newBrowser,
  O_TO_MOVE,
  openPage,
  PHONE,
  setHidden,
  settle,
  typeLines,
  until,
  untilLogEnds,
  untilMarks,
  untilSaid,
  X_HAS_WON,
} from "./browser";

test("the monitor keeps text as text, the line after Send, and the newest row in view", async (t) => {
  const page = await openPage(await newBrowser(t, { viewport: { width: 1280, height: 800 } }));
  await page.fill("#line", "<b>1</b>");
  await page.click("#send button");
  await page.keyboard.type("1");
  assert.equal(await page.inputValue("#line"), "1");
  await untilLogEnds(page, "Choose: <b>1</b>\nType a number from the menu.\nChoose: ");
  assert.equal(await page.locator("#log b").count(), 0);
  await typeLines(page, `\n${"0\u00a00\n1 0\n0 1\n1 1\n0 2\ny\n".repeat(14)}score\n`);
  await untilSaid(page, "#log", "Two players: X 14, O 0, ties 0");
  await untilLogEnds(page, "column): ");
  assert.equal(await page.locator("#log > div").count(), 500);
  const distanceToEnd = () =>
    page.$eval("#log", (log) => log.scrollHeight - log.scrollTop - log.clientHeight);
  assert.ok((await distanceToEnd()) < 2 && (await isInView(page, "#log")));

  await page.hover("#log");
  await page.mouse.wheel(0, -300);
  await until("the scroll", async () => (await distanceToEnd()) > 250);
  await page.click(cell("5"));
  await untilLogEnds(page, O_TO_MOVE);
  assert.ok((await distanceToEnd()) > 250);
});

test("a second Send, or an empty line, leaves a result as it is", async (t) => {
  const page = await openPage(await newBrowser(t));
  await page.fill("#line", "1\n0 0 1 0 0 1 1 1 0 2");
  await page.dblclick("#send button");
  await untilLogEnds(page, X_HAS_WON);
  await page.waitForTimeout(600);
  await page.click("#send button");
  await typeLines(page, " ");
  await settle(page);
  assert.equal(await page.textContent("#headline"), "X wins!");
  assert.match(await logOf(page), /An empty line was held back/);
});

test("typing stays with the monitor after a click on its log, a reset or a reload", async (t) => {
  const page = await openPage(await newBrowser(t));
  await typeLines(page, "1\n0 0");
  await untilLogEnds(page, O_TO_MOVE);
  for (const disturb of [
    () => page.click("#log"),
    () => page.click("#monitor h2"),
    () => page.click("#reset"),
    () => page.reload(),
  ]) {
    await disturb();
    await page.keyboard.type("1 2");
    assert.equal(await page.inputValue("#line"), "1 2");
    await page.fill("#line", "");
  }
  await choose(page, "Resume");
  await page.keyboard.type("5");
  await untilMarks(page, "X...O....");
});

test("an Enter that confirms an input method's text sends nothing", async (t) => {
  const page = await openPage(await newBrowser(t));
  await page.fill("#line", "1");
  await page.dispatchEvent("#line", "keydown", { key: "Enter", keyCode: 229 });
  assert.equal(await page.inputValue("#line"), "1");
});

test("a line of any length is refused once, and control bytes ask for nothing", async (t) => {
  const page = await openPage(await newBrowser(t));
  await typeLines(page, `${"é".repeat(5000)}\n\x051`);
  await untilSaid(page, "#headline", "X to move");
  assert.match(await logOf(page), /\*{64}\nLine too long. Try again.\nChoose: 1\n/);
});

const ENDINGS: Record<string, (page: Page) => Promise<unknown>> = {
  Stop: (page) => page.click("#stop-sending"),
  "the plug": (page) => page.click("#plug"),
  Reset: (page) => page.click("#reset"),
  "another tab": async (page) => (await openPage(page.context())).keyboard.type("6"),
};
for (const [name, end] of Object.entries(ENDINGS)) {
  test(`a long paste shows its progress, and after ${name} the rest is back in the box`, async (t) => {
    const page = await openPage(await newBrowser(t));
    const lines = Array.from({ length: 1500 }, (_, count) => `seed ${count}`);
    await page.$eval(
      "#line",
      (box: HTMLTextAreaElement, text) => Object.assign(box, { value: text }) && 0,
      lines.join("\n"),
    );
    await page.press("#line", "Enter");
    await untilSaid(page, "#log", "seed 5Seed");
    assert.match(await page.innerText("#sending"), /\d+ of 1500 lines/);
    await page.click(cell("5"));
    assert.match(await page.innerText("#words"), /Stop them if you want to play/);
    await end(page);
    await untilSaid(page, "#log", "went back into the box");
    const lastPlayed = Number(
      [...(await logOf(page)).matchAll(/seed (\d+)\nSeed set/g)].at(-1)?.[1],
    );
    const back = (await page.inputValue("#line")).trimEnd().split("\n");
    assert.deepEqual(back, lines.slice(lastPlayed + 1));
    assert.ok(await page.isHidden("#sending"));
  });
}

test("Stop takes back a line that still waits behind a key", async (t) => {
  const page = await openPage(await newBrowser(t));
  const lines = "score\n".repeat(20);
  // In one task, so that the board cannot answer the key meanwhile.
  await page.$eval(
    "#line",
    (box: HTMLTextAreaElement, value) => {
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "1", bubbles: true }));
      box.value = value;
      box.form?.requestSubmit();
      document.querySelector<HTMLElement>("#stop-sending")?.click();
    },
    lines,
  );
  await untilSaid(page, "#headline", "X to move");
  assert.equal(await page.inputValue("#line"), lines);
  assert.doesNotMatch(await logOf(page), /score/);
});

test("Stop works again at once, after an Enter has sent the lines again", async (t) => {
  const page = await openPage(await newBrowser(t));
  await typeLines(page, "board\n".repeat(1500));
  await page.locator("#stop-sending").scrollIntoViewIfNeeded();
  const { x = 0, y = 0 } = (await page.locator("#stop-sending").boundingBox()) ?? {};
  await page.mouse.click(x + 30, y + 20);
  await page.waitForSelector("#sending", { state: "hidden" });
  await page.keyboard.press("Enter");
  await page.mouse.click(x + 30, y + 20);
  await page.waitForSelector("#sending", { state: "hidden" });
  assert.match(await page.inputValue("#line"), /^(board\n)+$/);
});

/** These lines, and then so many more that the paste is still running when this returns. */
async function beginLongPaste(page: Page, firstLines: string): Promise<void> {
  await typeLines(page, firstLines + "board\n".repeat(1500));
  await untilSaid(page, "#log", "board");
}

test("a second tap on Stop sends nothing, and typing then goes to the box", async (t) => {
  const page = await openPage(await newBrowser(t, PHONE));
  await beginLongPaste(page, "1\n");
  await page.locator("#stop-sending").scrollIntoViewIfNeeded();
  const { x = 0, y = 0 } = (await page.locator("#stop-sending").boundingBox()) ?? {};
  const sendAt = await page.locator("#send button").boundingBox();
  await page.touchscreen.tap(x + 30, y + 20);
  await untilSaid(page, "#log", "went back into the box");
  assert.deepEqual(await page.locator("#send button").boundingBox(), sendAt);
  await page.keyboard.type("2 1");
  await page.waitForTimeout(600);
  await page.touchscreen.tap(x + 30, y + 20);
  assert.match(await page.inputValue("#line"), /board\n2 1$/);
  assert.equal(await marksOn(page), ".........");
});

test("a reload in a paste is warned of, and the rest is back in the box", async (t) => {
  const page = await openPage(await newBrowser(t));
  const game = "0 0 1 0 0 1 1 1 0 2\ny\n";
  await typeLines(page, `1\n${game.repeat(150)}`);
  await untilSaid(page, "#log", "winner");
  const [dialog] = await Promise.all([
    page.waitForEvent("dialog").then((asked) => asked.accept().then(() => asked.type())),
    page.reload(),
  ]);
  assert.equal(dialog, "beforeunload");
  const gamesLeft = (await page.inputValue("#line")).split("0 2").length - 1;
  await page.fill("#line", "");
  await typeLines(page, "score");
  await untilSaid(page, "#log", `Two players: X ${150 - gamesLeft},`);
});

test("a tab that is dropped with no notice brings back just the lines that were unsent", async (t) => {
  const browser = await newBrowser(t);
  await browser.addInitScript(() => {
    for (const notice of ["pagehide", "visibilitychange"]) {
      addEventListener(
        notice,
        (event) => event.isTrusted && event.stopImmediatePropagation(),
        true,
      );
    }
  });
  const page = await openPage(browser);
  page.on("dialog", (dialog) => dialog.accept());
  const afterDrop = () => page.reload().then(() => page.inputValue("#line"));
  await page.fill("#line", "half a li");
  assert.equal(await afterDrop(), "half a li");
  await page.fill("#line", "");
  assert.equal(await afterDrop(), "");

  const lines = Array.from({ length: 1500 }, (_, count) => `seed ${count}\n`);
  await typeLines(page, lines.join(""));
  await untilSaid(page, "#log", "seed 5Seed");
  await setHidden(page, true);
  const played = [...(await logOf(page)).matchAll(/seed (\d+)\nSeed set/g)].at(-1)?.[1];
  assert.equal(await afterDrop(), lines.slice(Number(played) + 1).join(""));
});

test("the plug is outside the monitor, so after it a digit presses the keypad", async (t) => {
  const page = await openPage(await newBrowser(t));
  await typeLines(page, "1\n1 1");
  await untilLogEnds(page, O_TO_MOVE);
  await page.focus("#plug");
  await page.keyboard.type("\n\n3");
  await untilLogEnds(page, O_TO_MOVE);
  await untilMarks(page, "....X....");
});

test("an empty line in a paste answers Play again, and the state stands on one row", async (t) => {
  const page = await openPage(await newBrowser(t));
  await typeLines(page, `${"1\n0 0 1 0 0 1 1 1 0 2\n\n".repeat(2)}1\n1 1\nstate`);
  await untilSaid(page, "#log", '"order":[5]');
  const row = (await logOf(page)).split("\n").at(-2) ?? "";
  assert.deepEqual(JSON.parse(row).game.score, [2, 0, 0]);
});

test("a press that was meant for Stop, just as the paste ends, undoes nothing", async (t) => {
  const page = await openPage(await newBrowser(t));
  await page.$eval("#actions", (row) => {
    const pressUndo = () => row.querySelector<HTMLElement>(".repeats")?.click();
    new MutationObserver(pressUndo).observe(row, { childList: true });
  });
  await typeLines(page, `1\n1 1\n${"score\n".repeat(20)}seed 9`);
  await untilSaid(page, "#log", "Seed set");
  await settle(page);
  assert.equal(await marksOn(page), "....X....");
});
