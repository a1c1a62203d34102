// Text that is in the monitor's box when the board restarts, in real Chromium.
import assert from "node:assert/strict";
import { type TestContext, test } from "node:test";
import type { Page } from "playwright-core";
import {
  cell,
  choose,
  isInView,
  logOf,
  newBrowser,
  O_TO_MOVE,
  openPage,
  PHONE,
  plugIn,
  typeLines,
  until,
  untilLogEnds,
  untilMarks,
  untilSaid,
} from "./browser";
import type { Wire } from "./mock_port";
import { OLD_SKETCH, unoWith } from "./simavr_uno";
import { HEX_PATH } from "./support";

const REST_OF_THE_GAME = "1 0\n0 1\n1 1\n0 2";
const LONG_TEXT = "seed 1\n".repeat(30);
const TWO_ROWS_OF_LOG_PX = 48;

async function pageInGame(context: TestContext, uno?: Wire): Promise<Page> {
  const browser = await newBrowser(context, PHONE);
  if (uno) {
    await plugIn(browser, uno);
  }
  const page = await openPage(browser);
  page.on("dialog", (dialog) => dialog.accept());
  await typeLines(page, "1\n0 0");
  await untilLogEnds(page, O_TO_MOVE);
  return page;
}

async function connect(page: Page): Promise<void> {
  await page.click("header a[href='#flash']");
  await page.click("#connect");
  await page.click("text=Play on it here");
  await page.waitForSelector("#line");
}

/** The virtual board has X top left, and the Uno has X in the centre. */
async function pageWithTwoGames(context: TestContext): Promise<Page> {
  const page = await pageInGame(context, unoWith(context, HEX_PATH));
  await connect(page);
  await typeLines(page, "1\n1 1");
  await untilMarks(page, "....X....");
  return page;
}

function buttonsAtNote(page: Page): Promise<string[]> {
  return page.locator("#restarted button:visible").allInnerTexts();
}

async function expectNextLinesShown(page: Page): Promise<void> {
  await page.waitForTimeout(400);
  const box = await page.$eval("#line", ({ scrollTop, scrollHeight, clientHeight }) => ({
    scrollTop,
    canScroll: scrollHeight > 2 * clientHeight,
  }));
  assert.deepEqual(box, { scrollTop: 0, canScroll: true });
}

async function expectHeld(page: Page, note: RegExp, logEnd = "Choose: "): Promise<void> {
  await untilLogEnds(page, logEnd);
  await page.waitForTimeout(600);
  const before = [await logOf(page), await page.inputValue("#line")];
  await page.press("#line", "Enter");
  await page.click("#send button");
  await page.waitForTimeout(300);
  assert.deepEqual([await logOf(page), await page.inputValue("#line")], before);
  assert.match(await page.innerText("#restarted p"), note);
  assert.ok(await isInView(page, "#restarted"));
}

/** The board is in a game, and only Send is left to do. */
async function expectOnlySendLeft(page: Page): Promise<void> {
  const note = await page.innerText("#restarted p");
  assert.match(note, /seed.*half a move.*first line.*Then press Send\.$/s);
  assert.doesNotMatch(note, /Resume|Start a game|anyway/i);
  assert.ok(await page.isVisible("#restarted p"));
  assert.deepEqual(await buttonsAtNote(page), []);
}

const RESTARTS: Record<string, (page: Page) => Promise<unknown>> = {
  Reset: (page) => page.click("#reset"),
  "a reload": (page) => page.reload(),
  "the plug": (page) => page.click("#plug").then(() => page.click("#actions button")),
  "another tab's change": async (page) => (await openPage(page.context())).keyboard.type("6"),
};
for (const [name, restart] of Object.entries(RESTARTS)) {
  test(`after ${name}, the note leads through Resume to Send`, async (t) => {
    const page = await pageInGame(t);
    await page.fill("#line", REST_OF_THE_GAME);
    await restart(page);
    await expectHeld(
      page,
      /^The board restarted.*seed.*half a move.*Press Resume.*press Send\..*Send anyway is for lines that begin at the menu/s,
    );
    assert.deepEqual(await buttonsAtNote(page), ["Resume", "Send anyway"]);
    await page.press("#restarted >> text=/^Resume$/", "Enter");
    await untilMarks(page, "X........");
    await expectOnlySendLeft(page);
    assert.equal(await page.evaluate(() => document.activeElement?.id), "log");
    await page.press("#line", "Enter");
    await untilSaid(page, "#score", "X 1, O 0");
    assert.ok(await page.isHidden("#restarted"));
  });
}

