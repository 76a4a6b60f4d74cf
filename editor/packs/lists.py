"""The pages of a pack's factions and of its pictures: a list, and the form of the one selected."""

from __future__ import annotations

from typing import Any

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QLayout, QWidget

from editor.art.cropping import ask_for_picture
from editor.art.picker import ArtField
from editor.cards.making import blank_faction
from editor.document import upkeep
from editor.document.bench import Bench, name_of
from editor.packs.sections import SECTIONS
from editor.page import Page
from editor.widgets.controls import PlainList
from editor.widgets.fields import ColourField, Fields
from editor.widgets.flow import flowing
from editor.widgets.forms import IdField, bring_forward, captioned, holding, in_both_languages
from editor.widgets.questions import delete_things
from qtgame.engine.words import Phrase
from qtgame.games.packs import Picture as PackPicture
from qtgame.play.widgets import STRETCH, Picture, button, column, frame, label, row
from qtgame.render import theme
from qtgame.render.cards import ART_RATIO
from qtgame.render.faces import ArtFace
from qtgame.system.language import say, tr

_SHOWN, _ICON = 420, 28


class _ListPage(Page):
    offers = ("new", "delete")

    def __init__(self, parent: QWidget, bench: Bench, section: str, note: str, new: str) -> None:
        super().__init__(parent, bench, section)
        self._fields = Fields()
        self._ids: list[str] = []
        self._list = PlainList("list", say(SECTIONS[section].label), _ICON)
        self._list.setIconSize(QSize(_ICON, _ICON))
        self._list.setFixedWidth(240)
        self._list.currentRowChanged.connect(lambda at: self.reveal([self._ids[at]]))
        self._form = holding(self._lay_form())
        self._delete = button(tr("Delete"), "delete", self.delete)
        top = row(label(note, "muted", wrap=True), self._delete, button(new, "new", self.new))
        top.setStretch(0, 1)
        body = row(self._list, column(self._form, STRETCH), gap=14, margin=10)
        body.setStretch(1, 1)
        layout = column(top, frame("panel", body), gap=10)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.refresh()

    def _lay_form(self) -> QLayout:
        raise NotImplementedError

    def _look(self, thing: Any) -> tuple[str, str]:
        """Its icon and colour."""
        raise NotImplementedError

    def new(self) -> None:
        raise NotImplementedError

    def listing(self) -> QWidget:
        return self._list

    def _title(self, thing: Any) -> str:
        removed = self.bench.is_removed(self.section, thing.id)
        return tr("{name} (removed)", name=name_of(thing)) if removed else name_of(thing)

    def _is_removed(self) -> bool:
        return any(self.bench.is_removed(self.section, name) for name in self.subject.ids)

    def refresh(self) -> None:
        things = self.bench.inherited(self.section) | self.bench.draft.parts[self.section]
        self.subject.ids = [name for name in (*self.subject.ids, *things) if name in things][:1]
        self._ids = list(things)
        lines = [(self._title(each), *self._look(each)) for each in things.values()]
        self._list.show_lines(lines, self._ids.index(self.subject.ids[0]) if things else -1)
        self._form.setVisible(bool(things))
        self._form.setEnabled(not self._is_removed())
        self._delete.setEnabled(bool(things))
        self._delete.setText(tr("Restore") if self._is_removed() else tr("Delete"))
        if things:
            self._fields.refresh()

    def reveal(self, ids: list[str], field: str = "") -> None:
        self.subject.ids = ids[:1] + self.subject.ids
        self.refresh()
        bring_forward(self, field)

    def _add(self, title: Phrase, thing: Any) -> None:
        if self.bench.commit(title, {(self.section, thing.id): thing}):
            self.reveal([thing.id], "name")

    def delete(self) -> None:
        if self._is_removed():
            upkeep.restore(self.bench, self.subject.ids)
        else:
            delete_things(self)


class FactionsPage(_ListPage):
    def __init__(self, parent: QWidget, bench: Bench, section: str) -> None:
        note = tr(
            "A new faction needs cards of its own: choose it in a card's form. Problems says what it still lacks."
        )
        super().__init__(parent, bench, section, note, tr("New faction"))

    def _lay_form(self) -> QLayout:
        fields, subject = self._fields, self.subject
        looks = [captioned(tr("Colour"), fields.add(ColourField("colour", subject.link("colour"))))]
        for purpose, caption in self.bench.game.faction_icons.items():
            looks.append(captioned(say(caption), fields.add(ArtField(f"icon-{purpose}", subject, ("icons", purpose)))))
        looks.append(captioned(tr("Id"), fields.add(IdField(subject, lambda new: self.reveal([new])))))
        return column(
            in_both_languages(fields, subject, "name", tr("Name", context="of a thing")),
            flowing(*looks),
            in_both_languages(fields, subject, "description", tr("Description"), lines=3),
            gap=10,
        )

    def _look(self, thing: Any) -> tuple[str, str]:
        return thing.icons.get("emblem", ""), theme.mix(theme.colour_or(thing.colour, theme.MUTED), "#ffffff", 0.3)

    def new(self) -> None:
        self._add(Phrase("New faction"), blank_faction(self.bench))


class PicturesPage(_ListPage):
    def __init__(self, parent: QWidget, bench: Bench, section: str) -> None:
        super().__init__(
            parent, bench, section, tr("A picture can be chosen wherever an icon can."), tr("Add a picture…")
        )

    def _lay_form(self) -> QLayout:
        self._picture = Picture(None, 0, 0)
        return column(
            in_both_languages(self._fields, self.subject, "name", tr("Name", context="of a thing")),
            self._picture,
            gap=10,
        )

    def _look(self, thing: Any) -> tuple[str, str]:
        return thing.id, theme.MUTED

    def refresh(self) -> None:
        super().refresh()
        for name in self.subject.ids:
            self._picture.show_face(ArtFace(name, theme.DARK.line), _SHOWN, round(_SHOWN / ART_RATIO))

    def new(self) -> None:
        ask_for_picture(self.window(), self._keep)

    def _keep(self, picture: PackPicture) -> None:
        self._add(Phrase("Choose art"), self.bench.thing(self.section, picture.id) or picture)
