"""A few textbook formulas. SciPy has them, and would double the size of the app."""

from __future__ import annotations

import math
from bisect import bisect_left
from collections.abc import Mapping, Sequence
from itertools import accumulate
from statistics import NormalDist
from typing import TypeVar

K = TypeVar("K")
RISK = 0.05
Z = NormalDist().inv_cdf(1 - RISK / 2)


def p_value(estimate: float, error: float) -> float:
    """Two-sided."""
    return math.erfc(abs(estimate) / error / math.sqrt(2)) if error else 1.0


def holm(p_values: Mapping[K, float]) -> set[K]:
    """Those that stand out, with a chance of at most RISK that any of them is there by luck."""
    found: set[K] = set()
    for key in sorted(p_values, key=p_values.__getitem__):
        if p_values[key] * (len(p_values) - len(found)) > RISK:
            break
        found.add(key)
    return found


def wilson(count: int, total: int) -> tuple[float, float]:
    """The interval of a share."""
    if not total:
        return 0.0, 1.0
    reach = Z * math.sqrt(count * (total - count) / total + Z * Z / 4)
    middle, whole = count + Z * Z / 2, total + Z * Z
    return max((middle - reach) / whole, 0.0), min((middle + reach) / whole, 1.0)


def quantiles(counts: Mapping[int, int], shares: Sequence[float]) -> list[int]:
    values = sorted(counts)
    reached = list(accumulate(counts[value] for value in values))
    return [values[bisect_left(reached, share * reached[-1])] for share in shares]
