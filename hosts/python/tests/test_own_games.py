"""Games that are written in Python, against plain minimax."""

import copy
import functools
import pickle
import random
from collections import Counter

import numpy as np
import pytest
from own_games import (
    WIN,
    Colliding,
    MovingAgain,
    Pile,
    QuickTicTacToe,
    TicTacToe,
    Undoing,
    maze,
    scores,
    value,
)

from thimble import Game

TRAITS = [
    (),
    (Undoing,),
    (Colliding,),
    (Undoing, Colliding),
    (MovingAgain,),
    (Undoing, Colliding, MovingAgain),
]
AGENTS = ["random", "beginner", "easy", "medium", "strong", "best", "minimax", "negamax", "alphabeta"]
AGENTS += ["mcts:rollouts=50", "stochastic:breadth=2"]
TO_THE_END = 40


@pytest.mark.parametrize("traits", TRAITS)
@pytest.mark.parametrize("agent", ["minimax:", "negamax:table=on,", "alphabeta:plain=on,", "alphabeta:"])
def test_a_fixed_depth_gives_the_first_best_move_of_minimax(traits, agent):
    for seed in range(12):
        position = maze(seed, *traits)
        depth = [1, 2, 3, 4, 5, TO_THE_END][seed % 6]
        expected = scores(position, depth)
        found = Game(position).best_move(f"{agent}depth={depth}")
        assert (found.move, found.score) == max(expected.items(), key=lambda pair: pair[1])


@pytest.mark.parametrize("traits", TRAITS)
def test_the_solver_the_analysis_and_best_have_the_true_values(traits):
    for seed in range(12):
        position = maze(seed, *traits)
        expected = scores(position, TO_THE_END)
        best = max(expected.values())
        game = Game(position)
        solution = game.solve()
        assert (solution.value, expected[solution.move]) == (value(best), best)
        assert solution.plies == (WIN - abs(best) if best else None)
        analysis = game.analyse(node_limit=100_000, memory=1)
        assert {each.move: each.value for each in analysis} == {m: value(s) for m, s in expected.items()}
        found = game.best_move("best:time=100")
        assert (found.optimal, found.score, expected[found.move]) == (True, best, best)
        assert Game(position, moves=found.line).moves[0] == found.move


@pytest.mark.parametrize("seed", range(10))
def test_a_small_game_with_cycles_is_searched_deeply_in_few_nodes(seed):
    draw = random.Random(seed)
    position = maze(seed, Undoing, Colliding)
    position.doors = tuple(tuple(draw.sample(range(position.ROOMS), 3)) for _ in position.doors)

    @functools.cache
    def minimax(room, ply):
        if position.ends[room]:
            return {"win": WIN - ply, "draw": 0, "loss": ply - WIN}[position.ends[room]]
        return (
            max(-minimax(door, ply + 1) for door in position.doors[room])
            if ply < 50
            else position.worth[room]
        )

    found = Game(position).best_move("alphabeta:depth=50", node_limit=20_000)
    assert (found.score, found.stopped_by) == (minimax(0, 0), None)


def test_tic_tac_toe_has_its_counts_and_is_a_draw():
    game = Game(QuickTicTacToe())
    assert [game.perft(depth) for depth in (0, 1, 4)] == [1, 9, 3024]
    assert game.solve().value == "draw"
    found = game.best_move("alphabeta:depth=100")
    assert (found.score, found.optimal) == (0, True)
    assert found.depth < 12


@pytest.mark.parametrize("left", [2, 5, 21, 150])
def test_a_pile_is_lost_at_one_more_than_a_multiple_of_four(left):
    assert Game(Pile(left)).solve().value == ("loss" if left % 4 == 1 else "win")


@pytest.mark.parametrize("agent", AGENTS)
def test_every_agent_plays_a_whole_game(agent):
    start = Game(TicTacToe(), moves=[(1, 1), (0, 0), (2, 2)])
    [played] = start.match(agent, "alphabeta:depth=9", seed=1)
    end = Game(TicTacToe(), moves=played.moves)
    assert end.is_over
    assert played.winner == end.winner != "first"
    assert len(played.nodes) == len(played.moves)


def test_no_position_is_judged_twice():
    asked = Counter()

    class Counted(QuickTicTacToe):
        def outcome(self):
            asked["outcome", self.key()] += 1
            return super().outcome()

        def evaluate(self):
            asked["evaluate", self.key()] += 1
            return self.key().index("X")

    Game(Counted()).best_move("alphabeta:depth=5")
    assert {count for (_, key), count in asked.items() if key.count(".") < 8} == {1}


