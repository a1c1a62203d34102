// The page in real Chromium flashes a used chip through the real Optiboot on simavr, and plays on it.
import assert from "node:assert/strict";
import { type TestContext, test } from "node:test";
import type { Page } from "playwright-core";
import {
  choose,
  isInView,
  logOf,
  newBrowser,
  openPage,
  plugIn,
  setFailure,
  setHidden,
  typeLines,
  until,
  untilMarks,
  untilSaid,
} from "./browser";
import type { Failure, Wire } from "./mock_port";
import { OLD_SKETCH, unoWith } from "./simavr_uno";
import { HEX_PATH } from "./support";

async function pageWith(context: TestContext, wire: Wire): Promise<Page> {
  const browser = await newBrowser(context, { viewport: { width: 480, height: 320 } });
  await plugIn(browser, wire);
  const page = await openPage(browser);
  await page.click("text=Put it on an Uno");
  return page;
}

async function clickWith(page: Page, failure: Failure, button: string): Promise<void> {
  await setFailure(page, failure);
  await page.waitForTimeout(500); // or it would be a double click
  await page.click(button);
}

async function expectMessage(page: Page, words: RegExp): Promise<void> {
  await until(`${words}`, async () => words.test((await page.textContent("#usb-message")) ?? ""));
  assert.ok(await isInView(page, "#usb-message"), `${words} is off the screen`);
}

test("each failure gets its own sentence, in view, and leaves the virtual board in use", async (t) => {
  const page = await pageWith(t, unoWith(t, OLD_SKETCH));
  const failures: [Failure, string, RegExp][] = [
    ["noPort", "#put", /No port was chosen.*CH340.*Android/],
    ["forbidden", "#put", /forbids/],
    ["inUse", "#put", /Close any other program.*3\.8/],
    ["noAnswer", "#put", /No Uno answered.*R4/],
    ["otherChip", "#put", /Nothing on the board was changed/],
    ["noiseInFirefox", "#put", /could not read from the port. Try again/],
    ["afterPyserial", "#put", /another program.*plug it in again/],
    ["afterPyserial", "#connect", /another program.*plug it in again/],
    [
      "unpluggedInReadBack",
      "#put",
      /was unplugged.*All of the game was written, but it was not checked/,
    ],
    ["unplugged", "#put", /was unplugged.*must be flashed again/],
    ["stopped", "#put", /stopped answering.*must be flashed again/],
  ];
  for (const [failure, button, words] of failures) {
    await clickWith(page, failure, button);
    await expectMessage(page, words);
    assert.equal(await page.textContent("#in-use"), "Virtual board");
  }
  await clickWith(page, "stopped", "#put");
  await expectMessage(page, /Writing/);
  await setHidden(page, true);
  await expectMessage(page, /while it was hidden.*must be flashed again/);
});

test("writing can be seen and cancelled, and leaving the page is warned of", async (t) => {
  const page = await pageWith(t, unoWith(t, OLD_SKETCH));
  const warns = () =>
    page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  assert.equal(await warns(), false);
  await clickWith(page, "noDtr", "#put");
  await expectMessage(page, /Press and release the board’s Reset/);
  await page.evaluate(() => mockPort.pressReset());
  await until("a page", () => page.evaluate(() => mockPort.pagesWritten > 0));
  assert.ok((await isInView(page, "#progress")) && (await warns()));
  await page.click("#cancel");
  await expectMessage(page, /Cancelled. The board does not hold.*must be flashed again/);
  assert.equal(await warns(), false);
  await clickWith(page, "noAnswer", "#put");
  await expectMessage(page, /Looking for/);
  await page.waitForTimeout(500);
  await page.click("#cancel");
  await expectMessage(page, /Cancelled. Nothing on the board was changed/);
});

test("a flash that fails leaves a typist typing, and says so where they are", async (t) => {
  const page = await pageWith(t, unoWith(t, OLD_SKETCH));
  await clickWith(page, "noDtr", "#put");
  await expectMessage(page, /Press and release/);
  await page.click("nav >> text=Play");
  await page.locator("#line").pressSequentially("sco");
  await page.evaluate(() => mockPort.unplug());
  await untilSaid(page, "#usb-message", "was unplugged");
  await page.keyboard.type("re");
  assert.equal(await page.inputValue("#line"), "score");
  assert.match(await page.innerText("#usb-notice"), /has failed/);
  assert.ok(await isInView(page, "#usb-notice"));
  await page.click("nav >> text=Put it on an Uno");
  await until("the notice to go", () => page.isHidden("#usb-notice"));
  await expectMessage(page, /was unplugged/);
});

