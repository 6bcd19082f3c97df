"""What the searches of a game report. Scores and values are for the side to move."""

from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from thimble._result import Result, SearchResult, Status, StoppedBy

Value: TypeAlias = Literal["win", "draw", "loss"]


@dataclass(frozen=True, repr=False)
class BestMove(SearchResult):
    """An agent's move, as `thimble GAME move` reports it."""

    status: Status
    move: Any
    """`None` if a limit struck before the agent had one."""
    score: int | None
    """A win in n plies scores 30,000 - n, and no evaluation passes 20,000."""
    depth: int | None
    optimal: bool | None
    """Whether the score is proven."""
    line: list[Any] | None
    """The move, and those that are expected to follow."""
    nodes: int | None
    stopped_by: StoppedBy | None
    seconds: float
    rule: int | None = None
    """Which of its rules `reflex` has followed."""
    simulated: int | None = None
    """The moves that `stochastic` has simulated."""
    win_share: float | None = None
    win_chance: float | None = None
    """The expected score in random games, from 0 to 1."""
    statistics: list[dict[str, Any]] | None = None
    """What `mcts` knows of each move: `move`, `visits`, `mean` and `value`."""


@dataclass(frozen=True, repr=False)
class GameSolution(SearchResult):
    """The value under best play, as `thimble GAME solve` reports it."""

    status: Status
    value: Value | None
    """`None` if a limit struck first."""
    move: Any
    """The soonest win, the latest loss, or a move that keeps the draw."""
    plies: int | None
    """Until the end of the game."""
    most_plies: int | None
    undecided_for: int | None
    """Nobody can force a win in so many plies."""
    nodes: int
    stopped_by: StoppedBy | None
    seconds: float


@dataclass(frozen=True, repr=False)
class AnalysedMove(Result):
    """A legal move, with `value` and `plies` if those are proven, and otherwise `score` and `depth`."""

    status: Status
    move: Any
    value: Value | None
    plies: int | None
    score: int | None
    depth: int | None
    nodes: int
    stopped_by: StoppedBy | None
    seconds: float


@dataclass(frozen=True, repr=False)
class PlayedGame(Result):
    """A game of a match, as `thimble GAME match` reports it."""

    status: Status
    game: int
    """Its number, from 1."""
    first: str
    second: str
    result: Literal["first", "second", "draw"] | None
    """Which of the two agents has won; `None` if a limit left one without a move."""
    first_side: str
    winner: str | None
    """The side that has won."""
    moves: list[Any]
    nodes: list[int | None]
    """Beside each move."""
    so_far: dict[str, Any]
    """The first agent's `score`, `standard_error`, `points`, `wins`, `draws`, `losses`, `stopped_games`."""
    stopped_by: StoppedBy | None
    seconds: float
    forfeit: str | None = None
    """Why a function has lost by an illegal move."""


@dataclass(frozen=True, repr=False)
class Standing(Result):
    """An agent's row of a tournament, as `thimble GAME tournament` reports it."""

    status: Status
    rank: int
    name: str
    score: float | None
    """Its mean points: 1 for a win, and a half for a draw."""
    standard_error: float | None
    points: float
    wins: int
    draws: int
    losses: int
    stopped_games: int
    against: dict[str, dict[str, Any]]
    """The same figures for each opponent."""
    forfeits: list[dict[str, Any]]
    stopped_by: StoppedBy | None
    seconds: float
    agent: str
    """As it was given; for a function, its name."""
