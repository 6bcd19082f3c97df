"""Paths on square grids."""

import array
import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from thimble import _drawing, _native
from thimble._arguments import Algorithm, WrongTypeError, check_algorithm, check_limits, check_whole
from thimble._input import MIB, Array, FilePath, announce, content_of, listed, reading
from thimble._result import SearchResult, Status, StoppedBy, brief, exact

_MAX_FILE_BYTES = 1024 * MIB
_MAX_SIDE = 16_384
_TYPES_READ_IN_PLACE = ("u1", "i4", "i8", "f4", "f8")

Cell: TypeAlias = tuple[int, int]
Costs: TypeAlias = Sequence[Sequence[float]] | Array | Sequence[str] | FilePath
# A map's file: its content, and which number is a wall.
_File: TypeAlias = tuple[bytes, int | None]


class Grid:
    """A map that is read once, for many calls of `grid_path`.

    Args:
        costs: As for `grid_path`. Later changes to it do not reach the map.
        wall: Which number is a wall, in a file or text of only 0s and 1s.
    """

    # A pickle names the class by its public place, which stays.
    __module__ = "thimble"

    def __init__(self, costs: Costs, *, wall: Literal[0, 1] | None = None) -> None:
        self._native, self._file = _read(costs, wall)

    def __getstate__(self) -> dict[str, Any]:
        """A file says more than its costs: its start, its goals, its ways and its water."""
        if self._file is not None:
            return {"file": self._file}
        return {"rows": [array.array("d", self._native.row(y)) for y in range(self.height)]}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._file = state.get("file")
        if self._file is None:
            self._native = _native.Grid.of_rows(state["rows"])
        else:
            self._native, _notes = _native.Grid.read(*self._file)

    @property
    def width(self) -> int:
        """The columns."""
        return self._native.size[0]

    @property
    def height(self) -> int:
        """The rows."""
        return self._native.size[1]

    def __repr__(self) -> str:
        return f"<Grid of {self.width} x {self.height} cells>"


@dataclass(frozen=True, repr=False)
class GridResult(SearchResult):
    """A path on a grid. It is true if there is one."""

    status: Status
    from_: Cell
    to: Cell | None
    """`None` if none of several goals is reached."""
    cost: float | None
    path: list[Cell] | None
    """Every cell from the start to the goal, as `(x, y)`."""
    optimal: bool | None
    lower_bound: float | None
    expanded: int
    stopped_by: StoppedBy | None
    seconds: float

    def __getstate__(self) -> dict[str, Any]:
        """Without the map, which may be far larger than the result."""
        return self.to_dict()

    def _repr_html_(self) -> str | None:
        """It searches again to draw the cells that it expanded.

        A result holds its map without a copy, so it has no picture once that map gives another path.
        """
        if "_question" not in vars(self):
            return None
        question, limits = vars(self)["_question"]
        try:
            grid = _map_of(vars(self)["_costs"])
            is_same_map = grid.solve(question, limits)[2] == self.path
        except (ValueError, OSError):
            is_same_map = False
        return _drawing.caption(self) + grid.svg(question, self.path or [], limits) if is_same_map else None


# The JSON's key is one of Python's keywords, so only `getattr` can ask for it.
setattr(GridResult, "from", property(lambda result: result.from_))


def grid_path(
    costs: Costs | Grid,
    start: Cell | None = None,
    goal: Cell | Sequence[Cell] | None = None,
    ways: Literal[4, 8] | None = None,
    *,
    cut_corners: bool = False,
    algorithm: Algorithm | Literal["jps"] | None = None,
    time_limit: float | None = None,
    node_limit: int | None = None,
    memory: int | None = None,
) -> GridResult:
    """A cheapest path between two cells of a map.

    A step costs its length, 1 or the square root of 2, times the cost of the cell that it enters.

    Args:
        costs: `costs[y][x]` is the cost of entering a cell; 0, `False` or `inf` is a wall. It is lists
            or an array; or a drawn maze, as a text or its lines; or the path of a map's file; or a `Grid`.
        start: A cell, as `(x, y)`. By default it is the one that a maze marks `S`.
        goal: A cell, or several, of which the nearest is found. By default they are those marked `G`.
        ways: 4 or 8. By default it is 4, unless a map's file says `type octile`.
        cut_corners: Lets a diagonal step pass walls beside it.
        algorithm: By default the fastest that finds a cheapest path.

    >>> grid_path([[1, 9, 1], [1, 2, 1]], (0, 0), (2, 0)).path
    [(0, 0), (0, 1), (1, 1), (2, 1), (2, 0)]
    """
    limits = check_limits(time_limit, node_limit, memory)
    grid = _map_of(costs)
    if ways not in (None, 4, 8):
        raise ValueError(f"ways must be 4 or 8, not {brief(ways)}")
    directions = int(ways or grid.ways)
    if cut_corners and directions == 4:
        raise ValueError("cut_corners is about diagonal steps; give ways=8 too")
    origin = _start(start, grid)
    goals = _goals(goal, grid)
    question = (origin, goals, directions, bool(cut_corners), check_algorithm(algorithm, "jps"))

    status, cost, path, optimal, lower_bound, expanded, stopped_by, seconds = grid.solve(question, limits)
    result = GridResult(
        status=status,
        from_=origin,
        to=path[-1] if path else goals[0] if len(goals) == 1 else None,
        cost=None if cost is None else exact(cost),
        path=path,
        optimal=optimal,
        lower_bound=None if lower_bound is None else exact(lower_bound),
        expanded=expanded,
        stopped_by=stopped_by,
        seconds=seconds,
    )
    return result._keep(_costs=costs, _question=(question, (None, expanded, limits[2])))


