"""Times each feature through the command, as a whole process on one thread.

python bench/command.py build/ninefold
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

FRESH_PUZZLES = 20_000
SECONDS_EACH = 0.4

# The command line, and how many puzzles make a large input for it.
FEATURES = [
    *((f"solve --format {layout}", 400_000) for layout in ("line", "grid", "csv", "json")),
    ("solve --append", 400_000),
    ("solve --any", 400_000),
    ("solve --all", 100_000),
    ("solve --method dlx", 4_000),
    ("check", 400_000),
    ("check --rules-only", 400_000),
    ("count", 400_000),
    ("trace --method mrv", 1_000),
    ("rate", 4_000),
    ("rate --max 4.4", 20_000),
    *((f"explain --format {layout}", 500) for layout in ("line", "grid", "json")),
    ("hint", 20_000),
    ("minimize", 20_000),
    ("canon", 200_000),
    ("dedupe", 20_000),
    ("shuffle --seed 1", 400_000),
]


def best_seconds(command: list[str]) -> float:
    best = float("inf")
    until = time.perf_counter() + SECONDS_EACH
    while (start := time.perf_counter()) < until:
        subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
        best = min(best, time.perf_counter() - start)
    return best


def report(feature: str, alone: list[str], many: list[str], count: int) -> None:
    each = best_seconds(many) / count
    print(f"{feature:24} {best_seconds(alone) * 1e3:14.2f} {count:9} {each * 1e6:12.3f}")


def main(ninefold: str) -> None:
    generate = [ninefold, "generate", "-j1", "-n"]
    lines = subprocess.check_output([*generate, str(FRESH_PUZZLES)], text=True).splitlines()
    print(f"{'':24} {'one puzzle, ms':>14} {'puzzles':>9} {'each, us':>12}")
    report("generate", [*generate, "1"], [*generate, "5000"], 5000)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "puzzles.txt")
        for feature, count in FEATURES:
            path.write_text("".join(f"{lines[i % len(lines)]}\n" for i in range(count)))
            command = [ninefold, *feature.split(), "-j1"]
            report(feature, [*command, lines[0]], [*command, str(path)], count)


if __name__ == "__main__":
    main(sys.argv[1] if len(sys.argv) == 2 else sys.exit(__doc__))
