"""The log: what happened, in words. Pointing at a card's name shows the card, and a click asks for that moment."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from itertools import count
from typing import Any

from PySide6.QtCore import QEvent, Qt, QUrl, Signal
from PySide6.QtGui import QMouseEvent, QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextBrowser, QTextEdit

from qtgame.engine.messages import Event
from qtgame.play.narrator import Narrator, linked_card, tinted
from qtgame.render import theme
from qtgame.system.language import tr


class CardText(QTextBrowser):
    """Rich text whose cards' names can be pointed at."""

    card_pointed = Signal(str)  # empty when the pointer leaves it

    def __init__(self, name: str, title: str) -> None:
        super().__init__()
        self.setObjectName(name)
        self.setAccessibleName(title)
        self.setOpenLinks(False)
        self.setFont(theme.reading_font(13))
        self.setUndoRedoEnabled(False)
        self.document().setDocumentMargin(0)
        self.highlighted.connect(self._point)
        self.anchorClicked.connect(self._point)

    def leaveEvent(self, event: QEvent) -> None:
        self.card_pointed.emit("")
        super().leaveEvent(event)

    def _point(self, link: QUrl) -> None:
        self.card_pointed.emit(linked_card(link.toString(QUrl.ComponentFormattingOption.FullyEncoded)))


class Log(CardText):
    picked = Signal(int)  # a line's moment, as a chart's point has one

    def __init__(self) -> None:
        super().__init__("log", tr("Log"))
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.moments: list[int] = []  # by line
        self._told = 0
        self._following = True
        bar = self.verticalScrollBar()
        bar.rangeChanged.connect(self._follow)
        bar.valueChanged.connect(self._scrolled)

    def rewrite(self, narrator: Narrator, events: Iterable[Event], moments: Iterable[int] | None = None) -> None:
        self.clear()
        self.moments, self._told, self._following = [], 0, True
        self.add(narrator, events, moments)

    def add(self, narrator: Narrator, events: Iterable[Event], moments: Iterable[int] | None = None) -> None:
        cursor = QTextCursor(self.document())
        cursor.movePosition(QTextCursor.MoveOperation.End)
        cursor.beginEditBlock()
        for event, moment in zip(events, count(self._told) if moments is None else moments, strict=False):
            self._told += 1
            block = QTextBlockFormat()
            if event.key == "round":
                html = tinted(tr("Round {number}", number=event.args["round"]), theme.MUTED, bold=True)
                block.setTopMargin(10)
            else:
                html = narrator.word(event.key, event.args)
                line = narrator.setup.game.line(event.key)
                heading = line is not None and line.heading
                html = tinted(html, theme.MUTED, bold=True) if heading else html
                block.setTopMargin(7 if heading else 3)
            if html:
                if not cursor.atStart():
                    cursor.insertBlock(block, QTextCharFormat())
                cursor.insertHtml(html)
                self.moments += [moment] * (cursor.blockNumber() + 1 - len(self.moments))
        cursor.endEditBlock()

    def mark(self, moment: int) -> None:
        """Light the last lines that are no later than this, and bring them into view."""
        last = bisect_right(self.moments, moment) - 1
        marks = []
        for line in range(bisect_left(self.moments, self.moments[last]), last + 1) if last >= 0 else ():
            mark: Any = QTextEdit.ExtraSelection()  # its fields are missing from PySide's stubs
            cursor = QTextCursor(self.document().findBlockByNumber(line))
            cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
            mark.cursor = cursor
            mark.format.setBackground(theme.faded(theme.GOLD, 0.2))
            marks.append(mark)
        self.setExtraSelections(marks)
        bar, top = (
            self.verticalScrollBar(),
            self.cursorRect(QTextCursor(self.document().findBlockByNumber(max(last, 0)))).top(),
        )
        if not 0 <= top <= self.viewport().height() - 2 * self.fontMetrics().height():
            bar.setValue(bar.value() + top - self.viewport().height() // 2)
        self._following = False

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        cursor = self.cursorForPosition(event.position().toPoint())
        on_a_line = event.position().y() <= self.cursorRect(cursor).bottom() + 4 and self.moments
        if event.button() == Qt.MouseButton.LeftButton and on_a_line and not self.textCursor().hasSelection():
            self.picked.emit(self.moments[cursor.blockNumber()])

    def _follow(self, least: int, most: int) -> None:
        if self._following:
            self.verticalScrollBar().setValue(most)

    def _scrolled(self, value: int) -> None:
        self._following = value >= self.verticalScrollBar().maximum() - 4  # a reader who scrolls back is left there
