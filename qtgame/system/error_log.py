"""Unexpected errors, and the file in which they are kept."""

from __future__ import annotations

import platform
import traceback
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

import qtgame
from qtgame.system.paths import data_folder

_LARGEST = 1_000_000  # bytes; the one before is kept too


class Crash(NamedTuple):
    """An error that no input explains."""

    summary: str
    details: str
    error: BaseException | None = None

    @staticmethod
    def of(error: BaseException) -> Crash:
        return Crash(f"{type(error).__name__}: {error}", "".join(traceback.format_exception(error)), error)


def error_report(details: str) -> str:
    system = f"qtgame {qtgame.__version__}, Python {platform.python_version()}, {platform.platform()}"
    return f"{datetime.now():%Y-%m-%d %H:%M:%S} {system}\n{details.rstrip()}\n"


def log_error(report: str) -> Path | None:
    """Returns where it was written, if it could be."""
    path = data_folder() / "errors.log"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size > _LARGEST:
            path.replace(path.with_suffix(".old.log"))
        with path.open("a", encoding="utf-8", errors="backslashreplace") as file:
            file.write(f"{report}\n")
    except OSError:
        return None
    return path