def _map_of(costs: Costs | Grid) -> _native.Grid:
    return costs._native if isinstance(costs, Grid) else _read(costs, None)[0]


def _read(costs: Any, wall: int | None) -> tuple[_native.Grid, _File | None]:
    if getattr(getattr(costs, "dtype", None), "kind", None) == "U":
        costs = costs.tolist()
    if isinstance(costs, list | tuple) and costs and all(map(_is_drawn, costs)):
        costs = "".join("".join(row).rstrip("\r\n") + "\n" for row in costs)
    if isinstance(costs, str | os.PathLike):
        wall = None if wall is None else check_whole("wall", wall, 0, 1)
        with reading(costs):
            file = content_of(costs, _MAX_FILE_BYTES), wall
            grid, notes = _native.Grid.read(*file)
        announce(notes, costs)
        return grid, file
    if wall is not None:
        raise ValueError("wall is for a file or a text; in lists and arrays 0 is a wall, so give array == 0")
    if hasattr(costs, "__array__") or hasattr(costs, "__array_interface__"):
        return _read_array(costs), None
    rows = listed(costs)
    if not _is_sequence(rows) or not all(map(_is_sequence, rows)):
        raise WrongTypeError(f"costs must be rows of numbers, an array, a maze or a path, not {brief(costs)}")
    return _native.Grid.of_rows(rows), None


def _read_array(costs: Any) -> _native.Grid:
    # Whoever has an array has NumPy.
    import numpy

    # A masked cell is a wall.
    cells = numpy.asarray(costs.filled(0) if hasattr(costs, "filled") else costs)
    if cells.ndim != 2:
        raise ValueError(f"costs must have two dimensions, but its shape is {cells.shape}")
    height, width = cells.shape
    if not (0 < width <= _MAX_SIDE and 0 < height <= _MAX_SIDE):
        raise ValueError(f"the map is {width} x {height}, but a side of a map is from 1 to {_MAX_SIDE} cells")
    kind = cells.dtype.kind
    if kind == "O":
        return _native.Grid.of_rows(cells.tolist())
    if kind not in "biuf":
        raise WrongTypeError(f"costs must be real numbers, but its dtype is {cells.dtype}")
    dtype = f"{kind}{cells.itemsize}"
    if dtype not in _TYPES_READ_IN_PLACE:
        dtype = "i4" if kind != "f" and cells.itemsize < 4 else "f8"
    return _native.Grid.of_array(numpy.require(cells, dtype, ["C_CONTIGUOUS", "ALIGNED"]))


def _is_drawn(row: object) -> bool:
    """Whether `row` is a line of a maze, whole or as its characters."""
    if isinstance(row, list | tuple) and row:
        return all(isinstance(sign, str) and len(sign) == 1 for sign in row)
    return isinstance(row, str)


def _is_sequence(value: object) -> bool:
    return hasattr(value, "__len__") and hasattr(value, "__getitem__") and not isinstance(value, Mapping)


def _start(start: Any, grid: _native.Grid) -> Cell:
    if start is not None:
        return _cell("start", start)
    if len(grid.starts) != 1:
        raise ValueError(f"the map marks {len(grid.starts) or 'no'} starts; give start=(x, y)")
    return grid.starts[0]


def _goals(goal: Any, grid: _native.Grid) -> list[Cell]:
    if goal is None:
        if not grid.goals:
            raise ValueError("the map marks no goal; give goal=(x, y)")
        return grid.goals
    goal = listed(goal)
    if isinstance(goal, list | tuple | set | frozenset) and goal and all(map(_is_sequence, goal)):
        return [_cell("goal", cell) for cell in goal]
    return [_cell("goal", goal)]


def _cell(name: str, cell: Any) -> Cell:
    if not (_is_sequence(cell) and len(cell) == 2):
        raise WrongTypeError(f"{name} must be a cell, as (x, y), not {brief(cell)}")
    x, y = cell
    return check_whole(f"the {name}'s x", x, 0, _MAX_SIDE - 1), check_whole(
        f"the {name}'s y", y, 0, _MAX_SIDE - 1
    )
