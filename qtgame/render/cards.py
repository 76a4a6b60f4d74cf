"""Card faces and backs, laid out from what a game declares about the card's kind."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from qtgame.effects.terms import Pick
from qtgame.engine.words import Language
from qtgame.games.declaration import FactionRef, Game
from qtgame.games.packs import Card, Content
from qtgame.render import paint, theme
from qtgame.render.faces import Face
from qtgame.render.icons import draw_icon

_UNITS = 128  # measures below are for a card this wide
_LEADING = 1.13
_FLAVOUR_FROM = 180  # the width at which there is room for flavour beside rules text


class _Text(NamedTuple):
    """How the words fit: the art's height, whether the subtitle stays, and the lines with their size."""

    art: float
    subtitle: bool
    size: int
    lines: list[str]
    flavour: list[str]
    whole: bool


@dataclass(frozen=True)
class CardFace(Face):
    name: str
    subtitle: str
    text: str
    flavour: str
    icon: str
    tint: str
    gem: str
    corner: str
    bar: tuple[tuple[str, str], ...]
    dimmed: bool = False
    bleed = 8

    def paint(self, painter: QPainter, box: QRectF) -> None:
        u = box.width() / _UNITS
        fit = self.fit(box.width(), box.height())
        paint.glow(painter, box, 8 * u, "#000000", self.bleed, 0.5)
        paper = paint.vertical(box, theme.PAPER, theme.mix(theme.PAPER, "#c9b382", 0.42))
        paint.rounded(painter, box, 8 * u, paper, theme.mix(self.tint, theme.NIGHT, 0.4), 1.5 * u)
        picture = QRectF(5 * u, 5 * u, box.width() - 10 * u, fit.art)
        paint.art(painter, picture, 5 * u, self.icon, self.tint, paint.inset(picture, fit.art * 0.08))
        if self.gem:
            strip = paint.around(picture.center(), 26 * u, 5 * u).translated(0, fit.art / 2)
            paint.rounded(painter, strip, 2.5 * u, self.gem, theme.faded(theme.INK, 0.7))
        if self.corner:
            paint.badge(painter, QRectF(4 * u, 4 * u, 26 * u, 26 * u), self.corner, theme.GOLD, theme.INK)
        self._words(painter, box, u, fit)
        self._bar(painter, QRectF(5 * u, box.bottom() - 24 * u, box.width() - 10 * u, 19 * u), u)
        if self.dimmed:
            paint.rounded(painter, box, 8 * u, theme.faded(theme.TABLE, 0.42))

    def fit(self, width: float, height: float) -> _Text:
        """The text shrinks first, then the art, then the subtitle goes; only after that is the text cut short."""
        u = width / _UNITS
        largest = max(round(min(11.5 * u, 7 + 4.5 * u)), theme.SMALLEST)
        flavour = self.flavour if not self.text or width >= _FLAVOUR_FROM else ""
        tries = [(68, True, size, flavour) for size in range(largest, max(largest - 4, theme.SMALLEST) - 1, -1)]
        tries += [(art, True, tries[-1][2], flavour) for art in (60, 52) if flavour and self.text]
        tries += [(art, True, size, "") for art in (68, 56, 44) for size in range(largest, theme.SMALLEST - 1, -1)]
        tries += [(art, False, theme.SMALLEST, "") for art in (44, 32)]
        for art, subtitle, size, extra in tries:
            room = height - (5 + art + 20 + 25) * u - (self._subtitle_height(u) if subtitle else 0)
            most = int(room / (size * _LEADING))
            lines = paint.wrap(self.text, theme.font(size), width - 10 * u)
            aside = paint.wrap(extra, theme.font(size, italic=True), width - 12 * u)
            if len(lines) + len(aside) + 0.4 * bool(lines and aside) <= room / (size * _LEADING):
                return _Text(art * u, subtitle, size, lines, aside, True)
        return _Text(art * u, False, size, [*lines[: most - 1], " ".join(lines[most - 1 :])], [], False)

    @staticmethod
    def _subtitle_height(u: float) -> float:
        return max(13 * u, theme.SMALLEST + 2)

    def _words(self, painter: QPainter, box: QRectF, u: float, fit: _Text) -> None:
        def row(top: float, height: float) -> QRectF:
            return QRectF(3 * u, top, box.width() - 6 * u, height)

        top = 8 * u + fit.art
        paint.text(painter, row(top, 17 * u), self.name, theme.font(13.5 * u, serif=True), theme.INK)
        top += 17 * u
        if fit.subtitle:
            font = theme.font(min(10.5 * u, 5 + 5.5 * u), bold=True)
            colour = theme.mix(self.tint, theme.INK, 0.55)
            paint.text(painter, row(top, self._subtitle_height(u)), self.subtitle, font, colour)
            top += self._subtitle_height(u)
        step = fit.size * _LEADING
        gap = 0.4 * step * bool(fit.lines and fit.flavour)
        top += (box.bottom() - 25 * u - top - step * (len(fit.lines) + len(fit.flavour)) - gap) / 2
        for line in fit.lines:
            paint.text(painter, row(top, step), line, theme.font(fit.size), theme.INK)
            top += step
        for line in fit.flavour:
            faint = theme.mix(theme.INK, theme.PAPER, 0.36)
            paint.text(painter, row(top + gap, step), line, theme.font(fit.size, italic=True), faint)
            top += step

    def _bar(self, painter: QPainter, bar: QRectF, u: float) -> None:
        if not self.bar:
            return
        paint.rounded(painter, bar, 5 * u, theme.mix(theme.INK, theme.PAPER, 0.07))
        font = theme.font(12.5 * u, bold=True)
        side = 12 * u
        widths = [side + 1.5 * u + paint.text_width(value, font) for _, value in self.bar]
        gap = (bar.width() - sum(widths)) / (len(widths) + 1)
        left = bar.left() + gap
        for (icon, value), width in zip(self.bar, widths, strict=True):
            draw_icon(painter, icon, QRectF(left, bar.top(), side, bar.height()), theme.GOLD)
            paint.text(painter, QRectF(left, bar.top(), width, bar.height()), value, font, theme.PAPER, paint.RIGHT)
            left += width + gap


