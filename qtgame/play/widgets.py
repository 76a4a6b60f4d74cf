"""Small helpers for building screens out of Qt's widgets."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QIcon, QPainter, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QCheckBox,
    QComboBox,
    QFrame,
    QLabel,
    QLayout,
    QMessageBox,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QStyledItemDelegate,
    QWidget,
)

from qtgame.render.faces import Face, pixmap
from qtgame.system.language import tr

STRETCH = None


def label(text: str = "", role: str = "", wrap: bool = False) -> QLabel:
    """Always plain text, whatever a user's words look like."""
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text)
    made.setProperty("role", role)
    made.setWordWrap(wrap)
    return made


def rich_label(html: str = "") -> QLabel:
    """For what the narrator has worded, and so escaped."""
    made = QLabel(html, wordWrap=True)
    made.setTextFormat(Qt.TextFormat.RichText)
    made.setTextInteractionFlags(Qt.TextInteractionFlag.NoTextInteraction)
    return made


def literal(text: str) -> str:
    """For buttons and menus, which take an ampersand for a shortcut."""
    return text.replace("&", "&&")


def button(text: str, name: str, clicked: Callable[[], object], role: str = "") -> QPushButton:
    made = QPushButton(literal(text))
    made.setObjectName(name)
    made.setProperty("role", role)
    made.setCursor(Qt.CursorShape.PointingHandCursor)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keyboard where it was
    made.setAutoDefault(False)
    made.clicked.connect(lambda: clicked())
    return made


def face_icon(face: Face, width: int, height: int, ratio: float) -> QIcon:
    """The same when it is selected, where Qt would tint it."""
    made = QIcon()
    for mode in (QIcon.Mode.Normal, QIcon.Mode.Selected):
        made.addPixmap(pixmap(face, width, height, ratio), mode)
    return made


def tick_box(name: str, text: str, on: bool = False) -> QCheckBox:
    made = QCheckBox(literal(text))
    made.setObjectName(name)
    made.setAccessibleName(text)
    made.setChecked(on)
    return made


def combo(name: str, choices: Iterable[tuple[str, object]], chosen: object) -> QComboBox:
    made = QComboBox()
    made.setObjectName(name)
    made.setItemDelegate(QStyledItemDelegate(made))  # the default one ignores the style sheet
    made.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
    for text, value in choices:
        made.addItem(text, value)
    made.setCurrentIndex(max(made.findData(chosen), 0))
    return made


def frame(role: str, layout: QLayout | None = None) -> QFrame:
    made = QFrame()
    made.setProperty("role", role)
    if layout is not None:
        made.setLayout(layout)
    return made


def _box(
    direction: QBoxLayout.Direction, items: Iterable[QWidget | QLayout | int | None], gap: int, margin: int
) -> QBoxLayout:
    box = QBoxLayout(direction)
    box.setSpacing(gap)
    box.setContentsMargins(margin, margin, margin, margin)
    for item in items:
        if item is STRETCH:
            box.addStretch(1)
        elif isinstance(item, int):
            box.addSpacing(item)
        elif isinstance(item, QLayout):
            box.addLayout(item)
        else:
            box.addWidget(item)
    return box


def row(*items: QWidget | QLayout | int | None, gap: int = 8, margin: int = 0) -> QBoxLayout:
    return _box(QBoxLayout.Direction.LeftToRight, items, gap, margin)


def column(*items: QWidget | QLayout | int | None, gap: int = 8, margin: int = 0) -> QBoxLayout:
    return _box(QBoxLayout.Direction.TopToBottom, items, gap, margin)


def scroller(layout: QLayout | None = None) -> QScrollArea:
    """Scrolls up and down only, over whatever is behind it."""
    made = QScrollArea(widgetResizable=True)
    made.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    made.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    made.viewport().setAutoFillBackground(False)
    if layout is not None:
        fill(made, layout)
    return made


def fill(area: QScrollArea, layout: QLayout) -> QWidget:
    page = QWidget()
    page.setLayout(layout)
    if (old := area.takeWidget()) is not None:
        old.deleteLater()
    area.setWidget(page)
    page.setAutoFillBackground(False)
    return page


def restyle(widget: QWidget, name: str, value: object) -> None:
    """Set a property that the style sheet reads."""
    if widget.property(name) != value:
        widget.setProperty(name, value)
        widget.style().unpolish(widget)
        widget.style().polish(widget)


def notice(
    parent: QWidget | None, title: str, text: str, icon: QMessageBox.Icon = QMessageBox.Icon.Warning
) -> QMessageBox:
    """A message box, not yet opened."""
    box = QMessageBox(icon, title, text, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return box


def confirm(parent: QWidget, question: str, verb: str, do: Callable[[], object]) -> None:
    box = notice(parent, verb, question, QMessageBox.Icon.NoIcon)
    yes = box.addButton(literal(verb), QMessageBox.ButtonRole.DestructiveRole)
    yes.setObjectName("confirm")
    yes.clicked.connect(lambda: do())
    box.setDefaultButton(box.addButton(tr("Cancel"), QMessageBox.ButtonRole.RejectRole))
    box.open()


class Picture(QWidget):
    """A face as a widget, sharp at the pixel ratio of whichever screen it is on."""

    def __init__(self, face: Face | None, width: int, height: int) -> None:
        super().__init__()
        self.show_face(face, width, height)

    def show_face(self, face: Face | None, width: int, height: int) -> None:
        self.face = face
        self._size = width, height
        bleed = 2 * face.bleed if face else 0
        self.setFixedSize(width + bleed, height + bleed)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.face is not None:
            with QPainter(self) as painter:
                painter.drawPixmap(0, 0, pixmap(self.face, *self._size, self.devicePixelRatioF()))


class ElidedLabel(QLabel):
    """One line of plain text that gives way to its neighbours."""

    def __init__(self, text: str, role: str = "") -> None:
        super().__init__()
        self._whole = text
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("role", role)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.setText(text)

    def set_whole(self, text: str) -> None:
        if text == self._whole:
            return
        self._whole = text
        self.setText(text)
        self.updateGeometry()
        QTimer.singleShot(0, self, self._elide)  # its width may stay as it is

    def _elide(self) -> None:
        if self.isVisible():
            self.setText(self.fontMetrics().elidedText(self._whole, Qt.TextElideMode.ElideRight, self.width()))

    def sizeHint(self) -> QSize:
        self.ensurePolished()
        return QSize(self.fontMetrics().horizontalAdvance(self._whole) + 4, super().sizeHint().height())

    def minimumSizeHint(self) -> QSize:
        return QSize(24, super().minimumSizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._elide()

    def showEvent(self, event: QShowEvent) -> None:
        self._elide()
