// Runs in the page before its own script, and notes what the rules are held against.
import type { BoardKind } from "../protocol/board";
import type { BoardState } from "../protocol/state";

export interface Watched {
  /** The board's newest answer, and the score in the one before it. */
  state?: BoardState;
  earlierScore?: number[];
  /** Every row that the log has had, though it keeps only the last. */
  rows: Element[];
  keysPressed: number;
  /** The last press was on no control, which rightly takes the focus away. */
  hasPressedNothing: boolean;
  isStorageFull: boolean;
  /** The page will hear nothing of its end, as when a phone drops a hidden tab. */
  isDropped: boolean;
  /** Undo or Hint could be pressed in the computer's turn. */
  hasOfferedTooEarly: boolean;
  /** The board that was in use before the box's text met a restart, until it is sent or gone. */
  waitsFor?: BoardKind;
  /** Enter or Send took that text out of the box while the other board was in use. */
  hasSentToOtherBoard: boolean;
  /** The rows of the virtual board, and those of any, over all reloads. */
  virtualText(): string;
  allText(): string;
  /** For when the storage is cleared, and its games with it. */
  forgetVirtualText(): void;
}

declare global {
  var watched: Watched;
}

const virtualRows: Element[] = [];
const textOf = (rows: Element[]) => rows.map((row) => `${row.textContent}\n`).join("");
let kept: Record<string, string> = {};
let before = { virtual: "", all: "" };
// Not sooner: Chromium now and then loses a file's session storage if it is read as early as this
// script runs. A new window begins on a blank page, which has no storage.
addEventListener("DOMContentLoaded", () => {
  kept = location.protocol === "file:" ? sessionStorage : {};
  before = { virtual: kept.virtualText ?? "", all: kept.allText ?? "" };
  watched.waitsFor = hasText() ? (kept.textIsFor as BoardKind) : undefined;
});

globalThis.watched = {
  rows: [],
  keysPressed: 0,
  hasPressedNothing: false,
  isStorageFull: false,
  isDropped: false,
  hasOfferedTooEarly: false,
  hasSentToOtherBoard: false,
  virtualText: () => before.virtual + textOf(virtualRows),
  allText: () => before.all + textOf(watched.rows),
  forgetVirtualText: () => {
    before.virtual = "";
    virtualRows.length = 0;
  },
};

addEventListener("mousedown", ({ target }) => {
  watched.hasPressedNothing = !(target as Element).closest(
    "a, button, input, textarea, summary, [tabindex], #case, #actions",
  );
});

const hasText = () => Boolean(document.querySelector("textarea")?.value.trim());
let boardInUse: BoardKind = "virtual";

// Whose the text is follows from what the reader has seen and done, and not from the page's note.
function followText(): void {
  const board = /USB/.test(document.querySelector("#in-use")?.textContent ?? "")
    ? "uno"
    : "virtual";
  if (board !== boardInUse || document.querySelector("#restarted:not([hidden])")) {
    watched.waitsFor ??= boardInUse;
  }
  boardInUse = board;
  watched.waitsFor = hasText() ? watched.waitsFor : undefined;
}
// The window hears each of these twice: before the page deals with it, and after.
for (const type of ["keydown", "submit"]) {
  let wasForOther = false;
  const lookFirst = () => {
    wasForOther = hasText() && (watched.waitsFor ?? boardInUse) !== boardInUse;
  };
  addEventListener(type, lookFirst, { capture: true });
  addEventListener(type, () => {
    watched.hasSentToOtherBoard ||= wasForOther && !hasText();
  });
}
addEventListener("beforeinput", ({ target }) => {
  const { selectionStart, selectionEnd, value } = target as HTMLTextAreaElement;
  watched.waitsFor = selectionEnd - selectionStart === value.length ? undefined : watched.waitsFor;
});

const parse = JSON.parse;
JSON.parse = (text) => {
  const value = parse(text);
  if (value?.prompt) {
    if (value.game?.cells !== watched.state?.game?.cells) {
      watched.earlierScore = watched.state?.game?.score;
    }
    watched.state = value;
  }
  return value;
};

const setItem = Storage.prototype.setItem;
Storage.prototype.setItem = function (name, value) {
  if (watched.isStorageFull && this === localStorage) {
    throw new DOMException("The storage is full.", "QuotaExceededError");
  }
  setItem.call(this, name, value);
};

let isLeaving = false;
function keepOverReload(): void {
  isLeaving = true;
  Object.assign(kept, {
    virtualText: watched.virtualText(),
    allText: watched.allText(),
    textIsFor: watched.waitsFor ?? boardInUse,
  });
}
addEventListener("pagehide", keepOverReload);
for (const notice of ["pagehide", "visibilitychange"]) {
  const hide = (event: Event) => watched.isDropped && event.stopImmediatePropagation();
  addEventListener(notice, hide, { capture: notice !== "pagehide" });
}

new MutationObserver((changes) => {
  const isVirtual = document.querySelector("#in-use")?.textContent === "Virtual board";
  for (const { target, addedNodes, attributeName } of changes) {
    const { id, classList } = target as Element;
    const rows = id === "log" ? ([...addedNodes] as Element[]) : [];
    watched.rows.push(...rows);
    virtualRows.push(...(isVirtual ? rows : []));
    watched.keysPressed += Number(attributeName !== null && classList.contains("down"));
  }
  if (document.querySelector("#headline")?.textContent === "Computer’s turn") {
    const offers = [...document.querySelectorAll("#actions :enabled, #keypad small")];
    watched.hasOfferedTooEarly ||= offers.some((one) => /undo|hint/i.test(one.textContent ?? ""));
  }
  followText();
  if (isLeaving) {
    keepOverReload();
  }
}).observe(document, { subtree: true, childList: true, attributeFilter: ["class"] });
