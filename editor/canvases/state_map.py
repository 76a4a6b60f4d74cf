"""The state map: villages are dragged about it, and joined by roads."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from editor.canvases.canvas import Canvas
from editor.document.bench import Bench, Link, Subject, name_of
from editor.widgets.fields import ChoiceField
from editor.widgets.flow import flowing
from editor.widgets.forms import discard
from editor.widgets.palette import DRAG_FROM
from editor.widgets.pattern import ARROW_KEYS
from qtgame.effects.terms import NOBODY
from qtgame.engine.words import Phrase
from qtgame.games.packs import Village
from qtgame.play.tables.wuxia.scene_faces import PlateFace
from qtgame.play.tables.wuxia.state_map import SITES, MapFace, Place, VillageFace, place_at, point_on
from qtgame.play.widgets import STRETCH, button, column, label, row
from qtgame.render import paint, theme
from qtgame.render.faces import IconFace
from qtgame.system.language import say, tr

_HOW = Phrase(
    "On the map, drag a village to move it. Drop it on another, or on a monastery, to build or take up a road. "
    "Double-click to found one."
)
_VILLAGE = 28
_APART = 8  # in the map's units, of which it has 100 each way


def _villages(bench: Bench) -> dict[str, Village]:
    return {card.id: card for card in bench.content.cards.values() if isinstance(card, Village)}


def _on_the_map(place: Place) -> dict[str, int]:
    """As a village's figures."""
    return {name: min(max(round(each), 0), 100) for name, each in zip("xy", place, strict=True)}


def _place(village: Village) -> Place:
    x, y = (min(max(value, 0), 100) if isinstance(value := village.figures.get(name), int) else 50 for name in "xy")
    return x, y


def _at(village: Village, place: Place) -> Village:
    return replace(village, figures=village.figures | _on_the_map(place))


def prepare(bench: Bench, village: Village, beside: Iterable[Village] = ()) -> Village:
    """Moved aside, if it would hide another: one of the map's, or one that comes `beside` it."""
    (x, y), others = _place(village), [_place(each) for each in (*_villages(bench).values(), *beside)]
    places = [
        (x, y),
        *sorted(((a, b) for a in range(0, 101, 5) for b in range(0, 101, 5)), key=partial(math.dist, (x, y))),
    ]
    return _at(village, next((each for each in places if all(math.dist(each, o) >= _APART for o in others)), (x, y)))


def copied(bench: Bench, villages: list[Village]) -> list[Village]:
    placed: list[Village] = []
    for village in villages:
        placed.append(prepare(bench, village, placed))
    return placed


def _neighbours(bench: Bench, village: Village) -> list[str]:
    return list(
        dict.fromkeys([*village.roads, *(each.id for each in _villages(bench).values() if village.id in each.roads)])
    )


def toggle_road(bench: Bench, one: str, other: str) -> None:
    """Either end may mention a road, so taking one up may change both."""
    start, end = bench.thing("villages", one), bench.thing("villages", other)
    if other not in _neighbours(bench, start):
        bench.commit(Phrase("Build a road"), {("villages", one): replace(start, roads=[*start.roads, other])})
        return
    ends = [(each, far) for each, far in ((start, other), (end, one)) if isinstance(each, Village)]
    changes = {("villages", each.id): replace(each, roads=[r for r in each.roads if r != far]) for each, far in ends}
    bench.commit(Phrase("Take up a road"), changes)


