"""Games as users write them, and plain searches to hold Thimble's against."""

import copy
import random
from dataclasses import dataclass

WIN = 30_000
LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


class TicTacToe:
    """The least that a game needs."""

    def __init__(self):
        self.rows = [["."] * 3 for _ in range(3)]
        self.mark = "X"

    def moves(self):
        return [(row, column) for row in range(3) for column in range(3) if self.rows[row][column] == "."]

    def play(self, move):
        self.rows[move[0]][move[1]] = self.mark
        self.mark = "O" if self.mark == "X" else "X"

    def outcome(self):
        cells = [cell for row in self.rows for cell in row]
        if any(cells[a] == cells[b] == cells[c] != "." for a, b, c in LINES):
            return "loss"
        return None if "." in cells else "draw"

    def __str__(self):
        return "\n".join(map("".join, self.rows))


class QuickTicTacToe(TicTacToe):
    def undo(self, move):
        self.rows[move[0]][move[1]] = "."
        self.mark = "O" if self.mark == "X" else "X"

    def key(self):
        return str(self)


@dataclass(frozen=True)
class Pile:
    """Take 1 to 3; whoever takes the last loses."""

    left: int

    def moves(self):
        return range(1, min(self.left, 3) + 1)

    def after(self, taken):
        return Pile(self.left - taken)

    def outcome(self):
        return None if self.left else "win"

    def key(self):
        return self


class Maze:
    """A random game on a graph without cycles, full of transpositions. Its key does not tell the turn."""

    ROOMS = 14

    def __init__(self, seed):
        draw = random.Random(seed)
        self.doors = tuple(
            tuple(draw.sample(range(room + 1, self.ROOMS), min(draw.randint(2, 3), self.ROOMS - room - 1)))
            for room in range(self.ROOMS)
        )
        is_end = [room == self.ROOMS - 1 or (room > 7 and draw.random() < 0.3) for room in range(self.ROOMS)]
        self.ends = tuple(draw.choice(["win", "draw", "loss"]) if end else None for end in is_end)
        self.worth = tuple(draw.randint(-50, 50) for _ in range(self.ROOMS))
        self.trail = [0]

    def __deepcopy__(self, memo):
        twin = copy.copy(self)
        twin.trail = list(self.trail)
        return twin

    def moves(self):
        return self.doors[self.trail[-1]]

    def play(self, room):
        self.trail.append(room)

    def outcome(self):
        return self.ends[self.trail[-1]]

    def evaluate(self):
        return self.worth[self.trail[-1]]


class Undoing:
    def undo(self, room):
        assert self.trail.pop() == room


class Colliding:
    def key(self):
        """All of these have one hash."""
        return tuple(-1 if self.trail[-1] >> bit & 1 else -2 for bit in range(4))


class MovingAgain:
    def turn(self):
        """Whoever enters every third room moves again."""
        return sum(room % 3 != 0 for room in self.trail) % 2


def maze(seed, *traits):
    return type("Maze", (*traits, Maze), {})(seed)


def after(position, move):
    """The next position, and whether the same side moves again."""
    later = copy.deepcopy(position)
    later.play(move)
    return later, hasattr(position, "turn") and later.turn() == position.turn()


def scores(position, depth, ply=0):
    """Minimax's score of each move. The side that waits for a second move takes a ply to pass."""
    found = {}
    for move in position.moves():
        later, is_again = after(position, move)
        if not is_again:
            found[move] = -score(later, depth - 1, ply + 1)
        elif depth == 1 or later.outcome():
            found[move] = score(later, 0, ply + 1)
        else:
            found[move] = score(later, depth - 2, ply + 2)
    return found


def score(position, depth, ply=0):
    if position.outcome():
        return {"win": WIN - ply, "draw": 0, "loss": ply - WIN}[position.outcome()]
    return max(scores(position, depth, ply).values()) if depth else position.evaluate()


def value(score):
    return "draw" if score == 0 else "win" if score > 0 else "loss"
