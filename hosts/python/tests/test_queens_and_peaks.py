"""The two built-in problems of local search."""

import itertools
import pickle
from random import Random

import numpy as np
import pytest

from thimble import check_queens, solve_peaks, solve_queens


def conflicts(columns):
    pairs = itertools.combinations(enumerate(columns), 2)
    return sum(abs(one - other) in (0, below - above) for (above, one), (below, other) in pairs)


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"algorithm": "hill", "sideways": 100, "restarts": 10},
        {"algorithm": "anneal", "schedule": "linear", "temperature": 0.2},
        {"algorithm": "beam", "width": 8},
        {"algorithm": "genetic", "population": 50, "crossover": "pmx:0.5", "mutation": 0.6},
    ],
)
def test_each_algorithm_places_the_queens(options):
    solution = solve_queens(10, seed=1, **options)
    assert (solution.status, len(solution.queens), conflicts(solution.queens)) == ("solved", 10, 0)
    assert [row.split().index("Q") for row in str(solution).splitlines()] == solution.queens
    assert solution._repr_html_().count("&#9819;") == 10
    assert pickle.loads(pickle.dumps(solution)) == solution


def test_a_search_that_does_not_solve_says_why():
    walk = solve_queens(20, "random", steps=5, seed=1)
    assert (walk.status, walk.stopped_by, walk.conflicts) == ("stopped", "steps", conflicts(walk.queens))
    assert (solve_queens(3).status, solve_queens(3).queens) == ("unsolvable", None)
    assert solve_queens(10**7, memory=1).stopped_by == "memory"
    assert solve_queens(100, "anneal", node_limit=10).stopped_by == "nodes"


def test_hill_climbing_solves_one_board_of_eight_in_seven():
    solved = sum(solve_queens(8, "hill", seed=seed).status == "solved" for seed in range(500))
    assert solved / 500 == pytest.approx(0.141, abs=0.04)


def test_a_check_counts_the_conflicts():
    draw = Random(1)
    for _ in range(50):
        columns = draw.choices(range(5), k=5)
        assert check_queens(columns).cost == conflicts(columns)
    assert check_queens(np.array([1, 3, 0, 2])).valid
    assert "off the board" in check_queens([1, 3, 0, -1]).reason
    assert not check_queens("1 3 0 2", size=5).valid


@pytest.mark.parametrize("strategy", ["hill", "restart", "beam", "anneal"])
def test_a_walk_reports_the_heights_of_its_grid(strategy):
    grid = [[1, 2, 1], [2, 3, 4]]
    walk = solve_peaks(np.array(grid), strategy, seed=1)
    assert (walk.grid, walk.peak) == (grid, 4)
    assert walk.best == max(grid[step["row"]][step["column"]] for step in walk.walk)
    assert "*4" in str(pickle.loads(pickle.dumps(walk)))
    assert np.shape(solve_peaks(strategy=strategy, size=(5, 3)).grid) == (3, 5)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: solve_queens(0), "n must be a whole number from 1"),
        (lambda: solve_queens(5000, "hill"), "hill takes up to 3,000 queens"),
        (lambda: solve_queens(8, width=2), "width has no effect on min-conflicts"),
        (lambda: solve_queens(8, "genetic", crossover="pmx:x"), "rate of crossover"),
        (lambda: check_queens([0.5]), "whole numbers"),
        (lambda: check_queens([]), "it is empty"),
        (lambda: solve_peaks([[1, 2], [3]]), "rows of one length"),
        (lambda: solve_peaks([[10]]), "a height must be"),
    ],
)
def test_bad_input_is_named(call, message):
    with pytest.raises(ValueError, match=message):
        call()


def test_a_list_of_columns_is_neither_joined_digits_nor_a_dict():
    assert not check_queens([1302]).valid
    with pytest.raises(TypeError, match="a list of whole numbers"):
        check_queens({0: 1, 1: 3, 2: 0, 3: 2})
