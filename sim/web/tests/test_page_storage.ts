// What the page keeps, also with several tabs, in real Chromium.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { type TestContext, test } from "node:test";
import type { Page } from "playwright-core";
import {
  choose,
  logOf,
  marksOn,
  newBrowser,
  O_TO_MOVE,
  openPage,
  setHidden,
  typeLines,
  until,
  untilLogEnds,
  untilMarks,
  untilSaid,
  X_HAS_WON,
} from "./browser";
import { HEX_PATH } from "./support";

async function expectAfterReload(page: Page, marks: string): Promise<void> {
  await page.reload();
  await choose(page, "Resume");
  await untilMarks(page, marks);
  assert.equal(await page.textContent("#notice"), "");
}

// A tab may read a save just before it is told of it, and then takes no press for a moment.
async function untilTakenUp(page: Page, marks: string): Promise<void> {
  await untilMarks(page, marks);
  await page.waitForTimeout(500);
  await untilSaid(page, "#detail", "Another tab has made a change");
}

async function openWith(context: TestContext, fixture: string): Promise<Page> {
  const browser = await newBrowser(context);
  const stored = JSON.parse(readFileSync(`tests/fixtures/${fixture}`, "utf8"));
  await browser.addInitScript(
    (items) => isSecureContext && Object.assign(localStorage, items),
    stored,
  );
  return openPage(browser);
}

test("what the page of 1.1.0 stored opens whole", async (t) => {
  const page = await openWith(t, "page-1.1.0.json");
  await choose(page, "Resume");
  await untilMarks(page, "..O.X....");
  for (const label of ["Medium", "Computer", "Vanishing marks"]) {
    assert.ok(await page.getByLabel(label, { exact: true }).isChecked(), label);
  }
  await typeLines(page, "score\nmenu\n0\nscore");
  await untilSaid(page, "#log", "Medium: you 0, computer 1");
  await untilSaid(page, "#log", "Two players: X 1, O 0");
  await untilSaid(page, "#log", "Unbeatable: you 0, computer 1");
});

test("a move lasts through a reload, a reset and a pulled plug that follow at once", async (t) => {
  const page = await openPage(await newBrowser(t));
  await page.keyboard.type("15");
  await expectAfterReload(page, "....X....");
  await page.keyboard.type("1");
  await page.click("#reset");
  await choose(page, "Resume");
  await untilMarks(page, "O...X....");
  await page.keyboard.type("2");
  await page.click("#plug");
  await untilSaid(page, "#headline", "No power");
  assert.match(await page.innerText("#detail"), /the last unfinished game/);
  await typeLines(page, "3");
  assert.match(await logOf(page), /1 line was not sent/);
  await page.click("#actions button");
  await choose(page, "Send anyway");
  await untilLogEnds(page, O_TO_MOVE);
  assert.equal(await marksOn(page), "OX..X....");
});

test("what the page of 1.2.0 stored opens whole, whichever tab it had elected", async (t) => {
  const page = await openWith(t, "page-1.2.0.json");
  await choose(page, "Resume");
  await untilMarks(page, "O...X....");
  await untilSaid(page, "#score", "X 1, O 0");
  assert.equal(await page.getAttribute("#sound", "aria-pressed"), "false");
  await page.click("text=Build it");
  await untilSaid(page, "#guide-page h2", "Step 4 of 9: Cell 7");
});

test("what the page of 1.3.0 stored opens whole", async (t) => {
  const page = await openWith(t, "page-1.3.0.json");
  await choose(page, "Resume");
  await untilMarks(page, "..O.X....");
  await untilSaid(page, "#score", "Unbeatable: you 0, computer 1, ties 0\nYou start next");
  assert.ok(await page.getByLabel("One colour: O blinks").isChecked());
  assert.equal(await page.getAttribute("#sound", "aria-pressed"), "false");
  await page.click("text=Build it");
  await untilSaid(page, "#guide-page h2", "Step 5 of 10: Cell 7");
});

test("two tabs play in turn, and each goes on from the other's game", async (t) => {
  const browser = await newBrowser(t);
  const [first, second] = [await openPage(browser), await openPage(browser)];
  await first.keyboard.type("15");
  await untilTakenUp(second, "....X....");
  await second.keyboard.type("1");
  await untilTakenUp(first, "O...X....");
  assert.doesNotMatch(await second.innerText("#words"), /Another tab/);
  await first.keyboard.type("2");
  await untilMarks(second, "OX..X....");
  await expectAfterReload(first, "OX..X....");
});

