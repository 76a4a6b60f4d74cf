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


def part_of(work: Work[T], start: float, end: float) -> Work[T]:
    """The same work, as a stretch of a longer one."""
    try:
        while True:
            yield start + (end - start) * next(work)
    except StopIteration as stop:
        result: T = stop.value
        return result
    finally:
        work.close()
