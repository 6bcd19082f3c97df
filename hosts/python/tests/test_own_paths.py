"""The seven searches of a problem that is given as functions."""

import itertools
import math
import random
import sys
from collections import ChainMap, Counter
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest
from path_models import admissible_estimates, cost_along, distances, random_graph, slides

import thimble

BLIND = [thimble.bfs, thimble.dfs, thimble.iddfs, thimble.ucs]
INFORMED = [thimble.greedy, thimble.astar, thimble.ida]
every_search = pytest.mark.parametrize("search", BLIND + INFORMED)


def run(search, start, successors, goal, estimate=lambda state: 0, **limits):
    return search(start, successors, goal, *([estimate] if search in INFORMED else []), **limits)


def count_up(n):
    return [(n + 1, 1), (n + 2, 3)]


@every_search
@pytest.mark.parametrize("kind", ["whole", "unit", "float", "huge"])
def test_paths_agree_with_a_naive_search(search, kind):
    rng = random.Random(kind)
    draw_cost = {
        "whole": lambda: rng.randint(0, 9),
        "unit": lambda: 1,
        "float": lambda: rng.uniform(0, 9),
        "huge": lambda: 10**20 + rng.randint(0, 9),
    }[kind]
    for _ in range(200):
        graph = random_graph(rng, draw_cost)
        goal = len(graph) - 1
        least = distances(0, graph.get).get(goal)
        found = run(search, 0, graph.get, goal, admissible_estimates(rng, graph, goal).get)
        assert (found.status, bool(found)) == (("unsolvable", False) if least is None else ("solved", True))
        if least is None:
            assert (found.path, found.cost, found.optimal) == (None, None, None)
            continue
        assert (found.path[0], found.path[-1]) == (0, goal)
        assert found.cost >= cost_along(found.path, graph.get)
        assert kind == "float" or type(found.cost) is int
        assert not found.optimal or found.cost == least
        if search in (thimble.ucs, thimble.astar, thimble.ida):
            assert found.optimal
        if search in (thimble.bfs, thimble.iddfs):
            fewest = distances(0, lambda node, graph=graph: [(after, 1) for after, _ in graph[node]])[goal]
            assert len(found.path) - 1 == fewest
            assert found.optimal or kind != "unit"


def test_the_eight_puzzle_has_its_known_depth():
    found = thimble.astar((1, 6, 7, 5, 0, 3, 4, 8, 2), slides, (1, 2, 3, 4, 5, 6, 7, 8, 0))
    assert (found.cost, len(found.path)) == (16, 17)


def test_deepening_does_not_call_a_path_optimal_before_it_has_seen_the_last_level():
    graph = {"s": [("a", 5), ("b", 5)], "a": [("g", 5)], "b": [("g", 1)], "g": []}
    found = thimble.iddfs("s", graph.get, "g")
    assert (found.cost, found.optimal) == (10, False)


@pytest.mark.parametrize("search", [thimble.astar, thimble.ida])
def test_a_path_that_shows_an_overestimate_is_not_called_optimal(search):
    found = search(0, count_up, 4, lambda n: 2 * max(4 - n, 0))
    assert found.optimal is False


@pytest.mark.parametrize("search", INFORMED)
def test_an_estimate_is_asked_for_once_and_an_infinite_one_is_a_dead_end(search):
    asked = Counter()

    def estimate(n):
        asked[n] += 1
        return math.inf if n % 2 else 0

    assert search(0, count_up, 6, estimate).path == [0, 2, 4, 6]
    assert set(asked.values()) == {1}
    assert search(1, count_up, 6, estimate).status == "unsolvable"


@every_search
def test_an_infinite_step_is_no_step(search):
    graph = {0: [(2, math.inf), (1, 1)], 1: [(2, 1), (3, math.inf)], 2: [], 3: []}
    assert repr(run(search, 0, graph.get, 2).cost) == "2"
    assert run(search, 0, graph.get, 3).status == "unsolvable"


