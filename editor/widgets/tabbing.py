"""Tab goes through a form as it reads. Left to Qt, it would go through the fields in the order they were made."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QLayout, QWidget


def _stops(layout: QLayout | None) -> Iterator[QWidget]:
    items = [] if layout is None else [layout.itemAt(index) for index in range(layout.count())]
    for item in filter(None, items):
        if (widget := item.widget()) is None:
            yield from _stops(item.layout())
        elif not widget.isHidden():
            if widget.focusPolicy() & Qt.FocusPolicy.TabFocus and widget.focusProxy() is None:
                yield widget
            yield from _stops(widget.layout())


class Tabbed(QFrame):
    """For fields that come and go. They are put in order only when Tab is pressed."""

    def focusNextPrevChild(self, forwards: bool) -> bool:
        for one, following in pairwise(_stops(self.layout())):
            self.setTabOrder(one, following)
        return super().focusNextPrevChild(forwards)
