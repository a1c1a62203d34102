// The emulated handheld: the image on a chip, with its circuit and its serial line.
import { EEPROMMemoryBackend } from "avr8js";
import type { Board } from "../protocol/board";
import { Chip, CYCLES_PER_MS } from "./chip";
import { Circuit, type Pins, type Reading } from "./circuit";

export const EEPROM_SIZE = 1024;
/** The LEDs repeat in this time, dim ones too, so a reading over it does not flicker. */
export const SLICE_MS = 15;

const START_UP_MS = 100;
// From the moment that a key goes down: it has been taken, it comes up, and the next may go down.
const KEY_TAKEN_MS = 30;
const KEY_UP_MS = 45;
const NEXT_KEY_MS = 90;

export class VirtualBoard implements Board {
  readonly reportsState = true;
  private readonly memory = new EEPROMMemoryBackend(EEPROM_SIZE);
  private readonly chip: Chip;
  private readonly circuit: Circuit;
  /** Keys and bytes reach the chip in the order in which they were given. */
  private readonly input: (string | Uint8Array)[] = [];
  private sinceKeyMs = NEXT_KEY_MS;
  private text = "";
  private hasWritten = false;

  constructor(image: Uint8Array, pins: Pins, eeprom?: Uint8Array) {
    this.memory.memory.set(eeprom ?? []);
    const write = this.memory.writeMemory.bind(this.memory);
    this.memory.writeMemory = (address, value) => {
      this.hasWritten = true;
      write(address, value);
    };
    this.chip = new Chip(image, this.memory, (byte) => {
      this.text += String.fromCharCode(byte);
    });
    this.circuit = new Circuit(this.chip, pins);
    this.chip.run(START_UP_MS * CYCLES_PER_MS); // a key that is down at reset would not count
    this.circuit.read();
  }

  get eeprom(): Uint8Array {
    return this.memory.memory;
  }

  /** A save writes far more often than once in a step, so a step with no write follows its end. */
  get isSaving(): boolean {
    return this.hasWritten;
  }

  press(key: string): void {
    this.input.push(key);
  }

  write(text: string): void {
    this.input.push(new TextEncoder().encode(text));
  }

  /** What the board has sent since the last call. */
  takeText(): string {
    const { text } = this;
    this.text = "";
    return text;
  }

  /** Runs for SLICE_MS. */
  step(): Reading {
    this.hasWritten = false;
    this.deliverInput();
    this.chip.run(SLICE_MS * CYCLES_PER_MS);
    this.sinceKeyMs += SLICE_MS;
    return this.circuit.read();
  }

  private deliverInput(): void {
    if (this.sinceKeyMs === KEY_UP_MS) {
      this.circuit.hold(undefined);
    }
    while (this.input[0] instanceof Uint8Array && this.sinceKeyMs >= KEY_TAKEN_MS) {
      this.chip.receive(this.input.shift() as Uint8Array);
    }
    if (typeof this.input[0] === "string" && this.sinceKeyMs >= NEXT_KEY_MS) {
      this.circuit.hold(this.input.shift() as string);
      this.sinceKeyMs = 0;
    }
  }
}
