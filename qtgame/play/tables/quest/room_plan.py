"""How a room's floor is shared out between its name, the figures that stand there, and its rules."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from qtgame.render import paint, theme

NAMED_FROM, CAPTIONED_FROM = 72, 98  # a room's width
IN_A_ROW = 4  # figures
_LEAST_FIGURE = 0.25  # of a room's width


class RoomPlan(NamedTuple):
    """Heights are from the room's top. An `abridged` caption leaves something to the room's tip."""

    name: tuple[str, ...]
    name_size: int
    name_top: float
    caption: tuple[str, ...]
    caption_size: int
    abridged: bool
    free_top: float
    free_bottom: float


def floor_of(box: QRectF) -> QRectF:
    return paint.inset(box, max(box.width() * 0.055, 3))


def _wordings(caption: str, last_resort: str) -> Iterator[str]:
    """Ever shorter, and none broken off in the middle: a rule is given whole, or by what stands before its colon."""
    rules = re.split(r"\.\s+", caption)
    topics = [rule.partition(":")[0] for rule in rules]
    for whole in range(len(rules), 0, -1):
        yield ". ".join(rules[:whole] + topics[whole:])
    yield from (*rules, *topics, last_resort)


@lru_cache(maxsize=512)
def plan_room(name: str, caption: str, last_resort: str, side: float, rows: int) -> RoomPlan:
    """`rows` of figures must have their place."""
    floor = floor_of(QRectF(0, 0, side, side))
    name_size, size = (theme.font(min(floor.width() * k, most)).pixelSize() for k, most in ((0.112, 22), (0.08, 15)))
    first, *rest = paint.wrap(name, theme.font(theme.SMALLEST, serif=True), floor.width() - 6) or [""]
    names = tuple(filter(None, (first, " ".join(rest)))) if side >= NAMED_FROM else ()
    name_size, margin = theme.SMALLEST if rest else name_size, floor.height() * 0.035
    top, bottom = floor.top() + margin + (name_size + 1) * len(names) + 2, floor.bottom() - margin
    plan = RoomPlan(names, name_size, floor.top() + margin, (), size, False, top, bottom)
    if side < CAPTIONED_FROM or not caption:
        return plan
    height, width = bottom - top - rows * side * _LEAST_FIGURE, floor.width() - 8
    for words in _wordings(caption, last_resort):
        for each in range(size, theme.SMALLEST - 1, -1):
            font = theme.font(each)
            lines = paint.wrap(words, font, width)
            needed = (each + 1) * len(lines) + 5
            if needed <= height and all(paint.text_width(line, font) <= width for line in lines):
                return plan._replace(
                    caption=tuple(lines), caption_size=each, abridged=words != caption, free_bottom=bottom - needed
                )
    return plan._replace(abridged=True)


def figure_boxes(box: QRectF, plan: RoomPlan, count: int) -> list[QRectF]:
    """Between the name and the caption, as near to the room's middle as those allow."""
    rows = 1 if count <= IN_A_ROW else 2
    across, width, free = math.ceil(count / rows), box.width() * 0.96, plan.free_bottom - plan.free_top
    side = int(max(min(box.width() * 0.35, width / max(across, 1) - 2, free / rows - 2), box.width() * 0.21))
    step, half = min(side + 4, (width - side) / max(across - 1, 1)), (side + 2) * rows / 2
    middle = box.top() + max(min(box.height() / 2, plan.free_bottom - half), plan.free_top + half)
    boxes = []
    for index in range(count):
        row, column = divmod(index, across)
        x = box.center().x() + step * (column - (min(across, count - row * across) - 1) / 2)
        boxes.append(paint.around(QPointF(x, middle + (side + 2) * (row - (rows - 1) / 2)), side))
    return boxes
