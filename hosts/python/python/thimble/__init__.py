"""Classical AI search: paths, games, local search and planning.

Every search takes these keywords, and stops at the first limit with the best that it has:

- `time_limit`, in seconds
- `node_limit`, in nodes
- `memory`, in MiB; 2048 by default

A result has the keys of the `thimble` command's JSON as attributes. Bad input raises `ValueError`.
"""

from thimble._cachex import CachexResult, cachex_path, check_cachex
from thimble._game import Game, games
from thimble._game_results import AnalysedMove, BestMove, GameSolution, PlayedGame, Standing
from thimble._graph import Graph, GraphResult, graph_path, graph_paths
from thimble._grid import Grid, GridResult, grid_path
from thimble._local import LocalResult, local_search
from thimble._native import __version__
from thimble._own_rules import Rules
from thimble._paths import PathResult, astar, bfs, dfs, greedy, ida, iddfs, ucs
from thimble._peaks import PeaksResult, solve_peaks
from thimble._plan import PlanResult, check_plan, solve_plan
from thimble._puzzle import PuzzleResult, check_puzzle, random_puzzle, solve_puzzle
from thimble._queens import QueensResult, QueensVerdict, check_queens, solve_queens
from thimble._verdict import Verdict
from thimble._widgets import WidgetsResult, check_widgets, solve_widgets

__all__ = [
    "AnalysedMove",
    "BestMove",
    "CachexResult",
    "Game",
    "GameSolution",
    "Graph",
    "GraphResult",
    "Grid",
    "GridResult",
    "LocalResult",
    "PathResult",
    "PeaksResult",
    "PlanResult",
    "PlayedGame",
    "PuzzleResult",
    "QueensResult",
    "QueensVerdict",
    "Rules",
    "Standing",
    "Verdict",
    "WidgetsResult",
    "__version__",
    "astar",
    "bfs",
    "cachex_path",
    "check_cachex",
    "check_plan",
    "check_puzzle",
    "check_queens",
    "check_widgets",
    "dfs",
    "games",
    "graph_path",
    "graph_paths",
    "greedy",
    "grid_path",
    "ida",
    "iddfs",
    "local_search",
    "random_puzzle",
    "solve_peaks",
    "solve_plan",
    "solve_puzzle",
    "solve_queens",
    "solve_widgets",
    "ucs",
]
