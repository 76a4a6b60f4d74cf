"""The rulebook, in a window that can stay open beside the table."""

from __future__ import annotations

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QTextCharFormat, QTextCursor, QTextDocument
from PySide6.QtWidgets import QDialog, QLineEdit, QTextBrowser, QWidget

from qtgame.games.declaration import Game
from qtgame.play.widgets import button, column, row
from qtgame.render import theme
from qtgame.system.language import language, say, tr
from qtgame.system.paths import RESOURCES

_HEADING_SIZES = {1: 26, 2: 19}


class Rulebook(QDialog):
    def __init__(self, parent: QWidget, game: Game) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Rules: {game}", game=say(game.title)))
        self.game = game
        self.page = QTextBrowser()
        self.page.setOpenLinks(False)
        self.page.setFont(theme.reading_font(15))
        self.page.setMarkdown((RESOURCES / "rulebooks" / f"{game.id}.{language().code}.md").read_text("utf-8"))
        _typeset(self.page.document())
        self.search = QLineEdit(placeholderText=tr("Find a word or a rule's number; Enter finds the next"))
        self.search.textChanged.connect(self._find_first)
        self.search.returnPressed.connect(self._find_next)
        self.setLayout(column(row(self.search, button(tr("Close"), "close", self.close)), self.page, gap=12, margin=20))
        window = parent.window().geometry()
        self.resize(min(window.width() * 2 // 5, 760), min(window.height() - 100, 820))
        self.move(window.right() - self.width() - 8, window.top() + 52)  # over the log, not the middle of the table

    def _find_first(self) -> None:
        self.page.moveCursor(QTextCursor.MoveOperation.Start)
        self.page.find(self.search.text())

    def _find_next(self) -> None:
        if not self.page.find(self.search.text()):
            self._find_first()


def _typeset(document: QTextDocument) -> None:
    """Qt's Markdown takes no style sheet."""
    document.setIndentWidth(20)
    block = document.begin()
    while block.isValid():
        cursor = QTextCursor(block)
        shape = block.blockFormat()
        level = shape.headingLevel()
        if cursor.currentTable() is None:
            shape.setTopMargin(20 if level > 1 else 4)
            shape.setBottomMargin(6)
            cursor.setBlockFormat(shape)
        if level:
            heading = QTextCharFormat()
            heading.setFont(theme.reading_font(_HEADING_SIZES.get(level, 16), serif=True))
            heading.setForeground(QColor(theme.GOLD))
            cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
            cursor.setCharFormat(heading)
        block = block.next()
