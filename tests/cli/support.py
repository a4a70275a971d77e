"""What the command's tests share: a way to run it, a scratch folder and some grids."""

import csv
import io
import json
import os
import select
import subprocess
import tempfile
import unittest
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[2]
NINEFOLD = Path(os.environ.get("NINEFOLD", CHECKOUT / "build/ninefold")).resolve()
SHARED = CHECKOUT.parent / "shared"
PATIENCE = 300  # seconds; only a hang takes this long, even under sanitizers

# A is the example of Wikipedia's Sudoku article, and B is Arto Inkala's puzzle of 2012.
A = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
A_SOLVED = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
B = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
B_SOLVED = "812753649943682175675491283154237896369845721287169534521974368438526917796318452"
HAS_26 = "........2.2..5.8.1......3..7.4.9........8541.....37...18....9....7..9...2...4..58"
IMPOSSIBLE = "531" + A[3:]
CLASHING = "11" + "." * 79
EMPTY = "." * 81

COMMANDS = (
    *("solve", "check", "count", "trace", "rate", "explain"),
    *("hint", "generate", "minimize", "canon", "dedupe", "shuffle"),
)


def lines(*items):
    return "".join(f"{item}\n" for item in items)


def rows_of(text):
    return list(csv.DictReader(io.StringIO(text)))


def objects_of(text):
    return [json.loads(line) for line in text.splitlines()]


def as_marks(puzzle):
    every = "123456789"
    return "".join(d if cell in (d, ".") else "." for cell in puzzle for d in every)


def as_rows(puzzle):
    return lines(*(puzzle[start : start + 9] for start in range(0, 81, 9)))


def solves(solution, puzzle):
    houses = [solution[9 * i : 9 * i + 9] for i in range(9)] + [solution[i::9] for i in range(9)]
    for corner in (0, 3, 6, 27, 30, 33, 54, 57, 60):
        houses.append("".join(solution[corner + row : corner + row + 3] for row in (0, 9, 18)))
    keeps_clues = all(
        clue in (".", "0", digit) for clue, digit in zip(puzzle, solution, strict=True)
    )
    return keeps_clues and all(set(house) == set("123456789") for house in houses)


def read_until(descriptor, wanted):
    """Reads until `wanted` has come, or the writer has gone."""
    seen = b""
    while wanted not in seen:
        if not select.select([descriptor], [], [], PATIENCE)[0]:
            raise TimeoutError(f"waited for {wanted!r}, and got {seen!r}")
        try:
            piece = os.read(descriptor, 65536)
        except OSError:  # a terminal's way of ending
            break
        if not piece:
            break
        seen += piece
    return seen


class CommandTest(unittest.TestCase):
    maxDiff = 4000

    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def file(self, name, text):
        path = self.folder / name
        path.write_bytes(text.encode() if isinstance(text, str) else text)
        return path

    def shared(self, name):
        if not (SHARED / name).exists():
            self.skipTest(f"the public test data is missing: {SHARED / name}")
        return SHARED / name

    def call(self, *arguments, given="", **how):
        """Returns the exit status, standard output and standard error, with line endings intact."""
        how = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **how}
        if "stdin" not in how:
            how["input"] = given.encode()
        command = [NINEFOLD, *map(str, arguments)]
        done = subprocess.run(command, cwd=self.folder, timeout=PATIENCE, check=False, **how)
        return done.returncode, (done.stdout or b"").decode(), (done.stderr or b"").decode()

    def output(self, *arguments, given="", status=0, says=None, **how):
        """Returns standard output. Standard error must match `says`, or else be empty."""
        found, printed, said = self.call(*arguments, given=given, **how)
        if says:
            self.assertRegex(said, says)
            self.assertRegex(said, r"\A(ninefold: .*\n)+\Z")
        else:
            self.assertEqual(said, "")
        self.assertEqual(found, status)
        return printed

    def expect(self, printed, *arguments, **how):
        self.assertEqual(self.output(*arguments, **how), printed)

    def refused(self, says, *arguments, **how):
        self.expect("", *arguments, status=2, says=says, **how)

    def start(self, *arguments, **how):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        command = [NINEFOLD, *map(str, arguments)]
        process = subprocess.Popen(command, cwd=self.folder, bufsize=0, **{**pipes, **how})
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process
