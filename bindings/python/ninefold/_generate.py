"""Making new puzzles, and removing redundant clues from old ones."""

import numbers
from collections.abc import Sequence
from typing import Any, TypeAlias, TypeVar, Unpack, overload

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._arguments import at_least, limit_or_zero, seed_or_random, tenths_or_zero
from ._batch import Batch, Chunk, Puzzles
from ._errors import BudgetExhausted
from ._forms import Form, Grid, like
from ._strings import StringArray
from ._types import Bytes, Generated, Options, Puzzle, Results

_Number = TypeVar("_Number", int, float)
Range: TypeAlias = _Number | tuple[_Number | None, _Number | None] | None


def _ends(span: Any, name: str) -> tuple[Any, Any]:
    """The least and the most, with None for an open end. A range from 0 is open, too."""
    is_range = isinstance(span, tuple | list) or (isinstance(span, np.ndarray) and span.ndim > 0)
    ends = span if is_range else (span, span)
    if len(ends) != 2 or not all(end is None or isinstance(end, numbers.Real) for end in ends):
        raise ValueError(
            f"{name} is {span!r}; give one number, or the least and the most as a pair"
        )
    least, most = ends
    return (None if least == 0 else least), most


def _clues_or_zero(clues: int | None) -> int:
    if clues is not None and not 1 <= clues <= 81:
        raise ValueError(f"clues is {clues}; a puzzle has 17 to 81")
    return clues or 0


def generate_many(
    n: int,
    *,
    seed: int | None = None,
    level: str | None = None,
    rating: Range[float] = None,
    clues: Range[int] = None,
    symmetry: str | None = None,
    budget: int | None = None,
    **options: Unpack[Options],
) -> Generated:
    """`n` puzzles that have one solution each, no two of them equivalent.

    seed: gives the same puzzles on every machine, and from `ninefold generate`.
    level, symmetry: one of LEVELS, and one of SYMMETRIES.
    rating, clues: a number, or the least and the most, either of which may be None.
    budget: how many candidates in a row may fail before this raises BudgetExhausted.

    Raises ValueError at once for conditions that no puzzle can meet.
    """
    if symmetry is not None and symmetry not in _core.SYMMETRIES:
        raise ValueError(f"symmetry is {symmetry!r}; use one of {', '.join(_core.SYMMETRIES)}")
    least_rating, most_rating = _ends(rating, "rating")
    least_clues, most_clues = _ends(clues, "clues")
    request = (
        seed_or_random(seed),
        limit_or_zero(budget, "budget"),
        level,
        tenths_or_zero(least_rating, "rating"),
        tenths_or_zero(most_rating, "rating"),
        _clues_or_zero(least_clues),
        _clues_or_zero(most_clues),
        _core.SYMMETRIES.index(symmetry or "none"),
    )
    shape = (at_least(0, n, "n"), 81)
    puzzles, solutions = np.empty(shape, np.uint8), np.empty(shape, np.uint8)
    if shortfall := _core.generate_batch(request, puzzles, solutions, options):
        made, advice = shortfall
        found = Generated(puzzles[:made].copy(), solutions[:made].copy())
        raise BudgetExhausted(f"made {made} of {n}: {advice}", found)
    return Generated(puzzles, solutions)


def generate(
    *,
    seed: int | None = None,
    level: str | None = None,
    rating: Range[float] = None,
    clues: Range[int] = None,
    symmetry: str | None = None,
    budget: int | None = None,
    **options: Unpack[Options],
) -> Grid:
    """A new puzzle as a string: the first that generate_many makes from the same arguments."""
    made = generate_many(
        1,
        seed=seed,
        level=level,
        rating=rating,
        clues=clues,
        symmetry=symmetry,
        budget=budget,
        **options,
    )
    return Grid(made.puzzles[0].tolist())


@overload
def minimize(puzzle: Form, *, seed: int | None = None, **options: Unpack[Options]) -> Form: ...
@overload
def minimize(puzzle: Puzzle, *, seed: int | None = None, **options: Unpack[Options]) -> Any: ...
def minimize(puzzle: Puzzle, *, seed: int | None = None, **options: Unpack[Options]) -> Any:
    """`puzzle` with no clue to spare. Clues go in reading order, or at random with a `seed`.

    Raises InvalidPuzzle, NoSolution or MultipleSolutions.
    """
    return like(puzzle, _core.minimize(puzzle, seed, options))


@overload
def minimize_many(
    puzzles: Sequence[str | None], *, seed: int | None = None, **options: Unpack[Options]
) -> Results[StringArray]: ...
@overload
def minimize_many(
    puzzles: NDArray[np.integer[Any]] | Chunk,
    *,
    seed: int | None = None,
    **options: Unpack[Options],
) -> Results[Bytes]: ...
@overload
def minimize_many(
    puzzles: Puzzles, *, seed: int | None = None, **options: Unpack[Options]
) -> Results[Any]: ...
def minimize_many(
    puzzles: Puzzles, *, seed: int | None = None, **options: Unpack[Options]
) -> Results[Any]:
    """The minimal puzzles and the verdicts. Only a UNIQUE puzzle has a minimal one."""
    batch = Batch(puzzles)
    batch.check_cells()
    minimal, verdicts = np.empty_like(batch.grids), np.empty(len(batch), np.uint8)
    _core.minimize_batch(batch.grids, seed, batch.chunk.start, minimal, verdicts, options)
    return batch.results(minimal, batch.settle(verdicts, refuse_marks=True))
