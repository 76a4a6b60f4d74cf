"""Wuxia on paper: Missions with their Scenes and their Chi, and the state map."""

from __future__ import annotations

from dataclasses import replace

from qtgame.engine.words import Phrase
from qtgame.games.packs import Card, Marked, Mission, Village
from qtgame.games.wuxia.designs import CAPTURE
from qtgame.games.wuxia.faults import is_obstacle
from qtgame.games.wuxia.grid import GRIDS, SIZES
from qtgame.play.tables.wuxia.courtyard import CAPTURE_ICON
from qtgame.play.tables.wuxia.printed_faces import Element, ScenesFace, StateFace
from qtgame.play.tables.wuxia.state_map import SITES, place_of
from qtgame.render.cards import CardFace, back_face
from qtgame.render.printing.kit import Kit
from qtgame.render.printing.pieces import Piece, Size

_MAP: Size = (186, 186)


class WuxiaKit(Kit):
    def pieces(self, cards: list[Card]) -> list[Piece]:
        """A village's place and roads are on no card, so the map comes with any village."""
        pieces = super().pieces(cards)
        return [*pieces, self._map()] if any(isinstance(card, Village) and card.copies for card in cards) else pieces

    def face(self, card: Card) -> CardFace:
        face = super().face(card)
        if not isinstance(card, Mission):
            return face
        lists = (
            (Phrase("Scenery: {names}."), dict.fromkeys(each.element for each in card.fixed)),
            (Phrase("The players lay: {names}."), card.laid),
        )
        more = [self.language.say(phrase, names=", ".join(map(self._name, ids))) for phrase, ids in lists if ids]
        elements = [self._element(each, each in card.marked) for each in (*card.marked, *card.fixed)]
        return replace(face, text=" ".join([face.text, *more]), inlay=ScenesFace(face.icon, face.tint, tuple(elements)))

    def piece(self, card: Card) -> Piece:
        """W6: a Mission's back shows its Chi, and whether it is a capture."""
        piece = super().piece(card)
        if not isinstance(card, Mission):
            return piece
        plain = back_face(self.game, self.content, "mission")
        chi = self.language.say(Phrase("+{n} Chi"), n=card.figures["chi"])
        icon = CAPTURE_ICON if card.figures["objective"] == CAPTURE else plain.icon
        return piece._replace(back=replace(plain, icon=icon, count=chi), back_name=f"{piece.back_name} {chi}")

    def _name(self, card: str) -> str:
        return self.language.pick(self.content.names[card]) or card

    def _element(self, placed: Marked, marked: bool) -> Element:
        cells = tuple(GRIDS[size].cells[name] for size, name in zip(SIZES, placed.cells, strict=True))
        icon = self.face(self.content.cards[placed.element]).icon
        return Element(cells, icon, is_obstacle(placed.element, self.content), marked)

    def _map(self) -> Piece:
        villages = {card.id: card for card in self.content.cards.values() if isinstance(card, Village) and card.copies}
        faces = [self.face(village) for village in villages.values()]
        roads = set()
        for village in villages.values():
            ends = [place_of(villages[road]) for road in village.roads if road in villages]
            ends += [SITES[site] for site in SITES if site == village.figures["site"]]
            roads |= {(min(place_of(village), end), max(place_of(village), end)) for end in ends}
        shown = tuple(
            (place_of(each), face.icon, face.name) for each, face in zip(villages.values(), faces, strict=True)
        )
        title = self.language.say(Phrase("The state"))
        face = StateFace(title, tuple(sorted(roads)), shown)
        return Piece(title, title, face, face, "", 1, _MAP, face_up=True)