def test_the_answer_is_the_same_when_memory_is_too_short_to_remember_all():
    outcomes = Counter()

    class Large(QuickTicTacToe):
        def key(self):
            return str(self) * 1_000

        def outcome(self):
            outcomes[str(self)] += 1
            return super().outcome()

    game = Game(Large(), moves=[(0, 0), (0, 1)])
    solution = game.solve(memory=1)
    assert (solution.value, solution.plies) == ("win", 5)
    assert sum(count > 1 for count in outcomes.values()) > 10


class Step:
    def __init__(self, taken):
        self.taken = taken


@pytest.mark.parametrize(
    ("wrap", "unwrap"),
    [
        (lambda taken: [taken], lambda move: move[0]),
        (lambda taken: {"take": taken}, lambda move: move["take"]),
        (lambda taken: np.array([taken, 0]), lambda move: int(move[0])),
        (Step, lambda move: move.taken),
        (lambda taken: [None, -1, -2][taken - 1], lambda move: [None, -1, -2].index(move) + 1),
    ],
)
def test_moves_are_any_values(wrap, unwrap):
    class Wrapped(Pile):
        def moves(self):
            return map(wrap, super().moves())

        def after(self, move):
            return Wrapped(self.left - unwrap(move))

    for left in (10, 11, 12):
        game = Game(Wrapped(left))
        solution = game.solve()
        assert unwrap(solution.move) == (left - 1) % 4
        game.play(solution)
        assert game.position.left == 9
    played = Game(Wrapped(10)).match(lambda game: game.solve(), "random", seed=1)[0]
    assert (played.result, sum(map(unwrap, played.moves))) == ("first", 10)


def test_a_side_that_moves_again_is_asked_again_and_no_pass_shows():
    def first_door(game):
        assert game.turn == ["first", "second"][game.position.turn()]
        return game.legal_moves()[0]

    for seed in range(8):
        start = Game(maze(seed, Undoing, MovingAgain))
        for played in start.match(first_door, "alphabeta", games=4, seed=seed):
            end = Game(start.position, moves=played.moves)
            assert (end.is_over, end.winner, played.forfeit) == (True, played.winner, None)


def test_an_opening_may_have_two_moves_of_one_side():
    position = maze(0, MovingAgain)
    position.doors = ((3,), (), (), (6, 4), (13,), (), (13,), *position.doors[7:])
    assert Game(position).match("random", "random", openings=[[3, 4]])[1].moves == [3, 4, 13]


def test_the_turn_may_be_an_attribute():
    class Twice:
        """The first side takes both steps, and whoever takes the last wins."""

        def __init__(self):
            self.left = 2
            self.turn = "a"

        def moves(self):
            return ["step"]

        def play(self, move):
            self.left -= 1
            self.turn = "a" if self.left else "b"

        def outcome(self):
            return None if self.left else "loss"

    assert Game(Twice()).solve().value == "win"


@pytest.mark.parametrize("kind", [TicTacToe, QuickTicTacToe])
def test_a_game_is_played_undone_copied_and_pickled_apart_from_the_users_object(kind):
    position = kind()
    game = Game(position, moves=[(1, 1)])
    assert b"thimble._" not in pickle.dumps(game)
    twins = [game.copy(), copy.copy(game), copy.deepcopy(game), pickle.loads(pickle.dumps(game))]
    game.play((0, 0))
    game.position.play((2, 2))
    game.best_move("medium")
    assert str(game) == "O..\n.X.\n...\nFirst to move"
    assert [(twin.moves, twin.turn) for twin in twins] == [([(1, 1)], "second")] * 4
    assert (game.undo(), game.undo()) == ((0, 0), (1, 1))
    assert vars(position) == vars(game.position) == vars(kind())
    with pytest.raises(ValueError, match="no move to undo"):
        game.undo()
    with pytest.raises(ValueError, match=r"\(3, 3\) is not a legal move; choose from \[\(0, 0\)"):
        game.play((3, 3))


def test_a_copy_keeps_what_two_fields_share():
    class Shared(TicTacToe):
        def __init__(self):
            super().__init__()
            self.top = self.rows[0]
            self.owner = {"game": self}

    position = Game(Shared(), moves=[(0, 1)]).position
    assert position.top == [".", "X", "."]
    assert position.owner["game"] is position


def test_the_users_text_stays_text_in_a_notebook():
    class Marked(TicTacToe):
        def __str__(self):
            return "<script>&"

    assert "&lt;script&gt;&amp;" in Game(Marked())._repr_html_()
