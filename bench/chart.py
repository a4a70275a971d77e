"""Draws the chart of docs/performance.md from the output of `bench_solve -p PEER`.

build/bench/bench_solve -p PEER FILE... | python bench/chart.py > docs/speed.svg
"""

import sys
from html import escape

LEFT, BARS_WIDTH, TOP, ROW = 110, 480, 48, 36
SERIES = [("in a batch", "#2563eb"), ("one call at a time", "#93c5fd")]


def text(x: float, y: float, words: str, anchor: str = "start") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}">{escape(words)}</text>'


def bar(x: float, y: float, width: float, colour: str) -> str:
    return f'<rect x="{x:.0f}" y="{y:.0f}" width="{width:.0f}" height="13" fill="{colour}"/>'


def chart(ratios: dict[str, list[float]]) -> str:
    scale = BARS_WIDTH / max(max(pair) for pair in ratios.values())
    width, height = LEFT + BARS_WIDTH + 60, TOP + ROW * len(ratios) + 20
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
        ' font-family="sans-serif" font-size="12" fill="#111827">',
        f'<rect width="{width}" height="{height}" fill="#fff"/>',
        text(LEFT, 16, "Times faster than tdoku, on one core"),
    ]
    for i, (label, colour) in enumerate(SERIES):
        parts += [bar(LEFT + 100 * i, 24, 13, colour), text(LEFT + 100 * i + 18, 35, label)]
    for row, (name, pair) in enumerate(ratios.items()):
        parts.append(text(LEFT - 8, TOP + ROW * row + 18, name, "end"))
        for i, ratio in enumerate(pair):
            y = TOP + ROW * row + 14 * i
            parts.append(bar(LEFT, y, ratio * scale, SERIES[i][1]))
            parts.append(text(LEFT + ratio * scale + 4, y + 11, f"{ratio:.1f}"))
    parts.append(f'<path d="M{LEFT + scale:.0f} {TOP - 4}V{height - 20}" stroke="#111827"/>')
    parts.append(text(LEFT + scale, height - 6, "tdoku", "middle"))
    return "\n".join([*parts, "</svg>"])


if __name__ == "__main__":
    rows = [line.split() for line in sys.stdin if line.rstrip().endswith("x")]
    print(chart({row[0].removesuffix(".txt"): [float(x[:-1]) for x in row[-2:]] for row in rows}))
