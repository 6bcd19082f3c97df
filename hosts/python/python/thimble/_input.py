"""Files and arrays, and what the readers say about them."""

import os
import re
import sys
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from types import FrameType
from typing import Any, Protocol, TypeAlias

from thimble._arguments import WrongTypeError
from thimble._result import brief

FilePath: TypeAlias = str | os.PathLike[str]

MIB = 1 << 20

_OPTION = re.compile(r"--(wall [01]|zero none|zero free|wall\b)")
_KEYWORDS = {
    "wall": "wall",
    "wall 0": "Grid(..., wall=0)",
    "wall 1": "Grid(..., wall=1)",
    "zero none": "Graph(..., zero='none')",
    "zero free": "Graph(..., zero='free')",
}


class Array(Protocol):
    """NumPy's, or anything that turns into one."""

    def __array__(self) -> Any: ...


def is_path(value: object) -> bool:
    """Whether `value` names a file. A string with several lines is a file's text."""
    return isinstance(value, os.PathLike) or (isinstance(value, str) and "\n" not in value)


def content_of(source: FilePath, max_bytes: int) -> bytes:
    """The bytes of a file, or of a string that is a file's text."""
    if not isinstance(source, str | os.PathLike):
        raise WrongTypeError(f"expected a path, or a file's text, not {brief(source)}")
    too_large = f"larger than the limit of {max_bytes // MIB:,} MiB"
    if isinstance(source, str) and not is_path(source):
        content = bytearray(source.encode())
    else:
        content = bytearray()
        with open(source, "rb") as file:
            if os.fstat(file.fileno()).st_size > max_bytes:
                raise ValueError(too_large)
            # A pipe or a device has no size, and may have no end.
            while len(content) <= max_bytes and (piece := file.read(MIB)):
                content += piece
    if len(content) > max_bytes:
        raise ValueError(too_large)
    return bytes(content)


@contextmanager
def reading(source: object) -> Iterator[None]:
    """Makes a reader's error name the file, and keywords in place of the command's options."""
    try:
        yield
    except ValueError as error:
        if type(error) is not ValueError:
            raise
        cause = _OPTION.sub(lambda option: _KEYWORDS[option[1]], str(error))
        raise ValueError(_prefix(source) + cause) from None


def announce(notes: Iterable[str], source: object = None) -> None:
    """Warns of what a reader took for granted, at the line of the user's call."""
    level = 1
    frame: FrameType | None = sys._getframe()
    while frame and frame.f_globals.get("__name__", "").startswith("thimble."):
        frame = frame.f_back
        level += 1
    for note in notes:
        warnings.warn(_prefix(source) + note, stacklevel=level)


def listed(value: Any) -> Any:
    """An array or a data frame as lists, one of NumPy's numbers as Python's, and anything else as it is."""
    if hasattr(value, "__array__"):
        value = value.__array__()
    return value.tolist() if hasattr(value, "tolist") else value


def _prefix(source: Any) -> str:
    return f"{os.fsdecode(source)}: " if is_path(source) else ""
