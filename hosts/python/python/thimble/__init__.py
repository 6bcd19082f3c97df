"""Classical AI search: paths, games, local search and planning.

Every search takes these keywords, and stops at the first limit with the best that it has:

- `time_limit`, in seconds
- `node_limit`, in nodes
- `memory`, in MiB; 2048 by default

A result has the keys of the `thimble` command's JSON as attributes. Bad input raises `ValueError`.
"""

from thimble._native import __version__

__all__ = [
    "__version__",
]
