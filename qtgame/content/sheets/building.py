"""One row's cells into a card."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import fields
from functools import partial
from itertools import islice
from typing import Any

from qtgame.content.limits import MOST_ABILITIES
from qtgame.content.sheets.cells import Expected, cleaned, is_dash, read_number, read_text, shown, unguarded
from qtgame.content.sheets.fields import (
    ABILITIES,
    COPIES_FIGURE,
    ICON,
    NAME,
    TEXTS,
    figure_fields,
    further_fields,
    readable_fields,
)
from qtgame.content.sheets.findings import Findings
from qtgame.content.sheets.further import read_further
from qtgame.content.sheets.headings import Column, Sureness
from qtgame.content.sheets.identity import Design, Entry
from qtgame.content.sheets.layout import Table
from qtgame.content.sheets.references import References
from qtgame.content.sheets.shorthand import read_abilities
from qtgame.content.sheets.values import Supplies, icon_for, read_choice, read_diagram, words_for
from qtgame.content.sheets.words import language_of, plain, synonyms
from qtgame.content.sheets.writing import cell_of
from qtgame.effects.parsing import parse_ability
from qtgame.effects.terms import Number, Pick
from qtgame.engine.errors import BadSetup
from qtgame.engine.words import Phrase
from qtgame.games.declaration import FactionRef, Figure, Game
from qtgame.games.packs import CARD_TYPES, Card, Content, Texts
from qtgame.system.language import LANGUAGES, language, say, tr

_SAMPLE = 20  # cells of a column
_KEPT: Any = object()  # there is no such column, or the cell says what the card has, or it was refused


class Builder:
    """A refused cell leaves the card as it was, so that the row's other cells are still checked."""

    def __init__(self, game: Game, content: Content, supplies: Supplies, cards: References, findings: Findings) -> None:
        self._game, self._content, self._supplies = game, content, supplies
        self._cards, self._findings = cards, findings
        self._fields = readable_fields(game)
        self._read: dict[tuple[int, str, str, str], Any] = {}
        self._stand_ins: dict[tuple[int, str, str], int | str] = {}
        self._garbled: dict[tuple[int, str], bool] = {}
        own = {kind: [*figure_fields(game, [kind]), *further_fields(game, [kind])] for kind in game.kinds}
        every = dict.fromkeys(each.key for kind in own.values() for each in kind)
        self._foreign = {kind: [key for key in every if all(key != f.key for f in own[kind])] for kind in own}
        self._further = {kind: [each.key for each in further_fields(game, [kind])] for kind in own}

    def card(self, design: Design, entry: Entry) -> Card:
        kind, old = self._game.kinds[design.kind], design.old
        made = CARD_TYPES.get(kind.section, Card)
        values: dict[str, Any] = dict(kind.starts) if old is None or old.kind != design.kind else {}
        if old is not None:
            values |= {
                f.name: value for f in fields(made) if (value := getattr(old, f.name, None)) or f.name not in values
            }
        values |= {text.key: self._texts(design, entry, text.key) for text in TEXTS}
        values["figures"] = {each.field.name: self._figure(design, entry, each) for each in kind.figures}
        values["copies"] = self._figure(design, entry, COPIES_FIGURE)
        values["icon"] = self._icon(design, entry, values["name"])
        readers = {key: partial(read_further, key, find=self._cards.find) for key in self._further[design.kind]}
        for key, read in (readers | {ABILITIES.key: partial(self._abilities, design.kind)}).items():
            if (value := self._cell(design, entry, key, read, dashes=True)) is not _KEPT:
                values[key] = value
        for key in self._foreign[design.kind]:
            if (cell := entry.cells.get(key, "")) and not is_dash(cell) and cell != "0":
                self.refuse(entry, key, tr("nothing, as the kind “{name}” has none", name=say(kind.label)))
        if not any(values["name"].values()) and (old is None or any(old.name.values())) and not entry.names:
            self.refuse(entry, next((key for key in entry.cells if key.startswith(NAME.key)), NAME.key), tr("a name"))
        values.update(id=design.id, kind=design.kind)
        return made(**values)

    def refuse(self, entry: Entry, key: str, expected: str) -> None:
        title = entry.columns[key].title if key in entry.columns else say(self._fields[key].label)
        self._findings.refuse_cell(entry.place, title, entry.cells.get(key, ""), expected)

    def _cell(self, design: Design, entry: Entry, key: str, read: Callable[[str], Any], dashes: bool = False) -> Any:
        """What an export wrote is kept as it was, even if it is out of range or has spaces at its ends."""
        cell, old = entry.cells.get(key), design.old
        if cell is None:
            return _KEPT
        if old is not None and old.kind == design.kind:
            written = cleaned(str(cell_of(self._game, old, self._fields[key], self._content)))
            if written in (cell, cleaned(unguarded(cell))):
                return _KEPT
        memo = (id(entry.table), design.kind, key, cell)
        if memo not in self._read:
            try:
                self._read[memo] = read("" if dashes and is_dash(cell) else cell)
            except Expected as expected:
                self._read[memo] = expected.with_traceback(None)
        if isinstance(value := self._read[memo], Expected):
            self.refuse(entry, key, str(value))
            return _KEPT
        return value

    def _texts(self, design: Design, entry: Entry, key: str) -> Texts:
        texts: Texts = {} if design.old is None else dict(getattr(design.old, key))
        read, dashes = (_read_name, False) if key == NAME.key else (read_text, True)
        for code in LANGUAGES:
            if (text := self._cell(design, entry, f"{key}_{code}", read, dashes)) is not _KEPT:
                self._check_marks(entry, f"{key}_{code}", text, texts.get(code, ""))
                texts[code] = text
                if not text:
                    del texts[code]
        if (text := self._cell(design, entry, key, read, dashes)) is not _KEPT and text and text not in texts.values():
            self._check_marks(entry, key, text, *texts.values())
            texts[language_of(text)] = text
        # A column in no set language can't say which text to clear, unless there is just one.
        return {} if entry.cells.get(key) == "" and len(texts) == 1 and key != NAME.key else texts

    def _check_marks(self, entry: Entry, key: str, text: str, *before: str) -> None:
        """A file saved in an encoding that lacks some letters has question marks for them."""
        if "?" not in text:
            return
        if (memo := (id(entry.table), key)) not in self._garbled:
            cells = set(entry.table.filled(entry.columns[key]))
            self._garbled[memo] = sum(map(_is_marks, cells)) > 1 and all(language_of(each) != "ru" for each in cells)
        pattern = "".join(r"(?:\?|[^\0-\x7f])" if letter == "?" else re.escape(letter) for letter in text)
        if (self._garbled[memo] and _is_marks(text)) or any(
            old != text and re.fullmatch(pattern, old) for old in before
        ):
            self.refuse(entry, key, tr("letters, not the question marks left in their place. Save as UTF-8 or XLSX"))

    def _figure(self, design: Design, entry: Entry, figure: Figure) -> int | str:
        key, old = figure.field.name, design.old
        before = None if old is None else old.copies if figure is COPIES_FIGURE else old.figures.get(key)
        if old is not None and old.kind != design.kind and before is not None:
            before = before if figure.nearest(before, self._content.factions) == before else None
        cell = entry.cells.get(key)
        if isinstance(figure.field, FactionRef) and not cell and entry.faction:
            return self._supplies.faction(entry.faction)
        if cell is None:
            return self._stand_in(design, entry, figure) if before is None else before
        is_empty = not cell or is_dash(cell) or self._is_nothing(figure, cell)
        if is_empty and (blank := _blank(figure, cell)) is not None:
            if figure.usual is None:
                note = tr("“{name}” is empty, so it is {value}.", name=shown(entry.columns[key].title), value=blank)
                self._findings.note(note, entry.place)
            return blank
        value = self._cell(design, entry, key, partial(self._value, figure, entry.table, entry.columns[key]))
        return value if value is not _KEPT else figure.first_value() if before is None else before

    @staticmethod
    def _is_nothing(figure: Figure, cell: str) -> bool:
        """“No value” is 0 gold, but “n/a” is no number."""
        worded = isinstance(figure.field, Number) and cell[0].isalpha() and "/" not in cell
        return worded and plain(cell) in synonyms("other")["nothing"]

    def _value(self, figure: Figure, table: Table, column: Column, cell: str) -> int | str:
        if isinstance(figure.field, Number):
            return read_number(cell, figure.field, lambda: list(set(table.filled(column))))
        if isinstance(figure.field, Pick):
            return read_choice(cell, figure.field.choices, self._findings)
        return self._supplies.faction(cell) if isinstance(figure.field, FactionRef) else read_diagram(cell)

    def _stand_in(self, design: Design, entry: Entry, figure: Figure) -> int | str:
        """For a figure with no column. An unknown column that could be it is a doubt for the user to settle."""
        memo, label = (id(entry.table), design.kind, figure.field.name), say(figure.label)
        if memo not in self._stand_ins:
            value, field = figure.first_value(), figure.field
            words = say(field.choices[str(value)]) if isinstance(field, Pick) else str(value)
            if isinstance(field, FactionRef):
                value = self._supplies.faction(self._supplies.first_faction() or "")
                words = self._supplies.name_of(value)
            unknown = [each for each in entry.table.columns if each.sureness == Sureness.UNKNOWN]
            doubtful = [each for each in unknown if figure.usual is None and self._may_hold(entry.table, each, figure)]
            for column in doubtful:
                doubt = Phrase("The column “{name}” is not known, and may be a missing figure. Say what it holds.")
                self._findings.refuse(say(doubt, name=shown(column.title)))
            if figure is not COPIES_FIGURE and figure.usual is None:
                self._findings.note(
                    tr("No column gives “{name}”, so new cards have: {value}.", name=label, value=words)
                )
            self._stand_ins[memo] = value
        return self._stand_ins[memo]

    def _may_hold(self, table: Table, column: Column, figure: Figure) -> bool:
        cells, field = list(islice(table.filled(column), _SAMPLE)), figure.field
        if figure is COPIES_FIGURE and set(plain(column.title).split()).isdisjoint(synonyms("other")["counting"]):
            return False
        if isinstance(field, Number):
            running = len(cells) > 2 and cells == [str(number + 1) for number in range(len(cells))]
            return not running and any(re.fullmatch(r"\W?[0-9]{1,4}(?:\W+[0-9]{1,3})?", cell) for cell in cells)
        if isinstance(field, Pick):
            return any(map(words_for(field.choices).known, cells))
        return isinstance(field, FactionRef) and any(map(self._supplies.find_faction, cells))

    def _abilities(self, kind: str, cell: str) -> list[dict[str, Any]]:
        vocabulary = self._game.kinds[kind].vocabulary
        abilities = read_abilities(read_text(cell), vocabulary, self._cards.find)
        if len(abilities) > MOST_ABILITIES:
            raise Expected(tr("up to {most} abilities", most=MOST_ABILITIES))
        try:
            for ability in abilities:
                parse_ability(ability, vocabulary, self._cards.kinds)
        except BadSetup as error:
            raise Expected(as_expected(error.worded(language()))) from None
        return abilities

    def _icon(self, design: Design, entry: Entry, name: Texts) -> str:
        icon = self._cell(design, entry, ICON.key, self._supplies.icon)
        if icon is None and entry.cells[ICON.key]:
            self._findings.note(
                tr("the art is no icon's name, so it is not taken. Add pictures in the editor."), entry.place
            )
        if icon is not None and icon is not _KEPT:
            return str(icon)
        return icon_for(name.get("en", "")) if design.old is None else design.old.icon


def as_expected(cause: str) -> str:
    return tr("what the rules allow ({cause})", cause=cause.rstrip("."))


def _is_marks(text: str) -> bool:
    return "???" in text and not any(map(str.isalpha, text))


def _read_name(cell: str) -> str:
    return re.sub("[\u00a0\u202f]", " ", read_text(cell))


def _blank(figure: Figure, cell: str) -> int | str | None:
    """What an empty cell, or a dash, means. None if it can't be told."""
    if figure is COPIES_FIGURE:
        return 0 if cell else 1
    if figure.usual is None and isinstance(figure.field, Number) and figure.field.low == 0:
        return 0
    return figure.usual
