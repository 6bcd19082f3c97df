"""Checks of the arguments that many calls share."""

import math
import numbers
import os
import secrets
from collections.abc import Collection
from typing import Any, Literal, TypeAlias

Limits: TypeAlias = tuple[float | None, int | None, int | None]
"""Seconds, nodes and bytes, as the native module takes them."""

ALGORITHMS = ("bfs", "dfs", "iddfs", "ucs", "greedy", "astar", "ida")
Algorithm: TypeAlias = Literal["bfs", "dfs", "iddfs", "ucs", "greedy", "astar", "ida"]

_YEAR_IN_SECONDS = 365 * 24 * 60 * 60
_MAX_THREADS = 1024


class WrongTypeError(ValueError, TypeError):
    """All bad input is a `ValueError`. This is also what Python itself would raise."""


def check_limits(time_limit: float | None, node_limit: int | None, memory: int | None) -> Limits:
    """The three keywords of every search, in the command line's units: seconds, nodes and MiB."""
    is_timeless = time_limit is None or (isinstance(time_limit, float) and time_limit == math.inf)
    return (
        None if is_timeless else check_number("time_limit", time_limit, 0, _YEAR_IN_SECONDS),
        None if node_limit is None else check_whole("node_limit", node_limit, 0, 2**64 - 1),
        None if memory is None else check_whole("memory", memory, 1, 2**32 - 1) << 20,
    )


def check_threads(threads: int | None) -> int:
    """All cores by default."""
    if threads is not None:
        return check_whole("threads", threads, 1, _MAX_THREADS)
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, _MAX_THREADS)


def check_seed(seed: int | None) -> int:
    """A seed is drawn if none is given."""
    return secrets.randbits(32) if seed is None else check_whole("seed", seed, 0, 2**64 - 1)


def check_number(name: str, value: Any, least: float, most: float) -> float:
    if not (_is_number(value) and least <= value <= most):
        raise ValueError(f"{name} must be a number from {least:,} to {most:,}, not {value!r}")
    return float(value)


def check_whole(name: str, value: Any, least: int, most: int) -> int:
    """A whole number may be a float such as `1e6`, or one of NumPy's."""
    if not (_is_number(value) and least <= value <= most and value == int(value)):
        raise ValueError(f"{name} must be a whole number from {least:,} to {most:,}, not {value!r}")
    return int(value)


def check_choice(name: str, value: Any, choices: Collection[str]) -> str:
    """One of `choices`, which may be given in either case."""
    if not (isinstance(value, str) and value.lower() in choices):
        raise ValueError(f"{name} must be one of {', '.join(map(repr, choices))}, not {value!r}")
    return value.lower()


def check_algorithm(algorithm: Any, *others: str) -> str | None:
    """One of the seven path searches or of `others`, or `None` for the fastest."""
    return None if algorithm is None else check_choice("algorithm", algorithm, (*ALGORITHMS, *others))


def _is_number(value: Any) -> bool:
    return isinstance(value, numbers.Real) and not isinstance(value, bool)
