// Which port the page opens by itself, and when it asks, in real Chromium.
import assert from "node:assert/strict";
import { type TestContext, test } from "node:test";
import type { Page } from "playwright-core";
import { choose, newBrowser, openPage, plugIn, setFailure, until, untilSaid } from "./browser";
import type { Failure } from "./mock_port";
import { unoWith } from "./simavr_uno";
import { HEX_PATH } from "./support";

async function openGuide(context: TestContext): Promise<Page> {
  const browser = await newBrowser(context);
  await plugIn(browser, unoWith(context, HEX_PATH));
  const page = await openPage(browser);
  await page.evaluate(() => location.assign("#build/2"));
  return page;
}

async function checkWith(page: Page, failure: Failure, button = "Check this step"): Promise<void> {
  await setFailure(page, failure);
  await choose(page, button);
}

const untilAsked = (page: Page) => page.waitForSelector(".check >> text=Take back");
const listsShown = (page: Page) => page.evaluate(() => chooser.timesShown);

async function unplug(page: Page): Promise<void> {
  await page.evaluate(() => mockPort.unplug());
  await untilSaid(page, ".check", "The Uno is not connected");
}

test("the guide calls a silent port silent, and offers the list again", async (t) => {
  const page = await openGuide(t);
  await checkWith(page, "noAnswer");
  await page.waitForSelector(".check .bad");
  assert.match(await page.innerText(".check .bad"), /^Nothing answers on that port/);
  await checkWith(page, "none");
  await untilAsked(page);
  assert.equal(await listsShown(page), 2);
});

test("the guide offers the list again when the last port will not open", async (t) => {
  const page = await openGuide(t);
  await checkWith(page, "none");
  await untilAsked(page);
  await unplug(page);
  await page.evaluate(() => Object.assign(mockPort, { failure: "inUse" }).plugIn());
  await untilSaid(page, "#usb-message", "cannot be opened");
  await checkWith(page, "none", "It is plugged in");
  await untilAsked(page);
  assert.equal(await listsShown(page), 2);
});

for (const when of ["before", "during", "during and after", "after"]) {
  test(`another board of the model, plugged in ${when} a check, is never opened`, async (t) => {
    const page = await openGuide(t);
    const plugInOther = () => page.evaluate(() => otherPort.plugIn());
    if (when === "before") {
      await plugInOther();
    }
    await checkWith(page, "none");
    await untilAsked(page);
    if (when.startsWith("during")) {
      await plugInOther();
    }
    await unplug(page);
    if (when.endsWith("after")) {
      await page.evaluate(() => otherPort.unplug().then(() => otherPort.plugIn()));
    }
    await checkWith(page, "noPort", "It is plugged in");
    await page.waitForSelector(".check .bad");
    assert.equal(await page.evaluate(() => otherPort.timesOpened), 0);
    assert.equal(await listsShown(page), 2);
    await page.evaluate(() => Object.assign(mockPort, { failure: "none" }).plugIn());
    await untilSaid(page, "#in-use", "Your Uno");
  });
}

test("a quick replug is noticed", async (t) => {
  const page = await openGuide(t);
  await checkWith(page, "none");
  await untilAsked(page);
  const replug = () => page.evaluate(() => mockPort.unplug().then(() => mockPort.plugIn()));
  const untilOpen = () => until("the port to open", () => page.evaluate(() => mockPort.isOpen));
  await replug();
  await untilSaid(page, ".check", "The Uno is not connected");
  assert.doesNotMatch((await page.textContent("#usb-message")) ?? "", /Python/);
  await untilOpen();
  await replug(); // while it is being opened
  await untilOpen();
  await untilAsked(page);
  assert.equal(await listsShown(page), 1);
});

test("a port that comes back as a new object could be any Uno, so the reader chooses", async (t) => {
  const page = await openGuide(t);
  await checkWith(page, "none");
  await untilAsked(page);
  await unplug(page);
  await page.evaluate(() => plugInAsNewPort());
  await checkWith(page, "none", "It is plugged in");
  await untilAsked(page);
  assert.equal(await listsShown(page), 2);
});
