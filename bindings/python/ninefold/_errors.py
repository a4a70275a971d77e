"""The exceptions. Each keeps its facts in `args`, which is all that pickling needs."""

from ._types import Generated


def cell_name(cell: int) -> str:
    return f"r{cell // 9 + 1}c{cell % 9 + 1}"


class PuzzleError(ValueError):
    """A puzzle that has no answer to give."""


class UnreadablePuzzle(PuzzleError):
    """Input that is not a 9x9 puzzle. `line` and `column` count from 1, and are 0 if unknown."""

    def __init__(self, reason: str, line: int = 0, column: int = 0, path: str = "") -> None:
        super().__init__(reason, line, column, path)
        self.reason, self.line, self.column, self.path = reason, line, column, path

    def __str__(self) -> str:
        if self.path:
            place = f"{self.path}:{self.line}:{self.column}" if self.line else self.path
            return f"{place}: {self.reason}"
        return (
            f"line {self.line}, column {self.column}: {self.reason}" if self.line else self.reason
        )


class InvalidPuzzle(PuzzleError):
    """The two `cells`, numbered 0 to 80, share a row, column or box and both hold `digit`."""

    def __init__(self, digit: int, cells: tuple[int, int]) -> None:
        super().__init__(digit, cells)
        self.digit, self.cells = digit, cells

    def __str__(self) -> str:
        first, second = map(cell_name, self.cells)
        return f"two clues clash: {first} and {second} are both {self.digit}"


class NoSolution(PuzzleError):
    """No two clues clash, yet the grid cannot be completed."""

    def __str__(self) -> str:
        return "the puzzle has no solution: no two clues clash, but it cannot be completed"


class MultipleSolutions(PuzzleError):
    """The puzzle is ambiguous. `solutions` holds its two smallest, as strings."""

    def __init__(self, solutions: tuple[str, str]) -> None:
        super().__init__(solutions)
        self.solutions = solutions

    def __str__(self) -> str:
        first, second = self.solutions
        cell = next(cell for cell in range(81) if first[cell] != second[cell])
        return (
            f"the puzzle has more than one solution: {cell_name(cell)} can be {first[cell]} "
            f"or {second[cell]}"
        )


class BudgetExhausted(RuntimeError):
    """The generator gave up before it had enough puzzles. `made` holds those that it found."""

    def __init__(self, reason: str, made: Generated) -> None:
        super().__init__(reason, made)
        self.reason, self.made = reason, made

    def __str__(self) -> str:
        return self.reason


class UnreadableWarning(UserWarning):
    """A file holds damaged records or lacks its solutions, or a batch holds no puzzle at all."""
