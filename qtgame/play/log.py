"""The log: what happened, in words. Pointing at a card's name shows the card."""

from __future__ import annotations

from collections.abc import Iterable

from PySide6.QtCore import QEvent, QUrl, Signal
from PySide6.QtGui import QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextBrowser

from qtgame.engine.messages import Event
from qtgame.play.narrator import Narrator, linked_card, tinted
from qtgame.render import theme
from qtgame.system.language import tr


class Log(QTextBrowser):
    card_pointed = Signal(str)  # empty when the pointer leaves it

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("log")
        self.setAccessibleName(tr("Log"))
        self.setOpenLinks(False)
        self.setFont(theme.reading_font(13))
        self.setUndoRedoEnabled(False)
        self.document().setDocumentMargin(0)
        self.highlighted.connect(self._point)
        self.anchorClicked.connect(self._point)
        self._following = True
        bar = self.verticalScrollBar()
        bar.rangeChanged.connect(self._follow)
        bar.valueChanged.connect(self._scrolled)

    def rewrite(self, narrator: Narrator, events: Iterable[Event]) -> None:
        self.clear()
        self._following = True
        self.add(narrator, events)

    def add(self, narrator: Narrator, events: Iterable[Event]) -> None:
        cursor = QTextCursor(self.document())
        cursor.movePosition(QTextCursor.MoveOperation.End)
        cursor.beginEditBlock()
        for event in events:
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
        cursor.endEditBlock()

    def leaveEvent(self, event: QEvent) -> None:
        self.card_pointed.emit("")
        super().leaveEvent(event)

    def _point(self, link: QUrl) -> None:
        self.card_pointed.emit(linked_card(link.toString(QUrl.ComponentFormattingOption.FullyEncoded)))

    def _follow(self, least: int, most: int) -> None:
        if self._following:
            self.verticalScrollBar().setValue(most)

    def _scrolled(self, value: int) -> None:
        self._following = value >= self.verticalScrollBar().maximum() - 4  # a reader who scrolls back is left there
