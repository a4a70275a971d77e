"""Solving, checking and counting."""

from collections.abc import Iterator, Sequence
from typing import Any, Unpack, overload

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._arguments import limit_or_zero
from ._batch import Batch, Chunk, Puzzles
from ._forms import Form, like
from ._strings import StringArray
from ._types import Bytes, Options, Puzzle, Results, Verdict

_VERDICTS = tuple(Verdict)


class AtLeast(int):
    """A count that stopped at its limit. It prints as "1000000+"."""

    def __repr__(self) -> str:
        return f"{int(self)}+"


def solve_in_place(board: list[Any] | NDArray[Any], **options: Unpack[Options]) -> None:
    """Fills in a board of lists (LeetCode 37) or an array. If it raises, the board is untouched."""
    if not isinstance(board, list | np.ndarray):
        raise TypeError(f"only a list or an array can be filled in, not a {type(board).__name__}")
    solved = _core.solve(board, **options)
    if isinstance(board, list) and all(isinstance(row, list | np.ndarray) for row in board):
        for row, cells in zip(board, solved, strict=True):
            row[:] = cells
    else:
        board[:] = solved


def check(puzzle: Puzzle, solution: Puzzle | None = None, **options: Unpack[Options]) -> Verdict:
    """UNIQUE, MULTIPLE, NONE or INVALID; or WRONG, if a unique puzzle has another `solution`."""
    if solution is None:
        return _VERDICTS[_core.check(puzzle, options)]
    claimed, verdict = _core.line(solution), check(puzzle, **options)
    if verdict is Verdict.UNIQUE and _core.line(_core.solve(puzzle, **options)) != claimed:
        return Verdict.WRONG
    return verdict


def is_valid(puzzle: Puzzle) -> bool:
    """Whether no two clues clash (LeetCode 36). It does not look for a solution."""
    return _core.is_valid(puzzle)


def count(puzzle: Puzzle, limit: int | None = 1_000_000, **options: Unpack[Options]) -> int:
    """The number of solutions, which is an AtLeast if it reached `limit`. A clash gives 0."""
    found = _core.count(puzzle, limit_or_zero(limit, "limit"), options)
    return AtLeast(found) if found == limit else found


@overload
def solutions(puzzle: Form, **options: Unpack[Options]) -> Iterator[Form]: ...
@overload
def solutions(puzzle: Puzzle, **options: Unpack[Options]) -> Iterator[Any]: ...
def solutions(puzzle: Puzzle, **options: Unpack[Options]) -> Iterator[Any]:
    """Every solution in ascending order, each found when it is asked for. A clash gives none."""
    listing = _core.open_solutions(puzzle, options)

    # A generator refuses to run on two threads at once, which the listing could not bear.
    def each() -> Iterator[Any]:
        while line := _core.next_solution(listing):
            yield line if type(puzzle) is str else like(puzzle, line, puzzle)

    return each()


def _solve_batch(batch: Batch, solved: Bytes | None, options: Options) -> Bytes:
    verdicts = np.empty(len(batch), np.uint8)
    with batch:
        _core.solve_batch(batch.with_marks(), solved, verdicts, options)
    return batch.settle(verdicts)


def _rows_of(out: Bytes, batch: Batch) -> Bytes:
    if not isinstance(out, np.ndarray):
        raise TypeError(f"out must be a NumPy array, not a {type(out).__name__}")
    fits = out.shape in {(len(batch), 81), (len(batch), 9, 9)} and out.dtype == np.uint8
    if not fits or not out.flags.c_contiguous or np.may_share_memory(out, batch.grids):
        raise ValueError(f"out must be contiguous uint8 for {len(batch)} grids, and not the input")
    return out.reshape(len(batch), 81)


@overload
def solve_many(
    puzzles: Sequence[str | None], *, out: Bytes | None = None, **options: Unpack[Options]
) -> Results[StringArray]: ...
@overload
def solve_many(
    puzzles: NDArray[np.integer[Any]] | Chunk,
    *,
    out: Bytes | None = None,
    **options: Unpack[Options],
) -> Results[Bytes]: ...
@overload
def solve_many(
    puzzles: Puzzles, *, out: Bytes | None = None, **options: Unpack[Options]
) -> Results[Any]: ...
def solve_many(
    puzzles: Puzzles, *, out: Bytes | None = None, **options: Unpack[Options]
) -> Results[Any]:
    """The solutions and the verdicts. Only a UNIQUE puzzle has a solution.

    The solutions go into `out` if it is given, such as a memory-mapped file or a reused array.
    """
    batch = Batch(puzzles)
    solved = np.empty_like(batch.grids) if out is None else _rows_of(out, batch)
    return batch.results(solved, _solve_batch(batch, solved, options), blanked=True)


def check_many(
    puzzles: Puzzles, solutions: Puzzles | None = None, **options: Unpack[Options]
) -> Bytes:
    """A Verdict for each puzzle. It is WRONG where a unique one has another of `solutions`."""
    batch = Batch(puzzles)
    if solutions is None:
        return _solve_batch(batch, None, options)
    claimed, solved = Batch(solutions), np.empty_like(batch.grids)
    claimed.check_cells()
    if len(claimed) != len(batch):
        raise ValueError(f"there are {len(batch)} puzzles but {len(claimed)} solutions")
    verdicts = _solve_batch(batch, solved, options)
    verdicts[(verdicts == Verdict.UNIQUE) & (solved != claimed.grids).any(axis=1)] = Verdict.WRONG
    return verdicts


def count_many(
    puzzles: Puzzles, limit: int | None = 1_000_000, **options: Unpack[Options]
) -> NDArray[np.int64]:
    """The number of solutions of each puzzle, up to `limit`; -1 for a row that holds no puzzle."""
    batch = Batch(puzzles)
    batch.check_cells()
    counts = np.empty(len(batch), np.int64)
    _core.count_batch(batch.with_marks(), limit_or_zero(limit, "limit"), counts, options)
    counts[list(batch.chunk.problems)] = -1
    return counts
