"""All that is known of a monastery, as a dialog."""

from __future__ import annotations

from PySide6.QtWidgets import QWidget

from qtgame.games.wuxia.view import known_quan
from qtgame.play.dialogs import Dialog
from qtgame.play.narrator import stacked
from qtgame.play.rulebook import explaining_label
from qtgame.play.tables.rows import clamp
from qtgame.play.tables.shelf import Shelf
from qtgame.play.tables.wuxia.explain import holdings
from qtgame.play.tables.wuxia.hand import facing
from qtgame.play.tables.wuxia.scores import score_table
from qtgame.play.tables.wuxia.sitting import Sitting
from qtgame.play.widgets import STRETCH, ElidedLabel, Picture, button, column, label, row
from qtgame.render import theme
from qtgame.render.faces import EmblemFace
from qtgame.system.language import language, tr


class Dossier(Dialog):
    def __init__(self, parent: QWidget, sitting: Sitting, seat: int) -> None:
        narrator, view, player = sitting.narrator, sitting.view, sitting.view.players[seat]
        super().__init__(parent, narrator.name(seat))
        known = [sitting.rules.monasteries[player.faction], *(view.quan if seat == view.seat else known_quan(player))]
        columns = clamp(max(len(known), len(player.done)), 3, 5)
        self.quan, self.missions = Shelf("quan", columns, 1, 136), Shelf("done", columns, 1, 136)
        for shelf, cards in ((self.quan, known), (self.missions, player.done)):
            shelf.stock(
                [(index, facing(sitting, card, seat), "") for index, card in enumerate(cards)], None, tr("None so far.")
            )
        sums = explaining_label(score_table(sitting, [seat]) + stacked(*holdings(sitting, seat)))
        sums.setFixedWidth(theme.reading(270))
        heading = row(
            Picture(EmblemFace(seat), 18, 18),
            ElidedLabel(narrator.name(seat), "title"),
            ElidedLabel(language().pick(sitting.faction(seat).name), "muted"),
            STRETCH,
            button(tr("Close"), "close", self.accept),
        )
        seen = label(tr("Known Quan cards: {count} of {size}", count=len(known), size=player.quan_size + 1), "heading")
        shelves = column(seen, self.quan, label(tr("Missions done"), "heading"), self.missions, STRETCH, gap=4)
        self.setLayout(column(heading, row(column(sums, STRETCH), shelves, gap=16), gap=12, margin=20))
