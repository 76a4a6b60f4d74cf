"""The side panel: the selected card as the game draws it, and the make-up of its deck."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFrame

from editor.cards import makeup
from editor.cards.looks import face_of
from editor.cards.making import kinds_in
from editor.document.bench import Subject
from qtgame.games.packs import Card
from qtgame.play.widgets import STRETCH, Picture, button, column, combo, label, restyle, row, scroller
from qtgame.render import theme
from qtgame.render.cards import PRINTED
from qtgame.system.language import LANGUAGES, language, load_language, say, tr

_CARD, _CHART = PRINTED, 288
_CHARTS_AFTER_MS = 120  # they count the whole deck, so they wait for a pause


class Preview(QFrame):
    def __init__(self, subject: Subject) -> None:
        super().__init__()
        self._subject, self._game = subject, subject.bench.game
        self._kinds = kinds_in(self._game, subject.section)
        self.code = language().code
        self.card, self.curve, self.shares = Picture(None, 0, 0), Picture(None, 0, 0), Picture(None, 0, 0)
        self._pills = {
            code: button(code.upper(), f"preview-{code}", partial(self.speak, code), "pill") for code in LANGUAGES
        }
        self._divisions = makeup.divisions(self._game, self._kinds)
        self._by = combo("divide-by", [(say(each.label), each.key) for each in self._divisions], None)
        self._by.setAccessibleName(tr("Make-up"))
        self._by.currentIndexChanged.connect(self.draw_charts)
        self._curve_title, self._scope = label(role="heading", wrap=True), label(role="note")
        self._shares_title = label(tr("Make-up"), "heading")
        self._later = QTimer(self, singleShot=True, interval=_CHARTS_AFTER_MS)
        self._later.timeout.connect(self.draw_charts)
        page = column(
            row(label(tr("Preview"), "heading"), STRETCH, *self._pills.values(), gap=6),
            self.card,
            column(self._curve_title, self._scope, gap=0),
            self.curve,
            row(self._shares_title, STRETCH, self._by),
            self.shares,
            STRETCH,
            gap=6,
            margin=14,
        )
        page.setAlignment(self.card, Qt.AlignmentFlag.AlignHCenter)
        self.setProperty("role", "side")
        self.setLayout(column(scroller(page)))
        self.setFixedWidth(_CHART + 39)
        for each in (self._by, self._shares_title):
            each.setVisible(bool(self._divisions))

    def speak(self, code: str) -> None:
        self.code = code
        self.refresh()

    def refresh(self) -> None:
        card, bench = self._subject.first(), self._subject.bench
        for code, pill in self._pills.items():
            restyle(pill, "current", code == self.code)
        face = None if card is None else face_of(self._game, card, bench.content, load_language(self.code))
        self.card.show_face(face, _CARD, 0 if card is None else round(_CARD / theme.CARD_RATIO))
        self._later.start()

    def draw_charts(self) -> None:
        bench, kinds = self._subject.bench, self._kinds
        chosen: Card | None = self._subject.first()
        cards = [card for card in bench.content.cards.values() if card.kind in kinds]
        kind = chosen.kind if chosen is not None and chosen.kind in kinds else kinds[0]
        figure = makeup.curved_figure(self._game, kind)
        alike = [each for each in kinds if figure in self._game.kinds[each].figures]
        bars = [] if figure is None else makeup.curve([c for c in cards if c.kind in alike], figure.field.name, chosen)
        self._curve_title.setText(tr("{figure} curve", figure=say(figure.label)) if figure and bars else "")
        self._scope.setText(tr("with its base") if bars and len(bench.content.packs) > 1 else "")
        self._scope.setVisible(bool(self._scope.text()))
        self.curve.show_face(makeup.CurveFace(tuple(bars)) if bars else None, _CHART, 140 * bool(bars))
        bars = makeup.shares(bench, cards, self._divisions[self._by.currentIndex()], chosen) if self._divisions else []
        self.shares.show_face(
            makeup.SharesFace(tuple(bars)) if bars else None, _CHART, theme.reading(makeup.LINE) * len(bars) + 16
        )
