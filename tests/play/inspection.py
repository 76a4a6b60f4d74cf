"""Looks a window over for text that is cut off, and for controls that a screen reader could not name."""

from PySide6.QtCore import QRect
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QHeaderView,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QScrollArea,
    QSlider,
    QTextEdit,
    QWidget,
)

from qtgame.play.widgets import ElidedLabel
from qtgame.render import paint
from qtgame.render.cards import ENLARGED, CardFace
from qtgame.render.faces import forget_pixmaps

SCREEN = 1280, 720
FIELDS = QAbstractItemView, QAbstractSpinBox, QComboBox, QLineEdit, QPlainTextEdit, QSlider, QTextEdit


def shown(window, *kinds):
    return [each for each in window.findChildren(QWidget) if isinstance(each, kinds) and each.isVisible()]


def is_whole(widget):
    if isinstance(widget, QLabel) and widget.wordWrap():
        return widget.heightForWidth(widget.width()) <= widget.height() + 1
    wanted = widget.sizeHint()
    slack = 4 * isinstance(widget, ElidedLabel)
    return widget.width() >= wanted.width() - slack and widget.height() >= widget.fontMetrics().height()


def is_inside(widget):
    """Of its window; or, across, of what scrolls it."""
    holder = widget.parentWidget()
    while not holder.isWindow() and not isinstance(holder.parentWidget(), QScrollArea):
        holder = holder.parentWidget()
    box = QRect(widget.mapTo(holder, widget.rect().topLeft()), widget.size())
    return holder.rect().contains(box) if holder.isWindow() else 0 <= box.left() <= box.right() <= holder.width()


def squeezed(window):
    lines = [each for each in shown(window, QLabel, QAbstractButton) if each.text()]
    return [each.text() for each in lines if not is_whole(each) or not is_inside(each)]


def unnamed(window):
    labelled = {each.buddy() for each in window.findChildren(QLabel)}
    buttons = [each for each in shown(window, QAbstractButton) if not any(map(str.isalpha, each.text()))]
    controls = [each for each in (*buttons, *shown(window, *FIELDS)) if not isinstance(each, QHeaderView)]
    own = [each for each in controls if not any(outer.isAncestorOf(each) for outer in controls if outer is not each)]
    return [
        each.objectName() or type(each).__name__ for each in own if not each.accessibleName() and each not in labelled
    ]


class Inspector:
    """Collects what is wrong on each screen that it is shown. It hears of painted text as that is cut.

    The one thing that may end in an ellipsis is the rules text of a card that is smaller than when it is pointed at.
    """

    def __init__(self, monkeypatch):
        self.faults = set()
        self._words, self._small = "", None
        write, draw = paint.text, CardFace.paint

        def watched(painter, box, words, *rest):
            self._words = words
            return write(painter, box, words, *rest)

        def drawn(face, painter, box):
            self._small = face if box.width() < ENLARGED else None
            draw(face, painter, box)
            self._small = None

        def cut(painter):
            if self._small is None or (self._words and self._words in self._small.name):
                self.faults.add(("cut", self._words))

        monkeypatch.setattr(paint, "text", watched)
        monkeypatch.setattr(paint, "note_cut", cut)
        monkeypatch.setattr(CardFace, "paint", drawn)
        forget_pixmaps()

    def look(self, window):
        QApplication.processEvents()
        window.grab()
        for each in (window, *window.findChildren(QWidget)):
            if each.isWindow() and each.isVisible() and (each.width() > SCREEN[0] or each.height() > SCREEN[1]):
                self.faults.add(("too large", each.windowTitle()))
        self.faults |= {("squeezed", text) for text in squeezed(window)} | {
            ("unnamed", name) for name in unnamed(window)
        }

    def look_at_table(self, table):
        bar = table.bar
        buttons = [each for each in (bar.prompt.main, *bar.prompt.others) if each is not None]
        self.faults |= {("cut", each.label) for each in buttons if bar.widget_for(each).text() != each.label}
        prompt = table.stage.sprites["prompt",]
        if prompt.face.document(prompt.box).size().height() > prompt.box.height():
            self.faults.add(("cut", bar.sentence()))
        self.look(table.window())
