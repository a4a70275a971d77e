"""Reading files in chunks."""

import gzip

import numpy as np
import pytest
from samples import HARD, MARKS, PUZZLE, SOLUTION, array, command

import ninefold
from ninefold import Verdict


def solve_file(path):
    """The lines that `ninefold solve` should print."""
    lines = []
    for chunk in ninefold.read(path):
        for grid, verdict in zip(*ninefold.solve_many(chunk), strict=True):
            lines.append(ninefold.Grid(grid) if grid.any() else str(Verdict(verdict)))
    return lines


@pytest.mark.parametrize("size", [1, 7, 5000, 9000, 65_536])
def test_chunks_are_full_and_in_order(tmp_path, size):
    puzzles, _ = ninefold.shuffle_many(array(PUZZLE), 9000 if size > 7 else 20, seed=1)
    path = tmp_path / "puzzles.txt.gz"
    path.write_bytes(gzip.compress("\n".join(["# title", *ninefold.to_strings(puzzles)]).encode()))
    chunks = list(ninefold.read(path, size=size))
    assert [chunk.start for chunk in chunks] == list(range(0, len(puzzles), size))
    assert np.array_equal(np.concatenate([chunk.puzzles for chunk in chunks]), puzzles)
    assert np.concatenate([chunk.lines for chunk in chunks]).tolist() == [
        row + 2 for row in range(len(puzzles))
    ]
    in_parts = [ninefold.shuffle_many(chunk, seed=4).grids for chunk in chunks]
    assert np.array_equal(np.concatenate(in_parts), ninefold.shuffle_many(puzzles, seed=4).grids)


@pytest.mark.parametrize(("column", "solutions"), [("b", "c"), (2, 3)])
def test_columns_by_name_or_number(tmp_path, column, solutions):
    path = tmp_path / "table.csv"
    path.write_text(f"a,b,c\n{HARD},{PUZZLE},{SOLUTION}\n")
    [chunk] = ninefold.read(str(path), column=column, solutions=solutions)
    assert np.array_equal(chunk.puzzles, array(PUZZLE))
    assert np.array_equal(chunk.solutions, array(SOLUTION))


def test_solutions_that_are_asked_for_and_absent_are_reported(tmp_path):
    path = tmp_path / "bare.txt"
    path.write_text(PUZZLE)
    assert next(ninefold.read(path, solutions=None)).solutions is None
    with pytest.warns(ninefold.UnreadableWarning, match=r"bare\.txt: found no solutions"):
        next(ninefold.read(path, solutions=True))


def test_records_that_are_no_plain_grids_keep_their_rows(tmp_path):
    path = tmp_path / "mixed.txt"
    path.write_text("\n".join([PUZZLE, PUZZLE[:80], "multiple", MARKS, PUZZLE]))
    with pytest.warns(ninefold.UnreadableWarning, match=r"mixed.txt:2:\d+: .*80 cells"):
        assert solve_file(path) == command("solve", path).split()
    assert command("solve", path).split() == [SOLUTION, "unreadable", "multiple", *[SOLUTION] * 2]


def test_a_truncated_file_gives_its_records_and_then_raises(tmp_path):
    lines, _ = ninefold.shuffle_many([PUZZLE], 20_000, seed=1)
    path = tmp_path / "cut.gz"
    path.write_bytes(gzip.compress("\n".join(lines).encode(), 1)[:-5000])
    chunks = ninefold.read(path)
    survivors = ninefold.to_strings(next(chunks))
    assert len(survivors) > 10_000
    assert survivors == lines[: len(survivors)]
    with pytest.raises(ninefold.UnreadablePuzzle, match=r"cut\.gz.*gzip"):
        next(chunks)


def test_failures_name_the_file(tmp_path):
    with pytest.raises(FileNotFoundError, match=r"missing\.txt"):
        list(ninefold.read(tmp_path / "missing.txt"))
    (tmp_path / "table.csv").write_text(f"puzzle\n{PUZZLE}\n")
    with pytest.raises(ninefold.UnreadablePuzzle, match=r"table\.csv.*no column 'quiz'"):
        list(ninefold.read(tmp_path / "table.csv", column="quiz"))


@pytest.mark.filterwarnings("ignore::ninefold.UnreadableWarning")
def test_files_as_people_hold_them(shared):
    paths = [path for name in ("read", "refuse") for path in (shared / "formats" / name).iterdir()]
    assert paths
    for path in paths:
        assert solve_file(path) == command("solve", path).split(), path
