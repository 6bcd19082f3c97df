"""What all results share."""

import reprlib
from collections.abc import Mapping
from typing import Any, ClassVar, Literal, Self, TypeAlias

Status: TypeAlias = Literal["solved", "unsolvable", "stopped"]
StoppedBy: TypeAlias = Literal["time", "nodes", "memory"]

_brief = reprlib.Repr()
_brief.maxlist = _brief.maxtuple = _brief.maxdict = 12
_brief.maxstring = _brief.maxother = 100


class Result:
    """The base of every result: a frozen dataclass, so a list of them makes a `pandas.DataFrame`.

    A subclass is declared with `@dataclass(frozen=True, repr=False)`.
    """

    __dataclass_fields__: ClassVar[dict[str, Any]]

    def __init_subclass__(cls) -> None:
        """A pickle names a result by its public place, which stays."""
        super().__init_subclass__()
        if cls.__module__.startswith("thimble.") and cls.__module__ != __name__:
            cls.__module__ = "thimble"

    @classmethod
    def _from_report(cls, report: Mapping[str, Any], **others: Any) -> Self:
        """The result whose fields are those of `others`, or else of `report`."""
        values = {**report, **others}
        return cls(**{name: values[name] for name in cls.__dataclass_fields__})

    def _keep(self, **hidden: Any) -> Self:
        """Keeps what a drawing needs. It is pickled, but is not compared and makes no column."""
        vars(self).update(hidden)
        return self

    def to_dict(self) -> dict[str, Any]:
        """The fields by name."""
        return {name: getattr(self, name) for name in self.__dataclass_fields__}

    def __repr__(self) -> str:
        """The fields that are not `None`, with long lists cut short."""
        shown = (
            f"{name}={_show(name, value)}" for name, value in self.to_dict().items() if value is not None
        )
        return f"{type(self).__name__}({', '.join(shown)})"


class SearchResult(Result):
    """A result that is true if the search has found something."""

    status: Status

    def __bool__(self) -> bool:
        return self.status == "solved"


def exact(cost: float) -> float:
    """A whole cost as an `int`, as it is in the command's JSON."""
    return int(cost) if cost.is_integer() and cost < 2**53 else cost


def _show(name: str, value: object) -> str:
    if not isinstance(value, float):
        return brief(value)
    return f"{value:.3g}" if name == "seconds" else f"{value:.10g}"


def brief(value: object) -> str:
    """The `repr` of a user's value, cut short."""
    return _brief.repr(value)
