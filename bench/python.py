"""Times each feature through Python, beside the C call and whichever peers are installed.

cmake --build build --target bench_python_calls
python bench/python.py [--threads N] [--sets easy,minimal,FILE] [--only REGEX] [--peers]
"""

import argparse
import re
import subprocess
import tempfile
import time
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from python_peers import compare_with_peers

import ninefold

FRESH_SETS: dict[str, dict[str, Any]] = {"easy": {"clues": (32, 36)}, "minimal": {}}
DISTINCT_PUZZLES = 5000


@dataclass
class Case:
    name: str
    c_call: str | None
    count: int
    run: Callable[[], object]


def load_set(name: str, count: int) -> NDArray[np.uint8]:
    """`count` different grids in random order: morphs of new puzzles, or of those in a file."""
    if name in FRESH_SETS:
        puzzles = ninefold.generate_many(DISTINCT_PUZZLES, **FRESH_SETS[name]).puzzles
    else:
        puzzles = ninefold.to_array(next(ninefold.read(name)))
    chosen = np.random.default_rng().integers(len(puzzles), size=count)
    return ninefold.shuffle_many(puzzles[chosen]).grids


def call_on_each(function: Callable[[Any], object], inputs: list[Any]) -> None:
    for puzzle in inputs:
        function(puzzle)


def single_cases(grids: NDArray[np.uint8], threads: int) -> Iterator[Case]:
    lines = ninefold.to_strings(grids[:20_000])
    squares = grids[:5000].reshape(-1, 9, 9)
    calls: list[tuple[str, str, Callable[[Any], object], list[Any]]] = [
        ("solve, string", "solve", ninefold.solve, lines),
        ("solve, lists", "solve", ninefold.solve, squares.tolist()),
        ("solve, array", "solve", ninefold.solve, list(squares)),
        ("check", "solve", ninefold.check, lines),
        ("count", "count", lambda line: ninefold.count(line, threads=threads), lines[:5000]),
        ("solutions", "solutions", lambda line: list(ninefold.solutions(line)), lines[:5000]),
        ("rate", "rate", ninefold.rate, lines[:500]),
        ("explain", "explain", ninefold.explain, lines[:100]),
        ("hint", "hint", ninefold.hint, lines[:1000]),
        ("minimize", "minimize", ninefold.minimize, lines[:500]),
        ("canon", "canon", ninefold.canon, lines[:5000]),
        ("shuffle", "shuffle", lambda line: ninefold.shuffle(line, seed=1), lines),
        (
            "generate",
            "generate",
            lambda n: ninefold.generate(seed=n, threads=threads),
            [*range(200)],
        ),
    ]
    for name, c_call, function, inputs in calls:
        yield Case(name, c_call, len(inputs), partial(call_on_each, function, inputs))


def solve_and_visit(lines: list[str], threads: int) -> None:
    deque(ninefold.solve_many(lines, threads=threads).grids, maxlen=0)


def solve_and_list(lines: list[str], threads: int) -> list[str | None]:
    return ninefold.solve_many(lines, threads=threads).grids.tolist()


def batch_cases(grids: NDArray[np.uint8], threads: int, folder: Path) -> Iterator[Case]:
    lines = ninefold.to_strings(grids)
    calls: list[tuple[str, str, Callable[..., object], Any]] = [
        ("solve_many, uint8", "solve_many", ninefold.solve_many, grids),
        (
            "solve_many, uint8, out",
            "solve_many",
            partial(ninefold.solve_many, out=grids.copy()),
            grids,
        ),
        ("solve_many, strings", "solve_many", ninefold.solve_many, lines),
        ("solve_many, each str", "solve_many", solve_and_visit, lines),
        ("solve_many, list of str", "solve_many", solve_and_list, lines),
        ("solve_many, int64", "solve_many", ninefold.solve_many, grids[:100_000].astype(np.int64)),
        ("check_many", "check_many", ninefold.check_many, grids),
        ("rate_many", "rate_many", ninefold.rate_many, grids[:2000]),
        ("minimize_many", "minimize_many", ninefold.minimize_many, grids[:5000]),
        ("canon_many", "canon_many", ninefold.canon_many, grids[:50_000]),
        ("shuffle_many", "shuffle_many", partial(ninefold.shuffle_many, seed=1), grids),
        ("dedupe", "dedupe", ninefold.dedupe, grids[:50_000]),
    ]
    for name, c_call, function, batch in calls:
        yield Case(name, c_call, len(batch), partial(function, batch, threads=threads))
    generate = partial(ninefold.generate_many, 2000, seed=1, threads=threads)
    yield Case("generate_many", "generate_many", 2000, generate)
    (folder / "lines").write_text("\n".join(lines))
    yield Case("read", None, len(lines), lambda: sum(map(len, ninefold.read(folder / "lines"))))


def time_case(case: Case, c_command: list[str], rounds: int) -> tuple[float, float]:
    """The best seconds for each puzzle in Python and in C, which take turns."""
    in_python, in_c = [], []
    for _ in range(rounds):
        case.run()  # as in C, the pass that is timed is the second
        start = time.perf_counter()
        result = case.run()
        in_python.append((time.perf_counter() - start) / case.count)
        del result
        if case.c_call:
            in_c.append(float(subprocess.check_output(c_command)))
    return min(in_python), min(in_c, default=np.nan)


def compare_with_c(grids: NDArray[np.uint8], arguments: argparse.Namespace) -> None:
    print(f"{'':24}{'puzzles':>8}{'Python µs':>12}{'C µs':>12}{'ratio':>8}{'extra µs':>10}")
    with tempfile.TemporaryDirectory() as name:
        folder, threads = Path(name), arguments.threads
        grids.tofile(folder / "grids")
        for case in (*single_cases(grids, threads), *batch_cases(grids, threads, folder)):
            if re.search(arguments.only, case.name):
                words = [arguments.program, case.c_call, folder / "grids", case.count, threads]
                python, c = time_case(case, list(map(str, words)), arguments.rounds)
                print(
                    f"{case.name:24}{case.count:8}{python * 1e6:12.3f}{c * 1e6:12.3f}"
                    f"{python / c:8.2f}{(python - c) * 1e6:10.3f}".replace("nan", "  -"),
                    flush=True,
                )


def main() -> None:
    parser = argparse.ArgumentParser(description="Time Ninefold's Python package.")
    parser.add_argument("--sets", default="easy,minimal", help="these two, or files of puzzles")
    parser.add_argument("--count", type=int, default=500_000, help="the size of the largest batch")
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--only", default="", help="a regular expression for the rows to time")
    parser.add_argument("--program", default="build/bench/bench_python_calls", type=Path)
    parser.add_argument("--peers", action="store_true", help="compare with the peers, not with C")
    arguments = parser.parse_args()
    for name in arguments.sets.split(","):
        print(f"\n{name}, ninefold {ninefold.__version__} on {ninefold.KERNELS[0]}")
        grids = load_set(name, arguments.count)
        if arguments.peers:
            compare_with_peers(ninefold.to_strings(grids[:100_000]), arguments.only)
        else:
            compare_with_c(grids, arguments)


if __name__ == "__main__":
    main()
