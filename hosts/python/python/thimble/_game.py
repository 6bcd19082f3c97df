"""A game in progress."""

import html
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Self, TypeAlias

from thimble import _contest, _native
from thimble._arguments import Limits, WrongTypeError, check_limits, check_seed, check_threads, check_whole
from thimble._contest import Position
from thimble._game_results import AnalysedMove, BestMove, GameSolution, PlayedGame, Standing
from thimble._listed_position import ListedPosition
from thimble._own_position import OwnPosition
from thimble._own_rules import Rules
from thimble._result import brief

Agent: TypeAlias = str | Callable[["Game"], Any]
"""A name such as `"alphabeta:depth=5"`, or a function from a copy of the game to a move."""

_DEEPEST_PERFT = 4_000


def games() -> dict[str, str]:
    """The names of the built-in games, with a line on each."""
    return dict(_native.listed_games())


class Game:
    """A game in progress: a built-in one by its name, or your own from a position (see `Rules`).

    >>> game = Game("connect4", size=(5, 4), moves="3 3")
    >>> game.play(game.best_move("alphabeta:depth=4"))

    The options are those of the command line: `size`, `run`, `rule`, `pile`, and a drawn `board` with its
    `turn`. `moves` are played first. A position of your own is copied, and never changed.
    """

    # A pickle names the class by its public place, which stays.
    __module__ = "thimble"

    _position: Position

    def __init__(
        self,
        game: str | Rules,
        *,
        moves: str | Iterable[Any] = (),
        size: int | tuple[int, int] | str | None = None,
        run: int | None = None,
        rule: str | None = None,
        pile: int | None = None,
        board: str | Sequence[Iterable[Any]] | None = None,
        turn: str | None = None,
    ) -> None:
        options = {"size": size, "run": run, "rule": rule, "pile": pile, "board": board, "turn": turn}
        given = [name for name, value in options.items() if value is not None]
        if given and not isinstance(game, str):
            raise WrongTypeError(f"{given[0]} is an option of the built-in games; leave it out")
        if not isinstance(moves, Iterable):
            raise WrongTypeError(f"moves must be a list, not {brief(moves)}")
        start = ListedPosition.open(game, **options) if isinstance(game, str) else OwnPosition.open(game)
        self._position = start.after_all(moves)

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_position": self._position.saved()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        saved = state["_position"]
        kind = OwnPosition if "steps" in saved else ListedPosition
        vars(self).update(state, _position=kind.load(saved))

    @property
    def name(self) -> str:
        """That of the game, or of your class."""
        return self._position.name

    @property
    def turn(self) -> str:
        """The side to move, such as `"red"`. In your own game it is `"first"` or `"second"`."""
        position = self._position
        return position.side_names[position.side].lower()

    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""
        return self._position.outcome is not None

    @property
    def winner(self) -> str | None:
        """The side that has won; `None` after a draw, and while the game goes on."""
        position = self._position
        side = {"win": position.side, "loss": 1 - position.side}.get(position.outcome or "")
        return None if side is None else position.side_names[side].lower()

    @property
    def moves(self) -> list[Any]:
        """The moves that have been played."""
        return self._position.history()

    @property
    def position(self) -> Any:
        """A copy of your object; or Nim's pile; or the board's rows, with a side or `None` in each cell."""
        return self._position.contents()

    def legal_moves(self) -> list[Any]:
        """There are none once the game is over. Those of a built-in game are strings."""
        return list(self._position.legal)

    def play(self, move: Any) -> None:
        """Makes a move, or that of a result. A built-in game also takes `4` and `(3, 2)`."""
        self._position = self._position.after(_contest.move_of(move))

    def undo(self) -> Any:
        """Takes back the last move, and returns it."""
        position = self._position
        self._position = position.before()
        return position.history()[-1]

    def copy(self) -> Self:
        """A game that goes its own way from here."""
        return self._at(self._position)

    def best_move(
        self,
        agent: str = "best",
        *,
        seed: int | None = None,
        time_limit: float | None = None,
        node_limit: int | None = None,
        memory: int | None = None,
    ) -> BestMove:
        """The move of `agent`, which is not played. By default that is the strongest, with two seconds.

        An agent is named as on the command line: `"easy"`, `"alphabeta:depth=5"`, `"mcts:rollouts=1000"`.
        """
        if not isinstance(agent, str):
            raise WrongTypeError(f"agent must be a name such as 'alphabeta:depth=5', not {brief(agent)}")
        limits = check_limits(time_limit, node_limit, memory)
        session = self._unfinished().session(limits)
        report = session.think(_contest.split_name(agent)[0], check_seed(seed), limits)
        if report["line"] is not None:
            report["line"] = [move for _, move in session.decode(report["line"], limits)]
        _decode_moves(session, [report, *report.get("statistics", ())], limits)
        return BestMove(**report)

    def solve(
        self, *, time_limit: float | None = None, node_limit: int | None = None, memory: int | None = None
    ) -> GameSolution:
        """Proves the value of the game for the side to move. A large game needs a limit."""
        limits = check_limits(time_limit, node_limit, memory)
        session = self._unfinished().session(limits)
        if time_limit is None and node_limit is None:
            session.check_end(limits)
        report = session.solve(limits)
        _decode_moves(session, [report], limits)
        return GameSolution._from_report(report)

    def analyse(
        self,
        *,
        threads: int | None = None,
        time_limit: float | None = None,
        node_limit: int | None = None,
        memory: int | None = None,
    ) -> list[AnalysedMove]:
        """What each legal move is worth, the best first. All share the limits, by default 5 seconds."""
        limits = check_limits(time_limit, node_limit, memory)
        session = self._unfinished().session(limits)
        reports = session.analyse(limits, check_threads(threads))
        _decode_moves(session, reports, limits)
        return [AnalysedMove._from_report(report) for report in reports]

    def perft(
        self, depth: int, *, time_limit: float | None = None, node_limit: int | None = None
    ) -> int | None:
        """Counts the sequences of exactly `depth` plies, which tests the rules; `None` if a limit strikes."""
        limits = check_limits(time_limit, node_limit, None)
        return self._position.session(limits).perft(check_whole("depth", depth, 0, _DEEPEST_PERFT), limits)

    def match(
        self,
        first: Agent,
        second: Agent,
        *,
        games: int | None = None,
        openings: Iterable[Any] = (),
        seed: int | None = None,
        threads: int | None = None,
        time_limit: float | None = None,
        node_limit: int | None = None,
        memory: int | None = None,
    ) -> list[PlayedGame]:
        """Two agents play from here: one game, or two an opening. The last game's `so_far` has the score.

        Games come in pairs, which begin alike with the sides swapped. Each pair begins after the next of
        `openings`, a list of moves; without those, all pairs but the first begin two random moves on.
        The limits are for each move of a named agent. A function that returns an illegal move forfeits.
        """
        terms = _contest.Terms(games, openings, seed, threads, check_limits(time_limit, node_limit, memory))
        return _contest.play_match(self._unfinished(), self._at, [first, second], terms)

    def tournament(
        self,
        agents: Sequence[Agent] | Mapping[str, Agent],
        *,
        games: int | None = None,
        openings: Iterable[Any] = (),
        seed: int | None = None,
        threads: int | None = None,
        time_limit: float | None = None,
        node_limit: int | None = None,
        memory: int | None = None,
    ) -> list[Standing]:
        """A match between each two agents; a row each, the best first.

        `games` is for each match, and even; by default 2. A dict gives the agents their names.
        """
        terms = _contest.Terms(games, openings, seed, threads, check_limits(time_limit, node_limit, memory))
        return _contest.play_tournament(self._unfinished(), self._at, agents, terms)

    def __str__(self) -> str:
        return f"{self._position.text()}\n{self._caption()}"

    def __repr__(self) -> str:
        return f"<Game {self.name}, moves {brief(self.moves)}: {self._caption()}>"

    def _repr_html_(self) -> str:
        return f"{self._position.html()}<p>{html.escape(self._caption())}</p>"

    def _caption(self) -> str:
        if not self.is_over:
            return f"{self.turn.capitalize()} to move"
        return "Draw" if self.winner is None else f"{self.winner.capitalize()} wins"

    def _at(self, position: Position) -> Self:
        game = object.__new__(type(self))
        vars(game).update(vars(self), _position=position)
        return game

    def _unfinished(self) -> Position:
        position = self._position
        if position.outcome is not None:
            raise ValueError(f"the game is already over ({self._caption()}); undo a move first")
        return position


def _decode_moves(session: _native.Session, reports: Iterable[dict[str, Any]], limits: Limits) -> None:
    """Puts the user's own value in place of each report's `move`."""
    for report in reports:
        if report["move"] is not None:
            [(_, report["move"])] = session.decode([report["move"]], limits)
