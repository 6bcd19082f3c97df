"""A position of a game that is written in Python."""

import operator
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self

from thimble import _drawing, _native
from thimble._arguments import Limits, WrongTypeError
from thimble._copying import duplicate
from thimble._own_checks import check_class
from thimble._own_rules import are_values, rules_of
from thimble._result import brief

_USUAL_MEMORY = 2048 << 20


class _Step(NamedTuple):
    """A position of the game. Nothing changes `state`, and no user holds it."""

    reached_by: Any
    state: Any
    side: int
    outcome: str | None
    legal: Sequence[Any]


@dataclass(frozen=True)
class OwnPosition:
    """It never changes. `ListedPosition` has the same methods."""

    steps: tuple[_Step, ...]

    side_names = ("First", "Second")

    @classmethod
    def open(cls, position: Any) -> Self:
        if isinstance(position, type):
            raise WrongTypeError(f"give a position, such as {position.__name__}(), and not its class")
        rules = rules_of(position)
        state = duplicate(position)
        check_class(rules, state)
        return cls((_step(rules, None, state, 0),))

    @classmethod
    def load(cls, saved: dict[str, Any]) -> Self:
        return cls(tuple(_Step(*step) for step in saved["steps"]))

    def saved(self) -> dict[str, Any]:
        return {"steps": list(map(tuple, self.steps))}

    @property
    def name(self) -> str:
        return type(self.steps[-1].state).__name__

    @property
    def side(self) -> int:
        return self.steps[-1].side

    @property
    def outcome(self) -> str | None:
        return self.steps[-1].outcome

    @property
    def legal(self) -> Sequence[Any]:
        return self.steps[-1].legal

    def history(self) -> list[Any]:
        return [step.reached_by for step in self.steps[1:]]

    def place_of(self, move: Any) -> int:
        if self.outcome is not None:
            raise ValueError(f"{brief(move)}: the game is already over")
        for is_same in (operator.is_, _are_equal):
            for place, legal in enumerate(self.legal):
                if is_same(legal, move):
                    return place
        raise ValueError(f"{brief(move)} is not a legal move; choose from {brief(list(self.legal))}")

    def after(self, move: Any) -> Self:
        return self._making(self.legal[self.place_of(move)])

    def after_all(self, moves: Any) -> Self:
        position = self
        for move in moves:
            position = position.after(move)
        return position

    def following(self, moves: Sequence[Any], legal: Sequence[Any]) -> Self:
        """The position that a match has reached by `moves` from here, with the search's own `legal` moves."""
        position = self
        for move in moves:
            position = position._making(move)
        return type(self)((*position.steps[:-1], position.steps[-1]._replace(legal=legal)))

    def before(self) -> Self:
        if len(self.steps) == 1:
            raise ValueError("there is no move to undo")
        return replace(self, steps=self.steps[:-1])

    def contents(self) -> Any:
        return duplicate(self.steps[-1].state)

    def text(self) -> str:
        state = self.steps[-1].state
        is_drawn = any(
            "__str__" in vars(base) or "__repr__" in vars(base) for base in type(state).__mro__[:-1]
        )
        return (
            str(state).rstrip("\n") if is_drawn else f"{self.name} {getattr(state, '__dict__', '')}".rstrip()
        )

    def html(self) -> str:
        return _drawing.preformatted(self.text())

    def session(self, limits: Limits) -> _native.Session:
        state = self.contents()
        rules = rules_of(state)
        root = {
            "position": state,
            "moves": self.legal,
            "side": self.side,
            "moves_are_values": self.outcome is None and are_values(self.legal, rules.moves(state)),
        }
        # The other half is for the engine's tables.
        return rules.session(root, (limits[2] or _USUAL_MEMORY) // 2)

    def _making(self, move: Any) -> Self:
        last = self.steps[-1]
        rules = rules_of(last.state)
        state = rules.advance(self.contents(), move)
        turn = rules.turn(state)
        moves_again = turn is not None and turn == rules.turn(last.state)
        step = _step(rules, move, state, last.side if moves_again else 1 - last.side)
        return replace(self, steps=(*self.steps, step))


def _step(rules: _native.Rules, reached_by: Any, state: Any, side: int) -> _Step:
    outcome = rules.outcome(state)
    return _Step(reached_by, state, side, outcome, rules.moves(state) if outcome is None else [])


def _are_equal(one: Any, other: Any) -> bool:
    """An array equals the list or the tuple of its cells."""
    if hasattr(one, "tolist") or hasattr(other, "tolist"):
        return bool(_as_list(one) == _as_list(other))
    return bool(one == other)


def _as_list(move: Any) -> Any:
    return move.tolist() if hasattr(move, "tolist") else list(move) if isinstance(move, tuple) else move
