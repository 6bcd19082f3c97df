"""What a check has found out about somebody's answer."""

from collections.abc import Iterable
from dataclasses import dataclass

from thimble._arguments import WrongTypeError
from thimble._result import Result, Status, StoppedBy, brief


@dataclass(frozen=True, repr=False)
class Verdict(Result):
    """An answer beside the best one. It is true if the answer is valid."""

    status: Status
    """That of the problem, and not of the answer."""
    valid: bool | None
    cost: float | None
    """That of the answer."""
    best: float | None
    """The least possible, if it is known."""
    optimal: bool | None
    reason: str | None
    """The first wrong step of an answer that is not valid."""
    lower_bound: float | None
    stopped_by: StoppedBy | None

    def __bool__(self) -> bool:
        return bool(self.valid)


def answer_text(name: str, steps: object) -> str:
    """An answer as the checks read it. `None` says that there is no solution."""
    if steps is None:
        return "unsolvable"
    if isinstance(steps, str):
        return steps
    if not isinstance(steps, Iterable):
        raise WrongTypeError(f"{name} must be text, a list or None, not {brief(steps)}")
    return " ".join(map(str, steps))
