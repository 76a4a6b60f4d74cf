"""A row of widgets that wraps, as words do. Qt has no such layout."""

from __future__ import annotations

from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtWidgets import QLayout, QLayoutItem, QWidget


class Flow(QLayout):
    def __init__(self, gap: int) -> None:
        super().__init__()
        self._items: list[QLayoutItem] = []
        self._gap = gap
        self.setContentsMargins(0, 0, 0, 0)

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return max((place.bottom() + 1 for _, place in self._places(width)), default=0)

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def minimumSize(self) -> QSize:
        return QSize(60, max((item.sizeHint().height() for item in self._items), default=0))

    def setGeometry(self, box: QRect) -> None:
        super().setGeometry(box)
        for item, place in self._places(box.width()):
            item.setGeometry(place.translated(box.topLeft()))

    def _places(self, width: int) -> list[tuple[QLayoutItem, QRect]]:
        places, corner, bottom = [], QPoint(), 0
        for item in self._items:
            size = item.sizeHint().boundedTo(QSize(width, 10_000))
            if item.isEmpty():
                continue
            if corner.x() and corner.x() + size.width() > width:
                corner = QPoint(0, bottom + self._gap)
            places.append((item, QRect(corner, size)))
            bottom = max(bottom, corner.y() + size.height())
            corner = corner + QPoint(size.width() + self._gap, 0)
        return places


def flowing(*widgets: QWidget, gap: int = 8) -> QWidget:
    holder = QWidget()
    layout = Flow(gap)
    holder.setLayout(layout)
    for widget in widgets:
        layout.addWidget(widget)
    return holder
