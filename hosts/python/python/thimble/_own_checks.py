"""The mistakes in a game's class that would give wrong answers in silence, and can be seen in one move."""

from typing import Any

from thimble import _native
from thimble._copying import duplicate
from thimble._result import brief


def check_class(rules: _native.Rules, position: Any) -> None:
    """It tries only copies of `position`."""
    _check_key_and_turn(rules, position)
    if rules.outcome(position) is None:
        move = rules.moves(position)[0]
        _check_class_attributes(rules, position, move)
        _check_undo(rules, position, move)


def _check_key_and_turn(rules: _native.Rules, position: Any) -> None:
    twin = duplicate(position)
    key = rules.key(position)
    mend = "return something hashable that tells the position, such as a tuple"
    if key is position and callable(getattr(position, "play", None)):
        raise ValueError(f"key() returned the position, which play() changes; {mend}")
    if type(key).__hash__ is None:
        raise ValueError(f"key() returned {brief(key)}; {mend}")
    if key != rules.key(twin):
        raise ValueError(f"key() differs between two copies of a position; {mend}")
    if rules.turn(position) != rules.turn(twin):
        raise ValueError("turn differs between two copies of a position; make it a number or a string")


def _check_class_attributes(rules: _native.Rules, position: Any, move: Any) -> None:
    """All copies share a list that belongs to the class. This lends a copy its own, and watches that."""
    if not hasattr(position, "__dict__"):
        return
    of_class = {name: value for base in type(position).__mro__[::-1] for name, value in vars(base).items()}
    shared = {
        name: value for name, value in of_class.items() if type(value) is list and name not in vars(position)
    }
    if not shared:
        return
    twin = duplicate(position)
    vars(twin).update(duplicate(shared))
    before = {name: repr(vars(twin)[name]) for name in shared}
    lent = {name: vars(twin)[name] for name in shared}
    later = rules.advance(twin, move)
    for name in shared:
        if any(repr(value) != before[name] for value in (lent[name], vars(later).get(name, lent[name]))):
            raise ValueError(f"a move changes {name}, which all positions share; set it in __init__")


def _check_undo(rules: _native.Rules, position: Any, move: Any) -> None:
    """A move that is made, taken back and made again must lead to the same position."""
    twin = duplicate(position)
    if not callable(getattr(twin, "undo", None)) or rules.advance(twin, move) is not twin:
        return
    first = _looks(rules, twin)
    twin.undo(move)
    if _looks(rules, rules.advance(twin, move)) != first:
        raise ValueError(f"undo() does not restore the position: after it, {brief(move)} leads elsewhere")


def _looks(rules: _native.Rules, position: Any) -> tuple[Any, ...]:
    is_drawn = any("__str__" in vars(base) for base in type(position).__mro__[:-1])
    drawing = str(position) if is_drawn else None
    return rules.key(position), rules.turn(position), rules.outcome(position), drawing
