"""Pack files."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from editor.window import EditorWindow


def import_pack(window: EditorWindow, path: Path) -> None:
    raise NotImplementedError


def export_pack(window: EditorWindow) -> None:
    raise NotImplementedError
