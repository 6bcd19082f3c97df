from thimble._arguments import Limits as Limits

__version__: str

# Paths, puzzles and plans

# Games and local search
