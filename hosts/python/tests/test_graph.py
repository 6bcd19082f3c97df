"""Paths in a graph that is given whole."""

import math
import pickle
import random
from pathlib import Path

import networkx as nx
import numpy as np
import pandas as pd
import pytest
from path_models import admissible_estimates, cost_along, distances, random_graph

import thimble

DOCS = Path(__file__).parents[3] / "docs"
EDGES = [("a", "b", 1), ("b", "c", 2), ("a", "c", 5)]


@pytest.mark.filterwarnings("ignore:the costs are rounded")
@pytest.mark.parametrize("is_float", [False, True])
def test_paths_agree_with_a_naive_search(is_float):
    rng = random.Random(1)
    for _ in range(200):
        graph = random_graph(rng, lambda: rng.random() ** 30 * 1000 if is_float else rng.randint(0, 9))
        least = distances(0, graph.get)
        assert {path.to: path.cost for path in thimble.graph_paths(graph, 0)} == pytest.approx(least)
        goal = len(graph) - 1
        found = thimble.graph_path(graph, 0, goal, admissible_estimates(rng, graph, goal))
        assert (found.to, bool(found)) == (goal, goal in least)
        if found:
            assert found.optimal
            assert found.cost == pytest.approx(least[goal]) == cost_along(found.path, graph.get)


@pytest.mark.parametrize(("algorithm", "cost"), [(None, 418), ("ida", 418), ("greedy", 450), ("bfs", 450)])
@pytest.mark.filterwarnings("ignore:.*is taken for a")
def test_romania_has_the_textbooks_answers(algorithm, cost):
    estimates = DOCS / "romania-estimates.csv"
    assert (
        thimble.graph_path(DOCS / "romania.csv", "Arad", "Bucharest", estimates, algorithm=algorithm).cost
        == cost
    )


def test_each_form_of_a_graph_has_its_own_directions():
    weighted = [(a, b, {"weight": cost}) for a, b, cost in EDGES]
    two_way = [
        EDGES,
        iter(EDGES),
        weighted,
        pd.DataFrame(EDGES),
        nx.Graph(weighted),
        nx.MultiGraph(weighted),
        "a,b,1\nb,c,2\n",
    ]
    one_way = [
        {"a": {"b": 1, "c": 5}, "b": {"c": 2}},
        {"a": [("b", 1)], "b": [["c", 2]]},
        nx.DiGraph(weighted),
    ]
    for graph in map(thimble.Graph, two_way):
        assert thimble.graph_path(graph, "c", "a").cost == 3
    for graph in one_way:
        assert thimble.graph_path(graph, "a", "c").cost == 3
        assert not thimble.graph_path(graph, "c", "a")
        assert thimble.graph_path(graph, "c", "a", directed=False).cost == 3
    assert not thimble.graph_path(EDGES, "c", "a", directed=True)
    for directed in True, False:
        found = thimble.graph_path(EDGES, "c", "a", directed=directed)
        assert found.from_ == getattr(found, "from") == "c"
    assert thimble.graph_path(np.array([[0, 1, 4], [1, 2, 4]]), 0, 2).path == [0, 1, 2]


def test_a_pair_among_neighbours_is_a_node_where_the_nodes_are_pairs():
    assert thimble.graph_path({(0, 0): [(0, 5)], (0, 5): [(7, 7)]}, (0, 0), (7, 7)).cost == 2
    assert thimble.graph_path({(0, 0): [((0, 5), 9)]}, (0, 0), (0, 5)).cost == 9


def test_an_estimate_that_is_too_high_is_pointed_out_at_the_call():
    with pytest.warns(UserWarning, match="the estimate of 'b' is too high.* costs 2") as warnings:
        found = thimble.graph_path(EDGES, "a", "c", {"b": 9})
    assert (found.cost, found.optimal, warnings[0].filename) == (5, False, __file__)


def test_the_last_digits_of_floats_make_no_estimate_too_high():
    diagonal = [(n, n + 1, math.sqrt(2)) for n in range(30)]
    assert thimble.graph_path(diagonal, 0, 30, lambda n: math.dist((n, n), (30, 30))).optimal


def test_a_cost_that_is_rounded_away_is_pointed_out():
    with pytest.warns(UserWarning, match="rounded to 25 decimals"):
        thimble.Graph([("a", "b", 1e-40)])


