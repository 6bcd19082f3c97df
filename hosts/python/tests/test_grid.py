"""Paths on square grids."""

import math
import pickle
import random

import numpy as np
import pandas as pd
import pytest
from path_models import cost_along, distances, grid_steps

import thimble

MAZE = "#########\n#S  #   #\n# # # # #\n# #   #G#\n#########\n"
COSTS = [[1, 9, 1, 4], [1, 2, 1, 0], [3, 1, 7, 1]]
DRAWS = {
    "equal": lambda rng: 3,
    "equal floats": lambda rng: 0.1,
    "whole": lambda rng: rng.randint(1, 9),
    "float": lambda rng: rng.random(),
    "heavy": lambda rng: rng.randint(2**31, 2**32 - 1),
    "far apart": lambda rng: rng.choice([1e-9, 1e-9, 1e-9, 1, 1e30]) * rng.uniform(1, 2),
}


@pytest.mark.parametrize("kind", DRAWS)
@pytest.mark.parametrize("algorithm", [None, "astar", "ucs", "bfs", "dfs", "greedy", "iddfs", "ida"])
def test_paths_agree_with_a_naive_search(kind, algorithm):
    rng = random.Random(kind)
    for _ in range(60):
        width = rng.randint(1, 7)
        height = rng.randint(1, 7)
        wall = rng.choice([0, math.inf])
        costs = [
            [wall if rng.random() < 0.2 else DRAWS[kind](rng) for _ in range(width)] for _ in range(height)
        ]
        start, goal = ((rng.randrange(width), rng.randrange(height)) for _ in range(2))
        for x, y in (start, goal):
            costs[y][x] = DRAWS[kind](rng)
        ways, cuts = rng.choice([(4, False), (8, False), (8, True)])
        steps = grid_steps(costs, ways, cuts)
        least = distances(start, steps).get(goal)

        found = thimble.grid_path(costs, start, goal, ways, cut_corners=cuts, algorithm=algorithm)
        assert found.status == ("unsolvable" if least is None else "solved")
        if found:
            assert (found.path[0], found.path[-1]) == (start, goal) == (getattr(found, "from"), found.to)
            assert math.isclose(found.cost, cost_along(found.path, steps))
            assert found.lower_bound <= least * (1 + 1e-7)
            assert not found.optimal or math.isclose(found.cost, least, rel_tol=1e-7)
            assert found.optimal or algorithm not in (None, "astar", "ucs")


@pytest.mark.parametrize("dtype", [*"bBhHiIlLqQefdg", ">i4", ">f8", object])
def test_an_array_of_any_type_order_and_stride_is_read_as_its_lists(dtype):
    expected = thimble.grid_path(COSTS, (0, 0), (3, 2))
    assert (expected.cost, type(expected.cost)) == (12, int)
    array = np.array(COSTS, dtype)
    spread = np.repeat(np.repeat(array, 2, axis=0), 3, axis=1)[::2, ::3]
    for form in (
        array,
        np.asfortranarray(array),
        spread,
        array[::-1].copy()[::-1],
        list(array),
        pd.DataFrame(array),
    ):
        assert thimble.grid_path(form, np.array([0, 0]), [3, 2]).path == expected.path


@pytest.mark.parametrize(
    "draw", [*DRAWS.values(), lambda rng: rng.choice([1, 1, 1, 3000]), lambda rng: rng.choice([1, 10**6])]
)
def test_the_fastest_search_agrees_with_plain_astar_on_larger_maps(draw):
    rng = random.Random(2)
    costs = [[0 if rng.random() < 0.3 else draw(rng) for _ in range(40)] for _ in range(30)]
    free = [(x, y) for y in range(30) for x in range(40) if costs[y][x]]
    grid = thimble.Grid(costs)
    for ways in (4, 8) * 15:
        start, goal = rng.sample(free, 2)
        expected = thimble.grid_path(grid, start, goal, ways, algorithm="astar")
        found = thimble.grid_path(grid, start, goal, ways)
        assert found.status == expected.status
        if found:
            assert found.cost == pytest.approx(expected.cost, rel=1e-7, abs=0)
            assert math.isclose(found.cost, cost_along(found.path, grid_steps(costs, ways)))
            assert thimble.grid_path(grid, start, goal, ways, node_limit=40).lower_bound <= found.cost * (
                1 + 1e-7
            )


def test_other_forms_of_a_table():
    unaligned = np.frombuffer(b"\0" + np.array(COSTS, "i4").tobytes(), "i4", offset=1).reshape(3, 4)
    for form in (unaligned, memoryview(np.array(COSTS)), tuple(map(bytes, COSTS)), thimble.Grid(COSTS)):
        assert thimble.grid_path(form, (0, 0), (3, 2)).cost == 12
    assert thimble.grid_path(np.array(COSTS) > 0, (0, 0), (3, 2), algorithm="jps").cost == 5
    assert not thimble.grid_path(np.ma.masked_equal(COSTS, 7), (0, 0), (3, 2))
    assert thimble.grid_path(np.array([[1, 2**40, 2**40 + 1]]), (0, 0), (2, 0)).cost == 2**41 + 1


