"""The forms that one puzzle takes: a string, lists or an array, and the Grid that draws itself."""

from collections.abc import Iterable, Sequence
from typing import Any, Self, TypeVar

import numpy as np
from numpy.typing import NDArray

from . import _core, _html
from ._errors import UnreadablePuzzle
from ._types import Puzzle

Form = TypeVar("Form", bound="str | bytes | list[Any] | NDArray[Any]")


class Grid(str):
    """A puzzle or a solution as a string of 81 characters, which a notebook shows as a grid.

    The digits that are not among `clues` are set apart. Solving a Grid gives one with its clues.
    """

    clues: str | None = None

    def __new__(cls, puzzle: Puzzle, clues: Puzzle | None = None) -> Self:
        grid = super().__new__(cls, _core.line(puzzle))
        if clues is not None:
            grid.clues = _core.line(clues)
        return grid

    def draw(self) -> str:
        """The grid in 13 lines of text."""
        return _core.draw(self).rstrip()

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(self.draw())

    def _repr_html_(self) -> str:
        return _html.page(_html.grid(self, self.clues or self))


def unwrapped(array: object) -> NDArray[Any]:
    """`array` as a plain NumPy array, in which masked cells are blank."""
    return np.asarray(array.filled(0) if isinstance(array, np.ma.MaskedArray) else array)


def decoded(array: NDArray[Any]) -> NDArray[Any]:
    """`array` with characters in place of bytes, which the C half would not take for cells."""
    return np.char.decode(array, "latin-1") if array.dtype.kind == "S" and array.size else array


def listed(puzzle: object) -> list[Any]:
    """An array's cells as lists. The C half calls this for whatever it does not know."""
    array = unwrapped(puzzle)
    if array.ndim == 0:
        advice = "; read a CSV with dtype=str" if isinstance(puzzle, int) else ""
        raise TypeError(f"a puzzle is a string, lists or an array, not {puzzle!r:.40}{advice}")
    if array.shape not in {(81,), (9, 9), (9,)}:
        raise UnreadablePuzzle(f"the array has shape {array.shape}; a puzzle is (9, 9) or (81,)")
    cells: list[Any] = decoded(array).tolist()
    return cells


def _has_characters(rows: Sequence[Iterable[Any]]) -> bool:
    """Whether the clues are characters. The blanks cannot tell, as None and "" suit both kinds."""
    for row in rows:
        for cell in row:
            if cell and (not isinstance(cell, str) or "1" <= cell <= "9"):
                return isinstance(cell, str)
    return isinstance(next(iter(rows[0])), str)


def _like_lists(model: Sequence[Any], line: str) -> list[Any]:
    nested = len(model) == 9
    if nested and isinstance(model[0], str):
        return [line[start : start + 9] for start in range(0, 81, 9)]
    return _core.lists(line, nested, _has_characters(model if nested else [model]))


def like(model: Any, line: str, clues: Puzzle | None = None) -> Any:
    """The grid `line` in the form of the puzzle `model`. A Grid also remembers `clues`."""
    if isinstance(model, (list, tuple)):
        return _like_lists(model, line)
    if isinstance(model, str):
        return Grid(line, clues) if isinstance(model, Grid) else line
    if isinstance(model, bytes):
        return line.encode()
    array = unwrapped(model)
    if array.dtype.kind not in "iuf":
        return np.array(_like_lists(listed(array), line), array.dtype)
    return np.ndarray(array.shape, np.uint8, _core.cells(line)).astype(array.dtype)
