"""Explanations and hints. The library words them as JSON, which is decoded when it is looked at."""

import json
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, Unpack, overload

from . import _core, _html
from ._errors import InvalidPuzzle, MultipleSolutions, NoSolution
from ._forms import Grid
from ._types import Options, Puzzle


def _counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


@dataclass(frozen=True, repr=False)
class Step:
    """One deduction. Cells are numbered 0 to 80. A brief hint's steps stop at `look`."""

    json: str

    @cached_property
    def data(self) -> dict[str, Any]:
        """All that it takes to draw the step, as `ninefold explain --format json` prints it."""
        return dict(json.loads(self.json))

    @property
    def technique(self) -> str:
        """One of TECHNIQUES."""
        return str(self.data["technique"])

    @property
    def rating(self) -> float:
        return float(self.data["rating"])

    @property
    def title(self) -> str:
        return str(self.data["title"])

    @property
    def look(self) -> str:
        """Where to look, which does not give the move away."""
        return str(self.data["look"])

    @property
    def why(self) -> str:
        return str(self.data.get("why", ""))

    @property
    def move(self) -> str:
        return str(self.data.get("move", ""))

    @property
    def placed(self) -> tuple[int, int] | None:
        """The cell and the digit, if the step places one."""
        placed = self.data.get("placed")
        return (placed["cell"], placed["digit"]) if placed else None

    @property
    def removed(self) -> dict[int, list[int]]:
        """The candidates that each cell loses."""
        return {loss["cell"]: loss["digits"] for loss in self.data.get("removed", [])}

    @property
    def grid(self) -> Grid | None:
        """The digits that stood before the step."""
        return Grid(self.data["grid"]) if "grid" in self.data else None

    def _heading(self) -> str:
        return f"Step {self.data['step']}: {self.title} ({self.rating})"

    def _words(self) -> str:
        return "\n".join(filter(None, [self.look, self.why, self.move]))

    def _body_html(self) -> str:
        position = _html.position(self.data) if "grid" in self.data else ""
        return position + _html.paragraph(self._words())

    def __str__(self) -> str:
        return f"{self._heading()}\n{textwrap.indent(self._words(), '   ')}"

    def __repr__(self) -> str:
        return f"<{self._heading()}. {self.move or self.look}>"

    def _repr_html_(self) -> str:
        return _html.page(_html.paragraph(self._heading()) + self._body_html())


class Mistake(NamedTuple):
    """A player's "wrong-entry", "missing-mark" or "missing-given"; `digit` is None if secret."""

    kind: str
    cell: int
    digit: int | None
    text: str


@dataclass(frozen=True, repr=False)
class Explanation(Sequence[Step]):
    """A sequence of steps. `ending` says why there are none, or why they stop short."""

    steps: tuple[Step, ...]
    ending: str | None

    @overload
    def __getitem__(self, index: int) -> Step: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Step, ...]: ...
    def __getitem__(self, index: int | slice) -> Step | tuple[Step, ...]:
        return self.steps[index]

    def __len__(self) -> int:
        return len(self.steps)

    def _opening(self) -> list[str]:
        return []

    def __str__(self) -> str:
        return "\n".join(filter(None, [*self._opening(), *map(str, self.steps), self.ending]))

    def __repr__(self) -> str:
        return f"<Explanation of {_counted(len(self), 'step')}>"

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(str(self))

    def _repr_html_(self) -> str:
        parts = [_html.paragraph(words) for words in self._opening()]
        if len(self) == 1:
            parts += [_html.paragraph(self[0]._heading()), self[0]._body_html()]
        else:
            parts += [_html.folded(f"{s._heading()}. {s.move}", s._body_html()) for s in self]
        return _html.page("".join(parts) + (_html.paragraph(self.ending) if self.ending else ""))


@dataclass(frozen=True, repr=False)
class Hint(Explanation):
    """The player's mistakes, and the steps that follow once those are put right."""

    mistakes: tuple[Mistake, ...]

    def _opening(self) -> list[str]:
        if not self.mistakes:
            return []
        these = "that" if len(self.mistakes) == 1 else "those"
        return [*(mistake.text for mistake in self.mistakes), f"With {these} put right:"]

    def __bool__(self) -> bool:
        return bool(self.mistakes or self.steps)

    def __repr__(self) -> str:
        mistakes = f"{_counted(len(self.mistakes), 'mistake')} and " if self.mistakes else ""
        return f"<Hint of {mistakes}{_counted(len(self), 'step')}>"


def _entries(text: str) -> tuple[tuple[Step, ...], str | None, tuple[Mistake, ...]]:
    """The steps, the ending and the mistakes. A quote inside a JSON string would be escaped."""
    steps, ending, mistakes = [], None, []
    for line in text.split("\n")[:-1]:
        if '"type":"step"' in line:
            steps.append(Step(line))
        elif (entry := json.loads(line))["type"] == "end":
            ending = entry["text"]
        else:
            mistakes.append(
                Mistake(entry["kind"], entry["cell"], entry.get("digit"), entry["text"])
            )
    return tuple(steps), ending, tuple(mistakes)


def explain(puzzle: Puzzle, **options: Unpack[Options]) -> Explanation:
    """Every step to the solution. Raises InvalidPuzzle, NoSolution or MultipleSolutions."""
    steps, ending, _ = _entries(_core.explain(puzzle, options))
    return Explanation(steps, ending)


def hint(
    board: Puzzle, givens: Puzzle | None = None, *, brief: bool = False, **options: Unpack[Options]
) -> Hint:
    """The next steps, up to one that places a digit or removes one of the board's pencil marks.

    With `givens`, the puzzle as it was set, the hint names the player's mistakes. Without, a board
    with a mistake raises InvalidPuzzle or NoSolution. A `brief` hint says only where to look.
    """
    try:
        return Hint(*_entries(_core.hint(board, givens, brief, options)))
    except (InvalidPuzzle, NoSolution, MultipleSolutions) as error:
        if givens is not None:
            error.add_note("The fault is in the givens, not in the player's board.")
        raise
