"""The GIL, signals, progress, fork and reference counts."""

import gc
import multiprocessing
import os
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import numpy as np
import pytest
from samples import AMBIGUOUS, CLASH, EMPTY, HARD, MARKS, PUZZLE, SOLUTION, array, digits, rows

import ninefold

# Each of these would run for minutes at least.
ENDLESS = {
    "count": lambda **options: ninefold.count(EMPTY, None, **options),
    "count_many": lambda **options: ninefold.count_many([EMPTY] * 4, None, **options),
    "rate_many": lambda **options: ninefold.rate_many([HARD] * 50_000, **options),
    "generate_many": lambda **options: ninefold.generate_many(500_000, rating=9.0, **options),
}


class Enough(Exception):
    pass


def interrupt_soon():
    """The timer's thread can send the signal only while the main one does not hold the GIL."""
    threading.Timer(0.1, os.kill, (os.getpid(), signal.SIGINT)).start()


@pytest.fixture(autouse=True)
def ctrl_c():
    """A shell makes its background jobs ignore SIGINT."""
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, previous)


@pytest.mark.parametrize("threads", [1, 3])
@pytest.mark.parametrize("call", ENDLESS.values(), ids=ENDLESS)
def test_ctrl_c_stops_a_call(call, threads):
    with pytest.raises(KeyboardInterrupt):
        interrupt_soon()
        call(threads=threads)
    assert ninefold.solve(PUZZLE) == SOLUTION


def test_ctrl_c_stops_a_wait_for_a_pipe(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with open(tmp_path / "pipe", "r+b", buffering=0), pytest.raises(KeyboardInterrupt):
        interrupt_soon()
        list(ninefold.read(tmp_path / "pipe"))


@pytest.mark.parametrize("call", ENDLESS.values(), ids=ENDLESS)
def test_progress_is_throttled_and_can_end_a_call(call):
    reports = []

    def progress(done, total):
        reports.append((time.monotonic(), done, threading.get_ident()))
        if len(reports) == 3:
            raise Enough

    with pytest.raises(Enough):
        call(progress=progress)
    times, counts, threads = zip(*reports, strict=True)
    assert min(np.diff(times)) >= 0.05
    assert list(counts) == sorted(counts)
    assert threads == (threading.get_ident(),) * 3


@pytest.mark.parametrize("puzzles", [[PUZZLE] * 100_000, array(PUZZLE).repeat(3, axis=0)], ids=len)
def test_the_last_report_says_that_all_is_done(puzzles):
    reports = []
    ninefold.solve_many(puzzles, progress=lambda *report: reports.append(report))
    assert reports == sorted(reports)
    assert {total for _, total in reports} == {len(puzzles)} == {reports[-1][0]}


def test_threads_share_the_package():
    puzzles, solutions = ninefold.generate_many(2000, seed=1)
    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(ninefold.solve_many, np.split(puzzles, 20)))
    assert np.array_equal(np.concatenate([solved for solved, _ in results]), solutions)


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_fork_in_the_middle_of_a_call_can_work():
    puzzles = [PUZZLE] * 5000

    def fork_and_solve(done, total):
        with multiprocessing.get_context("fork").Pool(1) as pool:
            solved, _ = pool.apply_async(ninefold.solve_many, [puzzles], {"threads": 3}).get(60)
        assert solved == [SOLUTION] * len(puzzles)
        raise Enough

    with pytest.raises(Enough):
        ENDLESS["count"](threads=3, progress=fork_and_solve)


def test_python_exits_cleanly_while_a_daemon_thread_works():
    script = """
import threading, time, ninefold
class Slow:
    def __del__(self, sleep=time.sleep): sleep(0.3)
slow = Slow()
threading.Thread(target=ninefold.count, args=("." * 81, None), kwargs={"threads": 3}, daemon=True).start()
time.sleep(0.1)
"""  # noqa: E501
    assert subprocess.run([sys.executable, "-c", script], timeout=60, check=False).returncode == 0


def test_calls_leak_no_objects(tmp_path):
    (tmp_path / "mixed.txt").write_text(f"{PUZZLE}\nnone\n{MARKS}")
    lines = [PUZZLE, AMBIGUOUS, CLASH, MARKS, "junk", None, rows(digits(PUZZLE)), [[10] * 9] * 9]
    puzzles = array(PUZZLE, CLASH)
    singles = [ninefold.solve, ninefold.rate, ninefold.hint, ninefold.solutions, ninefold.canon]

    def work():
        for puzzle in [*lines, puzzles[0]]:
            for call in singles:
                with suppress(ValueError, TypeError):
                    call(puzzle, progress=lambda *_: None)
        for batch in (lines, puzzles, *ninefold.read(tmp_path / "mixed.txt")):
            ninefold.solve_many(batch), ninefold.rate_many(batch).lines(), ninefold.dedupe(batch)

    def footprint(rounds):
        for _ in range(rounds):
            work()
        gc.collect()
        sys._clear_type_cache()
        return sys.getallocatedblocks() + sys.getrefcount(puzzles) + sys.getrefcount(PUZZLE)

    warmed_up = footprint(100)
    assert footprint(200) - warmed_up < 100
