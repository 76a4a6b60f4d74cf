"""Rows as cells by field, each with the kind and the faction that it, its section or its tab gives."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from functools import cache

from qtgame.content.sheets.cells import Expected, is_dash, shown, unguarded
from qtgame.content.sheets.fields import ABILITIES, KIND, readable_fields
from qtgame.content.sheets.findings import Findings
from qtgame.content.sheets.identity import Entry
from qtgame.content.sheets.layout import NAMING, Row, Table
from qtgame.content.sheets.values import Supplies, kind_labels, kind_words, read_choice
from qtgame.content.sheets.words import plain, synonyms
from qtgame.games.declaration import FactionRef, Game
from qtgame.system.language import say, tr


class Entries:
    def __init__(self, game: Game, supplies: Supplies, findings: Findings) -> None:
        self._game, self._supplies, self._findings = game, supplies, findings
        figures = (figure.field for kind in game.kinds.values() for figure in kind.figures)
        self._side = next((each.name for each in figures if isinstance(each, FactionRef)), "")
        self._kinds = kind_words(game)
        self._kind_in, self._faction_in = cache(self._read_kind), cache(supplies.find_faction)
        self._context = cache(self._read_context)

    def of(self, table: Table) -> Iterator[Entry]:
        columns = {each.key: each for each in reversed(table.columns) if each.key}
        naming = next((columns[key] for key in (*NAMING[1:], NAMING[0]) if key in columns), None)
        if naming is None:
            return
        abilities = [each.place for each in table.columns if each.key == ABILITIES.key]
        by_section = self._side not in columns and any(self._context(row.section)[1] for row in table.rows)
        for row in table.rows:
            entry = Entry(row.place, table, columns, {key: row.cells[each.place] for key, each in columns.items()})
            if abilities[1:]:
                entry.cells[ABILITIES.key] = "; ".join(filter(None, (_ability(row.cells[each]) for each in abilities)))
            elif abilities:
                entry.cells[ABILITIES.key] = _ability(row.cells[abilities[0]])
            kind, faction = (entry.cells.get(key, "") for key in (KIND.key, self._side))
            entry.kind = self._kind_in(kind) if kind else self._told(row, 0, row.section, naming.title, table.tab)
            if faction:
                entry.faction = self._faction_in(unguarded(faction)) or plain(faction)
            else:
                entry.faction = self._told(row, 1, row.section, table.tab)
                if by_section and not entry.faction:
                    label = say(readable_fields(self._game)[self._side].label)
                    expected = tr("a faction's name as the heading above it, as other rows have")
                    self._findings.refuse_cell(row.place, label, row.section, expected)
            if any(entry.cells.get(key) for key in NAMING):
                yield entry
            elif any(entry.cells.values()):
                self._findings.refuse_cell(row.place, naming.title, "", tr("a name"))

    def _told(self, row: Row, which: int, *titles: str) -> str:
        """The kind (0) or the faction (1) of the first title that gives one."""
        for title in titles:
            if found := self._context(title)[which]:
                if which or len(self._game.kinds) > 1:
                    label = self._supplies.name_of(found) if which else say(self._game.kinds[found].label)
                    note = tr("“{label}”, as they stand under “{name}”.", name=shown(title), label=label)
                    self._findings.note(note, row.place)
                return found
        return ""

    def _read_kind(self, cell: str) -> str:
        with suppress(Expected):
            return read_choice(cell, kind_labels(self._game), self._findings)
        return ""

    def _read_context(self, title: str) -> tuple[str, str]:
        """All of its words must say so: “Swamp units (12)” does, and “Swamp Troll” doesn't."""
        words = [
            word for word in plain(title).split() if not word.isdigit() and word not in synonyms("other")["filler"]
        ]
        for cut in range(len(words) + 1) if 0 < len(words) < 7 else ():
            start, end = " ".join(words[:cut]), " ".join(words[cut:])
            for one, other in ((start, end), (end, start)):
                kind, faction = self._kinds.known(one), self._supplies.find_faction(other)
                if (kind or not one) and (faction or not other):
                    return kind or "", faction or ""
        return "", ""


def _ability(cell: str) -> str:
    return "" if is_dash(cell) or (len(cell) < 16 and plain(cell) in synonyms("other")["nothing"]) else cell
