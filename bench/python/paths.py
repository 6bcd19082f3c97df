"""Path searches: Thimble's beside those of networkx, tcod and pyastar2d, which must find the same costs.

Each time is that of whole calls, from the caller's graph or array to the path.
"""

import math
import random
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, pairwise
from typing import Any

import networkx  # type: ignore[import-untyped]
import numpy as np
import pyastar2d  # type: ignore[import-untyped]
import tcod.path

import thimble

ROUNDS = 5
WIDTH = 500
HEIGHT = 400

Cell = tuple[int, int]
Search = Callable[[Any, Any], Any]


def race(queries: Sequence[tuple[Any, Any]], searches: Sequence[Search]) -> list[float]:
    """The least CPU seconds of each search for all queries. They take turns, so a busy spell hits all."""
    least = [math.inf] * len(searches)
    for _ in range(ROUNDS):
        for number, search in enumerate(searches):
            began = time.process_time()
            for start, goal in queries:
                search(start, goal)
            least[number] = min(least[number], time.process_time() - began)
    return least


def show(work: str, peer: str, ours: float, theirs: float) -> None:
    print(f"{work:<46}{peer:<16}{ours * 1e3:>9.2f} ms{theirs * 1e3:>10.2f} ms{theirs / ours:>7.1f}x")


def terrain_graph() -> tuple[Any, Callable[[Any, Any], float]]:
    """A square of cells, whose edges cost 1 to 9."""
    rng = random.Random(1)
    graph = networkx.grid_2d_graph(200, 200)
    for _, _, attributes in graph.edges(data=True):
        attributes["weight"] = rng.randint(1, 9)
    return graph, lambda a, b: abs(a[0] - b[0]) + abs(a[1] - b[1])


def road_graph() -> tuple[Any, Callable[[Any, Any], float]]:
    """Numbered places, each joined to six neighbours by roads up to twice the straight line."""
    rng = random.Random(2)
    side = 200
    places = [(x + rng.random(), y + rng.random()) for x in range(side) for y in range(side)]
    graph = networkx.Graph()
    for a in range(len(places) - side - 1):
        for b in (a + 1, a + side, a + side + 1):
            graph.add_edge(a, b, weight=math.dist(places[a], places[b]) * rng.uniform(1, 2))
    return graph, lambda a, b: math.dist(places[a], places[b])


def replay_of(queries: Sequence[tuple[Any, Any]], successors: Any, distance: Any) -> Search:
    """Makes the calls that A* makes, with no search around them. No library can be faster than this."""

    def record(start: Any, goal: Any) -> tuple[list[Any], list[Any]]:
        expanded: list[Any] = []
        estimated: list[Any] = []

        def expand(node: Any) -> Any:
            expanded.append(node)
            return successors(node)

        def estimate(node: Any) -> Any:
            estimated.append(node)
            return distance(node, goal)

        thimble.astar(start, expand, goal, estimate)
        return expanded, estimated

    def replay(start: Any, goal: Any) -> None:
        expanded, estimated = calls[start, goal]
        deque(chain.from_iterable(map(successors, expanded)), maxlen=0)
        deque(map(lambda node: distance(node, goal), estimated), maxlen=0)  # noqa: C417

    calls = {query: record(*query) for query in queries}
    return replay


def compare_astar(name: str, graph: Any, distance: Callable[[Any, Any], float]) -> None:
    rng = random.Random(3)
    queries = [(rng.choice(list(graph)), rng.choice(list(graph))) for _ in range(10)]
    # A dict for each node, as networkx has them itself.
    adjacency = dict(graph.adjacency())
    lists = {
        node: [(other, edge["weight"]) for other, edge in edges.items()] for node, edges in adjacency.items()
    }

    def generate(node: Any) -> Iterator[tuple[Any, float]]:
        for other, edge in adjacency[node].items():
            yield other, edge["weight"]

    def by(successors: Any) -> Search:
        return lambda start, goal: thimble.astar(start, successors, goal, lambda node: distance(node, goal))

    def by_networkx(start: Any, goal: Any) -> Any:
        return networkx.astar_path(graph, start, goal, lambda node, goal: distance(node, goal))

    functions = {"a generator": generate, "stored lists": lambda node: lists[node]}
    forms = {form: by(successors) for form, successors in functions.items()}
    for start, goal in queries:
        cost = networkx.path_weight(graph, by_networkx(start, goal), "weight")
        assert all(math.isclose(search(start, goal).cost, cost) for search in forms.values())
    replays = [replay_of(queries, successors, distance) for successors in functions.values()]
    theirs, *ours = race(queries, [by_networkx, *forms.values(), *replays])
    for form, seconds, callbacks in zip(forms, ours, ours[len(forms) :], strict=False):
        show(f"A*, {name}, {form}", "networkx", seconds, theirs)
        show("  of that, the Python functions alone", "networkx", callbacks, theirs)


