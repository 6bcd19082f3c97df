"""Cachex and widgets."""

import json
import random

import numpy as np
import pytest
from path_models import cost_along, distances

import thimble

BOARD = {
    "n": 5,
    "board": [["b", 1, 0], ["b", 1, 1], ["b", 1, 3], ["b", 3, 2]],
    "start": [4, 2],
    "goal": [0, 0],
}


def hex_steps(n, stones, own):
    def successors(cell):
        for dr, dq in [(1, 0), (-1, 0), (0, 1), (0, -1), (1, -1), (-1, 1)]:
            after = (cell[0] + dr, cell[1] + dq)
            if min(after) >= 0 and max(after) < n and stones.get(after, own) == own:
                yield after, int(after not in stones)

    return successors


def test_the_known_cachex_board_in_each_form(tmp_path):
    file = tmp_path / "board.json"
    file.write_text(json.dumps(BOARD), encoding="utf-8-sig")
    for board in (BOARD, file, json.dumps(BOARD), {**BOARD, "n": np.int64(5), "start": np.array([4, 2])}):
        assert thimble.cachex_path(board).cost == 8
        assert len(thimble.cachex_path(board, "blue").captured) == 4


def test_cachex_paths_agree_with_a_naive_search():
    rng = random.Random(1)
    for _ in range(150):
        n = rng.randint(2, 6)
        start, goal, *others = rng.sample([(r, q) for r in range(n) for q in range(n)], n * n)
        stones = {cell: rng.choice("rb") for cell in others if rng.random() < 0.5}
        own = rng.choice([None, "r", "b"])
        board = {
            "n": n,
            "board": [(colour, *cell) for cell, colour in stones.items()],
            "start": start,
            "goal": goal,
        }
        steps = hex_steps(n, stones, own)
        found = thimble.cachex_path(board, own, algorithm=rng.choice([None, "ucs", "ida"]))
        assert found.cost == distances(start, steps).get(goal, -1) + 1
        assert not found or cost_along(found.path, steps) + 1 == found.cost
        assert thimble.check_cachex(board, found.path, own).optimal


def test_wrong_cachex_answers_are_told():
    assert "is not a neighbour" in thimble.check_cachex(BOARD, [(4, 2), (0, 0)]).reason
    assert "there is one" in thimble.check_cachex(BOARD, "0").reason
    with pytest.warns(UserWarning, match="overestimates"):
        assert not thimble.cachex_path(BOARD, "b", heuristic="hex").optimal


@pytest.mark.parametrize(
    ("board", "message"),
    [
        ({**BOARD, "goal": [1, 0]}, "occupied"),
        ({"n": 5}, '"board" is missing'),
        ({**BOARD, "n": object}, "neither"),
        ([], "must be a dict"),
    ],
)
def test_a_bad_cachex_board_is_named(board, message):
    with pytest.raises(ValueError, match=message):
        thimble.cachex_path(board)


@pytest.mark.parametrize("search", [{}, {"algorithm": "ucs"}, {"heuristic": "simple"}])
def test_the_classic_widgets(search):
    assert thimble.solve_widgets(**search).stops == 11
    assert thimble.solve_widgets(minimize="miles", **search).miles == 5473
    assert thimble.solve_widgets(minimize="miles", direct=True, **search).miles == 7043


def test_two_widgets_by_graphplan():
    assert thimble.solve_widgets("AAB BA", algorithm="graphplan").stops == 4
    assert thimble.solve_widgets(["AAB", "BA"], "miles", algorithm="graphplan").miles == 1228


def test_the_fewest_stops_agree_with_a_naive_search():
    def stop(rests):
        for letter in "XYZ":
            yield tuple(rest.removeprefix(letter) for rest in rests), 1

    rng = random.Random(2)
    for _ in range(30):
        words = tuple("".join(rng.choices("XYZ", k=rng.randint(1, 4))) for _ in range(3))
        found = thimble.solve_widgets(words)
        assert (found.stops, found.miles) == (distances(words, stop)["", "", ""], None)
        assert thimble.check_widgets(words, found.route).optimal


def test_distances_have_many_forms():
    roads = {("X", "Y"): 1.064, ("Y", "Z"): 2}
    for table in (
        roads,
        {"X": {"X": 0, "Y": 1.064}, "Z": {"Y": 2}},
        ",X,Y,Z\nX,0,1.064,-\nY,1.064,0,2\nZ,-,2,0\n",
    ):
        found = thimble.solve_widgets(["XZ"], "miles", distances=table)
        assert (found.route, found.miles) == ("XYZ", 3.064)
    assert thimble.solve_widgets(["13"], "miles", distances={"12": 5, "23": 1, "13": 7}).miles == 6
    assert "no road" in thimble.check_widgets(["XZ"], "XZ", "miles", distances=roads).reason


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"widgets": ["AB", 3]}, "widget 2 must be a word"),
        ({"widgets": ["AX"], "minimize": "miles"}, "factory X has no distances"),
        ({"distances": {("A", "B"): -1}}, "the distance from A to B"),
        ({"distances": {("A", "B,C"): 1}}, "two letters"),
        ({"distances": {("A", "B"): 1}}, "is not in distances"),
        ({"algorithm": "ucs", "heuristic": "simple"}, "only A"),
    ],
)
def test_bad_widgets_are_named(arguments, message):
    with pytest.raises(ValueError, match=message):
        thimble.solve_widgets(**arguments)
