"""Puzzles, strategies and slow checks that owe nothing to the library."""

import subprocess
import sysconfig
from pathlib import Path

import numpy as np
from hypothesis import strategies as st

ROOT = Path(__file__).resolve().parents[3]

# The example in Wikipedia's article on Sudoku, and Arto Inkala's puzzle of 2012.
PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
HARD = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."

CLASH = "55" + PUZZLE[2:]
IMPOSSIBLE = "531" + PUZZLE[3:]
AMBIGUOUS = "." * 18 + SOLUTION[18:]
EMPTY = "." * 81

# Pencil marks that have one solution, though their placed digits are those of AMBIGUOUS.
MARKS = "".join(
    digit if digit == SOLUTION[cell] or (cell < 18 and digit == SOLUTION[cell + 18]) else "."
    for cell in range(81)
    for digit in "123456789"
)

PEERS = [
    [
        other
        for other in range(81)
        if other != cell
        and (
            other // 9 == cell // 9
            or other % 9 == cell % 9
            or (other // 27, other % 9 // 3) == (cell // 27, cell % 9 // 3)
        )
    ]
    for cell in range(81)
]


def digits(line):
    return [0 if symbol == "." else int(symbol) for symbol in line]


def array(*lines):
    return np.array([digits(line) for line in lines], np.uint8)


def rows(cells):
    return [cells[start : start + 9] for start in range(0, 81, 9)]


def clashes(line):
    return any(line[c] != "." and line[c] == line[p] for c in range(81) for p in PEERS[c])


def backtrack(line):
    """Every solution of a grid without a clash, in ascending order."""
    cell = line.find(".")
    if cell < 0:
        yield line
        return
    for digit in sorted(set("123456789") - {line[peer] for peer in PEERS[cell]}):
        yield from backtrack(line[:cell] + digit + line[cell + 1 :])


@st.composite
def grids(draw):
    """Grids with no solution, one, several or a clash, and few enough blanks for backtrack."""
    labels = "".join(draw(st.permutations("123456789")))
    cells = list(SOLUTION.translate(str.maketrans("123456789", labels)))
    order = draw(st.permutations(range(81)))
    for cell in order[: draw(st.sampled_from([0, 20, 40, 46, 50]))]:
        cells[cell] = "."
    if draw(st.booleans()):
        cells[order[0]] = draw(st.sampled_from("123456789"))
    return "".join(cells)


def command(*arguments, text=""):
    """What the installed command prints."""
    program = Path(sysconfig.get_path("scripts"), "ninefold")
    words = [program, *map(str, arguments)]
    return subprocess.run(words, input=text, capture_output=True, text=True, check=False).stdout
