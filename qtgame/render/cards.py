"""Card faces and backs, laid out from what a game declares about the card's kind."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import product
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFont, QPainter

from qtgame.effects.terms import Number, Pick
from qtgame.engine.words import Language
from qtgame.games.declaration import FactionRef, Game
from qtgame.games.packs import Card, Content, Faction
from qtgame.games.patterns import REACH, Offsets, Pattern, read_pattern
from qtgame.render import paint, theme
from qtgame.render.faces import Face
from qtgame.render.icons import draw_icon
from qtgame.render.pictures import draw_picture, learn_pictures

ENLARGED = 216  # the width of a card that is pointed at
PRINTED = 272  # the width at which a card is laid out for paper, and from which it leaves nothing out
ART_RATIO = 1.74  # the width of a card's art to its height
_UNITS = 128  # measures below are for a card this wide
_LEADING = 1.1
_ART = 0.38  # of the height
_ROOMY_FROM = 180  # the width at which rules text has room for flavour, or a pattern, beside it
_MOST_SEEN = 1500  # letters
_HYPHEN = re.compile(r"(?<=\S)-(?=\S)")
_JOINT = "\u200b"  # marks a space that was put in only so that a line may break there


class _Text(NamedTuple):
    """How the words fit: the art's height, whether the subtitle stays, and the lines with their size."""

    art: float
    name: list[str]
    subtitle: bool
    size: int
    lines: list[str]
    flavour: list[str]
    whole: bool
    name_scale: float = 1.0
    deep: bool = False  # the words go down into the place of a bar that the card hasn't got


def _side(u: float) -> float:
    """The margin beside the words. On paper it is 3 mm, so that a cut may stray."""
    return (6 if _UNITS * u >= PRINTED else 3) * u


def _joined(line: str) -> str:
    return line.replace(f"{_JOINT} ", "").removesuffix(_JOINT)


