"""The list of packs, with the sections of each."""

from __future__ import annotations

from collections import Counter

from PySide6.QtCore import QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from editor.document.bench import name_of
from editor.document.workshop import Workshop
from editor.packs.sections import SECTIONS, sections_of
from editor.widgets.forms import icon
from qtgame.content.editing import section_sizes
from qtgame.content.library import PackSummary, list_packs
from qtgame.games.packs import HEAD
from qtgame.games.registry import COVERS, GAMES
from qtgame.render import theme
from qtgame.system.language import say, tr

_WHERE = Qt.ItemDataRole.UserRole
_OPEN_UP_TO = 2  # with more packs of the user's own, only the open one shows its sections


class Shelf(QTreeWidget):
    opened = Signal(str, str)  # a pack and a section

    def __init__(self, workshop: Workshop) -> None:
        super().__init__(columnCount=2)
        self._workshop = workshop
        self._stamps: dict[str, str] = {}
        self._packs: list[PackSummary] = []
        self._sizes: Counter[tuple[str, str]] = Counter()
        self._shown: object = None
        self.items_: dict[tuple[str, str], QTreeWidgetItem] = {}
        self.setObjectName("shelf")
        self.setAccessibleName(tr("Packs"))
        self.setHeaderHidden(True)
        self.setRootIsDecorated(False)
        self.setIndentation(14)
        self.setIconSize(QSize(18, 18))
        self.setItemsExpandable(False)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.header().setStretchLastSection(False)
        self.header().setMinimumSectionSize(10)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        # Later, since opening a pack makes this list anew, and the click is not yet done with it.
        self.currentItemChanged.connect(self._open, Qt.ConnectionType.QueuedConnection)

    def _open(self) -> None:
        item = self.currentItem()
        if item is not None and item.data(0, _WHERE):
            self.opened.emit(*item.data(0, _WHERE))

    def _read(self) -> None:
        """Only after a change, and not at each turn of a page."""
        database, stamps = self._workshop.database, self._workshop.stamps
        if stamps != self._stamps:
            self._packs = [each for each in list_packs(database) if each.game in COVERS]
            self._sizes, self._stamps = section_sizes(database), dict(stamps)

    def show_packs(self, pack: str, section: str) -> None:
        self._read()
        packs = self._packs
        own = sorted((each for each in packs if not each.base), key=lambda each: name_of(each).casefold())
        base = sorted((each for each in packs if each.base), key=lambda each: list(COVERS).index(each.game))
        unfolded = {pack, *(each.id for each in own if len(own) <= _OPEN_UP_TO)}
        shown = [(each.id, name_of(each), each.id in unfolded) for each in own + base]
        with QSignalBlocker(self):
            if shown != self._shown:
                self._shown, scrolled = shown, self.verticalScrollBar().value()
                self.items_ = {}
                self.clear()
                for title, group in ((tr("MY PACKS"), own), (tr("BASE PACKS"), base)):
                    self._add_group(title, group, unfolded)
                self.verticalScrollBar().setValue(scrolled)
            for where, item in self.items_.items():
                item.setText(1, str(self._sizes[where] or ""))
            if (pack, section) in self.items_:
                self.setCurrentItem(self.items_[pack, section])

    def _add_group(self, title: str, packs: list[PackSummary], unfolded: set[str]) -> None:
        if not packs:
            return
        heading = QTreeWidgetItem(self, [title])
        heading.setFlags(Qt.ItemFlag.NoItemFlags)
        heading.setFont(0, theme.reading_font(theme.SMALLEST, bold=True))
        heading.setForeground(0, QColor(theme.MUTED))
        heading.setSizeHint(0, QSize(0, 38))
        for pack in packs:
            title = say(COVERS[pack.game].title) if pack.base else name_of(pack)
            item = self._add((pack.id, HEAD), title, "padlock" if pack.base else COVERS[pack.game].icon)
            item.setFont(0, theme.reading_font(bold=not pack.base))
            item.setFirstColumnSpanned(True)
            for section in sections_of(GAMES[pack.game]) if pack.id in unfolded else []:
                self._add((pack.id, section), say(SECTIONS[section].label), SECTIONS[section].icon)

    def _add(self, where: tuple[str, str], title: str, picture: str) -> QTreeWidgetItem:
        item = self.items_[where] = QTreeWidgetItem(
            self.items_.get((where[0], HEAD)) or self.invisibleRootItem(), [title]
        )
        item.setExpanded(True)
        item.setData(0, _WHERE, where)
        item.setIcon(0, icon(picture, theme.TEXT if where[1] == HEAD else theme.MUTED, 18))
        item.setSizeHint(0, QSize(0, 30))
        item.setFont(1, theme.reading_font(theme.LABEL))
        item.setForeground(1, QColor(theme.MUTED))
        item.setTextAlignment(1, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        return item
