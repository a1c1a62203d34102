// The note beside the monitor's box, while the text in it waits after a restart.
import type { BoardKind } from "../protocol/board";
import type { BoardState } from "../protocol/state";

export interface Situation {
  textIsFor: BoardKind;
  inUse: BoardKind;
  /** Whether the board in use takes lines now. */
  isAnswering: boolean;
  state?: BoardState;
}

export interface RestartNote {
  why: string;
  wayOn: string;
  /** What Send anyway does. Empty where that button is not offered. */
  sendAnyway: string;
  offersResume: boolean;
  /** Whether Enter and Send send the text. */
  allowsSend: boolean;
}

const RESTARTED: Record<BoardKind, string> = {
  virtual: "The board restarted, so this text waits.",
  uno: "Your Uno may have restarted, so this text waits.", // its key # looks the same
};
const FORGOTTEN =
  "A restart forgets the seed command, and half a move. Add them again if you need them.";
const THEN_SEND = "Check that the first line fits the game. Then press Send.";
const AT_THE_MENU = "Send anyway is for lines that begin at the menu.";

/** By the board that the text is for. */
const NOT_IN_USE: Record<BoardKind, { why: string; wayBack: string; other: string }> = {
  virtual: {
    why: "Your Uno is in use now, so this text waits for the virtual board.",
    wayBack: "Press “Use the virtual board”, at the top of the page.",
    other: "your Uno",
  },
  uno: {
    why: "Your Uno is not connected, so this text waits for it.",
    wayBack:
      "Plug it in again. If nothing happens, go to “Put it on an Uno” and press “Only connect”.",
    other: "the virtual board",
  },
};

export function restartNoteOf(situation: Situation): RestartNote {
  const { textIsFor, inUse, isAnswering } = situation;
  const state = isAnswering ? situation.state : undefined;
  if (textIsFor !== inUse) {
    const { why, wayBack, other } = NOT_IN_USE[textIsFor];
    const sendAnyway =
      state?.prompt === "menu"
        ? `Send anyway is for lines that begin at the menu of ${other}.`
        : `Send anyway sends it to ${other}.`;
    return {
      why,
      wayOn: `${wayBack} This note then gives the next step.`,
      sendAnyway: isAnswering ? sendAnyway : "",
      offersResume: false,
      allowsSend: false,
    };
  }
  const noteWith = (firstStep: string, rest: Partial<RestartNote> = {}): RestartNote => ({
    why: `${RESTARTED[inUse]} ${FORGOTTEN}`,
    wayOn: `${firstStep} ${THEN_SEND}`.trim(),
    sendAnyway: "",
    offersResume: false,
    allowsSend: false,
    ...rest,
  });
  switch (state?.prompt) {
    case undefined:
      // Another sketch takes lines, though it never gives a state.
      return noteWith("When the board is ready, resume the game or start one.", {
        sendAnyway: isAnswering ? "Send anyway sends it now." : "",
      });
    case "wiring":
      return noteWith("End the wiring test, and resume the game or start one.");
    case "menu":
      return noteWith(
        state.resume ? "Press Resume." : "Start a game of the same kind on the keypad.",
        {
          sendAnyway: AT_THE_MENU,
          offersResume: state.resume,
        },
      );
    case "mark":
    case "move":
    case "column":
    case "again":
      return noteWith("", { allowsSend: true });
  }
}
