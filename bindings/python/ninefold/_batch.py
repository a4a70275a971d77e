"""The forms that many puzzles take, and the one form in which the library gets them."""

import itertools
import warnings
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._errors import UnreadablePuzzle, UnreadableWarning, cell_name
from ._forms import decoded, unwrapped
from ._strings import StringArray, lines_of
from ._types import Bytes, Generated, Results, SupportsArray, Verdict

# Input is converted in slices that fit the cache. Other threads and Ctrl-C get a turn in between.
_SLICE = 2048


@dataclass(eq=False, repr=False)
class Chunk:
    """Consecutive records of a file. Pass it whole to any batch function.

    puzzles: shape (n, 81). A row that holds no puzzle is a grid whose clues clash.
    solutions: shape (n, 81) if they were asked for, and blank where missing or damaged.
    lines: where each record starts in the file, from 1.
    start: the number of records before this chunk.
    marks: pencil marks by row, as 81 native uint16 with bit d - 1 for digit d. `puzzles` has
        only the placed digits of these rows.
    problems: why each row that holds no puzzle does not.
    verdicts: the rows among those that hold a word such as "multiple", from the command.
    """

    puzzles: Bytes
    solutions: Bytes | None = None
    lines: NDArray[np.uint64] | None = None
    start: int = 0
    marks: dict[int, bytes] = field(default_factory=dict)
    problems: dict[int, str] = field(default_factory=dict)
    verdicts: dict[int, Verdict] = field(default_factory=dict)

    def __len__(self) -> int:
        return len(self.puzzles)

    def __repr__(self) -> str:
        return f"<Chunk of {len(self)} records from {self.start}, {len(self.problems)} unreadable>"


Puzzles: TypeAlias = Iterable[Any] | SupportsArray | Chunk


def _check_cells(cells: NDArray[Any], start: int = 0) -> None:
    """Raises for the first of the (n, 81) or (n, 9, 9) `cells` that is no digit."""
    whole = cells.dtype.kind != "f"
    unsigned = cells.view(cells.dtype.str.replace("i", "u")) if whole else cells
    if whole and unsigned.max(initial=0) <= 9:
        return
    bad = ~((cells >= 0) & (cells <= 9) & (cells == cells.round()))
    if bad.any():
        index = int(bad.argmax())
        raise UnreadablePuzzle(
            f"{cell_name(index % 81)} of the puzzle at index {start + index // 81} is "
            f"{cells.flat[index]}; use 1 to 9 for a clue, 0 for a blank"
        ) from None


def _grids_of(array: NDArray[Any]) -> Bytes:
    if array.shape[1:] not in {(81,), (9, 9)} and array.shape != (0,):
        raise UnreadablePuzzle(
            f"the array has shape {array.shape}; a batch is (n, 81) or (n, 9, 9), or strings"
        )
    if array.dtype.kind not in "iuf":
        raise TypeError(f"the array holds {array.dtype}; cells are whole numbers from 0 to 9")
    if array.dtype == np.uint8:
        return np.ascontiguousarray(array).reshape(len(array), 81)
    grids = np.empty(array.shape, np.uint8)
    for start in range(0, len(array), _SLICE):
        cells = array[start : start + _SLICE]
        _check_cells(cells, start)
        grids[start : start + _SLICE] = cells
    return grids.reshape(len(array), 81)


def _read_items(items: list[Any]) -> Chunk:
    chunk = Chunk(np.empty((len(items), 81), np.uint8))
    for start in range(0, len(items), _SLICE):
        grids = chunk.puzzles[start : start + _SLICE]
        _core.read_items(items, start, grids, chunk.problems, chunk.marks)
    if items and len(chunk.problems) == len(items):
        warnings.warn(
            f"no row holds a puzzle: {chunk.problems[0]}", UnreadableWarning, stacklevel=4
        )
    return chunk


def _refuse_lookalikes(puzzles: object) -> None:
    """Each of these can be iterated, but not into puzzles."""
    if isinstance(puzzles, str | bytes):
        raise TypeError("a batch is a sequence of puzzles, not a string; read() takes a file")
    if isinstance(puzzles, Results | Generated):
        raise TypeError(f"a batch is one part of a result: pass its .{puzzles._fields[0]}")
    if isinstance(puzzles, Mapping) or len(getattr(puzzles, "columns", range(81))) != 81:
        raise TypeError("a batch is one column of a table, or a table of 81 cells")


