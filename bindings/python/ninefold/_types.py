"""The types that every topic shares."""

import enum
from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple, Protocol, TypeAlias, TypedDict, TypeVar

import numpy as np
from numpy.typing import NDArray


class SupportsArray(Protocol):
    """A NumPy array, a pandas column, a CPU tensor and the like."""

    def __array__(self) -> NDArray[Any]: ...


Puzzle: TypeAlias = str | bytes | Sequence[Any] | SupportsArray
Bytes: TypeAlias = NDArray[np.uint8]
Grids = TypeVar("Grids")


class Options(TypedDict, total=False):
    """How to run a call. None of it changes a result.

    threads: at most this many; by default every core that the process may use.
    kernel: one of KERNELS; by default the fastest.
    progress: called with (done, total) up to 20 times a second. What it raises ends the call.
    """

    threads: int | None
    kernel: str | None
    progress: Callable[[int, int], object] | None


class Verdict(enum.IntEnum):
    """What is known about a puzzle. A batch gives these as an array of uint8.

    Only UNIQUE and DONE are true, so `if check(puzzle):` lets no faulty puzzle through.
    """

    NONE = 0  # no two clues clash, yet there is no solution
    UNIQUE = 1
    MULTIPLE = 2
    INVALID = 3  # two clues clash
    GAVE_UP = 4  # only as a word read from the command's output
    UNREADABLE = 5  # the row holds no puzzle that this call can take
    WRONG = 6  # the solution given is not the puzzle's
    DONE = 7  # from a call that takes any grid, and does not solve it

    def __bool__(self) -> bool:
        return self in {Verdict.UNIQUE, Verdict.DONE}

    def __str__(self) -> str:
        return self.name.lower().replace("_", "-")

    def __format__(self, format_spec: str) -> str:
        return format(str(self), format_spec)

    @classmethod
    def names(cls, verdicts: Bytes) -> NDArray[np.object_]:
        """The word for each verdict of a batch, such as "unique"."""
        return np.array([str(verdict) for verdict in cls], dtype=object)[verdicts]


class Results(NamedTuple, Generic[Grids]):
    """A grid and a Verdict for each row of a batch.

    For a batch of strings, `grids` is a StringArray, with None where there is no grid to give.
    Otherwise it is an array of uint8, with a blank grid there.
    """

    grids: Grids
    verdicts: Bytes


class Generated(NamedTuple):
    """New puzzles and their solutions, each of shape (n, 81)."""

    puzzles: Bytes
    solutions: Bytes
