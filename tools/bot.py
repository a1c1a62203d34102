"""A bot that plays ten games against the computer:  python3 tools/bot.py COMMAND..."""
import json
import random
import subprocess
import sys
from typing import IO, Any


def send(board_in: IO[bytes], board_out: IO[bytes], line: str) -> Any:
    """Send a line and ENQ. Return the state, which follows the byte RS."""
    board_in.write(line.encode() + b"\n\x05")
    board_in.flush()
    for text in board_out:
        if b"\x1e" in text:
            return json.loads(text.partition(b"\x1e")[2])
    sys.exit("The board has stopped answering.")


def play(board_in: IO[bytes], board_out: IO[bytes]) -> None:
    for line in ("seed 1", "set level medium", "set rules classic", "*"):
        state = send(board_in, board_out, line)
    chance = random.Random(1)
    for _ in range(10):
        while state["prompt"] == "move":
            free = [n for n, mark in enumerate(state["game"]["cells"]) if mark == "."]
            row, column = divmod(chance.choice(free), 3)  # put your own idea here
            state = send(board_in, board_out, f"{row + 1} {column + 1}")
        print("result:", state["game"]["result"], "score:", *state["game"]["score"])
        state = send(board_in, board_out, "y")


if __name__ == "__main__":
    command = sys.argv[1:] or ["build/uno-sim", "build/tictactoe.hex"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as sim:
        assert sim.stdin and sim.stdout
        play(sim.stdin, sim.stdout)
        sim.communicate()
