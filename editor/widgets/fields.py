"""Fields that store each change as it is made, and show their value again when told to refresh."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QColor, QFocusEvent, QFontMetricsF, QIcon, QKeyEvent, QKeySequence, QPixmap, QWheelEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QColorDialog,
    QComboBox,
    QLineEdit,
    QPlainTextEdit,
    QSpinBox,
    QStyledItemDelegate,
    QWidget,
)

from editor.document.bench import MIXED, Link
from qtgame.play.widgets import literal
from qtgame.render import paint, theme
from qtgame.system.language import tr

if TYPE_CHECKING:
    _Widget = QWidget
else:
    _Widget = object  # PySide allows a class only one Qt base

Choices = Iterable[tuple[str, Any]]
_LONGEST_LINE, _WIDEST_CHOICE = 500, 330
_LARGEST_NUMBER = 2**31 - 1


def field_height() -> int:
    """Of a one-line field, for what must be level with it."""
    return theme.reading(20) + 12


def spin_value(value: object, otherwise: int) -> int:
    """The nearest that a spin box can hold: a pack may have any number, or none."""
    return max(min(value, _LARGEST_NUMBER), -_LARGEST_NUMBER) if isinstance(value, int) else otherwise


class Field(Protocol):
    def refresh(self) -> None: ...


F = TypeVar("F", bound=Field)


class Fields:
    """The fields of a form, to be refreshed together."""

    def __init__(self) -> None:
        self._fields: list[Field] = []

    def add(self, field: F) -> F:
        self._fields.append(field)
        return field

    def refresh(self) -> None:
        for field in self._fields:
            field.refresh()


class _LeaveUndoAlone(QObject):
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        keys = QKeySequence.StandardKey
        undoes = isinstance(event, QKeyEvent) and (event.matches(keys.Undo) or event.matches(keys.Redo))
        if undoes:
            event.ignore()
        return undoes


class _Linked(_Widget):
    """Undo is the editor's, not the field's; and leaving a field ends a run of typing."""

    def _tie(self, name: str, link: Link) -> None:
        self._link = link
        self._filter: QObject | None = None
        self.setObjectName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Filtered only while it has the keyboard: a filter in Python slows every event, and a form has thousands."""
        self._filter = self._filter or _LeaveUndoAlone(self)
        self.installEventFilter(self._filter)
        super().focusInEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if self._filter is not None:
            self.removeEventFilter(self._filter)
        self._link.bench.workshop.history.seal()
        super().focusOutEvent(event)


class TextField(_Linked, QLineEdit):
    def __init__(self, name: str, link: Link, hint: str = "") -> None:
        super().__init__(maxLength=_LONGEST_LINE)
        self._hint = hint
        self._tie(name, link)
        self.textEdited.connect(lambda text: link.write(text, True))

    def refresh(self) -> None:
        value = self._link.read()
        text = "" if value is MIXED or value is None else str(value)
        self.setPlaceholderText(tr("Mixed") if value is MIXED else self._hint)
        if text != self.text():
            self.setMaxLength(max(len(text), _LONGEST_LINE))
            self.setText(text)
            self.setCursorPosition(len(text) if self.hasFocus() else 0)


class ProseField(_Linked, QPlainTextEdit):
    def __init__(self, name: str, link: Link, lines: int = 3) -> None:
        super().__init__(tabChangesFocus=True, undoRedoEnabled=False)
        self._tie(name, link)
        self.setFixedHeight(theme.reading(18) * lines + 16)
        self.textChanged.connect(lambda: link.write(self.toPlainText(), True))

    def refresh(self) -> None:
        value = self._link.read()
        text = "" if value is MIXED else value
        if text != self.toPlainText():
            with QSignalBlocker(self):
                self.setPlainText(text)


class NumberField(_Linked, QSpinBox):
    """Its range stretches to show a value that is out of it."""

    def __init__(self, name: str, link: Link, low: int, high: int, least_says: str = "") -> None:
        self._blank = False
        super().__init__()
        self.setSpecialValueText(least_says)
        self._low, self._high = low, high
        self._tie(name, link)
        self.setFixedSize(
            max(42 + theme.reading(9) * len(str(high)), 46 + round(paint.text_width(least_says, theme.reading_font()))),
            field_height(),
        )
        self.valueChanged.connect(lambda value: link.write(value, True))
        self.lineEdit().textEdited.connect(self._typed)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # the form scrolls

    def textFromValue(self, value: int) -> str:
        """Qt writes the value out again whenever the box is shown or left."""
        return "" if self._blank else super().textFromValue(value)

    def _typed(self) -> None:
        """Over mixed values, the number typed may be the one that the box hides."""
        if self.hasAcceptableInput() and self._link.read() is MIXED:
            self._link.write(self.valueFromText(self.text()), True)

    def refresh(self) -> None:
        value = self._link.read()
        shown = spin_value(value, self._low)
        self._blank = not isinstance(value, int)
        with QSignalBlocker(self):
            limits = min(self._low, shown), max(self._high, shown)
            if limits != (self.minimum(), self.maximum()):
                self.setRange(*limits)
            if shown != self.value() or not (self.text() or self.hasFocus()):
                self.setValue(shown)
            if self._blank:
                self.lineEdit().setPlaceholderText("…")
                self.clear()


