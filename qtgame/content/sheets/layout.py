"""Finds the tables of cards in a spreadsheet, among its titles, section headings and totals."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from qtgame.content.limits import MOST_CARDS
from qtgame.content.sheets.cells import cleaned, is_dash, is_numeric, shown
from qtgame.content.sheets.choices import Choices
from qtgame.content.sheets.fields import (
    ABILITIES,
    COPIES,
    ID,
    KIND,
    NAME,
    PREVIEW,
    TABLE_RULE,
    figure_fields,
    readable_fields,
)
from qtgame.content.sheets.findings import Findings, Place, in_quotes
from qtgame.content.sheets.grid import Book, Line, Tab, letter_of
from qtgame.content.sheets.headings import Column, Headings, Sureness
from qtgame.content.sheets.shorthand import looks_like_abilities
from qtgame.content.sheets.values import kind_words
from qtgame.content.sheets.words import in_every_language, plain, synonyms
from qtgame.content.sheets.writing import HELP_TAB
from qtgame.engine.errors import BadSetup
from qtgame.engine.words import Phrase
from qtgame.games.declaration import Game
from qtgame.system.language import say, tr

NAMING = (ID.key, NAME.key, "name_en", "name_ru")
TOO_MANY_CARDS = Phrase("The pack would have more than {most} cards.")
_SEARCHED = 50  # rows, for the first headings
_SAMPLE = 200  # cells of a column
_MOST_COLUMNS = 500
_TABLE_WIDTH = 3  # from here up, a lone cell is no card


class Row(NamedTuple):
    place: Place
    cells: list[str]  # cleaned, and as many as the table's columns
    section: str  # the last lone cell above it


class Table(NamedTuple):
    tab: str
    columns: list[Column]
    rows: list[Row]

    def filled(self, column: Column) -> Iterator[str]:
        return (cell for row in self.rows if (cell := row.cells[column.place]) and not is_dash(cell))


class Layout:
    def __init__(self, book: Book, game: Game, choices: Choices, findings: Findings) -> None:
        self._game, self._choices, self._findings = game, choices, findings
        self._headings, self._kinds = Headings(game, choices.columns), kind_words(game)
        self.tables: list[Table] = []
        self.unread: list[str] = []  # titles, and the cells of hidden tabs
        tabs = self._tabs(book)
        for tab, start in tabs:
            for table in self._split(tab, start, tab.name if tabs[1:] else ""):
                self.tables.append(self._checked(self._by_content(table)))
        self.unmatched = self._headings.unmatched(choices.columns)
        if tabs and not self.tables:
            findings.refuse(tr("There are no cards in it."))

    def _tabs(self, book: Book) -> list[tuple[Tab, int]]:
        """Each with the index of its headings among its lines, or -1."""
        wanted, filled = self._choices.tab.casefold(), [tab for tab in book.tabs if tab.lines]
        if wanted:
            tabs = [tab for tab in filled if tab.name.casefold() == wanted]
            if not tabs:
                known = in_quotes([tab.name for tab in filled if tab.name]) or "—"
                self._findings.refuse(tr("It has no tab “{name}”. It has: {known}.", name=wanted, known=known))
        else:
            filled = [tab for tab in filled if tab.name not in in_every_language(HELP_TAB)] or filled
            tabs = [tab for tab in filled if not tab.hidden] or filled
        if any(len(line.cells) > _MOST_COLUMNS for tab in tabs for line in tab.lines):
            self._findings.refuse(tr("It has more than {most} columns.", most=_MOST_COLUMNS))
            return []
        found = [(tab, start) for tab in tabs if (start := self._first_headings(tab)) is not None]
        found = self._of_cards(found) if found[1:] else found
        found = found or [(tab, self._likeliest_headings(tab)) for tab in tabs[:1]]
        read = {tab.name for tab, _ in found}
        if not wanted and (skipped := [tab for tab in filled if tab.name not in read]):
            known = in_quotes([tab.name for tab in skipped])
            self._findings.note(tr("Tabs not read, being hidden or no tables of cards: {known}.", known=known))
            self.unread += [cell for tab in skipped if tab.hidden for line in tab.lines for cell in line.cells]
        if found[1:]:
            self._findings.note(tr("Tabs read: {known}.", known=in_quotes([tab.name for tab, _ in found])))
        return found

    def _of_cards(self, found: list[tuple[Tab, int]]) -> list[tuple[Tab, int]]:
        """A list of keywords or of changes has names too, but neither a kind nor nearly the figures of a card."""
        figures = {each.key for each in figure_fields(self._game, self._game.kinds)} | {COPIES.key}
        keys = [set(self._headings.recognised(tab.lines[max(start, 0)].cells, True)) for tab, start in found]
        most = max(len(each & figures) for each in keys)
        return [
            (tab, start)
            for (tab, start), own in zip(found, keys, strict=True)
            if 2 * len(own & figures) >= most or KIND.key in own or self._kinds.known(tab.name)
        ]

    def _first_headings(self, tab: Tab) -> int | None:
        if (told := self._choices.heading_row) is not None:
            return -1 if told == 0 else next((i for i, line in enumerate(tab.lines) if line.number == told), None)
        for index, line in enumerate(tab.lines[:_SEARCHED]):
            keys, filled = set(self._headings.recognised(line.cells, guessing=True)), _filled(line)
            named = not keys.isdisjoint(NAMING)
            alone = named and len(filled) == 1 and all(len(_filled(each)) == 1 for each in tab.lines[:_SEARCHED])
            if alone or (len(keys) >= (2 if named else 3) and len(keys) > 2 * sum(map(is_numeric, filled))):
                return index
        return None

    def _likeliest_headings(self, tab: Tab) -> int:
        """The first full row, unless it has numbers. The user is to say what its words mean."""
        if self._choices.heading_row:
            self._findings.refuse(
                tr("Row {row} is empty, so it can't hold the headings.", row=self._choices.heading_row)
            )
        rows = [_filled(line) for line in tab.lines[:_SEARCHED]]
        widest = max(map(len, rows))
        index = next(index for index, cells in enumerate(rows) if 2 * len(cells) > widest)
        return -1 if any(map(is_numeric, rows[index])) else index

    def _split(self, tab: Tab, start: int, name: str) -> Iterator[Table]:
        width = max(len(line.cells) for line in tab.lines)
        heading = tab.lines[start].cells if start >= 0 else [""] * width
        table, section = Table(tab.name, self._headings.columns(heading, width), []), ""
        naming = next((each.place for each in table.columns if each.key in NAMING), width)
        if len({line.cells[naming] for line in tab.lines[start + 1 :] if line.cells[naming:]} - {""}) > MOST_CARDS:
            raise BadSetup(TOO_MANY_CARDS, most=MOST_CARDS)  # here, so that the refusal is quick
        for line in tab.lines[: max(start, 0)]:
            section = self._title(Place(name, line.number), _filled(line), len(heading)) or section
        for line in tab.lines[start + 1 :]:
            place, filled = Place(name, line.number), _filled(line)
            cells = [*map(cleaned, line.cells), *[""] * (width - len(line.cells))]
            if start >= 0 and self._is_heading(line, filled, heading):
                yield from [table] if table.rows else []
                heading, table = line.cells, Table(tab.name, self._headings.columns(line.cells, width), [])
            elif (title := self._section_in(cells, filled, table)) and not self._needs_only_a_name(title, section):
                section = self._title(place, [title], width)
            elif self._is_total(place, cells, filled, table):
                self._findings.note(tr("taken for a total or a spare row, not a card."), place)
            elif any(cells[each.place] for each in table.columns if each.key or each.sureness < Sureness.SURE):
                for extra in [index for index in range(len(heading), width) if cells[index]][:1]:
                    expected = tr("no more cells than headings; a cell with a separator in it goes in quotes")
                    self._findings.refuse_cell(place, letter_of(extra), cells[extra], expected)
                table.rows.append(Row(place, cells, section))
        yield from [table] if table.rows else []

    def _title(self, place: Place, filled: list[str], width: int) -> str:
        if len(filled) >= max(_TABLE_WIDTH, 0.7 * width) and sum(map(is_numeric, filled)) > 1:
            self._findings.refuse(tr("Row {row} looks like a card, but stands above the headings.", row=place))
        elif filled:
            self.unread.append(filled[0])
            self._findings.note(tr("“{words}” is taken for a title, not a card.", words=shown(filled[0])), place)
        return filled[0] if len(filled) == 1 else ""

    def _is_heading(self, line: Line, filled: list[str], heading: list[str]) -> bool:
        if line.cells == heading:
            return True
        if len(filled) < 2 or any(map(is_numeric, filled)):
            return False
        keys = set(self._headings.recognised(filled, guessing=False))
        return not keys.isdisjoint(NAMING) and len(keys) >= max(2, len(filled) / 2)

    @staticmethod
    def _section_in(cells: list[str], filled: list[str], table: Table) -> str:
        """A lone cell, whatever notes are beside it. A lone number is a total, or a row not yet filled in."""
        used = [cells[each.place] for each in table.columns if each.key]
        lone = list(filter(None, used)) or filled
        return lone[0] if len(used) >= _TABLE_WIDTH and len(lone) == 1 and not is_numeric(lone[0]) else ""

    def _needs_only_a_name(self, words: str, section: str) -> bool:
        """As a card under “Curses” does."""
        kind = self._kinds.known(section)
        bare = kind is not None and all(each.usual is not None for each in self._game.kinds[kind].figures)
        return bare and self._kinds.known(words) is None

    def _is_total(self, place: Place, cells: list[str], filled: list[str], table: Table) -> bool:
        """A word such as “Total” and numbers, or a few numbers alone. A card with no name has more to it."""
        words = [cell for cell in filled if not is_numeric(cell)]
        used = [each for each in table.columns if each.key]
        if words[1:] or all(each.key not in NAMING for each in used):
            return False
        if words:
            label, other = plain(words[0]), synonyms("other")
            first, *rest = label.split() or [""]
            if label in other["total"] or first in other["subtotal"]:
                return True
            if first in other["total"] and not set(rest) <= set(other["filler"]):
                self._findings.note(tr("taken for a card, though it may be a total."), place)
                return False
            return first in other["total"]
        if len(used) >= _TABLE_WIDTH and sum(cell != "0" for cell in filled) <= 1:
            return True
        return not any(cells[each.place] for each in used if each.key in NAMING) and 2 * len(filled) <= len(used)

    def _by_content(self, table: Table) -> Table:
        """Some headings mean what the cells under them show."""
        nothing = synonyms("other")["nothing"]
        for column in [each for each in table.columns if each.sureness < Sureness.TOLD]:
            filled = table.filled(column) if column.key in (KIND.key, ABILITIES.key) else ()
            key, cells = column.key, [cell for cell in islice(filled, _SAMPLE) if plain(cell) not in nothing]
            if key == KIND.key and len(self._game.kinds) == 1:
                key = key if any(map(self._kinds.known, set(cells))) else ""
            elif key == ABILITIES.key and not self._are_abilities(cells):
                has_rule = any(each.key.startswith(TABLE_RULE.key) for each in table.columns)
                if column.sureness < Sureness.SURE or (cells and not has_rule):
                    key = TABLE_RULE.key if cells and not has_rule else ""
                if key == TABLE_RULE.key:
                    prose = Phrase("“{name}” is free text, so it becomes a table rule: shown, but not enforced.")
                    self._findings.note(say(prose, name=shown(column.title)))
            table.columns[column.place] = column._replace(key=key)
        return table

    def _are_abilities(self, cells: list[str]) -> bool:
        return bool(cells) and 2 * sum(looks_like_abilities(cell, self._game) for cell in cells) >= len(cells)

    def _checked(self, table: Table) -> Table:
        fields, seen = readable_fields(self._game), dict[str, str]()
        for column in [each for each in table.columns if each.key]:
            label, first = say(fields[column.key].label), seen.setdefault(column.key, column.title)
            if first != column.title and column.key != ABILITIES.key:
                twice = tr(
                    "Both {known} would give “{name}”. Say which does.",
                    known=in_quotes([first, column.title]),
                    name=label,
                )
                self._findings.refuse(twice)
            elif column.sureness < Sureness.SURE and column.key != TABLE_RULE.key:
                self._findings.note(tr("“{name}” is read as “{label}”.", name=shown(column.title), label=label))
        unused = [each.title for each in table.columns if not each.key and any(table.filled(each))]
        if seen.keys().isdisjoint(NAMING):
            advice = [tr("Say what these hold: {known}.", known=in_quotes(unused))] if unused else []
            self._findings.refuse(" ".join([tr("No column is known to hold the cards' names."), *advice]))
        elif unused := [title for title in unused if plain(title) not in _preview_words()]:
            self._findings.note(tr("Columns not used: {known}.", known=", ".join(map(shown, unused))))
        return table


def likeliest_game(book: Book, games: Iterable[Game]) -> Game:
    """The first of those that know the most of its headings."""

    def known(game: Game) -> int:
        headings, lines = Headings(game, {}), (line for tab in book.tabs for line in tab.lines[:10])
        return max(len(set(headings.recognised(line.cells[:_MOST_COLUMNS], guessing=False))) for line in lines)

    return max(games, key=known)


def _filled(line: Line) -> list[str]:
    return [text for cell in line.cells if (text := cleaned(cell))]


def _preview_words() -> list[str]:
    return [plain(word) for word in in_every_language(PREVIEW.label)]
