// The build guide in real Chromium, with the game on a simulated Uno.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { type TestContext, test } from "node:test";
import type { BrowserContextOptions, Page } from "playwright-core";
import {
  isInView,
  logOf,
  newBrowser,
  newWindow,
  openPage,
  PAGE_URL,
  PHONE,
  plugIn,
  typeLines,
  until,
  untilSaid,
} from "./browser";
import { OLD_SKETCH, unoWith } from "./simavr_uno";
import { DESCRIPTION, HEX_PATH } from "./support";

function partsThatAre(page: Page, kind: string): Promise<number[]> {
  return page.$$eval(`#guide-page .picture .${kind}`, (parts) =>
    parts.map((part) => Number(part.getAttribute("data-part"))),
  );
}

async function click(page: Page, selector: string): Promise<void> {
  await page.waitForTimeout(480); // or it could be the second half of a double click
  await page.click(selector);
}

async function answer(page: Page, question: string, ...buttons: string[]): Promise<void> {
  await untilSaid(page, ".check:not([aria-busy])", question);
  for (const name of buttons) {
    await click(page, `.check >> role=button[name="${name}"]`);
  }
}

async function goToStep(page: Page, step: number): Promise<void> {
  await click(page, `#stepper >> text="${step}"`);
  await untilSaid(page, "#guide-page h2", `Step ${step} of`);
}

async function guideWithoutWebSerial(
  t: TestContext,
  options: BrowserContextOptions = PHONE,
): Promise<Page> {
  const browser = await newBrowser(t, options);
  await browser.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "serial"));
  const page = await browser.newPage();
  await page.goto(`${PAGE_URL}#build`);
  return page;
}

test("each step shows its own parts; the guide keeps its place, and prints whole", async (t) => {
  const page = await (await newBrowser(t, PHONE)).newPage();
  await page.goto(`${PAGE_URL}#build`);
  for (const { title, steps, parts, shopping, colours } of DESCRIPTION.layouts) {
    await click(page, "#stepper >> text=Parts");
    await page.getByLabel(title).check();
    assert.deepEqual(await page.locator(".shopping li").allTextContents(), shopping);
    await click(page, "text=Start building");
    for (const step of steps.keys()) {
      await untilSaid(page, "#guide-page h2", `Step ${step + 1} of`);
      assert.ok((await page.innerText("#guide-page h2")).endsWith(title));
      const setsColours = (await page.innerText("#guide-page")).includes(`set leds ${colours}`);
      assert.equal(setsColours, step === 0);
      const own = [...parts.keys()].filter((index) => parts[index]?.step === step);
      assert.deepEqual(
        await page.locator(".parts li").allTextContents(),
        own.map((index) => parts[index]?.text),
      );
      assert.deepEqual(await partsThatAre(page, "new"), own);
      assert.equal((await partsThatAre(page, "done")).length, own[0]);
      await page.tap(".parts li:last-child");
      assert.deepEqual(await partsThatAre(page, "pointed"), own.slice(-1));
      assert.ok(await isInView(page, "#guide-page .picture"));
      for (const part of await page.locator("#guide-page .new text").all()) {
        const [label, frame] = [
          await part.boundingBox(),
          await page.locator(".picture").boundingBox(),
        ];
        assert.ok(label && frame && label.y >= frame.y, "the Uno's pin is cut off");
      }
      assert.ok(await page.isVisible("text=Print the guide"));
      await click(page, step + 1 < steps.length ? "text=Next step" : "text=Back");
    }
  }
  await untilSaid(page, "#guide-page h2", "Step 8 of");
  await page.goto(`${PAGE_URL}#build`);
  await page.reload();
  assert.equal(await page.textContent("#guide-page h2"), "Step 8 of 9: The keypad Nine plain LEDs");
  await page.emulateMedia({ media: "print" });
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  assert.equal(await page.locator("article:visible .picture").count(), 10);
  const paper = await page.innerText("#printout");
  assert.match(
    paper,
    /R4 cannot.*Put it on my Uno.*\d+ baud.*If a check fails.*Step 1 of.*set leds one.*Step 2 of.*Type led x8\. Only LED 8 should light\.\nType led x9\./s,
  );
  assert.match(paper, /The keypad.*wrong way round, or one pin off.*Step 9 of/s);
  assert.ok(await page.isVisible("#printout >> text=What the lights mean"));
  assert.ok(await page.isVisible("#printout >> text=X is steady and O blinks"));
  assert.equal(await page.locator(".key-card .two-colours:visible").count(), 0);
  const manual = readFileSync("board.md", "utf8").replaceAll("`", "");
  for (const line of await page.locator("#printout article .text > div li").allTextContents()) {
    assert.ok(manual.includes(line), line);
  }
});

