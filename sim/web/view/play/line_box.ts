// The monitor's box: sends what is typed or pasted line by line, and gives back what was not sent.
import type { Controller } from "../../protocol/controller";
import { element, setText } from "../shared/dom";
import { recall, remember } from "../shared/remembered";
import type { Monitor } from "./monitor";
import type { Interruption } from "./status";

/** The board refuses a line of over 64 bytes anyway, and could not queue all of a much longer one. */
const MOST_BYTES = 100;
const LINES_IN_A_LONG_PASTE = 10;
const INPUT_METHOD_KEY_CODE = 229;

export class LineBox {
  private readonly box = element<HTMLTextAreaElement>("#line");
  private readonly form = element<HTMLFormElement>("#send");
  private lines: string[] = [];
  /** How many of those the board has answered. */
  private sent = 0;
  private mustStop = false;

  constructor(
    private readonly monitor: Monitor,
    private readonly controllerInUse: () => Controller | undefined,
  ) {
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.submit();
    });
    this.box.addEventListener("keydown", (event) => {
      const confirmsText = event.isComposing || event.keyCode === INPUT_METHOD_KEY_CODE;
      if (event.key === "Enter" && !event.shiftKey && !confirmsText) {
        event.preventDefault();
        this.submit();
      }
    });
    element("#stop-sending").addEventListener("click", () => this.stop());
    this.keepTypingHere();
  }

  /** While one is being sent. */
  get longPaste(): Interruption | undefined {
    if (this.lines.length < LINES_IN_A_LONG_PASTE) {
      return undefined;
    }
    const detail = `${this.lines.length} lines are going to the board. Stop them if you want to play.`;
    return { headline: "Sending…", detail, label: "Stop", act: () => this.stop() };
  }

  private stop(): void {
    this.mustStop = true;
  }

  // Whoever has clicked the log, pressed Reset or reloaded is still typing to the monitor.
  private keepTypingHere(): void {
    const monitor = element("#monitor");
    monitor.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
      const isPaste = key === "v" && (ctrlKey || metaKey);
      if (isPaste || (/^\S$/.test(key) && !ctrlKey && !metaKey)) {
        this.box.focus();
      }
    });
    element("#board-buttons").addEventListener("mousedown", (event) => event.preventDefault());
    addEventListener("pagehide", () => {
      remember("typing", String(monitor.contains(document.activeElement)));
    });
    if (recall("typing") === "true") {
      this.box.focus();
    }
  }

  private submit(): void {
    const isSending = this.lines.length > 0;
    this.lines = this.lines.concat(this.box.value.replace(/\n$/, "").split("\n"));
    this.box.value = "";
    this.box.focus();
    this.monitor.scrollToEnd();
    if (!isSending) {
      void this.sendAll(this.controllerInUse());
    }
  }

  private async sendAll(controller: Controller | undefined): Promise<void> {
    this.mustStop = false;
    for (this.sent = 0; this.sent < this.lines.length && !this.mustStop; this.sent++) {
      this.showProgress();
      const line = plain(this.lines[this.sent] ?? "");
      // An empty line would put a result away, and is most often a second press of Send.
      if (
        !(await controller?.send({ line, isWanted: ({ game }) => line !== "" || !game?.result }))
      ) {
        break;
      }
    }
    const unsent = this.lines.splice(0).slice(this.sent);
    this.showProgress();
    if (unsent.length > 0) {
      this.box.value = [...unsent, ...(this.box.value ? [this.box.value] : [])].join("\n");
      const lines = unsent.length === 1 ? "1 line was" : `${unsent.length} lines were`;
      this.monitor.note(`${lines} not sent, and went back into the box`);
    }
  }

  private showProgress(): void {
    element("#sending").hidden = !this.longPaste;
    Object.assign(element("#sending progress"), { max: this.lines.length || 1, value: this.sent });
    setText(element("#sending span"), `${this.sent} of ${this.lines.length} lines`);
  }
}

// Text that is copied from a web page brings spaces of its own, some of no width.
function plain(line: string): string {
  const visible = line
    .replace(/[\p{Zs}\t]/gu, " ")
    .replace(/[\p{Cf}\p{Cc}]/gu, "")
    .trim();
  const { read } = new TextEncoder().encodeInto(visible, new Uint8Array(MOST_BYTES));
  return visible.slice(0, read);
}
