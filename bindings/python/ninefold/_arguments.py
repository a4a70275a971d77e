"""Numbers as the library wants them. It takes 0 to mean "no limit", which a user's 0 must not."""

import math
import operator
import os

from . import _core


def at_least(least: int, number: int, name: str) -> int:
    if operator.index(number) < least:
        raise ValueError(f"{name} is {number}; use {least} or more")
    return operator.index(number)


def limit_or_zero(limit: int | None, name: str) -> int:
    return 0 if limit is None else at_least(1, limit, name)


def tenths_or_zero(rating: float | None, name: str) -> int:
    if rating is None:
        return 0
    tenths = round(rating * 10) if math.isfinite(rating) else 0
    if not 10 <= tenths <= _core.BEYOND_SCALE or abs(rating * 10 - tenths) > 1e-4:
        most = _core.BEYOND_SCALE / 10
        raise ValueError(f"{name} is {rating}; use 1.0 to {most} in steps of 0.1, such as 4.4")
    return tenths


def seed_or_random(seed: int | None) -> int:
    """The system's randomness has no state for forked workers to share."""
    return int.from_bytes(os.urandom(8)) if seed is None else seed