class StateMap(Canvas):
    def __init__(self, subject: Subject, select: Callable[[list[str]], object], new: Callable[..., object]) -> None:
        super().__init__("map", say(_HOW))
        self._subject, self._select, self._new = subject, select, new
        self._pressed: QPointF | None = None
        self._carried: QPointF | None = None
        self.setMinimumSize(300, 200)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def point(self, place: Place) -> QPointF:
        return point_on(QRectF(self.rect()), place)

    def _target(self, point: QPointF, but: str = "") -> str | None:
        """A village's id or a monastery's site."""
        places = {name: _place(each) for name, each in _villages(self._subject.bench).items() if name != but}
        near = {
            name: QLineF(point, self.point(place)).length()
            for name, place in (places | SITES if but else places).items()
        }
        return min((name for name in near if near[name] <= _VILLAGE * 0.6), key=near.__getitem__, default=None)

    def draw(self, painter: QPainter) -> None:
        villages = _villages(self._subject.bench)
        places = {name: _place(each) for name, each in villages.items() if each.copies}
        roads = [(places[name], places[end]) for name in places for end in villages[name].roads if end in places]
        roads += [
            (places[name], SITES[site]) for name in places if (site := villages[name].figures.get("site")) in SITES
        ]
        self.put(painter, QRectF(self.rect()), MapFace(tr("The state"), (), tuple(roads)))
        for place in SITES.values():
            self.put(painter, paint.around(self.point(place), _VILLAGE), IconFace("pagoda", theme.PAPER))
        for name, village in villages.items():
            disc = paint.around(self.point(_place(village)), _VILLAGE)
            painter.setOpacity(1 if name in places else 0.4)
            self.put(painter, disc, VillageFace(village.icon, NOBODY))
            if name in self._subject.ids:
                paint.rounded(painter, paint.inset(disc, -3), _VILLAGE, None, theme.GILT, 2)
        painter.setOpacity(1)
        if (chosen := self._subject.first()) is not None:
            self._draw_chosen(painter, chosen)

    def _draw_chosen(self, painter: QPainter, village: Village) -> None:
        home = self.point(_place(village))
        self.put(painter, paint.around(home + QPointF(0, _VILLAGE * 0.6 + 9), 130, 16), PlateFace(name_of(village)))
        if self._carried is None:
            return
        if self._target(self._carried, village.id) is None:
            self.put(painter, paint.around(self._carried, _VILLAGE), VillageFace(village.icon, NOBODY))
        else:
            painter.setPen(QPen(QColor(theme.GILT), 3))
            painter.drawLine(home, self._carried)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (name := self._target(event.position())) is not None:
            self._select([name])
            self._pressed = event.position()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self._target(event.position()) is None:
            self._new("", _on_the_map(place_at(QRectF(self.rect()), event.position())))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pressed is not None and (
            self._carried or (event.position() - self._pressed).manhattanLength() > DRAG_FROM
        ):
            self._carried = event.position()
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        carried, subject, village = self._carried, self._subject, self._subject.first()
        self._pressed = self._carried = None
        self.update()
        if carried is None or village is None:
            return
        target = self._target(event.position(), village.id)
        if target is None:
            subject.alter(partial(_at, place=place_at(QRectF(self.rect()), event.position())), Phrase("Move a village"))
        elif target in SITES:
            subject.link("figures", "site").write("none" if village.figures.get("site") == target else target, False)
        else:
            toggle_road(subject.bench, village.id, target)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ARROW_KEYS:
            event.ignore()
            return
        right, up = ARROW_KEYS[event.key()]
        self._subject.alter(
            lambda each: _at(each, (_place(each)[0] + right, _place(each)[1] + up)), Phrase("Move a village"), self
        )


class RoadList(QWidget):
    """The selected village's roads, for the keyboard."""

    def __init__(self, subject: Subject, select: Callable[[list[str]], object]) -> None:
        super().__init__()
        self._subject = subject
        self._listed: object = None
        self._chips = QWidget()
        self._add = ChoiceField("roads", Link(str, self._toggle, subject.bench), self._others, snug=True)
        self._add.setAccessibleName(tr("Roads"))
        self._column = column(
            label(tr("Roads"), "caption"), self._chips, row(self._add, STRETCH), label(say(_HOW), "note", True), gap=4
        )
        self.setLayout(self._column)

    def _toggle(self, other: str, typed: bool = False) -> None:
        if other:
            toggle_road(self._subject.bench, self._subject.ids[0], other)

    def _others(self) -> list[tuple[str, Any]]:
        bench, village = self._subject.bench, self._subject.first()
        joined = [village.id, *_neighbours(bench, village)]
        others = sorted((name_of(each), name) for name, each in _villages(bench).items() if name not in joined)
        return [(tr("Build a road to…"), ""), *others]

    def refresh(self) -> None:
        bench = self._subject.bench
        villages, ends = _villages(bench), _neighbours(bench, self._subject.first())
        listed = [
            (name_of(villages[end]) if end in villages else end, end)
            for end in ends
            if end not in bench.content.removed
        ]
        self._add.refresh()
        if listed != self._listed:
            chips = flowing(
                *(button(f"{name}  ×", f"road-{end}", partial(self._toggle, end), "add") for name, end in listed), gap=6
            )
            self._column.replaceWidget(self._chips, chips)
            discard(self._chips)
            self._listed, self._chips = listed, chips
