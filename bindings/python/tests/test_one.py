"""The calls that take one puzzle."""

import copy
import itertools
import pickle

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from samples import (
    AMBIGUOUS,
    CLASH,
    EMPTY,
    HARD,
    IMPOSSIBLE,
    MARKS,
    PUZZLE,
    SOLUTION,
    backtrack,
    clashes,
    command,
    digits,
    grids,
    rows,
)

import ninefold
from ninefold import Verdict

FORMS = {
    "line": lambda line: line,
    "bytes": str.encode,
    "Grid": ninefold.Grid,
    "numbers": digits,
    "characters": list,
    "rows of numbers": lambda line: rows(digits(line)),
    "leetcode": lambda line: rows(list(line)),
    "rows as strings": rows,
    "uint8": lambda line: np.array(digits(line), np.uint8),
    "int64 square": lambda line: np.array(rows(digits(line))),
    "fortran float": lambda line: np.asfortranarray(rows(digits(line)), np.float32),
    "array of characters": lambda line: np.array(rows(list(line))),
    "array of bytes": lambda line: np.array(rows(list(line)), "S1"),
}


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
@pytest.mark.parametrize(
    "call",
    [
        ninefold.solve,
        ninefold.canon,
        ninefold.minimize,
        lambda puzzle: ninefold.shuffle(puzzle, seed=3),
        lambda puzzle: next(ninefold.solutions(puzzle)),
    ],
)
def test_a_grid_comes_back_in_the_form_that_went_in(form, call):
    result, expected = call(form(PUZZLE)), form(call(PUZZLE))
    assert type(result) is type(expected)
    assert np.array_equal(result, expected)
    assert np.asarray(result).dtype == np.asarray(expected).dtype


@pytest.mark.parametrize(
    "puzzle",
    [
        ninefold.Grid(PUZZLE).draw(),
        f"  {PUZZLE.replace('.', '0')}\r\n",
        f"# caf\u00e9 \udce9\n{PUZZLE}",
        str(rows(digits(PUZZLE))),
        MARKS,
        tuple(map(tuple, rows(digits(PUZZLE)))),
        rows([digit or None for digit in digits(PUZZLE)]),
        rows([symbol.strip(".") for symbol in PUZZLE]),
        list(np.array(rows(digits(PUZZLE)), np.int8)),
        np.ma.array(digits(SOLUTION), mask=[symbol == "." for symbol in PUZZLE]),
    ],
    ids=range(10),
)
def test_other_ways_to_write_a_puzzle(puzzle):
    assert ninefold.Grid(ninefold.solve(puzzle)) == SOLUTION


@given(grids())
def test_answers_agree_with_backtracking(line):
    expected = [] if clashes(line) else list(itertools.islice(backtrack(line), 5))
    verdict = Verdict.INVALID if clashes(line) else Verdict(min(len(expected), 2))
    assert ninefold.check(line) is verdict
    assert ninefold.is_valid(line) is not clashes(line)
    assert ninefold.count(line, 5) == len(expected)
    assert list(itertools.islice(ninefold.solutions(line), 5)) == expected
    if expected:
        assert ninefold.solve(line, any=True) == expected[0]


@pytest.mark.parametrize(
    "call", [ninefold.solve, ninefold.rate, ninefold.explain, ninefold.hint, ninefold.minimize]
)
@pytest.mark.parametrize(
    ("puzzle", "error", "words"),
    [
        (CLASH, ninefold.InvalidPuzzle, "r1c1 and r1c2 are both 5"),
        (IMPOSSIBLE, ninefold.NoSolution, "no solution"),
        (AMBIGUOUS, ninefold.MultipleSolutions, r"r\dc\d can be \d or \d"),
        (PUZZLE[:80], ninefold.UnreadablePuzzle, "80 cells"),
    ],
)
def test_each_failure_has_its_own_error(call, puzzle, error, words):
    with pytest.raises(ValueError, match=words) as raised:
        call(puzzle)
    assert raised.type is error
    restored = pickle.loads(pickle.dumps(raised.value))
    assert (type(restored), str(restored)) == (error, str(raised.value))


