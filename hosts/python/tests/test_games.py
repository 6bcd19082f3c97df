"""The built-in games, their matches and their tournaments."""

import copy
import json
import pickle
import random
from xml.etree import ElementTree

import pandas as pd
import pytest

import thimble
from thimble import Game

P1 = "3,3 2,2 3,2 3,4 2,3 4,3"


def first_legal(game):
    return game.legal_moves()[0]


@pytest.mark.parametrize("name", thimble.games())
def test_a_random_game_is_played_copied_pickled_drawn_and_undone(name):
    draw = random.Random(1)
    game = Game(name)
    seen = []
    while not game.is_over:
        seen.append((str(game), game.legal_moves(), game.position))
        game.play(draw.choice(game.legal_moves()))
    assert game.legal_moves() == []
    assert str(game).endswith(f"{game.winner.capitalize()} wins" if game.winner else "Draw")
    assert game._repr_html_().startswith("<pre" if name == "nim" else "<svg")
    assert b"thimble._" not in pickle.dumps(game)
    twins = [game.copy(), copy.copy(game), copy.deepcopy(game), pickle.loads(pickle.dumps(game))]
    moves = game.moves
    with pytest.raises(ValueError, match="already over"):
        game.best_move()
    for each in [game, *twins]:
        for move, before in zip(moves[::-1], seen[::-1], strict=True):
            assert each.undo() == move
            assert (str(each), each.legal_moves(), each.position) == before


def test_a_notebook_shows_each_piece_in_its_cell_and_marks_the_last():
    # The flip takes Red's token from the top of column 1 to its bottom.
    picture = ElementTree.fromstring(Game("spin", moves="a-1-n b-3-1")._repr_html_().partition("<p>")[0])
    texts = list(picture.iterfind("{*}text"))
    assert "".join(text.text for text in texts) == "12345abcdefgh"
    columns = {text.get("x"): text.text for text in texts[:5]}

    def cell_of(disc):
        row = min(texts[5:], key=lambda text: abs(float(text.get("y")) - float(disc.get("cy"))))
        return row.text + columns[disc.get("cx")]

    discs = [(cell_of(disc), disc.get("fill")) for disc in picture.iterfind("{*}circle")]
    assert len(discs) == 41
    assert [disc for disc in discs if disc[1] != "#fff"] == [
        ("b3", "#f7c630"),
        ("b3", "#111"),
        ("h1", "#d2432f"),
    ]


def test_options_and_drawn_boards_survive_a_pickle():
    game = Game(
        "gomoku", board="X . . ./. O . ./. . . .", run=3, rule="standard", turn="blue", moves=[(2, 0)]
    )
    twin = pickle.loads(pickle.dumps(game))
    assert twin.position == [
        ["red", None, None, None],
        [None, "blue", None, None],
        [None, None, "blue", None],
    ]
    assert (twin.turn, twin.moves, twin.solve().value) == ("red", ["2,0"], game.solve().value)


@pytest.mark.parametrize(
    ("name", "moves"), [("gomoku", "3,3 2,1 0,5"), ("connect4", "443"), ("spin", "d-3-n a-1-3")]
)
def test_the_rows_of_a_position_are_read_as_a_board(name, moves):
    game = Game(name, moves=moves)
    assert str(Game(name, board=game.position)) == str(game)


def test_moves_and_sizes_may_be_written_in_several_ways():
    games = [
        Game("connect4", size=size, moves=moves) for size, moves in [("5x4", "334"), ((5, 4), [3, "3", 4])]
    ]
    assert [(game.moves, len(game.legal_moves())) for game in games] == [(["3", "3", "4"], 5)] * 2


def test_known_counts_scores_and_values():
    assert [Game("spin").perft(depth) for depth in (1, 2)] == [240, 56_160]
    assert Game("spin").perft(5, node_limit=10) is None
    game = Game("gomoku", moves=P1)
    assert [game.best_move(f"alphabeta:eval=windows,depth={depth}").score for depth in (3, 4)] == [22, -10]
    assert Game("gomoku", size=3, run=3).solve().value == "draw"
    assert Game("gomoku", size=4, run=3).solve().value == "win"
    assert [Game("nim", pile=pile).solve().value for pile in (20, 21)] == ["win", "loss"]


def test_reflex_against_reflex_ends_as_in_the_course():
    [played] = Game("gomoku", moves="1,1 5,5").match("reflex", "reflex")
    assert (played.winner, len(played.moves), played.first) == ("blue", 22, "reflex#1")


def test_an_analysis_has_every_move_with_the_best_first():
    analysis = Game("nim", pile=7).analyse()
    assert [(each.move, each.value) for each in analysis] == [("2", "win"), ("1", "loss"), ("3", "loss")]


