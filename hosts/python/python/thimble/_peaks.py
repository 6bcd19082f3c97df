"""Peak finding."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from thimble import _native
from thimble._arguments import check_choice, check_limits, check_seed, check_whole
from thimble._listed_position import check_size
from thimble._result import Result, Status, StoppedBy

_LONGEST_SIDE = 64


@dataclass(frozen=True, repr=False)
class PeaksResult(Result):
    """An agent's walk over a grid of heights. `print` draws it."""

    status: Status
    strategy: str
    grid: list[list[int]]
    peak: int
    best: int
    """The greatest height that the agent stood on."""
    reached_peak: bool
    ended_on_peak: bool
    steps: int
    walk: list[dict[str, Any]]
    """`step`, `row`, `column`, `height` and `start` of each square."""
    stopped_by: StoppedBy | None
    seconds: float

    def __str__(self) -> str:
        return str(vars(self).get("_text", repr(self)))


def solve_peaks(
    grid: Iterable[Iterable[int]] | None = None,
    strategy: str = "hill",
    *,
    size: int | tuple[int, int] | None = None,
    steps: int = 20,
    seed: int | None = None,
    time_limit: float | None = None,
    node_limit: int | None = None,
    memory: int | None = None,
) -> PeaksResult:
    """Looks for the highest square of `grid` by `hill`, `restart`, `beam` or `anneal`.

    Heights are from 0 to 9. Without a grid it takes a random one, of `size` or else 8 by 8.
    """
    if grid is not None and size is not None:
        raise ValueError("size is for a random grid; leave it out")
    heights, sides = (
        (None, check_size(8 if size is None else size, _LONGEST_SIDE)) if grid is None else _read(grid)
    )
    report, text = _native.solve_peaks(
        heights,
        sides,
        check_choice("strategy", strategy, ["hill", "restart", "beam", "anneal"]),
        check_whole("steps", steps, 2, 10_000),
        check_seed(seed),
        check_limits(time_limit, node_limit, memory),
    )
    return PeaksResult._from_report(report)._keep(_text=text)


def _read(grid: Any) -> tuple[list[int], tuple[int, int]]:
    """The heights row by row, and the width and the height."""
    try:
        rows = [list(row) for row in grid]
    except TypeError:
        raise ValueError("grid must be a list of rows of heights") from None
    widths = {len(row) for row in rows}
    if len(widths) != 1:
        raise ValueError("grid must have rows of one length")
    sides = check_size((widths.pop(), len(rows)), _LONGEST_SIDE)
    return [check_whole("a height", height, 0, 9) for row in rows for height in row], sides