def test_an_ambiguous_puzzle_shows_two_solutions():
    with pytest.raises(ninefold.MultipleSolutions) as raised:
        ninefold.solve(AMBIGUOUS)
    assert raised.value.solutions == tuple(itertools.islice(backtrack(AMBIGUOUS), 2))


@pytest.mark.parametrize("value", [10, -1, 261, 2**64 + 5, 1.5, float("nan"), "12", True, [1], "x"])
def test_a_cell_that_is_no_digit_is_named(value):
    cells = digits(PUZZLE)
    cells[12] = value
    with pytest.raises(ninefold.UnreadablePuzzle, match="r2c4"):
        ninefold.solve(rows(cells))


@pytest.mark.parametrize(
    "puzzle", [[], [[0] * 9] * 8, [[0] * 8] * 9, np.zeros((3, 27)), np.zeros(9), "", PUZZLE * 2]
)
def test_other_shapes_are_refused(puzzle):
    with pytest.raises(ninefold.UnreadablePuzzle):
        ninefold.solve(puzzle)


@pytest.mark.parametrize("puzzle", [None, 5, {1: 2}, np.int64(3)])
def test_other_types_are_refused(puzzle):
    with pytest.raises(TypeError, match="a puzzle is a string"):
        ninefold.solve(puzzle)


@given(st.recursive(st.none() | st.integers() | st.floats() | st.text() | st.binary(), st.lists))
def test_junk_is_refused(junk):
    with pytest.raises((ninefold.UnreadablePuzzle, TypeError)):
        ninefold.solve(junk)


@pytest.mark.parametrize("call", [ninefold.canon, ninefold.minimize, ninefold.shuffle])
def test_pencil_marks_are_refused_where_they_would_be_lost(call):
    with pytest.raises(ninefold.UnreadablePuzzle, match="pencil marks"):
        call(MARKS)


@pytest.mark.parametrize("name", ["leetcode", "rows of numbers", "numbers", "int64 square"])
def test_solve_in_place(name):
    board = FORMS[name](PUZZLE)
    views = board[:] if len(board) == 9 else board
    assert ninefold.solve_in_place(board) is None
    assert np.array_equal(views, FORMS[name](SOLUTION))

    board = FORMS[name](AMBIGUOUS)
    before = copy.deepcopy(board)
    with pytest.raises(ninefold.MultipleSolutions):
        ninefold.solve_in_place(board)
    assert np.array_equal(board, before)


def test_check_compares_a_solution():
    assert ninefold.check(PUZZLE, SOLUTION) is Verdict.UNIQUE
    assert ninefold.check(PUZZLE, SOLUTION[::-1]) is Verdict.WRONG
    assert ninefold.check(AMBIGUOUS, SOLUTION) is Verdict.MULTIPLE


def test_a_count_says_when_it_stopped():
    assert (ninefold.count(EMPTY), f"{ninefold.count(EMPTY, 7)}") == (1_000_000, "7+")
    exact = ninefold.count(AMBIGUOUS, None)
    assert (type(exact), exact) == (int, len(list(backtrack(AMBIGUOUS))))


def test_solutions_are_lazy():
    assert next(ninefold.solutions(EMPTY)) == next(backtrack(EMPTY))


def test_rate_agrees_with_the_command():
    puzzle = ninefold.generate(level="extreme", seed=1)
    rating = ninefold.rate(puzzle)
    assert f"{rating}\n" == command("rate", puzzle)
    assert rating.hardest in rating.counts
    assert sum(rating.counts.values()) == len(ninefold.explain(puzzle))
    assert ninefold.rate(puzzle, maximum=rating.er) == rating
    assert ninefold.rate(HARD, maximum=4.4) is None


