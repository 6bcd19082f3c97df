"""Plays any game at random: thimble gomoku match "program:run=python3 agent.py" easy."""

import json
import random
import sys

for line in sys.stdin:  # One line for each move, until the game is over.
    question: dict[str, list[str]] = json.loads(line)
    move: str = random.choice(question["legal"])
    print(move, flush=True)  # Anything else goes to sys.stderr.
