// An open serial port: bytes in and out, and the reset line.
import { Problem, type ProblemKind } from "./problem";

const RESET_LINE_MS = 250;
// The chip hears nothing for 65 ms after DTR's edge, and the old sketch's text is still arriving.
const AFTER_RESET_MS = 300;
// A browser notices a pulled cable a little after the read has failed.
const UNPLUGGING_MS = 300;

// A hidden tab's timers may fire only once a second, by when a bootloader has left. Its messages
// are not held back.
function exactPause(milliseconds: number): Promise<void> {
  const end = performance.now() + milliseconds;
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      if (performance.now() < end) {
        port2.postMessage(0);
      } else {
        port1.close();
        resolve();
      }
    };
    port2.postMessage(0);
  });
}

export class Link {
  private received: number[] = [];
  private wake = () => {};
  private reader: ReadableStreamDefaultReader<Uint8Array> | undefined;
  private isOpen = true;
  /** By the time that a failure is judged, the board may be plugged in again. */
  private wasUnplugged = false;
  private failure: ProblemKind = "unplugged";
  private readonly reading: Promise<void>;

  private constructor(private readonly port: SerialPort) {
    port.addEventListener("disconnect", () => {
      this.wasUnplugged = true;
    });
    this.reading = this.keepReading();
  }

  static async open(port: SerialPort, baudRate: number): Promise<Link> {
    try {
      await port.open({ baudRate });
    } catch {
      throw new Problem("inUse");
    }
    return new Link(port);
  }

  /** With avrdude's timing. False if the adapter refuses to move DTR. */
  async resetBoard(): Promise<boolean> {
    try {
      await this.port.setSignals({ dataTerminalReady: false, requestToSend: false });
      await exactPause(RESET_LINE_MS);
      this.drain();
      await this.port.setSignals({ dataTerminalReady: true, requestToSend: true });
    } catch {
      return false; // if it is the cable, the next read says so
    }
    await exactPause(AFTER_RESET_MS);
    return true;
  }

  async write(bytes: ArrayLike<number>): Promise<void> {
    const writer = this.port.writable?.getWriter();
    // A write fails only if the port is lost, and the next read then says why.
    await writer?.write(Uint8Array.from(bytes)).catch(() => {});
    writer?.releaseLock();
  }

  /** Waits for so many bytes, and returns fewer if they do not come in time. */
  async read(count: number, patienceMs: number): Promise<number[]> {
    let isLate = false;
    const timer = setTimeout(() => {
      isLate = true;
      this.wake();
    }, patienceMs);
    while (this.received.length < count && this.isOpen && !isLate) {
      await new Promise<void>((resolve) => {
        this.wake = resolve;
      });
    }
    clearTimeout(timer);
    if (!this.isOpen) {
      throw new Problem(this.failure);
    }
    return this.received.splice(0, count);
  }

  /** All that has come and is unread. */
  drain(): number[] {
    return this.received.splice(0);
  }

  async close(): Promise<void> {
    this.isOpen = false;
    // Both fail if the cable has been pulled, and the port is then as closed as it can be.
    await this.reader?.cancel().catch(() => {});
    await this.reading;
    await this.port.close().catch(() => {});
  }

  // In Chromium a framing error, as at the wrong speed, ends one stream and brings another. In
  // Firefox the failed stream stays. A lost port has none.
  private async keepReading(): Promise<void> {
    let failed: ReadableStream | undefined;
    while (this.isOpen && this.port.readable && this.port.readable !== failed) {
      failed = await this.readUntilEnd(this.port.readable);
      await exactPause(1); // however fast errors come, the page goes on
    }
    if (this.isOpen && this.port.readable) {
      this.failure = "readError";
    } else if (this.isOpen) {
      await exactPause(UNPLUGGING_MS);
      this.failure = this.port.connected && !this.wasUnplugged ? "leftByOtherProgram" : "unplugged";
    }
    this.isOpen = false;
    this.wake();
  }

  private async readUntilEnd(stream: ReadableStream<Uint8Array>): Promise<ReadableStream> {
    this.reader = stream.getReader();
    try {
      for (let chunk = await this.reader.read(); !chunk.done; chunk = await this.reader.read()) {
        this.received = this.received.concat([...chunk.value]);
        this.wake();
      }
    } catch {
      // keepReading tells what comes of it
    }
    this.reader.releaseLock();
    return stream;
  }
}
