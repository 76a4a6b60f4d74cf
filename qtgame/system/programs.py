"""The editor is a program of its own, which the game starts and never imports."""

from __future__ import annotations

import sys


def editor_command(*args: str) -> list[str]:
    return [sys.executable, "-P", "-m", "editor", *args]  # -P: not an `editor` that is in the current folder
