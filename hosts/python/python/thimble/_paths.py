"""Path searches of a problem of your own."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeAlias, TypeVar

from thimble import _drawing, _native
from thimble._arguments import Limits, WrongTypeError, check_limits
from thimble._result import SearchResult, Status, StoppedBy, brief

State = TypeVar("State", bound=Hashable)

Successors: TypeAlias = Callable[[State], Iterable[tuple[State, float]] | Mapping[State, float]]
Goal: TypeAlias = State | Callable[[State], object]
Estimate: TypeAlias = Callable[[State], float]


@dataclass(frozen=True, repr=False)
class PathResult(SearchResult, Generic[State]):
    """A path of your own problem. It is true if there is one."""

    status: Status
    cost: float | None
    """The sum of the steps; an exact `int` if all costs are."""
    path: list[State] | None
    """The states from the start to the goal, both included."""
    optimal: bool | None
    """Whether the path is proven cheapest, given that the estimate is never too high."""
    expanded: int
    stopped_by: StoppedBy | None
    seconds: float

    def _repr_html_(self) -> str:
        return _drawing.chain(self, self.path, _drawing.label)


def astar(
    start: State,
    successors: Successors[State],
    goal: Goal[State],
    estimate: Estimate[State] | None = None,
    *,
    time_limit: float | None = None,
    node_limit: int | None = None,
    memory: int | None = None,
) -> PathResult[State]:
    """A cheapest path from `start` to a goal, by A*.

    Args:
        start: Any hashable value.
        successors: Given a state, it yields or returns `(state, cost)` pairs, or returns a dict of them.
            A cost is a number from 0 up; an infinite step is no step.
        goal: A state, or a function that says whether a state is a goal.
        estimate: Given a state, the least that the rest of the way can cost, or `inf` at a dead end.
            If it is never too high the path is cheapest; it need not be consistent.
        time_limit: In seconds.
        node_limit: The most states to expand.
        memory: In MiB, with an estimate of what the states take.

    >>> astar(1, lambda n: [(n + 1, 1), (n * 2, 3)], 20).cost
    10
    """
    limits = check_limits(time_limit, node_limit, memory)
    return _search("astar", start, successors, goal, estimate, limits)


def ucs(
    start: State,
    successors: Successors[State],
    goal: Goal[State],
    *,
    time_limit: float | None = None,
    node_limit: int | None = None,
    memory: int | None = None,
) -> PathResult[State]:
    """A cheapest path, by uniform-cost search: Dijkstra's algorithm. The arguments are those of `astar`."""
    limits = check_limits(time_limit, node_limit, memory)
    return _search("ucs", start, successors, goal, None, limits)


def bfs(
    start: State,
    successors: Successors[State],
    goal: Goal[State],
    *,
    time_limit: float | None = None,
    node_limit: int | None = None,
    memory: int | None = None,
) -> PathResult[State]:
    """A path of the fewest steps, by breadth-first search. The arguments are those of `astar`."""
    limits = check_limits(time_limit, node_limit, memory)
    return _search("bfs", start, successors, goal, None, limits)


def dfs(
    start: State,
    successors: Successors[State],
    goal: Goal[State],
    *,
    time_limit: float | None = None,
    node_limit: int | None = None,
    memory: int | None = None,
) -> PathResult[State]:
    """Any path, by depth-first search, the first successor first. The arguments are those of `astar`."""
    limits = check_limits(time_limit, node_limit, memory)
    return _search("dfs", start, successors, goal, None, limits)


def iddfs(
    start: State,
    successors: Successors[State],
    goal: Goal[State],
    *,
    time_limit: float | None = None,
    node_limit: int | None = None,
    memory: int | None = None,
) -> PathResult[State]:
    """A path of the fewest steps, by iterative deepening. The arguments are those of `astar`.

    It keeps the best way to each state, so it ends on any finite space.
    """
    limits = check_limits(time_limit, node_limit, memory)
    return _search("iddfs", start, successors, goal, None, limits)


def greedy(
    start: State,
    successors: Successors[State],
    goal: Goal[State],
    estimate: Estimate[State],
    *,
    time_limit: float | None = None,
    node_limit: int | None = None,
    memory: int | None = None,
) -> PathResult[State]:
    """Any path, by going where the estimate is least. The arguments are those of `astar`."""
    _check_function("estimate", estimate)
    limits = check_limits(time_limit, node_limit, memory)
    return _search("greedy", start, successors, goal, estimate, limits)


def ida(
    start: State,
    successors: Successors[State],
    goal: Goal[State],
    estimate: Estimate[State] | None = None,
    *,
    time_limit: float | None = None,
    node_limit: int | None = None,
    memory: int | None = None,
) -> PathResult[State]:
    """A cheapest path, by IDA*. The arguments are those of `astar`.

    It keeps the best way to each state, so it ends on any finite space. It begins again for each
    value of g + h, which is slow where those are many, as with most floats.
    """
    limits = check_limits(time_limit, node_limit, memory)
    return _search("ida", start, successors, goal, estimate, limits)


def _search(
    algorithm: str, start: State, successors: Any, goal: Any, estimate: Any, limits: Limits
) -> PathResult[State]:
    _check_function("successors", successors)
    if estimate is not None:
        _check_function("estimate", estimate)
    if isinstance(goal, set | list | range) and not isinstance(start, type(goal)):
        raise WrongTypeError("goal must be a state or a test; for several, give lambda state: state in goals")
    return PathResult(*_native.search_space(start, successors, goal, estimate, algorithm, limits))


def _check_function(name: str, value: object) -> None:
    if not callable(value):
        hint = "; for a dict, give its method get, or see graph_path" if isinstance(value, Mapping) else ""
        raise WrongTypeError(f"{name} must be a function of a state, not {brief(value)}{hint}")
