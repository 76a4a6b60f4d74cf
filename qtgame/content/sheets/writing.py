"""Cards as cells, and as a CSV or XLSX file."""

from __future__ import annotations

import csv
import io
from pathlib import Path

from qtgame.content.new_packs import id_from
from qtgame.content.sheets.cells import guarded
from qtgame.content.sheets.fields import ABILITIES, PREVIEW, Field, fields_of
from qtgame.content.sheets.further import write_further
from qtgame.content.sheets.shorthand import write_abilities
from qtgame.engine.errors import BadFile, BadSetup
from qtgame.engine.words import Phrase
from qtgame.games.declaration import Game
from qtgame.games.packs import Card, Content
from qtgame.system.files import write_file
from qtgame.system.language import language
from qtgame.system.work import Work

HELP_TAB = Phrase("Ability words")
Cell = int | str
_SEPARATORS = {".csv": ",", ".tsv": "\t"}


def cell_of(game: Game, card: Card, field: Field, content: Content) -> Cell:
    if field is PREVIEW:
        try:
            return game.rules_text(card, content, language())
        except (BadSetup, KeyError):  # a card with problems is exported all the same
            return ""
    if field is ABILITIES:
        return write_abilities(card.abilities, game.kinds[card.kind].vocabulary) if card.kind in game.kinds else ""
    first, *rest = field.path or ("id",)
    value = getattr(card, first, "")
    if isinstance(value, dict):
        value = value.get(rest[0], "") if rest else ""
        return _faction_name(value, content) if first == "figures" and value in content.factions else value
    return write_further(first, value) if isinstance(value, list) else value


def _faction_name(faction: str, content: Content) -> str:
    """The editor makes ids that say nothing, and then the name serves if it is this faction's alone."""
    names = content.factions[faction].name
    name = language().pick(names).strip()
    alike = [each for each in content.factions.values() if name.casefold() in map(str.casefold, each.name.values())]
    telling = any(faction in id_from(each, (), "") for each in names.values())
    return faction if telling or len(alike) != 1 else name


def fields_for(game: Game, cards: list[Card]) -> list[Field]:
    """With no cards it is a blank form for all the usual kinds."""
    present = {card.kind for card in cards}
    kinds = [name for name, kind in game.kinds.items() if name in present or (not cards and kind.section == "cards")]
    return [*fields_of(game, kinds), PREVIEW]


def as_text(rows: list[list[Cell]], separator: str, end: str = "\r\n") -> str:
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator, lineterminator=end)
    writer.writerows([guarded(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    return text.getvalue()


def export_sheet(game: Game, content: Content, path: Path) -> Work[int]:
    """The last pack's own cards. Returns how many there were."""
    suffix, cards = path.suffix.lower(), content.packs[-1].all_cards()
    if suffix not in (*_SEPARATORS, ".xlsx"):
        raise BadFile(Phrase("Can't write {path}: its name must end in .csv, .tsv or .xlsx."), path=path)
    fields = fields_for(game, cards)
    rows: list[list[Cell]] = [[field.key for field in fields]]
    for index, card in enumerate(cards):
        rows.append([cell_of(game, card, field, content) for field in fields])
        yield index / len(cards) / (1 if suffix in _SEPARATORS else 2)
    if suffix in _SEPARATORS:
        data = as_text(rows, _SEPARATORS[suffix]).encode("utf-8-sig", "replace")  # Excel needs the mark to see UTF-8
    else:
        from qtgame.content.sheets.xlsx import as_workbook

        data = yield from as_workbook(game, rows)
    write_file(path, data)
    return len(cards)
