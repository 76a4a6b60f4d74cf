"""The dialog for buying levels: which items go, how many levels, and what that leaves to pay in coins."""

from __future__ import annotations

from PySide6.QtWidgets import QSpinBox, QWidget

from qtgame.engine.messages import Decision, Option
from qtgame.games.adventurer.character import LEVEL_PRICE
from qtgame.games.quest.buying import BUY, Purchase, gold_due, levels_affordable
from qtgame.games.quest.state import Quest
from qtgame.play.narrator import Narrator, tinted
from qtgame.play.tables.adventurer.wares_form import WaresForm
from qtgame.play.tables.table import Move
from qtgame.play.widgets import label
from qtgame.render import theme
from qtgame.system.language import tr


class PurchaseForm(WaresForm):
    _play: Quest

    def __init__(self, parent: QWidget, play: Quest, narrator: Narrator, decision: Decision, move: Move) -> None:
        super().__init__(parent, tr("Buy levels"), play, narrator, decision.seat, move)
        top = play.state.stack[-1]
        self._begun = top if isinstance(top, Purchase) else None  # a game saved in the middle of a purchase
        self.levels = QSpinBox(minimum=1)
        self.levels.setObjectName("levels")
        self.levels.setAccessibleName(tr("Levels"))
        self.levels.setValue(next((int(option.args[0]) for option in move if option.verb == "levels"), 1))
        self.levels.valueChanged.connect(self._review)
        rule = tr("A level costs 1,000. Tick the items to sell: your gold pays the rest. Items give no change.")
        self._lay_out(rule, label(tr("Levels"), "muted"), self.levels)

    def _review(self) -> None:
        play, player = self._play, self._play.state.players[self._seat]
        sold = sum(play.rules.designs[player.card(handle)].gold for handle in self._chosen())
        sold += self._begun.sold if self._begun else 0
        most = levels_affordable(play, self._seat, sold)
        self.levels.setRange(max(min(sold // LEVEL_PRICE, most), 1), max(most, 1))
        levels, words = self.levels.value(), [tr("Items: {gold}", gold=sold)]
        if most:
            coins = tr("coins: {due} of your {gold}", due=gold_due(levels, sold), gold=player.gold)
            words.append(tinted(coins, theme.LEGAL, bold=True))
        else:
            words.append(tr("coins: {gold}", gold=player.gold))
        self._sum_up(words, levels if most else 0, sold, player.gold)

    def _finish(self) -> None:
        items = (Option("item", (each,)) for each in self._chosen())
        self.send((*(() if self._begun else (BUY,)), *items, Option("levels", (self.levels.value(),))))