test("storage that is cleared is not taken for another tab's change", async (t) => {
  const browser = await newBrowser(t);
  const [page, other] = [await openPage(browser), await openPage(browser)];
  for (const clearing of [page, other]) {
    await typeLines(page, "1\n1 1");
    await untilTakenUp(other, "....X....");
    await clearing.evaluate(() => localStorage.removeItem("tictactoe-eeprom"));
    await untilSaid(page, "#detail", "storage was cleared");
    assert.equal(await page.textContent("#headline"), "Ready to play");
    assert.doesNotMatch(await logOf(page), /Another tab/);
  }
});

test("clicks in a second window undo nothing of a running paste", async (t) => {
  const browser = await newBrowser(t);
  const [pasting, other] = [await openPage(browser), await openPage(browser)];
  await typeLines(pasting, `1\n${"0 0\n1 0\n0 1\n1 1\n0 2\ny\n".repeat(40)}`);
  await untilSaid(other, "#headline", "Another tab");
  await other.keyboard.type("888");
  await typeLines(other, "8");
  await untilSaid(other, "#log", "1 line was not sent");
  await other.fill("#line", "");
  await until("the end of the paste", () => pasting.isHidden("#sending"));
  await pasting.waitForTimeout(500);
  const unsent = (await pasting.inputValue("#line")).split("0 2").length - 1;
  await other.reload();
  await typeLines(other, "score");
  await untilSaid(other, "#log", `Two players: X ${40 - unsent},`);
});

// Each stalls the page with a key just pressed, and returns what ends the stall.
const STALLS: Record<string, (page: Page) => Promise<() => Promise<unknown>>> = {
  "is paused in the debugger": async (page) => {
    const session = await page.context().newCDPSession(page);
    await session.send("Debugger.enable");
    const paused = new Promise((done) => session.once("Debugger.paused", done));
    void session.send("Runtime.evaluate", { expression: `(${pressNine})(); debugger` });
    await paused;
    return () => session.send("Debugger.resume");
  },
  "is busy, and then hidden": async (page) => {
    const hide =
      'Object.defineProperty(document, "hidden", { value: true, configurable: true }); document.dispatchEvent(new Event("visibilitychange"))';
    const busy = page.evaluate(
      `(${pressNine})(); for (const end = Date.now() + 8000; Date.now() < end; ); ${hide}`,
    );
    return () => busy.then(() => setHidden(page, false));
  },
};

function pressNine(): void {
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "9", bubbles: true }));
}

for (const [name, stall] of Object.entries(STALLS)) {
  test(`a tab that ${name} overwrites nothing that another has played meanwhile`, async (t) => {
    const browser = await newBrowser(t);
    const [stalled, other] = [await openPage(browser), await openPage(browser)];
    await stalled.keyboard.type("11");
    await untilTakenUp(other, "X........");
    const wake = await stall(stalled);
    await typeLines(other, "1 0 0 1 1 1 0 2\ny\n1 1");
    await untilMarks(other, "....X....");
    await other.waitForTimeout(1500);
    await other.close();
    await wake();
    await untilMarks(stalled, "....X....");
    await expectAfterReload(stalled, "....X....");
    await untilSaid(stalled, "#score", "X 1, O 0");
  });
}

test("with no storage and no Web Serial it plays, says so, and offers the hex", async (t) => {
  const browser = await newBrowser(t);
  await browser.addInitScript(() => {
    Reflect.deleteProperty(Navigator.prototype, "serial");
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied.", "SecurityError");
      },
    });
  });
  const page = await openPage(browser);
  await untilSaid(page, "#notice", "store nothing");
  await page.keyboard.type("114253");
  await untilLogEnds(page, X_HAS_WON);
  await page.click("text=Put it on an Uno");
  await untilSaid(page, "#usb-message", "cannot reach a USB port");
  assert.ok(await page.isDisabled("#put"));
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#download")]);
  assert.deepEqual(readFileSync(await download.path()), readFileSync(HEX_PATH));
  const command = `^avrdude -p atmega328p -c arduino -P \\S+ -b 115200 -D -U flash:w:${download.suggestedFilename()}:i$`;
  assert.equal(await page.locator("pre:visible", { hasText: new RegExp(command) }).count(), 3);
});
