"""Explanations, hints, and how results are shown and pickled."""

import pickle
import re
from xml.etree import ElementTree

import numpy as np
import pytest
from samples import PUZZLE, SOLUTION, command

import ninefold

EXTREME = ninefold.generate(level="extreme", seed=1)


def cells_of(html):
    return ["".join(cell.itertext()) for cell in ElementTree.fromstring(html).iter("td")]


def test_an_explanation_leads_to_the_solution():
    solution, board = ninefold.solve(EXTREME), list(EXTREME)
    explanation = ninefold.explain(EXTREME)
    for step in explanation:
        assert step.grid == "".join(board)
        assert step.technique in ninefold.TECHNIQUES
        assert bool(step.placed) != bool(step.removed)
        assert all(int(solution[cell]) not in lost for cell, lost in step.removed.items())
        if step.placed:
            board[step.placed[0]] = str(step.placed[1])
    assert ("".join(board), explanation.ending) == (solution, None)
    assert max(step.rating for step in explanation) == ninefold.rate(EXTREME).er
    assert command("explain", EXTREME).startswith(str(explanation))


def test_a_hint_names_mistakes_first():
    entered = PUZZLE[:2] + "1" + PUZZLE[3:]
    hint = ninefold.hint(entered, PUZZLE)
    assert [mistake[:3] for mistake in hint.mistakes] == [("wrong-entry", 2, 1)]
    assert hint.steps == ninefold.hint(PUZZLE).steps == ninefold.explain(PUZZLE)[:1]
    assert f"{hint}\n" == command("hint", "--givens", PUZZLE, entered)
    assert repr(hint) == "<Hint of 1 mistake and 1 step>"


def test_a_hint_with_only_a_mistake_is_true():
    assert ninefold.hint(SOLUTION[:80] + "1", PUZZLE)
    assert not ninefold.hint(SOLUTION, PUZZLE)


def test_a_fault_in_the_givens_is_named_as_theirs():
    with pytest.raises(ninefold.MultipleSolutions, match="in the givens"):
        ninefold.hint(PUZZLE, "." * 81)


def test_a_brief_hint_keeps_the_move_back():
    [brief], [full] = ninefold.hint(PUZZLE, brief=True), ninefold.hint(PUZZLE)
    assert (brief.look, brief.move, brief.placed) == (full.look, "", None)
    assert full.move not in str(brief) + repr(brief) + brief._repr_html_()


def test_a_full_grid_has_no_steps():
    for result in (ninefold.hint(SOLUTION), ninefold.explain(SOLUTION)):
        assert (len(result), str(result)) == (0, "The grid is full and correct.")


def test_a_notebook_shows_a_grid_with_its_clues():
    html = ninefold.solve(ninefold.Grid(PUZZLE))._repr_html_()
    assert "".join(cells_of(html)) == SOLUTION
    assert "".join(re.findall(r"<b>(\d)</b>", html)) == PUZZLE.replace(".", "")


def test_a_notebook_shows_each_step_with_its_move():
    explanation = ninefold.explain(EXTREME)
    assert len(cells_of(explanation._repr_html_())) == 81 * len(explanation)
    for step in explanation:
        html = step._repr_html_()
        assert html.count("<ins>") == bool(step.placed)
        assert html.count("<del>") == sum(map(len, step.removed.values()))


@pytest.mark.parametrize(
    "result",
    [
        ninefold.check(PUZZLE),
        ninefold.count("." * 81, 5),
        ninefold.rate(PUZZLE),
        ninefold.explain(PUZZLE),
        ninefold.hint(PUZZLE[:2] + "1" + PUZZLE[3:], PUZZLE),
        ninefold.solve(ninefold.Grid(PUZZLE)),
    ],
    ids=lambda result: type(result).__name__,
)
def test_single_results_can_be_pickled(result):
    restored = pickle.loads(pickle.dumps(result))
    assert (type(restored), restored) == (type(result), result)
    assert getattr(restored, "__dict__", None) == getattr(result, "__dict__", None)


def test_batch_results_can_be_pickled(tmp_path):
    (tmp_path / "one.txt").write_text(PUZZLE)
    [chunk] = ninefold.read(tmp_path / "one.txt")
    results = chunk, ninefold.solve_many([PUZZLE]), ninefold.rate_many(chunk)
    made = ninefold.generate_many(2)
    chunk, solved, ratings, restored = pickle.loads(pickle.dumps((*results, made)))
    assert ninefold.to_strings(chunk) == [PUZZLE]
    assert solved.grids == [SOLUTION]
    assert ratings.lines() == [str(ninefold.rate(PUZZLE))]
    assert np.array_equal(restored.puzzles, made.puzzles)
