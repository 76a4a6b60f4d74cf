"""A character in full, as a dialog."""

from __future__ import annotations

from PySide6.QtWidgets import QWidget

from qtgame.games.adventurer.character import counts, hand_limit, strength_parts
from qtgame.games.adventurer.state import Adventure
from qtgame.play.narrator import Narrator
from qtgame.play.tables.seats import SeatPage
from qtgame.play.tables.shelf import Shelf
from qtgame.play.tables.words import dotted, titled_sum
from qtgame.play.widgets import label
from qtgame.system.language import tr


class CharacterSheet(SeatPage):
    def __init__(self, parent: QWidget, play: Adventure, narrator: Narrator, seat: int) -> None:
        super().__init__(parent, narrator, seat)
        player = play.state.players[seat]
        self.shelf = Shelf("cards", 5, 1 + (len(player.things) > 5), 136)
        cards = [
            (thing.id, narrator.face(thing.card), "" if counts(play, seat, thing) else tr("Doesn't count now"))
            for thing in player.things
        ]
        self.shelf.stock(cards, None, tr("No cards in play."))
        held = tr("Hand: {count} of {limit}", count=len(player.hand), limit=hand_limit(play, seat))
        sums = titled_sum(narrator, tr("Strength"), strength_parts(play, seat))
        self._lay_out(label(dotted(narrator.level(seat), held), "muted"), sums, 200, self.shelf)
