"""The dialog of a sale: its running total, and the levels that it buys."""

from __future__ import annotations

from PySide6.QtWidgets import QWidget

from qtgame.engine.messages import DONE, Decision, Option, total
from qtgame.games.adventurer.state import Adventure
from qtgame.games.munchkin.selling import SELL, Sale, levels_bought, may_double, sale_parts
from qtgame.play.narrator import Narrator, tinted
from qtgame.play.tables.adventurer.wares_form import WaresForm
from qtgame.play.tables.table import Move
from qtgame.render import theme
from qtgame.system.language import tr


class SaleForm(WaresForm):
    def __init__(self, parent: QWidget, play: Adventure, narrator: Narrator, decision: Decision, move: Move) -> None:
        super().__init__(parent, tr("Sell"), play, narrator, decision.seat, move)
        top = play.state.stack[-1]
        self._begun = top if isinstance(top, Sale) else None  # a game saved in the middle of a sale
        self._lay_out(tr("Every full 1,000 gold buys a level. There is no change."))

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
        self._sum_up(words, levels, gold)

    def _finish(self) -> None:
        self.send((*(() if self._begun else (SELL,)), *(Option("item", (each,)) for each in self._chosen()), DONE))
