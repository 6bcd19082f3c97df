"""What a game of the user's own must have."""

import operator
from collections.abc import Sequence
from typing import Any, Protocol

from thimble import _native
from thimble._arguments import WrongTypeError
from thimble._copying import duplicate, duplicate_plain, is_plain, size_of


class Rules(Protocol):
    """A position of your own game, for two sides. The class needs no base.

    It also has one of these:

    - `play(move)` makes a move, and passes the turn. With `undo(move)`, which takes the last one back,
      searches need no copies and are several times faster.
    - `after(move)` returns a new position, and leaves this one as it is.

    These are optional:

    - `evaluate()` says how good an unfinished position is for the side to move, as a whole number from
      -20,000 to 20,000.
    - `key()` returns something hashable that tells the position, such as a tuple. Positions with equal
      keys and the same side to move are then searched once. Mirror images need keys of their own.
    - `turn`, a method or an attribute, says whose turn it is. Where a move leaves it the same, that side
      moves again. Without it the sides alternate.
    - `__str__` draws the position.

    Searches remember the answers, so those must depend on the position alone.
    """

    def moves(self) -> Any:
        """The legal moves, at least one, the likeliest first. They may be any values."""

    def outcome(self) -> Any:
        """`None` while the game goes on; then `"win"`, `"draw"` or `"loss"`, for the side to move."""


def rules_of(position: Any) -> _native.Rules:
    """The methods of the class of `position`."""
    kind = type(position)
    names = ("moves", "outcome", "after", "play", "undo", "evaluate", "key", "turn")
    methods = {name: _method(position, name) for name in names}
    if methods["moves"] is None or methods["outcome"] is None or not (methods["play"] or methods["after"]):
        found = ", ".join(name for name in names[:4] if methods[name])
        raise WrongTypeError(
            "a game is a name, or an object with the methods moves(), outcome(), and play(move) or "
            f"after(move); {kind.__name__} has {found or 'none of them'}"
        )
    if methods["turn"] is None and hasattr(position, "turn"):
        methods["turn"] = operator.attrgetter("turn")
    if methods["play"] and methods["undo"]:
        methods["after"] = None
    else:
        methods["undo"] = None
    copy = duplicate_plain if is_plain(kind) else duplicate
    return _native.Rules({**methods, "copy": copy, "size_of": size_of})


def _method(position: Any, name: str) -> Any:
    """A function that takes the position first; `None` if there is no such method."""
    if isinstance(getattr(type(position), name, None), property):
        return operator.attrgetter(name)
    bound = getattr(position, name, None)
    if not callable(bound):
        return None
    if getattr(bound, "__self__", None) is position and hasattr(bound, "__func__"):
        return bound.__func__
    return lambda position, *move: getattr(position, name)(*move)


def are_values(moves: Sequence[Any], twins: Sequence[Any]) -> bool:
    """Whether the moves of two copies of a position can be matched in a dict."""
    try:
        return set(moves) == set(twins)
    except TypeError:
        return False
