// The monitor's box: sends what is typed or pasted line by line, and gives back what was not sent.
import type { BoardKind, Request } from "../../protocol/board";
import type { Controller } from "../../protocol/controller";
import { ENQ } from "../../protocol/reader";
import type { BoardState } from "../../protocol/state";
import type { Warning } from "../../words/status";
import { bringIntoView, element, setText } from "../shared/dom";
import { recall, remember } from "../shared/remembered";
import type { Monitor } from "./monitor";
import type { RestartWait } from "./restart_wait";
import { focusWords, type Interruption } from "./status";

/** The board refuses a line of over 64 anyway, and could not queue all of a much longer one. */
const MOST_CHARACTERS = 100;
const LINES_IN_A_LONG_PASTE = 10;
const INPUT_METHOD_KEY_CODE = 229;

interface Line {
  text: string;
  /** It was sent by itself, and is not part of a paste. */
  isAlone: boolean;
}

export class LineBox {
  private readonly box = element<HTMLTextAreaElement>("#line");
  private readonly form = element<HTMLFormElement>("#send");
  private lines: Line[] = [];
  /** How many of those the board has answered. */
  private sent = 0;
  private mustStop = false;
  /** For the next of those. On a real board it may wait a while behind earlier presses. */
  private request: Request = {};

