"""What a state costs in memory, for the `memory` limit. The native module calls this."""

import gc
import sys

_MOST_PARTS = 10_000


def size_of(state: object) -> int:
    """About the bytes of `state`, and of those parts of it that nothing else holds."""
    size = 0
    waiting = [state]
    for _ in range(_MOST_PARTS):
        if not waiting:
            break
        whole = waiting.pop()
        size += sys.getsizeof(whole, 0)
        parts = gc.get_referents(whole)
        waiting += (
            part for part, holders in zip(parts, _holders(parts), strict=True) if holders <= _ONE_HOLDER
        )
    return size


def _holders(parts: list[object]) -> list[int]:
    return list(map(sys.getrefcount, parts))


def _count_for_one_holder() -> int:
    """Counting adds references of its own, and how many depends on the version of Python."""
    whole = [object()]
    parts = gc.get_referents(whole)
    return _holders(parts)[0]


_ONE_HOLDER = _count_for_one_holder()
