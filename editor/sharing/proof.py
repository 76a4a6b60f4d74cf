"""The pages of an export, to leaf through before it is written."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QImage, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QSpinBox, QWidget

from qtgame.play.widgets import STRETCH, button, column, frame, label, row
from qtgame.render import paint, theme
from qtgame.render.printing.job import Export
from qtgame.system.language import tr


class _Page(QWidget):
    def __init__(self, resized: Callable[[], object]) -> None:
        super().__init__()
        self.image = QImage()
        self._resized = resized
        self.setMinimumSize(420, 380)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_image(self, image: QImage) -> None:
        self.image = image
        self.update()

    def room(self) -> QSize:
        return self.size() * self.devicePixelRatioF()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._resized()

    def paintEvent(self, event: QPaintEvent) -> None:
        size = self.image.size().toSizeF() / self.devicePixelRatioF()
        place = paint.around(QRectF(self.rect()).center(), size.width(), size.height())
        with QPainter(self) as painter:
            painter.drawImage(QRectF(place.topLeft().toPoint(), size), self.image)


class Proof(QWidget):
    """`stale` is called when the page must be painted again, which `draw` does."""

    def __init__(self, stale: Callable[[], object]) -> None:
        super().__init__()
        self.page = _Page(stale)
        self._number = QSpinBox(minimum=1, maximum=1)
        self._number.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._number.setObjectName("page")
        self._number.setAccessibleName(tr("Page"))
        self._number.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self._number.setFixedWidth(theme.reading(64))
        self._number.valueChanged.connect(lambda: stale())
        self._count = label(role="muted")
        self._back = button("‹", "previous-page", partial(self._number.stepBy, -1))
        self._on = button("›", "next-page", partial(self._number.stepBy, 1))
        self._back.setAccessibleName(tr("Previous page"))
        self._on.setAccessibleName(tr("Next page"))
        pager = row(STRETCH, self._back, self._number, self._count, self._on, STRETCH)
        self.setObjectName("proof")
        self.setLayout(column(frame("well", column(self.page, margin=12)), pager))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter after a page's number goes to that page, and doesn't start the export."""
        event.setAccepted(event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter))

    def draw(self, export: Export | None) -> None:
        """Raises QtgameError if the page can't be painted."""
        count = 1 if export is None else len(export)
        self._number.setMaximum(count)
        self._count.setText(tr("of {count}", count=count))
        self._back.setEnabled(self._number.value() > 1)
        self._on.setEnabled(self._number.value() < count)
        self.page.show_image(QImage())
        if export is not None:
            self.page.show_image(export.preview(self._number.value() - 1, self.page.room()))