def cost_of(costs: Any, path: Sequence[Cell]) -> float:
    return sum(float(costs[b[1], b[0]]) * math.dist(a, b) for a, b in pairwise(path))


def peers_on(costs: Any, ways: int) -> dict[str, Search]:
    """The searches whose rule is Thimble's, each giving the cells of its path as (x, y).

    tcod always cuts corners. In eight ways its path2d misses the cheapest path, and pyastar2d charges a
    diagonal step as a straight one.
    """
    floats = np.where(costs == 0, np.inf, costs).astype(np.float32)
    # A convergent of the square root of 2, with which tcod's sums still fit 32 bits.
    straight, diagonal = (1, 0) if ways == 4 else (5741, 8119)

    def pathfinder(start: Cell, goal: Cell) -> Any:
        finder = tcod.path.Pathfinder(tcod.path.SimpleGraph(cost=costs, cardinal=straight, diagonal=diagonal))
        finder.add_root(start[::-1])
        return finder.path_to(goal[::-1])[:, ::-1]

    def path2d(start: Cell, goal: Cell) -> Any:
        # It charges for the cell that a step leaves, so it is asked for the way back.
        path = tcod.path.path2d(
            costs, start_points=[goal[::-1]], end_points=[start[::-1]], cardinal=straight, diagonal=diagonal
        )
        return path[::-1, ::-1]

    def astar2d(start: Cell, goal: Cell) -> Any:
        return pyastar2d.astar_path(floats, start[::-1], goal[::-1])[:, ::-1]

    peers: dict[str, Search] = {}
    if costs.dtype.kind == "i":
        peers["tcod Pathfinder"] = pathfinder
    if costs.dtype.kind == "i" and ways == 4:
        peers["tcod path2d"] = path2d
    if ways == 4:
        peers["pyastar2d"] = astar2d
    return peers


def compare_grid(name: str, costs: Any, ways: Any, queries: Sequence[tuple[Cell, Cell]]) -> None:
    def ours(start: Cell, goal: Cell) -> Any:
        return thimble.grid_path(costs, start, goal, ways, cut_corners=ways == 8)

    peers = peers_on(costs, ways)
    for start, goal in queries:
        cost = ours(start, goal).cost
        for peer, search in peers.items():
            assert math.isclose(cost_of(costs, search(start, goal).tolist()), cost, rel_tol=1e-6), peer
    seconds, *theirs = race(queries, [ours, *peers.values()])
    for peer, their_seconds in zip(peers, theirs, strict=True):
        show(name, peer, seconds / len(queries), their_seconds / len(queries))


def main() -> None:
    print(f"{'work':<46}{'peer':<16}{'Thimble':>12}{'the peer':>13}{'ratio':>8}")
    compare_astar("cells and whole costs", *terrain_graph())
    compare_astar("numbers and floats", *road_graph())

    rng = np.random.default_rng(4)
    wholes = rng.integers(1, 10, (HEIGHT, WIDTH), dtype=np.int32)
    floats = rng.uniform(1, 10, (HEIGHT, WIDTH)).astype(np.float32)
    cells = [(int(rng.integers(WIDTH)), int(rng.integers(HEIGHT))) for _ in range(20)]
    trips = {
        "corners": [((0, 0), (WIDTH - 1, HEIGHT - 1))],
        "random": list(zip(cells[:10], cells[10:], strict=True)),
    }
    for kind, costs, ways in [
        ("whole", wholes, 4),
        ("whole", wholes, 8),
        ("float", floats, 4),
    ]:
        for ends, queries in trips.items():
            compare_grid(f"grid, {kind} costs, {ways} ways, {ends}", costs, ways, queries)


if __name__ == "__main__":
    main()
