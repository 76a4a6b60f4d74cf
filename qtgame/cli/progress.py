"""Long work on a terminal."""

from __future__ import annotations

import signal
import sys
from contextlib import closing
from typing import TypeVar

from rich.console import Console
from rich.progress import Progress

from qtgame.system.work import Work, finish

T = TypeVar("T")


def run_work(title: str, work: Work[T]) -> T:
    """With a bar on a terminal. Ctrl+C or a polite kill closes the work, which then takes its drafts away."""
    console = Console(stderr=True)
    before = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        with closing(work), Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
            task = bar.add_task(title, total=1)
            return finish(work, lambda share: bar.update(task, completed=share))
    finally:
        signal.signal(signal.SIGTERM, before)
