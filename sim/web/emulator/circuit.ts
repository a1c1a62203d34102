// What is wired to the chip's pins: the keypad, the LEDs and the piezo.
import { type AVRIOPort, PinState } from "avr8js";
import { type Chip, CYCLES_PER_MS } from "./chip";

/** By the Uno's numbers, with A0 as 14. */
export interface Pins {
  keyRows: number[];
  keyColumns: number[];
  ledRows: number[];
  xAnodes: number[];
  oAnodes: number[];
  piezo: number;
}

const RX = 0;

export const KEY_LABELS = "123A456B789C*0#D";
const CELLS = 9;
const EDGES_OF_A_TONE = 8; // fewer in one reading are the key lamp

/** Brightness, where 1 is a ninth of the time: all that one LED ever gets. */
export interface Led {
  x: number;
  o: number;
}

export interface Reading {
  leds: Led[];
  /** 0 in silence. */
  toneHz: number;
  lamp: boolean;
}

export class Circuit {
  private key = -1;
  private litCycles = new Float64Array(2 * CELLS);
  private lit: number[] = [];
  private litSince = 0;
  private readAt = 0;
  private edges: number[] = [];
  private piezoIsHigh = false;

  constructor(
    private readonly chip: Chip,
    private readonly pins: Pins,
  ) {
    for (const port of [chip.portB, chip.portC, chip.portD]) {
      port.addListener(() => this.update());
    }
    chip.portD.setPin(RX, true);
    this.update();
  }

  /** One key, or none. */
  hold(label: string | undefined): void {
    this.key = label ? KEY_LABELS.indexOf(label) : -1;
    this.update();
  }

  /** What happened since the last reading. */
  read(): Reading {
    this.meter();
    const share = Math.max(1, this.litSince - this.readAt) / CELLS;
    const brightness = (led: number) => Math.min(1, (this.litCycles[led] ?? 0) / share);
    const leds = Array.from({ length: CELLS }, (_, cell) => ({
      x: brightness(cell),
      o: brightness(CELLS + cell),
    }));
    const span = (this.edges.at(-1) ?? 0) - (this.edges[0] ?? 0);
    const isTone = this.edges.length >= EDGES_OF_A_TONE;
    const toneHz = isTone ? ((this.edges.length - 1) * CYCLES_PER_MS * 500) / span : 0;
    this.readAt = this.litSince;
    this.litCycles.fill(0);
    this.edges = [];
    return { leds, toneHz, lamp: this.piezoIsHigh && !isTone };
  }

  stateOf(pin: number): PinState {
    return this.portOf(pin).pinState(bitOf(pin));
  }

  private portOf(pin: number): AVRIOPort {
    return pin < 8 ? this.chip.portD : pin < 14 ? this.chip.portB : this.chip.portC;
  }

  private meter(): void {
    const now = this.chip.cpu.cycles;
    for (const led of this.lit) {
      this.litCycles[led] = (this.litCycles[led] ?? 0) + now - this.litSince;
    }
    this.litSince = now;
  }

  private update(): void {
    this.meter();
    this.lit.length = 0;
    this.pins.ledRows.forEach((cathode, row) => {
      for (let column = 0; column < 3 && this.stateOf(cathode) === PinState.Low; column++) {
        if (this.stateOf(this.pins.xAnodes[column] ?? 0) === PinState.High) {
          this.lit.push(3 * row + column);
        }
        if (this.stateOf(this.pins.oAnodes[column] ?? 0) === PinState.High) {
          this.lit.push(CELLS + 3 * row + column);
        }
      }
    });

    if ((this.stateOf(this.pins.piezo) === PinState.High) !== this.piezoIsHigh) {
      this.piezoIsHigh = !this.piezoIsHigh;
      this.edges.push(this.chip.cpu.cycles);
    }

    // avr8js has no pull-ups, so the columns' levels are worked out here.
    const row = this.pins.keyRows[Math.floor(this.key / 4)];
    const pulledLow = row !== undefined && this.stateOf(row) === PinState.Low ? this.key % 4 : -1;
    this.pins.keyColumns.forEach((pin, column) => {
      const isHigh = this.stateOf(pin) === PinState.InputPullUp && column !== pulledLow;
      this.portOf(pin).setPin(bitOf(pin), isHigh);
    });
  }
}

function bitOf(pin: number): number {
  return pin < 14 ? pin % 8 : pin - 14;
}
