// The serial line of a real board, whatever it runs.
import type { Board } from "../protocol/board";
import { ENQ, Reader } from "../protocol/reader";
import type { BoardState } from "../protocol/state";
import { lineOfKey } from "./key_lines";
import { Link } from "./link";

const POLL_MS = 20;
/** A bootloader has left by then. */
const BOOT_MS = 2500;
// An ENQ may be swallowed by the bootloader, or only wake the board.
const ASKS = 4;
const ANSWER_MS = 800;

export class RealBoard implements Board {
  reportsState = false;
  /** What it sent while it was being opened. */
  greeting = "";
  /** It has sent something, so there is a sketch. */
  hasSpoken = false;
  private writing = Promise.resolve();
  private isClosed = false;

  private constructor(private readonly link: Link) {}

  /** Resets the board, and finds out whether it has the game. Throws a Problem. */
  static async open(port: SerialPort, baudRate: number): Promise<RealBoard> {
    const board = new RealBoard(await Link.open(port, baudRate));
    try {
      await board.link.resetBoard();
      await board.askForState();
      return board;
    } catch (problem) {
      await board.close();
      throw problem;
    }
  }

  write(text: string): void {
    this.writing = this.writing.then(() => this.link.write(new TextEncoder().encode(text)));
  }

  press(key: string, state: BoardState | undefined): void {
    const line = state && lineOfKey(key, state);
    if (line !== undefined) {
      this.write(`${line}\r`);
    }
  }

  /** Passes on what comes, until it is closed. Throws a Problem if the board is lost. */
  async listen(receive: (text: string, passedMs: number) => void): Promise<void> {
    try {
      for (let text = this.greeting; !this.isClosed; text = await this.read(POLL_MS)) {
        receive(text, POLL_MS);
      }
    } catch (problem) {
      if (!this.isClosed) {
        throw problem;
      }
    }
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.writing;
    await this.link.close();
  }

  private async askForState(): Promise<void> {
    const reader = new Reader({
      onText: (text) => {
        this.greeting += text;
      },
      onState: () => {
        this.reportsState = true;
      },
    });
    reader.read(await this.read(BOOT_MS));
    for (let asks = 0; asks < ASKS && !this.reportsState; asks++) {
      this.write(ENQ);
      for (
        const end = performance.now() + ANSWER_MS;
        performance.now() < end && !this.reportsState;
      ) {
        reader.read(await this.read(POLL_MS));
      }
    }
  }

  private async read(patienceMs: number): Promise<string> {
    const bytes = [...(await this.link.read(1, patienceMs)), ...this.link.drain()];
    this.hasSpoken ||= bytes.length > 0;
    return new TextDecoder("latin1").decode(Uint8Array.from(bytes));
  }
}
