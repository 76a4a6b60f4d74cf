"""The icon set to search through, with the packs' own pictures ahead of it."""

from __future__ import annotations

from functools import cache
from typing import Any

from PySide6.QtCore import QModelIndex, QSize, QStringListModel, Qt
from PySide6.QtWidgets import QListView, QPushButton, QWidget

from editor.art.cropping import ask_for_picture
from editor.document.bench import MIXED, Subject, name_of
from editor.document.values import Path, with_value
from editor.widgets.controls import Index, search_box
from editor.widgets.fields import field_height
from editor.widgets.forms import icon
from qtgame.engine.words import Phrase
from qtgame.games.packs import Picture
from qtgame.play.dialogs import Dialog
from qtgame.play.widgets import ElidedLabel, button, column, label, row
from qtgame.render import theme
from qtgame.system.icon_set import icon_names
from qtgame.system.language import folded, tr

_SIDE = 44


@cache
def _icon_titles() -> dict[str, str]:
    return {name: name.replace("-", " ") for name in sorted(icon_names())}


class _Icons(QStringListModel):
    """Qt's own list underneath, since the view asks for the number of rows once for each of them."""

    def __init__(self, pictures: list[Picture]) -> None:
        super().__init__()
        self.titles = {each.id: name_of(each) for each in pictures} | _icon_titles()
        self._plain = {each.id: folded(name_of(each)).replace("-", " ") for each in pictures} | _icon_titles()
        self.names = list(self.titles)
        self.setStringList(self.names)

    def search(self, query: str) -> None:
        """An exact name comes first, then those with a word that starts as the query does."""
        words, found = folded(query).replace("-", " ").split(), self._plain
        for word in words:
            found = {name: title for name, title in found.items() if word in title}
        wanted = " ".join(words)
        self.names = sorted(found, key=lambda each: (found[each] != wanted, f" {wanted}" not in f" {found[each]}"))
        self.setStringList(self.names)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == Qt.ItemDataRole.DecorationRole:
            return icon(self.names[index.row()], theme.TEXT, _SIDE)
        return self.titles[self.names[index.row()]] if role == Qt.ItemDataRole.AccessibleTextRole else None


class ArtPicker(Dialog):
    """Once accepted, `chosen` is an icon's name or a picture's id, and `added` that picture if it is new."""

    def __init__(self, parent: QWidget, pictures: list[Picture], current: str) -> None:
        super().__init__(parent, tr("Art"))
        self.chosen = self._current = current
        self.added: Picture | None = None
        self._icons = _Icons(pictures)
        self._title = ElidedLabel("", "muted")
        self._grid = QListView(viewMode=QListView.ViewMode.IconMode, uniformItemSizes=True)
        self._grid.setObjectName("icons")
        self._grid.setAccessibleName(tr("Art"))
        self._grid.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self._grid.setProperty("role", "list")
        self._grid.setMovement(QListView.Movement.Static)
        self._grid.setResizeMode(QListView.ResizeMode.Adjust)
        self._grid.setIconSize(QSize(_SIDE, _SIDE))
        self._grid.setGridSize(QSize(_SIDE + 16, _SIDE + 16))
        self._grid.setModel(self._icons)
        self._grid.selectionModel().currentChanged.connect(self._point)
        self._grid.doubleClicked.connect(self.accept)
        search = search_box("icon-search", tr("Search the icons by their English names"))
        search.textChanged.connect(self._search)
        own = button(tr("Your own picture…"), "own-picture", lambda: ask_for_picture(self, self._add))
        last = row(own, self._title, *self.finish_with(tr("Use it"), "use"))
        self.setLayout(column(label(tr("Art"), "title"), search, self._grid, last, gap=12, margin=24))
        self.resize(730, 560)
        search.setFocus()
        if current in self._icons.titles:
            self._grid.setCurrentIndex(self._icons.index(self._icons.names.index(current)))

    def _search(self, query: str) -> None:
        self._icons.search(query)
        self.chosen = self._current  # not what half of the query found
        self._title.set_whole(tr("Nothing found"))
        self._grid.setCurrentIndex(self._icons.index(0))

    def _point(self, index: QModelIndex) -> None:
        if index.isValid():
            self.chosen = self._icons.names[index.row()]
            self._title.set_whole(self._icons.titles[self.chosen])

    def _add(self, picture: Picture) -> None:
        self.chosen, self.added = picture.id, picture
        self.accept()


class ArtField(QPushButton):
    def __init__(self, name: str, subject: Subject, path: Path, usual: str = "") -> None:
        super().__init__(f" {tr('Choose…')}")
        self._subject, self._path, self._usual = subject, path, usual
        self._shown: str | None = None
        self.setObjectName(name)
        self.setIconSize(QSize(18, 18))
        self.setFixedHeight(field_height())
        self.clicked.connect(self._choose)

    def _current(self) -> str:
        value = self._subject.read(self._path, "")
        return "" if value is MIXED else value or self._usual

    def refresh(self) -> None:
        if (current := self._current()) != self._shown:  # a new icon has the whole form laid out again
            self._shown = current
            self.setIcon(icon(current, theme.TEXT))

    def _choose(self) -> None:
        picker = ArtPicker(self.window(), list(self._subject.bench.content.pictures.values()), self._current())
        picker.accepted.connect(lambda: self._store(picker.chosen, picker.added))
        picker.open()

    def _store(self, name: str, added: Picture | None) -> None:
        known = added is None or name in self._subject.bench.content.pictures
        also = {} if known else {("pictures", name): added}
        if name:
            self._subject.alter(lambda thing: with_value(thing, self._path, name), Phrase("Choose art"), also=also)
