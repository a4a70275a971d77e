"""The installed package, the examples of docs/python.md, and the Dask example."""

import doctest
import importlib.metadata
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
from samples import AMBIGUOUS, CLASH, MARKS, PUZZLE, ROOT, SOLUTION, command

import ninefold


def blocks(language):
    page = (ROOT / "docs/python.md").read_text()
    return re.findall(rf"^```{language}\n(.*?)^```", page, re.MULTILINE | re.DOTALL)


def test_the_wheel_has_one_version_the_command_and_types():
    assert importlib.metadata.version("ninefold") == ninefold.__version__
    assert ninefold.__version__ in command("--version")
    installed = {path.name for path in Path(ninefold.__file__).parent.iterdir()}
    assert {"py.typed", "_core.pyi", "_core.abi3.so"} <= installed


def test_the_sessions_in_the_manual():
    text = "".join(blocks("pycon"))
    test = doctest.DocTestParser().get_doctest(text, {}, "python.md", None, 0)
    failed, attempted = doctest.DocTestRunner().run(test)
    assert attempted and not failed


def test_the_scripts_in_the_manual(tmp_path, monkeypatch):
    puzzles, solutions = map(ninefold.to_strings, ninefold.generate_many(100, seed=3))
    disguised = [ninefold.shuffle(grid, seed=1) for grid in (puzzles[0], solutions[0])]
    to_drop = [disguised, (AMBIGUOUS, SOLUTION), (PUZZLE, SOLUTION[::-1])]
    records = [*zip(puzzles, solutions, strict=True), *to_drop]
    frame = pd.DataFrame(records, columns=["puzzle", "solution"])
    monkeypatch.chdir(tmp_path)
    Path("sudoku.csv").write_text(frame.to_csv(index=False).replace(".", "0"))
    names = {}
    for script in blocks("python"):
        exec(script, names)
    assert ninefold.to_strings(names["data"]["puzzle"]) == puzzles
    assert (names["x"].shape, len(names["test"])) == ((720, 81), 10)
    assert np.array_equal(ninefold.solve_many(names["x"]).grids, names["y"])
    assert list(names["good"]) == [True] * 100 + [False] * 3
    assert names["bar"].n == 1000


def test_dask_on_two_workers_gives_the_commands_output(tmp_path):
    parts = [tmp_path / f"part-{number}.txt" for number in range(4)]
    for seed, part in enumerate(parts):
        lines = ninefold.to_strings(ninefold.generate_many(40, seed=seed).puzzles)
        part.write_text("\n".join([*lines, AMBIGUOUS, CLASH, MARKS, PUZZLE[1:], "none"]))
    script, output = ROOT / "examples/dask_rate.py", tmp_path / "rated"
    arguments = [*parts, tmp_path / "missing.txt", "--output", output, "--workers", "2"]
    run = subprocess.run(
        [sys.executable, script, *arguments], capture_output=True, text=True, timeout=300
    )
    assert "rated 180 puzzles in 4 of 5 files" in run.stdout, run.stderr
    assert (run.returncode, "missing.txt" in run.stdout) == (1, True)
    expected = {f"{part.name}.rated": command("rate", part) for part in parts}
    assert {path.name: path.read_text() for path in output.iterdir()} == expected