@dataclass(frozen=True)
class BackFace(Face):
    """A card back or, with a count, a pile."""

    icon: str
    tint: str
    count: str = ""
    bleed = 4

    def paint(self, painter: QPainter, box: QRectF) -> None:
        radius = min(box.width() / 9, theme.CORNER)
        light = theme.mix(self.tint, "#ffffff", 0.6)
        paint.glow(painter, box, radius, "#000000", self.bleed, 0.5)
        fill = paint.vertical(box, theme.mix(self.tint, theme.NIGHT, 0.35), theme.mix(self.tint, theme.NIGHT, 0.7))
        paint.rounded(painter, box, radius, fill, theme.mix(self.tint, theme.NIGHT, 0.15), 1.5)
        paint.rounded(painter, paint.inset(box, box.width() / 12), radius * 0.6, None, theme.faded(light, 0.3))
        middle = paint.around(box.center(), min(box.width() * 0.56, box.height() * 0.42))
        draw_icon(painter, self.icon, middle.translated(0, -box.height() * 0.15 * bool(self.count)), light)
        below = QRectF(0, box.height() * 0.58, box.width(), box.height() * 0.32)
        paint.text(painter, below, self.count, theme.font(13, bold=True), theme.TEXT)


def card_face(game: Game, content: Content, card: Card, language: Language) -> CardFace:
    kind = game.kinds[card.kind]
    tint, corner = theme.MUTED, ""
    subtitle, bar = [], []
    for figure in kind.figures:
        field = figure.field
        value = str(card.figures[field.name])
        if isinstance(field, FactionRef):
            tint = content.factions[value].colour
        elif isinstance(field, Pick):
            value = language.say(field.choices[value])
        if figure.place == "corner":
            corner = value
        elif figure.place == "subtitle":
            subtitle.append(value)
        elif figure.place == "bar":
            bar.append((figure.icon, value))
    return CardFace(
        name=language.pick(card.name) or card.id,
        subtitle=" · ".join(subtitle) or language.say(kind.label),
        text=game.rules_text(card, language),
        flavour=language.pick(card.flavour),
        icon=card.icon,
        tint=tint,
        gem=theme.RARITY.get(str(card.figures.get("rarity")), ""),
        corner=corner,
        bar=tuple(bar),
    )
