"""A Sudoku engine: solve, check, count, rate, explain and generate, one puzzle or millions.

A puzzle is a string in any common layout, nested lists or an array, and a grid that comes back has
the same form. The functions that end in `_many` take a batch, use every core, and give a verdict
for each puzzle where the others raise.
"""

from ._batch import Chunk, to_array, to_strings
from ._core import KERNELS, LEVELS, SYMMETRIES, TECHNIQUES, solve
from ._core import VERSION as __version__
from ._errors import (
    BudgetExhausted,
    InvalidPuzzle,
    MultipleSolutions,
    NoSolution,
    PuzzleError,
    UnreadablePuzzle,
    UnreadableWarning,
)
from ._files import read
from ._forms import Grid
from ._generate import generate, generate_many, minimize, minimize_many
from ._rate import Rating, Ratings, rate, rate_many
from ._solve import (
    AtLeast,
    check,
    check_many,
    count,
    count_many,
    is_valid,
    solutions,
    solve_in_place,
    solve_many,
)
from ._steps import Explanation, Hint, Mistake, Step, explain, hint
from ._strings import StringArray
from ._symmetry import Seen, canon, canon_many, dedupe, shuffle, shuffle_many
from ._types import Generated, Options, Puzzle, Results, Verdict

__all__ = [
    "KERNELS",
    "LEVELS",
    "SYMMETRIES",
    "TECHNIQUES",
    "AtLeast",
    "BudgetExhausted",
    "Chunk",
    "Explanation",
    "Generated",
    "Grid",
    "Hint",
    "InvalidPuzzle",
    "Mistake",
    "MultipleSolutions",
    "NoSolution",
    "Options",
    "Puzzle",
    "PuzzleError",
    "Rating",
    "Ratings",
    "Results",
    "Seen",
    "Step",
    "StringArray",
    "UnreadablePuzzle",
    "UnreadableWarning",
    "Verdict",
    "__version__",
    "canon",
    "canon_many",
    "check",
    "check_many",
    "count",
    "count_many",
    "dedupe",
    "explain",
    "generate",
    "generate_many",
    "hint",
    "is_valid",
    "minimize",
    "minimize_many",
    "rate",
    "rate_many",
    "read",
    "shuffle",
    "shuffle_many",
    "solutions",
    "solve",
    "solve_in_place",
    "solve_many",
    "to_array",
    "to_strings",
]

# Tracebacks and pickles name a class by its public home, so that the private modules may change.
for _name in __all__:
    if isinstance(globals()[_name], type):
        globals()[_name].__module__ = __name__
