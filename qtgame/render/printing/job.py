"""What one export is made of, and what every kind of export offers."""

from __future__ import annotations

from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple, Protocol

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage

from qtgame.engine.errors import BadSetup, Named
from qtgame.engine.words import Language, Phrase
from qtgame.games.packs import Pack
from qtgame.render.printing.kit import Kit
from qtgame.render.printing.pieces import Piece
from qtgame.system.work import Work

MOST_PIECES = 5000


class Job(NamedTuple):
    """The last of the `packs` is the one exported, and the others are its bases."""

    packs: list[Pack]
    pieces: list[Piece]
    language: Language

    @property
    def title(self) -> str:
        return self.language.pick(self.packs[-1].name).strip() or self.packs[-1].id

    def in_the_box(self) -> list[Piece]:
        """Those with copies, for an export that has a piece for each."""
        pieces = [piece for piece in self.pieces if piece.copies]
        if not pieces:
            raise BadSetup(Phrase("There is nothing to export: each of these cards has 0 copies."))
        _refuse_too_many(sum(piece.copies for piece in pieces))
        return pieces


class Export(Protocol):
    def __len__(self) -> int:
        """How many pages or pictures it has."""

    def summary(self) -> str: ...

    def preview(self, index: int, room: QSize) -> QImage:
        """One of them, painted as it is written, as large as fits."""

    def write(self, path: Path) -> Work[None]:
        """All of it or nothing."""


def _refuse_too_many(count: int) -> None:
    if count > MOST_PIECES:
        phrase = Phrase("That is {count} cards, and one export takes {most} at most. Choose some of them.")
        raise BadSetup(phrase, count=count, most=MOST_PIECES)


def make_job(kit: Kit, with_base: bool = False, only: Collection[str] = ()) -> Job:
    """Of the last pack's own cards, or all that are in play with it, or `only` those with these ids."""
    content, pack = kit.content, kit.content.packs[-1]
    name = Named(pack.id, pack.name)
    for card in only:
        if card not in content.cards:
            raise BadSetup(Phrase("Pack “{name}” has no card with the id “{id}”."), name=name, id=card)
    wanted = set(only or (content.cards if with_base else (card.id for card in pack.all_cards())))
    if not wanted:
        raise BadSetup(Phrase("There is nothing to export: pack “{name}” has no cards of its own."), name=name)
    _refuse_too_many(len(wanted))
    return Job(content.packs, kit.pieces([card for card in content.cards.values() if card.id in wanted]), kit.language)