@pytest.mark.parametrize(
    ("cost", "total"),
    [
        (np.int8(100), 200),
        (np.uint64(2**63), 2**64),
        (np.float32(0.5), 1.0),
        (Fraction(1, 4), 0.5),
        (Decimal("0.5"), 1.0),
        (True, 2),
        (-0.0, 0.0),
        (sys.maxsize, 2 * sys.maxsize),
    ],
)
def test_a_cost_may_be_any_kind_of_number(cost, total):
    assert repr(thimble.astar(0, lambda n: [(n + 1, cost)], 2).cost) == repr(total)


def test_successors_may_be_a_dict_or_lists_and_the_goal_a_test():
    assert thimble.astar(0, lambda n: {n + 1: 2}, lambda n: n == 3).cost == 6
    assert thimble.astar((0, 0), lambda cell: ChainMap({(5, 7): 2}), (5, 7), time_limit=math.inf).cost == 2
    assert thimble.astar(0, lambda n: [[n + 1, 2]], {3, 4}.__contains__).cost == 6


@pytest.mark.parametrize("count", [15, 16, 17, 32, 100])
def test_all_of_many_successors_are_seen(count):
    assert thimble.astar(0, lambda n: [(after, 1) for after in range(1, count + 1)], count).cost == 1


@pytest.mark.parametrize("others", [[], [2**62, 2**64, (2**31, 0), (0, 0, 0)], [3.0, (1.0, True)]])
def test_integers_and_pairs_are_told_apart_in_a_long_search(others):
    edges = [0, 1, -1, 2, 3, 2**30 - 1, -(2**30)]
    states = [*range(-300, 300), 2**61 - 1, -(2**61), *itertools.product(edges, edges)]
    rng = random.Random(3)
    graph = {state: [(rng.choice(states), rng.randint(1, 9)) for _ in range(8)] for state in states + others}
    graph[299] += [(other, 1) for other in others]
    expanded = []
    thimble.ucs(0, lambda state: expanded.append(state) or graph[state], None)
    least = distances(0, graph.get)
    assert [least[state] for state in expanded] == sorted(least.values())


def test_states_are_told_apart_as_the_keys_of_a_dict_are():
    @dataclass(frozen=True)
    class Colliding:
        n: int

        def __hash__(self):
            return 7

    assert thimble.ucs(Colliding(0), lambda state: [(Colliding(state.n + 1), 1)], Colliding(50)).cost == 50
    assert thimble.ucs(0, lambda n: [(1.0, 1)], True).path == [0, 1]
    assert thimble.ucs(None, lambda state: [(math.nan, 1)], math.nan).cost == 1


@every_search
@pytest.mark.parametrize(
    ("steps", "message"),
    [
        ([(1, -1)], "the cost from 0 to 1 must be a number from 0 up, not -1"),
        ([(1, math.nan)], "from 0 up, not nan"),
        ([(1, "2")], "the cost from 0 to 1 must be a number, not '2'"),
        ([(1, None)], "must be a number, not None"),
        ([(1, 10**40)], r"at most 10\*\*28"),
        ([(1, 10**400)], r"at most 10\*\*28"),
        ([([1], 1)], r"a state must be hashable, and \[1\] is not"),
        ([1], r"successors\(0\) must give \(state, cost\) pairs, not 1"),
        (["ab"], "pairs, not 'ab'"),
        ([("up", 1, 1)], "pairs, not"),
        (None, "must return or yield"),
    ],
)
def test_a_bad_step_is_named(search, steps, message):
    with pytest.raises(ValueError, match=message):
        run(search, 0, lambda state: steps, 9)


