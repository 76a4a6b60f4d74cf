"""When the tip for what is pointed at comes up, what it must not hide, and pinning it to follow its links."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QTimer

from qtgame.play.narrator import RULE_LINK
from qtgame.play.tips import TipBox

if TYPE_CHECKING:
    from qtgame.play.tables.table_view import TableView

_CARD_DELAY_MS = 250  # so that cards don't pop up under a pointer that is only passing


class TableTips:
    def __init__(self, view: TableView, box: TipBox) -> None:
        self._view, self._box = view, box
        self.quiet = False  # no tips after a move until the pointer goes on, or they would hide what it did
        self._timer = QTimer(view, singleShot=True, interval=_CARD_DELAY_MS)
        self._timer.timeout.connect(lambda: self.show(at_once=True))

    def show(self, at_once: bool) -> None:
        view, box = self._view, self._box
        selection, table = view.selection, view.table
        aimed = selection.aimed()
        spot = aimed.end if aimed else next(iter(selection.pointed), None)
        self._timer.stop()
        if box.pinned:
            return
        if table is None or spot is None or self.quiet or not view.isEnabled():
            box.hide()
            return
        tip = table.tip(spot, selection.picked, aimed)
        has_card = tip is not None and tip.card is not None
        if has_card and not at_once and not (box.isVisible() and box.picture.face):
            self._timer.start()
            box.hide()
            return
        involved = filter(None, (selection.picked, *(table.threatened(aimed) if aimed else ())))
        avoid = [view.on_screen(key) for key in (spot, *map(table.figure, involved), *table.annotated)]
        if view.keep_clear.isValid():
            avoid.append(view.keep_clear)
        box.show_tip(tip, view.on_screen(table.backdrop if has_card and table.backdrop else spot), tuple(avoid))

    def hide(self) -> None:
        self._timer.stop()
        self._box.hide()

    def pin(self) -> None:
        self.quiet = False
        self.show(at_once=True)
        self._box.pin()

    def unpin(self) -> None:
        if self._box.pinned:
            self._box.hide()

    def let_go_at(self, pointer: QPointF) -> None:
        self._box.let_go_at(pointer.toPoint() + self._view.pos())

    def ask_why(self) -> None:
        """Open the first rule that the tip links to."""
        self.pin()
        if rules := self._box.rules():
            self._box.words.linkActivated.emit(RULE_LINK + rules[0])
