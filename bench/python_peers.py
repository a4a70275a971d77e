"""Ninefold beside rustoku, pencilmark and py-sudoku, a call for each puzzle and on one thread."""

import importlib.metadata
import re
import time
from collections.abc import Callable, Iterator
from typing import Any

import ninefold

SECONDS_EACH = 0.5

# The task, the package, and a function of a puzzle and its number.
Entry = tuple[str, str, Callable[[str, int], object]]


def ninefold_entries() -> Iterator[Entry]:
    def generate(level: str | None) -> Callable[[str, int], object]:
        return lambda _, n: ninefold.generate(seed=n, level=level, threads=1)

    yield "solve", "ninefold", lambda line, _: ninefold.solve(line)
    yield "rate", "ninefold", lambda line, _: ninefold.rate(line)
    yield "generate any", "ninefold", generate(None)
    for level in ("easy", "hard", "extreme"):
        yield f"generate {level}", "ninefold", generate(level)


def rustoku_entries() -> Iterator[Entry]:
    """Its `solve` stops at the first solution, and it rates only the steps of a solve.

    Each of its levels stands beside the one that ninefold.rate gives to most of its puzzles.
    """
    import rustoku

    yield "solve", "rustoku", lambda line, _: rustoku.solve(line)
    yield "rate", "rustoku", lambda line, _: rustoku.solve_steps(line, "expert")
    yield "generate any", "rustoku", lambda _, n: rustoku.generate_advanced()
    yield "generate easy", "rustoku", lambda _, n: rustoku.generate("easy")
    yield "generate hard", "rustoku", lambda _, n: rustoku.generate("medium")
    yield "generate extreme", "rustoku", lambda _, n: rustoku.generate("expert")


def pencilmark_entries() -> Iterator[Entry]:
    """It is asked for the band alone. It can take a minute to generate, so it gets a quick seed."""
    import pencilmark
    from pencilmark.gen import generate

    easy = {"size": 9, "target_band": "Easy", "seed": 1}
    yield "solve", "pencilmark", lambda line, _: pencilmark.solve(line)
    yield "rate", "pencilmark", lambda line, _: pencilmark.rate(line, fields=["band"])
    yield "generate easy", "pencilmark", lambda _, n: generate(easy)


def py_sudoku_entries() -> Iterator[Entry]:
    """Its generator blanks cells at random, so its puzzles need not have one solution."""
    from sudoku import Sudoku

    def solve(line: str, _: int) -> Any:
        cells = [int(symbol) for symbol in line.replace(".", "0")]
        return Sudoku(3, board=[cells[at : at + 9] for at in range(0, 81, 9)]).solve()

    yield "solve", "py-sudoku", solve
    yield "generate any", "py-sudoku", lambda _, n: Sudoku(3, seed=n).difficulty(0.6)


def seconds_each(function: Callable[[str, int], object], lines: list[str]) -> tuple[float, int]:
    """Works through `lines` in growing runs until the time is up. Also returns how many it did."""
    function(lines[-1], len(lines))
    done, start = 0, time.perf_counter()
    while done < len(lines) and time.perf_counter() - start < SECONDS_EACH:
        end = min(done + done // 4 + 1, len(lines))
        for number in range(done, end):
            function(lines[number], number)
        done = end
    return (time.perf_counter() - start) / done, done


def compare_with_peers(lines: list[str], only: str) -> None:
    entries = list(ninefold_entries())
    for peer in (rustoku_entries, pencilmark_entries, py_sudoku_entries):
        try:
            entries += peer()
        except ImportError as error:
            print(f"skipped: {error}")
    print(f"{'':18}{'':22}{'puzzles':>8}{'µs':>14}{'ratio':>10}")
    ours: dict[str, float] = {}
    for task, package, function in sorted(entries, key=lambda entry: entry[0]):
        if re.search(only, task):
            seconds, done = seconds_each(function, lines)
            ratio = seconds / ours.setdefault(task, seconds)
            name = f"{package} {importlib.metadata.version(package)}"
            print(f"{task:18}{name:22}{done:8}{seconds * 1e6:14.2f}{ratio:10.1f}", flush=True)