test("the rest of a paste waits too, and with no game the note says to start one", async (t) => {
  const page = await pageInGame(t);
  await typeLines(page, `${REST_OF_THE_GAME}\n${"score\n".repeat(300)}y\n0 0\n${REST_OF_THE_GAME}`);
  await untilSaid(page, "#log", "Two players: X 1");
  await page.click("#reset");
  await expectHeld(page, /^The board restarted.*Start a game.*press Send\..*Send anyway is for/s);
  assert.deepEqual(await buttonsAtNote(page), ["Send anyway"]);
  await choose(page, "Two players");
  await untilSaid(page, "#headline", "X to move");
  await expectOnlySendLeft(page);
  await page.click("#send button");
  await untilSaid(page, "#score", "X 2, O 0");
});

test("while the board cannot play, the note stays and names no button that would fail", async (t) => {
  const page = await pageInGame(t);
  await page.fill("#line", REST_OF_THE_GAME);
  await page.click("#reset");
  await choose(page, "Resume");
  await page.click("#plug");
  await untilSaid(page, "#headline", "No power");
  await expectHeld(page, /When the board is ready.*press Send\.$/s, "");
  assert.deepEqual(await buttonsAtNote(page), []);
  await choose(page, "Plug it in");
  await untilLogEnds(page, "Choose: ");
  await page.press("#words", "9");
  await untilSaid(page, "#restarted", "End the wiring test");
  await page.press("#line", "Enter");
  assert.equal(await page.inputValue("#line"), REST_OF_THE_GAME);
  assert.deepEqual(await buttonsAtNote(page), []);
});

test("while another tab plays a paste, Send does not put the note away", async (t) => {
  const page = await pageInGame(t);
  const other = await openPage(page.context());
  await page.fill("#line", REST_OF_THE_GAME);
  await page.click("#reset");
  await choose(page, "Resume");
  await untilMarks(page, "X........");
  await typeLines(other, "set level easy\nset level medium\n".repeat(2000));
  await untilSaid(page, "#headline", "Another tab");
  await expectHeld(page, /When the board is ready/, "");
  assert.deepEqual(await buttonsAtNote(page), []);
});

const STOPS = { ...RESTARTS, Stop: (page: Page) => page.click("#stop-sending") };
for (const [name, stop] of Object.entries(STOPS)) {
  test(`after ${name} in a paste, the box shows the lines that are next`, async (t) => {
    const page = await pageInGame(t);
    await typeLines(page, "score\n".repeat(600));
    await page.keyboard.insertText(LONG_TEXT);
    await stop(page);
    await until("the lines", async () => (await page.inputValue("#line")).startsWith("score"));
    await expectNextLinesShown(page);
  });
}

