"""Reading a file in chunks."""

import os
import warnings
from collections.abc import Generator

import numpy as np

from . import _core
from ._arguments import at_least
from ._batch import Chunk
from ._errors import UnreadablePuzzle, UnreadableWarning
from ._types import Verdict

# The words that stand where the command had no grid to print.
_PASSED_ON = {
    str(verdict): verdict
    for verdict in (Verdict.NONE, Verdict.MULTIPLE, Verdict.INVALID, Verdict.GAVE_UP, Verdict.WRONG)
}


class _Reader:
    """An open file. A failure is held back until the records before it have been handed out."""

    def __init__(self, path: bytes, column: str | None, solution: str | None) -> None:
        self.name = os.fsdecode(path)
        self.file = _core.open_file(path, column, solution, {})
        self.with_solutions = solution is not None
        self.records = 0
        self.ended = False
        self.failure: Exception | None = None

    def next_chunk(self, size: int) -> Chunk:
        grids, lines = np.empty((size, 81), np.uint8), np.empty(size, np.uint64)
        solved = np.empty_like(grids) if self.with_solutions else None
        others: dict[int, bytes | str | tuple[str, int, int]] = {}
        count = 0
        try:
            while count < size and not self.ended:
                room = None if solved is None else solved[count:]
                added = _core.read_records(
                    self.file, grids[count:], room, lines[count:], count, others
                )
                count += added
                self.ended = added == 0
        except UnreadablePuzzle as error:
            self.failure = UnreadablePuzzle(error.reason, error.line, error.column, self.name)
        except OSError as error:
            self.failure = OSError(error.errno, error.strerror, self.name)

        # The last chunk is copied, so that a small file does not hold on to a large array.
        kept = slice(None) if count == size else np.arange(count)
        chunk = Chunk(grids[kept], None if solved is None else solved[kept], lines[kept])
        chunk.start = self.records
        self.records += count
        for row, other in others.items():
            self._note(chunk, row, int(lines[row]), other)
        return chunk

    def _note(
        self, chunk: Chunk, row: int, line: int, other: bytes | str | tuple[str, int, int]
    ) -> None:
        if isinstance(other, bytes):
            chunk.marks[row] = other
            return
        if isinstance(other, str):
            if other in _PASSED_ON:
                chunk.verdicts[row] = _PASSED_ON[other]
            other = (f"found the verdict '{other}' in place of a puzzle", line, 1)
        chunk.problems[row] = str(UnreadablePuzzle(*other, self.name))


def _chunks(reader: _Reader, size: int) -> Generator[Chunk, None, None]:
    while not reader.ended:
        chunk = reader.next_chunk(size)
        if damaged := [text for row, text in chunk.problems.items() if row not in chunk.verdicts]:
            more = f" (and {len(damaged) - 1} more in this chunk)" if len(damaged) > 1 else ""
            warnings.warn(damaged[0] + more, UnreadableWarning, stacklevel=2)
        if chunk.solutions is not None and len(chunk) > len(damaged) and not chunk.solutions.any():
            words = f"{reader.name}: found no solutions in this chunk; they are left blank"
            warnings.warn(words, UnreadableWarning, stacklevel=2)
        if len(chunk):
            yield chunk
        if reader.failure:
            raise reader.failure


def read(
    path: str | bytes | os.PathLike[str] | os.PathLike[bytes],
    *,
    size: int = 65_536,
    column: str | int | None = None,
    solutions: str | int | bool | None = False,
) -> Generator[Chunk, None, None]:
    """The records of a file in any format that the command reads, `size` at a time.

    column: the puzzles' name in the header, JSON key or number from 1; by default it is found.
    solutions: the solutions' column in the same way, or True to find it.

    A damaged record keeps its row and gives an UnreadableWarning. A file that cannot be read on
    raises OSError or UnreadablePuzzle, after the records that came before.
    """
    wanted = solutions is not False and solutions is not None
    solution = ("" if solutions is True else str(solutions)) if wanted else None
    reader = _Reader(os.fsencode(path), None if column is None else str(column), solution)
    return _chunks(reader, at_least(1, size, "size"))
