"""The calls that take a batch."""

import tracemalloc

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from samples import (
    AMBIGUOUS,
    CLASH,
    HARD,
    IMPOSSIBLE,
    MARKS,
    PUZZLE,
    ROOT,
    SOLUTION,
    array,
    command,
    digits,
    grids,
    rows,
)

import ninefold
from ninefold import Verdict

MIXED = [PUZZLE, AMBIGUOUS, IMPOSSIBLE, CLASH]
WORDS = ["unique", "multiple", "none", "invalid"]
BATCH_CALLS = [
    ninefold.solve_many,
    ninefold.check_many,
    ninefold.count_many,
    ninefold.rate_many,
    ninefold.minimize_many,
    ninefold.canon_many,
    ninefold.shuffle_many,
    ninefold.dedupe,
    ninefold.to_strings,
]


@settings(max_examples=30)
@given(st.lists(grids(), min_size=1, max_size=12), st.sampled_from(ninefold.KERNELS))
def test_a_batch_agrees_with_single_calls(lines, kernel):
    solved, verdicts = ninefold.solve_many(lines, kernel=kernel)
    assert list(verdicts) == [ninefold.check(line) for line in lines]
    assert list(ninefold.check_many(array(*lines))) == list(verdicts)
    assert list(ninefold.count_many(lines, 9)) == [ninefold.count(line, 9) for line in lines]
    assert ninefold.canon_many(lines).grids == [ninefold.canon(line) for line in lines]
    minimal, er = ninefold.minimize_many(lines).grids, ninefold.rate_many(lines).er
    for row, line in enumerate(lines):
        unique = verdicts[row] == Verdict.UNIQUE
        assert solved[row] == (ninefold.solve(line) if unique else None)
        assert minimal[row] == (ninefold.minimize(line) if unique else None)
        assert er[row] == ninefold.rate(line).er if unique else np.isnan(er[row])


@pytest.mark.parametrize("shape", [(81,), (9, 9)])
@pytest.mark.parametrize(
    "convert",
    [
        *(lambda a, t=t: a.astype(t) for t in ["u1", "i1", ">i2", "i8", "u8", "f2", "f8", "O"]),
        lambda a: a.astype("S1"),
        np.asfortranarray,
        lambda a: a.repeat(2, axis=0)[::2],
        lambda a: a[::-1].copy()[::-1],
        lambda a: np.frombuffer(a.tobytes(), np.uint8).reshape(a.shape),
        memoryview,
        list,
        np.ndarray.tolist,
    ],
)
def test_arrays_of_any_type_and_stride(shape, convert):
    solved, verdicts = ninefold.solve_many(convert(array(*MIXED).reshape(-1, *shape)))
    assert (solved.shape, solved.dtype) == ((4, *shape), np.uint8)
    assert solved[0].ravel().tolist() == digits(SOLUTION)
    assert not solved[1:].any()
    assert list(Verdict.names(verdicts)) == WORDS


@pytest.mark.parametrize(
    "convert",
    [
        tuple,
        iter,
        np.array,
        lambda lines: np.array(lines, "S81"),
        lambda lines: pd.Series(lines, index=[9, 3, 7, 1]),
        lambda lines: pd.Series(lines, dtype="category"),
        lambda lines: pd.Series(lines, dtype="string"),
    ],
)
def test_any_sequence_of_strings(convert):
    solved, verdicts = ninefold.solve_many(convert(MIXED))
    assert solved == [SOLUTION, None, None, None]
    assert list(Verdict.names(verdicts)) == WORDS


def test_a_string_array_serves_as_a_list_a_column_and_a_batch():
    solved, verdicts = ninefold.solve_many(MIXED * 300)
    expected = [SOLUTION, None, None, None] * 300
    assert (solved.tolist(), solved[-4], solved[np.int64(1)]) == (expected, SOLUTION, None)
    assert solved[2:9:3] == expected[2:9:3] != solved[:3]
    unique = solved[verdicts == Verdict.UNIQUE]
    assert unique == ninefold.solve_many(unique).grids == [SOLUTION] * 300
    assert list(Verdict.names(ninefold.check_many(solved[:2]))) == ["unique", "unreadable"]
    frame = pd.DataFrame({"puzzle": MIXED * 300}).assign(solution=solved)
    assert frame["solution"].equals(pd.Series(expected))


