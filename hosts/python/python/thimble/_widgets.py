"""Routes that build widgets."""

import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from thimble import _drawing, _native
from thimble._arguments import WrongTypeError, check_choice, check_limits, check_number
from thimble._input import MIB, FilePath, announce, content_of
from thimble._result import SearchResult, Status, StoppedBy, brief
from thimble._verdict import Verdict, answer_text

Measure: TypeAlias = Literal["stops", "miles"]
Distances: TypeAlias = Mapping[tuple[str, str], float] | Mapping[str, Mapping[str, float]] | FilePath

_MAX_FILE_BYTES = 4 * MIB
_MOST_MILES = 2**32 - 2


@dataclass(frozen=True, repr=False)
class WidgetsResult(SearchResult):
    """A route that builds all widgets. It is true if there is one."""

    minimize: Measure
    status: Status
    route: str | None
    """The letters of the factories at which the truck stops."""
    stops: int | None
    miles: float | None
    added: list[list[int]] | None
    """For each stop, the widgets that it serves, from 1."""
    optimal: bool | None
    lower_bound: float | None
    expanded: int
    precomputed: int
    stopped_by: StoppedBy | None
    seconds: float

    def _repr_html_(self) -> str:
        return _drawing.chain(self, self.route, _drawing.label)


def solve_widgets(
    widgets: str | Iterable[str] | None = None,
    minimize: Measure = "stops",
    *,
    distances: Distances | None = None,
    direct: bool = False,
    algorithm: Literal["astar", "ucs", "graphplan"] = "astar",
    heuristic: Literal["groups", "simple"] | None = None,
    time_limit: float | None = None,
    node_limit: int | None = None,
    memory: int | None = None,
) -> WidgetsResult:
    """The best route that visits the factories of each widget in order.

    With the fewest stops, that is the shortest common supersequence. When a limit stops A*, it gives
    the best route that it has.

    Args:
        widgets: A word for each, with a letter for each factory. By default, the classic five.
        distances: The miles, as `{("A", "B"): 5}`, `{"A": {"B": 5}}` or the path of a file. A road is
            two-way unless the way back is given. By default, the classic table for A to E.
        direct: Never stops where nothing is added, even if that way is shorter.
        heuristic: What guides A*; by default `"groups"`.

    >>> solve_widgets(["AB", "A"], "miles").route
    'AEB'
    """
    limits = check_limits(time_limit, node_limit, memory)
    search = check_choice("algorithm", algorithm, ("astar", "ucs", "graphplan"))
    if heuristic is not None:
        if search != "astar":
            raise ValueError("heuristic guides only A*; leave it out, or use algorithm='astar'")
        if check_choice("heuristic", heuristic, ("groups", "simple")) == "simple":
            search = "simple"
    return WidgetsResult._from_report(_job(widgets, minimize, distances, direct).solve(search, limits))


def check_widgets(
    widgets: str | Iterable[str] | None,
    route: str | Iterable[str] | None,
    minimize: Measure = "stops",
    *,
    distances: Distances | None = None,
    direct: bool = False,
    time_limit: float | None = None,
    node_limit: int | None = None,
    memory: int | None = None,
) -> Verdict:
    """Judges somebody's route. The other arguments are those of `solve_widgets`.

    Args:
        route: The factories' letters. `None` says that there is no route.
    """
    limits = check_limits(time_limit, node_limit, memory)
    job = _job(widgets, minimize, distances, direct)
    return Verdict._from_report(job.check(answer_text("route", route), limits))


def _job(widgets: Any, minimize: str, distances: Distances | None, direct: bool) -> _native.Widgets:
    measure = check_choice("minimize", minimize, ("stops", "miles"))
    table = None if distances is None else _table(distances)
    job = _native.Widgets(None if widgets is None else _words(widgets), table, measure, bool(direct))
    if not isinstance(distances, Mapping):
        announce(job.notes, distances)
    return job


def _words(widgets: Any) -> list[str]:
    if isinstance(widgets, str):
        return [widgets]
    if not isinstance(widgets, Iterable):
        raise WrongTypeError(f"widgets must be words, as ['AB', 'BCA'], not {brief(widgets)}")
    words = list(widgets)
    for number, word in enumerate(words, 1):
        if not (isinstance(word, str) and word.isalnum()):
            raise ValueError(f"widget {number} must be a word of letters or digits, not {brief(word)}")
    return words


def _table(distances: Distances) -> bytes:
    """As a file of distances would have them."""
    if isinstance(distances, str | os.PathLike):
        return content_of(distances, _MAX_FILE_BYTES)
    if not isinstance(distances, Mapping):
        raise WrongTypeError(f"distances must be a dict or a path, not {brief(distances)}")
    lines = []
    for ends, miles in _roads(distances):
        if not (
            len(ends) == 2 and all(isinstance(end, str) and len(end) == 1 and end.isalnum() for end in ends)
        ):
            raise ValueError(f"a road of distances must join two letters, unlike {brief(ends)}")
        length = check_number(f"the distance from {ends[0]} to {ends[1]}", miles, 0, _MOST_MILES)
        lines.append(f"{ends[0]},{ends[1]},{length:.6f}\n")
    return "".join(lines).encode()


def _roads(distances: Mapping[Any, Any]) -> Iterator[tuple[tuple[Any, ...], Any]]:
    for key, value in distances.items():
        if isinstance(value, Mapping):
            yield from (((key, other), miles) for other, miles in value.items())
        else:
            yield tuple(key) if isinstance(key, tuple | str) else (key,), value
