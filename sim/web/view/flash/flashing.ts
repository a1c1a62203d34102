// "Put it on an Uno": the buttons, the progress, and what came of it.
import { flash, type Progress } from "../../usb/flasher";
import { Problem } from "../../usb/problem";
import { bringIntoView, element, setText } from "../shared/dom";
import { type Connection, HAS_WEB_SERIAL } from "./connection";

const PHASES = {
  searching: { text: "Looking for the Uno…", from: 0, to: 10 },
  pressReset: {
    text: "This adapter cannot reset the board. Press and release the board’s Reset button now, and again every few seconds until writing begins.",
    from: 5,
    to: 5,
  },
  writing: { text: "Writing… Keep the Uno plugged in.", from: 10, to: 55 },
  checking: { text: "Reading it back…", from: 55, to: 100 },
};

const NO_WEB_SERIAL =
  "This browser cannot reach a USB port. Chrome, Edge and a recent Firefox can, on a computer. Or download the hex below.";
const FLASHED = "The game is on your Uno: written, and read back without a fault.";
const NO_MENU =
  "But it does not answer. A 3.3 V Pro Mini runs at half speed, so set a serial monitor to 4800 baud. Any other board: unplug it, plug it in, and press Only connect.";
const OTHER_SKETCH =
  "Connected, but this board has another sketch or an older release. The serial monitor under Play talks to it. Press Put it on my Uno to give it this release; an older one’s scores and game stay. A 3.3 V Pro Mini runs at half speed, and cannot be read here.";
const SILENT =
  "Connected, but nothing answers on that port. Check that it is the Uno’s, and press Put it on my Uno to give it the game.";
const NOT_CONNECTED =
  "Only the connection to it failed. Unplug it, plug it in, and press Only connect.";

export class Flashing {
  private readonly bar = element<HTMLProgressElement>("#progress");
  private cancel: AbortController | undefined;
  private wasHidden = false;
  private told = "";

  constructor(
    private readonly image: Uint8Array,
    private readonly connection: Connection,
  ) {
    element("#put").addEventListener("click", () => this.withPort((port) => this.put(port)));
    element("#connect").addEventListener("click", () =>
      this.withPort((port) => this.connect(port)),
    );
    element("#cancel").addEventListener("click", () => this.cancel?.abort());
    document.addEventListener("visibilitychange", () => {
      this.wasHidden ||= document.hidden;
    });
    addEventListener("beforeunload", (event) => this.cancel && event.preventDefault());
    if (!HAS_WEB_SERIAL) {
      this.setBusy(true);
      setText(element("#usb-message"), NO_WEB_SERIAL);
      element<HTMLDetailsElement>("#by-hand").open = true;
    }
  }

  private async withPort(use: (port: SerialPort) => Promise<void>): Promise<void> {
    this.setBusy(true);
    element("#flashed").hidden = true;
    this.tell("Choose the Uno’s port in the browser’s list.");
    try {
      await use(await this.connection.choosePort());
    } catch (problem) {
      this.tell((problem as Error).message, "bad");
    }
    this.setBusy(false);
  }

  private async connect(port: SerialPort): Promise<void> {
    this.tell("Waiting for the board to answer…");
    const board = await this.connection.connect(port);
    if (board.reportsState) {
      this.showSuccess("Connected: the game is on your Uno.");
    } else {
      this.tell(board.greeting ? OTHER_SKETCH : SILENT);
    }
  }

  private async put(port: SerialPort): Promise<void> {
    await this.connection.release();
    await this.write(port);
    this.tell(`${FLASHED} Connecting…`, "good");
    const board = await this.connection.connect(port).catch(() => undefined);
    const advice = board ? (board.reportsState ? "" : NO_MENU) : NOT_CONNECTED;
    this.showSuccess(`${FLASHED} ${advice}`);
  }

  private async write(port: SerialPort): Promise<void> {
    this.wasHidden = document.hidden;
    this.setCancel(new AbortController());
    try {
      await flash(port, this.image, this.showProgress, this.cancel?.signal);
    } catch (problem) {
      const { kind, written } = problem as Problem;
      const wasLeftWaiting = this.wasHidden && (kind === "stopped" || kind === "noAnswer");
      throw wasLeftWaiting ? new Problem("hidden", written) : problem;
    } finally {
      this.setCancel(undefined);
    }
  }

  private readonly showProgress: Progress = (phase, fraction) => {
    const { text, from, to } = PHASES[phase];
    this.bar.value = from + (to - from) * fraction;
    this.tell(text);
  };

  private showSuccess(text: string): void {
    element("#flashed").hidden = false;
    this.tell(text, "good");
  }

  private setCancel(cancel: AbortController | undefined): void {
    this.cancel = cancel;
    element("#writing").hidden = !cancel;
  }

  private setBusy(isBusy: boolean): void {
    element<HTMLButtonElement>("#put").disabled = isBusy;
    element<HTMLButtonElement>("#connect").disabled = isBusy;
  }

  private tell(text: string, mood = ""): void {
    const message = element("#usb-message");
    if (this.told !== text) {
      this.told = text;
      setText(message, text);
      message.className = mood;
      if (mood === "bad") {
        location.hash = "flash"; // whoever went on to another job must hear of it
      }
      bringIntoView(element("#outcome"));
      bringIntoView(message);
    }
  }
}
