// The page and time: rest, a hidden tab, motion and sound, in real Chromium.
import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import {
  logOf,
  marksOn,
  newBrowser,
  O_TO_MOVE,
  openPage,
  setHidden,
  until,
  untilLogEnds,
} from "./browser";

// Frames then come only from `passFrames`, with the time that it says.
function takeOverFrames(): void {
  let next: FrameRequestCallback | undefined;
  let now = 0;
  window.requestAnimationFrame = (callback) => {
    next = callback;
    return 1;
  };
  window.cancelAnimationFrame = () => {
    next = undefined;
  };
  performance.now = () => now;
  window.passFrames = (count, ms) => {
    for (let frame = 0; frame < count; frame++) {
      now += ms;
      next?.(now);
    }
    return next !== undefined;
  };
}

declare global {
  interface Window {
    /** Returns whether the page still asks for frames. */
    passFrames(count: number, ms: number): boolean;
    tones: number[];
  }
}

interface Light {
  brightness: number;
  /** "X", "O", or "" for a plain glow. */
  shape: string;
}

function lightsOn(page: Page): Promise<Light[]> {
  return page.$$eval("#grid .led", (cells) =>
    cells.map((cell) => {
      const style = getComputedStyle(cell);
      const lit = [...cell.querySelectorAll("use:not(.trace)")].find((shape) => {
        const { display, opacity } = getComputedStyle(shape);
        return display !== "none" && Number(opacity) > 0;
      });
      return {
        brightness: Number(style.getPropertyValue("--x")) + Number(style.getPropertyValue("--o")),
        shape: lit?.getAttribute("class")?.toUpperCase() ?? "",
      };
    }),
  );
}

async function steppedPage(context: Awaited<ReturnType<typeof newBrowser>>) {
  await context.addInitScript(takeOverFrames);
  const page = await openPage(context, false);
  const pass = (frames: number, ms = 90) =>
    page.evaluate(([n, each]) => window.passFrames(n, each), [frames, ms] as const);
  await until("the first frame", () => pass(10));
  return { page, pass };
}

test("the menu, the turn's flash and fireworks are plain glows, and only marks have shapes", async (t) => {
  const { page, pass } = await steppedPage(await newBrowser(t));
  const expectGlowsAround = async (marks: string) => {
    await pass(20);
    let glows = 0;
    for (let frame = 0; frame < 45; frame++) {
      await pass(1);
      (await lightsOn(page)).forEach(({ brightness, shape }, cell) => {
        assert.ok(shape === "" || shape === marks[cell], `${shape} on cell ${cell} of ${marks}`);
        glows += Number(brightness > 0 && shape === "");
      });
    }
    assert.ok(glows > 0);
  };
  await expectGlowsAround(".........");
  await page.keyboard.type("15");
  await expectGlowsAround("....X....");
  await page.fill("#line", "menu\nseed 26\n2\nx\n11\n13\n23\n32\n33");
  await page.press("#line", "Enter");
  for (let line = 0; line < 20; line++) {
    await pass(2);
  }
  assert.equal(await page.textContent("#headline"), "You win!");
  const rows = (await logOf(page)).match(/^[123] [XO -]{5}$/gm)?.slice(-3) ?? [];
  await expectGlowsAround(rows.join("").replace(/[\d ]/g, ""));
});

test("the words wait for the computer's mark to light", async (t) => {
  const { page, pass } = await steppedPage(await newBrowser(t));
  await page.keyboard.type("*");
  await pass(10);
  await page.keyboard.type("5");
  await pass(4);
  assert.match(await logOf(page), /Counter move!.*move: $/s);
  assert.equal(await page.textContent("#headline"), "Computer’s turn");
  await pass(5);
  assert.equal(await page.textContent("#headline"), "Your turn");
});

