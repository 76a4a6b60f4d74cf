"""Processes that work for this one, each at the end of a pipe."""

from __future__ import annotations

import contextlib
import multiprocessing
import os
import signal
from collections.abc import Callable
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess


def spawn(serve: Callable[[Connection], None], humble: bool = False) -> tuple[BaseProcess, Connection]:
    """Run a module's function on the pipe's other end. A `humble` process gives way to the window on a single core.

    Raises OSError if no process can be had.
    """
    context = multiprocessing.get_context("spawn")  # a fork would copy Qt's threads and the open database
    ours, theirs = context.Pipe()
    process = context.Process(target=_run, args=(serve, theirs, humble), daemon=True)
    with theirs:
        process.start()
    return process, ours


def _run(serve: Callable[[Connection], None], pipe: Connection, humble: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent, which then ends its processes
    if humble and hasattr(os, "nice"):
        os.nice(5)
    with contextlib.suppress(EOFError, OSError):  # the parent has gone
        serve(pipe)