def test_generate_meets_its_conditions():
    puzzle = ninefold.generate(seed=5, rating=(2.0, 4.4), clues=(26, 32), symmetry="rotate180")
    assert 2.0 <= ninefold.rate(puzzle).er <= 4.4
    assert 26 <= 81 - puzzle.count(".") <= 32
    assert [symbol == "." for symbol in puzzle] == [symbol == "." for symbol in puzzle[::-1]]
    assert ninefold.generate() != ninefold.generate()


def test_seeds_agree_with_the_command():
    seed = 2**64 - 1
    assert f"{ninefold.generate(seed=seed)}\n" == command("generate", "--seed", seed)
    assert f"{ninefold.shuffle(HARD, seed=seed)}\n" == command("shuffle", "--seed", seed, HARD)
    assert f"{ninefold.minimize(SOLUTION, seed=4)}\n" == command("minimize", "--seed", 4, SOLUTION)
    assert f"{ninefold.canon(HARD)}\n" == command("canon", HARD)


@pytest.mark.parametrize(
    ("call", "arguments"),
    [
        (ninefold.count, {"puzzle": PUZZLE, "limit": 0}),
        (ninefold.count, {"puzzle": PUZZLE, "limit": 2**64}),
        (ninefold.count, {"puzzle": PUZZLE, "threads": 0}),
        (ninefold.count, {"puzzle": PUZZLE, "threads": 2**32 + 1}),
        (ninefold.solve, {"puzzle": PUZZLE, "kernel": "mmx"}),
        (ninefold.rate, {"puzzle": PUZZLE, "maximum": 0}),
        (ninefold.rate, {"puzzle": PUZZLE, "maximum": 4.45}),
        (ninefold.rate, {"puzzle": PUZZLE, "maximum": float("inf")}),
        (ninefold.shuffle, {"puzzle": PUZZLE, "seed": -1}),
        (ninefold.generate, {"level": "fiendish"}),
        (ninefold.generate, {"symmetry": "spiral"}),
        (ninefold.generate, {"clues": 0}),
        (ninefold.generate, {"clues": 16}),
        (ninefold.generate, {"clues": 2**32 + 30}),
        (ninefold.generate, {"level": "easy", "rating": (7.0, None)}),
        (ninefold.generate_many, {"n": -1}),
    ],
)
def test_arguments_out_of_range_are_refused(call, arguments):
    with pytest.raises(ValueError):
        call(**arguments)


def test_a_misspelt_option_is_refused():
    with pytest.raises(TypeError, match="thread"):
        ninefold.solve(PUZZLE, thread=2)


def test_only_a_unique_puzzle_checks_as_true():
    lines = [PUZZLE, AMBIGUOUS, IMPOSSIBLE, CLASH]
    assert list(filter(ninefold.check, lines)) == [PUZZLE]
    assert not ninefold.check(PUZZLE, SOLUTION[::-1])


@pytest.mark.parametrize("blank", [None, "", ".", 0])
@pytest.mark.parametrize("kind", [int, str])
def test_the_clues_decide_between_numbers_and_characters(blank, kind):
    cells = [blank if symbol == "." else kind(symbol) for symbol in "." + PUZZLE[1:]]
    assert ninefold.solve(cells) == list(map(kind, SOLUTION))
    assert ninefold.solve(rows(cells)) == rows(list(map(kind, SOLUTION)))


@pytest.mark.parametrize("labels", [range(1, 10), range(8, -1, -1), list("abcdefghi")])
def test_rows_of_a_table_are_read_by_place(labels):
    table = pd.DataFrame(rows(digits(PUZZLE)), columns=labels)
    assert ninefold.solve([row for _, row in table.iterrows()]) == rows(digits(SOLUTION))


def test_ranges_as_the_command_takes_them():
    [expected] = command("generate", "--rating", "0-2.5", "--clues", "0-25", "--seed", 1).split()
    assert ninefold.generate(rating=(0, 2.5), clues=np.array([0, 25]), seed=1) == expected
    for wrong in ("30-36", range(30, 36), (30, 33, 36)):
        with pytest.raises(ValueError, match="the least and the most"):
            ninefold.generate(clues=wrong)
