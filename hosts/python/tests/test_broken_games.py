"""Games that break the rules or raise, and searches that are disturbed."""

import _thread
import itertools
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from own_games import Pile, QuickTicTacToe, TicTacToe

from thimble import Game

SEARCHES = {
    "alphabeta": lambda game: game.best_move("alphabeta:depth=4"),
    "best": lambda game: game.best_move("best"),
    "mcts": lambda game: game.best_move("mcts"),
    "solve": lambda game: game.solve(),
    "analyse": lambda game: game.analyse(),
    "match": lambda game: game.match("medium", "medium"),
    "tournament": lambda game: game.tournament(["medium", lambda game: game.best_move("medium")]),
}


def changed(base=QuickTicTacToe, **methods):
    return type("Changed", (base,), methods)()


def later(method, answer):
    """A method that gives `answer` once there are three marks."""
    usual = getattr(QuickTicTacToe, method, lambda self: 0)
    return {method: lambda self: answer if str(self).count(".") <= 6 else usual(self)}


@pytest.mark.parametrize(
    ("methods", "message"),
    [
        (later("moves", []), r"moves\(\) gave none, but outcome\(\) says that the game goes on"),
        (later("moves", None), r"moves\(\) returned None"),
        (later("moves", itertools.count()), "more than the limit of 30,000"),
        (later("outcome", False), r"outcome\(\) returned False; return None"),
        (later("outcome", "X"), r"outcome\(\) returned 'X'"),
        (later("evaluate", 0.5), r"evaluate\(\) returned 0.5; return a whole number"),
        (later("evaluate", float("nan")), "returned nan"),
        (later("evaluate", 20_001), "returned 20001"),
        (later("evaluate", None), "returned None"),
        (later("key", []), r"key\(\) returned \[\]; return something hashable"),
        (later("key", None), r"key\(\) returned None"),
        ({"key": lambda self: self}, r"key\(\) returned the position"),
        ({"key": lambda self: (row for row in self.rows)}, "differs between two copies"),
        ({"turn": lambda self: object()}, "turn differs between two copies"),
        ({"key": lambda self: np.array(self.rows)}, r"key\(\) returned array"),
        ({"undo": lambda self, move: None}, r"undo\(\) does not restore"),
        ({"undo": lambda self, move: self.rows[move[0]].__setitem__(move[1], ".")}, "leads elsewhere"),
        ({"undo": lambda self, move: move == (0, 1) or QuickTicTacToe.undo(self, move)}, "after a search"),
        ({"play": lambda self, move: type(self)()}, r"is called after\(\)"),
        ({"play": None, "after": lambda self, move: None}, r"after\(\) returned None"),
        ({"outcome": None}, "Changed has moves, play"),
    ],
)
def test_a_broken_class_is_told_what_is_wrong(methods, message):
    with pytest.raises(ValueError, match=message):
        Game(changed(**methods)).best_move("alphabeta:depth=4")


@pytest.mark.parametrize(("game", "message"), [(TicTacToe, "not its class"), (3, "int has none of them")])
def test_what_is_no_position_is_refused(game, message):
    with pytest.raises(ValueError, match=message):
        Game(game)


@pytest.mark.parametrize("base", [TicTacToe, QuickTicTacToe])
def test_a_board_that_belongs_to_the_class_is_refused_and_left_alone(base):
    position = changed(base, __init__=lambda self: None, rows=TicTacToe().rows, mark="X")
    with pytest.raises(ValueError, match="a move changes rows, which all positions share"):
        Game(position)
    assert position.rows == TicTacToe().rows


class Heaps:
    """Take one from a heap. Its key is right for the value, but not for the moves."""

    def __init__(self):
        self.heaps = [2, 3, 4]

    def moves(self):
        return [heap for heap in range(3) if self.heaps[heap]]

    def play(self, heap):
        self.heaps[heap] -= 1

    def outcome(self):
        return None if any(self.heaps) else "loss"

    def key(self):
        return tuple(sorted(self.heaps))


@pytest.mark.parametrize("search", ["best", "solve", "mcts"])
@pytest.mark.parametrize(
    "position",
    [Heaps(), changed(key=lambda self: min(str(self), "\n".join(row[::-1] for row in str(self).split())))],
)
def test_a_key_that_mirror_images_share_is_refused(position, search):
    with pytest.raises(ValueError, match="one key for two different positions"):
        SEARCHES[search](Game(position))


def test_such_a_key_never_makes_a_match_play_an_illegal_move():
    refusals = 0
    for seed, agent in itertools.product(range(8), ["random", "medium"]):
        try:
            games = Game(Heaps()).match(agent, "easy", games=2, seed=seed)
        except ValueError as error:
            refusals += "one key for two" in str(error)
            continue
        assert all(Game(Heaps(), moves=played.moves).is_over for played in games)
    assert refusals > 0


