"""Matches and tournaments."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

from thimble import _native
from thimble._arguments import Limits, WrongTypeError, check_seed, check_threads, check_whole
from thimble._game_results import AnalysedMove, BestMove, GameSolution, PlayedGame, Standing
from thimble._listed_position import ListedPosition
from thimble._own_position import OwnPosition
from thimble._result import brief

Position: TypeAlias = ListedPosition | OwnPosition
GameAt: TypeAlias = Callable[[Position], Any]
"""Makes the `Game` that a function is shown."""

_MOST_GAMES = 1_000_000
_MOST_AGENTS = 500


@dataclass(frozen=True)
class Terms:
    """The keywords of a match or a tournament, as they were given."""

    games: int | None
    openings: Iterable[Any]
    seed: int | None
    threads: int | None
    limits: Limits


def play_match(start: Position, game_at: GameAt, agents: Sequence[Any], terms: Terms) -> list[PlayedGame]:
    checked = _checked(start, game_at, [(_name_of(agent), agent) for agent in agents], terms, usual_games=1)
    session = _session(start, terms.limits)
    # The engine's record of the user's own game begins at the start of the match.
    earlier = start.history() if isinstance(start, OwnPosition) else []
    played = []
    for report in _native.play_match(session, checked):
        decoded = session.decode(report["moves"], terms.limits)
        report["moves"] = earlier + [move for _, move in decoded]
        report["nodes"] = [None] * len(earlier) + [report["nodes"][place] for place, _ in decoded]
        played.append(PlayedGame(**report))
    return played


def play_tournament(start: Position, game_at: GameAt, agents: Any, terms: Terms) -> list[Standing]:
    if isinstance(agents, Mapping):
        named = [(str(name), agent) for name, agent in agents.items()]
    elif isinstance(agents, Iterable) and not isinstance(agents, str):
        named = [(_name_of(agent), agent) for agent in agents]
    else:
        raise WrongTypeError(f"agents must be a list or a dict, not {brief(agents)}")
    if not 2 <= len(named) <= _MOST_AGENTS:
        raise ValueError(f"a tournament takes from 2 to {_MOST_AGENTS} agents")
    checked = _checked(start, game_at, named, terms, usual_games=2)
    if checked["games"] % 2:
        raise ValueError("games must be even, so that each agent has each side equally often")
    reports = _native.play_tournament(_session(start, terms.limits), checked)
    given = [agent if isinstance(agent, str) else _name_of(agent) for _, agent in named]
    return [Standing._from_report(report, agent=given[report["agent"]]) for report in reports]


def move_of(move: Any) -> Any:
    """A result stands for its move."""
    if not isinstance(move, BestMove | GameSolution | AnalysedMove):
        return move
    if move.status == "stopped":
        raise ValueError(f"the search has no move, since the {move.stopped_by} limit struck first")
    return move.move


def split_name(agent: str) -> tuple[str, str]:
    """An agent without its option `name=`, and what it is called."""
    found = re.search(r"(?<=[:,])\s*name\s*=([^,]*)", agent, re.IGNORECASE)
    if found is None:
        return agent, agent.strip()
    return agent[: found.start()] + agent[found.end() :], found[1].strip() or agent.strip()


def _name_of(agent: Any) -> str:
    return (
        split_name(agent)[1] if isinstance(agent, str) else getattr(agent, "__name__", type(agent).__name__)
    )


def _session(start: Position, limits: Limits) -> _native.Session:
    session = start.session(limits)
    session.check_end(limits)
    return session


def _checked(
    start: Position, game_at: GameAt, named: Sequence[tuple[str, Any]], terms: Terms, usual_games: int
) -> dict[str, Any]:
    """The terms as the native module takes them."""
    if isinstance(terms.openings, str) or not isinstance(terms.openings, Iterable):
        raise WrongTypeError(f"openings must be a list with the moves of each, not {brief(terms.openings)}")
    openings = [_places(start, moves, number) for number, moves in enumerate(terms.openings, 1)]
    games = (2 * len(openings) or usual_games) if terms.games is None else terms.games
    matches = len(named) * (len(named) - 1) // 2
    return {
        "agents": [_entrant(start, game_at, agent) for _, agent in named],
        "names": [name for name, _ in named],
        "games": check_whole("games", games, 1, _MOST_GAMES // matches),
        "openings": openings,
        "seed": check_seed(terms.seed),
        "threads": check_threads(terms.threads),
        "limits": terms.limits,
    }


def _places(start: Position, moves: Any, number: int) -> list[int]:
    """Where each move of an opening stands among the legal ones."""
    if not isinstance(moves, Iterable):
        raise WrongTypeError(f"opening {number} must be a list of moves, not {brief(moves)}")
    if isinstance(start, ListedPosition):
        try:
            moves = start.after_all(moves).history()[len(start.history()) :]
        except ValueError as cause:
            raise ValueError(f"opening {number}: {cause}") from None
    places = []
    position = start
    for move in moves:
        places.append(position.place_of(move))
        position = position.after(move)
    if position.outcome is not None:
        raise ValueError(f"opening {number} ends the game; give fewer moves")
    return places


def _entrant(start: Position, game_at: GameAt, agent: Any) -> Any:
    if isinstance(agent, str):
        return split_name(agent)[0]
    if not callable(agent):
        raise WrongTypeError(
            f"an agent is a name such as 'alphabeta:depth=5', or a function, not {brief(agent)}"
        )
    return _Function(agent, start, game_at)


class _Function:
    """Shows the user's function the game, and tells the engine the place of its move, or why it forfeits."""

    def __init__(self, function: Callable[[Any], Any], start: Position, game_at: GameAt) -> None:
        self._function = function
        self._game_at = game_at
        # Each with the engine's record of the moves so far.
        self._start = self._last = (start, start.history() if isinstance(start, ListedPosition) else [])

    def __call__(self, record: list[Any], legal: list[Any]) -> int | str:
        earlier, known = self._last if _begins_with(record, self._last[1]) else self._start
        position = earlier.following(record[len(known) :], legal)
        self._last = (position, record)
        answer = self._function(self._game_at(position))
        try:
            return position.place_of(move_of(answer))
        except ValueError as cause:
            return f"answered {cause}"


def _begins_with(record: list[Any], moves: list[Any]) -> bool:
    pairs = zip(record, moves, strict=False)
    return len(moves) <= len(record) and all(a is b or (type(a) is str and a == b) for a, b in pairs)
