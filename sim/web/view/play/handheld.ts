// Runs the emulated board in real time, while it is the one in use and can be seen.
import type { Reading } from "../../emulator/circuit";
import { SLICE_MS, type VirtualBoard } from "../../emulator/virtual_board";
import type { Controller } from "../../protocol/controller";
import { element, setText } from "../shared/dom";
import { currentJob, showNotice } from "../shared/header";
import { EepromStorage } from "./eeprom_storage";
import type { Play } from "./play";
import { Speaker } from "./speaker";
import type { Interruption } from "./status";

const LONGEST_GAP_MS = 100; // after a longer one the board does not race to catch up
/** To answer a request at once, the board may run this far ahead of real time. */
const MOST_AHEAD_MS = 75;
const SAVE_MS = 60; // with the emulator's quick EEPROM
const DARK_AT_REST_MS = 2500; // no picture leaves the LEDs dark for so long

const NO_STORAGE =
  "This browser lets the page store nothing, so scores and games last only until you close it.";
const TAKEN_UP = "Another tab has played. This one goes on from its game, scores and settings.";

export class Handheld {
  private readonly speaker = new Speaker();
  private readonly storage = new EepromStorage({
    onNewer: (eeprom) => this.takeUp(eeprom),
    onUnavailable: () => showNotice(NO_STORAGE),
  });
  private board: VirtualBoard;
  private controller!: Controller;
  private power: "on" | "unplugged" | "realBoardInUse" = "on";
  private frame = 0;
  private ranUntil = 0;
  private darkMs = 0;
  private sinceInputMs = 0;

  constructor(
    private readonly newBoard: (eeprom: Uint8Array) => VirtualBoard,
    private readonly play: Play,
  ) {
    element("#reset").addEventListener("click", () => this.switchTo("on", "Reset"));
    element("#plug").addEventListener("click", () => this.togglePlug());
    const onChangeOfView = () => {
      this.finishSaving();
      this.update();
    };
    document.addEventListener("visibilitychange", onChangeOfView);
    addEventListener("hashchange", onChangeOfView);
    addEventListener("pagehide", onChangeOfView);
    this.board = newBoard(this.storage.load());
    this.connect("");
  }

  /** While a real board is in use. */
  setAside(): void {
    this.switchTo("realBoardInUse", "");
  }

  takeUpAgain(): void {
    this.switchTo("on", "The virtual board");
  }

  private togglePlug(): void {
    const isOn = this.power === "on";
    this.switchTo(isOn ? "unplugged" : "on", isOn ? "Unplugged" : "Plugged in");
  }

  private switchTo(power: Handheld["power"], note: string): void {
    this.finishSaving();
    this.power = power;
    this.board = this.newBoard(this.board.eeprom);
    this.connect(note);
  }

  private takeUp(eeprom: Uint8Array): void {
    this.board = this.newBoard(eeprom);
    if (this.power === "on") {
      this.connect("Another tab has played");
      this.play.showUntilNextPress(TAKEN_UP);
      void this.controller.send({ line: "3", isWanted: ({ resume }) => resume });
    }
  }

  private connect(note: string): void {
    this.darkMs = 0;
    if (this.power === "on") {
      this.controller = this.play.use(this.board, note);
    } else {
      this.play.stop(note);
    }
    this.update();
  }

  private update(): void {
    element<HTMLButtonElement>("#reset").disabled = this.power !== "on";
    element<HTMLButtonElement>("#plug").disabled = this.power === "realBoardInUse";
    setText(element("#plug"), this.power === "unplugged" ? "Plug it in" : "Pull the plug");
    cancelAnimationFrame(this.frame);
    this.speaker.rest();
    if (this.power === "unplugged") {
      this.play.show([], this.withoutPower());
    } else if (this.power === "on" && !document.hidden && currentJob() === "play") {
      this.ranUntil = performance.now();
      this.frame = requestAnimationFrame((now) => this.animate(now));
    }
  }

  private withoutPower(): Interruption {
    const detail = "Its scores and settings are kept, and so is any unfinished game.";
    return { headline: "No power", detail, label: "Plug it in", act: () => this.togglePlug() };
  }

  private atRest(): Interruption {
    const detail = "The LEDs go dark after five minutes. Press a cell to wake them.";
    const act = () => void this.controller.send({});
    return { headline: "Resting", detail, label: "Wake it", act, endsAtAnyPress: true };
  }

  private animate(now: number): void {
    this.frame = requestAnimationFrame((next) => this.animate(next));
    this.ranUntil = Math.max(this.ranUntil, now - LONGEST_GAP_MS);
    this.storage.watchForStall();
    let reading: Reading | undefined;
    while (this.ranUntil + SLICE_MS <= now + (this.controller.isIdle ? 0 : MOST_AHEAD_MS)) {
      this.ranUntil += SLICE_MS;
      reading = this.step();
      this.speaker.play(reading.toneHz);
    }
    if (reading) {
      element("#lamp").classList.toggle("lit", reading.lamp);
      this.play.show(reading.leds, this.darkMs >= DARK_AT_REST_MS ? this.atRest() : undefined);
      // Not in the middle of a save, which other tabs would take up half done.
      if (this.sinceInputMs >= SAVE_MS) {
        this.storage.save(this.board.eeprom);
      }
    }
  }

  private step(): Reading {
    this.sinceInputMs = this.controller.isIdle ? this.sinceInputMs + SLICE_MS : 0;
    const reading = this.board.step();
    this.darkMs = reading.leds.some(({ x, o }) => x + o > 0) ? 0 : this.darkMs + SLICE_MS;
    this.controller.receive(this.board.takeText(), SLICE_MS);
    return reading;
  }

  // What was pressed a moment ago is played and saved first.
  private finishSaving(): void {
    if (this.power === "on") {
      while (!this.controller.isIdle || this.sinceInputMs < SAVE_MS) {
        this.step();
      }
      this.storage.save(this.board.eeprom);
    }
  }
}
