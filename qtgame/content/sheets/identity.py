"""Which card each row is, so that importing again updates cards and doesn't double them."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass, field
from zlib import crc32

from qtgame.content.new_packs import LONGEST_ID, id_from
from qtgame.content.sheets.cells import unguarded
from qtgame.content.sheets.findings import Place
from qtgame.content.sheets.headings import Column
from qtgame.content.sheets.layout import NAMING, Table
from qtgame.games.packs import Card, Content

_SERIAL = re.compile(r"#?0*([0-9]{1,12})(?:[.,]0+)?")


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
    return " ".join(name.casefold().split())


def identify(
    entries: Iterable[Entry], content: Content, reserved: Container[str], before: Sequence[str]
) -> list[Design]:
    """`before` lists the cards of a linked sheet's rows when it was last read."""
    groups: dict[tuple[str, ...], Design] = {}
    for entry in entries:
        told = unguarded(entry.cells.get("id", ""))
        key = (told,) if told else (folded(entry.names[0]), entry.kind, entry.faction)
        groups.setdefault(key, Design(told)).entries.append(entry)
    designs, pack = list(groups.values()), content.packs[-1]
    claimed: set[str] = set()

    def claim(design: Design, name: str) -> None:
        if not design.id and name and name not in claimed:
            design.id, design.old = name, content.cards.get(name)
            claimed.add(name)

    for design in designs:
        claim(design, design.told if design.told in content.cards else "")
    # Names come before serial numbers, which shift when a row is put in.
    for design in designs:
        if not _SERIAL.fullmatch(design.told) and (name := _id_in(design.told, pack.id)) in content.cards:
            claim(design, name)
    own = {card.id: card for card in pack.all_cards()}
    for design, card in _by_name([each for each in designs if not each.id], own.values(), claimed):
        claim(design, card.id)
    for design in designs:
        claim(design, _id_in(design.told, pack.id))
    if len(before) == len(designs):  # a name that was changed in its place
        for design, name in zip(designs, before, strict=True):
            claim(design, name if name in own else "")
    for design in [each for each in designs if not each.id]:
        words = next(iter(design.entries[0].names), design.told)
        name = stem = id_from(words, (), "card")
        salt = crc32(words.encode("utf-8", "replace"))
        while name in claimed or name in content.cards or name in reserved or name in pack.removed:
            name, salt = f"{stem}-{salt & 0xFFFFFF:06x}", crc32(f"{salt} {len(claimed)}".encode())
        claim(design, name)
    return designs


def _id_in(cell: str, pack: str) -> str:
    """A bare number would be some other pack's too."""
    if serial := _SERIAL.fullmatch(cell):
        return f"{pack[: LONGEST_ID - 13]}-{serial[1]}"
    return cell if re.fullmatch(rf"[a-z0-9][a-z0-9_-]{{0,{LONGEST_ID - 1}}}", cell) else id_from(cell, (), "")


def _by_name(designs: list[Design], cards: Iterable[Card], claimed: set[str]) -> Iterable[tuple[Design, Card]]:
    """Cards that share a name are told apart by kind and faction."""
    named: dict[str, dict[str, Card]] = defaultdict(dict)
    for card in cards:
        for name in card.name.values() if card.id not in claimed else ():
            named[folded(name)][card.id] = card
    for strict in (True, False):
        for design in designs:
            entry = design.entries[0]
            found = next(filter(None, (named.get(folded(name)) for name in entry.names)), {})
            if design.id or (design.told and len(found) > 1):
                continue
            fitting = [each for each in found.values() if each.id not in claimed and (not strict or _fits(entry, each))]
            design.doubtful = len(fitting) > 1
            if len(fitting) == 1:
                yield design, fitting[0]


def _fits(entry: Entry, card: Card) -> bool:
    return entry.kind in ("", card.kind) and entry.faction in ("", *card.figures.values())