test("so do the score, and the mark that the computer's move makes vanish", async (t) => {
  const { page, pass } = await steppedPage(await newBrowser(t));
  await page.fill("#line", "seed 1\n0\n6\n*");
  await page.press("#line", "Enter");
  for (let line = 0; line < 6; line++) {
    await pass(1);
  }
  await page.focus("#words");
  const rings = async () =>
    (await lightsOn(page)).map(({ shape }) => (shape === "O" ? "O" : ".")).join("");
  let moves = 0;
  for (; (await page.textContent("#headline")) === "Your turn"; moves++) {
    await page.keyboard.type("0");
    await pass(3);
    const before = [await rings(), await page.textContent("#score")];
    const hinted = /Try (\d)(\d)\.[^.]*$/.exec(await logOf(page)) ?? [];
    const free = (await marksOn(page)).indexOf(".") + 1;
    await page.keyboard.type(
      String(moves < 3 ? Number(hinted[1]) * 3 + Number(hinted[2]) - 3 : free),
    );
    await pass(2);
    assert.equal(await page.textContent("#headline"), "Computer’s turn");
    assert.deepEqual([await rings(), await page.textContent("#score")], before);
    await pass(15);
  }
  assert.ok(moves > 3);
  assert.match(await page.innerText("#score"), /computer 1/);
});

test("with reduced motion a hint has the mover's colour", async (t) => {
  const { page, pass } = await steppedPage(await newBrowser(t, { reducedMotion: "reduce" }));
  await page.keyboard.type("110");
  await pass(5);
  const centre = await page.getAttribute("#grid .led:nth-child(5)", "style");
  assert.equal(centre, "--x: 0.0; --o: 1.0;");
});

test("with reduced motion nothing flashes", async (t) => {
  const { page, pass } = await steppedPage(await newBrowser(t, { reducedMotion: "reduce" }));
  for (const keys of ["", "11", "0", "4253"]) {
    await page.keyboard.type(keys);
    await pass(20);
    const first = await lightsOn(page);
    for (let frame = 0; frame < 30; frame++) {
      await pass(1);
      assert.deepEqual(await lightsOn(page), first);
    }
  }
  assert.equal((await lightsOn(page)).map(({ shape }) => shape || ".").join(""), "XXXOO....");
});

test("it rests and wakes; hidden, it asks for no frames and does not race afterwards", async (t) => {
  const { page, pass } = await steppedPage(await newBrowser(t));
  const centre = async () => (await lightsOn(page))[4];
  await page.keyboard.type("15");
  await pass(10);

  await setHidden(page, true);
  assert.equal(await pass(1, 3_600_000), false);
  await setHidden(page, false);
  await pass(3, 3_600_000);
  assert.deepEqual(await centre(), { brightness: 1, shape: "X" });

  await pass(3400);
  assert.deepEqual(await centre(), { brightness: 0, shape: "" });
  assert.equal(await page.textContent("#headline"), "Resting");
  assert.match(await page.innerText("#detail"), /Press a cell/);
  await page.click("#grid .led");
  await pass(3);
  assert.deepEqual(await centre(), { brightness: 1, shape: "X" });
  assert.ok((await logOf(page)).endsWith(`1   X  \n2      \n\n${O_TO_MOVE}`));
});

test("the piezo sounds until it is muted, and stays so over a reload", async (t) => {
  const browser = await newBrowser(t);
  await browser.addInitScript(() => {
    window.tones = [];
    AudioParam.prototype.setTargetAtTime = function (volume) {
      window.tones.push(volume);
      return this;
    };
  });
  const page = await openPage(browser);
  const takeTones = () => page.evaluate(() => window.tones.splice(0));
  await page.keyboard.type("15");
  await untilLogEnds(page, O_TO_MOVE);
  await until("a tone and its end", () => page.evaluate(() => window.tones.at(-1) === 0));
  assert.ok((await takeTones()).some((volume) => volume > 0));
  await page.click("#sound");
  await page.reload();
  await untilLogEnds(page, "Choose: ");
  await page.keyboard.type("31");
  await untilLogEnds(page, "'X', choose your location (row, column): ");
  assert.deepEqual(await takeTones(), []);
});
