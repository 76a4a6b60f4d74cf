"""Long work, as a generator. It yields the share that is done, from 0 to 1, and closing it cancels it."""

from __future__ import annotations

from collections.abc import Callable, Generator
from typing import TypeVar

T = TypeVar("T")
Work = Generator[float, None, T]


def finish(work: Work[T], watch: Callable[[float], object] = lambda share: None) -> T:
    """Run it to its end."""
    while True:
        try:
            watch(next(work))
        except StopIteration as end:
            result: T = end.value
            return result