async function untilAt(page: Page, address: string, heading: string): Promise<void> {
  await untilSaid(page, "#guide-page h2", heading);
  assert.equal(new URL(page.url()).hash, address);
}

test("a step's address names its layout, whatever another tab has chosen", async (t) => {
  const page = await guideWithoutWebSerial(t, {});
  await page.getByLabel("Eighteen plain LEDs").check();
  await untilAt(page, "#build/eighteen/0", "What you need Eighteen");
  await goToStep(page, 4);
  const other = await newWindow(page.context());
  await other.goto(`${PAGE_URL}#build/nine/2`);
  await untilAt(other, "#build/nine/2", "Cell 2 Nine plain");

  await click(page, "header >> text=Play");
  await page.waitForSelector("#guide-page", { state: "hidden" });
  await click(page, "text=Build it");
  await page.waitForSelector("#guide-page");
  await untilAt(page, "#build/eighteen/4", "Cell 3 Eighteen");
  await other.reload();
  await untilAt(other, "#build/nine/2", "Cell 2 Nine plain");

  await other.goto(`${PAGE_URL}#build/two-colour/0`);
  await untilAt(other, "#build/two-colour/0", "What you need Nine two-colour");
  assert.ok(await other.getByLabel("Nine two-colour LEDs").isChecked());
  await other.goBack();
  await untilAt(other, "#build/nine/2", "Cell 2 Nine plain");
});

test("older addresses open, with the layout and the step that older releases stored", async (t) => {
  const browser = await newBrowser(t);
  await browser.addInitScript(() => {
    if (location.protocol === "file:") {
      localStorage.setItem("tictactoe-layout", "nine");
      localStorage.setItem("tictactoe-step", "6");
    }
  });
  for (const [given, address, heading] of [
    ["#build", "#build/nine/6", "Cell 4 Nine plain"],
    ["#build/4", "#build/nine/4", "Cell 7 Nine plain"],
    ["#build/10", "#build/nine/0", "What you need Nine plain"],
    ["#build/eighteen", "#build/eighteen/0", "What you need Eighteen"],
    ["#build/unknown/4", "#build/nine/0", "What you need Nine plain"],
  ] as const) {
    const page = await browser.newPage();
    await page.goto(PAGE_URL + given);
    await untilAt(page, address, heading);
    await page.close();
  }
});

test("a green LED in the first red one's place can be reported, and is named", async (t) => {
  const page = await guideWithoutWebSerial(t);
  await page.getByLabel("Eighteen plain LEDs").check();
  await goToStep(page, 1);
  await click(page, "text=Check this step");
  await answer(page, "Type led x1", "green LED 1", "This is what I see");
  await untilSaid(page, ".advice", "It may be a green one by mistake");
  assert.deepEqual(await partsThatAre(page, "suspect"), [3]);
});

test("Next is one step even on a double click, and the browser's Back goes back one", async (t) => {
  const page = await guideWithoutWebSerial(t, { viewport: { width: 1200, height: 900 } });
  await goToStep(page, 5);
  await page.waitForTimeout(500);
  await page.addStyleTag({ content: ".ways { position: fixed; bottom: 0; right: 0 }" }); // so that Next stays put
  await page.dblclick("text=Next step", { delay: 80 });
  await page.waitForTimeout(300);
  assert.match(await page.innerText("#guide-page h2"), /^Step 6 of/);
  await page.goBack();
  await untilSaid(page, "#guide-page h2", "Step 5 of");
});

test("an answer counts once, can be taken back, and the first tap on a lamp counts", async (t) => {
  const page = await guideWithoutWebSerial(t);
  await goToStep(page, 6);
  await click(page, "text=Check this step");
  await answer(page, "Type led x8", "Yes");
  await answer(page, "Type led o8");
  await page.waitForTimeout(500);
  await page.dblclick('.check >> role=button[name="Yes"]', { delay: 80 });
  await page.waitForTimeout(300);
  await answer(page, "Type led x9", "Take back my last answer");
  await answer(page, "Type led o8", "green LED 8", "red LED 8");
  assert.equal(await page.locator(".check [aria-pressed=true]").count(), 2);
  const enabled = (kind: string) =>
    page.locator(`.picker .row > ${kind}:enabled`).allTextContents();
  assert.deepEqual(await enabled("button"), ["This is what I see"]);
  assert.deepEqual(await enabled(".primary"), ["This is what I see"]);
  await answer(page, "Type led o8", "green LED 8", "red LED 8");
  assert.deepEqual(await enabled(".primary"), ["Yes"]);
});

