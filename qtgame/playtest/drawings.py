"""The charts of the HTML report, as SVG. The page's style sheet colours them by class."""

from __future__ import annotations

import math
from collections.abc import Sequence
from statistics import median
from typing import Any
from xml.etree.ElementTree import Element

from qtgame.playtest.verdicts import MATTERS

_WIDTH, _HEIGHT, _LEFT, _EDGE, _FOOT = 440, 190, 40, 10, 22
_STRIP = 160


def tag(name: str, *children: Element | str, **attributes: object) -> Element:
    """Strings become text, which the writer escapes. `kind` is the class."""
    made = Element(name, {"class" if key == "kind" else key: str(value) for key, value in attributes.items()})
    for child in children:
        if isinstance(child, Element):
            made.append(child)
        elif len(made):
            made[-1].tail = (made[-1].tail or "") + child
        else:
            made.text = (made.text or "") + child
    return made


def ticks(low: float, high: float, most: int) -> list[int]:
    """Round whole numbers that reach past both ends, in about `most` steps at most."""
    step = next(base * 10**power for power in range(20) for base in (1, 2, 5) if base * 10**power * most >= high - low)
    first = math.floor(low / step)
    return [step * each for each in range(first, max(math.ceil(high / step), first + 1) + 1)]


def reach_of(spans: Sequence[tuple[float, float, float]]) -> float:
    """How far either way a column of effects is drawn. Wild guesses from a few games don't set the scale."""
    usual = max(6 * MATTERS, median([high - low for _, low, high in spans] or [0.0]))
    return max([4 * MATTERS, *(max(-low, high) for _, low, high in spans if high - low <= usual)])


def _line(x1: float, y1: float, x2: float, y2: float, kind: str) -> Element:
    return tag("line", x1=round(x1, 1), y1=round(y1, 1), x2=round(x2, 1), y2=round(y2, 1), kind=kind)


def _box(x: float, y: float, width: float, height: float, kind: str) -> Element:
    return tag("rect", x=round(x, 1), y=round(y, 1), width=round(width, 1), height=round(height, 1), kind=kind)


def share_strip(value: float, low: float, high: float) -> Element:
    bars = _box(0, 2, _STRIP, 10, "track"), _box(0, 2, _STRIP * value, 10, "bar")
    return tag("svg", *bars, _line(_STRIP * low, 7, _STRIP * high, 7, "whisker"), width=_STRIP, height=14)


def effect_strip(span: tuple[float, float, float], reach: float) -> Element:
    def at(value: float) -> float:
        return _STRIP / 2 + (_STRIP / 2 - 4) * min(max(value / reach, -1), 1)

    middle, low, high = map(at, span)
    band = _box(at(-MATTERS), 0, at(MATTERS) - at(-MATTERS), 14, "track")
    dot = tag("circle", cx=round(middle, 1), cy=7, r=3.5)
    return tag(
        "svg", band, _line(at(0), 0, at(0), 14, "grid"), _line(low, 7, high, 7, "span"), dot, width=_STRIP, height=14
    )


class _Plot:
    def __init__(self, first: float, last: float, bottom: float, top: float) -> None:
        self._across, self._up = (first, max(last, first + 1)), ticks(bottom, top, 4)
        self.svg = tag("svg", viewBox=f"0 0 {_WIDTH} {_HEIGHT}", kind="plot")
        for value in self._up:
            self.svg.append(_line(_LEFT, self.y(value), _WIDTH - _EDGE, self.y(value), "grid"))
            self.svg.append(tag("text", str(value), x=_LEFT - 6, y=round(self.y(value) + 4), kind="left"))
        for value in ticks(first, last, 8):
            if first <= value <= last:
                self.svg.append(tag("text", str(value), x=round(self.x(value)), y=_HEIGHT - 6))

    def x(self, value: float) -> float:
        first, last = self._across
        return _LEFT + (_WIDTH - _LEFT - _EDGE) * (value - first) / (last - first)

    def y(self, value: float) -> float:
        return _EDGE + (_HEIGHT - _EDGE - _FOOT) * (self._up[-1] - value) / (self._up[-1] - self._up[0])

    def path(self, shape: str, points: list[tuple[int, int]], kind: str) -> None:
        self.svg.append(tag(shape, points=" ".join(f"{self.x(x):.1f},{self.y(y):.1f}" for x, y in points), kind=kind))


def length_chart(lengths: list[dict[str, int]]) -> Element:
    plot = _Plot(lengths[0]["rounds"] - 1, lengths[-1]["rounds"] + 1, 0, max(each["games"] for each in lengths))
    for each in lengths:
        left, right, top = plot.x(each["rounds"] - 0.42), plot.x(each["rounds"] + 0.42), plot.y(each["games"])
        plot.svg.append(_box(left, top, right - left, plot.y(0) - top, "bar"))
    return plot.svg


def series_chart(points: list[dict[str, Any]]) -> Element:
    lines = {
        key: [(each["round"], each[key]) for each in points if each[key] is not None]
        for key in ("p10", "p25", "median", "p75", "p90", "winners")
    }
    values = [value for line in lines.values() for _, value in line]
    plot = _Plot(points[0]["round"], points[-1]["round"], min(0, *values), max(values))
    plot.path("polygon", lines["p10"] + lines["p90"][::-1], "band")
    plot.path("polygon", lines["p25"] + lines["p75"][::-1], "band")
    plot.path("polyline", lines["median"], "median")
    plot.path("polyline", lines["winners"], "winners")
    return plot.svg
