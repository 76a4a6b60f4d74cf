"""The programs that the game starts: the editor, which it never imports, and the player of sounds."""

from __future__ import annotations

import sys
from pathlib import Path

EDITOR = "qtgame-editor"
SOUND_FLAG = "--play-sounds"


def is_bundled() -> bool:
    """Then `sys.executable` is the app, and not Python."""
    return bool(getattr(sys, "frozen", False))


def editor_command(*args: str) -> list[str]:
    if is_bundled():
        return [str(Path(sys.executable).with_stem(EDITOR)), *args]
    return [sys.executable, "-P", "-m", "editor", *args]  # -P: not an `editor` that is in the current folder


def sound_command(script: str, folder: Path) -> list[str]:
    return [sys.executable, *([SOUND_FLAG] if is_bundled() else ["-P", script]), str(folder)]