test("a light too many fails the step, and only after a pass is Next the main button", async (t) => {
  const page = await guideWithoutWebSerial(t);
  const mainButtons = () => page.locator("#guide-page .primary").allTextContents();
  await page.getByLabel("Eighteen plain LEDs").check();
  await goToStep(page, 5);
  await click(page, "text=Check this step");
  await answer(page, "Type led x7", "Yes");
  await answer(page, "Type led o7", "Yes");
  await answer(page, "Type led x.", "Yes");
  await answer(page, "Type led o.", "Yes");
  await untilSaid(page, ".check", "Every light that was checked is right");
  assert.deepEqual(await mainButtons(), ["Next step"]);
  assert.ok(await isInView(page, "#guide-page .primary"));
  const picture = await page.locator("#guide-page .picture").boundingBox();
  const verdict = await page.locator(".check").boundingBox();
  assert.ok(picture && verdict && verdict.y >= picture.y + picture.height, "the picture covers it");

  await answer(page, "", "Check again");
  await answer(page, "Type led x7", "red LED 7", "red LED 2", "This is what I see");
  await answer(page, "Type led o7", "Yes");
  await answer(page, "Type led x.", "Yes");
  await answer(page, "Type led o.", "Yes");
  await untilSaid(page, ".advice", "Red LED 2 lit when it should have been dark");
  assert.deepEqual(await mainButtons(), ["Check again"]);
});

test("without Web Serial it gives the lines to type, and still finds the cause", async (t) => {
  const page = await guideWithoutWebSerial(t);
  await goToStep(page, 1);
  await click(page, "text=Check this step");
  await answer(page, "Type led x1", "Nothing is lit");
  await answer(page, "ON light", "No");
  assert.doesNotMatch(await page.innerText(".check"), /Unplug/);
  await answer(page, "another USB cable", "Check again");
  await answer(page, "Type led x1", "green LED 1", "This is what I see");
  await answer(page, "Turn LED 1 round", "Check again");
  await answer(page, "Type led x1", "Yes, but very dim");
  await untilSaid(page, ".advice", "colour bands");
  await page.locator(".check .ask").click({ trial: true }); // nothing covers the top of the advice
  assert.deepEqual(await partsThatAre(page, "suspect"), [2]);

  for (const [nameOf, words] of [
    [(key: string) => (key === "7" ? "None" : key), "key 7 itself"],
    [(key: string) => "DCBA#9630852*741"["123A456B789C*0#D".indexOf(key)], "Turn it round"],
  ] as const) {
    await goToStep(page, 8);
    await goToStep(page, 9);
    await click(page, "text=Check this step");
    for (const key of "123456789*0#") {
      await answer(page, `Press ${key} on`, nameOf(key) ?? "");
    }
    await untilSaid(page, ".advice", words);
  }
});

test("a problem with the port is no longer told once the Uno has gone", async (t) => {
  const browser = await newBrowser(t);
  await plugIn(browser, unoWith(t, OLD_SKETCH));
  const page = await openPage(browser);
  await page.click("text=Build it");
  await goToStep(page, 2);
  await click(page, "text=Check this step");
  await untilSaid(page, ".check .bad", "another sketch");
  await page.evaluate(() => mockPort.unplug());
  await untilSaid(page, ".check", "Then plug the Uno in");
  assert.equal(await page.locator(".check .bad").count(), 0);
  await page.setViewportSize({ width: 360, height: 640 });
  await page.focus("text=Check this step");
  assert.ok(await isInView(page, "#guide-page .picture"), "the picture is back beside the parts");
});

