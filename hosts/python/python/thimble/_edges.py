"""The nodes and edges of a graph in any of Python's usual forms."""

import math
import numbers
from collections.abc import Hashable, Iterable, Iterator, Mapping
from decimal import Decimal
from typing import Any, TypeAlias

from thimble._arguments import WrongTypeError
from thimble._input import announce, listed
from thimble._result import brief

Edge: TypeAlias = tuple[Any, Any, Any]

# The engine holds 30 digits, from the largest cost to the finest decimal. Some are left for estimates.
_DIGITS_OF_COSTS = 26
_TRUSTED_DIGITS = 12
_EDGES_OF_MATRIX = "give its edges as (from, to, cost), or networkx.from_numpy_array of it"


def is_networkx(graph: object) -> bool:
    return hasattr(graph, "adjacency") and hasattr(graph, "is_directed")


def nodes_of(graph: Any) -> Iterable[Any]:
    """Those that are known without an edge."""
    return list(graph) if is_networkx(graph) or isinstance(graph, Mapping) else []


def edges_of(graph: Any, weight: str) -> Iterator[Edge]:
    """An edge without a cost has 1. If it has attributes, its cost is the one called `weight`."""
    has_weight = False
    others: dict[Any, Any] = {}
    for source, target, cost in _edges_as_given(graph):
        if not isinstance(cost, dict):
            yield source, target, cost
            continue
        has_weight |= weight in cost
        if not has_weight:
            others |= cost
        yield source, target, cost.get(weight, 1)
    likely = [key for key, value in others.items() if isinstance(value, numbers.Real | dict)]
    if likely and not has_weight:
        announce([f"no edge has the attribute {weight!r}, so each costs 1; they have {brief(likely)}"])


def _edges_as_given(graph: Any) -> Iterator[Edge]:
    if is_networkx(graph):
        return iter(graph.edges(data=True))
    if isinstance(graph, Mapping):
        return _edges_of_mapping(graph)
    # As one array, a data frame would make floats of its nodes.
    rows = list(graph.itertuples(index=False)) if hasattr(graph, "itertuples") else listed(graph)
    if _may_be_matrix(rows):
        raise ValueError(
            f"{brief(rows)} looks like a matrix; {_EDGES_OF_MATRIX}. If these are edges, give tuples"
        )
    if not isinstance(rows, Iterable):
        raise WrongTypeError(f"graph must be edges, a dict, a networkx graph or a path, not {brief(graph)}")
    return _edges_of_rows(rows)


def amount(value: Any, name: str) -> float | Decimal:
    """`value` as a number whose `str` is a decimal. An error calls it by `name`."""
    if not isinstance(value, numbers.Real | Decimal):
        raise WrongTypeError(f"{name} must be a number, not {brief(value)}")
    if (not isinstance(value, numbers.Integral) and math.isnan(value)) or value < 0:
        raise ValueError(f"{name} must be a number from 0 up, not {brief(value)}")
    if isinstance(value, numbers.Integral):
        return int(value)
    return value if isinstance(value, Decimal) else float(value)


def decimal_places(amounts: Iterable[float | Decimal]) -> int:
    """The places to which floats are rounded, so that they fit beside the largest of `amounts`."""
    largest = max(amounts, default=0)
    return max(_DIGITS_OF_COSTS - 1 - math.floor(math.log10(max(largest, 1))), 0)


def written(value: float | Decimal, places: int) -> str:
    """A float as Python prints it, so that 0.1 and 0.2 make 0.3."""
    return str(round(value, places) if isinstance(value, float) else value)


def without_noise(estimate: float | Decimal) -> float | Decimal:
    """A computed float is lowered a little, so that its last digits cannot make it too high."""
    if isinstance(estimate, float) and float(f"{estimate:.{_TRUSTED_DIGITS}g}") != estimate:
        return estimate * (1 - 10.0**-_TRUSTED_DIGITS)
    return estimate


def _edges_of_mapping(graph: Mapping[Any, Any]) -> Iterator[Edge]:
    kinds_of_tuples = {_kind(node[0]) for node in graph if isinstance(node, tuple) and node}

    def neighbour(item: Any) -> tuple[Any, Any]:
        """A pair is a node and a cost, unless it is like the nodes that are pairs themselves."""
        is_pair = isinstance(item, tuple | list) and len(item) == 2
        if not is_pair or (isinstance(item, tuple) and item in graph):
            return item, 1
        first, cost = item
        begins_with_node = isinstance(first, tuple) or not isinstance(first, Hashable) or first in graph
        is_like_a_node = not begins_with_node and _kind(first) in kinds_of_tuples
        return (item, 1) if is_like_a_node else (first, cost)

    for node, neighbours in graph.items():
        if isinstance(neighbours, Mapping):
            yield from ((node, other, cost) for other, cost in neighbours.items())
        elif isinstance(neighbours, Iterable) and not isinstance(neighbours, str):
            yield from ((node, *neighbour(item)) for item in neighbours)
        else:
            raise WrongTypeError(f"graph[{brief(node)}] must be a dict or a list, not {brief(neighbours)}")


def _kind(first: Any) -> str:
    """Tells `("exit", 5)` from `(0, 5)`, by the item that a tuple begins with."""
    return "text" if isinstance(first, str) else "other"


def _may_be_matrix(rows: Any) -> bool:
    """Whether `rows` are a square of lists, with 0 on its diagonal."""
    if not (isinstance(rows, list) and len(rows) >= 2):
        return False
    return all(isinstance(row, list) and len(row) == len(rows) and row[i] == 0 for i, row in enumerate(rows))


def _edges_of_rows(rows: Iterable[Any]) -> Iterator[Edge]:
    for number, row in enumerate(rows):
        edge = listed(row)
        if not (isinstance(edge, tuple | list) and len(edge) in (2, 3)):
            raise WrongTypeError(f"edge {number} must be (from, to) or (from, to, cost), not {brief(row)}")
        yield edge[0], edge[1], edge[2] if len(edge) == 3 else 1
