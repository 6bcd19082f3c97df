"""Paths in a graph that is given whole."""

import math
import os
from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from thimble import _drawing, _edges, _native
from thimble._arguments import Algorithm, Limits, WrongTypeError, check_algorithm, check_choice, check_limits
from thimble._input import MIB, FilePath, announce, content_of, reading
from thimble._result import SearchResult, Status, StoppedBy, brief

Edges: TypeAlias = Iterable[Any] | Mapping[Any, Any] | FilePath
Estimates: TypeAlias = Mapping[Any, float] | Callable[[Any], float] | FilePath

_MAX_FILE_BYTES = 1024 * MIB
_MOST_WARNINGS = 3


class Graph:
    """A graph that is read once, for many calls of `graph_path` and `graph_paths`.

    Args:
        edges: As the `graph` of `graph_path`. Later changes to it do not reach this one.
        directed: Whether an edge goes one way. By default those of a dict do, and those of a list do
            not; a networkx graph says for itself.
        weight: The key of the cost, where an edge has a dict of attributes.
        zero: What 0 means in a file with a matrix: no edge, or a free one.
    """

    # A pickle names the class by its public place, which stays.
    __module__ = "thimble"

    def __init__(
        self,
        edges: Edges,
        *,
        directed: bool | None = None,
        weight: str = "weight",
        zero: Literal["none", "free"] | None = None,
    ) -> None:
        self._places = _edges.decimal_places([])
        if isinstance(edges, str | os.PathLike):
            self._read(
                edges, bool(directed), None if zero is None else check_choice("zero", zero, ("none", "free"))
            )
        elif zero is not None:
            raise ValueError("zero is for a file with a matrix")
        else:
            self._build(edges, directed, weight)

    @property
    def nodes(self) -> list[Any]:
        """In the order in which they were first named."""
        return list(self._numbers)

    def __repr__(self) -> str:
        return f"<Graph of {len(self._numbers):,} nodes>"

    def __getstate__(self) -> dict[str, Any]:
        return {"nodes": self._names, "edges": self._native.edges(), "decimals": self._places}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._places = state["decimals"]
        self._adopt({node: number for number, node in enumerate(state["nodes"])}, state["edges"], True)

    def _read(self, source: FilePath, is_directed: bool, zero: str | None) -> None:
        with reading(source):
            self._native, names, notes = _native.Graph.read(
                content_of(source, _MAX_FILE_BYTES), is_directed, zero
            )
        announce(notes, source)
        self._has_native_names = True
        self._names: list[Any] = names
        self._numbers: dict[Any, int] = {name: number for number, name in enumerate(names)}

    def _build(self, graph: Any, directed: bool | None, weight: str) -> None:
        if _edges.is_networkx(graph):
            if directed and not graph.is_directed():
                raise ValueError("directed is true, but the edges of this networkx graph have no direction")
            directed = graph.is_directed() if directed is None else directed
        elif directed is None:
            directed = isinstance(graph, Mapping)
        numbers = {node: number for number, node in enumerate(_edges.nodes_of(graph))}
        edges = []
        for source, target, cost in _edges.edges_of(graph, weight):
            try:
                ends = numbers.setdefault(source, len(numbers)), numbers.setdefault(target, len(numbers))
            except TypeError:
                raise WrongTypeError(
                    f"nodes must be hashable, unlike those of {brief((source, target))}"
                ) from None
            if not (type(cost) in (int, float) and cost >= 0):
                cost = _edges.amount(cost, f"the cost from {brief(source)} to {brief(target)}")
            if cost != math.inf:
                edges.append((*ends, cost))
        self._places = _edges.decimal_places(cost for _, _, cost in edges)
        written = [(source, target, _edges.written(cost, self._places)) for source, target, cost in edges]
        if 0 < min((cost for _, _, cost in edges if cost), default=0) < 10.0**-self._places:
            announce([f"the costs are rounded to {self._places} decimals, which loses the least of them"])
        self._adopt(numbers, written, bool(directed))

    def _adopt(self, numbers: dict[Any, int], edges: list[tuple[int, int, str]], is_directed: bool) -> None:
        self._native = _native.Graph(list(map(str, numbers.values())), edges, is_directed)
        self._has_native_names = False
        self._numbers = numbers
        self._names = list(numbers)

    def _name_native_nodes(self) -> None:
        """Gives the engine each node's `str` in place of its number, since a file of estimates uses those."""
        if self._has_native_names:
            return
        names = list(map(str, self._names))
        if len(set(names)) < len(names):
            raise ValueError("two nodes are written alike, so a file cannot tell them apart; give a dict")
        self._native = _native.Graph(names, self._native.edges(), True)
        self._has_native_names = True

    def _number(self, role: str, node: Any) -> int:
        try:
            return self._numbers[node]
        except (KeyError, TypeError):
            raise ValueError(
                f"{role} {brief(node)} is not in the graph, whose nodes are {brief(self._names)}"
            ) from None

    def _estimates(self, estimates: Estimates) -> list[str] | bytes:
        if isinstance(estimates, str | os.PathLike):
            self._name_native_nodes()
            return content_of(estimates, _MAX_FILE_BYTES)
        if isinstance(estimates, Mapping):
            for node in estimates:
                self._number("the estimate's node", node)
            values = [estimates.get(node, 0) for node in self._names]
        elif callable(estimates):
            values = list(map(estimates, self._names))
        else:
            raise WrongTypeError(f"estimates must be a dict, a function or a path, not {brief(estimates)}")
        return [self._estimate(node, value) for node, value in zip(self._names, values, strict=True)]

    def _estimate(self, node: Any, value: Any) -> str:
        if not (type(value) in (int, float) and value >= 0):
            value = _edges.amount(value, f"the estimate of {brief(node)}")
        if value == math.inf:
            raise ValueError(f"the estimate of {brief(node)} must be finite")
        return _edges.written(_edges.without_noise(value), self._places)


