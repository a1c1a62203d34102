// What can go wrong with a real board, each with a sentence that says what to do.

const ADVICE = {
  noPort:
    "No port was chosen. Plug the Uno in with a USB data cable, try again, and pick its port. If the list was empty: a clone with a CH340 chip may need its driver on Windows and macOS, and Android may list no port at all.",
  forbidden:
    "This browser forbids the page to use serial ports. Allow them in its site settings, open the page as a file of its own, or ask whoever manages this computer.",
  inUse:
    "That port cannot be opened. Close any other program or tab that uses it, such as the Arduino IDE's serial monitor, and try again. On Linux, your user must be in the dialout group. On Windows, some CH340 clones fail with version 3.8 of their driver and work with the one before.",
  noAnswer:
    "No Uno answered on that port. Check that it is the Uno's port and that nothing is wired to D0 or D1, then try again. An Uno R4 never answers: it has another chip.",
  hidden:
    "The browser slowed this tab down while it was hidden, and the board stopped waiting. Try again, and keep the tab in view.",
  otherChip:
    "That board's chip is not an ATmega328P. Use an Uno R3, or a Nano or 5 V Pro Mini with that chip.",
  unplugged: "The board was unplugged. Plug it in, and try again.",
  stopped: "The board stopped answering. Unplug it, plug it in again, and try once more.",
  misread:
    "A byte read back differently from how it was written. Try again, with another USB cable if you have one.",
  cancelled: "Cancelled.",
  readError:
    "The browser could not read from the port. Try again; if it fails again, unplug the board and plug it in first.",
  leftByOtherProgram:
    "The port stopped at once, though the board is plugged in. On Linux, another program, such as a Python script, can leave it set up so that the browser cannot read it. Unplug the board, plug it in again, and try once more.",
} as const;

export const SILENT_PORT = "Nothing answers on that port. Check that it is the Uno’s.";

export type ProblemKind = keyof typeof ADVICE;

/** How far flashing had come. */
const WRITTEN = {
  nothing: "Nothing on the board was changed.",
  part: "The board does not hold the whole game now, and must be flashed again. Its bootloader is whole, so that will work.",
  all: "All of the game was written, but it was not checked. Flash it again if it does not play.",
} as const;

export type Written = keyof typeof WRITTEN;

export class Problem extends Error {
  constructor(
    readonly kind: ProblemKind,
    readonly written?: Written,
  ) {
    super(written ? `${ADVICE[kind]} ${WRITTEN[written]}` : ADVICE[kind]);
  }
}
