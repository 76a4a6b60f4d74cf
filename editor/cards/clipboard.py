"""Cards on the clipboard: as rows for a spreadsheet, and whole for another pack."""

from __future__ import annotations

import json
from dataclasses import replace
from typing import Any, NamedTuple

from PySide6.QtCore import QMimeData

from editor.cards import columns
from editor.cards.columns import TEXT
from editor.cards.looks import text_of
from editor.cards.making import blank_card, copy_name, kinds_in
from editor.cards.model import CardModel
from editor.document.bench import Bench
from qtgame.content.ids import check_id
from qtgame.content.packfile import pack_from_json, pack_to_json
from qtgame.content.sheets.cells import unguarded
from qtgame.content.sheets.delimited import split_text
from qtgame.content.sheets.fields import ABILITIES, COPIES, ICON, ID, KIND, NAMES, PROSE, Field, figure_fields
from qtgame.content.sheets.grid import Line
from qtgame.content.sheets.headings import Headings
from qtgame.content.sheets.words import language_of
from qtgame.content.sheets.writing import Cell, as_text
from qtgame.engine.errors import BadFile, BadSetup
from qtgame.games.packs import Card, Pack
from qtgame.games.references import renamed
from qtgame.system.language import language, say, tr

_WHOLE = "application/x-qtgame-pack"


class Pasted(NamedTuple):
    """If there are any `faults`, none of the changes is to be made."""

    changes: dict[tuple[str, str], Any]
    faults: list[str]
    note: str = ""


def _all_columns(bench: Bench, kinds: list[str]) -> list[Field]:
    return [ID, KIND, *NAMES, *figure_fields(bench.game, kinds), COPIES, TEXT, ICON, *PROSE]


def copied(bench: Bench, section: str, cards: list[Card]) -> QMimeData:
    present = {card.kind for card in cards}
    heads = _all_columns(bench, [kind for kind in bench.game.kinds if kind in present])
    rows: list[list[Cell]] = [[say(column.label) for column in heads]]
    for card in cards:
        text = text_of(bench.game, card, bench.content, language())
        rows.append([text if each is TEXT else columns.shown(bench, card, each) for each in heads])
    sides = {value for card in cards for value in card.figures.values()}
    factions = [each for each in bench.content.factions.values() if each.id in sides]
    icons = {card.icon for card in cards} | {icon for each in factions for icon in each.icons.values()}
    parts: dict[str, Any] = {
        section: cards,
        "factions": factions,
        "pictures": [each for each in bench.content.pictures.values() if each.id in icons],
    }
    data = QMimeData()
    data.setText(as_text(rows, "\t", "\n"))
    data.setData(_WHOLE, json.dumps(pack_to_json(Pack(bench.pack_id, bench.game.id, {}, "", "", "", **parts))).encode())
    return data


def pasted(model: CardModel, data: QMimeData, row: int, column: int) -> Pasted:
    """`row` and `column` are the table's current cell."""
    bench, section = model.bench, model.section
    if data.hasFormat(_WHOLE):
        try:
            pack = pack_from_json(json.loads(bytes(data.data(_WHOLE).data())))
        except ValueError:
            pack = None  # from another version of the app: its rows may still do
        if pack is not None:
            return _whole(bench, section, pack)
    try:
        lines = split_text(data.text(), "\t").lines
    except BadFile as error:
        return Pasted({}, [tr("Can't read the clipboard: {cause}.", cause=error.worded(language()))])
    rows = [Line(number, list(map(unguarded, cells))) for number, cells in lines]
    return _Sheet(model, rows).read(row if row >= 0 else len(model.cards), max(column, 0))


