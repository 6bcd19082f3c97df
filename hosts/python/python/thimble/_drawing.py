"""Pictures for a notebook that the engine does not draw. Users' text is always escaped."""

from collections.abc import Callable, Collection, Sequence
from html import escape
from typing import TypeVar

from thimble._result import SearchResult, brief

Step = TypeVar("Step")

_MOST_STEPS = 60
_BOX = "border:1px solid #999;border-radius:4px;padding:1px 6px;white-space:pre-wrap"
_TILE = 22
_CELL = 28
# The colours of the web page.
_PIECES = {"red": "#d2432f", "blue": "#2160b8", "yellow": "#f7c630"}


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


def preformatted(text: str) -> str:
    """A drawing that is made of characters."""
    return f'<pre style="font-size:1.25em;line-height:1.3">{escape(text)}</pre>'


def board(
    rows: Sequence[Sequence[str | None]],
    column_names: Sequence[str],
    row_names: Sequence[str],
    marked: Collection[int],
) -> str:
    """A game's board, whose cells are a colour or `None`. A dot shows the `marked` places of the joined rows."""
    parts = [_name(name, x, len(rows)) for x, name in enumerate(column_names)]
    parts += [_name(name, -1, y) for y, name in enumerate(row_names)]
    for y, row in enumerate(rows):
        for x, colour in enumerate(row):
            parts.append(_disc(x, y, 0.42, _PIECES[colour] if colour else "#fff"))
            if y * len(row) + x in marked:
                parts.append(_disc(x, y, 0.12, "#111" if colour == "yellow" else "#fff"))
    width = (len(column_names) + 1) * _CELL
    height = (len(rows) + 1) * _CELL
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        'font-family="sans-serif" font-size="12" text-anchor="middle">'
        f'<rect width="100%" height="100%" rx="4" fill="#e3ddcf"/>{"".join(parts)}</svg>'
    )


def _name(name: str, x: int, y: int) -> str:
    return f'<text x="{(x + 1.5) * _CELL:g}" y="{(y + 0.65) * _CELL:g}" fill="#111">{escape(name)}</text>'


def _disc(x: int, y: int, radius: float, fill: str) -> str:
    return f'<circle cx="{(x + 1.5) * _CELL:g}" cy="{(y + 0.5) * _CELL:g}" r="{radius * _CELL:g}" fill="{fill}"/>'
