// Keeps the EEPROM in the browser. A tab writes only over what it has read.
import { EEPROM_SIZE } from "../../emulator/virtual_board";

const KEY = "tictactoe-eeprom"; // a character for each byte
const BLANK = "\xff".repeat(EEPROM_SIZE);

// A tab reads from its own copy of the storage, which hears of the other tabs a moment late. So the
// copy is not trusted while another tab keeps saving, nor just after this one has stood still.
const QUIET_MS = 250;
const STALL_MS = 1200;

export class EepromStorage {
  /** False from a failure to read or write until the next write that works. */
  isWorking = true;
  /** What this tab last read or wrote. Empty once another has written over it. */
  private known = BLANK;
  private otherTabSavedAt = Number.NEGATIVE_INFINITY;
  private lastAskedAt = performance.now();
  private stalledAt: number | undefined;

  constructor() {
    addEventListener("storage", ({ key, newValue }) => {
      if (key === KEY && newValue) {
        this.otherTabSavedAt = performance.now();
        this.known = "";
      }
    });
  }

  get isOtherTabSaving(): boolean {
    return performance.now() - this.otherTabSavedAt < QUIET_MS;
  }

  get isEmpty(): boolean {
    return this.known === BLANK;
  }

  /** Ask in every frame. Until it says yes, the board must not run. */
  isUpToDate(): boolean {
    const now = performance.now();
    if (this.stalledAt !== undefined && now - this.stalledAt >= QUIET_MS) {
      this.stalledAt = undefined;
    } else if (now - this.lastAskedAt > STALL_MS) {
      this.stalledAt = now;
    }
    this.lastAskedAt = now;
    return this.stalledAt === undefined && !this.isOtherTabSaving;
  }

  /** Nothing if it is what this tab last read or wrote. */
  loadIfNewer(): Uint8Array | undefined {
    const text = this.read();
    if (text === this.known) {
      return undefined;
    }
    this.known = text;
    return Uint8Array.from(text, (character) => character.charCodeAt(0));
  }

  /** In the same task as `loadIfNewer`, so that no news can come between the two. */
  save(eeprom: Uint8Array): void {
    const text = String.fromCharCode(...eeprom);
    try {
      if (text !== this.known) {
        localStorage.setItem(KEY, text);
        this.known = text;
        this.isWorking = true;
      }
    } catch {
      this.isWorking = false;
    }
  }

  private read(): string {
    try {
      const text = localStorage.getItem(KEY) ?? "";
      return text.length === EEPROM_SIZE ? text : BLANK;
    } catch {
      this.isWorking = false;
      return this.known;
    }
  }
}
