"""All that is known of a monastery, as a dialog."""

from __future__ import annotations

from PySide6.QtWidgets import QWidget

from qtgame.games.wuxia.view import known_quan
from qtgame.play.narrator import stacked
from qtgame.play.tables.rows import clamp
from qtgame.play.tables.seats import SeatPage
from qtgame.play.tables.shelf import Shelf
from qtgame.play.tables.wuxia.explain import holdings
from qtgame.play.tables.wuxia.hand import facing
from qtgame.play.tables.wuxia.scores import score_table
from qtgame.play.tables.wuxia.sitting import Sitting
from qtgame.play.widgets import STRETCH, ElidedLabel, column, label
from qtgame.system.language import language, tr


class Dossier(SeatPage):
    def __init__(self, parent: QWidget, sitting: Sitting, seat: int) -> None:
        view, player = sitting.view, sitting.view.players[seat]
        super().__init__(parent, sitting.narrator, seat)
        known = [sitting.rules.monasteries[player.faction], *(view.quan if seat == view.seat else known_quan(player))]
        columns = clamp(max(len(known), len(player.done)), 3, 5)
        self.quan, self.missions = Shelf("quan", columns, 1, 136), Shelf("done", columns, 1, 136)
        for shelf, cards in ((self.quan, known), (self.missions, player.done)):
            shelf.stock(
                [(index, facing(sitting, card, seat), "") for index, card in enumerate(cards)], None, tr("None so far.")
            )
        seen = label(tr("Known Quan cards: {count} of {size}", count=len(known), size=player.quan_size + 1), "heading")
        shelves = column(seen, self.quan, label(tr("Missions done"), "heading"), self.missions, STRETCH, gap=4)
        monastery = ElidedLabel(language().pick(sitting.faction(seat).name), "muted")
        self._lay_out(monastery, score_table(sitting, [seat]) + stacked(*holdings(sitting, seat)), 270, shelves)