def test_solutions_can_go_into_a_given_array():
    puzzles, out = array(*MIXED), np.ones((4, 9, 9), np.uint8)
    ninefold.solve_many(puzzles, out=out)
    assert np.array_equal(out.reshape(4, 81), ninefold.solve_many(puzzles).grids)
    for wrong in (puzzles, out[:3], out.astype(int), out.transpose(0, 2, 1)):
        with pytest.raises(ValueError, match="out must be"):
            ninefold.solve_many(puzzles, out=wrong)


def test_contiguous_bytes_are_not_copied():
    puzzles = array(PUZZLE).repeat(20_000, axis=0).reshape(-1, 9, 9)
    tracemalloc.start()
    ninefold.check_many(puzzles)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert len(puzzles) <= peak < puzzles.nbytes / 10


@pytest.mark.parametrize("call", BATCH_CALLS)
@pytest.mark.parametrize(
    ("value", "dtype"),
    [(10, "u1"), (255, "u1"), (-1, "i1"), (261, "i2"), (256, ">i2"), (4.5, "f4"), (np.nan, "f8")],
)
def test_a_value_that_is_no_digit_is_never_wrapped(call, value, dtype):
    puzzles = array(*MIXED).repeat(600, axis=0).astype(dtype)
    puzzles[2333, 12] = value
    with pytest.raises(ninefold.UnreadablePuzzle, match=f"r2c4 .* index 2333 is {value}"):
        call(puzzles)


@pytest.mark.parametrize("call", BATCH_CALLS)
def test_what_is_no_batch_is_refused(call):
    for wrong in (
        np.zeros(81, int),
        np.zeros((9, 9), int),
        np.zeros((2, 3, 27), int),
        np.array(PUZZLE),
    ):
        with pytest.raises(ninefold.UnreadablePuzzle, match="shape"):
            call(wrong)
    for wrong in (PUZZLE, None, np.zeros((2, 81), bool), pd.DataFrame({"puzzle": MIXED})):
        with pytest.raises(TypeError):
            call(wrong)
    for wrong, advice in [
        ({"puzzle": MIXED}, "one column"),
        (ninefold.solve_many(MIXED), r"\.grids"),
        (ninefold.generate_many(2), r"\.puzzles"),
        (ninefold.read(ROOT / "examples/puzzles.txt"), "one chunk"),
    ]:
        with pytest.raises(TypeError, match=advice):
            call(wrong)


@pytest.mark.parametrize("call", BATCH_CALLS)
@pytest.mark.parametrize("empty", [[], np.zeros((0, 81), np.uint8), pd.Series([], dtype=str)])
def test_an_empty_batch(call, empty):
    result = call(empty)
    assert all(len(part) == 0 for part in (result if isinstance(result, tuple) else [result]))


def test_a_bad_row_costs_only_itself():
    column = pd.Series([None, PUZZLE[1:], np.nan, pd.NA, 12, PUZZLE], dtype=object)
    bad = [Verdict.UNREADABLE] * 5
    for call, good in [
        (ninefold.solve_many, Verdict.UNIQUE),
        (ninefold.minimize_many, Verdict.UNIQUE),
        (ninefold.canon_many, Verdict.DONE),
        (ninefold.shuffle_many, Verdict.DONE),
    ]:
        lines, verdicts = call(column)
        assert list(verdicts) == [*bad, good]
        assert [line is None for line in lines] == [True] * 5 + [False]
    assert ninefold.rate_many(column).lines() == ["unreadable"] * 5 + ["1.2/1.2/1.2 easy"]
    assert list(ninefold.count_many(column)) == [-1] * 5 + [1]
    assert list(ninefold.dedupe(column)) == [False] * 5 + [True]
    with pytest.raises(ninefold.UnreadablePuzzle, match="index 0"):
        ninefold.to_array(column)


def test_a_bad_first_row_does_not_change_the_form_of_the_rest():
    assert ninefold.solve_many([[], PUZZLE]).grids == [None, SOLUTION]
    solved, _ = ninefold.solve_many(["", rows(digits(PUZZLE))[:8], rows(digits(PUZZLE))])
    assert solved[2].tolist() == rows(digits(SOLUTION))
    assert ninefold.solve_many(np.empty((0, 9, 9), object)).grids.shape == (0, 9, 9)


def test_a_column_of_missing_puzzles_keeps_its_rows():
    with pytest.warns(ninefold.UnreadableWarning):
        assert ninefold.solve_many(pd.Series([np.nan] * 2)).grids == [None, None]


