"""One dialog for an offer of help, a trade or a gift: to build it, and to accept, decline or counter it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QButtonGroup, QCheckBox, QComboBox, QLayout, QSpinBox, QWidget

from qtgame.engine.core import Play
from qtgame.engine.messages import DONE, Decision, Option
from qtgame.games.adventurer import combat
from qtgame.games.adventurer.bargain import (
    ACCEPT,
    BARTER,
    COUNTER,
    FIRST_PICK,
    SEND,
    favour,
    gold_offers,
    partners,
    refuse_terms,
    steps_to,
)
from qtgame.games.adventurer.character import items, strength
from qtgame.games.adventurer.state import Adventure, Deal, Terms
from qtgame.play.narrator import Narrator, signed, tinted
from qtgame.play.tables.shelf import Shelf
from qtgame.play.tables.table import Form, Move
from qtgame.play.tables.words import muted
from qtgame.play.widgets import STRETCH, ElidedLabel, button, column, label, rich_label, row
from qtgame.render import theme
from qtgame.system.language import tr


def _after(terms: Terms, move: Move) -> Terms:
    """The terms that a move would leave."""

    def toggled(verb: str) -> set[int | str]:
        return {option.args[0] for option in move if option.verb == verb}

    count = next((int(option.args[0]) for option in move if option.verb == "treasures"), terms.treasures)
    return Terms(
        tuple(sorted(map(int, toggled("give") ^ set(terms.gives)))),
        tuple(sorted(map(int, toggled("take") ^ set(terms.takes)))),
        tuple(sorted(map(str, toggled("pledge") ^ set(terms.cards)))),
        count,
        terms.first_pick != (FIRST_PICK in move),
        next((int(option.args[0]) for option in move if option.verb == "gold"), terms.gold),
    )


class DealForm(Form):
    """`move` is how the player began, or the whole of a hint. `outlook` speaks of the fight with a helper in it."""

    def __init__(
        self,
        parent: QWidget,
        play: Adventure,
        narrator: Narrator,
        decision: Decision,
        move: Move,
        outlook: Callable[[Adventure], list[str]],
    ) -> None:
        pending = play.state.deal
        self._help = move[0].verb == "ask_help" if pending is None else pending.help
        super().__init__(parent, tr("Help") if self._help else tr("Trade"))
        self._play, self._narrator, self._decision, self._pending = play, narrator, decision, pending
        self._outlook = outlook
        self._replying = ACCEPT in decision.options
        self._fixed = self._replying and COUNTER not in decision.options
        self._asker = decision.seat if pending is None else pending.seat
        self._offered = Terms() if pending is None else pending.terms
        start = _after(self._offered, move)
        self._gives, self._takes = Shelf("gives", 7, 1), Shelf("takes", 7, 1)
        self._own_title, self._their_title = ElidedLabel("", "heading"), ElidedLabel("", "heading")
        self._own_title.setObjectName("gives-title")
        self._how = label(tr("Click a card to put it in the deal, or to take it out."), "muted")
        self._treasures = QSpinBox(maximum=combat.treasures(play) if self._help else 0)
        self._treasures.setObjectName("treasures")
        self._treasures.setAccessibleName(tr("Treasures for the helper"))
        self._treasures.setValue(start.treasures if pending or len(move) > 1 else min(1, self._treasures.maximum()))
        self._first = QCheckBox(tr("The helper picks first"))
        self._first.setObjectName("first-pick")
        self._first.setChecked(start.first_pick)
        self._gold_title = label(tr("Gold", context="coins"), "heading")
        self.gold = QComboBox()
        self.gold.setObjectName("gold")
        self.gold.setAccessibleName(tr("Gold", context="coins"))
        self.gold.activated.connect(self._review)
        self.verdict = rich_label()
        self._main = button("", "send", self._finish, "main")
        self._main.setDefault(True)
        self._partners = QButtonGroup(self)
        self._lay_out(move)
        self._stock(start)
        for signal in (self._gives.changed, self._takes.changed, self._treasures.valueChanged, self._first.toggled):
            signal.connect(self._review)
        self._partners.idClicked.connect(lambda _: self._stock(replace(self._terms(), takes=())))

    def _lay_out(self, move: Move) -> None:
        play, narrator, decision = self._play, self._narrator, self._decision
        if self._pending is not None:
            seats = [self._pending.partner]
        elif self._help:
            seats = [int(option.args[0]) for option in decision.options if option.verb == "ask_help"]
        else:
            seats = partners(play, self._asker)
        named = [int(option.args[0]) for option in move if option.verb in ("ask_help", "trade")]
        choosers = row(label(tr("Ask") if self._help else tr("With"), "muted"))
        for seat in seats:
            name = self.fontMetrics().elidedText(narrator.name(seat), Qt.TextElideMode.ElideRight, 90)
            chooser = button(
                f"{name}  {signed(strength(play, seat))}" if self._help else name, f"partner{seat}", lambda: None
            )
            chooser.setCheckable(True)
            chooser.setChecked(seat == (named or seats)[0])
            self._partners.addButton(chooser, seat)
            choosers.addWidget(chooser)
            chooser.setHidden(self._pending is not None)
        choosers.addStretch(1)
        title = narrator.message(decision.prompt) if self._replying else self.windowTitle()
        page = column(rich_label(f'<span style="font-size:18px"><b>{title}</b></span>'), gap=8, margin=20)
        if self._pending is None:
            page.addLayout(choosers)
        if self._help:
            share = label(tr("Treasures for the helper, of {count}:", count=self._treasures.maximum()))
            page.addLayout(row(share, self._treasures, 12, self._first, STRETCH))
            for part in () if self._treasures.maximum() else (share, self._treasures, self._first):
                part.hide()
        page.addLayout(row(self._own_title, 12, self._how, STRETCH))
        page.addWidget(self._gives)
        if not self._help:
            page.addWidget(self._their_title)
            page.addWidget(self._takes)
        page.addLayout(row(self._gold_title, self.gold, STRETCH))
        page.addWidget(self.verdict)
        buttons = row(
            STRETCH, button(tr("Look at the table") if self._pending else tr("Cancel"), "cancel", self.reject)
        )
        if self._pending is not None:
            buttons.addWidget(button(tr("Decline"), "decline", partial(self.send, (DONE,))))
        elif not self._help:
            buttons.insertWidget(0, button(tr("Just show my hand"), "show", self._show_hand))
        buttons.addWidget(self._main)
        page.addLayout(buttons)
        page.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)  # an empty shelf takes no room
        self.setLayout(page)
        for each in (self._treasures, self._first, self.gold):
            each.setDisabled(self._fixed)

    def _giving(self, seat: int) -> str:
        return tr("You give") if seat == self._decision.seat else tr("{name} gives", name=self._narrator.name(seat))

    def _heading(self, seat: int, count: int) -> str:
        """It counts what is ticked, or the whole shelf would seem to be promised."""
        cards = tr("{n} card", "{n} cards", context="given", n=count) if count else tr("no cards", context="given")
        return f"{self._giving(seat)}: {cards}"

    def _stock(self, terms: Terms) -> None:
        play, narrator, partner = self._play, self._narrator, self._partners.checkedId()
        pledges = list(self._offered.cards)
        if self._help and (self._pending is None or not (self._replying or self._pending.countered)):
            pledges += [card for card in play.state.players[self._asker].hand if favour(play, card) >= 0]
        for shelf, seat, ticked, cards in (
            (self._gives, self._asker, (*terms.gives, *terms.cards), pledges),
            (self._takes, partner, terms.takes, []),
        ):
            stock: list[tuple[int | str, str, str]] = [(c, c, tr("Played on the helper")) for c in dict.fromkeys(cards)]
            stock += [(item.id, item.card, tr("Equipped") if item.equipped else "") for item in items(play, seat)]
            shown = [(key, narrator.face(card), note) for key, card, note in stock if key in ticked or not self._fixed]
            shelf.stock(shown, None if self._fixed else ticked, tr("No items."))
        for shelf in (self._gives,) if self._help else (self._gives, self._takes):
            shelf.setVisible(bool(shelf.cards))
        self._how.setVisible(not self._fixed and bool(self._gives.cards or (self._takes.cards and not self._help)))
        self._stock_gold(partner, terms.gold)
        self._review()

    def _stock_gold(self, partner: int, chosen: int) -> None:
        sums = gold_offers(self._play, Deal(self._help, self._asker, partner, Terms()))
        self.gold.clear()
        for gold in sums:
            giving = self._giving(self._asker if gold > 0 else partner)
            self.gold.addItem(
                f"{giving}: {tr('{gold} gold', context='coins', gold=abs(gold))}" if gold else tr("No gold"), gold
            )
        self.gold.setCurrentIndex(sums.index(chosen if chosen in sums else 0))
        for each in (self._gold_title, self.gold):
            each.setVisible(len(sums) > 1)

    def _terms(self) -> Terms:
        if self._fixed:
            return self._offered
        given = self._gives.ticked()
        return Terms(
            tuple(sorted(key for key in given if isinstance(key, int))),
            tuple(sorted(key for key in self._takes.ticked() if isinstance(key, int))),
            tuple(key for key in given if isinstance(key, str)),
            self._treasures.value(),
            self._first.isChecked(),
            self.gold.currentData(),
        )

    def _review(self) -> None:
        partner, terms = self._partners.checkedId(), self._terms()
        steps = steps_to(self._offered, terms)
        refusal = refuse_terms(self._play, Deal(self._help, self._asker, partner, terms))
        self._own_title.set_whole(self._heading(self._asker, len(terms.gives) + len(terms.cards)))
        self._their_title.set_whole(self._heading(partner, len(terms.takes)))
        if self._replying:
            self._main.setText(tr("Counter-offer") if steps else tr("Accept"))
        else:
            self._main.setText(tr("Ask for help") if self._help else tr("Offer"))
        self._main.setEnabled(not refusal)
        lines = [self._together(partner)] if self._help else []
        if refusal:
            lines.append(tinted(self._narrator.word(refusal, {}), theme.DANGER if steps else theme.MUTED))
        elif self._replying and not self._fixed:
            lines.append(muted(tr("Change any term to make your one counter-offer.")))
        self.verdict.setText("<br>".join(lines))

    def _together(self, partner: int) -> str:
        trial: Adventure = Play(self._play.rules, self._play.state.copy())
        trial.state.combat().helper = partner
        words = self._outlook(trial)
        if self._terms().gold:
            words.append(tr("Gold is paid if the fight is won."))
        if self._offered.gives or self._offered.cards or self._gives.ticked():
            words.append(tr("Items and cards are handed over if the fight is won."))
        return " ".join(words)

    def _show_hand(self) -> None:
        self.send((*self._barter(), Option("show", (self._partners.checkedId(),))))

    def _barter(self) -> Move:
        return (BARTER,) if BARTER in self._decision.options else ()

    def _finish(self) -> None:
        steps, partner = steps_to(self._offered, self._terms()), (self._partners.checkedId(),)
        if self._replying:
            self.send((COUNTER, *steps, SEND) if steps else (ACCEPT,))
        elif self._pending is not None:
            self.send((*steps, SEND))
        elif self._help:
            self.send((Option("ask_help", partner), *steps, SEND))
        else:
            self.send((*self._barter(), Option("trade", partner), *steps, SEND))