@dataclass(frozen=True)
class CardFace(Face):
    name: str
    subtitle: tuple[str, ...]  # on a narrow card, the first parts are left out
    text: str
    flavour: str
    icon: str
    tint: str
    gem: str
    corner: str
    bar: tuple[tuple[str, str], ...]
    pattern: Offsets = ()
    dimmed: bool = False
    inlay: Face | None = None  # in place of the art
    broad: bool = False  # any width beyond a card's usual shape goes to the words, and nothing is drawn larger
    bleed = 8

    def rim(self) -> str:
        return theme.mix(self.tint, theme.NIGHT, 0.4)

    def _unit(self, width: float, height: float) -> float:
        return (min(width, height * theme.CARD_RATIO) if self.broad else width) / _UNITS

    def paint(self, painter: QPainter, box: QRectF) -> None:
        u = self._unit(box.width(), box.height())
        self._card(painter, box, u)
        if self.dimmed:  # it fades into whichever table it lies on
            paint.rounded(painter, box, 8 * u, theme.faded(theme.TABLE, 0.42))

    @theme.physical()
    def _card(self, painter: QPainter, box: QRectF, u: float) -> None:
        fit = self.fit(box.width(), box.height())
        paint.glow(painter, box, 8 * u, paint.BLACK, self.bleed, 0.5)
        paper = paint.vertical(box, theme.PAPER, theme.mix(theme.PAPER, "#c9b382", 0.42))
        if paint.saves_ink(painter):
            paint.rounded(painter, paint.inset(box, 2.5 * u), 6.5 * u, None, self.tint, 0.6 * u)
        else:
            paint.rounded(painter, box, 8 * u, paper, self.rim(), 1.5 * u)
        picture = QRectF(5 * u, 5 * u, box.width() - 10 * u, fit.art)
        if self.inlay is None:
            paint.art(painter, picture, 5 * u, self.icon, self.tint, paint.inset(picture, fit.art * 0.08))
        else:
            self.inlay.paint(painter, picture)
        if self.gem:
            strip = paint.around(picture.center(), 26 * u, 5 * u).translated(0, fit.art / 2)
            paint.rounded(painter, strip, 2.5 * u, self.gem, theme.faded(theme.INK, 0.7))
        if self.corner:
            paint.badge(painter, QRectF(4 * u, 4 * u, 26 * u, 26 * u), self.corner, theme.GOLD, theme.INK)
        self._words(painter, box, u, fit)
        self._bar(painter, QRectF(5 * u, box.bottom() - 24 * u, box.width() - 10 * u, 19 * u), u)
        if self.pattern:
            side = self._foot(u) - 8 * u
            self._diagram(painter, QRectF((box.width() - side) / 2, box.bottom() - side - 6 * u, side, side))
        if not fit.whole:
            paint.note_cut(painter)

    def fit(self, width: float, height: float) -> _Text:
        if width < PRINTED:
            return self._brief_fit(width, height)
        return self._full_fit(width, height) or self._opening()._brief_fit(width, height)._replace(whole=False)

    def _opening(self) -> CardFace:
        """As much of it as could be seen, which is quicker to lay out."""
        return replace(self, text=self.text[:_MOST_SEEN], flavour="")

    def _full_fit(self, width: float, height: float) -> _Text | None:
        """With every word, in the largest type that leaves room for the art. None if even the smallest won't do."""
        u = width / _UNITS
        for scale in (1, 0.8, 0.65, 0.5, 0.4):
            name = self._name_lines(width, u, scale, paint.wrap_anywhere)
            if len(name) * scale <= 2:
                break
        heading = len(name) * self._name_height(u * scale) + self._subtitle_height(u)
        below = height - heading - 9 * u - self._foot(u)
        largest, full = self._largest(u), height * _ART
        sizes = range(largest, theme.SMALLEST - 1, -1)
        tries = [(share, size) for share in (1, 0.85) for size in sizes[:4]]
        smallest_art = (0.85, 0.7, 0.55, 0.42) if self.inlay is None else (0.85,)
        tries += [(share, size) for size in sizes[3:] for share in smallest_art]
        # A size whose words would be too long even as one unbroken line is passed over, since wrapping is slow.
        texts, across = ((self.text, False), (self.flavour, True)), width - 2 * _side(u)
        length = sum(paint.text_width(" ".join(each.split()), theme.font(100, italic=slant)) for each, slant in texts)
        wrapped: dict[int, list[list[str]]] = {}
        for share, size in tries:
            room = (below - full * share) / (size * _LEADING)
            if length * size / 100 / across > room * 1.03:
                continue
            if size not in wrapped:
                wrapped[size] = [
                    paint.wrap_anywhere(each, theme.font(size, italic=slant), across) for each, slant in texts
                ]
            lines, aside = wrapped[size]
            if len(lines) + len(aside) + 0.4 * bool(lines and aside) <= room:
                return _Text(full * share, list(map(_joined, name)), True, size, lines, aside, True, scale)
        return None

    def _brief_fit(self, width: float, height: float) -> _Text:
        """Flavour goes first; then the text and the art shrink, and the subtitle goes; only then is text cut short."""
        u = self._unit(width, height)
        sizes = range(self._largest(u), theme.SMALLEST - 1, -1)
        full = height * _ART
        roomy = width >= _ROOMY_FROM
        text = self.text if roomy or not self.pattern else ""
        flavour = self.flavour if roomy or not self.text else ""
        tries = [(full * share, True, size, flavour) for share in (1, 0.85) for size in sizes[:4] if flavour]
        tries += [(full * share, True, size, "") for share in (1, 0.85, 0.7) for size in sizes]
        least_art = (0.7, 0.55, 0.42, 0.35) if width < PRINTED else (0.7, 0.55, 0.42)
        tries += [(full * share, False, theme.SMALLEST, "") for share in least_art]
        first, *rest = self._name_lines(width, u, 1, paint.wrap) or [""]
        name = [_joined(line) for line in (first, " ".join(rest)) if line]
        may_deepen = width < PRINTED and not self.bar and not self.pattern
        for (art, subtitle, size, extra), deep in product(tries, (False, True)):
            if deep and not (may_deepen and size == theme.SMALLEST and not extra):
                continue
            heading = len(name) * self._name_height(u) + self._subtitle_height(u) * subtitle
            room = (height - art - heading - 8 * u - self._foot(u, deep)) / (size * _LEADING)
            lines = paint.wrap(text, theme.font(size), width - 8 * u)
            aside = paint.wrap(extra, theme.font(size, italic=True), width - 12 * u)
            if len(lines) + len(aside) + 0.4 * bool(lines and aside) <= room:
                return _Text(art, name, subtitle, size, lines, aside, True, deep=deep)
        last = max(int(room) - 1, 0)
        return _Text(art, name, False, size, [*lines[:last], " ".join(lines[last:])], [], False, deep=may_deepen)

    def is_whole(self, width: float) -> bool:
        """Whether its name and rules text can be read in full at this width."""
        fit, room = self.fit(width, width / theme.CARD_RATIO), width * (_UNITS - 6) / _UNITS + 1
        smallest = theme.font(theme.SMALLEST, serif=True)
        return fit.whole and all(paint.text_width(line, smallest) <= room for line in fit.name)

    def _foot(self, u: float, deep: bool = False) -> float:
        """The height that is kept under the words."""
        if self.pattern:
            return min(56 * u, 75) + 8 * u
        return (25 if self.bar or (_UNITS * u < PRINTED and not deep) else 7) * u

    @staticmethod
    def _largest(u: float) -> int:
        return max(round(min(11.5 * u, 7 + 4.5 * u)), theme.SMALLEST)

    def _name_lines(
        self, width: float, u: float, scale: float, wrap: Callable[[str, QFont, float], list[str]]
    ) -> list[str]:
        """With their joints."""
        return wrap(_HYPHEN.sub(f"-{_JOINT} ", self.name), theme.font(11 * u * scale, serif=True), width - 2 * _side(u))

    @staticmethod
    def _name_height(u: float) -> float:
        return max(16 * u, theme.SMALLEST + 1)

    @staticmethod
    def _subtitle_height(u: float) -> float:
        return max(13 * u, theme.SMALLEST + 2)

    def _words(self, painter: QPainter, box: QRectF, u: float, fit: _Text) -> None:
        def row(top: float, height: float) -> QRectF:
            return QRectF(_side(u), top, box.width() - 2 * _side(u), height)

        top = 8 * u + fit.art
        for line in fit.name:
            place = row(top, self._name_height(u * fit.name_scale))
            paint.text(painter, place, line, theme.font(13.5 * u * fit.name_scale, serif=True), theme.INK)
            top += place.height()
        if fit.subtitle:
            place = row(top, self._subtitle_height(u))
            font = theme.font(min(10.5 * u, 5 + 5.5 * u), bold=True)
            tails = (" · ".join(self.subtitle[start:]) for start in range(len(self.subtitle)))
            words = next((each for each in tails if paint.text_width(each, font) <= place.width()), self.subtitle[-1])
            if box.width() >= PRINTED:
                words = " · ".join(self.subtitle)
            paint.text(painter, place, words, font, theme.mix(self.tint, theme.INK, 0.55))
            top += place.height()
        step = fit.size * _LEADING
        gap = 0.4 * step * bool(fit.lines and fit.flavour)
        top += (box.bottom() - self._foot(u, fit.deep) - top - step * (len(fit.lines) + len(fit.flavour)) - gap) / 2
        for line in fit.lines:
            paint.text(painter, row(top, step), line, theme.font(fit.size), theme.INK)
            top += step
        for line in fit.flavour:
            faint = theme.mix(theme.INK, theme.PAPER, 0.36)
            paint.text(painter, row(top + gap, step), line, theme.font(fit.size, italic=True), faint)
            top += step

    def _diagram(self, painter: QPainter, box: QRectF) -> None:
        step = box.width() / (2 * REACH + 1)
        fills = dict.fromkeys(self.pattern, self.tint) | {(0, 0): theme.INK}
        for right in range(-REACH, REACH + 1):
            for ahead in range(-REACH, REACH + 1):
                cell = paint.around(box.center() + QPointF(right, -ahead) * step, step * 0.88)
                paint.rounded(painter, cell, step / 6, fills.get((right, ahead)) or theme.faded(theme.INK, 0.11))

    def _bar(self, painter: QPainter, bar: QRectF, u: float) -> None:
        if not self.bar:
            return
        if paint.saves_ink(painter):
            paint.rounded(painter, bar, 5 * u, None, self.tint)
            icons, figures = self.rim(), theme.INK
        else:
            paint.rounded(painter, bar, 5 * u, theme.mix(theme.INK, theme.PAPER, 0.07))
            icons, figures = theme.GOLD, theme.PAPER
        font = theme.font(12.5 * u, bold=True)
        side = 12 * u
        widths = [side + 1.5 * u + paint.text_width(value, font) for _, value in self.bar]
        gap = (bar.width() - sum(widths)) / (len(widths) + 1)
        left = bar.left() + gap
        for (icon, value), width in zip(self.bar, widths, strict=True):
            draw_icon(painter, icon, QRectF(left, bar.top(), side, bar.height()), icons)
            paint.text(painter, QRectF(left, bar.top(), width, bar.height()), value, font, figures, paint.RIGHT)
            left += width + gap


