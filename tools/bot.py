"""A bot that plays ten games against the computer."""
import argparse
import json
import random
import signal
import subprocess
import sys
from typing import IO, Any

SIMULATOR = ["build/uno-sim", "build/tictactoe.elf"]
SETTINGS = {"level": "medium", "rules": "classic", "first": "you"}


def choose(game: Any, chance: random.Random) -> int:
    """Return a free cell, from 1 to 9. Put your own idea here."""
    return chance.choice([n for n in range(1, 10) if game["cells"][n - 1] == "."])


def send(board_in: IO[bytes], board_out: IO[bytes], line: str) -> Any:
    """Send a line and ENQ. Return the state, which follows the byte RS."""
    board_in.write(line.encode() + b"\n\x05")
    board_in.flush()
    for text in board_out:
        if b"\x1e" in text and text.endswith(b"\n"):
            return json.loads(text.partition(b"\x1e")[2])
    sys.exit("The board has stopped answering.")


def play_game(board_in: IO[bytes], board_out: IO[bytes], seed: int) -> None:
    send(board_in, board_out, f"seed {seed}")
    state = send(board_in, board_out, "*" if seed == 1 else "y")
    chance = random.Random(seed)
    while state["prompt"] == "move":
        cell = choose(state["game"], chance)
        row, column = divmod(cell - 1, 3)
        state = send(board_in, board_out, f"{row + 1} {column + 1}")
        if "refused" in state:
            sys.exit(f"Cell {cell} was refused: {state['refused']}.")
    game = state["game"]
    print("cells:", *game["order"], "result:", game["result"], "score:", *game["score"])


def play(board_in: IO[bytes], board_out: IO[bytes]) -> None:
    owners = send(board_in, board_out, "menu")
    if owners["resume"]:
        sys.exit("The board has an unfinished game. Finish it or type discard, then try again.")
    try:
        for name, word in SETTINGS.items():
            send(board_in, board_out, f"set {name} {word}")
        for seed in range(1, 11):
            play_game(board_in, board_out, seed)
    finally:  # after a mistake in choose() or Ctrl-C too, and a second Ctrl-C does not cut it short
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        for line in ["menu", "discard"] + [f"set {name} {owners[name]}" for name in SETTINGS]:
            send(board_in, board_out, line)
        signal.signal(signal.SIGINT, handler)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", nargs=argparse.REMAINDER,
                        help=f"what runs the board; the default is: {' '.join(SIMULATOR)}")
    command = parser.parse_args().command or SIMULATOR
    try:
        # In a session of its own, so that Ctrl-C stops only the bot, which then tidies up.
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                              start_new_session=True) as sim:
            assert sim.stdin and sim.stdout
            try:
                play(sim.stdin, sim.stdout)
            finally:
                sim.communicate()
    except OSError as error:
        sys.exit(f"{error}. Run make first, and then the bot, both in the project's top folder.")