@dataclass(frozen=True, repr=False)
class GraphResult(SearchResult):
    """The path to one node of a graph. It is true if there is one."""

    status: Status
    from_: Any
    to: Any
    cost: float | None
    """An `int` if it is whole."""
    path: list[Any] | None
    optimal: bool | None
    expanded: int
    stopped_by: StoppedBy | None
    seconds: float

    def _repr_html_(self) -> str:
        return _drawing.chain(self, self.path, _drawing.label)


# The JSON's key is one of Python's keywords, so only `getattr` can ask for it.
setattr(GraphResult, "from", property(lambda result: result.from_))


def graph_path(
    graph: Edges | Graph,
    start: Hashable,
    goal: Hashable,
    estimates: Estimates | None = None,
    *,
    directed: bool | None = None,
    algorithm: Algorithm | None = None,
    time_limit: float | None = None,
    node_limit: int | None = None,
    memory: int | None = None,
) -> GraphResult:
    """A cheapest path between two nodes of a graph. Costs add up as decimals, so 0.1 and 0.2 make 0.3.

    Args:
        graph: Edges, as `(from, to, cost)` or `(from, to)`; a dict from each node to its neighbours,
            as `{"a": {"b": 5}}`, `{"a": [("b", 5)]}` or `{"a": ["b"]}`; a networkx graph; the path of a
            file; or a `Graph`.
        estimates: The least cost from each node to the goal, as a dict, a function or a file. They are
            checked: one that is too high gives a warning, and the path is then not called optimal.
        directed: As for `Graph`.
        algorithm: By default A*, which is uniform-cost search without estimates.

    >>> graph_path([("a", "b", 0.1), ("b", "c", 0.2), ("a", "c", 1)], "c", "a").cost
    0.3
    """
    limits = check_limits(time_limit, node_limit, memory)
    prepared = _prepared(graph, directed)
    ends = prepared._number("the start", start), prepared._number("the goal", goal)
    return _search(prepared, ends, estimates, algorithm, limits)[0]


def graph_paths(
    graph: Edges | Graph,
    start: Hashable,
    *,
    directed: bool | None = None,
    algorithm: Algorithm | None = None,
    time_limit: float | None = None,
    node_limit: int | None = None,
    memory: int | None = None,
) -> list[GraphResult]:
    """The path to each node in reach of `start`, the nearest first. The arguments are those of `graph_path`.

    If a limit strikes, the paths so far are followed by a result whose `to` is `None`.
    """
    limits = check_limits(time_limit, node_limit, memory)
    prepared = _prepared(graph, directed)
    return _search(prepared, (prepared._number("the start", start), None), None, algorithm, limits)


def _prepared(graph: Edges | Graph, directed: bool | None) -> Graph:
    if not isinstance(graph, Graph):
        return Graph(graph, directed=directed)
    if directed is not None:
        raise ValueError("a Graph has its directions already; give directed when you make it")
    return graph


def _search(
    graph: Graph,
    ends: tuple[int, int | None],
    estimates: Estimates | None,
    algorithm: str | None,
    limits: Limits,
) -> list[GraphResult]:
    algorithm = check_algorithm(algorithm) or "astar"
    if algorithm == "greedy" and estimates is None:
        raise ValueError("greedy search needs a goal and estimates")
    guide = None if estimates is None else graph._estimates(estimates)
    with reading(estimates):
        answer = graph._native.search(graph._names, ends, algorithm, guide, limits)
    status, routes, expanded, stopped_by, seconds, too_high, notes = answer
    announce(notes, estimates)
    announce(
        f"the estimate of {brief(node)} is too high: the cheapest way from there costs {cost}"
        for node, cost in too_high[:_MOST_WARNINGS]
    )
    start = graph._names[ends[0]]
    results = [
        GraphResult("solved", start, path[-1], _number(cost), path, optimal, so_far, stopped_by, seconds)
        for cost, path, optimal, so_far in routes
    ]
    if status != "solved":
        goal = None if ends[1] is None else graph._names[ends[1]]
        results.append(GraphResult(status, start, goal, None, None, None, expanded, stopped_by, seconds))
    return results


def _number(decimal: str) -> float:
    return float(decimal) if "." in decimal else int(decimal)