  constructor(
    private readonly monitor: Monitor,
    private readonly wait: RestartWait,
    private readonly controllerInUse: () => Controller | undefined,
    resume: () => void,
  ) {
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.submit();
    });
    this.box.addEventListener("keydown", (event) => {
      const confirmsText = event.isComposing || event.keyCode === INPUT_METHOD_KEY_CODE;
      if (event.key === "Enter" && !event.shiftKey && !confirmsText && !this.isAddingLine) {
        event.preventDefault();
        this.submit();
      }
    });
    this.box.addEventListener("beforeinput", ({ inputType }) => {
      const { selectionStart, selectionEnd, value } = this.box;
      if (inputType.startsWith("history")) {
        this.wait.noteUndo();
      } else {
        this.wait.noteEdit(selectionEnd - selectionStart === value.length);
      }
    });
    element("#resume").addEventListener("click", () => {
      element("#log").focus({ preventScroll: true }); // in the box, a second Enter would send
      resume();
    });
    element("#send-anyway").addEventListener("click", () => this.send());
    element("#stop-sending").addEventListener("click", () => this.stop());
    // A box that is not on the screen cannot be scrolled, so do it when the note appears.
    new ResizeObserver(() => this.showNextLines()).observe(element("#restarted"));
    this.keepTypingHere();
    this.keepOverReload();
  }

  get isSending(): boolean {
    return this.lines.length > 0;
  }

  /** While one is being sent. */
  get longPaste(): Interruption | undefined {
    if (this.lines.length < LINES_IN_A_LONG_PASTE) {
      return undefined;
    }
    const detail = "Your lines are going to the board. Stop them if you want to play.";
    return { headline: "Sending…", detail, button: { label: "Stop", act: () => this.stop() } };
  }

  /** This board has started again, or has taken the other's place. */
  noteRestart(board: BoardKind): void {
    this.stop();
    this.wait.begin(board);
    this.noteChangeOfText();
    this.showNextLines();
  }

  /** Again beside the box, since on a small screen a typist cannot see the large words. */
  showWarnings(news = "", warning?: Warning): void {
    // No line can be sent by itself while text waits in the box, so then the buttons are named.
    const [words, lines] = this.wait.board
      ? [warning?.text]
      : [warning?.atBox, warning?.linesToType];
    setText(element("#typists-warning span"), `${news} ${words ?? ""}`);
    setText(element("#typists-warning code"), lines ?? "");
  }

  /** The note asks for a seed above the waiting lines, and a phone has no Shift+Enter. */
  private get isAddingLine(): boolean {
    return this.wait.board !== undefined && this.box.value.includes("\n", this.box.selectionEnd);
  }

  private stop(): void {
    this.mustStop = true;
    this.controllerInUse()?.withdraw(this.request);
  }

  // The caret stays at the end, so that typing does not spoil the first line.
  private showNextLines(): void {
    this.box.scrollTop = 0;
  }

  // All that can have the focus in the monitor's card types into the box, and Escape leaves.
  private keepTypingHere(): void {
    const card = element("#monitor");
    card.addEventListener("focus", () => element("#log").focus({ preventScroll: true }));
    card.addEventListener("keydown", ({ key, ctrlKey, metaKey, isComposing }) => {
      const isPaste = key === "v" && (ctrlKey || metaKey);
      if (isPaste || (/^\S$/.test(key) && !ctrlKey && !metaKey)) {
        this.box.focus();
      } else if (key === "Escape" && !isComposing) {
        focusWords();
        bringIntoView(element("#words"));
      }
    });
    element("#board-buttons").addEventListener("mousedown", (event) => event.preventDefault());
  }

  private keepOverReload(): void {
    addEventListener("beforeunload", (event) => this.unsentText().trim() && event.preventDefault());
    addEventListener("pagehide", () =>
      remember("typing", String(element("#monitor").contains(document.activeElement))),
    );
    this.box.addEventListener("input", () => this.noteChangeOfText());
    this.box.value = recall("unsent");
    if (recall("typing") === "true") {
      this.box.focus();
    }
  }

  // It is stored at each change, since a phone may drop a hidden tab without telling it.
  private noteChangeOfText(): void {
    const text = this.unsentText();
    remember("unsent", text);
    if (text.trim() === "") {
      this.wait.end();
    }
  }

  // Each line has its end, so whatever is typed next is a line of its own.
  private unsentText(): string {
    const lines = this.lines.slice(this.sent).map(({ text }) => `${text}\n`);
    return lines.join("") + this.box.value;
  }

  private submit(): void {
    if (this.wait.holdsText) {
      bringIntoView(element("#restarted"));
    } else {
      this.send();
    }
  }

  private send(): void {
    this.wait.noteSent();
    const { isSending } = this;
    const texts = this.box.value.replace(/\n$/, "").split("\n");
    this.lines = this.lines.concat(texts.map((text) => ({ text, isAlone: texts.length === 1 })));
    this.box.value = "";
    this.box.focus();
    this.monitor.scrollToEnd();
    this.noteProgress();
    if (!isSending) {
      void this.sendAll(this.controllerInUse());
    }
  }

  private async sendAll(controller: Controller | undefined): Promise<void> {
    this.mustStop = false;
    for (; controller && this.sent < this.lines.length && !this.mustStop; this.sent++) {
      this.noteProgress();
      this.request = this.requestFor(this.lines[this.sent] as Line);
      if (!(await controller.send(this.request))) {
        break;
      }
    }
    const unsent = this.lines.length - this.sent;
    if (unsent > 0) {
      this.box.value = this.unsentText();
      this.showNextLines();
      const lines = unsent === 1 ? "1 line was" : `${unsent} lines were`;
      this.monitor.note(
        this.wait.board === "uno"
          ? `${lines} not answered, and went back into the box. Your Uno may have played the first`
          : `${lines} not sent, and went back into the box`,
      );
    }
    this.lines = [];
    this.sent = 0;
    if (document.activeElement === element("#stop-sending")) {
      this.box.focus({ preventScroll: true });
    }
    this.noteProgress();
  }

  // A lone empty line would put a result away, and is most often a second press of Send.
  private requestFor({ text, isAlone }: Line): Request {
    const line = plain(text);
    const isWanted = ({ game }: BoardState) => {
      const isHeldBack = isAlone && line.trim() === "" && game?.result !== undefined;
      if (isHeldBack) {
        this.monitor.note(
          "An empty line was held back, so that the result stays. Type menu to leave it",
        );
      }
      return !isHeldBack;
    };
    return { line, isWanted };
  }

  private noteProgress(): void {
    this.noteChangeOfText();
    element("#sending").hidden = !this.longPaste;
    Object.assign(element("#sending progress"), { max: this.lines.length || 1, value: this.sent });
    setText(element("#sending span"), `${this.sent} of ${this.lines.length} lines`);
  }
}

// Text that is copied from a web page brings spaces of its own, some of no width. An ENQ would be
// answered out of turn.
function plain(line: string): string {
  const visible = line
    .replace(/\p{Zs}/gu, " ")
    .replace(/\p{Cf}/gu, "")
    .replaceAll(ENQ, "");
  return [...visible].slice(0, MOST_CHARACTERS).join("");
}