@dataclass(frozen=True)
class BackFace(Face):
    """A card back or, with a count, a pile."""

    icon: str
    tint: str
    count: str = ""
    bleed = 4

    def rim(self) -> str:
        return theme.mix(self.tint, theme.NIGHT, 0.55)

    @theme.physical()
    def paint(self, painter: QPainter, box: QRectF) -> None:
        if isinstance(painter, paint.Press):
            self._print(painter, box)
            return
        radius = min(box.width() / 9, theme.CORNER)
        light = theme.mix(self.tint, paint.WHITE, 0.6)
        paint.glow(painter, box, radius, paint.BLACK, self.bleed, 0.5)
        fill = paint.vertical(box, theme.mix(self.tint, theme.NIGHT, 0.35), theme.mix(self.tint, theme.NIGHT, 0.7))
        paint.rounded(painter, box, radius, fill, theme.mix(self.tint, theme.NIGHT, 0.15), 1.5)
        paint.rounded(painter, paint.inset(box, box.width() / 12), radius * 0.6, None, theme.faded(light, 0.3))
        middle = paint.around(box.center(), min(box.width() * 0.56, box.height() * 0.42))
        below = QRectF(0, box.height() * 0.58, box.width(), box.height() * 0.32)
        if not draw_picture(painter, self.icon, paint.inset(box, box.width() / 12), radius * 0.6):
            draw_icon(painter, self.icon, middle.translated(0, -box.height() * 0.15 * bool(self.count)), light)
        elif self.count:
            paint.rounded(
                painter, paint.around(below.center(), box.width() * 0.8, 18), 6, theme.faded(theme.NIGHT, 0.7)
            )
        paint.text(painter, below, self.count, theme.font(13, bold=True), theme.TEXT)

    def _print(self, painter: QPainter, box: QRectF) -> None:
        """With one flat colour out to the cut, which hides a printer's drift between the two sides."""
        frugal, side = paint.saves_ink(painter), box.width()
        ink = self.rim() if frugal else theme.mix(self.tint, paint.WHITE, 0.6)
        panel, radius = paint.inset(box, side / 12), side / 24
        if not frugal:
            light, dark = (theme.mix(self.tint, theme.NIGHT, share) for share in (0.35, 0.7))
            paint.rounded(painter, panel, radius, paint.vertical(panel, light, dark))
        middle = paint.around(box.center(), min(side * 0.56, box.height() * 0.42) * (0.6 if frugal else 1))
        below = QRectF(side / 8, box.height() * 0.66, side * 0.75, box.height() * 0.14)
        if frugal or not draw_picture(painter, self.icon, panel, radius):
            draw_icon(painter, self.icon, middle.translated(0, -box.height() * 0.1 * bool(self.count)), ink)
        elif self.count:
            paint.rounded(painter, below, radius, theme.faded(theme.NIGHT, 0.7))
        paint.rounded(painter, panel, radius, None, theme.faded(ink, 0.5))
        paint.text(painter, below, self.count, theme.font(side / 8, bold=True), theme.INK if frugal else theme.TEXT)


