"""A dialog for ticking the items to sell, from play and from the hand. Each game does the sum."""

from __future__ import annotations

from PySide6.QtWidgets import QWidget

from qtgame.games.adventurer.character import LEVEL_PRICE, wares
from qtgame.games.adventurer.state import Adventure, Handle
from qtgame.play.narrator import Narrator
from qtgame.play.tables.shelf import Shelf
from qtgame.play.tables.table import Form, Move
from qtgame.play.tables.words import dotted, muted
from qtgame.play.widgets import STRETCH, button, column, label, rich_label, row
from qtgame.system.language import tr


class WaresForm(Form):
    def __init__(self, parent: QWidget, title: str, play: Adventure, narrator: Narrator, seat: int, move: Move) -> None:
        super().__init__(parent, title)
        self._play, self._seat = play, seat
        player = play.state.players[seat]
        self._wares = wares(play, seat)
        wanted = [option.args[0] for option in move if option.verb == "item"]
        ticked = []
        for index, handle in enumerate(self._wares):
            if handle in wanted:
                wanted.remove(handle)
                ticked.append(index)
        cards = [(i, narrator.face(player.card(each)), self._where(each)) for i, each in enumerate(self._wares)]
        self.shelf = Shelf("wares", 7, 1 + (len(cards) > 7))
        self.shelf.stock(cards, ticked, tr("No items."))
        self.shelf.changed.connect(self._review)
        self.total = rich_label()
        self._main = button(title, "send", self._finish, "main")
        self._main.setDefault(True)

    def _lay_out(self, rule: str, *controls: QWidget) -> None:
        buttons = row(self.total, STRETCH, *controls, button(tr("Cancel"), "cancel", self.reject), self._main)
        buttons.setStretch(0, 9)
        self.setLayout(column(label(self.windowTitle(), "title"), label(rule, "muted"), self.shelf, buttons, margin=20))
        self._review()

    def _where(self, handle: Handle) -> str:
        if isinstance(handle, str):
            return tr("In hand")
        return tr("Equipped") if self._play.state.players[self._seat].own(handle).equipped else tr("Carried")

    def _chosen(self) -> list[Handle]:
        ticked = self.shelf.ticked()
        return [handle for index, handle in enumerate(self._wares) if index in ticked]

    def _sum_up(self, words: list[str], levels: int, worth: int, coins: int = 0) -> None:
        """After the words comes what is lost of the items' `worth` or, with no level, what they and the coins lack."""
        if not levels:
            words = [*words, muted(tr("{gold} short of a level", gold=LEVEL_PRICE - worth - coins))]
        elif worth > levels * LEVEL_PRICE:
            words = [*words, tr("{gold} left over is lost", gold=worth - levels * LEVEL_PRICE)]
        self.total.setText(dotted(*words))
        self._main.setEnabled(levels > 0)

    def _review(self) -> None:
        raise NotImplementedError

    def _finish(self) -> None:
        raise NotImplementedError
