"""A pack's own fields: its name and credits, its base, its frames and its backs."""

from __future__ import annotations

from functools import partial

from PySide6.QtWidgets import QWidget

from editor.art.picker import ArtField
from editor.document.bench import Bench, Subject, name_of
from editor.document.values import GONE, with_value
from editor.page import Page
from editor.widgets.fields import ChoiceField, Choices, ColourField, Fields, TextField
from editor.widgets.flow import flowing
from editor.widgets.forms import bring_forward, captioned, holding, in_both_languages
from qtgame.games.packs import HEAD
from qtgame.play.widgets import STRETCH, Picture, button, column, frame, label, row, scroller
from qtgame.render import theme
from qtgame.render.cards import back_face
from qtgame.system.language import say, tr

_BACK = 70


class _BackView(Picture):
    def __init__(self, bench: Bench, deck: str) -> None:
        super().__init__(None, 0, 0)
        self._bench, self._deck = bench, deck

    def refresh(self) -> None:
        game, content = self._bench.game, self._bench.content
        face = back_face(game, content, self._deck, next(iter(content.factions.values()), None))
        self.show_face(face, _BACK, round(_BACK / theme.CARD_RATIO))


class DetailsPage(Page):
    def __init__(self, parent: QWidget, bench: Bench, buttons: list[QWidget]) -> None:
        """`buttons` are about the whole pack."""
        super().__init__(parent, bench, HEAD)
        self._fields = fields = Fields()
        subject, game = self.subject, bench.game
        credits_ = [
            captioned(caption, fields.add(TextField(key, subject.link(key))))
            for key, caption in (("author", tr("Author")), ("version", tr("Version")), ("licence", tr("Licence")))
        ]
        base = captioned(tr("Expands"), fields.add(ChoiceField("expands", subject.link("expands"), self._bases)))
        about = label(tr("{game} · id: {name}", game=say(game.title), name=bench.pack_id), "muted")
        page = column(
            in_both_languages(fields, subject, "name", tr("Name", context="of a thing")),
            in_both_languages(fields, subject, "description", tr("Description"), lines=3),
            row(*credits_, base),
            6,
            label(tr("Frame colours"), "heading"),
            label(tr("For this pack's own cards."), "note"),
            flowing(*map(self._frame, game.kinds)),
            6,
            label(tr("Card backs"), "heading"),
            label(tr("For the whole deck, so that a back gives no card away."), "note"),
            flowing(*(self._back(subject, deck) for deck in game.backs), gap=24),
            STRETCH,
            gap=8,
            margin=14,
        )
        self.setLayout(column(row(about, STRETCH, *buttons), frame("panel", column(scroller(page), margin=1)), gap=10))
        self.refresh()

    def _frame(self, name: str) -> QWidget:
        kind, link = self.bench.game.kinds[name], self.subject.link("frames", name, default="")
        field = ColourField(f"frame-{name}", link, kind.tint or theme.DARK.muted)
        return captioned(say(kind.label), self._fields.add(field))

    def _back(self, subject: Subject, deck: str) -> QWidget:
        fields, view = self._fields, self._fields.add(_BackView(self.bench, deck))
        usual = self.bench.game.backs[deck]
        art = fields.add(ArtField(f"back-{deck}-icon", subject, ("backs", deck, "icon"), usual.icon))
        link = subject.link("backs", deck, "colour", default="")
        colour = fields.add(ColourField(f"back-{deck}-colour", link, usual.colour or theme.DARK.muted))
        colour.setAccessibleName(f"{say(usual.label)}, {tr('Colour')}")
        reset = partial(subject.alter, lambda head: with_value(head, ("backs", deck), GONE))
        choices = column(
            label(say(usual.label), "caption"),
            art,
            colour,
            button(tr("As usual"), f"back-{deck}-reset", reset, "add"),
            gap=4,
        )
        return holding(row(view, choices))

    def _bases(self) -> Choices:
        """Not itself, nor any of its own expansions."""
        bench = self.bench
        packs = {each.id: each for each in bench.packs_of_its_game()}

        def leads_here(name: str) -> bool:
            for _ in packs:
                if name == bench.pack_id or name not in packs:
                    break
                name = packs[name].expands
            return name == bench.pack_id

        return [
            (tr("Nothing: it stands alone"), ""),
            *((name_of(each), name) for name, each in packs.items() if not leads_here(name)),
        ]

    def refresh(self) -> None:
        self._fields.refresh()

    def reveal(self, ids: list[str], field: str = "") -> None:
        bring_forward(self, field)