def test_an_interrupted_batch_does_not_pass_for_duplicates():
    seen = ninefold.Seen()
    with pytest.raises(ValueError, match="kernel"):
        seen.add([PUZZLE], kernel="mmx")
    assert list(seen.add([PUZZLE])) == [True]
    with pytest.raises(ZeroDivisionError):
        seen.add([HARD], progress=lambda done, total: done / 0)
    with pytest.raises(RuntimeError, match="new Seen"):
        seen.add([HARD])


def test_a_column_that_was_read_as_numbers_says_so():
    with pytest.warns(ninefold.UnreadableWarning, match="dtype=str") as caught:
        assert list(ninefold.check_many([int(SOLUTION)] * 2)) == [Verdict.UNREADABLE] * 2
    assert caught[0].filename == __file__


def test_bad_rows_keep_their_places_in_a_long_list():
    lines = [PUZZLE] * 70_000
    lines[9_000], lines[66_000], lines[69_999] = "junk", MARKS, CLASH
    solved, verdicts = ninefold.solve_many(lines)
    assert [row for row, line in enumerate(solved) if line != SOLUTION] == [9_000, 69_999]
    assert list(verdicts[[9_000, 69_999]]) == [Verdict.UNREADABLE, Verdict.INVALID]


def test_pencil_marks_are_kept_or_refused():
    lines = [AMBIGUOUS, MARKS, PUZZLE]
    assert ninefold.solve_many(lines).grids == [None, SOLUTION, SOLUTION]
    assert ninefold.rate_many(lines).lines() == command("rate", text="\n".join(lines)).splitlines()
    for call in (ninefold.canon_many, ninefold.shuffle_many, ninefold.minimize_many):
        made, verdicts = call(lines)
        assert (made[1], verdicts[1]) == (None, Verdict.UNREADABLE)


def test_leetcode_boards():
    solved, _ = ninefold.solve_many([rows(list(PUZZLE))] * 2)
    assert solved.tolist() == [rows(digits(SOLUTION))] * 2


def test_check_many_compares_solutions():
    verdicts = ninefold.check_many([PUZZLE] * 3 + [CLASH], [SOLUTION, SOLUTION[::-1], None, None])
    assert list(Verdict.names(verdicts)) == ["unique", "wrong", "wrong", "invalid"]
    with pytest.raises(ValueError, match="2 puzzles but 1"):
        ninefold.check_many([PUZZLE] * 2, [SOLUTION])


def test_ratings_as_columns_and_lines():
    lines = [*MIXED, HARD]
    ratings = ninefold.rate_many(lines, maximum=4.4)
    assert ratings.lines() == command("rate", "--max", 4.4, text="\n".join(lines)).splitlines()
    assert list(ratings.exceeded) == [False] * 4 + [True]
    frame, first = pd.DataFrame(ratings.columns()), ninefold.rate(PUZZLE)
    assert list(frame["verdict"]) == [*WORDS, "unique"]
    assert tuple(frame.iloc[0, 1:]) == first[:5]
    assert frame.iloc[1:, 1:].isna().all(axis=None)
    used = zip(ninefold.TECHNIQUES, ratings.counts[0], strict=True)
    assert {name: steps for name, steps in used if steps} == first.counts


def test_generated_and_shuffled_pairs_match():
    puzzles, solutions = ninefold.generate_many(50, seed=9)
    lines = ninefold.to_strings(puzzles)
    assert lines == command("generate", "-n", 50, "--seed", 9).split()
    x, y = (ninefold.shuffle_many(grids, 3, seed=2).grids for grids in (puzzles, solutions))
    assert (ninefold.check_many(x, y) == Verdict.UNIQUE).all()
    printed = command("shuffle", "-n", 3, "--seed", 2, text="\n".join(lines))
    assert ninefold.to_strings(x) == printed.split()
    assert np.array_equal(ninefold.shuffle_many(puzzles[20:], 3, seed=2, start=20).grids, x[60:])
    assert list(ninefold.dedupe(x)) == [True, False, False] * 50
    assert list(ninefold.dedupe(puzzles, against=x[:30])) == [False] * 10 + [True] * 40


def test_a_run_that_falls_short_keeps_its_puzzles():
    with pytest.raises(ninefold.BudgetExhausted, match=r"made \d+ of 1000") as raised:
        ninefold.generate_many(1000, seed=1, level="expert", budget=2)
    puzzles, solutions = raised.value.made
    assert len(puzzles) < 1000
    assert np.array_equal(ninefold.solve_many(puzzles).grids, solutions)