def back_face(game: Game, content: Content, deck: str, faction: Faction | None = None) -> BackFace:
    """As the packs have it, or else as the game does, or else in the faction's emblem and colour."""
    own, usual = content.back(deck), game.backs[deck]
    emblem, colour = ("", theme.DARK.muted) if faction is None else (faction.icons.get("emblem", ""), faction.colour)
    icon = own.get("icon") or usual.icon or emblem
    if icon in content.pictures:
        learn_pictures([content.pictures[icon]])
    return BackFace(icon, theme.colour_or(own.get("colour", ""), usual.colour or colour))


def card_face(game: Game, content: Content, card: Card, language: Language) -> CardFace:
    kind = game.kinds[card.kind]
    tint, corner = kind.tint or theme.DARK.muted, ""
    subtitle, bar = [language.say(kind.label)] if kind.tint else [], []
    pattern: Offsets = ()
    for figure in kind.figures:
        field = figure.field
        if card.figures[field.name] == figure.usual:
            continue
        value = str(card.figures[field.name])
        if isinstance(field, FactionRef):
            tint = content.factions[value].colour if value in content.factions else tint
        elif isinstance(field, Pick):
            value = language.say(field.choices[value])
        elif isinstance(field, Pattern):
            pattern = read_pattern(field.name, value)
        if figure.place == "corner":
            corner = value
        elif figure.place == "bonus":
            corner = f"+{value}"
        elif figure.place == "subtitle":
            subtitle.append(f"{language.say(figure.label)} {value}" if isinstance(field, Number) else value)
        elif figure.place == "rank" and subtitle:
            subtitle[0] += f" {value}"
        elif figure.place == "bar":
            bar.append((figure.icon, value))
    if card.icon in content.pictures:
        learn_pictures([content.pictures[card.icon]])
    return CardFace(
        name=language.name_of(card),
        subtitle=tuple(subtitle) or (language.say(kind.label),),
        text=game.rules_text(card, content, language),
        flavour=language.pick(card.flavour),
        icon=card.icon,
        tint=theme.colour_or(content.frames.get(card.id, ""), theme.colour_or(tint, theme.DARK.muted)),
        gem=theme.RARITY.get(str(card.figures.get("rarity")), ""),
        corner=corner,
        bar=tuple(bar),
        pattern=pattern,
    )