test("a hidden tab's slow timers do not stop it, and a port that stays shut is no failure", async (t) => {
  const page = await pageWith(t, unoWith(t, OLD_SKETCH));
  await page.evaluate(() => {
    const quick = setTimeout;
    Object.assign(window, { setTimeout: (act: () => void, ms: number) => quick(act, ms + 2000) });
  });
  await clickWith(page, "noReopen", "#put");
  await setHidden(page, true);
  await expectMessage(page, /The game is on your Uno.*Only the connection/);
  await clickWith(page, "none", "#connect");
  await expectMessage(page, /Connected/);
});

test("after flashing, the page plays on the Uno until its cable is pulled", async (t) => {
  const page = await pageWith(t, unoWith(t, OLD_SKETCH));
  await page.click("#put");
  await untilSaid(page, "#in-use", "Your Uno");
  await expectMessage(page, /The game is on your Uno/);
  assert.ok(await page.isVisible("#flashed >> text=Build the handheld"));
  await page.click("text=Play on it here");
  await choose(page, "Two players");
  await page.keyboard.type("14253");
  await untilSaid(page, "#headline", "X wins!");
  await untilMarks(page, "XXXOO....");
  await page.getByLabel("Medium").click();
  await untilSaid(page, "#log", "Saved: level medium.");
  await typeLines(page, "score");
  await untilSaid(page, "#log", "Two players: X 1, O 0");

  await page.evaluate(() => mockPort.unplug());
  await untilSaid(page, "#on-usb", "was unplugged");
  await page.fill("#line", ""); // a line that was not yet answered has come back
  await typeLines(page, "score");
  await untilSaid(page, "#log", "Two players: X 0, O 0"); // the virtual board has played no game
  assert.match((await page.textContent("#usb-message")) ?? "", /^The board was unplugged/);

  await page.evaluate(() => mockPort.plugIn());
  await untilSaid(page, "#usb-message", "Connected: the game is on your Uno");
  await untilSaid(page, "#headline", "Ready to play");
  await setFailure(page, "noAnswer");
  await choose(page, "Two players");
  await untilSaid(page, "#words", "has stopped answering");
  await setFailure(page, "none");
  await choose(page, "Ask again");
  await untilSaid(page, "#headline", "Ready to play");
  await page.click("#disconnect");
  await until("no message", async () => (await page.textContent("#usb-message")) === "");
});

test("text with no line feed makes no row without bound", async (t) => {
  const uno = unoWith(t, HEX_PATH);
  let babble: number[] = [];
  const page = await pageWith(t, async (...given) => [
    ...(await uno(...given)),
    ...babble.splice(0, 500),
  ]);
  await page.click("#connect");
  await expectMessage(page, /Connected/);
  babble = [...Array(150_000).fill(0x78), 0x21];
  await untilSaid(page, "#log", "!");
  assert.ok((await logOf(page)).split("\n").every((row) => row.length <= 400));
  await page.click("#disconnect");
  await untilSaid(page, "#in-use", "Virtual board");
});

test("a board with release 1.2.0 keeps the monitor, and is offered this release", async (t) => {
  const uno = unoWith(t, HEX_PATH);
  // That release drops ENQ, and is otherwise alike here.
  const page = await pageWith(t, (baud, reset, ms, bytes) =>
    uno(
      baud,
      reset,
      ms,
      bytes.filter((byte) => byte !== 5),
    ),
  );
  await page.click("#connect");
  await expectMessage(page, /older release.*Put it on my Uno/);
  await page.click("nav >> text=Play");
  await typeLines(page, "1\n1 1");
  await untilSaid(page, "#log", "'O', choose");
  await choose(page, "Put this release on it");
  await page.waitForSelector("#put");
});

test("a silent port and another sketch keep the monitor too", async (t) => {
  const page = await pageWith(t, unoWith(t, OLD_SKETCH));
  await clickWith(page, "noAnswer", "#connect");
  await expectMessage(page, /Nothing answers/);
  await untilSaid(page, "#headline", "No answer");
  await clickWith(page, "none", "#connect");
  await expectMessage(page, /another sketch.*3.3 V Pro Mini/);
  await untilSaid(page, "#log", "sensor = 512");
});
