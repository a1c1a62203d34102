// A mock of a Web Serial port, which can be told to go wrong. It runs in Node and in the page.

/** Resets the board if asked, sends the bytes, lets the time pass, and returns what came back. */
export type Wire = (baud: number, reset: boolean, ms: number, bytes: number[]) => Promise<number[]>;

export type Failure =
  | "none"
  | "noPort"
  | "forbidden"
  | "inUse"
  | "noAnswer"
  | "otherChip"
  | "unplugged"
  | "stopped"
  | "misread"
  | "noise"
  | "noiseInFirefox"
  | "afterPyserial"
  | "unpluggedInReadBack"
  | "noDtr"
  | "noReopen";

const WRITE_PAGE = 0x64;
const READ_PAGE = 0x74;
const READ_SIGNATURE = 0x75;
const PAGES_UNTIL_FAILURE = 20;
const IN_RESET_MS = 66; // with an Uno's fuses
const afterTime = setTimeout; // a test may slow the page's timers, but not the board

export class MockPort extends EventTarget {
  failure: Failure = "none";
  pagesWritten = 0;
  timesOpened = 0;
  isOpen = false;
  connected = true;
  readable: ReadableStream<Uint8Array> | null = null;
  writable: WritableStream<Uint8Array> | null = null;
  private controller: ReadableStreamDefaultController<Uint8Array> | undefined;
  private pumping: Promise<void> | undefined;
  private dtr = false;
  private mustReset = false;
  private inResetUntil = 0;
  private outgoing: number[] = [];
  private lastCommand = 0;
  private replyLength = 0;

  constructor(private readonly wire: Wire) {
    super();
    this.addEventListener("connect", () => Object.assign(this, { connected: true }));
  }

  async open({ baudRate }: { baudRate: number }): Promise<void> {
    const isRefused =
      this.failure === "inUse" || (this.failure === "noReopen" && baudRate === 9600);
    if (isRefused || this.pumping) {
      throw new DOMException("Failed to open serial port.", "NetworkError");
    }
    this.isOpen = this.connected = true;
    this.timesOpened++;
    this.pagesWritten = baudRate === 115_200 ? 0 : this.pagesWritten;
    this.startReadable();
    this.writable = new WritableStream({ write: (bytes) => this.take([...bytes]) });
    if (this.failure !== "noDtr") {
      await this.setSignals({ dataTerminalReady: true }); // as the system does on opening
    }
    this.pumping = this.pump(baudRate);
    if (this.failure === "afterPyserial") {
      afterTime(() => this.loseDevice(), 1); // Chromium takes an empty read for a lost device
    }
  }

  async setSignals({ dataTerminalReady }: { dataTerminalReady: boolean }): Promise<void> {
    if (this.failure === "noDtr") {
      throw new DOMException("Failed to set control signals.", "NetworkError");
    }
    if (dataTerminalReady && !this.dtr) {
      this.pressReset();
    }
    this.dtr = dataTerminalReady;
  }

  getInfo(): SerialPortInfo {
    return { usbVendorId: 0x2341, usbProductId: 0x43 };
  }

  pressReset(): void {
    this.mustReset = true;
    this.inResetUntil = performance.now() + IN_RESET_MS;
    this.outgoing = [];
  }

  async close(): Promise<void> {
    if (this.readable?.locked || this.writable?.locked) {
      throw new TypeError("Cannot close a port with a locked stream.");
    }
    this.isOpen = this.dtr = false;
    await this.pumping;
    this.pumping = undefined;
    this.readable = this.writable = null;
  }

  /** Resolves when the browser has noticed. */
  async unplug(): Promise<void> {
    this.loseDevice();
    await new Promise((resolve) => afterTime(resolve, 50));
    this.connected = false;
    this.dispatchEvent(new Event("disconnect"));
  }

  plugIn(): void {
    this.dispatchEvent(new Event("connect"));
  }

  get isInUse(): boolean {
    return this.pumping !== undefined;
  }

  private loseDevice(): void {
    this.isOpen = false;
    this.readable = this.writable = null;
    this.controller?.error(new DOMException("The device has been lost.", "NetworkError"));
  }

  private startReadable(): void {
    this.readable = new ReadableStream({
      start: (controller) => {
        this.controller = controller;
      },
      cancel: () => {
        this.controller = undefined;
      },
    });
  }

  private take(bytes: number[]): void {
    this.lastCommand = bytes[0] ?? 0;
    this.replyLength = 0;
    this.pagesWritten += Number(this.lastCommand === WRITE_PAGE);
    if (this.failure === "unplugged" && this.pagesWritten === PAGES_UNTIL_FAILURE) {
      void this.unplug();
    } else if (this.failure === "unpluggedInReadBack" && this.lastCommand === READ_PAGE) {
      void this.unplug();
    } else if (this.failure === "noiseInFirefox") {
      this.controller?.error(new DOMException("Read error.", "NetworkError")); // the stream stays
      this.controller = undefined;
    } else if (this.failure === "noise") {
      const broken = this.controller;
      this.failure = "none";
      this.startReadable();
      broken?.error(new DOMException("Framing error.", "FramingError"));
    } else if (!this.isCutOff && performance.now() >= this.inResetUntil) {
      this.outgoing.push(...bytes);
    }
  }

  private get isCutOff(): boolean {
    const hasStopped = this.failure === "stopped" && this.pagesWritten >= PAGES_UNTIL_FAILURE;
    return hasStopped || this.failure === "noAnswer";
  }

  private spoil(byte: number): number {
    const place = this.replyLength++;
    const isSpoilt =
      (this.failure === "otherChip" && this.lastCommand === READ_SIGNATURE && place === 2) ||
      (this.failure === "misread" && this.lastCommand === READ_PAGE && place === 128);
    return isSpoilt ? byte ^ 1 : byte;
  }

  // The board's time follows the host's, but never in leaps, so a slow machine cannot time it out.
  private async pump(baudRate: number): Promise<void> {
    for (let last = performance.now(); this.isOpen; ) {
      const ms = Math.min(25, Math.floor(performance.now() - last));
      if (ms === 0 || performance.now() < this.inResetUntil) {
        await new Promise((resolve) => afterTime(resolve, 1));
        continue;
      }
      last = Math.max(last + ms, performance.now() - 25);
      const reset = this.mustReset;
      this.mustReset = false;
      const bytes = await this.wire(baudRate, reset, ms, this.outgoing.splice(0));
      if (bytes.length > 0 && this.isOpen && !this.isCutOff) {
        this.controller?.enqueue(Uint8Array.from(bytes.map((byte) => this.spoil(byte))));
      }
    }
  }
}
