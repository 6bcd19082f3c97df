"""Sliding puzzles."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from thimble import _drawing, _native
from thimble._arguments import (
    Algorithm,
    WrongTypeError,
    check_algorithm,
    check_choice,
    check_limits,
    check_seed,
    check_threads,
    check_whole,
)
from thimble._input import Array, announce, listed
from thimble._result import SearchResult, Status, StoppedBy, brief
from thimble._verdict import Verdict, answer_text

Board: TypeAlias = str | Sequence[Sequence[int]] | Sequence[int] | Array

_HEURISTICS = ("misplaced", "manhattan", "conflict", "pdb")
_MAX_SIDE = 10
_MAX_DEPTH = 1000


@dataclass(frozen=True, repr=False)
class PuzzleResult(SearchResult):
    """The solution of a sliding puzzle. It is true if there is one."""

    status: Status
    board: str
    length: int | None
    moves: str | None
    """The ways that the blank goes, as the letters U, D, L and R."""
    optimal: bool | None
    lower_bound: int | None
    expanded: int
    generated: int
    max_queue: int
    stopped_by: StoppedBy | None
    seconds: float
    algorithm: str | None
    heuristic: str | None

    def boards(self) -> list[list[list[int]]]:
        """The rows of the board at the start, and after each move."""
        return list(map(_rows, self._boards()))

    def _boards(self) -> list[str]:
        return _native.puzzle_boards(self.board, self.moves or "")

    def _repr_html_(self) -> str:
        return _drawing.chain(self, self._boards(), lambda board: _drawing.tiles(_rows(board)))


def solve_puzzle(
    board: Board,
    goal: Board = "last",
    *,
    algorithm: Algorithm | None = None,
    heuristic: Literal["misplaced", "manhattan", "conflict", "pdb"] | None = None,
    quick: bool = False,
    threads: int | None = None,
    time_limit: float | None = None,
    node_limit: int | None = None,
    memory: int | None = None,
) -> PuzzleResult:
    """A shortest solution of a sliding puzzle, of up to 10 x 10 tiles.

    A hard board builds pattern databases first, and keeps them in the command's cache folder. Without
    an `algorithm`, a search that a limit stops still gives a solution, which is not proven shortest.

    Args:
        board: As `"1 2 3/4 0 6/7 5 8"`, rows, an array, or one list for a square. 0 is the blank.
        goal: `"last"` or `"first"`, for the blank's place; `"spiral"`; or a board.
        algorithm: By default the fastest.
        heuristic: By default the fastest.
        quick: Finds a good solution at once, without proving it shortest.
        threads: All cores by default.

    >>> solve_puzzle([[1, 2, 3], [4, 0, 6], [7, 5, 8]]).moves
    'DR'
    """
    limits = check_limits(time_limit, node_limit, memory)
    if quick and (algorithm or heuristic):
        raise ValueError("quick has a search of its own; leave out algorithm and heuristic")
    guide = None if heuristic is None else check_choice("heuristic", heuristic, _HEURISTICS)
    method = (check_algorithm(algorithm), guide, bool(quick))
    texts = _text("board", board), _text("goal", goal)
    report, notes = _native.puzzle_solve(*texts, method, check_threads(threads), limits)
    announce(notes)
    return PuzzleResult._from_report(report)


def check_puzzle(
    board: Board,
    moves: str | Iterable[str] | None,
    goal: Board = "last",
    *,
    threads: int | None = None,
    time_limit: float | None = None,
    node_limit: int | None = None,
    memory: int | None = None,
) -> Verdict:
    """Judges somebody's solution. The other arguments are those of `solve_puzzle`.

    Args:
        moves: The ways that the blank goes, as `"DR"` or `["down", "right"]`. `None` says that there
            is no solution.
    """
    limits = check_limits(time_limit, node_limit, memory)
    texts = _text("board", board), _text("goal", goal), answer_text("moves", moves)
    report, notes = _native.puzzle_check(*texts, check_threads(threads), limits)
    announce(notes)
    return Verdict._from_report(report)


def random_puzzle(
    size: int | tuple[int, int] = 3,
    depth: int | None = None,
    *,
    goal: Board = "last",
    seed: int | None = None,
) -> list[list[int]]:
    """The rows of a random board that can be solved.

    Args:
        size: The side of a square, or the width and the height.
        depth: The moves of its shortest solution. Without it, all boards are as likely.
    """
    sides = size if isinstance(size, tuple | list) and len(size) == 2 else (size, size)
    width, height = (check_whole("a side of the board", side, 2, _MAX_SIDE) for side in sides)
    moves = None if depth is None else check_whole("depth", depth, 0, _MAX_DEPTH)
    return _rows(_native.puzzle_random(f"{width}x{height}", _text("goal", goal), moves, check_seed(seed)))


def _text(name: str, board: Any) -> str:
    """`board` as the command line takes it."""
    if isinstance(board, str):
        return board
    items = listed(board)
    if not isinstance(items, Sequence):
        raise WrongTypeError(f"the {name} must be text, rows of tiles or an array, not {brief(board)}")
    rows = list(map(listed, items[: _MAX_SIDE**2 + 1]))
    if not (rows and all(isinstance(row, list | tuple) for row in rows)):
        return _row_text(name, rows)
    if len(rows) < 2 or any(len(row) != len(rows[0]) or len(row) < 2 for row in rows):
        raise ValueError(f"the {name} needs two or more rows of one length, from 2 up, unlike {brief(rows)}")
    return "/".join(_row_text(name, row) for row in rows)


def _row_text(name: str, tiles: Iterable[Any]) -> str:
    """The blank is 0 or `None`."""
    numbers = (0 if tile is None else tile for tile in tiles)
    return " ".join(
        str(check_whole(f"a tile of the {name}", number, 0, _MAX_SIDE**2 - 1)) for number in numbers
    )


def _rows(board: str) -> list[list[int]]:
    return [list(map(int, row.split())) for row in board.split("/")]
