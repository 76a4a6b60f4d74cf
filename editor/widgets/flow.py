"""A row of widgets that wraps, as words do. Qt has no such layout."""

from __future__ import annotations

from PySide6.QtCore import QRect, QSize
from PySide6.QtWidgets import QLayout, QLayoutItem, QWidget

from editor.widgets.forms import holding


class Flow(QLayout):
    def __init__(self, gap: int) -> None:
        super().__init__()
        self._items: list[QLayoutItem] = []
        self._sizes: list[tuple[QLayoutItem, int, int]] | None = None  # one layout pass asks for them many times
        self._gap = gap
        self.setContentsMargins(0, 0, 0, 0)

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)
        self._sizes = None

    def show_only(self, widgets: list[QWidget]) -> None:
        """Of those that have been added, and in this order."""
        order: dict[QWidget | None, int] = {widget: place for place, widget in enumerate(widgets)}
        self._items.sort(key=lambda item: order.get(item.widget(), len(order)))
        for widget in filter(None, (item.widget() for item in self._items)):
            widget.setVisible(widget in order)
        self.invalidate()

    def invalidate(self) -> None:
        self._sizes = None
        super().invalidate()

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        self._sizes = None
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return max((place.bottom() + 1 for _, place in self._places(width)), default=0)

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def minimumSize(self) -> QSize:
        return QSize(60, max((height for _, _, height in self._measured()), default=0))

    def setGeometry(self, box: QRect) -> None:
        super().setGeometry(box)
        for item, place in self._places(box.width()):
            item.setGeometry(place.translated(box.topLeft()))

    def _measured(self) -> list[tuple[QLayoutItem, int, int]]:
        if self._sizes is None:
            hints = [(item, item.sizeHint()) for item in self._items if not item.isEmpty()]
            self._sizes = [(item, hint.width(), hint.height()) for item, hint in hints]
        return self._sizes

    def _places(self, room: int) -> list[tuple[QLayoutItem, QRect]]:
        places, left, top, bottom = [], 0, 0, 0
        for item, width, height in self._measured():
            if left and left + width > room:
                left, top = 0, bottom + self._gap
            places.append((item, QRect(left, top, min(width, room), height)))
            left, bottom = left + width + self._gap, max(bottom, top + height)
        return places


def flowing(*widgets: QWidget, gap: int = 8) -> QWidget:
    holder = holding(layout := Flow(gap))
    for widget in widgets:
        layout.addWidget(widget)
    return holder
