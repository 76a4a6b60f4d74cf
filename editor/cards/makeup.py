"""A deck's make-up, as bars: the curve of its cost or level, and how it divides by kind or by a choice."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from editor.cards import columns
from editor.document.bench import Bench
from editor.document.values import value_at
from qtgame.content.sheets.fields import KIND, Field, figure_fields
from qtgame.effects.terms import Number, Pick
from qtgame.games.declaration import FactionRef, Figure, Game
from qtgame.games.packs import Card
from qtgame.render import paint, theme
from qtgame.render.faces import Face

_MOST_BARS = 11
_BAR = "#4f7099"
LINE = 19


class Bar(NamedTuple):
    label: str
    copies: int
    lit: bool  # the selected card is among them


def curved_figure(game: Game, kind: str) -> Figure | None:
    """The number in the card's corner, or else the first that its face shows."""
    numbers = [figure for figure in game.kinds[kind].figures if isinstance(figure.field, Number) and figure.place]
    return min(numbers, key=lambda figure: figure.place not in ("corner", "bonus"), default=None)


def curve(cards: list[Card], name: str, chosen: Card | None) -> list[Bar]:
    """A bar for each value, or for each run of values if there are many."""
    copies: Counter[int] = Counter()
    for card in cards:
        if isinstance(value := card.figures.get(name), int) and card.copies > 0:
            copies[value] += card.copies
    if not copies:
        return []
    low, own = min(copies), None if chosen is None else chosen.figures.get(name)
    step = next(each for each in (1, 2, 5, 10, 100, 200, 10**9) if (max(copies) - low) // each < 2 * _MOST_BARS - 2)
    last = min((max(copies) - low) // step, _MOST_BARS - 1)

    def place(value: int) -> int:
        return min((value - low) // step, last)

    totals = Counter[int]()
    for value, count in copies.items():
        totals[place(value)] += count
    open_ended = max(copies) > low + last * step
    return [
        Bar(
            f"{low + at * step}{'+' * (at == last and open_ended)}",
            totals[at],
            isinstance(own, int) and place(own) == at,
        )
        for at in range(last + 1)
    ]


def shares(bench: Bench, cards: list[Card], column: Field, chosen: Card | None) -> list[Bar]:
    """In the order in which the game declares the values."""
    copies: Counter[object] = Counter()
    examples: dict[object, Card] = {}
    for card in cards:
        value = card.kind if column is KIND else card.figures.get(column.key)
        if value is not None and card.copies > 0:
            copies[value] += card.copies
            examples.setdefault(value, card)
    order = [value for card in examples.values() for value in columns.choices_in(bench, card, column) or ()]
    own = None if chosen is None else value_at(chosen, column.path)
    values = [value for value in dict.fromkeys(order) if value in copies]
    return [Bar(columns.shown(bench, examples[value], column), copies[value], value == own) for value in values]


def divisions(game: Game, kinds: list[str]) -> list[Field]:
    """What the cards of these kinds can be divided by: their kind, then their choices, then their faction."""
    figures = {each.field.name: each.field for kind in kinds for each in game.kinds[kind].figures}
    heads = [each for each in figure_fields(game, kinds) if isinstance(figures[each.key], Pick | FactionRef)]
    return [KIND] * (len(kinds) > 1) + sorted(heads, key=lambda each: not isinstance(figures[each.key], Pick))


@dataclass(frozen=True)
class CurveFace(Face):
    bars: tuple[Bar, ...]

    def paint(self, painter: QPainter, box: QRectF) -> None:
        paint.rounded(painter, box, theme.CORNER, theme.TABLE)
        inner, font = box.adjusted(10, 24, -10, -24), theme.reading_font(theme.SMALLEST)
        step = min(inner.width() / max(len(self.bars), 1), 44)
        most = max((bar.copies for bar in self.bars), default=1)
        for index, bar in enumerate(self.bars):
            height, left = inner.height() * bar.copies / most, inner.left() + step * index
            place = QRectF(left + 3, inner.bottom() - height, step - 6, height)
            paint.rounded(painter, place, min(3, height / 2), theme.signal(theme.GOLD) if bar.lit else _BAR)
            paint.text(
                painter, QRectF(left - 4, place.top() - 16, step + 8, 14), str(bar.copies or ""), font, theme.MUTED
            )
            paint.text(painter, QRectF(left - 4, inner.bottom() + 5, step + 8, 14), bar.label, font, theme.MUTED)


@dataclass(frozen=True)
class SharesFace(Face):
    bars: tuple[Bar, ...]

    def paint(self, painter: QPainter, box: QRectF) -> None:
        paint.rounded(painter, box, theme.CORNER, theme.TABLE)
        most, font = max((bar.copies for bar in self.bars), default=1), theme.reading_font(theme.LABEL)
        longest = max((paint.text_width(bar.label, font) + 2 for bar in self.bars), default=0)
        step, named = theme.reading(LINE), min(max(longest, theme.reading(100)), box.width() * 0.6)
        for index, bar in enumerate(self.bars):
            line = QRectF(10, 8 + step * index, box.width() - 20, step)
            paint.text(painter, QRectF(line.left(), line.top(), named, step), bar.label, font, theme.TEXT, paint.LEFT)
            place = QRectF(
                line.left() + named + 4,
                line.top() + 4,
                max((line.width() - named - 44) * bar.copies / most, 2),
                step - 8,
            )
            paint.rounded(painter, place, 3, theme.signal(theme.GOLD) if bar.lit else _BAR)
            paint.text(
                painter, QRectF(place.right() + 5, line.top(), 40, step), str(bar.copies), font, theme.MUTED, paint.LEFT
            )
