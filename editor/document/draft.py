"""One pack in memory, level with its rows in the database."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from typing import Any

from qtgame.content.editing import Row
from qtgame.content.library import Stored
from qtgame.games.packs import HEAD, SECTIONS, Pack


class Draft:
    def __init__(self, stored: Stored, opening: int) -> None:
        self.opening = opening  # of the database, which tells the file that it was read from
        pack, self.stamp, self.positions = stored
        self.parts: dict[str, dict[str, Any]] = {
            section: {part.id: part for part in getattr(pack, section)} for section in SECTIONS
        }
        lists: dict[str, Any] = {section: [] for section in SECTIONS}
        self.head = replace(pack, **lists)
        self.next_position = max(self.positions.values(), default=-1) + 1

    @cached_property
    def pack(self) -> Pack:
        lists: dict[str, Any] = {section: list(parts.values()) for section, parts in self.parts.items()}
        return replace(self.head, **lists)

    def get(self, section: str, name: str) -> Any:
        return self.head if section == HEAD else self.parts[section].get(name)

    def take(self, rows: Iterable[Row], stamp: str) -> None:
        """Rows that have been written."""
        self.stamp = stamp
        vars(self).pop("pack", None)
        grown = set()
        for section, name, part, position in rows:
            if isinstance(part, Pack):
                self.head = part
            elif part is None:
                del self.parts[section][name], self.positions[section, name]
            else:
                if name not in self.parts[section]:
                    grown.add(section)
                self.parts[section][name], self.positions[section, name] = part, position
                self.next_position = max(self.next_position, position + 1)
        for section in grown:
            order = sorted((self.positions[section, name], name) for name in self.parts[section])
            self.parts[section] = {name: self.parts[section][name] for _, name in order}
