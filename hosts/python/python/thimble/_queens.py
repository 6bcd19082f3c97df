"""N-queens."""

import numbers
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from thimble import _native
from thimble._arguments import (
    WrongTypeError,
    check_choice,
    check_limits,
    check_number,
    check_seed,
    check_whole,
)
from thimble._local import GaveUp, check_use
from thimble._result import Result, SearchResult, Status, StoppedBy, brief

_MOST_QUEENS = 10_000_000
_WIDEST_DRAWN = 40
_ALGORITHMS = ["min-conflicts", "hill", "anneal", "beam", "genetic", "random"]
_OWNERS = {
    "steps": _ALGORITHMS[1:],
    "sideways": ["hill"],
    "restarts": ["hill", "min-conflicts"],
    "schedule": ["anneal"],
    "temperature": ["anneal"],
    "width": ["beam"],
    "population": ["genetic"],
    "crossover": ["genetic"],
    "mutation": ["genetic"],
}
_WHOLE_RANGES = {
    "steps": (0, 2**64 - 1),
    "sideways": (0, 2**32 - 1),
    "restarts": (0, 2**32 - 1),
    "width": (1, 1_000),
    "population": (1, 1_000_000),
}


@dataclass(frozen=True, repr=False)
class QueensResult(SearchResult):
    """A solution, or the best board of a search that gave up. `print` draws it."""

    status: Status
    n: int
    algorithm: str
    queens: list[int] | None
    """The column of each row's queen, from 0."""
    conflicts: int | None
    """The pairs of queens on one line."""
    steps: int
    restarts: int
    stopped_by: StoppedBy | GaveUp | None
    seconds: float

    def __str__(self) -> str:
        if self.queens is None or self.n > _WIDEST_DRAWN:
            return repr(self)
        return "\n".join(
            " ".join("Q" if at == queen else "." for at in range(self.n)) for queen in self.queens
        )

    def _repr_html_(self) -> str | None:
        if self.queens is None or self.n > _WIDEST_DRAWN:
            return None
        rows = (
            "".join(_square(row, column, column == queen) for column in range(self.n))
            for row, queen in enumerate(self.queens)
        )
        board = "".join(f'<div style="display:flex">{row}</div>' for row in rows)
        return f"{board}<p>Conflicts: {self.conflicts}; steps: {self.steps:,}</p>"


@dataclass(frozen=True, repr=False)
class QueensVerdict(Result):
    """What `thimble queens check` says of a board."""

    status: Status
    valid: bool
    cost: int | None
    """The pairs of queens on one line."""
    best: int | None
    optimal: bool
    reason: str | None
    """Names the first queen that is wrong."""
    lower_bound: int | None
    stopped_by: StoppedBy | None


def solve_queens(
    n: int,
    algorithm: str = "min-conflicts",
    *,
    steps: int | None = None,
    sideways: int | None = None,
    restarts: int | None = None,
    schedule: str | None = None,
    temperature: float | None = None,
    width: int | None = None,
    population: int | None = None,
    crossover: str | float | None = None,
    mutation: float | None = None,
    seed: int | None = None,
    time_limit: float | None = None,
    node_limit: int | None = None,
    memory: int | None = None,
) -> QueensResult:
    """Places `n` queens by `min-conflicts`, `hill`, `anneal`, `beam`, `genetic` or `random`.

    The options are those of `thimble queens solve`, and by default are tuned to `n`. Only `min-conflicts`
    takes more than some thousands of queens, and up to ten million.
    """
    algorithm = check_choice("algorithm", algorithm, _ALGORITHMS)
    options: dict[str, Any] = {"steps": steps, "sideways": sideways, "restarts": restarts, "width": width}
    options |= {"schedule": schedule, "temperature": temperature}
    options |= {"population": population, "crossover": crossover, "mutation": mutation}
    check_use(algorithm, options, _OWNERS)
    report, columns = _native.solve_queens(
        check_whole("n", n, 1, _MOST_QUEENS),
        {"algorithm": algorithm, **_checked(options)},
        check_seed(seed),
        check_limits(time_limit, node_limit, memory),
    )
    queens = None if columns is None else memoryview(columns).cast("I").tolist()
    return QueensResult._from_report(report, queens=queens)


def check_queens(columns: Iterable[int] | str, *, size: int | None = None) -> QueensVerdict:
    """Judges the column of each row's queen, from 0. With `size`, there must be so many."""
    if not isinstance(columns, Iterable) or isinstance(columns, Mapping):
        raise WrongTypeError(f"columns must be a list of whole numbers, not {brief(columns)}")
    # After this label, a single number is not taken for joined digits.
    text = columns if isinstance(columns, str) else "Columns: " + " ".join(map(_column, columns))
    n = None if size is None else check_whole("size", size, 1, _MOST_QUEENS)
    return QueensVerdict._from_report(_native.check_queens(text, n))


def _checked(options: dict[str, Any]) -> dict[str, Any]:
    checked: dict[str, Any] = dict.fromkeys([*options, "operator"])
    for name, value in options.items():
        if value is None:
            continue
        if name in _WHOLE_RANGES:
            checked[name] = check_whole(name, value, *_WHOLE_RANGES[name])
        elif name == "schedule":
            checked[name] = check_choice(name, value, ["geometric", "linear", "logarithmic", "textbook"])
        elif name == "crossover" and isinstance(value, str):
            checked |= _crossover(value)
        else:
            checked[name] = check_number(name, value, 0, 1e9 if name == "temperature" else 1)
    if checked["schedule"] == "textbook" and checked["temperature"] is not None:
        raise ValueError("the textbook's schedule has its own temperature; leave one of them out")
    return checked


def _crossover(text: str) -> dict[str, Any]:
    """An operator, and perhaps a rate, as in `pmx:0.9`."""
    operator, has_rate, rate = text.partition(":")
    number = float(rate) if rate.replace(".", "", 1).isdecimal() else rate
    return {
        "operator": check_choice("crossover", operator, ["pmx", "one-point", "uniform"]),
        "crossover": check_number("the rate of crossover", number, 0, 1) if has_rate else None,
    }


def _column(column: Any) -> str:
    if type(column) is int or (isinstance(column, numbers.Integral) and not isinstance(column, bool)):
        return str(column)
    raise WrongTypeError(f"columns must be whole numbers, not {brief(column)}")


def _square(row: int, column: int, has_queen: bool) -> str:
    colour = "#b58863" if (row + column) % 2 else "#f0d9b5"
    style = f"width:1.3em;height:1.3em;font:1.4em/1.3 serif;text-align:center;color:#000;background:{colour}"
    return f'<span style="{style}">{"&#9819;" if has_queen else ""}</span>'
