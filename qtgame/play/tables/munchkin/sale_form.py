"""The dialog of a sale: its running total, and the levels that it buys."""

from __future__ import annotations

from PySide6.QtWidgets import QWidget

from qtgame.engine.messages import DONE, Decision, Option, total
from qtgame.games.adventurer.character import LEVEL_PRICE, wares
from qtgame.games.adventurer.state import Adventure, Handle
from qtgame.games.munchkin.selling import SELL, Sale, levels_bought, may_double, sale_parts
from qtgame.play.narrator import Narrator, tinted
from qtgame.play.tables.shelf import Shelf
from qtgame.play.tables.table import Form, Move
from qtgame.play.widgets import STRETCH, button, column, label, rich_label, row
from qtgame.render import theme
from qtgame.system.language import tr


class SaleForm(Form):
    def __init__(self, parent: QWidget, play: Adventure, narrator: Narrator, decision: Decision, move: Move) -> None:
        super().__init__(parent, tr("Sell"))
        seat, top = decision.seat, play.state.stack[-1]
        self._play, self._seat = play, seat
        self._begun = top if isinstance(top, Sale) else None  # a game saved in the middle of a sale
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
        self.shelf.stock(cards, ticked, "")
        self.shelf.changed.connect(self._review)
        self.total = rich_label()
        self._main = button(tr("Sell"), "send", self._finish, "main")
        self._main.setDefault(True)
        rule = label(tr("Every full 1,000 gold buys a level. There is no change."), "muted")
        buttons = row(self.total, STRETCH, button(tr("Cancel"), "cancel", self.reject), self._main)
        buttons.setStretch(0, 9)
        self.setLayout(column(label(tr("Sell"), "title"), rule, self.shelf, buttons, margin=20))
        self._review()

    def _where(self, handle: Handle) -> str:
        if isinstance(handle, str):
            return tr("In hand")
        return tr("Equipped") if self._play.state.players[self._seat].own(handle).equipped else tr("Carried")

    def _chosen(self) -> list[Handle]:
        ticked = self.shelf.ticked()
        return [handle for index, handle in enumerate(self._wares) if index in ticked]

    def _review(self) -> None:
        play, seat = self._play, self._seat
        cards = [play.state.players[seat].card(handle) for handle in self._chosen()]
        doubled = may_double(play, seat)
        gold = total(sale_parts(play, [*(self._begun.sold if self._begun else ()), *cards], doubled))
        levels = levels_bought(play, seat, gold)
        words = [f"<b>{tr('{gold} gold', gold=gold)}</b>"]
        if doubled and cards:
            words.append(tr("the dearest at double"))
        if levels:
            words.append(tinted(tr("buys {n} level", "buys {n} levels", n=levels), theme.LEGAL, bold=True))
            words.append(
                tr("{gold} left over is lost", gold=gold - levels * LEVEL_PRICE) * (gold > levels * LEVEL_PRICE)
            )
        else:
            words.append(tinted(tr("{gold} short of a level", gold=LEVEL_PRICE - gold), theme.MUTED))
        self.total.setText(" · ".join(filter(None, words)))
        self._main.setEnabled(levels > 0)

    def _finish(self) -> None:
        self.send((*(() if self._begun else (SELL,)), *(Option("item", (each,)) for each in self._chosen()), DONE))
