"""Paths on a Cachex board of hexagons."""

import json
import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from thimble import _drawing, _native
from thimble._arguments import Algorithm, WrongTypeError, check_algorithm, check_choice, check_limits
from thimble._input import MIB, FilePath, announce, content_of, listed, reading
from thimble._result import SearchResult, Status, StoppedBy, brief
from thimble._verdict import Verdict

Board: TypeAlias = Mapping[str, Any] | FilePath
Cell: TypeAlias = tuple[int, int]
Colour: TypeAlias = Literal["r", "b", "red", "blue"]

_MAX_FILE_BYTES = 256 * MIB


@dataclass(frozen=True, repr=False)
class CachexResult(SearchResult):
    """A path on a Cachex board. It is true if there is one."""

    status: Status
    cost: int | None
    """Its empty cells, with both ends. As in the course, it is 0 if there is no path."""
    path: list[Cell] | None
    """Every cell, as `(r, q)`."""
    captured: list[Cell] | None
    """With `own`, the empty cells of the path."""
    optimal: bool | None
    lower_bound: int | None
    expanded: int
    stopped_by: StoppedBy | None
    seconds: float

    def _repr_html_(self) -> str:
        return _drawing.caption(self) + _native.cachex_svg(vars(self)["_board"], self.path or [])


def cachex_path(
    board: Board,
    own: Colour | None = None,
    *,
    algorithm: Algorithm | None = None,
    heuristic: Literal["none", "hex", "own"] = "own",
    time_limit: float | None = None,
    node_limit: int | None = None,
    memory: int | None = None,
) -> CachexResult:
    """The fewest cells that join the start to the goal.

    Args:
        board: The course's JSON, as a dict or the path of a file.
        own: The colour whose stones are free to cross. Other stones block.
        algorithm: By default the fastest that finds a cheapest path.

    >>> cachex_path({"n": 3, "board": [["b", 1, 0]], "start": [0, 0], "goal": [2, 0]}).cost
    4
    """
    limits = check_limits(time_limit, node_limit, memory)
    method = (
        _colour(own),
        check_algorithm(algorithm),
        check_choice("heuristic", heuristic, ("none", "hex", "own")),
    )
    with reading(board):
        content = _content(board)
        report, is_admissible = _native.cachex_path(content, *method, limits)
    if not is_admissible:
        announce(["hex distance overestimates once stones are free, so this path may not be the cheapest"])
    cells = {key: _cells(report.get(key)) for key in ("path", "captured")}
    return CachexResult._from_report(report, **cells)._keep(_board=content)


def check_cachex(
    board: Board,
    answer: str | Iterable[Cell] | None,
    own: Colour | None = None,
    *,
    time_limit: float | None = None,
    node_limit: int | None = None,
    memory: int | None = None,
) -> Verdict:
    """Judges somebody's path. The other arguments are those of `cachex_path`.

    Args:
        answer: The cells from the start to the goal, or what the course's program prints. `None` says
            that there is no path.
    """
    limits = check_limits(time_limit, node_limit, memory)
    colour = _colour(own)
    text = _answer_text(answer)
    with reading(board):
        report = _native.cachex_check(_content(board), colour, text, isinstance(answer, str), limits)
    return Verdict._from_report(report)


def _answer_text(answer: object) -> str:
    if isinstance(answer, str):
        return answer
    cells = [] if answer is None else listed(answer)
    if not isinstance(cells, Iterable):
        raise WrongTypeError(f"answer must be cells, text or None, not {brief(answer)}")
    return "".join(f"{_json(cell)}\n" for cell in cells)


def _content(board: Board) -> bytes:
    if isinstance(board, str) and board.lstrip().startswith("{"):
        board += "\n"
    if isinstance(board, str | os.PathLike):
        return content_of(board, _MAX_FILE_BYTES)
    if not isinstance(board, Mapping):
        raise WrongTypeError(
            f"board must be a dict with n, board, start and goal, or a path, not {brief(board)}"
        )
    return _json(dict(board)).encode()


def _json(value: object) -> str:
    def plain(other: object) -> Any:
        if isinstance(other, set | frozenset):
            return list(other)
        if (simple := listed(other)) is other:
            raise WrongTypeError(f"{brief(other)} is neither a number, a colour nor a list of them")
        return simple

    return json.dumps(value, default=plain)


def _colour(own: str | None) -> str | None:
    return None if own is None else check_choice("own", own, ("r", "b", "red", "blue"))


def _cells(pairs: list[list[int]] | None) -> list[Cell] | None:
    return None if pairs is None else [(r, q) for r, q in pairs]
