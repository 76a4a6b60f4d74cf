"""A character in full, as a dialog."""

from __future__ import annotations

from PySide6.QtWidgets import QWidget

from qtgame.games.adventurer.character import counts, hand_limit, strength_parts
from qtgame.games.adventurer.state import Adventure
from qtgame.play.dialogs import Dialog
from qtgame.play.narrator import Narrator, stacked
from qtgame.play.rulebook import explaining_label
from qtgame.play.tables.shelf import Shelf
from qtgame.play.widgets import STRETCH, ElidedLabel, Picture, button, column, label, row
from qtgame.render import theme
from qtgame.render.faces import EmblemFace
from qtgame.system.language import tr


class CharacterSheet(Dialog):
    def __init__(self, parent: QWidget, play: Adventure, narrator: Narrator, seat: int) -> None:
        super().__init__(parent, narrator.name(seat))
        player = play.state.players[seat]
        self.shelf = Shelf("cards", 5, 1 + (len(player.things) > 5), 136)
        cards = [
            (thing.id, narrator.face(thing.card), "" if counts(play, seat, thing) else tr("Doesn't count now"))
            for thing in player.things
        ]
        self.shelf.stock(cards, None, tr("No cards in play."))
        held = tr("Hand: {count} of {limit}", count=len(player.hand), limit=hand_limit(play, seat))
        sums = explaining_label(stacked(f"<b>{tr('Strength')}</b>") + narrator.parts(strength_parts(play, seat)))
        sums.setFixedWidth(theme.reading(200))
        heading = row(
            Picture(EmblemFace(seat), 18, 18),
            ElidedLabel(narrator.name(seat), "title"),
            label(" · ".join(filter(None, (narrator.level(seat), held))), "muted"),
            STRETCH,
            button(tr("Close"), "close", self.accept),
        )
        self.setLayout(column(heading, row(column(sums, STRETCH), self.shelf, gap=16), gap=12, margin=20))
