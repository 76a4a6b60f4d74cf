"""Printing."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from editor.window import EditorWindow


def print_pack(window: EditorWindow) -> None:
    raise NotImplementedError


def export_pictures(window: EditorWindow) -> None:
    raise NotImplementedError


def export_tabletop(window: EditorWindow) -> None:
    raise NotImplementedError
