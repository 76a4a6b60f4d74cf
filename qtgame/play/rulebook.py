"""The rulebook, in a window that can stay open beside the table."""

from __future__ import annotations

from typing import Any

from PySide6.QtCore import QRegularExpression, Qt
from PySide6.QtGui import QColor, QTextCharFormat, QTextCursor, QTextDocument
from PySide6.QtWidgets import QDialog, QLabel, QLineEdit, QTextBrowser, QTextEdit, QWidget

from qtgame.games.declaration import Game
from qtgame.games.registry import GAMES
from qtgame.play.narrator import RULE_LINK
from qtgame.play.widgets import button, column, rich_label, row
from qtgame.render import theme
from qtgame.system.language import language, say, tr
from qtgame.system.paths import RESOURCES

_HEADING_SIZES = {1: 26, 2: 19}
_ABOVE = 48


def _text(game: Game) -> str:
    return (RESOURCES / "rulebooks" / f"{game.id}.{language().code}.md").read_text("utf-8")


def open_rulebook(window: QWidget, game: Game) -> Rulebook:
    """The window's own, if it has that one open."""
    shown = (book for book in window.findChildren(Rulebook) if book.game is game and book.isVisible())
    book = next(shown, None) or Rulebook(window, game)
    book.show()
    book.raise_()
    book.activateWindow()
    return book


def open_rule(window: QWidget, rule: str) -> None:
    """In whichever rulebook has it: a game may cite the rules of another."""
    for game in GAMES.values():
        if f"**{rule}**" in _text(game):
            open_rulebook(window, game).turn_to(rule)


def explaining_label(html: str) -> QLabel:
    """For what the narrator has worded, with its links to the rules."""

    def follow(link: str) -> None:
        if link.startswith(RULE_LINK):
            open_rule(made.window(), link.removeprefix(RULE_LINK))

    made = rich_label(html)
    made.setTextInteractionFlags(
        Qt.TextInteractionFlag.LinksAccessibleByMouse | Qt.TextInteractionFlag.LinksAccessibleByKeyboard
    )
    made.linkActivated.connect(follow)
    return made


class Rulebook(QDialog):
    def __init__(self, parent: QWidget, game: Game) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Rules: {game}", game=say(game.title)))
        self.game = game
        self.page = QTextBrowser()
        self.page.setOpenLinks(False)
        self.page.setFont(theme.reading_font(15))
        self.page.setAccessibleName(tr("Rules"))
        self.page.setMarkdown(_text(game))
        _typeset(self.page.document())
        self.search = QLineEdit(placeholderText=tr("Find a word or a rule's number; Enter finds the next"))
        self.search.setAccessibleName(tr("Search", context="editor"))
        self.search.textChanged.connect(self._find_first)
        self.search.returnPressed.connect(self._find_next)
        self.setLayout(column(row(self.search, button(tr("Close"), "close", self.close)), self.page, gap=12, margin=20))
        window = parent.window().geometry()
        self.resize(min(window.width() * 2 // 5, 760), min(window.height() - 100, 820))
        self.move(window.right() - self.width() - 8, window.top() + 52)  # over the log, not the middle of the table

    def turn_to(self, rule: str) -> None:
        """Mark its paragraph, near the top of the page."""
        cursor = self.page.document().find(QRegularExpression(f"^{rule}\\b"))
        cursor.movePosition(QTextCursor.MoveOperation.StartOfBlock)
        self.page.setTextCursor(cursor)
        bar = self.page.verticalScrollBar()
        bar.setValue(bar.value() + self.page.cursorRect().top() - _ABOVE)
        cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
        mark: Any = QTextEdit.ExtraSelection()  # its fields are missing from PySide's stubs
        mark.cursor = cursor
        mark.format.setBackground(theme.faded(theme.GOLD, 0.22))
        self.page.setExtraSelections([mark])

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
