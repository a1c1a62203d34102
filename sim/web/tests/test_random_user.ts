// A seeded random user plays in two windows of real Chromium, and the page's rules must hold.
// SEED= and ROUNDS= in the environment choose other users, and PAGE= another page.
import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { addScript, newBrowser, newWindow, PAGE_URL, PHONE, plugIn } from "./browser";
import { RandomUser } from "./random_user";
import { BrokenRule } from "./rules";
import { unoWith } from "./simavr_uno";
import { HEX_PATH, seeded } from "./support";

const { SEED = "1", ROUNDS = "3", PAGE } = process.env;
const ACTIONS = 80;
const SCREENS = [
  { viewport: { width: 1200, height: 900 } },
  { ...PHONE, viewport: { width: 320, height: 568 } },
  { ...PHONE, reducedMotion: "reduce" },
] as const;

for (let seed = Number(SEED); seed < Number(SEED) + Number(ROUNDS); seed++) {
  const screen = SCREENS[seed % SCREENS.length] ?? SCREENS[0];
  test(`the rules hold under user ${seed}, at ${screen.viewport.width} px`, async (t) => {
    const browser = await newBrowser(t, screen);
    await plugIn(browser, unoWith(t, HEX_PATH));
    await addScript(browser, "sim/web/tests/watcher.ts");
    const pages = [await newWindow(browser), await newWindow(browser)];
    for (const page of pages) {
      await page.goto(PAGE ? pathToFileURL(PAGE).href : PAGE_URL);
    }
    const user = new RandomUser(pages, seeded(seed * 7919), "hasTouch" in screen);
    const broken = new Map<string, string>();
    for (let count = 0; count < ACTIONS && broken.size < 3; count++) {
      await user.act().catch((error) => {
        assert.ok(error instanceof BrokenRule, `${error.stack}\nafter ${user.history.slice(-12)}`);
        const fault = `${error.message}, after: ${user.history.slice(-12).join("; ")}`;
        broken.set(error.rule, broken.get(error.rule) ?? fault);
      });
    }
    assert.equal([...broken].map(([rule, fault]) => `RULE ${rule}: ${fault}`).join("\n"), "");
  });
}
