"""A bot that plays ten games against the computer:  python3 tools/bot.py COMMAND..."""
import json
import random
import signal
import subprocess
import sys
from typing import IO, Any

SETTINGS = {"level": "medium", "rules": "classic", "first": "you"}
DISCARD_THE_GAME = ["menu", "1", "1 1", "menu", "1", "menu", "3", "undo", "menu"]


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
        sys.exit("The board has an unfinished game, which the bot would replace. Finish it first.")
    try:
        for name, word in SETTINGS.items():
            send(board_in, board_out, f"set {name} {word}")
        for seed in range(1, 11):
            play_game(board_in, board_out, seed)
    finally:  # after a mistake in choose() or Ctrl-C too, and a second Ctrl-C does not cut it short
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        for line in DISCARD_THE_GAME + [f"set {name} {owners[name]}" for name in SETTINGS]:
            send(board_in, board_out, line)
        signal.signal(signal.SIGINT, handler)


if __name__ == "__main__":
    command = sys.argv[1:] or ["build/uno-sim", "build/tictactoe.hex"]
    # In a session of its own, so that Ctrl-C stops only the bot, which then tidies up.
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                          start_new_session=True) as sim:
        assert sim.stdin and sim.stdout
        try:
            play(sim.stdin, sim.stdout)
        finally:
            sim.communicate()