class ChoiceField(_Linked, QComboBox):
    """As wide as what is chosen, if `snug`. A value that is none of the choices leaves it blank."""

    def __init__(self, name: str, link: Link, choices: Callable[[], Choices], snug: bool = False) -> None:
        super().__init__(maxVisibleItems=18)
        self._choices, self._snug = choices, snug
        self._listed: list[tuple[str, Any]] = []
        self._shown: object = None
        self._hint = QSize()
        self._opened = False
        self._tie(name, link)
        self.currentIndexChanged.connect(lambda index: link.write(self._listed[index][1], False))

    def refresh(self) -> None:
        value, choices = self._link.read(), list(self._choices())
        values = [each for _, each in choices]
        place = values.index(value) if value in values else -1
        if (value, choices, self.currentIndex()) == (self._shown, self._listed, place) and self._hint.isValid():
            return
        with QSignalBlocker(self):
            if choices != self._listed:
                self._listed = choices
                self.clear()
                for text, each in choices:
                    self.addItem(text, each)
            self.setPlaceholderText(tr("Mixed") if value is MIXED else tr("Choose…"))
            self.setCurrentIndex(place)
        texts = [self.currentText() or self.placeholderText()]
        width = self._width_for(texts if self._snug else [*texts, *(text for text, _ in self._listed[:50])])
        self._shown, self._hint = value, QSize(min(width, _WIDEST_CHOICE if self._snug else 220), 32)
        self.updateGeometry()

    def _width_for(self, texts: Iterable[str]) -> int:
        return round(max(map(QFontMetricsF(theme.reading_font()).horizontalAdvance, texts), default=40)) + 44

    def sizeHint(self) -> QSize:
        return self._hint

    def minimumSizeHint(self) -> QSize:
        return QSize(60, 32)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # the form scrolls

    def showPopup(self) -> None:
        if not self._opened:  # only now, since it has Qt build the whole list's window
            self._opened = True
            self.setItemDelegate(QStyledItemDelegate(self))
        self.view().setMinimumWidth(min(self._width_for(text for text, _ in self._listed[:300]), 720))
        super().showPopup()


class FlagField(_Linked, QCheckBox):
    def __init__(self, name: str, link: Link, text: str) -> None:
        super().__init__(literal(text))
        self._tie(name, link)
        self.toggled.connect(lambda on: link.write(on, False))

    def refresh(self) -> None:
        with QSignalBlocker(self):
            self.setChecked(self._link.read() in (True, 1))


class ColourField(_Linked, QLineEdit):
    """A colour as `#rrggbb`, with a swatch that opens a picker. Left empty, it is the usual one, if there is one."""

    def __init__(self, name: str, link: Link, usual: str = "") -> None:
        super().__init__(maxLength=7)
        self._usual, self._painted = usual, ""
        self._tie(name, link)
        self.setFixedWidth(theme.reading(122))
        self._swatch = self.addAction(QIcon(), QLineEdit.ActionPosition.LeadingPosition)
        self._swatch.setToolTip(tr("Choose a colour"))
        self._swatch.triggered.connect(self._pick)
        self.textEdited.connect(self._typed)
        self.editingFinished.connect(self._show_stored)

    def _typed(self, text: str) -> None:
        if (len(text) == 7 and text.startswith("#") and QColor.isValidColorName(text)) or (not text and self._usual):
            self._link.write(text.lower(), True)

    def _colour(self) -> str:
        return theme.colour_or(self.text(), self._usual or theme.DARK.muted)

    def _pick(self) -> None:
        dialog = QColorDialog(QColor(self._colour()), self.window())
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.colorSelected.connect(lambda colour: self._link.write(colour.name(), False))
        dialog.open()

    def _show_stored(self) -> None:
        if self.isModified():
            self.refresh()

    def refresh(self) -> None:
        value = self._link.read()
        text = value if isinstance(value, str) else ""
        if text != self.text().lower():
            self.setText(text)
        self.setPlaceholderText(tr("Mixed") if value is MIXED else tr("Usual", context="colour"))
        if (colour := self._colour()) != self._painted:
            self._painted, swatch = colour, QPixmap(16, 16)
            swatch.fill(QColor(colour))
            self._swatch.setIcon(QIcon(swatch))
