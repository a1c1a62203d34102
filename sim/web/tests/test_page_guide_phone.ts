// On a small phone the guide's picture covers no question, and nothing that has the focus.
import assert from "node:assert/strict";
import { test } from "node:test";
import { newBrowser, PAGE_URL, PHONE, plugIn } from "./browser";
import { unoWith } from "./simavr_uno";
import { DESCRIPTION, HEX_PATH } from "./support";

const SCREENS = [
  { width: 320, height: 568 },
  { width: 320, height: 640 },
  { width: 360, height: 640 },
  { width: 360, height: 740 },
  { width: 600, height: 640 },
  { width: 480, height: 320 },
  { width: 640, height: 360 },
];

// Runs in the page. It goes through a step's check once with the first answer to each question, and
// once with the last. Returns what was covered or off the screen, and the verdicts that it came to.
async function walkThroughCheck(starter: string) {
  const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];
  const [picture, panel] = all("#guide-page .picture, .check") as [HTMLElement, HTMLElement];
  const hidden = new Set<string>();
  const verdicts: string[] = [];
  const look = (target: Element, mustBeOnScreen: boolean) => {
    const { top, bottom, left } = target.getBoundingClientRect();
    const cover = picture.getBoundingClientRect();
    const isCovered = top < cover.bottom - 1 && bottom > cover.top && left < cover.right;
    if (isCovered || (mustBeOnScreen && (top < -1 || bottom > innerHeight + 1))) {
      hidden.add(target.textContent?.slice(0, 40) ?? "");
    }
  };
  const focusEachControl = () => {
    const controls = all("#guide-page :is(button:enabled:not(.absent), summary, [tabindex='0'])");
    const shown = controls.filter((control) => control.checkVisibility());
    for (const control of [...shown, ...[...shown].reverse()]) {
      control.focus();
      look(control, true);
    }
  };
  const press = async (button?: HTMLElement) => {
    const before = panel.firstChild;
    button?.focus();
    button?.click();
    while (panel.firstChild === before || panel.ariaBusy || !panel.querySelector(".ask, .bad")) {
      await new Promise((done) => setTimeout(done));
    }
    look(panel, false);
    const lineToType = all(".check > p").filter((line) => /^Type /.test(line.textContent ?? ""));
    for (const line of [...all(".check :is(.ask, .bad)"), ...lineToType]) {
      look(line, true);
    }
    focusEachControl();
  };
  focusEachControl();
  for (const place of [0, -1]) {
    await press(all(".check button").find(({ textContent }) => textContent?.match(starter)));
    while (!panel.matches(".passed, .failed")) {
      const key = panel.querySelector(".ask kbd")?.textContent;
      const answers = all(".check button:enabled:not(.quiet, .lamps *)");
      const named = answers.find(({ textContent }) => place === 0 && textContent === key);
      await press(named ?? answers.at(place));
    }
    verdicts.push(panel.classList[1] ?? "");
    starter = "Check again";
  }
  return { hidden: [...hidden], verdicts };
}

const NOTHING_HIDDEN = { hidden: [], verdicts: ["passed", "failed"] };

for (const viewport of SCREENS) {
  test(`at ${viewport.width} by ${viewport.height}, nothing of any step is hidden`, async (t) => {
    const browser = await newBrowser(t, { ...PHONE, viewport });
    await plugIn(browser, unoWith(t, HEX_PATH));
    const page = await browser.newPage();
    const walk = async (name: string, step: number, starter: string) => {
      await page.goto(`${PAGE_URL}#build/${name}/${step}`);
      await page.waitForSelector(`#guide-page h2:has-text("Step ${step} of")`);
      const found = await page.evaluate(walkThroughCheck, starter);
      assert.deepEqual({ name, step, ...found }, { name, step, ...NOTHING_HIDDEN });
    };
    for (const { name, steps } of DESCRIPTION.layouts) {
      for (const step of steps.keys()) {
        await walk(name, step + 1, "Use my own serial monitor");
      }
    }
    await walk("nine", 1, "Check this step");
    await walk("nine", 9, "Check this step");
  });
}