def _whole(bench: Bench, section: str, pack: Pack) -> Pasted:
    """A card keeps its id if that is free. Pasted cards that refer to each other go on doing so."""
    cards: list[Card] = getattr(pack, section)
    if pack.game != bench.game.id or not cards:
        return Pasted({}, [tr("The cards on the clipboard are of another game, or belong on another page.")])
    fresh = {card.id: bench.new_id(section, card.kind) for card in cards if bench.is_taken(section, card.id)}
    changes: dict[tuple[str, str], Any] = {}
    for card in cards:
        made = renamed(bench.game, card, section, lambda name: fresh.get(name, name))
        made = replace(
            made,
            id=fresh.get(card.id, card.id),
            name=copy_name(card) if pack.id == bench.pack_id and card.id in fresh else card.name,
        )
        changes[section, made.id] = made
    changes |= {("factions", each.id): each for each in pack.factions if not bench.is_taken("factions", each.id)}
    changes |= {("pictures", each.id): each for each in pack.pictures if each.id not in bench.content.pictures}
    return Pasted(changes, [])


class _Sheet:
    def __init__(self, model: CardModel, rows: list[Line]) -> None:
        self._model, self._bench, self._rows = model, model.bench, rows
        self._kinds = kinds_in(model.bench.game, model.section)
        self._result = Pasted({}, [])

    def read(self, row: int, column: int) -> Pasted:
        """Under a row of headings, each row is a card: the one with its id, or a new one. Else cells go over cells."""
        filled = self._rows
        heads = self._headings(filled[0][1]) if filled[1:] else []
        if sum(each is not None for each in heads) * 2 <= len(heads) or not heads:
            cards = self._model.cards
            for number, cells in filled:
                old = cards[row + number - 1] if row + number - 1 < len(cards) else None
                self._take(number, old, list(zip(self._model.columns[column:], cells, strict=False)))
            return self._result
        unknown = [cell for head, cell in zip(heads, filled[0][1], strict=True) if head is None and cell.strip()]
        notes = [tr("Ignored: {known}.", known=", ".join(unknown))] if unknown else []
        for number, cells in filled[1:]:
            pairs = [(head, cell) for head, cell in zip(heads, cells, strict=False) if head is not None]
            name = dict(pairs).get(ID, "").strip()
            old = self._bench.thing(self._model.section, name) if name else None
            if old is None and dict(pairs).get(TEXT):
                notes.append(tr("Abilities aren't pasted as text. A spreadsheet's import reads them."))
            self._take(number, old if old is not None and old.kind in self._kinds else None, pairs, name)
        return self._result._replace(note=" ".join(dict.fromkeys(notes)))

    def _headings(self, cells: list[str]) -> list[Field | None]:
        """As an import knows them. A plain “name” is in the language of its heading."""
        known = {each.key: each for each in _all_columns(self._bench, self._kinds)} | {ABILITIES.key: TEXT}
        headings = Headings(self._bench.game, {})
        keys = [headings.field_of(cell.strip(), guessing=False)[0] for cell in cells]
        return [
            known.get(key) or known.get(f"{key}_{language_of(cell)}") for key, cell in zip(keys, cells, strict=True)
        ]

    def _take(self, number: int, old: Card | None, pairs: list[tuple[Field, str]], name: str = "") -> None:
        bench, section = self._bench, self._model.section
        card = old or replace(blank_card(bench, self._model.sieve.kind or self._kinds[0]), name={})
        for column, text in sorted(pairs, key=lambda pair: pair[0] is not KIND):
            is_prose = column.path[:1] in (("name",), ("flavour",), ("table_rule",))
            if columns.applies(bench.game, card, column) and (text.strip() or is_prose):
                try:
                    card = columns.with_cell(bench, card, column, columns.read_cell(bench, card, column, text))
                except BadSetup as error:
                    self._refuse(number, column, text, error.worded(language()))
        if old is None and name and not bench.is_taken(section, name):
            try:
                card = replace(card, id=check_id(name))
            except BadSetup:
                self._refuse(number, ID, name, tr("small Latin letters, digits and hyphens"))
        if (section, card.id) in self._result.changes:
            self._refuse(number, ID, card.id, tr("an id that no other row has"))
        self._result.changes[section, card.id] = card

    def _refuse(self, number: int, column: Field, value: str, expected: str) -> None:
        self._result.faults.append(
            tr(
                "Row {row}, {column}: “{value}”. Expected: {expected}.",
                row=number,
                column=say(column.label),
                value=value[:40],
                expected=expected,
            )
        )
