"""Many grids as strings."""

import itertools
from collections.abc import Iterator, Sequence
from typing import Any, overload

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._types import Bytes

# Strings are made under the GIL, so other threads and Ctrl-C get a turn between slices.
_SLICE = 1024


def lines_of(grids: Bytes, missing: NDArray[np.bool_] | None = None) -> Iterator[Any]:
    """Each of the contiguous `grids` as 81 characters, or None where it is `missing`."""
    slices = (slice(start, start + _SLICE) for start in range(0, len(grids), _SLICE))
    return itertools.chain.from_iterable(
        _core.write_grids(grids[rows], None if missing is None else missing[rows])
        for rows in slices
    )


class StringArray(Sequence[str | None]):
    """The grids of a batch as strings of 81 characters, with None where there is no grid.

    It reads and compares like a list, takes NumPy's masks and index arrays, and can be a pandas
    column or another batch. Making a `str` takes longer than solving an easy puzzle, so each is
    made when it is asked for.

    array: the same grids with shape (n, 81), blank where they are `missing`.
    """

    def __init__(self, array: Bytes, missing: NDArray[np.bool_]) -> None:
        self.array = np.ascontiguousarray(array)
        self.missing = np.ascontiguousarray(missing)

    def __len__(self) -> int:
        return len(self.array)

    @overload
    def __getitem__(self, index: int | np.integer[Any]) -> str | None: ...
    @overload
    def __getitem__(self, index: slice | list[int] | NDArray[Any]) -> "StringArray": ...
    def __getitem__(self, index: Any) -> "str | StringArray | None":
        if isinstance(index, int | np.integer):
            return (
                None if self.missing[index] else _core.write_grids(self.array[index, None], None)[0]
            )
        return StringArray(self.array[index], self.missing[index])

    def __iter__(self) -> Iterator[str | None]:
        return lines_of(self.array, self.missing)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, StringArray | list):
            return NotImplemented
        return self.tolist() == list(other)

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> NDArray[Any]:
        if copy is False:
            raise ValueError("the strings have to be made, so they cannot be viewed")
        return np.array(self.tolist(), dtype or object)

    def __repr__(self) -> str:
        shown = [*map(repr, self[:3]), *(["..."] if len(self) > 3 else [])]
        return f"<StringArray of {len(self)}: {', '.join(shown)}>"

    def tolist(self) -> list[str | None]:
        return list(self)
