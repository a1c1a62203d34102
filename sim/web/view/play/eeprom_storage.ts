// Keeps the EEPROM in the browser. A tab writes only over what it has read.
import { EEPROM_SIZE } from "../../emulator/virtual_board";

const KEY = "tictactoe-eeprom"; // a character for each byte

// A tab reads from its own copy of the storage. After a stall that copy is out of date, until the
// browser has had a moment to deliver the other tabs' changes.
const STALL_MS = 1200;
const CATCH_UP_MS = 200;

export interface StorageListener {
  /** Another tab has saved. This one must go on from there. */
  onNewer(eeprom: Uint8Array): void;
  onUnavailable(): void;
}

export class EepromStorage {
  /** What this tab last read or wrote. */
  private known = "";
  private lastSeenRunning = performance.now();
  private trustedFrom = 0;
  private retry: number | undefined;

  constructor(private readonly listener: StorageListener) {
    addEventListener("storage", () => this.takeUpNewer());
    addEventListener("pageshow", () => this.takeUpNewer());
  }

  load(): Uint8Array {
    this.known = this.read();
    return bytesOf(this.known);
  }

  /** Call in every frame. */
  watchForStall(): void {
    const now = performance.now();
    if (now - this.lastSeenRunning > STALL_MS) {
      this.trustedFrom = now + CATCH_UP_MS;
    }
    this.lastSeenRunning = now;
  }

  save(eeprom: Uint8Array): void {
    this.watchForStall();
    clearTimeout(this.retry);
    const text = String.fromCharCode(...eeprom);
    if (text === (this.known || BLANK)) {
      return;
    }
    if (performance.now() < this.trustedFrom) {
      this.retry = window.setTimeout(() => this.save(eeprom), CATCH_UP_MS);
    } else if (!this.takeUpNewer()) {
      this.write(text);
    }
  }

  /** Returns whether there was a newer one. */
  private takeUpNewer(): boolean {
    const isNewer = this.read() !== this.known;
    if (isNewer) {
      clearTimeout(this.retry);
      this.listener.onNewer(this.load());
    }
    return isNewer;
  }

  private read(): string {
    try {
      const text = localStorage.getItem(KEY) ?? "";
      return text.length === EEPROM_SIZE ? text : "";
    } catch {
      this.listener.onUnavailable();
      return this.known;
    }
  }

  private write(text: string): void {
    try {
      localStorage.setItem(KEY, text);
      this.known = text;
    } catch {
      this.listener.onUnavailable();
    }
  }
}

const BLANK = "\xff".repeat(EEPROM_SIZE);

function bytesOf(text: string): Uint8Array {
  return Uint8Array.from(text || BLANK, (character) => character.charCodeAt(0));
}
