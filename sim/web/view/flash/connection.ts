// The connection to a real Uno, which takes the virtual board's place while it lasts.
import type { Controller } from "../../protocol/controller";
import { Problem } from "../../usb/problem";
import { RealBoard } from "../../usb/real_board";
import type { Handheld } from "../play/handheld";
import type { Play } from "../play/play";
import { element, setText } from "../shared/dom";
import { currentJob, showNotice, withdrawNotice } from "../shared/header";

export const HAS_WEB_SERIAL = "serial" in navigator;

const OFFER = {
  headline: "Not this game",
  detail: "Your Uno has another sketch, or an older release. Only the monitor can talk to it.",
  label: "Put this release on it",
  act: () => {
    location.hash = "flash";
  },
};

/** It sends the event "change" when a board has come or gone. */
export class Connection extends EventTarget {
  uno: { board: RealBoard; controller: Controller } | undefined;
  /** The kind of the last port that had the game on it. */
  private known: string | undefined;
  private opening: Promise<RealBoard> | undefined;
  private lossNotice = "";

  constructor(
    private readonly baudRate: number,
    private readonly play: Play,
    private readonly handheld: Handheld,
  ) {
    super();
    element("#disconnect").addEventListener("click", () => this.release());
    // The guide has its reader unplug the board for each step.
    navigator.serial?.addEventListener("connect", (event) => {
      const port = event.target as SerialPort;
      if (currentJob() === "build" && !this.uno && this.isKnown(port)) {
        this.connect(port).catch(() => {}); // the next check tries again, and says what is wrong
      }
    });
  }

  async choosePort(): Promise<SerialPort> {
    try {
      return await navigator.serial.requestPort();
    } catch (error) {
      throw new Problem((error as DOMException).name === "SecurityError" ? "forbidden" : "noPort");
    }
  }

  /** Throws a Problem if the port cannot be used. */
  connect(port: SerialPort): Promise<RealBoard> {
    this.opening ??= this.open(port).finally(() => {
      this.opening = undefined;
    });
    return this.opening;
  }

  /** Asks for the port only if the browser has forgotten it. */
  async connectAgain(): Promise<void> {
    await this.opening?.catch(() => {});
    if (!this.uno) {
      const ports = await navigator.serial.getPorts().catch(() => []);
      await this.connect(ports.find((port) => this.isKnown(port)) ?? (await this.choosePort()));
    }
  }

  /** Closes the port for other programs, and does not take it again when it is plugged in. */
  async release(): Promise<void> {
    await this.opening?.catch(() => {});
    this.known = undefined;
    await this.leave();
  }

  private async leave(): Promise<void> {
    const { uno } = this;
    if (uno) {
      this.handheld.takeUpAgain();
      this.setUno(undefined);
      await uno.board.close();
    }
  }

  private isKnown(port: SerialPort): boolean {
    return JSON.stringify(port.getInfo()) === this.known;
  }

  private async open(port: SerialPort): Promise<RealBoard> {
    await this.leave();
    const board = await RealBoard.open(port, this.baudRate);
    this.known = board.reportsState ? JSON.stringify(port.getInfo()) : undefined;
    this.handheld.setAside();
    const controller = this.play.use(board, "Your Uno, on USB");
    withdrawNotice(this.lossNotice);
    this.setUno({ board, controller });
    board
      .listen((text, passedMs) => {
        controller.receive(text, passedMs);
        this.play.show(undefined, board.reportsState ? undefined : OFFER);
      })
      .catch((problem: Problem) => {
        const isExpected = currentJob() === "build" && problem.kind === "unplugged";
        this.lossNotice = `${problem.message} Meanwhile the virtual board is in use.`;
        showNotice(isExpected ? "" : this.lossNotice);
        return this.leave();
      });
    return board;
  }

  private setUno(uno: Connection["uno"]): void {
    this.uno = uno;
    setText(element("#in-use"), uno ? "Your Uno, on USB" : "Virtual board");
    element("#page").classList.toggle("real", uno !== undefined);
    this.dispatchEvent(new Event("change"));
  }
}