test("it checks on the Uno, starts again after an unplugging, and lets go of the port", async (t) => {
  const browser = await newBrowser(t);
  const uno = unoWith(t, HEX_PATH);
  let keys = "";
  await plugIn(browser, (...given) => uno(...given, keys));
  const page = await openPage(browser);
  const unplug = async () => {
    await page.evaluate(() => mockPort.unplug());
    await untilSaid(page, "#in-use", "Virtual board");
    await until("the port to close", () => page.evaluate(() => !mockPort.isInUse));
  };
  const plugInAgain = () => page.evaluate(() => mockPort.dispatchEvent(new Event("connect")));
  await page.click("text=Build it");
  await page.getByLabel("Nine plain LEDs").check();
  await goToStep(page, 2);
  await page.evaluate(() =>
    setInterval(() => {
      if (document.activeElement === document.body) {
        document.body.dataset.hadFocus = "yes";
      }
    }, 1),
  );
  await click(page, "text=Check this step");
  await answer(page, "Only LED 2 should", "Yes");
  await answer(page, "Every LED so far");
  assert.match(await logOf(page), /Saved: leds one.*led x2\nLED X2/s);

  await unplug();
  await untilSaid(page, ".check", "The Uno is not connected");
  assert.equal(await page.textContent("#notice"), "");
  await plugInAgain();
  await answer(page, "Only LED 2 should", "LED 1", "This is what I see");
  await answer(page, "Every LED so far", "Yes");
  await untilSaid(page, ".advice", "may have changed places");
  assert.equal(await page.evaluate(() => document.body.dataset.hadFocus), undefined);
  assert.deepEqual(await partsThatAre(page, "suspect"), [1, 4]);
  await unplug();
  assert.ok(await page.isVisible(".advice"));
  await plugInAgain();

  await goToStep(page, 8);
  await click(page, "text=Check this step");
  for (const key of "123456789*0#") {
    await answer(page, `Press ${key} on`);
    keys = key;
    await page.waitForTimeout(200);
    keys = "";
    await page.waitForTimeout(200);
  }
  await untilSaid(page, ".check", "All twelve keys are right");
  assert.equal(await page.evaluate(() => chooser.timesShown), 1);

  await unplug();
  await page.evaluate(() => Object.assign(chooser, { remembersPort: false }));
  await goToStep(page, 9);
  await click(page, "text=Check this step");
  await answer(page, "What did you hear?", "A steady beep");
  await untilSaid(page, ".advice", "active buzzer");
  assert.equal(await page.evaluate(() => chooser.timesShown), 2);

  await answer(page, "", "Use my own serial monitor");
  await answer(page, "Type menu");
  await plugInAgain();
  await page.waitForTimeout(500);
  assert.equal(await page.evaluate(() => mockPort.isInUse), false);
});

test("Yes stays where it is from the first question to the second", async (t) => {
  for (const viewport of [
    { width: 320, height: 568 },
    { width: 1200, height: 900 },
  ]) {
    const page = await openPage(await newBrowser(t, { viewport }));
    await page.evaluate(() => location.assign("#build/3"));
    await page.click("text=Use my own serial monitor");
    const yes = page.locator(".check .primary");
    await yes.scrollIntoViewIfNeeded();
    const before = await yes.boundingBox();
    await page.waitForTimeout(500);
    await yes.click();
    await page.waitForSelector("button:enabled >> text=Take back");
    assert.deepEqual(await yes.boundingBox(), before);
  }
});

test("the Uno's own Reset answers no question, and a paste is never broken into", async (t) => {
  const browser = await newBrowser(t);
  await plugIn(browser, unoWith(t, HEX_PATH));
  const page = await openPage(browser);
  const resetUntilLogged = async (text: string) => {
    const count = async () => (await logOf(page)).split(text).length;
    const before = await count();
    await page.evaluate(() => mockPort.pressReset());
    await until(text, async () => (await count()) > before);
  };
  await page.goto(`${PAGE_URL}#build/nine/1`);
  await click(page, "text=Check this step");
  await answer(page, "Only LED 1 should");
  await resetUntilLogged("LED X1");
  await goToStep(page, 8);
  await click(page, "text=Check this step");
  await answer(page, "Press 1 on");
  await resetUntilLogged("Press any key");
  await answer(page, "Press 1 on");

  await page.goto(`${PAGE_URL}#play`);
  await typeLines(page, "seed 1\n".repeat(2000));
  for (const [step, button] of ["Check this step", "Use my own serial monitor"].entries()) {
    await page.goto(`${PAGE_URL}#build/nine/${step + 1}`);
    await click(page, `text=${button}`);
    await untilSaid(page, ".check", "still sending your lines");
    assert.equal(await page.inputValue("#line"), "");
  }
  assert.doesNotMatch(await logOf(page), /Seed set.*set leds/s);
});

test("a check of the keypad that is left while it starts takes no later key", async (t) => {
  const browser = await newBrowser(t);
  const uno = unoWith(t, HEX_PATH);
  let keys = "";
  await plugIn(browser, (...given) => uno(...given, keys));
  const page = await openPage(browser);
  await page.goto(`${PAGE_URL}#build/nine/8`);
  await click(page, "text=Check this step");
  await page.waitForFunction(() => document.querySelector("#log")?.textContent?.includes(": menu"));
  await page.evaluate(() => location.assign("#build/nine/1"));
  await untilSaid(page, "#log", "LED X1");
  keys = "1";
  await untilSaid(page, "#log", "Key 1");
  keys = "";
  await page.waitForTimeout(500);
  await page.evaluate(() => mockPort.pressReset());
  await page.waitForTimeout(4000);
  assert.match(await logOf(page), /Choose: $/);
});