def _array_or_items(puzzles: object) -> NDArray[Any] | list[Any]:
    _refuse_lookalikes(puzzles)
    if hasattr(puzzles, "__array__") or isinstance(puzzles, memoryview):
        array = unwrapped(puzzles)
        # pandas makes floats of a column in which every puzzle is missing.
        all_missing = array.dtype.kind == "f" and array.ndim == 1 and np.isnan(array).all()
        if array.ndim == 0 or not (array.dtype.kind in "OSTU" or all_missing):
            return array
        if array.ndim > 1 and len(array) == 0:
            return np.empty(array.shape, np.uint8)
        puzzles = (decoded(array) if array.ndim > 1 else array).tolist()
    if not isinstance(puzzles, Iterable):
        raise TypeError(f"a batch is an array or a sequence of puzzles, not {puzzles!r:.40}")
    items = puzzles if type(puzzles) is list else list(puzzles)
    if items and isinstance(items[0], Chunk):
        raise TypeError("a batch is one chunk; loop over those that read() gives")
    return items


def _shape_of_items(items: list[Any], problems: dict[int, str]) -> tuple[int, ...] | None:
    """The shape of the first puzzle that was read, or else of the first that was meant for one.

    None stands for text.
    """
    first_read = next((row for row in range(len(items)) if row not in problems), 0)
    for item in itertools.islice(items, first_read, None):
        if isinstance(item, str | bytes):
            return None
        if isinstance(item, list | tuple) or np.ndim(item) > 0:
            return (9, 9) if len(item) == 9 else (81,)
    return None


class Batch:
    """A caller's puzzles as contiguous rows, and the way back to the form that they came in."""

    def __init__(self, puzzles: Puzzles) -> None:
        self.shape: tuple[int, ...] | None = (81,)  # of one grid; None for strings
        if isinstance(puzzles, Chunk):
            self.chunk = puzzles
            self.grids = _grids_of(puzzles.puzzles)
            return
        if isinstance(puzzles, StringArray) and not puzzles.missing.any():
            self.shape, self.chunk, self.grids = None, Chunk(puzzles.array), puzzles.array
            return
        given = _array_or_items(puzzles)
        if isinstance(given, list):
            self.chunk = _read_items(given)
            self.shape = _shape_of_items(given, self.chunk.problems)
        else:
            self.shape = given.shape[1:] or (81,)
            self.chunk = Chunk(_grids_of(given))
        self.grids = self.chunk.puzzles

    def __len__(self) -> int:
        return len(self.grids)

    def __enter__(self) -> None:
        """Around a call of the library, which finds a cell above 9 for free but not where."""

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        if isinstance(error, UnreadablePuzzle):
            self.check_cells()

    def check_cells(self) -> None:
        _check_cells(self.grids)

    def with_marks(self) -> Bytes | NDArray[np.uint16]:
        """The rows for a call that takes pencil marks: all as marks, if any row has them."""
        if not self.chunk.marks:
            return self.grids
        marks = np.empty(self.grids.shape, np.uint16)
        _core.grids_to_marks(self.grids, marks)
        for row, cells in self.chunk.marks.items():
            marks[row] = np.frombuffer(cells, np.uint16)
        return marks

    def settle(self, verdicts: Bytes, *, refuse_marks: bool = False) -> Bytes:
        """Corrects `verdicts` for the rows that hold no puzzle."""
        if self.chunk.problems:
            verdicts[list(self.chunk.problems)] = Verdict.UNREADABLE
            verdicts[list(self.chunk.verdicts)] = list(self.chunk.verdicts.values())
        if refuse_marks and self.chunk.marks:
            verdicts[list(self.chunk.marks)] = Verdict.UNREADABLE
        return verdicts

    def results(self, grids: Bytes, verdicts: Bytes, *, blanked: bool = False) -> Results[Any]:
        """`grids` in the caller's form. `blanked` says that the failed ones are blank already."""
        if self.shape is None or not blanked:
            failed = (verdicts != Verdict.UNIQUE.value) & (verdicts != Verdict.DONE.value)
            if not blanked:
                grids[failed] = 0
            if self.shape is None:
                return Results(StringArray(grids, failed), verdicts)
        return Results(grids.reshape(len(grids), *self.shape), verdicts)


def _all_grids(puzzles: Puzzles) -> Bytes:
    batch = Batch(puzzles)
    batch.check_cells()
    problems = dict.fromkeys(batch.chunk.marks, "found pencil marks") | batch.chunk.problems
    if problems:
        raise UnreadablePuzzle(f"the puzzle at index {min(problems)}: {problems[min(problems)]}")
    return batch.grids


def to_array(puzzles: Puzzles) -> Bytes:
    """A batch as an array of shape (n, 81). Raises UnreadablePuzzle for a row that is no grid."""
    return _all_grids(puzzles)


def to_strings(puzzles: Puzzles) -> list[str]:
    """A batch as strings of 81 characters. Raises UnreadablePuzzle for a row that is no grid."""
    return list(lines_of(_all_grids(puzzles)))
