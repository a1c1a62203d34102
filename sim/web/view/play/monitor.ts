// The serial monitor's log: a board's text, which stays plain text.
import { LONGEST_REPORT } from "../../protocol/reader";
import { element, make } from "../shared/dom";

const MOST_ROWS = 500;
const LONGEST_ROW = LONGEST_REPORT; // so that `state` stands on one row
const NEAR_THE_END_PX = 8;

export class Monitor {
  private readonly log = element("#log");
  private row = this.addRow();
  private rowText = "";
  private isFollowing = true;
  private followedTo = 0;

  constructor() {
    // Only the reader scrolls up. More text, or less room, merely moves the end away.
    this.log.addEventListener("scroll", () => {
      const { scrollHeight, scrollTop, clientHeight } = this.log;
      const isAtTheEnd = scrollHeight - scrollTop - clientHeight < NEAR_THE_END_PX;
      this.isFollowing = isAtTheEnd || (this.isFollowing && scrollTop >= this.followedTo);
    });
    new ResizeObserver(() => this.follow()).observe(this.log);
  }

  print(text: string): void {
    if (text === "") {
      return;
    }
    let line = this.rowText;
    for (const character of text) {
      if (character === "\n" || line.length === LONGEST_ROW) {
        this.row.textContent = line;
        this.row = this.addRow();
        line = "";
      }
      line = character === "\b" ? line.slice(0, -1) : character >= " " ? line + character : line;
    }
    this.row.textContent = this.rowText = line;
    this.follow();
  }

  /** A line of the page's own, set apart from the board's. */
  note(text: string): void {
    this.addRow("note").textContent = text;
    this.row = this.addRow();
    this.rowText = "";
    this.follow();
  }

  scrollToEnd(): void {
    this.isFollowing = true;
    this.follow();
  }

  private follow(): void {
    if (this.isFollowing) {
      this.log.scrollTop = this.log.scrollHeight;
      this.followedTo = this.log.scrollTop;
    }
  }

  private addRow(className = ""): HTMLElement {
    if (this.log.childElementCount >= MOST_ROWS) {
      this.log.firstElementChild?.remove();
    }
    return this.log.appendChild(make("div", className));
  }
}