def test_the_nodes_of_a_data_frame_keep_their_type():
    assert repr(thimble.graph_path(pd.DataFrame([(1, 2, 0.5)]), 1, 2).path) == "[1, 2]"


def test_a_limit_adds_a_last_result_with_no_target():
    found = thimble.graph_paths(EDGES, "a", node_limit=1)
    assert [(path.to, path.status) for path in found] == [("a", "solved"), ("b", "solved"), (None, "stopped")]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"graph": [("a", "c", -1)]}, "the cost from 'a' to 'c' must be a number from 0 up"),
        ({"graph": [("a", "c", math.nan)]}, "from 0 up, not nan"),
        ({"graph": [("a", "c", "1")]}, "must be a number, not '1'"),
        ({"graph": [("a", "c", 10**40)]}, "30 digits"),
        ({"graph": [("a", "c"), "ac"]}, "edge 1 must be"),
        ({"graph": [(["a"], "c")]}, "hashable"),
        ({"graph": {"a": 3}}, r"graph\['a'\] must be"),
        ({"graph": np.array([[0, 1, 4], [1, 0, 2], [4, 2, 0]])}, "looks like a matrix"),
        ({"graph": 3}, "graph must be"),
        ({"graph": "a,c,1\nb,c,-1\n"}, "line 2"),
        ({"goal": "C"}, "the goal 'C' is not in the graph"),
        ({"estimates": {"z": 1}}, "'z' is not in the graph"),
        ({"estimates": lambda node: None}, "the estimate of 'a' must be a number"),
        ({"algorithm": "greedy"}, "needs a goal and estimates"),
    ],
)
def test_bad_input_is_named(arguments, message):
    with pytest.raises(ValueError, match=message):
        thimble.graph_path(**{"graph": EDGES, "start": "a", "goal": "c", **arguments})


def answers(graph, start, algorithm):
    return [
        found.to_dict() | {"seconds": 0} for found in thimble.graph_paths(graph, start, algorithm=algorithm)
    ]


@pytest.mark.filterwarnings("ignore:.*taken for a header")
@pytest.mark.parametrize("directed", [False, True])
@pytest.mark.parametrize("algorithm", ["ucs", "dfs"])
def test_a_pickled_graph_gives_the_same_answers(directed, algorithm):
    rng = random.Random(1)
    edges = [((rng.randrange(20),), (rng.randrange(20),), rng.choice([1, 0.1, 2.5])) for _ in range(60)]
    for graph in (
        thimble.Graph(edges, directed=directed),
        thimble.Graph(DOCS / "romania.csv", directed=directed),
    ):
        assert b"thimble._" not in pickle.dumps(graph)
        twin = pickle.loads(pickle.dumps(graph))
        assert twin.nodes == graph.nodes
        assert answers(twin, graph.nodes[0], algorithm) == answers(graph, graph.nodes[0], algorithm)


def test_a_file_of_estimates_names_the_nodes_of_any_graph():
    # Each node's name is the place of another.
    graph = thimble.Graph([(3, 2, 1), (3, 1, 1), (2, 0, 1), (1, 0, 5)])
    for each in (pickle.loads(pickle.dumps(graph)), graph):
        assert thimble.graph_path(each, 3, 0, "3,2\n2,1\n1,0.5\n0,0\n", algorithm="greedy").path == [3, 1, 0]
    assert thimble.graph_path(EDGES, "a", "c", "a,3\nb,2\nc,0\n").cost == 3
    with pytest.raises(ValueError, match="written alike"):
        thimble.graph_path([(1, "1")], 1, "1", "1,0\n")


def test_pairs_are_read_alike_whatever_the_first_node():
    roads = [((0, 0), [("exit", 5)]), ("exit", [])]
    for graph in dict(roads), dict(reversed(roads)):
        assert thimble.graph_path(graph, (0, 0), "exit").cost == 5
    assert thimble.graph_path({"S": [(0, 0)], (0, 0): [(0, 1)]}, "S", (0, 1)).cost == 2


def test_a_weight_that_no_edge_has_is_pointed_out():
    with pytest.warns(UserWarning, match="no edge has the attribute 'weight'.*'length'"):
        thimble.Graph([("a", "b", {"length": 50, "name": "High Street"})])
