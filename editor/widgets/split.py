"""A splitter that stays where the user put it."""

from __future__ import annotations

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QSplitter, QWidget

from qtgame.play.settings import Settings

_WHOLE = 10_000  # more than any screen's pixels, so that Qt shares the room out in proportion


class Split(QSplitter):
    def __init__(self, name: str, upper: QWidget, lower: QWidget, usual: float) -> None:
        """`usual` is the upper one's share until the handle is first moved."""
        super().__init__(Qt.Orientation.Vertical, childrenCollapsible=False, handleWidth=10)
        self._name = name
        self._moved_to: float | None = None
        self.addWidget(upper)
        self.addWidget(lower)
        share = round(_WHOLE * Settings().split(name, usual))
        self.setSizes([share, _WHOLE - share])
        self.splitterMoved.connect(self._note)

    def _note(self) -> None:
        self._moved_to = self.sizes()[0] / sum(self.sizes())

    def hideEvent(self, event: QHideEvent) -> None:
        """Once, and not at each pixel of a drag."""
        if self._moved_to is not None:
            Settings().remember_split(self._name, self._moved_to)
            self._moved_to = None
