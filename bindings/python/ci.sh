#!/bin/bash
# Builds the sdist and then the wheel from it, installs the wheel in a fresh virtual environment
# outside the checkout, tests it, and checks all the Python in the repository.
set -euo pipefail
cd "$(dirname "$0")/../.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export PATH="$work/venv/bin:$PATH" PYTHONPYCACHEPREFIX="$work/pycache"
export HYPOTHESIS_STORAGE_DIRECTORY="$work/hypothesis"

"${PYTHON:-python3}" -m venv "$work/venv"
pip install --quiet --no-compile -r bindings/python/requirements-dev.txt

python -m build --no-isolation --outdir "$work/dist" -Ccmake.define.NINEFOLD_WERROR=ON . \
    >"$work/build.log" 2>&1 || { cat "$work/build.log"; exit 1; }
pip install --quiet --no-index "$work"/dist/ninefold-*-cp311-abi3-*.whl

pytest -q -p no:cacheprovider
ruff check --no-cache .
ruff format --no-cache --check .
mypy --cache-dir "$work/mypy"
if command -v clang-tidy >/dev/null; then
    clang-tidy --quiet bindings/python/src/*.c -- -std=c11 -Iinclude -DPy_LIMITED_API=0x030B0000 \
        -isystem "$(python -c 'import sysconfig; print(sysconfig.get_path("include"))')" \
        2> >(grep -v 'warnings generated' >&2)
fi
