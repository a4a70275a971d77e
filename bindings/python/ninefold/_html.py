"""Grids and steps as HTML. Colours are translucent, to suit light and dark notebooks alike."""

from collections.abc import Iterable, Mapping
from html import escape
from typing import Any

_STYLE = """<style>
div.ninefold table { border-collapse: collapse; border: 2px solid; margin: .5em 0; width: auto }
div.ninefold table tbody tr { background: none }
div.ninefold td { width: 2em; height: 2em; padding: 0; border: 1px solid #8888; font-size: 1.3em;
  text-align: center; vertical-align: middle }
div.ninefold td:nth-child(3n) { border-right: 2px solid }
div.ninefold tr:nth-child(3n) td { border-bottom: 2px solid }
div.ninefold small { display: block; font: .56em/1.1 monospace, monospace; white-space: pre }
div.ninefold i { font-style: normal; color: #2a7fdb }
div.ninefold ins { background: #2a48; text-decoration: none }
div.ninefold del { background: #e448 }
div.ninefold td.house { background: #48f2 }
div.ninefold td.pattern { background: #fb25 }
div.ninefold p { white-space: pre-line }
</style>"""


def page(body: str) -> str:
    return f'<div class="ninefold">{_STYLE}{body}</div>'


def paragraph(words: str) -> str:
    return f"<p>{escape(words)}</p>"


def folded(summary: str, body: str) -> str:
    return f"<details><summary>{escape(summary)}</summary>{body}</details>"


def _table(cells: Iterable[str], shades: Mapping[int, str]) -> str:
    tags = [
        f'<td class="{shades[cell]}">{content}</td>' if cell in shades else f"<td>{content}</td>"
        for cell, content in enumerate(cells)
    ]
    rows = (f"<tr>{''.join(tags[start : start + 9])}</tr>" for start in range(0, 81, 9))
    return f"<table>{''.join(rows)}</table>"


def _digit(symbol: str, is_clue: bool) -> str:
    if symbol == ".":
        return ""
    return f"<b>{symbol}</b>" if is_clue else f"<i>{symbol}</i>"


def grid(line: str, clues: str) -> str:
    return _table(
        (_digit(symbol, clue != ".") for symbol, clue in zip(line, clues, strict=True)), {}
    )


def _pencil_marks(candidates: list[int], placed: int | None, removed: list[int]) -> str:
    marks = [" "] * 9
    for digit in candidates:
        tag = "ins" if digit == placed else "del" if digit in removed else None
        marks[digit - 1] = f"<{tag}>{digit}</{tag}>" if tag else str(digit)
    return "<small>" + "\n".join(" ".join(marks[at : at + 3]) for at in (0, 3, 6)) + "</small>"


def position(step: Mapping[str, Any]) -> str:
    """The pencil marks before a step, with its pattern shaded and its move marked."""
    shades = {cell: "house" for house in step["houses"] for cell in house["cells"]}
    shades |= {
        part["cell"]: "pattern" for parts in (step["cells"], *step["chains"]) for part in parts
    }
    placed = {step["placed"]["cell"]: step["placed"]["digit"]} if step["placed"] else {}
    removed = {loss["cell"]: loss["digits"] for loss in step["removed"]}
    cells = (
        _digit(symbol, True)
        or _pencil_marks(step["candidates"][cell], placed.get(cell), removed.get(cell, []))
        for cell, symbol in enumerate(step["grid"])
    )
    return _table(cells, shades)
