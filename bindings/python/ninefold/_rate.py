"""Ratings on the Sudoku Explainer scale."""

from typing import Any, NamedTuple, Unpack, overload

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._arguments import tenths_or_zero
from ._batch import Batch, Puzzles
from ._types import Bytes, Options, Puzzle, Verdict

_FIELD_TYPES = {"exceeded": "?", "counts": f"({len(_core.TECHNIQUES)},)u2"}
_RECORD = np.dtype(
    {
        "names": list(_core.RATING_OFFSETS),
        "formats": [_FIELD_TYPES.get(name, "u1") for name in _core.RATING_OFFSETS],
        "offsets": list(_core.RATING_OFFSETS.values()),
        "itemsize": _core.RATING_SIZE,
    }
)


class Rating(NamedTuple):
    """How hard a puzzle is. It prints as "7.2/1.2/1.2 extreme".

    er: the rating of the hardest step, whose technique is `hardest` and whose level is `level`.
    ep: the rating of the hardest step up to the first digit placed.
    ed: the rating of the first step.
    counts: the number of steps taken with each technique that was used.
    """

    er: float
    ep: float
    ed: float
    level: str
    hardest: str
    counts: dict[str, int]

    def __str__(self) -> str:
        return f"{self.er}/{self.ep}/{self.ed} {self.level}"


class Ratings:
    """The ratings of a batch, with an array for each field of Rating.

    A puzzle that is not UNIQUE, or that `exceeded` the maximum, has NaN for a number and None
    for a name.
    """

    def __init__(self, records: NDArray[np.void], verdicts: Bytes, maximum: int) -> None:
        self._records, self._maximum = records, maximum
        self.verdicts = verdicts

    def __len__(self) -> int:
        return len(self._records)

    def __repr__(self) -> str:
        return f"<Ratings of {len(self)} puzzles, {np.count_nonzero(self.rated)} rated>"

    def _numbers(self, field: str) -> NDArray[np.float64]:
        return np.where(self.rated, self._records[field] / 10, np.nan)

    def _names(self, field: str, names: tuple[str, ...]) -> NDArray[np.object_]:
        choices = np.array([*names, None], dtype=object)
        return choices[np.where(self.rated, self._records[field], len(names))]

    @property
    def exceeded(self) -> NDArray[np.bool_]:
        """Which puzzles are harder than the maximum."""
        return self._records["exceeded"]

    @property
    def rated(self) -> NDArray[np.bool_]:
        """Which puzzles have a rating."""
        return np.equal(self.verdicts, Verdict.UNIQUE) & ~self.exceeded

    @property
    def er(self) -> NDArray[np.float64]:
        return self._numbers("er")

    @property
    def ep(self) -> NDArray[np.float64]:
        return self._numbers("ep")

    @property
    def ed(self) -> NDArray[np.float64]:
        return self._numbers("ed")

    @property
    def level(self) -> NDArray[np.object_]:
        return self._names("level", _core.LEVELS)

    @property
    def hardest(self) -> NDArray[np.object_]:
        return self._names("hardest", _core.TECHNIQUES)

    @property
    def counts(self) -> NDArray[np.uint16]:
        """The steps taken for each puzzle, with a column for each of TECHNIQUES."""
        return self._records["counts"]

    def columns(self) -> dict[str, NDArray[Any]]:
        """The arrays by name, for pandas.DataFrame(...) or frame.assign(**...)."""
        fields = {name: getattr(self, name) for name in ("er", "ep", "ed", "level", "hardest")}
        return {"verdict": Verdict.names(self.verdicts), **fields}

    def lines(self) -> list[str]:
        """The line that `ninefold rate` prints for each puzzle."""
        lines = _core.write_ratings(self._records, self._maximum).splitlines()
        for row in np.flatnonzero(self.verdicts != self._records["verdict"]):
            lines[row] = str(Verdict(self.verdicts[row]))
        return lines


@overload
def rate(puzzle: Puzzle, *, maximum: None = None, **options: Unpack[Options]) -> Rating: ...
@overload
def rate(puzzle: Puzzle, *, maximum: float, **options: Unpack[Options]) -> Rating | None: ...
def rate(
    puzzle: Puzzle, *, maximum: float | None = None, **options: Unpack[Options]
) -> Rating | None:
    """The rating of `puzzle`, or None as soon as it is known to be above `maximum`.

    Raises InvalidPuzzle, NoSolution or MultipleSolutions.
    """
    fields = _core.rate(puzzle, tenths_or_zero(maximum, "maximum"), options)
    return None if fields is None else Rating._make(fields)


def rate_many(
    puzzles: Puzzles, *, maximum: float | None = None, **options: Unpack[Options]
) -> Ratings:
    """The rating and the verdict of each puzzle. A `maximum` saves the time of the hardest."""
    tenths = tenths_or_zero(maximum, "maximum")
    batch = Batch(puzzles)
    batch.check_cells()
    records = np.zeros(len(batch), _RECORD)
    _core.rate_batch(batch.with_marks(), tenths, records, options)
    return Ratings(records, batch.settle(records["verdict"].copy()), tenths)
