// Playing in real Chromium, by mouse, finger and keyboard.
import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { test } from "node:test";
import {
  cell,
  choose,
  isInView,
  marksOn,
  newBrowser,
  O_TO_MOVE,
  openPage,
  PHONE,
  settle,
  typeLines,
  untilLogEnds,
  untilMarks,
  untilSaid,
  X_HAS_WON,
} from "./browser";
import { HEX_PATH, PAGE_PATH } from "./support";

test("it is one small file, with the hex and the licence in it", () => {
  const page = readFileSync(PAGE_PATH, "utf8");
  assert.ok(statSync(PAGE_PATH).size <= 400_000);
  assert.ok(page.includes(readFileSync(HEX_PATH, "ascii")));
  assert.match(page, /The MIT License.*Uri Shaked/s);
});

for (const [width, height] of [
  [320, 568],
  [360, 740],
  [568, 320],
  [740, 360],
] as const) {
  test(`at ${width} by ${height} the words are in view with the LEDs, and every job fits`, async (t) => {
    const page = await openPage(await newBrowser(t, { ...PHONE, viewport: { width, height } }));
    const gridAt = await page.locator("#grid").boundingBox();
    await choose(page, "Two players");
    for (const [keys, words] of [
      ["14", "X to move"],
      ["1", "is taken"],
      ["253", "X wins!"],
    ]) {
      for (const key of keys ?? "") {
        await page.tap(cell(key));
      }
      await untilSaid(page, "#words", words ?? "");
      for (const part of ["#headline", "#detail", "#actions", "#grid"]) {
        assert.ok(await isInView(page, part), part);
      }
      assert.deepEqual(await page.locator("#grid").boundingBox(), gridAt);
    }
    for (const fontSize of ["100%", "200%"]) {
      await page.addStyleTag({ content: `html { font-size: ${fontSize} }` });
      for (const place of [
        "text=Put it on an Uno",
        "summary >> text=avrdude",
        "text=Build it",
        "#stepper >> text=3",
        "nav >> text=Play",
      ]) {
        await page.click(place);
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width, place);
      }
    }
  });
}

// The longest of each kind that words/status.ts and the board's interruptions give.
const LONGEST = {
  "#headline": "The computer wins",
  "#detail": "The computer took the bottom middle. The bottom middle O vanishes next.",
  "#warning": "Old game? Undo ×10, then Resume.",
  "#about": "You are O · Unbeatable · Classic rules",
  "#score": "Unbeatable: you 10, computer 100, ties 100\nComputer starts next",
  "#settings-note":
    "Your choice of level and rules holds from the next game. The first move alternates: the computer starts the next game.",
  "#typists-warning span":
    "Another tab has made a change. This one goes on from there. A move replaces your old game. To go back, send line by line:",
};

test("at no width do the longest words move the grid, a button or Send", async (t) => {
  const browser = await newBrowser(t);
  for (const [width, height] of [
    [320, 568],
    [360, 740],
    [414, 896],
    [568, 320],
    [740, 360],
    [720, 900],
    [1120, 720],
  ] as const) {
    const page = await openPage(browser);
    await page.setViewportSize({ width, height });
    const places = () =>
      Promise.all(
        ["#grid", "#actions", "#send button"].map((part) =>
          page
            .locator(part)
            .boundingBox()
            .then((box) => Math.round(box?.y ?? 0)),
        ),
      );
    const before = await places();
    for (const [part, text] of Object.entries(LONGEST)) {
      await page.$eval(part, (words, longest) => words.replaceChildren(longest), text);
      assert.deepEqual(await places(), before, `${part} at ${width} px`);
    }
    await page.close();
  }
});