test("text that was never sent is shown from its start too, and typing goes on at its end", async (t) => {
  const page = await pageInGame(t);
  await page.keyboard.insertText(LONG_TEXT);
  await page.click("#reset");
  await expectNextLinesShown(page);
  await page.keyboard.type("1");
  assert.equal(await page.inputValue("#line"), `${LONG_TEXT}1`);
  await page.click("#reset");
  await expectNextLinesShown(page);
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

test("taking back some typing does not end the wait, though all the text is selected", async (t) => {
  const page = await pageInGame(t);
  await page.fill("#line", REST_OF_THE_GAME);
  await page.reload();
  await page.focus("#line");
  for (const key of ["Control+End", "1", "Control+a", "Control+z"]) {
    await page.keyboard.press(key);
  }
  assert.equal(await page.inputValue("#line"), REST_OF_THE_GAME);
  await expectHeld(page, /restarted/);
});

test("text that is cut and brought back still waits for its board, until it is sent", async (t) => {
  const page = await pageWithTwoGames(t);
  await page.fill("#line", "2 2");
  await page.click("#disconnect");
  await page.focus("#line");
  await page.keyboard.press("Control+a");
  await page.keyboard.press("Control+x");
  await page.waitForSelector("#restarted", { state: "hidden" });
  await page.keyboard.press("Control+z");
  await expectHeld(page, /^Your Uno is not connected/);
  assert.equal(await page.evaluate(() => sessionStorage["tictactoe-unsent-for"]), "uno");
  await choose(page, "Send anyway");
  await untilSaid(page, "#log", "Type a number");
  for (const key of ["3", "x", "ArrowLeft", "Delete", "Control+z", "End", "Backspace", "Enter"]) {
    await page.keyboard.press(key);
  }
  await untilMarks(page, "X........");
});

test("above the waiting lines, Enter makes a new line for the seed", async (t) => {
  const page = await pageInGame(t);
  await page.fill("#line", REST_OF_THE_GAME);
  await page.click("#reset");
  await choose(page, "Resume");
  await untilMarks(page, "X........");
  await page.press("#line", "Control+Home");
  await page.keyboard.type("seed 7\n");
  assert.equal(await page.inputValue("#line"), `seed 7\n${REST_OF_THE_GAME}`);
  await page.click("#send button");
  await untilSaid(page, "#score", "X 1, O 0");
  await page.fill("#line", "y\n0 0");
  await page.press("#line", "Control+Home");
  await page.keyboard.press("Enter"); // no text waits now
  await untilMarks(page, "X........");
});

test("the text still waits when the menu comes back, and no wait begins over an empty box", async (t) => {
  const page = await pageInGame(t);
  await page.fill("#line", "score");
  await page.click("#reset");
  await choose(page, "Resume");
  await choose(page, "Menu");
  await expectHeld(page, /Press Resume/);
  await choose(page, "Send anyway");
  await untilSaid(page, "#log", "Two players: X 0");
  await page.click("#reset");
  await untilLogEnds(page, "Choose: ");
  assert.ok(await page.isHidden("#restarted"));
  await page.fill("#line", "1 1");
  await choose(page, "Reset");
  await page.waitForSelector("#restarted");
  await page.press("#line", "Control+End");
  for (const _ of "1 1") {
    await page.keyboard.press("Backspace");
  }
  await page.waitForSelector("#restarted", { state: "hidden" });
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
    await connect(page);
    await typeLines(page, "1\n0 0");
    await untilMarks(page, "X........");
    await page.fill("#line", `${"seed 1\n".repeat(12)}${REST_OF_THE_GAME}`);
    if (when === "in a paste") {
      await page.press("#line", "Enter");
      await untilSaid(page, "#log", "Seed set");
    }
    await page.evaluate(() => mockPort.pressReset());
    await untilSaid(page, "#restarted", "may have restarted");
    await page.press("#line", "Enter");
    await choose(page, "Resume");
    await untilMarks(page, "X........");
    await page.press("#line", "Enter");
    await untilSaid(page, "#headline", "X wins!");
  });
}

test("the Uno's own Reset makes a paste wait that is at the menu", async (t) => {
  const page = await pageInGame(t, unoWith(t, HEX_PATH));
  await connect(page);
  await typeLines(page, `${LONG_TEXT}1\n0 0`);
  await untilSaid(page, "#log", "Seed set");
  await page.evaluate(() => mockPort.pressReset());
  await untilSaid(page, "#restarted", "may have restarted");
  const answered = (await logOf(page)).split("Seed set").length - 1;
  const waiting = (await page.inputValue("#line")).split("seed 1").length - 1;
  // The line that was on its way comes back, though it may have been played.
  assert.match(await logOf(page), /Your Uno may have played the first/);
  assert.ok([30, 31].includes(answered + waiting), `${answered} and ${waiting}`);
});

test("the lines of an Uno that is unplugged wait for it, over a reload too", async (t) => {
  const page = await pageWithTwoGames(t);
  await typeLines(page, LONG_TEXT);
  await untilSaid(page, "#log", "Seed set");
  await page.evaluate(() => mockPort.unplug());
  await untilSaid(page, "#headline", "A game is waiting");
  await expectHeld(page, /^Your Uno is not connected.*Plug it in again.*the virtual board/s);
  assert.deepEqual(await buttonsAtNote(page), ["Send anyway"]);
  await page.reload();
  await expectHeld(page, /^Your Uno is not connected/);
  await connect(page);
  await page.click("#restarted >> text=/^Resume$/");
  await untilMarks(page, "....X....");
});

test("text is never offered the other board's game, and is offered its own again", async (t) => {
  const page = await pageWithTwoGames(t);
  await page.fill("#line", "0 1");
  await page.click("#disconnect");
  await expectHeld(page, /^Your Uno is not connected/);
  await page.fill("#line", "");
  await page.keyboard.insertText(LONG_TEXT);
  await connect(page);
  await untilSaid(page, "#headline", "A game is waiting");
  assert.match(await page.innerText("#restarted p"), /^Your Uno is in use now/);
  assert.deepEqual(await buttonsAtNote(page), ["Send anyway"]);
  await expectNextLinesShown(page);
  await page.click("#disconnect");
  await page.click("#restarted >> text=/^Resume$/");
  await untilMarks(page, "X........");
});

test("text that was never sent to the Uno is the Uno's after a reload", async (t) => {
  const page = await pageWithTwoGames(t);
  await page.fill("#line", "2 2");
  await page.reload();
  await expectHeld(page, /^Your Uno is not connected/);
});

test("the note is gone while a long paste is being sent", async (t) => {
  const page = await pageInGame(t);
  // Playwright's fill inserts line by line, which takes half a minute for so many.
  await page.$eval(
    "#line",
    (box, value) => Object.assign(box, { value }) && 0,
    LONG_TEXT.repeat(100),
  );
  await page.click("#reset");
  await choose(page, "Send anyway");
  await untilSaid(page, "#headline", "Sending");
  assert.ok(await page.isHidden("#restarted"));
});

test("another sketch, which has no menu, gets its waiting text by Send anyway", async (t) => {
  const page = await pageInGame(t, unoWith(t, OLD_SKETCH));
  const connectToSketch = async () => {
    await page.click("header a[href='#flash']");
    await choose(page, "Only connect");
    await untilSaid(page, "#in-use", "USB");
    await page.click("header a[href='#play']");
  };
  await connectToSketch();
  await page.fill("#line", "hello");
  await page.click("#disconnect");
  await connectToSketch();
  await untilSaid(page, "#restarted", "Send anyway sends it now");
  await choose(page, "Send anyway");
  await page.waitForSelector("#restarted", { state: "hidden" });
  assert.equal(await page.inputValue("#line"), "");
});

const WAYS_INTO_A_GAME: Record<string, (page: Page) => Promise<unknown>> = {
  Resume: (page) => page.click("#actions >> text=Resume"),
  "a new game": (page) => page.click("#actions >> text=Two players"),
  "a key": (page) => page.press("#words", "3"),
  "a cell": (page) => page.click(cell("5")),
};
const CHANGES_OF_BOARD = [
  { owner: "the Uno", note: /^Your Uno is not connected.*to the virtual board/s, isUnos: true },
  { owner: "the virtual board", note: /^Your Uno is in use now.*to your Uno/s, isUnos: false },
];
for (const { owner, note, isUnos } of CHANGES_OF_BOARD) {
  test(`text for ${owner} reaches the other board's game only by Send anyway`, async (t) => {
    const page = await pageWithTwoGames(t);
    const unplug = async () => {
      await page.evaluate(() => mockPort.unplug());
      await untilSaid(page, "#in-use", "Virtual");
    };
    if (!isUnos) {
      await unplug();
    }
    await page.fill("#line", "2 2");
    await (isUnos ? unplug() : connect(page));
    for (const enterGame of Object.values(WAYS_INTO_A_GAME)) {
      await page.press("#words", "#");
      await untilSaid(page, "#headline", "A game is waiting");
      await page.waitForTimeout(500);
      await enterGame(page);
      await expectHeld(page, note, "(row, column): ");
      assert.deepEqual(await buttonsAtNote(page), ["Send anyway"]);
    }
    await choose(page, "Send anyway");
    await untilMarks(page, isUnos ? "X.......O" : "....X...O");
    assert.ok(await page.isHidden("#restarted"));
  });
}

for (const [name, restart] of Object.entries(RESTARTS)) {
  test(`the Uno's text stays the Uno's over a virtual game and ${name}`, async (t) => {
    const page = await pageWithTwoGames(t);
    await page.fill("#line", "2 2");
    await page.click("#disconnect");
    await choose(page, "Resume");
    await untilMarks(page, "X........");
    await restart(page);
    await choose(page, "Resume");
    await expectHeld(page, /^Your Uno is not connected/, O_TO_MOVE);
  });
}

for (const width of [320, 360, 420, 1120]) {
  test(`at ${width} px each note is in view with the box and the log, and Send stays put`, async (t) => {
    const browser = await newBrowser(t, { ...PHONE, viewport: { width, height: 568 } });
    const page = await openPage(browser);
    page.on("dialog", (dialog) => dialog.accept());
    const placeOfSend = () =>
      page.$eval("#send button", (send) => Math.round(send.getBoundingClientRect().top + scrollY));
    const before = await placeOfSend();
    const expectRoom = async (selector: string, words: string) => {
      await untilSaid(page, selector, words);
      await page.$eval("#send", (form) => form.scrollIntoView({ block: "end" }));
      assert.equal(await placeOfSend(), before, words);
      assert.ok((await isInView(page, "#restarted")) && (await isInView(page, "#line")), words);
      const log = await page.locator("#log").boundingBox();
      assert.ok(log && log.height >= TWO_ROWS_OF_LOG_PX, `${words}: the log has ${log?.height} px`);
    };
    await typeLines(page, "1\n0 0");
    await untilMarks(page, "X........");
    for (const board of ["virtual", "uno"]) {
      await page.evaluate((stored) => Object.assign(sessionStorage, stored) && 0, {
        "tictactoe-unsent": LONG_TEXT,
        "tictactoe-unsent-for": board,
      });
      await page.reload();
      await expectRoom("#restarted", "Send anyway is for");
      await page.press("#words", "1");
      await expectRoom("#typists-warning", "replaces your old game");
      assert.doesNotMatch(await page.innerText("#typists-warning"), /line by line|menu, 3/);
      await page.click("#plug");
      await expectRoom("#typists-warning", "No power");
      assert.deepEqual(await buttonsAtNote(page), []);
    }
  });
}
