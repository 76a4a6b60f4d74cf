"""Puts the hand, the decks and the cards in the middle on the stage.

Every table has the spots ("hand", index), ("thing", number), ("player", seat), ("gear",), ("slot", name), ("best",),
("deck", deck), ("pile", deck), ("centre",), ("spread", index), ("playing", index), and those of `fight_scene`.
"""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache

from PySide6.QtCore import QRectF

from qtgame.games.adventurer.character import hand_limit
from qtgame.games.adventurer.staging import DISCARDS, IN_PLAY
from qtgame.games.adventurer.state import Adventure
from qtgame.games.adventurer.view import AdventureView
from qtgame.games.scenarios.laying import DECK, HAND
from qtgame.play.narrator import Narrator
from qtgame.play.tables.adventurer import faces
from qtgame.play.tables.adventurer.layout import Layout
from qtgame.play.tables.rows import card_in_row, split
from qtgame.play.tables.seats import draw_hand_label
from qtgame.play.tables.stage import GROUND, PIECES, Key, Stage
from qtgame.play.tables.table import Site
from qtgame.render import paint, theme
from qtgame.render.cards import BackFace, CardFace
from qtgame.render.faces import Face, LabelFace
from qtgame.system.language import tr

_MOST_WHOLE = 10
_BROADER = (118, 132, 148)  # widths to try for the cards of a hand
_GAP = 6


@lru_cache(maxsize=1024)
def _is_cut(face: CardFace, width: float, height: float) -> bool:
    return not face.fit(width, height).whole


def _hand_boxes(row: QRectF, count: int, cards: list[CardFace]) -> list[QRectF]:
    """While any card's rules would be cut short, all grow broader, as far as the row has room."""
    if not count:
        return []
    width = usual = card_in_row(row, 0, count).width()
    for broader in _BROADER:
        if any(_is_cut(replace(card, broad=True), width, row.height()) for card in cards):
            width = max(width, min(broader, (row.width() + _GAP) // count - _GAP))
    if width == usual:
        return [card_in_row(row, index, count) for index in range(count)]
    left = round(row.center().x() - ((width + _GAP) * count - _GAP) / 2)
    return [QRectF(left + (width + _GAP) * index, row.top(), width, row.height()) for index in range(count)]


class Scene:
    def __init__(self, stage: Stage, layout: Layout, view: AdventureView, play: Adventure, narrator: Narrator) -> None:
        self.stage = stage
        self.layout = layout
        self.view = view
        self.play = play
        self.narrator = narrator

    def back(self, deck: int, count: str = "") -> BackFace:
        return replace(self.narrator.back(self.play.rules.deck_names[deck]), count=count)

    def sites(self) -> list[Site]:
        layout, view, sprites = self.layout, self.view, self.stage.sprites
        sites = [Site(layout.hand, HAND, view.seat), Site(layout.gear, IN_PLAY, view.seat)]
        sites += [Site(sprites["hand", index].box, HAND, view.seat, card=card) for index, card in enumerate(view.hand)]
        for deck, cards in enumerate(self.play.rules.decks):
            for box, zone in ((layout.deck(deck), DECK), (layout.pile(deck), DISCARDS)):
                sites += [Site(box, zone, card=card) for card in dict.fromkeys(["", *cards])]
        for seat, player in enumerate(view.players):
            sites += [Site(layout.panel(seat), IN_PLAY, seat), Site(layout.panel(seat), HAND, seat)]
            shown = [thing for thing in player.things if ("thing", thing.id) in sprites]
            sites += [Site(sprites["thing", thing.id].box, IN_PLAY, seat, card=thing.card) for thing in shown]
        return sites

    def draw_decks(self) -> None:
        put, layout = self.stage.put, self.layout
        for deck, top in enumerate(self.view.top_discards):
            box = layout.deck(deck)
            put(("deck", deck), box, self.back(deck, str(self.view.decks[deck])), spot=True)
            pile = faces.TileFace.of(self.narrator.face(top), counts=False) if top else faces.HollowFace("card-discard")
            put(("pile", deck), layout.pile(deck), pile, spot=True)

    def draw_playing(self, fighting: bool) -> None:
        playing = self.view.playing
        if playing and fighting:  # beside the monsters, which must stay in sight
            arena = self.layout.arena()
            width = round(arena.height() * 0.8 * theme.CARD_RATIO)
            for index, card in enumerate(playing):
                box = QRectF(arena.left() + 24 * index, arena.top(), width, round(arena.height() * 0.8))
                self.stage.put(("playing", index), box, self.narrator.face(card), PIECES + 5 + index / 8, spot=True)
        elif playing:
            self._row("playing", playing, "")

    def draw_spread(self, cards: tuple[str, ...], caption: str = "") -> None:
        """With no caption, they are a hand that is shown, or cards to be taken."""
        self._row("spread", cards, caption or (tr("The hand that is shown") if self.view.shown else tr("To be taken")))

    def _row(self, name: str, cards: tuple[str, ...], caption: str) -> None:
        row, z = self.layout.cards(), PIECES + 5 * (name == "playing")
        if len(cards) > 6:  # smaller, so that each still shows its name
            row = paint.around(row.center(), row.width(), min(row.height(), 170))
        for index, card in enumerate(cards):
            box, face = card_in_row(row, index, len(cards)), self.narrator.face(card)
            look: Face = face
            if len(cards) > _MOST_WHOLE:  # tiles in two rows, which don't hide each other
                across, half = (len(cards) + 1) // 2, QRectF(row.left(), row.top(), row.width(), row.height() // 2 - 2)
                box = split(half, index % across, across, 3).translated(0, (half.height() + 4) * (index // across))
                look = faces.TileFace.of(face, bonus=face.corner)
            self.stage.put((name, index), box, look, z + index / 8, spot=True)
        place = QRectF(row.left(), self.layout.centre.top() + 6, row.width(), 20)
        self.stage.put((f"{name} caption",), place, LabelFace(caption, size=14, bold=True), GROUND + 3)

    def draw_hand(self, sources: set[Key] | None) -> None:
        """`sources` are the spots that can be played now; None if nothing is asked."""
        put, view, layout = self.stage.put, self.view, self.layout
        seat, mine = layout.near, view.seat >= 0
        player = view.players[seat]
        backs = [deck for deck, count in enumerate(player.backs) for _ in range(count)]
        cards = [self.narrator.face(card) for card in view.hand]
        for index, box in enumerate(_hand_boxes(layout.hand, player.hand_size, cards)):
            key, z = ("hand", index), PIECES + index / 4
            if mine:
                face = replace(cards[index], dimmed=sources is not None and key not in sources, broad=True)
                put(key, box, face, z, spot=True)
            else:
                put(key, box, self.back(backs[index]), z)
        owner, limit = None if mine else self.narrator.name(seat), hand_limit(self.play, seat)
        colour = theme.GOLD if player.hand_size > limit else theme.MUTED
        draw_hand_label(self.stage, layout.hand_label, owner, player.hand_size, limit, colour)