class Endless:
    def __init__(self):
        self.count = 0

    def moves(self):
        return [1, 2]

    def play(self, move):
        self.count += move

    def undo(self, move):
        self.count -= move

    def outcome(self):
        return None


@pytest.mark.parametrize("search", ["mcts", "solve", "match", "tournament"])
def test_an_endless_game_is_refused_by_what_needs_its_end(search):
    with pytest.raises(ValueError, match="can go on for more than 4,000 plies"):
        SEARCHES[search](Game(Endless()))


def test_an_endless_game_can_be_searched_within_limits():
    game = Game(Endless())
    assert game.best_move("alphabeta:depth=5").move == 1
    assert game.solve(node_limit=100).stopped_by == "nodes"


class Waiting:
    def __init__(self):
        self.has_resigned = False

    def moves(self):
        return ["wait", "resign"]

    def play(self, move):
        self.has_resigned = move == "resign"

    def outcome(self):
        return "win" if self.has_resigned else None

    def key(self):
        return self.has_resigned


def test_no_limit_is_blamed_for_a_move_that_leads_past_the_solvers_depth():
    moves = Game(Waiting()).analyse(node_limit=10**9)
    assert [(move.move, move.value, move.stopped_by) for move in moves] == [
        ("wait", None, None),
        ("resign", "loss", None),
    ]


class Cycle(Pile):
    """A side may always leave the pile as it is."""

    def moves(self):
        return [0, 1]

    def after(self, taken):
        return Cycle(self.left - taken)


def test_a_game_that_both_sides_keep_going_is_refused():
    with pytest.raises(ValueError, match="can go on for more than"):
        Game(Cycle(1)).solve()
    with pytest.raises(ValueError, match="can go on for more than"):
        Game(Cycle(1)).match("medium", "medium")


@pytest.mark.parametrize("search", SEARCHES)
@pytest.mark.parametrize("method", ["moves", "play", "undo", "outcome", "key"])
def test_an_exception_comes_out_as_itself_and_ends_all_calls(search, method):
    error = KeyboardInterrupt() if method == "play" else LookupError()
    calls = itertools.count()

    def failing(self, *move):
        if next(calls) == 40:
            raise error
        return getattr(QuickTicTacToe, method)(self, *move)

    position = changed(**{method: failing})
    game = Game(position)
    with pytest.raises(type(error)) as raised:
        SEARCHES[search](game)
    assert raised.value is error
    assert next(calls) == 41
    assert vars(position) == vars(game.position) == vars(TicTacToe())
    assert game.best_move("medium").move == (0, 0)


@pytest.mark.parametrize(
    "search",
    [
        lambda: Game("gomoku", size=15).solve(),
        lambda: Game("gomoku", size=15).analyse(time_limit=1e6),
        lambda: Game("connect4").match("best:time=1e6", "random", games=1000),
        lambda: Game("connect4").match("best:time=1e6", lambda game: 1),
        # It soon knows every position, and calls no more Python.
        lambda: Game(Pile(60)).best_move("minimax:depth=60"),
    ],
)
def test_ctrl_c_from_another_thread_ends_a_search(search):
    timer = threading.Timer(0.05, _thread.interrupt_main)
    timer.start()
    with pytest.raises(KeyboardInterrupt):
        search()
    timer.join()


def test_a_method_may_search():
    class Nested(QuickTicTacToe):
        def evaluate(self):
            free = len(self.moves())
            assert Game("nim", pile=free).solve().value == Game(Pile(free)).solve().value
            return 0

    assert Game(Nested()).best_move("alphabeta:depth=1").score == 0


@pytest.mark.parametrize("start", ["nim", Pile(21)])
def test_threads_may_share_a_game(start):
    game = Game(start)
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(lambda _: game.solve(memory=1).value, range(8))) == {"loss"}


@pytest.fixture
def small_stack():
    usual = threading.stack_size(128 << 10)
    with ThreadPoolExecutor(1) as pool:
        yield lambda work: pool.submit(work).result()
    threading.stack_size(usual)


def test_a_small_stack_is_enough_for_the_built_in_games(small_stack):
    gomoku = Game("gomoku", size=15, moves="7,7 8,8")
    assert small_stack(lambda: gomoku.best_move("best", node_limit=50)).status == "solved"
    played = small_stack(lambda: gomoku.match("best", lambda game: None, node_limit=50))
    assert played[0].result == "first"
    played = small_stack(lambda: Game("nim", pile=2000).match("negamax", "negamax", games=2, node_limit=5000))
    assert played[1].stopped_by == "nodes"


def test_a_small_stack_ends_a_deep_search_of_your_own_game_with_an_exception(small_stack):
    assert small_stack(lambda: Game(Pile(6)).solve()).value == "win"
    with pytest.raises(RecursionError, match="stack is too small"):
        small_stack(lambda: Game(Pile(3000)).best_move("minimax:depth=3000"))
