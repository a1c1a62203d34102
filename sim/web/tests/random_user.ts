// Someone who does anything that the page allows, in any order, and holds it to its rules.
import { execFileSync } from "node:child_process";
import { mkdtempSync, writeFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { setFailure, untilSaid } from "./browser";
import type { Failure } from "./mock_port";
import {
  checkConnection,
  checkPlayed,
  checkTyped,
  checkWaitingText,
  checkWords,
  demand,
  eventually,
  type Look,
  lookAt,
  soon,
  storedEeprom,
} from "./rules";
import { HEX_PATH } from "./support";

const X_WINS = "0 0 1 0 0 1 1 1 0 2";
const LINES = [
  ...["1", "2", "*", "3", "x", "o", "y", "y", "", "", "menu", "undo", "hint", "state", "0"],
  ...["11", "12", "13", "21", "22", "23", "31", "32", "33", "0 0", " 0\t1 ", X_WINS, "1 2\b1"],
  ...["set level medium", "set first computer", "set rules vanishing", "what?", "5 ".repeat(40)],
];
const MONITOR = "#line, #log, #send button, #stop-sending, #restarted button";

interface Window {
  page: Page;
  /** Lines that were pasted here, and are like no other. */
  marked: string[];
  hasHadUno: boolean;
  wasWarned: boolean;
  places: Map<string, string>;
}

export class RandomUser {
  readonly history: string[] = [];
  private readonly windows: Window[];
  private window: Window;
  private nextMark = 1000;

  constructor(
    pages: Page[],
    private readonly random: (limit: number) => number,
    private readonly hasTouch: boolean,
  ) {
    this.windows = pages.map((page) => {
      const window = { page, marked: [], hasHadUno: false, wasWarned: false, places: new Map() };
      page.on("dialog", (dialog) => {
        window.wasWarned = true;
        void dialog.accept();
      });
      return window;
    });
    this.window = this.windows[0] as Window;
  }

  /** Does one thing, and checks. Throws a BrokenRule. */
  async act(): Promise<void> {
    const before = await lookAt(this.page);
    const choices = this.choices(before).flatMap(([weight, act]) => Array(weight).fill(act));
    await this.any<() => Promise<unknown>>(choices)();
    await this.page.waitForTimeout(this.any([0, 20, 20, 60, 60, 150, 500]));
    await this.check(before);
  }

  private get page(): Page {
    return this.window.page;
  }

  private any<Item>(items: readonly Item[]): Item {
    return items[this.random(items.length)] as Item;
  }

  private choices(seen: Look): [number, () => Promise<unknown>][] {
    const playing = Number(seen.isPlaying);
    const mayConnect = Number(this.window === this.windows[0] && !seen.isUnoInUse);
    const isVirtual = Number(seen.isPlaying && !seen.isUnoInUse && !seen.isPasting);
    return [
      [20 * playing, () => this.press("#grid .led")],
      [6 * playing, () => this.press("#keypad button")],
      [12 * playing, () => this.press("#actions button")],
      [4 * playing, () => this.press("#settings input")],
      [3 * playing, () => this.press("#reset, #plug, #sound, #log, #send button")],
      [seen.atBox ? 6 * playing : 0, () => this.press("#restarted button")],
      [30 * Number(seen.isPasting), () => this.stop()],
      [20, () => this.pressKey(seen)],
      [8, () => this.pressOtherKey()],
      [12 * playing, () => this.type(this.any(LINES))],
      [4 * playing, () => this.pasteGames()],
      [3 * playing, () => this.write(this.any(LINES))],
      [seen.atBox ? 8 * playing : 0, () => this.press("#send button")],
      [this.window === this.windows[0] ? 3 * playing : 0, () => this.changeBoardUnderText(seen)],
      [2 * isVirtual, () => this.pasteAsUnoSimWould()],
      [isVirtual, () => this.playWithFullStorage()],
      [2 * isVirtual, () => this.restartInPaste()],
      [2 * isVirtual, () => this.replaceGame()],
      [isVirtual, () => this.clearStorage()],
      [3, () => this.reload()],
      [
        seen.isPlaying ? 2 : 60,
        () => this.press(seen.isPlaying ? "header a" : "header a[href='#play']"),
      ],
      [seen.isPlaying ? 0 : 15, () => this.press("#stepper a, #stepper button, summary")],
      [5, () => this.changeWindow()],
      [mayConnect, () => this.connect()],
      [mayConnect, () => this.checkInGuide()],
      [mayConnect, () => this.failToFlash()],
      [seen.isUnoInUse ? 6 : 0, () => this.unplug()],
      [seen.isUnoInUse ? 2 : 0, () => this.press("#disconnect")],
    ];
  }

  private async check(before: Look): Promise<void> {
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
    const seen = await lookAt(this.page);
    checkWords(seen);
    await soon(async () => checkConnection(await lookAt(this.page)));
    await soon(async () => checkWaitingText(await lookAt(this.page)));
    const isNewPlace =
      seen.hasPressedNothing || /^(reload|window|press .*Tab)/.test(this.history.at(-1) ?? "");
    demand(seen.focus || !before.focus || isNewPlace, "keys", "the focus has fallen to nothing");
    for (const part of seen.isPlaying ? (["grid", "sendButton"] as const) : []) {
      const { bar, at } = seen[part];
      const was = this.window.places.get(part + bar) ?? at;
      this.window.places.set(part + bar, at);
      demand(was === at, "in view", `the ${part} has moved from ${was} to ${at}`);
    }
    // A real board takes its time over even a short paste, so that is checked once it has gone.
    if (!seen.isPasting && seen.isPlaying && !seen.isUnoInUse) {
      await checkTyped(this.page, this.window.marked, this.window.hasHadUno);
    }
    await checkPlayed(this.windows.map(({ page }) => page));
  }

  /** One of those that can be pressed, by mouse or finger, and now and then twice. */
  private async press(selector: string): Promise<void> {
    const spot = await this.page.$$eval(
      selector,
      (all, chance) => {
        const usable = all.filter((one) => one.checkVisibility() && !one.matches(":disabled"));
        const target = usable[chance % usable.length];
        target?.scrollIntoView({ block: "nearest" });
        const { x = 0, y = 0, width = 0, height = 0 } = target?.getBoundingClientRect() ?? {};
        const name = target?.id || target?.ariaLabel || target?.parentElement?.id;
        return (
          target && {
            x: x + width / 2,
            y: y + height / 2,
            name: `${name} ${target.textContent?.slice(0, 20)}`,
          }
        );
      },
      this.random(10_000),
    );
    for (let times = this.any([1, 1, 1, 2]); spot && times > 0; times--) {
      this.history.push(`click ${spot.name}`);
      await (this.hasTouch
        ? this.page.touchscreen.tap(spot.x, spot.y)
        : this.page.mouse.click(spot.x, spot.y));
    }
  }

  private async pressKey(seen: Look): Promise<void> {
    const key = this.any([..."123456789123456780*#"]);
    const isForBox = await this.page.evaluate(
      (all) => document.activeElement?.matches(all),
      MONITOR,
    );
    const box = (await this.page.inputValue("#line")).length;
    const presses = await this.page.evaluate(() => watched.keysPressed);
    this.history.push(`press ${key}`);
    // In the box a character may take the place of a selection, or spoil a line that came back.
    this.window.marked = isForBox && box > 0 ? [] : this.window.marked;
    await this.page.keyboard.press(key);
    const hasPressed = (await this.page.evaluate(() => watched.keysPressed)) > presses;
    demand(hasPressed === (seen.isPlaying && !isForBox), "keys", `${key} went to the wrong place`);
    if (isForBox) {
      demand(
        (await this.page.inputValue("#line")).includes(key),
        "keys",
        `${key} is not in the box`,
      );
    } else if (this.random(4) === 0) {
      await this.page.keyboard.press(key);
    }
  }

  private async pressOtherKey(): Promise<void> {
    const key = this.any(["Tab", "Tab", "Shift+Tab", "Enter", "Escape", "Escape", "ArrowDown"]);
    // Those two would lead out of the page, or to the browser's list of ports.
    if (
      await this.page.evaluate(() =>
        document.activeElement?.matches("#download, #put, #connect, #guide-page *"),
      )
    ) {
      return;
    }
    this.history.push(`press ${key}`);
    await this.page.keyboard.press(key);
    const isInBox = await this.page.evaluate(() => document.activeElement?.id === "line");
    demand(key !== "Escape" || !isInBox, "keys", "Escape does not leave the box");
  }

  /** After whatever is in the box, on a line of its own. */
  private async write(text: string): Promise<void> {
    this.history.push(`type ${JSON.stringify(text.slice(0, 200))}`);
    await this.page.$eval(
      "#line",
      (box: HTMLTextAreaElement, more) => {
        box.scrollIntoView({ block: "center" });
        box.focus();
        box.value += box.value ? `\n${more}` : more;
        box.dispatchEvent(new Event("input"));
      },
      text,
    );
  }

  private async type(text: string): Promise<void> {
    await this.write(text);
    this.history.push("press Enter");
    await this.page.keyboard.press("Enter");
    if (await this.page.isVisible("#send-anyway")) {
      this.history.push("send anyway");
      await this.page.dispatchEvent("#send-anyway", "click");
    }
  }

  private async changeBoardUnderText({ isUnoInUse }: Look): Promise<void> {
    await this.write(this.any(["1 1", "22", X_WINS]));
    await (isUnoInUse ? this.unplug() : this.connect());
    await this.page.evaluate(() => location.assign("#play"));
    for (const part of ["#actions button, #grid .led", "#send button"]) {
      await this.page.waitForTimeout(500);
      await this.press(part);
    }
  }

  private async pasteGames(): Promise<void> {
    const marks = Array.from({ length: this.any([1, 3, 12, 40]) }, () => `seed ${this.nextMark++}`);
    const isSilent = await this.page.evaluate(
      () => mockPort.isInUse && mockPort.failure !== "none",
    );
    this.window.marked.push(...(isSilent ? [] : marks)); // a silent port echoes none
    await this.type(
      marks.map((mark) => `menu\n${mark}\n1\n${X_WINS.replace(/(\d \d) /g, "$1\n")}`).join("\n"),
    );
  }

  private async stop(): Promise<void> {
    await this.press("#stop-sending");
    await soon(async () =>
      demand(!(await lookAt(this.page)).isPasting, "in view", "Stop has not stopped it"),
    );
  }

  // The other window may be pasting too, and would then take the board away.
  private async isAlone(): Promise<boolean> {
    await this.page.waitForTimeout(700);
    const looks = await Promise.all(this.windows.map(({ page }) => lookAt(page)));
    const isBusy =
      looks.some(({ isPasting }) => isPasting) || (await this.page.isDisabled("#reset"));
    return !isBusy && (await this.page.inputValue("#line")) === "";
  }

  private async pasteAsUnoSimWould(): Promise<void> {
    if (!(await this.isAlone())) {
      return;
    }
    const some = () => Array.from({ length: 8 }, () => this.any(LINES));
    const script = `${["seed 7", ...some(), "menu", "1", X_WINS, ...some(), "score"].join("\n")}\n`;
    const start = await this.page.evaluate(() => {
      document.querySelector<HTMLElement>("#reset")?.click();
      return watched.allText().length;
    });
    const path = `${mkdtempSync("build/web/scratch-")}/eeprom`;
    writeFileSync(path, (await storedEeprom(this.page)) || "\xff".repeat(1024), "latin1");
    const sent = execFileSync("build/uno-sim", ["--eeprom", path, HEX_PATH], { input: script });
    const expected = `${sent}`
      .replaceAll("\r", "")
      .replace(/.[\b] [\b]/g, "")
      .replace(/^.*?seed 7/s, "");
    await this.type(script);
    await eventually(async () => {
      const text = (await this.page.evaluate(() => watched.allText())).slice(start - 1);
      demand(text.includes(expected), "typed", "a paste gave another text than uno-sim does");
    });
  }

  private async playWithFullStorage(): Promise<void> {
    if (!(await this.isAlone())) {
      return;
    }
    for (const isFull of [true, false]) {
      await this.page.evaluate(
        (isStorageFull) => Object.assign(watched, { isStorageFull }) && 0,
        isFull,
      );
      await this.type("set leds one\nset leds two"); // only a change is saved
      await eventually(async () => {
        const { allButTheLog, inView } = await lookAt(this.page);
        demand(/store nothing/.test(allButTheLog) === isFull, "true", "the word on the storage");
        demand(/store nothing/.test(inView) === isFull, "in view", "the word on the storage");
        demand(!/Another tab/.test(allButTheLog), "true", "this tab has played, and not another");
      });
    }
  }

  private async restartInPaste(): Promise<void> {
    if (!(await this.isAlone())) {
      return;
    }
    await this.type(`menu\n1\n${`${X_WINS.replace(/(\d \d) /g, "$1\n")}\ny\n`.repeat(12)}`);
    await this.page.waitForTimeout(this.random(600));
    await (this.random(2) === 0 ? this.reload() : this.press("#reset"));
    const rest = await this.page.inputValue("#line");
    if (rest) {
      await soon(async () => {
        const scrolled = await this.page.$eval("#line", ({ scrollTop }) => scrollTop);
        demand(scrolled === 0, "typed", "the box does not show the lines that are next");
      });
      this.history.push("press Enter");
      await this.page.press("#line", "Enter");
      const isHeld = (await this.page.inputValue("#line")) === rest;
      demand(isHeld, "typed", "lines for a game have gone to the menu");
      await soon(async () =>
        demand(/restarted/.test((await lookAt(this.page)).inView), "in view", "the restart"),
      );
    }
  }

  private async replaceGame(): Promise<void> {
    await this.type(`menu\n1\n1 1\nmenu\n${this.any(["1", "*"])}\n${this.any(["hint", "11"])}`);
  }

  private async clearStorage(): Promise<void> {
    if (!(await this.isAlone())) {
      return;
    }
    this.history.push("clear the storage");
    const hadStored = await storedEeprom(this.page);
    await this.page.evaluate(() => localStorage.clear());
    for (const { page } of this.windows) {
      await page.evaluate(() => watched.forgetVirtualText());
    }
    await eventually(async () => {
      const { words } = await lookAt(this.page);
      demand(!hadStored || /Ready to play/.test(words), "true", "the cleared game is still shown");
      demand(!/Another tab/.test(words), "true", "cleared storage is blamed on another tab");
    });
  }

  private async reload(): Promise<void> {
    const isDropped = this.random(2) === 0;
    this.history.push(isDropped ? "reload, with no notice" : "reload");
    await this.page.evaluate((given) => Object.assign(watched, given) && 0, { isDropped });
    const { isPasting, isUnoInUse } = await lookAt(this.page);
    const box = await this.page.inputValue("#line");
    const hasUnsent = await this.page.evaluate(() => {
      const progress = document.querySelector("#sending progress") as HTMLProgressElement;
      return (
        progress.max - progress.value > 100 || document.querySelector("textarea")?.value.trim()
      );
    });
    this.window.wasWarned = false;
    await this.page.reload();
    demand(this.window.wasWarned || !hasUnsent, "typed", "unsent lines were left with no warning");
    const isKept = (await this.page.inputValue("#line")).endsWith(box);
    demand(isKept || isPasting || isUnoInUse, "typed", "what was in the box is gone");
  }

  private async changeWindow(): Promise<void> {
    this.window = this.windows.find((other) => other !== this.window) as Window;
    this.history.push(`window ${this.windows.indexOf(this.window) + 1}`);
  }

  private async prepareUno(action: string, failure: Failure): Promise<void> {
    this.history.push(`${action} (${failure})`);
    this.window.hasHadUno = true;
    this.window.marked = failure === "none" ? this.window.marked : []; // a silent port echoes none
    await setFailure(this.page, failure);
    if (this.random(2) === 0) {
      this.history.push("plug another Uno in");
      await this.page.evaluate(() => Object.assign(otherPort, { connected: true }) && 0);
    }
  }

  private async connect(): Promise<void> {
    await this.prepareUno("connect", this.any(["none", "none", "noAnswer"] as const));
    await this.page.click("header a[href='#flash']", { delay: 500 });
    await this.page.click("#connect", { delay: 500 });
    await untilSaid(this.page, "#in-use", "USB");
  }

  private async checkInGuide(): Promise<void> {
    const failure = this.any(["none", "noAnswer"] as const);
    await this.prepareUno("check a step", failure);
    await this.page.evaluate(() => location.assign("#build/2"));
    const check = async () => {
      await this.page.click(".check .row button", { delay: 500 });
      await this.page.locator(".check .bad, .check :text('Take back')").waitFor();
      checkWords(await lookAt(this.page));
      return this.page.evaluate(() => chooser.timesShown);
    };
    const listsShown = await check();
    if (failure === "noAnswer") {
      demand((await check()) > listsShown, "true", "no other port can be chosen");
    }
  }

  private async failToFlash(): Promise<void> {
    const isCancelled = this.random(2) === 0;
    // The Uno keeps the game, since a page that is written is the one that was there.
    await this.prepareUno("flash", isCancelled ? "none" : "noAnswer");
    await this.page.evaluate(() => Object.assign(mockPort, { pagesWritten: 0 }) && 0);
    await this.page.click("header a[href='#flash']", { delay: 500 });
    await this.page.click("#put", { delay: 500 });
    if (isCancelled) {
      await this.page.waitForFunction(() => mockPort.pagesWritten > 0);
      await this.page.click("#cancel", { delay: 500 });
    } else {
      await this.page.click("header a[href='#play']", { delay: 500 });
      await this.page.locator("#line").click({ delay: 500 });
      await this.page.evaluate(() => mockPort.unplug());
    }
    await this.page.waitForSelector("#put:enabled", { state: "attached" });
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
    const { isPlaying, inView } = await lookAt(this.page);
    demand(isCancelled || isPlaying, "keys", "a failed flash has taken the screen");
    demand(isCancelled || /has failed/.test(inView), "in view", "a failed flash is not told");
  }

  private async unplug(): Promise<void> {
    const comesBack = this.any(["never", "later", "at once"]);
    this.history.push(`unplug the Uno, and plug it in ${comesBack}`);
    await this.page.evaluate(() => mockPort.unplug());
    if (comesBack !== "at once") {
      await soon(async () => checkConnection(await lookAt(this.page)));
      await this.page.evaluate(() => otherPort.connected && otherPort.plugIn());
    }
    if (comesBack !== "never") {
      await this.page.evaluate(() => mockPort.plugIn());
      await eventually(async () => {
        const { isPortOpen, isUnoInUse } = await lookAt(this.page);
        demand(isPortOpen && isUnoInUse, "true", "plugging it in does nothing");
      });
    }
  }
}
