// The five rules of sim/web/README.md that always hold, as checks of an open page.
import type { Page } from "playwright-core";
import type { BoardState, Game } from "../protocol/state";
import type {} from "./watcher";

type Rule = "played" | "typed" | "keys" | "true" | "in view";

export class BrokenRule extends Error {
  constructor(
    readonly rule: Rule,
    message: string,
  ) {
    super(message);
  }
}

export function demand(isSo: unknown, rule: Rule, otherwise: string): void {
  if (!isSo) {
    throw new BrokenRule(rule, otherwise);
  }
}

/** For what needs a frame, or a message between two windows, before it can hold. */
export async function soon(check: () => Promise<void>, mostTries = 12): Promise<void> {
  for (let tries = 0; tries < mostTries; tries++) {
    try {
      return await check();
    } catch {
      await new Promise((done) => setTimeout(done, 100));
    }
  }
  await check();
}

/** For what takes many frames, and so takes long on a busy machine. */
export function eventually(check: () => Promise<void>): Promise<void> {
  return soon(check, 100);
}

// Runs in the page, so that all is of one moment.
function look() {
  const one = (selector: string) => document.querySelector(selector) as HTMLElement;
  // biome-ignore lint/performance/useDomNodeTextContent: only what is on the screen is said
  const said = (selector: string) => one(selector).innerText;
  const isPlaying = !one("[data-job=play]").hidden;
  const place = (selector: string) => {
    const { left, top, width, height } = one(selector).getBoundingClientRect();
    const bar = one("#on-usb").offsetHeight > 0 ? "under the bar" : "";
    return { bar, at: [left, top + scrollY, width, height].map(Math.round).join() };
  };
  const isInView = (part: Element) => {
    const { top, bottom, height } = part.getBoundingClientRect();
    return height > 0 && top >= 0 && bottom <= innerHeight;
  };
  const focused = document.activeElement as HTMLElement;
  return {
    state: watched.state,
    earlierScore: watched.earlierScore,
    hasPressedNothing: watched.hasPressedNothing,
    hasOfferedTooEarly: watched.hasOfferedTooEarly,
    isPlaying,
    headline: said("#headline"),
    words: said("#words"),
    score: said("#score"),
    atBox: one("#restarted").hidden ? "" : said("#restarted p"),
    isResumeAtBox: one("#resume").checkVisibility(),
    isSendAnywayAtBox: one("#send-anyway").checkVisibility(),
    waitsFor: watched.waitsFor,
    hasSentToOtherBoard: watched.hasSentToOtherBoard,
    atKeypad: said("#keypad-warning"),
    buttons: [...one("#actions").children].map(({ textContent }) => textContent),
    flashPage: one("[data-job=flash]").hidden ? "" : said("#outcome"),
    allButTheLog: said("#page").replace(said("#log"), ""),
    inView: [...document.querySelectorAll("p")]
      .filter(isInView)
      .map(({ textContent }) => textContent)
      .join(),
    isTyping: focused.id === "line" && isInView(one("#send")),
    isUnoInUse: /USB/.test(one("#in-use").textContent ?? ""),
    isPortOpen: mockPort.isOpen,
    hasOpenedOtherPort: otherPort.timesOpened > 0,
    isPasting: one("#stop-sending").checkVisibility({ visibilityProperty: true }),
    focus: focused === document.body || !focused.checkVisibility() ? "" : focused.tagName,
    cells: [...document.querySelectorAll<HTMLElement>("#grid .led")].map(({ dataset, style }) => ({
      mark: dataset.shown ?? ".",
      isLit: Number(style.getPropertyValue("--x")) + Number(style.getPropertyValue("--o")) > 0,
    })),
    grid: place("#grid"),
    sendButton: place("#send button"),
    isTooWide: document.documentElement.scrollWidth > innerWidth,
  };
}

export type Look = ReturnType<typeof look>;

export function lookAt(page: Page): Promise<Look> {
  return page.evaluate(look);
}

/** The sum of the tallies in the newest whole record, by docs/storage.md. */
function gamesIn(eeprom: string): number {
  const bytes = Buffer.from(eeprom, "latin1");
  const records = Array.from({ length: bytes.length / 64 }, (_, slot) =>
    bytes.subarray(slot * 64, slot * 64 + 64),
  );
  const [newest] = records
    .filter((record) => record[3] === 2 && crcOf(record) === 0)
    .sort((one, other) => other.readUIntBE(0, 3) - one.readUIntBE(0, 3));
  let sum = 0;
  for (let at = 14; newest && at < 62; at += 2) {
    sum += newest.readUInt16LE(at);
  }
  return sum;
}

function crcOf(bytes: Uint8Array): number {
  let crc = 0xffff;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) {
      crc = crc & 1 ? (crc >> 1) ^ 0x8408 : crc >> 1;
    }
  }
  return crc;
}

export function storedEeprom(page: Page): Promise<string> {
  return page.evaluate(() => localStorage.getItem("tictactoe-eeprom") ?? "");
}

async function gamesInLogs(pages: Page[]): Promise<number> {
  const count = () => watched.virtualText().match(/ After \d+ plays\.|\*Game Over\*/g)?.length ?? 0;
  const counts = await Promise.all(pages.map((page) => page.evaluate(count)));
  return counts.reduce((sum, one) => sum + one);
}

/** A paste may go on meanwhile, so the logs are counted before and after. */
export async function checkPlayed(pages: Page[]): Promise<void> {
  const finished = await gamesInLogs(pages);
  await soon(async () => {
    for (const page of pages) {
      const stored = gamesIn(await storedEeprom(page));
      demand(stored >= finished, "played", `${finished} games ended, but ${stored} are stored`);
      demand(stored <= (await gamesInLogs(pages)), "played", `${stored} stored games are too many`);
    }
  });
}

