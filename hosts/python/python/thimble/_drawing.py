"""Pictures for a notebook that the engine does not draw. Users' text is always escaped."""

from collections.abc import Callable, Sequence
from html import escape
from typing import TypeVar

from thimble._result import SearchResult, brief

Step = TypeVar("Step")

_MOST_STEPS = 60
_BOX = "border:1px solid #999;border-radius:4px;padding:1px 6px;white-space:pre-wrap"
_TILE = 22


def chain(result: SearchResult, steps: Sequence[Step] | None, draw: Callable[[Step], str]) -> str:
    """The result's fields in brief, above its steps with arrows between. The middle of a long one is left out."""
    shown = steps or []
    if len(shown) <= _MOST_STEPS:
        parts = list(map(draw, shown))
    else:
        half = _MOST_STEPS // 2
        gap = f"<span>{len(shown) - 2 * half:,} more</span>"
        parts = [*map(draw, shown[:half]), gap, *map(draw, shown[-half:])]
    row = "<span>&rarr;</span>".join(parts)
    return f'{caption(result)}<div style="display:flex;flex-wrap:wrap;align-items:center;gap:6px">{row}</div>'


def caption(result: SearchResult) -> str:
    """The fields that say most, on one line."""
    fields = result.to_dict()
    names = ("cost", "length", "stops", "miles", "optimal", "stopped_by", "expanded")
    facts = (f"{name}={fields[name]!r}" for name in names if fields.get(name) is not None)
    return f"<p><b>{result.status}</b>: {escape(', '.join(facts))}</p>"


def label(state: object) -> str:
    """A string as it is, and anything else by its `repr`."""
    return f'<span style="{_BOX}">{escape(state[:200] if isinstance(state, str) else brief(state))}</span>'


def tiles(rows: Sequence[Sequence[int]]) -> str:
    """A board of a sliding puzzle."""
    squares = (
        f'<rect x="{x * _TILE + 1}" y="{y * _TILE + 1}" width="{_TILE - 2}" height="{_TILE - 2}" rx="3" '
        f'fill="#f4f1ea"/><text x="{(x + 0.5) * _TILE}" y="{(y + 0.7) * _TILE:.1f}" fill="#111">{tile}</text>'
        for y, row in enumerate(rows)
        for x, tile in enumerate(row)
        if tile != 0
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{len(rows[0]) * _TILE}" height="{len(rows) * _TILE}" '
        'font-family="sans-serif" font-size="12" text-anchor="middle">'
        f'<rect width="100%" height="100%" rx="3" fill="#555"/>{"".join(squares)}</svg>'
    )
