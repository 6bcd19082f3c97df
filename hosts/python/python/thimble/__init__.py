"""Classical AI search: paths, games, local search and planning.

Every search takes these keywords, and stops at the first limit with the best that it has:

- `time_limit`, in seconds
- `node_limit`, in nodes
- `memory`, in MiB; 2048 by default

A result has the keys of the `thimble` command's JSON as attributes. Bad input raises `ValueError`.
"""

from thimble._game import Game, games
from thimble._game_results import AnalysedMove, BestMove, GameSolution, PlayedGame, Standing
from thimble._local import LocalSolution, local_search
from thimble._native import __version__
from thimble._own_rules import Rules
from thimble._peaks import PeaksWalk, solve_peaks
from thimble._queens import QueensSolution, QueensVerdict, check_queens, solve_queens

__all__ = [
    "AnalysedMove",
    "BestMove",
    "Game",
    "GameSolution",
    "LocalSolution",
    "PeaksWalk",
    "PlayedGame",
    "QueensSolution",
    "QueensVerdict",
    "Rules",
    "Standing",
    "__version__",
    "check_queens",
    "games",
    "local_search",
    "solve_peaks",
    "solve_queens",
]
