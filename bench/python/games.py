"""Games written in Python: Thimble's alpha-beta beside easyAI's with its transposition table.

Both search the same classes to the same depth, each from an empty table, and must find the same value.
Run it as `python bench/python/games.py`, with Thimble and easyAI installed.
"""

import time
from collections.abc import Callable, Sequence
from typing import Any

import easyAI  # type: ignore[import-untyped]

import thimble

WIN = 30_000
MOST_EVALUATION = 20_000
ROUNDS = 3

WIDTH = 7
HEIGHT = 6
WINDOWS = [
    tuple((x + i * dx) * HEIGHT + y + i * dy for i in range(4))
    for x in range(WIDTH)
    for y in range(HEIGHT)
    for dx, dy in [(1, 0), (0, 1), (1, 1), (1, -1)]
    if x + 3 * dx < WIDTH and 0 <= y + 3 * dy < HEIGHT
]
WINDOWS_AT = [[window for window in WINDOWS if cell in window] for cell in range(WIDTH * HEIGHT)]
# By the sum of a window's pieces, which are 1 and -1.
WINDOW_WORTH = {-4: 0, -3: -20, -2: -4, -1: -1, 0: 0, 1: 1, 2: 4, 3: 20, 4: 0}
LINES = [
    (0, 1, 2),
    (3, 4, 5),
    (6, 7, 8),
    (0, 3, 6),
    (1, 4, 7),
    (2, 5, 8),
    (0, 4, 8),
    (2, 4, 6),
]


class ConnectFour:
    def __init__(self) -> None:
        self.cells = [0] * (WIDTH * HEIGHT)
        self.heights = [0] * WIDTH
        self.played: list[int] = []
        self.piece = 1

    def moves(self) -> list[int]:
        return [column for column in range(WIDTH) if self.heights[column] < HEIGHT]

    def play(self, column: int) -> None:
        cell = column * HEIGHT + self.heights[column]
        self.cells[cell] = self.piece
        self.heights[column] += 1
        self.played.append(cell)
        self.piece = -self.piece

    def undo(self, column: int) -> None:
        self.cells[self.played.pop()] = 0
        self.heights[column] -= 1
        self.piece = -self.piece

    def outcome(self) -> str | None:
        cells = self.cells
        for a, b, c, d in WINDOWS_AT[self.played[-1]] if self.played else []:
            if cells[a] == cells[b] == cells[c] == cells[d]:
                return "loss"
        return "draw" if len(self.played) == WIDTH * HEIGHT else None

    def evaluate(self) -> int:
        cells = self.cells
        return self.piece * sum(
            WINDOW_WORTH[cells[a] + cells[b] + cells[c] + cells[d]] for a, b, c, d in WINDOWS
        )

    def key(self) -> tuple[int, ...]:
        return tuple(self.cells)


