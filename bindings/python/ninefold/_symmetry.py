"""Equivalent puzzles: canonical forms, removing duplicates, and shuffling."""

import threading
from collections.abc import Sequence
from typing import Any, Unpack, overload

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._arguments import at_least, seed_or_random
from ._batch import Batch, Chunk, Puzzles
from ._forms import Form, like
from ._strings import StringArray
from ._types import Bytes, Options, Puzzle, Results, Verdict


def _verdicts(batch: Batch) -> Bytes:
    return batch.settle(np.full(len(batch), Verdict.DONE, np.uint8), refuse_marks=True)


@overload
def canon(puzzle: Form, **options: Unpack[Options]) -> Form: ...
@overload
def canon(puzzle: Puzzle, **options: Unpack[Options]) -> Any: ...
def canon(puzzle: Puzzle, **options: Unpack[Options]) -> Any:
    """The minlex form of any grid, which two grids share exactly when they are equivalent."""
    return like(puzzle, _core.canon(puzzle, options))


@overload
def canon_many(
    puzzles: Sequence[str | None], **options: Unpack[Options]
) -> Results[StringArray]: ...
@overload
def canon_many(
    puzzles: NDArray[np.integer[Any]] | Chunk, **options: Unpack[Options]
) -> Results[Bytes]: ...
@overload
def canon_many(puzzles: Puzzles, **options: Unpack[Options]) -> Results[Any]: ...
def canon_many(puzzles: Puzzles, **options: Unpack[Options]) -> Results[Any]:
    """The minlex forms and the verdicts, which are DONE or UNREADABLE."""
    batch = Batch(puzzles)
    forms = np.empty_like(batch.grids)
    with batch:
        _core.canon_batch(batch.grids, forms, options)
    return batch.results(forms, _verdicts(batch))


@overload
def shuffle(puzzle: Form, *, seed: int | None = None) -> Form: ...
@overload
def shuffle(puzzle: Puzzle, *, seed: int | None = None) -> Any: ...
def shuffle(puzzle: Puzzle, *, seed: int | None = None) -> Any:
    """A random equivalent of any grid. The same `seed` shuffles a solution to match its puzzle."""
    return like(puzzle, _core.shuffle(puzzle, seed_or_random(seed)))


@overload
def shuffle_many(
    puzzles: Sequence[str | None],
    copies: int = 1,
    *,
    seed: int | None = None,
    start: int | None = None,
    **options: Unpack[Options],
) -> Results[StringArray]: ...
@overload
def shuffle_many(
    puzzles: NDArray[np.integer[Any]] | Chunk,
    copies: int = 1,
    *,
    seed: int | None = None,
    start: int | None = None,
    **options: Unpack[Options],
) -> Results[Bytes]: ...
@overload
def shuffle_many(
    puzzles: Puzzles,
    copies: int = 1,
    *,
    seed: int | None = None,
    start: int | None = None,
    **options: Unpack[Options],
) -> Results[Any]: ...
def shuffle_many(
    puzzles: Puzzles,
    copies: int = 1,
    *,
    seed: int | None = None,
    start: int | None = None,
    **options: Unpack[Options],
) -> Results[Any]:
    """`copies` random equivalents of each puzzle in turn, and their verdicts: DONE or UNREADABLE.

    The same `seed` shuffles the solutions to match. `start` is the number of the first puzzle in
    a set that is shuffled in parts; by default 0, or a Chunk's own.
    """
    copies = at_least(1, copies, "copies")
    batch = Batch(puzzles)
    start = batch.chunk.start if start is None else start
    shuffled = np.empty((len(batch) * copies, 81), np.uint8)
    with batch:
        _core.shuffle_batch(batch.grids, seed_or_random(seed), start, shuffled, options)
    return batch.results(shuffled, _verdicts(batch).repeat(copies))


class Seen:
    """Remembers puzzles up to equivalence, in at most 60 bytes each, from batch to batch."""

    def __init__(self) -> None:
        self._forms = _core.open_form_set()
        self._in_use = threading.Lock()
        self._answered_for = 0  # the forms that add() has told its caller of

    def add(self, puzzles: Puzzles, **options: Unpack[Options]) -> NDArray[np.bool_]:
        """Adds a batch, and says which rows hold a grid that is equivalent to no earlier one.

        Raises RuntimeError if an earlier call was stopped with part of its batch added, since
        those rows would now pass for duplicates.
        """
        batch = Batch(puzzles)
        batch.check_cells()
        readable = _verdicts(batch) == Verdict.DONE
        grids = batch.grids if readable.all() else batch.grids[readable]
        is_new = np.empty(len(grids), np.bool_)
        with self._in_use:
            if _core.form_set_size(self._forms) != self._answered_for:
                raise RuntimeError("an earlier add() was stopped midway; start with a new Seen")
            _core.dedupe_batch(self._forms, grids, is_new, options)
            self._answered_for = _core.form_set_size(self._forms)
        kept = np.zeros(len(batch), np.bool_)
        kept[readable] = is_new
        return kept


def dedupe(
    puzzles: Puzzles, *, against: Puzzles | None = None, **options: Unpack[Options]
) -> NDArray[np.bool_]:
    """Which rows to keep: grids that are equivalent to no earlier one, and to none of `against`."""
    seen = Seen()
    if against is not None:
        seen.add(against, **options)
    return seen.add(puzzles, **options)
