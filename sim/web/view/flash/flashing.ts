// "Put it on an Uno": the buttons, the progress, and what came of it.
import { flash, type Progress } from "../../usb/flasher";
import { Problem, SILENT_PORT } from "../../usb/problem";
import { bringIntoView, element, elements, setText } from "../shared/dom";
import { currentJob } from "../shared/header";
import { type Connection, HAS_WEB_SERIAL, type UsbStatus } from "./connection";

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
const FAILED = "Flashing or connecting has failed. Choose “Put it on an Uno” to see why.";
const NO_MENU =
  "But it does not answer. A 3.3 V Pro Mini runs at half speed, so set a serial monitor to 4800 baud. Any other board: unplug it, plug it in, and press Only connect.";
const NOT_CONNECTED =
  "Only the connection to it failed. Unplug it, plug it in, and press Only connect.";

const OF_THE_PORT: Record<UsbStatus, string> = {
  none: "",
  lost: "",
  game: "Connected: the game is on your Uno.",
  stopped: new Problem("stopped").message,
  otherSketch:
    "Connected, but this board has another sketch or an older release. The serial monitor under Play talks to it. Press Put it on my Uno to give it this release; an older one’s scores and game stay. A 3.3 V Pro Mini runs at half speed, and cannot be read here.",
  silent: `${SILENT_PORT} If it is, press Put it on my Uno to give it the game.`,
};

export class Flashing {
  private readonly bar = element<HTMLProgressElement>("#progress");
  private cancel: AbortController | undefined;
  private wasHidden = false;
  /** What is being done now, if anything. */
  private doing = "";
  /** What came of the last try. It counts until the connection next changes. */
  private outcome: Error | "flashed" | undefined;
  private isFailureUnseen = false;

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
    addEventListener("hashchange", () => this.isFailureUnseen && this.showInView());
    connection.addEventListener("change", () => {
      this.outcome = this.doing ? this.outcome : undefined;
      this.show();
    });
    element<HTMLDetailsElement>("#by-hand").open = !HAS_WEB_SERIAL;
    this.show();
  }

  private async withPort(use: (port: SerialPort) => Promise<void>): Promise<void> {
    this.outcome = undefined;
    this.tell("Choose the Uno’s port in the browser’s list.");
    try {
      await use(await this.connection.choosePort());
    } catch (problem) {
      this.outcome = problem as Error;
      this.isFailureUnseen = true;
    }
    this.tell("");
  }

  private async connect(port: SerialPort): Promise<void> {
    this.tell("Waiting for the board to answer…");
    await this.connection.connect(port);
  }

  private async put(port: SerialPort): Promise<void> {
    await this.connection.release();
    await this.write(port);
    this.outcome = "flashed";
    this.tell(`${FLASHED} Connecting…`);
    await this.connection.connect(port).catch(() => {}); // the words follow from the status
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

  private setCancel(cancel: AbortController | undefined): void {
    this.cancel = cancel;
    element("#writing").hidden = !cancel;
  }

  private tell(doing: string): void {
    if (this.doing !== doing) {
      this.doing = doing;
      this.showInView();
    }
  }

  private showInView(): void {
    this.isFailureUnseen &&= currentJob() !== "flash";
    this.show();
    bringIntoView(element("#outcome"));
    bringIntoView(element("#usb-message"));
  }

  private message(): { text: string; mood?: "good" | "bad" } {
    const { doing, outcome } = this;
    const { status, loss } = this.connection;
    if (!HAS_WEB_SERIAL || doing) {
      return { text: doing || NO_WEB_SERIAL };
    }
    if (outcome === "flashed") {
      const advice = status === "game" ? "" : this.connection.uno ? NO_MENU : NOT_CONNECTED;
      return { text: `${FLASHED} ${advice}`, mood: "good" };
    }
    const problem = outcome ?? loss;
    if (problem) {
      return { text: problem.message, mood: "bad" };
    }
    return { text: OF_THE_PORT[status], mood: status === "game" ? "good" : undefined };
  }

  private show(): void {
    const { text, mood } = this.message();
    setText(element("#usb-message"), text);
    // Whoever went on to another job must hear of a failure, but may be typing there.
    setText(element("#usb-notice"), this.outcome && this.isFailureUnseen ? FAILED : "");
    element("#usb-message").className = mood ?? "";
    element("#flashed").hidden = mood !== "good";
    element("#play-here").hidden = this.connection.status !== "game";
    for (const button of elements<HTMLButtonElement>("#put, #connect")) {
      button.disabled = !HAS_WEB_SERIAL || this.doing !== "";
    }
  }
}