class Breakthrough:
    """On 5x5. A pawn steps forward, and takes diagonally; the first to reach the far row wins."""

    def __init__(self) -> None:
        self.cells = [1] * 10 + [0] * 5 + [-1] * 10
        self.taken: list[int] = []
        self.piece = 1

    def moves(self) -> list[tuple[int, int]]:
        cells, piece = self.cells, self.piece
        return [
            (cell, target)
            for cell in range(25)
            if cells[cell] == piece
            for aside in (-1, 0, 1)
            if 0 <= cell % 5 + aside < 5
            and cells[target := cell + 5 * piece + aside] != piece
            and (aside or not cells[target])
        ]

    def play(self, move: tuple[int, int]) -> None:
        self.taken.append(self.cells[move[1]])
        self.cells[move[0]] = 0
        self.cells[move[1]] = self.piece
        self.piece = -self.piece

    def undo(self, move: tuple[int, int]) -> None:
        self.piece = -self.piece
        self.cells[move[0]] = self.piece
        self.cells[move[1]] = self.taken.pop()

    def outcome(self) -> str | None:
        cells = self.cells
        return "loss" if 1 in cells[20:] or -1 in cells[:5] or self.piece not in cells else None

    def evaluate(self) -> int:
        """A pawn is worth 10, and 1 more for each row that it has come."""
        pawns = enumerate(self.cells)
        return self.piece * sum(12 * pawn + cell // 5 - 2 for cell, pawn in pawns if pawn)

    def key(self) -> tuple[int, ...]:
        return (*self.cells, self.piece)


class TicTacToe:
    def __init__(self) -> None:
        self.cells = [0] * 9
        self.piece = 1

    def moves(self) -> list[int]:
        return [cell for cell in range(9) if not self.cells[cell]]

    def play(self, cell: int) -> None:
        self.cells[cell] = self.piece
        self.piece = -self.piece

    def undo(self, cell: int) -> None:
        self.cells[cell] = 0
        self.piece = -self.piece

    def outcome(self) -> str | None:
        cells = self.cells
        if any(cells[a] == cells[b] == cells[c] != 0 for a, b, c in LINES):
            return "loss"
        return None if 0 in cells else "draw"

    def key(self) -> tuple[int, ...]:
        return tuple(self.cells)


class CopiedTicTacToe(TicTacToe):
    """Without `undo`, both libraries copy the position at each move."""

    undo = None  # type: ignore[assignment]


class Nim:
    """Take any number from one heap. Whoever takes the last wins."""

    def __init__(self) -> None:
        self.heaps = [3, 4, 5, 6, 7]

    def moves(self) -> list[tuple[int, int]]:
        return [(heap, taken) for heap, size in enumerate(self.heaps) for taken in range(1, size + 1)]

    def play(self, move: tuple[int, int]) -> None:
        self.heaps[move[0]] -= move[1]

    def undo(self, move: tuple[int, int]) -> None:
        self.heaps[move[0]] += move[1]

    def outcome(self) -> str | None:
        return None if any(self.heaps) else "loss"

    def key(self) -> tuple[int, ...]:
        return tuple(self.heaps)


# A name, the class, the depth, and the moves that lead to each position.
CASES: list[tuple[str, type, int, list[list[Any]]]] = [
    (
        "Connect Four",
        ConnectFour,
        7,
        [[], [3, 3], [2, 4, 3, 3], [0, 3, 6, 3, 3, 2], [3, 2, 4, 5, 3, 3, 1, 4]],
    ),
    ("Breakthrough", Breakthrough, 6, [[], [(7, 12), (15, 10)], [(5, 11), (18, 13)]]),
    ("tic-tac-toe", TicTacToe, 9, [[], [0], [1], [4]]),
    ("... no undo", CopiedTicTacToe, 9, [[], [0], [1], [4]]),
    ("Nim", Nim, 25, [[], [(0, 3)], [(4, 2)]]),
]


def for_easyai(kind: Any) -> Any:
    """The same methods under easyAI's names, so that no extra call slows it down."""
    evaluate = getattr(kind, "evaluate", None)

    def scoring(game: Any) -> int:
        outcome = game.outcome()
        if outcome is None:
            return evaluate(game) if evaluate else 0
        return -WIN if outcome == "loss" else 0

    methods = {
        "possible_moves": kind.moves,
        "make_move": kind.play,
        "is_over": kind.outcome,
        "ttentry": kind.key,
        "scoring": scoring,
        "current_player": 1,
    }
    if kind.undo:
        methods["unmake_move"] = kind.undo
    return type(kind.__name__, (kind, easyAI.TwoPlayerGame), methods)


def position(kind: Any, moves: Sequence[Any]) -> Any:
    game = kind()
    for move in moves:
        kind.play(game, move)
    return game


def value(score: float) -> float:
    """The two count the distance of a win in different ways, so all wins are alike here."""
    return round(score) if abs(score) <= MOST_EVALUATION else WIN * score / abs(score)


def by_thimble(kind: Any, moves: Sequence[Any], depth: int) -> float:
    score = thimble.Game(position(kind, moves)).best_move(f"alphabeta:depth={depth}").score
    assert score is not None
    return value(score)


def by_easyai(kind: Any, moves: Sequence[Any], depth: int) -> float:
    search = easyAI.Negamax(depth, tt=easyAI.TranspositionTable())
    search(position(kind, moves))
    return value(search.alpha)


def timed(
    search: Callable[..., float], kind: Any, starts: list[list[Any]], depth: int
) -> tuple[float, list[float]]:
    """The least CPU time of some rounds, and the values."""
    seconds = []
    for _ in range(ROUNDS):
        start = time.process_time()
        values = [search(kind, moves, depth) for moves in starts]
        seconds.append(time.process_time() - start)
    return min(seconds), values


def main() -> None:
    print(f"{'game':14}{'depth':>6}{'Thimble':>12}{'easyAI':>12}{'ratio':>8}")
    for name, kind, depth, starts in CASES:
        ours, our_values = timed(by_thimble, kind, starts, depth)
        theirs, their_values = timed(by_easyai, for_easyai(kind), starts, depth)
        if our_values != their_values:
            raise SystemExit(f"{name}: Thimble has {our_values}, and easyAI {their_values}")
        print(f"{name:14}{depth:6}{1e3 * ours:9.1f} ms{1e3 * theirs:9.1f} ms{theirs / ours:7.1f}x")


if __name__ == "__main__":
    main()
