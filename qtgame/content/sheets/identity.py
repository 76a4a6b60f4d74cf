"""Which card each row is, so that importing again updates cards and doesn't double them."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass, field
from zlib import crc32

from qtgame.content.ids import LONGEST_ID
from qtgame.content.new_packs import id_from
from qtgame.content.sheets.cells import unguarded
from qtgame.content.sheets.findings import Place
from qtgame.content.sheets.headings import Column
from qtgame.content.sheets.layout import NAMING, Table
from qtgame.games.packs import Card, Content

_SERIAL = re.compile(r"#?0*([0-9]{1,12})(?:[.,]0+)?")
_LABEL = re.compile(r"[^\W\d]{0,4}[-_ #.]?[0-9]+(?:[.,]0+)?")


@dataclass(eq=False)
class Entry:
    """A row, with its cells and columns by field."""

    place: Place
    table: Table
    columns: dict[str, Column]
    cells: dict[str, str]
    kind: str = ""  # as far as the row and its section tell
    faction: str = ""

    @property
    def names(self) -> list[str]:
        return [unguarded(cell) for key in NAMING[1:] if (cell := self.cells.get(key))]


@dataclass(eq=False)
class Design:
    """The rows of one card."""

    told: str  # its id cell
    entries: list[Entry] = field(default_factory=list)
    id: str = ""
    old: Card | None = None
    kind: str = ""
    doubtful: bool = False  # several of the pack's cards could be it


def folded(name: str) -> str:
    return " ".join(name.casefold().replace("ё", "е").split())


def identify(
    entries: Iterable[Entry], content: Content, reserved: Container[str], before: Sequence[str]
) -> list[Design]:
    """`before` lists the cards of a linked sheet's rows when it was last read."""
    groups: dict[tuple[str, ...], Design] = {}
    for entry in entries:
        told = unguarded(entry.cells.get("id", ""))
        if told:
            key: tuple[str, ...] = told, entry.place.tab if _LABEL.fullmatch(told) else ""  # each tab may count from 1
        else:
            key = folded(entry.names[0]), entry.kind, entry.faction
        groups.setdefault(key, Design(told)).entries.append(entry)
    matcher = _Matcher(list(groups.values()), content)
    matcher.by_sure_id()
    matcher.by_name()
    matcher.by_label()
    matcher.by_place(before)
    matcher.make_ids(reserved)
    return matcher.designs


class _Matcher:
    """A label such as “7” or “M07” shifts when a row is put in, and other sheets use it too. So names go before it."""

    def __init__(self, designs: list[Design], content: Content) -> None:
        self.designs, self._cards, self._pack = designs, content.cards, content.packs[-1]
        self._own = {card.id: card for card in self._pack.all_cards()}
        self._claimed: set[str] = set()

    def _open(self) -> list[Design]:
        return [each for each in self.designs if not each.id]

    def _claim(self, design: Design, name: str) -> None:
        if not design.id and name and name not in self._claimed:
            design.id, design.old = name, self._cards.get(name)
            self._claimed.add(name)

    def _id_of(self, design: Design) -> str:
        """A bare number would be some other pack's too."""
        cell = design.told
        if not cell or cell in self._cards:
            return cell
        if serial := _SERIAL.fullmatch(cell):
            return f"{self._pack.id[: LONGEST_ID - 13]}-{serial[1]}"
        return cell if re.fullmatch(rf"[a-z0-9][a-z0-9_-]{{0,{LONGEST_ID - 1}}}", cell) else id_from(cell, (), "")

    def by_sure_id(self) -> None:
        for design in self.designs:
            card = self._cards.get(self._id_of(design))
            if card is not None and (not _LABEL.fullmatch(design.told) or not is_renamed(design.entries[0], card)):
                self._claim(design, card.id)

    def by_name(self) -> None:
        """Cards that share a name are told apart by kind and faction. A row with no id may change its faction."""
        named: dict[str, dict[str, Card]] = defaultdict(dict)
        for card in self._own.values():
            for name in card.name.values() if card.id not in self._claimed else ():
                named[folded(name)][card.id] = card
        for strict in (True, False):
            for design in self._open():
                entry = design.entries[0]
                found = next(filter(None, (named.get(folded(name)) for name in entry.names)), {})
                if design.told and (len(found) > 1 or not strict):
                    continue
                fitting = [
                    card.id
                    for card in found.values()
                    if card.id not in self._claimed
                    and entry.kind in ("", card.kind)
                    and (not strict or entry.faction in ("", *card.figures.values()))
                ]
                design.doubtful = len(fitting) > 1
                self._claim(design, fitting[0] if len(fitting) == 1 else "")

    def by_label(self) -> None:
        """It renames a card if the other rows' labels still fit theirs, or if the figures are the card's own."""
        fits = {each.id == self._id_of(each) for each in self.designs if each.id and each.told}
        for design in self._open():
            name = self._id_of(design)
            card = self._cards.get(name)
            if card is None or name == design.told or fits == {True} or (not fits and _has_figures(design, card)):
                self._claim(design, name)

    def by_place(self, before: Sequence[str]) -> None:
        """A row that stands where a lost one stood is that card under a new name."""
        following = dict(zip(["", *before], before, strict=False))
        for above, design in zip([None, *self.designs], self.designs, strict=False):
            card = self._own.get(following.get("" if above is None else above.id or "?", ""))
            if card is not None and (len(before) == len(self.designs) or _has_figures(design, card)):
                self._claim(design, card.id)

    def make_ids(self, reserved: Container[str]) -> None:
        for design in self._open():
            words = next(iter(design.entries[0].names), design.told)
            name = stem = id_from(words, (), "card")
            salt = crc32(words.encode("utf-8", "replace"))
            while name in self._claimed or name in self._cards or name in reserved or name in self._pack.removed:
                name, salt = f"{stem}-{salt & 0xFFFFFF:06x}", crc32(f"{salt} {len(self._claimed)}".encode())
            self._claim(design, name)


def is_renamed(entry: Entry, card: Card) -> bool:
    names = entry.names
    return bool(names) and set(map(folded, names)).isdisjoint(map(folded, card.name.values()))


def _has_figures(design: Design, card: Card) -> bool:
    cells = design.entries[0].cells
    return all(cells.get(key, "") in ("", str(value)) for key, value in card.figures.items() if isinstance(value, int))
