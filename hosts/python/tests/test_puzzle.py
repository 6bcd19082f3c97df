"""Sliding puzzles."""

import itertools

import numpy as np
import pytest
from path_models import distances, slides

import thimble

ROWS = [[1, 6, 7], [5, 0, 3], [4, 8, 2]]


@pytest.mark.parametrize(
    ("board", "length"), [("8 6 7/2 5 4/3 0 1", 31), ("4 6/2 5/0 1/7 3", 18), ("1 2/3 0", 0)]
)
def test_known_depths(board, length):
    found = thimble.solve_puzzle(board)
    assert (found.length, len(found.moves), found.optimal, found.board) == (length, length, True, board)


def test_none_is_the_blank():
    assert thimble.solve_puzzle([[1, 2, 3], [4, None, 6], [7, 5, 8]]).moves == "DR"


def test_boards_of_two_rows_agree_with_a_naive_search():
    depths = distances((1, 2, 3, 4, 5, 0), slides)
    for tiles in itertools.islice(itertools.permutations(range(6)), 0, None, 7):
        found = thimble.solve_puzzle([tiles[:3], tiles[3:]])
        assert (found.length, bool(found)) == (depths.get(tiles), tiles in depths)


def test_a_board_has_many_forms():
    array = np.array(ROWS)
    for board in (
        ROWS,
        array,
        array.astype(float),
        np.asfortranarray(array),
        list(array),
        array.ravel(),
        "1 6 7\r\n5 0 3\r\n4 8 2",
    ):
        assert thimble.solve_puzzle(board).length == 16


@pytest.mark.parametrize("algorithm", ["bfs", "ucs", "iddfs", "astar", "ida", "greedy"])
def test_the_boards_of_a_solution_lead_to_the_goal(algorithm):
    goal = [[0, 1, 2], [3, 4, 5]]
    found = thimble.solve_puzzle("3 1 2/4 5 0", goal, algorithm=algorithm)
    assert found.algorithm == algorithm
    assert found.boards() == [[[3, 1, 2], [4, 5, 0]], [[3, 1, 2], [4, 0, 5]], [[3, 1, 2], [0, 4, 5]], goal]


def test_a_limit_leaves_a_quick_solution_unless_a_search_is_named():
    board = thimble.random_puzzle(5, seed=1)
    assert board == thimble.random_puzzle((5, 5), seed=1)
    named = thimble.solve_puzzle(board, algorithm="ida", heuristic="manhattan", node_limit=100)
    assert (named.status, named.stopped_by, named.moves) == ("stopped", "nodes", None)
    found = thimble.solve_puzzle(ROWS, node_limit=1)
    assert (found.status, found.stopped_by, found.optimal) == ("solved", "nodes", False)
    assert thimble.check_puzzle(ROWS, found.moves).valid


def test_a_random_board_has_the_depth_that_is_asked_for():
    assert thimble.solve_puzzle(thimble.random_puzzle(3, 14, seed=2)).length == 14


def test_answers_are_judged():
    board = "1 2 3/4 0 6/7 5 8"
    assert thimble.check_puzzle(board, ["down", "right"]).optimal
    longer = thimble.check_puzzle(board, "UDDR")
    assert (bool(longer), longer.cost, longer.best, longer.optimal) == (True, 4, 2, False)
    assert "move 2" in thimble.check_puzzle(board, "DD").reason
    assert not thimble.check_puzzle(board, None)
    assert thimble.check_puzzle("2 1/3 0", None)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"board": "1 2/3 3"}, "the board: .*3"),
        ({"board": [[1, 2, 3], [4, 0]]}, "rows of one length"),
        ({"board": [[1, 2, 3, 0]]}, "two or more rows"),
        ({"board": [[1, 2.5], [3, 0]]}, "a tile of the board"),
        ({"board": [[1, -2], [3, 0]]}, "a tile of the board"),
        ({"board": []}, "no tiles"),
        ({"board": "1 2/3 0\n1 2/0 3"}, "more than one board$"),
        ({"board": 5}, "the board must be"),
        ({"goal": "1 2/3 0"}, "the goal is 2x2"),
        ({"goal": "top"}, "the goal: "),
        ({"heuristic": "best"}, "heuristic must be one of"),
        ({"quick": True, "algorithm": "ida"}, "leave out"),
        ({"board": [[*range(row * 6 + 1, row * 6 + 7)] for row in range(5)]}, "the board: "),
    ],
)
def test_bad_input_is_named(arguments, message):
    with pytest.raises(ValueError, match=message):
        thimble.solve_puzzle(**{"board": ROWS, **arguments})