def test_other_bad_input_is_named():
    with pytest.raises(TypeError, match="hashable"):
        thimble.astar([0], count_up, 3)
    with pytest.raises(ValueError, match="the estimate of 0 must be a number from 0 up, not -1"):
        thimble.astar(0, count_up, 3, lambda n: -1)
    with pytest.raises(ValueError, match="successors must be a function"):
        thimble.astar(0, {0: []}, 3)
    with pytest.raises(ValueError, match="goal must be a state or a test"):
        thimble.astar(0, count_up, {3})
    with pytest.raises(ValueError, match="time_limit must be a number"):
        thimble.astar(0, count_up, 3, time_limit=math.nan)
    for search in (thimble.astar, thimble.bfs):
        with pytest.raises(ValueError, match="more than a float holds"):
            search(0, lambda n: [(n + 1, 1e308)], 3)


@every_search
def test_an_endless_space_keeps_to_each_limit(search):
    found = run(search, 0, count_up, -1, node_limit=100)
    assert (found.status, found.stopped_by, found.expanded, found.path) == ("stopped", "nodes", 100, None)
    assert run(search, 0, count_up, -1, time_limit=0.01).stopped_by == "time"

    def endless(n):
        return ((after, 1) for after in itertools.count())

    assert run(search, 0, endless, -1, time_limit=0.01).stopped_by == "time"
    assert run(search, 0, endless, -1, memory=1).stopped_by == "memory"


@pytest.mark.parametrize("search", [thimble.astar, thimble.dfs])
def test_the_memory_limit_counts_what_states_hold_but_not_what_they_share(search):
    shared = bytes(1 << 20)
    large = search((0, b""), lambda state: [((state[0] + 1, bytes(100_000)), 1)], None, memory=10)
    assert large.stopped_by == "memory"
    assert 80 < large.expanded < 130
    assert search((0, shared), lambda state: [((state[0] + 1, shared), 1)], (999, shared), memory=10)


@every_search
@pytest.mark.parametrize("place", ["successors", "generator", "goal", "hash", "eq", "estimate"])
def test_an_exception_comes_out_as_itself_and_ends_all_calls(search, place):
    error = TypeError("my own")
    calls_after = []

    def visit(name, n):
        if error.__traceback__:
            calls_after.append(name)
        if name == place and n >= 3:
            raise error

    class State(int):
        def __hash__(self):
            visit("hash", int(self))
            return int(self)

        def __eq__(self, other):
            visit("eq", int(self))
            return int(self) == int(other)

    def generate(n):
        yield State(n + 1), 1
        visit("generator", n)
        yield State(n), 1

    def call():
        return run(
            search,
            State(0),
            lambda n: visit("successors", n) or generate(n),
            lambda n: visit("goal", n) or n > 9,
            lambda n: visit("estimate", n) or 0,
        )

    if place == "estimate" and search in BLIND:
        assert call()
        return
    with pytest.raises(TypeError) as raised:
        call()
    assert raised.value is error
    assert calls_after == []


def test_searches_may_call_each_other_but_not_without_end():
    assert thimble.astar(0, count_up, 5, lambda n: thimble.ucs(min(n, 5), count_up, 5).cost).expanded == 5

    def again(n):
        return thimble.astar(n, again, -1).path

    with pytest.raises(RecursionError):
        again(0)
    assert thimble.astar(0, count_up, 5)


def test_a_search_keeps_no_state_alive():
    state = object()
    before = sys.getrefcount(state)
    for search in BLIND:
        search(0, lambda n: [(state, 1)], state)
    assert sys.getrefcount(state) == before


@pytest.mark.parametrize("search", [thimble.bfs, thimble.astar])
def test_cells_without_their_costs_get_a_warning(search):
    neighbours = {(0, 0): [(1, 0), (0, 1)]}
    with pytest.warns(UserWarning, match=r"for a cell, give \(\(1, 0\), 1\)") as caught:
        search((0, 0), lambda cell: neighbours.get(cell, []), (0, 1))
    assert [warning.filename for warning in caught] == [__file__]


@pytest.mark.parametrize("goals", [{2, 3}, [2, 3], range(2, 4)])
def test_several_goals_are_not_taken_for_one_state(goals):
    with pytest.raises(TypeError, match="for several, give"):
        thimble.bfs(0, lambda number: [(number + 1) % 5], goals)