def test_a_maze_is_read_from_text_lines_or_a_file(tmp_path):
    file = tmp_path / "maze.txt"
    file.write_bytes(MAZE.replace("\n", "\r\n").encode("utf-16"))
    signs = list(map(list, MAZE.splitlines()))
    for maze in (MAZE, MAZE.splitlines(), signs, np.array(signs), file, str(file)):
        found = thimble.grid_path(maze)
        assert (found.cost, found.from_, found.to) == (12, (1, 1), (7, 3))


def test_zeros_and_ones_in_a_file_need_to_be_told_apart():
    with pytest.raises(ValueError, match=r"Grid\(\.\.\., wall=1\)"):
        thimble.grid_path("0,1\n0,0\n", (0, 0), (1, 1))
    assert thimble.grid_path(thimble.Grid("0,1\n0,0\n", wall=1), (0, 0), (1, 1)).cost == 2


def test_the_nearest_of_several_goals_is_found():
    assert thimble.grid_path(COSTS, (0, 0), [(3, 0), (1, 2)]).to == (1, 2)


def test_limits_stop_the_search():
    costs = np.arange(1, 250_001).reshape(500, 500)
    for limit, name in [
        ({"node_limit": 10}, "nodes"),
        ({"time_limit": 0}, "time"),
        ({"memory": 1}, "memory"),
    ]:
        found = thimble.grid_path(costs, (0, 0), (499, 499), **limit)
        assert (found.status, found.stopped_by, found.path) == ("stopped", name, None)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"costs": [[1, 1], [1]]}, "row 1 has 1 costs, but row 0 has 2"),
        ({"costs": [[1, 1], [1, 1, 1]]}, "row 1 has 3 costs"),
        ({"costs": [[1, 1], [-1, 1]]}, r"costs\[1\]\[0\] is -1"),
        ({"costs": np.array([[1, -2], [1, 1]], "i1")}, r"costs\[0\]\[1\] is -2"),
        ({"costs": np.array([[1, np.nan], [1, 1]])}, r"costs\[0\]\[1\] is NaN"),
        ({"costs": [[1, "x"], [1, 1]]}, r"costs\[0\]\[1\] must be a number, not 'x'"),
        ({"costs": [1, 1]}, "rows of numbers"),
        ({"costs": None}, "rows of numbers"),
        ({"costs": []}, "0 x 0"),
        ({"costs": np.ones((2, 2, 3))}, "two dimensions"),
        ({"costs": np.ones((2, 2), complex)}, "real numbers"),
        ({"costs": np.broadcast_to(1, (10**6, 10**6))}, "from 1 to 16384"),
        ({"costs": [[1e308] * 2] * 2}, "more than a float holds"),
        ({"start": (3, 1)}, r"the start \(3, 1\) is a wall"),
        ({"goal": (2, 3)}, r"the goal \(2, 3\) is off the map, which is 4 wide and 3 high"),
        ({"goal": (-1, 0)}, "the goal's x"),
        ({"goal": (0.5, 0)}, "the goal's x"),
        ({"goal": []}, "goal must be a cell"),
        ({"start": None}, "marks no start"),
        ({"ways": 6}, "4 or 8"),
        ({"cut_corners": True}, "ways=8"),
        ({"algorithm": "jps"}, "all cost the same"),
        ({"algorithm": "fast"}, "algorithm must be one of"),
    ],
)
def test_bad_input_is_named(arguments, message):
    with pytest.raises(ValueError, match=message):
        thimble.grid_path(**{"costs": COSTS, "start": (0, 0), "goal": (1, 1), **arguments})


def answer(grid, *ends, **options):
    return thimble.grid_path(grid, *ends, **options).to_dict() | {"seconds": 0}


@pytest.mark.parametrize("kind", DRAWS)
def test_a_pickled_grid_gives_the_same_answers(kind):
    rng = random.Random(1)
    costs = [[0 if x == 3 and y < 5 else DRAWS[kind](rng) for x in range(7)] for y in range(6)]
    grid = thimble.Grid(costs)
    assert b"thimble._" not in pickle.dumps(grid)
    twin = pickle.loads(pickle.dumps(grid))
    assert answer(twin, (0, 0), (6, 0), ways=8) == answer(grid, (0, 0), (6, 0), ways=8)


def test_a_pickled_grid_keeps_what_its_file_said_and_needs_no_file(tmp_path):
    path = tmp_path / "maze.txt"
    path.write_text(MAZE)
    pickled = pickle.dumps(thimble.Grid(path))
    path.unlink()
    assert answer(pickle.loads(pickled)) == answer(MAZE)
    walled = pickle.loads(pickle.dumps(thimble.Grid("0 1 0\n0 0 0\n", wall=1)))
    assert answer(walled, (0, 0), (2, 0))["cost"] == 4