test("a scroll that starts on an LED or a key plays nothing", async (t) => {
  const page = await openPage(await newBrowser(t, PHONE));
  await choose(page, "Two players");
  await untilSaid(page, "#headline", "X to move");
  const session = await page.context().newCDPSession(page);
  for (const start of [cell("8"), '[data-key="9"]']) {
    const { x = 0, y = 0 } = (await page.locator(start).boundingBox()) ?? {};
    const scrolled = await page.evaluate(() => scrollY);
    for (let down = 0; down <= 80; down += 10) {
      const touchPoints = [{ x: x + 20, y: y + 20 - down }];
      await session.send("Input.dispatchTouchEvent", {
        type: down ? "touchMove" : "touchStart",
        touchPoints,
      });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await page.waitForTimeout(800);
    assert.ok((await page.evaluate(() => scrollY)) > scrolled);
  }
  await settle(page);
  assert.equal(await marksOn(page), ".........");
});

test("a stray Enter or Space does nothing, after a click or a key", async (t) => {
  const page = await openPage(await newBrowser(t));
  await choose(page, "Two players");
  await page.keyboard.type("5\n ");
  await untilMarks(page, "....X....");
  await page.click('[data-key="1"]');
  await page.keyboard.type("9");
  await untilMarks(page, "O...X...X");
  await choose(page, "Undo");
  await page.keyboard.type("\n ");
  await settle(page);
  assert.equal(await marksOn(page), "O...X....");
});

test("a double click is one press, and a result stays to be read", async (t) => {
  const page = await openPage(await newBrowser(t));
  await page.dblclick('[data-key="1"]');
  await settle(page);
  assert.deepEqual(
    [await page.textContent("#headline"), await marksOn(page)],
    ["X to move", "........."],
  );
  await page.keyboard.type("1425");
  await untilMarks(page, "XX.OO....");
  // One more press comes at the very moment when the result shows.
  await page.$eval(cell("8"), (led: HTMLElement) => {
    const headline = document.querySelector("#headline") as Element;
    const pressOnWin = () => headline.textContent === "X wins!" && led.click();
    new MutationObserver(pressOnWin).observe(headline, { childList: true });
  });
  await page.dblclick(cell("3"));
  await page.keyboard.type("9");
  await settle(page);
  assert.equal(await page.textContent("#headline"), "X wins!");
  await page.waitForTimeout(1300);
  await page.click(cell("9"));
  await untilMarks(page, ".........");
});

test("after a result is put away, only the same key again is no move", async (t) => {
  const page = await openPage(await newBrowser(t));
  await page.keyboard.type("1");
  const ways = [() => page.keyboard.type("55"), () => choose(page, "Play again")];
  for (const putAway of ways) {
    await page.keyboard.type("14253");
    await untilSaid(page, "#headline", "X wins!");
    await page.waitForTimeout(1300);
    await putAway();
    await page.keyboard.type("95");
    await untilMarks(page, "....O...X");
    await page.keyboard.type("**");
    await untilMarks(page, ".........");
  }
});

test("an unfinished game stays until a move replaces it, and the way back is in view", async (t) => {
  const page = await openPage(await newBrowser(t, PHONE));
  await page.keyboard.type("15");
  await untilLogEnds(page, O_TO_MOVE);
  await page.reload();
  await choose(page, "Play the computer");
  await untilSaid(page, "#warning", "replaces your old game");
  assert.ok(await isInView(page, "#actions"));
  assert.match(await page.innerText("#case"), /replaces your old game/);
  await choose(page, "Resume old game");
  await untilMarks(page, "....X....");
  await page.keyboard.type("#11");
  await untilMarks(page, "X........");
  await untilSaid(page, "#warning", "Undo, then Resume");
  await choose(page, "Undo");
  await choose(page, "Resume old game");
  await untilMarks(page, "....X....");
  assert.equal(await page.textContent("#warning"), "");
});

test("the keys and the lines that the page names do bring the old game back", async (t) => {
  const page = await openPage(await newBrowser(t, { viewport: { width: 320, height: 568 } }));
  await page.keyboard.type("15");
  for (const [moves, marks] of [
    ["", "........."],
    ["1", "X........"],
    ["1234", "XOXO....."],
  ] as const) {
    for (const isTypist of [false, true]) {
      await page.focus("#words");
      await page.keyboard.type(`#1${moves}`);
      await untilSaid(page, "#warning", moves ? "Undo" : "replaces");
      await untilMarks(page, marks);
      if (isTypist) {
        const [first, ...rest] = (await page.innerText("#typists-warning code")).split(", ");
        const [, times = 1] =
          /first (\d+) times/.exec(await page.innerText("#typists-warning")) ?? [];
        await typeLines(page, `${first}\n`.repeat(Number(times)) + rest.join("\n"));
      } else {
        assert.ok(
          await page.$eval("#keypad-warning", (one) => one.scrollHeight <= one.clientHeight),
        );
        await page.keyboard.type((await page.innerText("#keypad-warning")).replace(/[^*#\d]/g, ""));
      }
      await untilMarks(page, "....X....");
    }
  }
});

test("taps on Undo that go on too long take nothing out of the old game", async (t) => {
  const page = await openPage(await newBrowser(t, PHONE));
  await page.keyboard.type("159#112");
  await untilMarks(page, "XO.......");
  const { x = 0, y = 0 } =
    (await page.getByRole("button", { name: "Undo", exact: true }).boundingBox()) ?? {};
  for (let taps = 0; taps < 5; taps++) {
    await page.touchscreen.tap(x + 40, y + 20);
    await page.waitForTimeout(500); // or it would be a double click
  }
  await untilSaid(page, "#detail", "no move to take back");
  await choose(page, "Resume old game");
  await untilMarks(page, "....X...O");
});

test("Undo and Hint are not offered in the computer's turn", async (t) => {
  const page = await openPage(await newBrowser(t));
  await choose(page, "Play the computer");
  await untilSaid(page, "#headline", "Your turn");
  // In the page, so that no frame is missed.
  const offers = await page.evaluate(async () => {
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "5", bubbles: true }));
    const offersAt = async (headline: string) => {
      while (document.querySelector("#headline")?.textContent !== headline) {
        await new Promise(requestAnimationFrame);
      }
      const all = [...document.querySelectorAll("#actions :enabled, #keypad small")];
      return all.flatMap(({ textContent }) => textContent?.match(/undo|hint|menu/i) ?? []).join();
    };
    return [await offersAt("Computer’s turn"), await offersAt("Your turn")];
  });
  assert.deepEqual(offers, ["menu,Menu", "undo,hint,menu,Hint,Undo,Menu"]);
});

test("Play again is one press, however it is pressed twice or held", async (t) => {
  const page = await openPage(await newBrowser(t));
  const button = "#actions .primary";
  const holdEnter = async () => {
    for (let count = 0; count < 12; count++) {
      await page.keyboard.down("Enter");
      await page.waitForTimeout(60);
    }
    await page.keyboard.up("Enter");
  };
  const ways = [
    () => page.dblclick(button),
    () => page.$eval(button, (again: HTMLElement) => [again.click(), again.click()]),
    () => page.focus(button).then(holdEnter),
    () => page.focus(cell("5")).then(holdEnter),
    () => page.focus(cell("5")).then(() => page.keyboard.type("\n\n")),
    () => page.keyboard.type("55"),
  ];
  await page.keyboard.type("1");
  for (const way of ways) {
    await page.keyboard.type("14253");
    await untilSaid(page, "#headline", "X wins!");
    await page.waitForTimeout(1300);
    await way();
    await settle(page);
    assert.deepEqual(
      [await marksOn(page), await page.textContent("#detail")],
      [".........", "Choose any cell."],
      `${way}`,
    );
  }
});

test("the grid is four Tabs away, and the arrow keys move in it", async (t) => {
  const page = await openPage(await newBrowser(t));
  const press = async (keys: string) => {
    for (const key of keys.split(" ")) {
      await page.keyboard.press(key);
    }
  };
  await press("Tab Tab Tab Tab");
  assert.equal(await page.evaluate(() => document.activeElement?.ariaLabel), "centre: empty");
  await choose(page, "Two players");
  await untilSaid(page, "#headline", "X to move");
  await press(
    "ArrowDown ArrowUp ArrowUp ArrowLeft ArrowLeft Enter ArrowDown ArrowDown ArrowRight Space",
  );
  await untilMarks(page, "X......O.");
});

test("the keyboard alone plays, in any layout, and leaves shortcuts alone", async (t) => {
  const page = await openPage(await newBrowser(t));
  await page.waitForSelector("#actions button");
  for (const key of [...Array(8).fill("Tab"), "Enter"]) {
    await page.keyboard.press(key);
  }
  await untilSaid(page, "#headline", "X to move");
  assert.equal(await page.evaluate(() => document.activeElement?.id), "words"); // the button went
  const presses = [
    { key: "&", code: "Digit1" },
    { key: "ArrowLeft", code: "Numpad4" },
    { key: "2", code: "Digit2", shiftKey: true },
    { key: "9", code: "Digit9", ctrlKey: true },
    { key: "(", code: "Digit9", shiftKey: true },
    { key: "Clear", code: "Numpad5" },
  ];
  for (const press of presses) {
    await page.dispatchEvent("body", "keydown", press);
  }
  await untilMarks(page, "XX.OO....");
  await page.focus(cell("2"));
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await untilLogEnds(page, X_HAS_WON);
});

test("the keys' captions follow the prompt", async (t) => {
  const page = await openPage(await newBrowser(t));
  await choose(page, "9 wiring test");
  await untilSaid(page, "#headline", "Wiring test");
  await choose(page, "End the test");
  await choose(page, "2 one game");
  await choose(page, "2 play O");
  await choose(page, "0 hint");
  await untilSaid(page, "#detail", "Try the");
});
