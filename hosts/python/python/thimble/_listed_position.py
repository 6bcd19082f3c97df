"""A position of a built-in game."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Self

from thimble import _drawing, _native
from thimble._arguments import Limits, WrongTypeError, check_whole
from thimble._input import announce, listed
from thimble._result import brief


@dataclass(frozen=True)
class ListedPosition:
    """It never changes. `OwnPosition` has the same methods."""

    native: _native.ListedGame

    @classmethod
    def open(cls, name: str, *, size: Any, run: Any, pile: Any, rule: Any, board: Any, turn: Any) -> Self:
        options = {
            "size": None if size is None else check_size(size, 255),
            "run": None if run is None else check_whole("run", run, 1, 255),
            "pile": None if pile is None else check_whole("pile", pile, 1, 65_535),
            "rule": _check_text("rule", rule),
            "board": _drawing_of(board),
            "turn": _check_text("turn", turn),
        }
        native, notes = _native.ListedGame.open(name, options)
        announce(f"board: {note}" for note in notes)
        return cls(native)

    @classmethod
    def load(cls, saved: dict[str, Any]) -> Self:
        return cls(_native.ListedGame.load(saved["game"], saved["record"]))

    def saved(self) -> dict[str, Any]:
        return {"game": self.name, "record": self.native.saved()}

    @property
    def name(self) -> str:
        return self.native.name

    @property
    def side(self) -> int:
        return self.native.side()

    @property
    def side_names(self) -> Sequence[str]:
        return self.native.side_names()

    @property
    def outcome(self) -> str | None:
        return self.native.outcome()

    @property
    def legal(self) -> Sequence[Any]:
        return self.native.legal_moves()

    def history(self) -> list[Any]:
        return self.native.history()

    def place_of(self, move: Any) -> int:
        """Where `move` stands among the legal ones, however it is written."""
        return self.legal.index(self.after(move).history()[-1])

    def after(self, move: Any) -> Self:
        return type(self)(self.native.after(_name_of(move)))

    def after_all(self, moves: Any) -> Self:
        if isinstance(moves, str):
            return type(self)(self.native.after_all(moves))
        position = self
        for move in moves:
            position = position.after(move)
        return position

    def following(self, moves: Sequence[Any], legal: Sequence[Any]) -> Self:
        """The position that a match has reached by `moves` from here."""
        return self.after_all(moves)

    def before(self) -> Self:
        return type(self)(self.native.before())

    def contents(self) -> Any:
        pile = self.native.pile()
        if pile is not None:
            return pile
        names = [name.lower() for name in self.side_names]
        return [[None if side is None else names[side] for side in row] for row in self.native.rows()]

    def text(self) -> str:
        return self.native.text()

    def html(self) -> str:
        if self.native.pile() is not None:
            return _drawing.preformatted(self.text())
        return _drawing.board(self.contents(), *self.native.labels(), marked=self.native.marked())

    def session(self, limits: Limits) -> _native.Session:
        return self.native.session()


def check_size(size: Any, most: int) -> tuple[int, int]:
    """A width and a height, from `7`, `(7, 6)` or `"7x6"`."""
    sides = size
    if isinstance(size, str):
        sides = [int(side) if side.strip().isdecimal() else side for side in size.lower().split("x")]
    if not isinstance(sides, tuple | list):
        sides = [sides]
    if len(sides) not in (1, 2):
        raise ValueError(f"size must be a number, or a width and a height, not {brief(size)}")
    return check_whole("size", sides[0], 1, most), check_whole("size", sides[-1], 1, most)


def _check_text(name: str, value: Any) -> str | None:
    if value is None or isinstance(value, str):
        return value
    raise WrongTypeError(f"{name} must be a string, not {brief(value)}")


def _name_of(move: Any) -> str:
    """`4` is `"4"`, and `(3, 2)` is `"3,2"`."""
    move = listed(move)
    return ",".join(map(str, move)) if isinstance(move, tuple | list) else str(move)


def _drawing_of(board: Any) -> str | None:
    """Rows of cells, such as those of `Game.position`, as the engine reads them."""
    if board is None or isinstance(board, str):
        return board
    if not (isinstance(board, Collection) and all(isinstance(row, Iterable) for row in board)):
        raise WrongTypeError(f"board must be a drawing, or a list of rows, not {brief(board)}")
    marks = {None: ".", "": ".", " ": ".", "red": "R", "blue": "B", "yellow": "Y"}
    rows = (
        row if isinstance(row, str) else " ".join(marks.get(cell, str(cell)) for cell in row) for row in board
    )
    return "\n".join(rows)