def test_a_limit_stops_a_search_and_is_named():
    game = Game("connect4")
    assert (game.solve(node_limit=100).stopped_by, game.solve(time_limit=0).stopped_by) == ("nodes", "time")
    stopped = game.best_move("minimax:depth=9", node_limit=10)
    assert (stopped.status, stopped.move) == ("stopped", None)
    with pytest.raises(ValueError, match="has no move"):
        game.play(stopped)


def test_a_seed_fixes_a_match_on_any_number_of_threads():
    game = Game("connect4", size=(5, 4))
    one, two = (
        game.match("random", "mcts:rollouts=20", games=6, seed=3, threads=threads) for threads in (1, 2)
    )
    assert [played.moves for played in one] == [played.moves for played in two]
    assert one[-1].so_far["wins"] == sum(played.result == "first" for played in one)


def test_a_function_plays_either_side_after_each_opening_and_cannot_change_the_game():
    def meddler(game):
        move = first_legal(game)
        game.undo()
        return int(move)

    start = Game("connect4", moves=[7])
    games = start.match(meddler, "medium:name=bob", openings=["4 4", [5]])
    assert [(played.first, played.second, played.first_side) for played in games[:2]] == [
        ("meddler", "bob", "red"),
        ("meddler", "bob", "yellow"),
    ]
    for played, opening in zip(games, ["744", "744", "75", "75"], strict=True):
        assert played.moves[: len(opening)] == list(opening)
        game = Game("connect4", moves=opening)
        for move in played.moves[len(opening) :]:
            assert game.turn != played.first_side or move == first_legal(game)
            game.play(move)
        assert (game.is_over, game.winner) == (True, played.winner)


def test_an_illegal_move_forfeits_and_an_exception_comes_out():
    [played] = Game("nim").match(lambda game: 9, "random")
    assert (played.result, played.moves) == ("second", [])
    assert played.forfeit.startswith("answered '9': that many cannot be taken")
    with pytest.raises(ZeroDivisionError):
        Game("nim").match("random", lambda game: 1 / 0)


def test_a_tournament_ranks_its_agents():
    agents = {"ann": first_legal, "bob": "negamax:table=on", "eve": lambda game: None}
    table = Game("nim").tournament(agents, games=4, seed=1)
    assert [(row.rank, row.name, row.agent, row.wins) for row in table] == [
        (1, "bob", "negamax:table=on", 8),
        (2, "ann", "first_legal", 4),
        (3, "eve", "<lambda>", 0),
    ]
    assert len(table[2].forfeits) == 8


def test_results_pickle_and_make_data_frames():
    game = Game("nim", pile=10)
    lists = [[game.best_move("mcts:rollouts=50")], [game.solve()], game.analyse(), game.match("easy", "easy")]
    for results in [*lists, game.tournament(["easy", "random"])]:
        assert pickle.loads(pickle.dumps(results)) == results
        assert list(pd.DataFrame(results).columns) == list(json.loads(json.dumps(results[0].to_dict())))


def test_an_agents_file_is_read(tmp_path):
    game = Game("gomoku")
    file = tmp_path / "weights.json"
    with pytest.raises(FileNotFoundError, match=r"weights\.json"):
        game.best_move(f"learned:file={file}")
    file.write_text("{}")
    with pytest.raises(ValueError, match=r"weights\.json: its \"format\""):
        game.best_move(f"learned:file={file}")


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Game("chess"), "'chess' is not a game; choose from gomoku"),
        (lambda: Game("nim", size=3), "no such option; nim takes pile"),
        (lambda: Game("connect4", size=50), r"takes size \(from"),
        (lambda: Game("gomoku", size=-1), "size must be a whole number"),
        (lambda: Game("gomoku", size=4), "the run does not fit"),
        (lambda: Game("gomoku", turn="red"), "give both, or neither"),
        (lambda: Game("gomoku", board="X X X/. . ./. . .", run=3), "say whose turn it is"),
        (lambda: Game("gomoku", moves="3,3 3,3"), "move 2, '3,3': that cell is already occupied"),
        (lambda: Game("nim").play(None), "not the form of a move"),
        (lambda: Game("nim").undo(), "no move to undo"),
        (lambda: Game("nim").best_move("clever"), "'clever' is not an agent"),
        (lambda: Game("nim").best_move("reflex"), "does not play this game"),
        (lambda: Game("nim").best_move(3), "agent must be a name"),
        (lambda: Game("nim").match("human", "easy"), "give a function"),
        (lambda: Game("nim").match("easy", "easy", games=0), "games must be"),
        (lambda: Game("nim", pile=2).match("easy", "easy", openings=["2"]), "opening 1 ends the game"),
        (lambda: Game("nim").tournament(["easy"]), "from 2 to 500"),
        (lambda: Game("nim").tournament(["easy", "easy"], games=3), "must be even"),
    ],
)
def test_bad_input_is_named(call, message):
    with pytest.raises(ValueError, match=message):
        call()
