// Writes an image through an Arduino's bootloader, in STK500 version 1, and reads it back.
import { Link } from "./link";
import { Problem, type ProblemKind, type Written } from "./problem";

// The Uno's Optiboot, then an old Nano's bootloader, and each once more.
const BAUD_RATES = [115_200, 57_600, 115_200, 57_600];
const ATMEGA328P = [0x1e, 0x95, 0x0f];
const PAGE_SIZE = 128;

const GET_SYNC = 0x30;
const ENTER_PROGRAMMING = 0x50;
const LEAVE_PROGRAMMING = 0x51;
const LOAD_ADDRESS = 0x55;
const WRITE_PAGE = 0x64;
const READ_PAGE = 0x74;
const READ_SIGNATURE = 0x75;
const A_PAGE_OF_FLASH = [0, PAGE_SIZE, "F".charCodeAt(0)];
const END = 0x20;
const IN_SYNC = 0x14;
const OK = 0x10;

// Optiboot blinks for about 400 ms first. More than three bytes in that time would overrun its
// UART, so syncs go no faster than this. After a second of silence it leaves.
const SYNC_PATIENCE_MS = 800;
const SYNCS_WHILE_RESET_IS_PRESSED = 12;
const PATIENCE_MS = 2000;

export type Phase = "searching" | "pressReset" | "writing" | "checking";

/** `fraction` runs from 0 to 1 in each phase. */
export type Progress = (phase: Phase, fraction: number) => void;

class Bootloader {
  written: Written = "nothing";

  constructor(
    private readonly link: Link,
    private readonly progress: Progress,
    private readonly cancel?: AbortSignal,
  ) {}

  async isThere(): Promise<boolean> {
    const wasReset = await this.link.resetBoard();
    if (!wasReset) {
      this.progress("pressReset", 0);
    }
    for (let left = wasReset ? 1 : SYNCS_WHILE_RESET_IS_PRESSED; left > 0; left--) {
      // Twice, since an old sketch's text could pass for one answer.
      if ((await this.syncs()) && (await this.syncs())) {
        return true;
      }
    }
    return false;
  }

  async program(image: Uint8Array): Promise<void> {
    if (String(await this.command([READ_SIGNATURE], 3)) !== String(ATMEGA328P)) {
      throw new Problem("otherChip");
    }
    await this.command([ENTER_PROGRAMMING]);
    await this.forEachPage(image, "writing", async (page) => {
      this.cancelIfAsked();
      this.written = "part";
      await this.command([WRITE_PAGE, ...A_PAGE_OF_FLASH, ...page]);
    });
    this.written = "all";
    await this.forEachPage(image, "checking", async (page) => {
      if (String(await this.command([READ_PAGE, ...A_PAGE_OF_FLASH], PAGE_SIZE)) !== `${page}`) {
        this.written = "part";
        throw new Problem("misread");
      }
    });
    await this.command([LEAVE_PROGRAMMING]).catch(() => {}); // the game is on it, whatever happens now
  }

  // A running sketch's text must not cut the wait short, or the next sync would come too soon.
  private async syncs(): Promise<boolean> {
    await this.send([GET_SYNC]);
    const end = performance.now() + SYNC_PATIENCE_MS;
    for (let last: number | undefined; performance.now() < end; ) {
      const [byte] = await this.link.read(1, end - performance.now());
      if (last === IN_SYNC && byte === OK) {
        return true;
      }
      last = byte;
    }
    return false;
  }

  private async forEachPage(
    image: Uint8Array,
    phase: Phase,
    act: (page: number[]) => Promise<void>,
  ) {
    for (let address = 0; address < image.length; address += PAGE_SIZE) {
      const page = Array.from({ length: PAGE_SIZE }, (_, index) => image[address + index] ?? 0xff);
      const word = address / 2;
      await this.command([LOAD_ADDRESS, word & 0xff, word >> 8]);
      await act(page);
      this.progress(phase, Math.min(1, (address + PAGE_SIZE) / image.length));
    }
  }

  /** The reply without its frame. */
  private async command(bytes: number[], replySize = 0): Promise<number[]> {
    await this.send(bytes);
    const reply = await this.link.read(replySize + 2, PATIENCE_MS);
    if (reply[0] !== IN_SYNC || reply[replySize + 1] !== OK) {
      throw new Problem("stopped");
    }
    return reply.slice(1, -1);
  }

  private cancelIfAsked(): void {
    if (this.cancel?.aborted) {
      throw new Problem("cancelled");
    }
  }

  private async send(bytes: number[]): Promise<void> {
    this.cancelIfAsked();
    this.link.drain();
    await this.link.write([...bytes, END]);
  }
}

/** Throws a Problem. Either way the port is closed afterwards. */
export async function flash(
  port: SerialPort,
  image: Uint8Array,
  progress: Progress,
  cancel?: AbortSignal,
): Promise<void> {
  let reason: ProblemKind = "noAnswer";
  for (const [index, baudRate] of BAUD_RATES.entries()) {
    progress("searching", index / BAUD_RATES.length);
    const link = await Link.open(port, baudRate);
    const bootloader = new Bootloader(link, progress, cancel);
    try {
      if (await bootloader.isThere()) {
        return await bootloader.program(image);
      }
    } catch (problem) {
      reason = (problem as Problem).kind;
      // Text at another speed can cause a read error, so the search goes on after one.
      if (reason !== "readError" || bootloader.written !== "nothing") {
        throw new Problem(reason, bootloader.written);
      }
    } finally {
      await link.close();
    }
  }
  throw new Problem(reason, "nothing");
}
