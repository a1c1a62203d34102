// Works out which LEDs light on a breadboard, rightly wired or not.
import type { Pins } from "../emulator/circuit";
import { type Part, pinName } from "./description";

/** A part as it was really plugged in. An end that is "" touches nothing. */
export interface Placed extends Part {
  hasCommonAnode?: boolean;
  /** A resistor of far too many ohms. */
  isTooHigh?: boolean;
}

/** What a reader sees: a LedSet, with this bit added if a lit LED is very dim. */
export type Sight = number;
export const DIM = 1 << 18;

/** While each of the last four cells has its turn, one keypad row is low too (hal/avr/panel.c). */
const FIRST_CELL_WITH_A_KEY_ROW = 5;

interface Diode {
  led: number;
  anode: string;
  cathode: string;
}

/** A hole between the rails: its column and its row. */
export const HOLE = /^(\d+)([a-j])$/;

/** The metal that this hole leads to: five holes of a column, a rail, or one pin. */
export function stripOf(spot: string): string {
  const [, column, row] = HOLE.exec(spot) ?? [];
  return row ? `${column}${row <= "e" ? "a" : "j"}` : spot.replace(/ rail \d+$/, " rail");
}

/** Each light in an LED's case. */
export function diodesOf({ purpose, cell, ends, hasCommonAnode }: Placed): Diode[] {
  const [anode = "", cathode = "", oAnode = ""] = ends;
  const diodes = [{ led: purpose === "o" ? 9 + cell : cell, anode, cathode }];
  if (purpose === "both") {
    diodes.push({ led: 9 + cell, anode: oAnode, cathode });
  }
  const turned = diodes.map((one) => ({ ...one, anode: one.cathode, cathode: one.anode }));
  return hasCommonAnode ? turned : diodes;
}

export class Breadboard {
  private readonly joinedTo = new Map<string, string>();
  private readonly diodes: Diode[];
  private readonly alwaysLow: string[];
  private readonly dimNets: string[];

  constructor(
    parts: Placed[],
    private readonly pins: Pins,
  ) {
    for (const { kind, ends } of parts) {
      const [from, to] = ends.map((end) => this.netOf(end));
      if (kind !== "led" && kind !== "piezo" && from && to && from !== to) {
        this.joinedTo.set(from, to);
      }
    }
    this.diodes = parts
      .filter((part) => part.kind === "led")
      .flatMap(diodesOf)
      .map(({ led, anode, cathode }) => ({
        led,
        anode: this.netOf(anode),
        cathode: this.netOf(cathode),
      }))
      .filter(({ anode, cathode }) => anode && cathode);
    this.dimNets = parts
      .filter(({ isTooHigh }) => isTooHigh)
      .map(({ ends }) => this.netOf(ends[0] ?? ""));
    // The piezo's pin is low while it is silent.
    this.alwaysLow = [this.netOf("GND"), this.netOfPin(pins.piezo)];
  }

  /** What lights when the firmware lights this one LED. */
  litBy(wanted: number): Sight {
    const { xAnodes, oAnodes, ledRows, keyRows } = this.pins;
    const high = this.netOfPin((wanted < 9 ? xAnodes : oAnodes)[wanted % 3]);
    const row = ledRows[Math.floor((wanted % 9) / 3)];
    const keyRow = keyRows[(wanted % 9) - FIRST_CELL_WITH_A_KEY_ROW];
    const lows = [this.netOfPin(row), this.netOfPin(keyRow), ...this.alwaysLow];
    if (lows.includes(high)) {
      return 0;
    }
    // 5 V lights two LEDs in a row, but not three, and not two beside a single one.
    let single = 0;
    let pairs = 0;
    for (const first of this.diodes.filter(({ anode }) => anode === high)) {
      single |= lows.includes(first.cathode) ? 1 << first.led : 0;
      for (const second of this.diodes.filter(({ anode }) => anode === first.cathode)) {
        pairs |= lows.includes(second.cathode) ? (1 << first.led) | (1 << second.led) : 0;
      }
    }
    const lit = single || pairs;
    return lit && this.dimNets.includes(high) ? lit | DIM : lit;
  }

  private netOfPin(pin: number | undefined): string {
    return this.netOf(pinName(pin));
  }

  private netOf(spot: string): string {
    let net = stripOf(spot);
    for (let next = this.joinedTo.get(net); next; next = this.joinedTo.get(net)) {
      net = next;
    }
    return net;
  }
}
