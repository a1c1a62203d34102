// Checks the keypad: asks for its keys, and works out which Uno pin each of its lines has reached.
import { KEY_LABELS } from "../emulator/circuit";
import { Check } from "./check";
import { type Advice, type Description, type Layout, MOST_ADVICE, pinName } from "./description";

const KEYS = [..."123456789*0#"];
const ROWS = 4;
// Rows 1 to 4 and columns 1 to 3. The fourth column has no use in a game.
const LINES = [0, 1, 2, 3, 4, 5, 6];
const PLACES = [...LINES, 7];
const NOWHERE = -1;

/** For each line, the place that it has reached, where line n belongs in place n. */
type Wiring = number[];

const LOOSE = LINES.map((loose) => LINES.map((line) => (line === loose ? NOWHERE : line)));
const REVERSED = [6, 7].map((last) => LINES.map((line) => last - line));
const SHIFTED = [-1, 1].map((by) => LINES.map((line) => line + by));

/** What the firmware calls this key; "" if it joins no row's pin to a column's. */
function nameOf(key: string, wiring: Wiring): string {
  const index = KEY_LABELS.indexOf(key);
  const ends = [wiring[Math.floor(index / 4)] ?? NOWHERE, wiring[ROWS + (index % 4)] ?? NOWHERE];
  const [row, column] = [Math.min(...ends), Math.max(...ends)];
  return row >= 0 && row < ROWS && column >= ROWS ? KEY_LABELS.charAt(4 * row + column - ROWS) : "";
}

function misplaced(wiring: Wiring): number[] {
  return LINES.filter((line) => wiring[line] !== line);
}

function headingOf(wiring: Wiring): string {
  if (SHIFTED.includes(wiring)) {
    return "The ribbon may be one pin off.";
  }
  const few = ["", "A wire may be in the wrong pin.", "Two wires may have changed places."];
  return few[misplaced(wiring).length] ?? "This keypad may have its pins in another order.";
}

/** An answer is what the wiring test called the key, or "" if it said nothing. */
export class KeyCheck extends Check<string, string> {
  constructor(
    private readonly layout: Layout,
    private readonly description: Description,
  ) {
    super();
  }

  get question(): string | undefined {
    return KEYS[this.answers.size];
  }

  advice(): Advice[] {
    const wrong = [...this.answers].filter(([key, name]) => name !== key);
    const [key, name] = wrong[0] ?? [];
    if (!key) {
      return [];
    }
    if (wrong.length === 1 && name === "") {
      const text = `The other keys of its row and its column work, so key ${key} itself may be faulty. Press it harder, or try another keypad.`;
      return [{ text, parts: [] }];
    }
    const common = [...LOOSE, ...REVERSED, ...SHIFTED].filter((wiring) => this.fits(wiring));
    const fitting = common.length > 0 ? common : this.orders([]);
    fitting.sort((one, other) => misplaced(one).length - misplaced(other).length);
    const text =
      "Several wires may be loose or in the wrong pin. Check each one against the list above, at both of its ends.";
    return fitting.length > 0
      ? fitting.slice(0, MOST_ADVICE).map((one) => this.adviceOn(one))
      : [{ text, parts: PLACES.map((place) => this.partOf(place)) }];
  }

  // A wiring may be only begun. The columns come last, so a key is known once its column is.
  private fits(wiring: Wiring): boolean {
    const isKnown = (key: string) => ROWS + (KEY_LABELS.indexOf(key) % 4) < wiring.length;
    return [...this.answers].every(([key, name]) => !isKnown(key) || nameOf(key, wiring) === name);
  }

  // Every order of the lines that begins so and fits the answers.
  private orders(start: Wiring): Wiring[] {
    if (start.length > ROWS && !this.fits(start)) {
      return [];
    }
    const free = PLACES.filter((place) => !start.includes(place));
    return start.length === LINES.length
      ? [start]
      : free.flatMap((place) => this.orders([...start, place]));
  }

  private adviceOn(wiring: Wiring): Advice {
    const lines = misplaced(wiring);
    const parts = lines.map((line) => this.partOf(line));
    if (LOOSE.includes(wiring)) {
      return { text: `${this.layout.parts[parts[0] ?? 0]?.text}.`, parts };
    }
    if (REVERSED.includes(wiring)) {
      const text = `The ribbon may be the wrong way round. Turn it round, so that its pin 1 meets the wire from ${this.labelAt(0)}.`;
      return { text, parts };
    }
    const moves = lines.map((line) => {
      const from = this.labelAt(wiring[line]);
      const wire = from ? `the wire in ${from}` : `the wire from ribbon pin ${line + 1}`;
      return `${wire} to ${this.labelAt(line)}`;
    });
    const spare = wiring.includes(LINES.length)
      ? ` If a wire is left over, it goes in ${this.labelAt(LINES.length)}.`
      : "";
    return { text: `${headingOf(wiring)} At the Uno, move ${moves.join("; ")}.${spare}`, parts };
  }

  private pinAt(place = NOWHERE): number | undefined {
    const { keyRows, keyColumns } = this.description.pins;
    return [...keyRows, ...keyColumns][place];
  }

  private labelAt(place?: number): string {
    return this.description.pinLabels[this.pinAt(place) ?? NOWHERE] ?? "";
  }

  private partOf(place: number): number {
    return this.layout.parts.findIndex(({ ends }) => ends[0] === pinName(this.pinAt(place)));
  }
}