/** Each of these lines must have reached the board or be in the box, and not both. */
export async function checkTyped(page: Page, lines: string[], mayRepeat: boolean): Promise<void> {
  await soon(async () => {
    const log = await page.evaluate(() => watched.allText());
    const text = `${log}${await page.inputValue("#line")}\n`;
    for (const line of lines) {
      const times = text.split(`${line}\n`).length - 1;
      demand(times === 1 || (times > 1 && mayRepeat), "typed", `"${line}" is there ${times} times`);
    }
  });
}

function checkWayBack({ words, atKeypad, buttons }: Look, game: Game | undefined): void {
  const ownMoves = game?.you ? Math.floor(game.plays / 2) : (game?.plays ?? 0);
  const undos = game?.replaced ? ownMoves : 0;
  const [named, times = named ? 1 : 0] = /Undo(?: ×(\d+))?, then Resume/.exec(words) ?? [];
  demand(Number(times) === undos, "true", "the buttons that bring the old game back");
  const keys = game?.replaces || game?.replaced ? `${"*".repeat(undos)}#3` : "";
  demand(atKeypad.replace(/[^*#\d]/g, "") === keys, "true", "the keys that bring it back");
  demand(!game?.turn || buttons[1] === "Undo", "in view", `${buttons[1]} has taken Undo's place`);
}

function checkRestartNote(seen: Look, { prompt, resume }: BoardState): void {
  const { atBox, isUnoInUse, isResumeAtBox, isSendAnywayAtBox } = seen;
  const says = (words: RegExp) => words.test(atBox);
  const isOwn = says(isUnoInUse ? /^Your Uno may have restarted/ : /^The board restarted/);
  const isOther = says(isUnoInUse ? /^Your Uno is in use now/ : /Plug it in again/);
  const isAtMenu = prompt === "menu";
  demand(isOwn || isOther, "true", "the note on a restart");
  demand(says(/seed.*half a move.*press Send\./s) === isOwn, "typed", "the whole way on");
  demand(says(/Send anyway/) === isSendAnywayAtBox, "true", "the note's word on Send anyway");
  demand(says(/Resume/) === isResumeAtBox, "true", "the note's word on Resume");
  demand(isResumeAtBox === (isOwn && isAtMenu && resume), "typed", "Resume beside the note");
  demand(says(/Start a game/) === (isOwn && isAtMenu && !resume), "true", "the word on a new game");
  demand(says(/for lines that begin at/) === isAtMenu, "typed", "what Send anyway is for");
}

/** The note stays until its text is sent or gone, and that text keeps to its own board. */
export function checkWaitingText(seen: Look): void {
  const { waitsFor, atBox, isUnoInUse } = seen;
  demand(!seen.hasSentToOtherBoard, "typed", "text for one board has gone to the other");
  if (seen.isPlaying && waitsFor) {
    demand(atBox, "typed", "the note has gone, though its text is still there");
    const isForBoardInUse = (waitsFor === "uno") === isUnoInUse;
    demand(/restarted/.test(atBox) === isForBoardInUse, "typed", "the note names the wrong board");
  }
}

function checkGameWords(seen: Look, { game }: BoardState): void {
  const says = (words: RegExp) => words.test(seen.words);
  const isReplyDue = seen.headline === "Computer’s turn";
  demand(says(/replaces your old game/) === (game?.replaces === true), "true", "the warning");
  checkWayBack(seen, game);
  demand(says(/Try the/) === (game?.hint !== undefined), "true", "the hint");
  demand(
    says(/wins?!|computer wins|a tie/i) === (!!game?.result && !isReplyDue) || says(/Try the/),
    "true",
    "the result",
  );
  const score = isReplyDue && game?.result ? seen.earlierScore : game?.score;
  const numbers = seen.score.match(/\d+/g)?.join();
  demand(numbers === score?.join(), "true", `the score is ${score}, not ${numbers}`);
  if (isReplyDue) {
    const glows = seen.cells.filter(({ mark, isLit }) => isLit && mark === ".");
    demand(
      glows.length !== 1,
      "true",
      "a mark has lost its shape before the computer's move shows",
    );
  } else {
    const marks = seen.cells.map(({ mark }) => mark).join("");
    demand(marks === (game?.cells ?? "........."), "true", `the grid shows ${marks}`);
  }
  if (seen.isTyping && game?.replaces && !seen.isPasting) {
    demand(/replaces your old game/.test(seen.inView), "in view", "a typist sees no warning");
  }
}

const NOT_OF_THE_GAME = /No power|Sending|Resting|Not this game|No answer|Another tab|Starting/;

export function checkWords(seen: Look): void {
  if (seen.isPlaying && seen.state && !NOT_OF_THE_GAME.test(seen.headline)) {
    checkGameWords(seen, seen.state);
    if (seen.atBox) {
      checkRestartNote(seen, seen.state);
    }
  }
  const says = (words: RegExp) => words.test(seen.allButTheLog);
  demand(!says(/another sketch/), "true", "a port that has no other sketch is said to");
  demand(!says(/Python/), "true", "a program that was never run is blamed");
  demand(!says(/Cancelled\. It /), "true", "an It stands for nothing");
  demand(!seen.hasOfferedTooEarly, "true", "Undo or Hint is offered in the computer's turn");
  demand(!seen.hasOpenedOtherPort, "true", "a board that nobody chose was opened");
  demand(!seen.isTooWide, "in view", "the page is wider than the screen");
}

/** These follow the port within a moment. */
export function checkConnection(seen: Look): void {
  const saysConnected = seen.isUnoInUse || /Connected|Play on it here/.test(seen.flashPage);
  demand(!saysConnected || seen.isPortOpen, "true", "the board is gone, but is called connected");
}
