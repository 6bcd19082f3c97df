"""Copies and sizes of the user's objects."""

import copy
import sys
from typing import Any, TypeVar

T = TypeVar("T")

_ATOMS = frozenset({type(None), bool, int, float, str, bytes})
_COPY_HOOKS = (
    "__deepcopy__",
    "__reduce_ex__",
    "__reduce__",
    "__getstate__",
    "__setstate__",
    "__slots__",
    "__new__",
)
_DEEPEST_COUNTED = 4


def duplicate(value: T) -> T:
    """What `copy.deepcopy` gives, several times sooner for lists of numbers and strings."""
    result: T = _copied(value, {})
    return result


def duplicate_plain(instance: T) -> T:
    """The same for an instance of a class that `is_plain`."""
    twin = object.__new__(type(instance))
    memo: dict[int, Any] = {id(instance): twin}
    fields = vars(twin)
    for name, value in vars(instance).items():
        fields[name] = value if type(value) in _ATOMS else _copied(value, memo)
    return twin


def is_plain(kind: type) -> bool:
    """Whether an instance is nothing but its `__dict__`, and has no say in how it is copied."""
    return not any(hook in vars(base) for base in kind.__mro__[:-1] for hook in _COPY_HOOKS)


def _copied(value: Any, memo: dict[int, Any]) -> Any:
    if type(value) is not list or id(value) in memo:
        return copy.deepcopy(value, memo)
    twin = memo[id(value)] = value.copy()
    if not _ATOMS.issuperset(map(type, value)):
        twin[:] = [_copied(item, memo) for item in value]
    return twin


def size_of(value: object, depth: int = _DEEPEST_COUNTED) -> int:
    """About the bytes that another such value takes. Small numbers and single letters are shared."""
    if (
        (type(value) is int and -5 <= value <= 256)
        or (type(value) is str and len(value) <= 1)
        or value is None
    ):
        return 0
    if isinstance(value, dict):
        parts = list(value.values())
    elif isinstance(value, tuple | list | set | frozenset):
        parts = list(value)
    else:
        parts = list(getattr(value, "__dict__", {}).values())
    return sys.getsizeof(value) + (sum(size_of(part, depth - 1) for part in parts) if depth > 0 else 0)
