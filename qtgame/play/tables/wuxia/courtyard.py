"""The middle of the table in the Waiting phase: the Mission decks, the monastery actions and the bidding.

The spots are ("deck", index), ("action", verb), ("bidder", seat) and ("bid", chi).
"""

from __future__ import annotations

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from qtgame.engine.frames import clockwise
from qtgame.games.wuxia.monastery import QUAN_DRAWN, refuse_quan
from qtgame.games.wuxia.state import MOST_CHI
from qtgame.games.wuxia.view import Back
from qtgame.play.tables.rows import split, take
from qtgame.play.tables.stage import GROUND, Key, Stage
from qtgame.play.tables.words import dotted
from qtgame.play.tables.wuxia.scene_faces import FrameFace
from qtgame.play.tables.wuxia.sitting import Sitting
from qtgame.render import paint, theme
from qtgame.render.cards import BackFace
from qtgame.render.faces import Face, LabelFace
from qtgame.system.language import tr

CAPTURE_ICON = "castle-ruins"  # on the back of a Capture the Monastery card
_ABOVE = GROUND + 2


@dataclass(frozen=True)
class _MatFace(Face):
    """One step of the Waiting phase, lit while it lasts."""

    title: str
    note: str
    current: bool

    @theme.physical()
    def paint(self, painter: QPainter, box: QRectF) -> None:
        edge = theme.faded(theme.GOLD, 0.75 if self.current else 0.12)
        paint.rounded(painter, box, theme.CORNER, theme.faded(theme.NIGHT, 0.55 if self.current else 0.3), edge)
        strip = QRectF(12, 4, box.width() - 24, 22)
        colour = theme.GOLD if self.current else theme.mix(theme.PAPER, theme.INK, 0.25)
        left = paint.text(painter, strip, self.title, theme.font(15, serif=True), colour, paint.LEFT)
        faint = theme.mix(theme.PAPER, theme.INK, 0.3)
        paint.text(painter, strip.adjusted(left + 10, 0, 0, 0), self.note, theme.font(theme.LABEL), faint, paint.RIGHT)


@dataclass(frozen=True)
class _EmptyFace(Face):
    def paint(self, painter: QPainter, box: QRectF) -> None:
        paint.rounded(painter, box, 6, None, theme.faded(theme.PAPER, 0.3), dashed=True)


@dataclass(frozen=True)
class _ActionFace(Face):
    icon: str
    tint: str
    title: str
    about: str
    dimmed: bool

    @theme.physical()
    def paint(self, painter: QPainter, box: QRectF) -> None:
        paint.rounded(painter, box, theme.CORNER, theme.PAPER)
        inner = paint.inset(box, 4)
        lines = paint.wrap(self.about, theme.font(theme.LABEL), inner.width() - 4)
        picture = take(inner, inner.height() - 21 - 14 * max(len(lines), 2), 1)
        paint.art(painter, picture, 5, self.icon, self.tint, paint.inset(picture, picture.height() * 0.08))
        paint.text(painter, take(inner, 20), self.title, theme.font(15, serif=True), theme.INK)
        for line in lines:
            paint.text(painter, take(inner, 14), line, theme.font(theme.LABEL), theme.INK)
        if self.dimmed:
            paint.rounded(painter, box, theme.CORNER, theme.faded(theme.TABLE, 0.5))


@dataclass(frozen=True)
class _BidderFace(Face):
    seat: int
    name: str
    standing: str
    leads: bool

    @theme.physical()
    def paint(self, painter: QPainter, box: QRectF) -> None:
        paint.rounded(painter, box, 6, theme.PANEL, theme.SEATS[self.seat] if self.leads else theme.LINE, 1.5)
        inner = box.adjusted(8, 3, -6, -3)
        top = take(inner, inner.height() / 2)
        paint.emblem(painter, paint.around(QPointF(top.left() + 5, top.center().y()), 11), self.seat)
        paint.text(painter, top.adjusted(16, 0, 0, 0), self.name, theme.font(13, bold=True), theme.TEXT, paint.LEFT)
        colour = theme.GOLD if self.leads else theme.MUTED
        paint.text(painter, inner, self.standing, theme.font(13, bold=self.leads), colour, paint.LEFT)


@dataclass(frozen=True)
class _NotchFace(Face):
    chi: int
    fill: str
    colour: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        paint.rounded(painter, box, theme.CORNER, self.fill)
        paint.text(painter, box, str(self.chi), theme.font(min(box.width() * 0.55, 18), bold=True), self.colour)


def mission_back(sitting: Sitting, back: Back) -> BackFace:
    plain = sitting.narrator.back("mission")
    return BackFace(CAPTURE_ICON if back.capture else plain.icon, plain.tint, tr("+{n} Chi", n=back.chi))


def draw_decks(stage: Stage, strip: QRectF, sitting: Sitting) -> None:
    """Each with its size beside it or, in a narrow strip, on a coin."""
    decks = sitting.view.decks
    for index, deck in enumerate(decks):
        place = split(strip, index, len(decks), 6)
        width = min(round(place.height() * 0.8), place.width())
        beside = min(place.width() - width, 62) if place.width() - width >= 40 else 0
        card = QRectF(round(place.center().x() - (width + beside) / 2), place.top(), width, place.height())
        stage.put(
            ("deck", index), card, mission_back(sitting, deck.top) if deck.top else _EmptyFace(), _ABOVE, spot=True
        )
        if beside:
            words = LabelFace(tr("{count} left", count=deck.size), theme.PAPER, align=paint.LEFT)
            stage.put(("deck size", index), QRectF(card.right() + 6, card.bottom() - 18, beside - 4, 18), words, _ABOVE)
        else:
            coin = _NotchFace(deck.size, theme.NIGHT, theme.PAPER)
            stage.put(("deck size", index), QRectF(card.right() - 18, card.top(), 18, 16), coin, _ABOVE + 1)


def draw_courtyard(stage: Stage, box: QRectF, sitting: Sitting, sources: set[Key]) -> None:
    view = sitting.view
    stage.put(("frame",), box, FrameFace(), spot=sitting.asking == "ask.activate")
    inner = paint.inset(box, 10)
    tall = inner.height() - 16

    def mat(phase: str, share: float, title: str, note: str) -> QRectF:
        place = take(inner, tall * share, 8)
        stage.put(("mat", phase), place, _MatFace(title, note, view.phase == phase and not view.ending), GROUND + 1)
        return place.adjusted(12, 30, -12, -10)

    draw_decks(stage, mat("mission", 0.31, tr("Mission decks"), tr("Missions in hand cost points")), sitting)
    _actions(stage, mat("monastery", 0.37, tr("Monastery"), tr("One action each")), sitting)
    _bidding(stage, mat("bidding", 0.32, tr("Bidding"), tr("Every bid is paid, win or lose")), sitting, sources)


def _actions(stage: Stage, strip: QRectF, sitting: Sitting) -> None:
    idle = not sitting.view.players[sitting.seat].disciples
    barred = refuse_quan(sitting.play, sitting.seat) is not None
    quan = tr("With {chi} Chi: draw {count} cards, keep one", chi=MOST_CHI, count=QUAN_DRAWN)
    tiles = {
        "train": _ActionFace("meditation", "#2b8f83", tr("Train"), tr("Move a disciple up the track"), idle),
        "dao": _ActionFace("yin-yang", "#3f6f9e", tr("Dao"), tr("Draw a card, for better or worse"), False),
        "quan": _ActionFace("kimono", "#7355a8", tr("Quan"), quan, barred),
    }
    for index, (verb, face) in enumerate(tiles.items()):
        stage.put(("action", verb), split(strip, index, len(tiles), 10), face, _ABOVE, spot=True)


def _bidding(stage: Stage, box: QRectF, sitting: Sitting, sources: set[Key]) -> None:
    view = sitting.view
    order = clockwise(view.leader, len(view.players))
    strip = take(box, min(box.height() * 0.54, 64), box.height() * 0.09)
    for index, seat in enumerate(order):
        player = view.players[seat]
        paid = tr("paid {chi} Chi", chi=player.paid) if player.paid else ""
        standing = dotted(paid, tr("passed") if player.passed else "")
        standing = standing or (tr("bids first") if index == 0 else tr("yet to bid"))
        face = _BidderFace(seat, sitting.narrator.name(seat), standing, seat == view.bidder)
        stage.put(("bidder", seat), split(strip, index, len(order), 6), face, _ABOVE, spot=True)
    track = take(box, min(box.height(), 48))
    for chi in range(1, MOST_CHI + 1):
        colours = (theme.PAPER, theme.INK) if ("bid", chi) in sources else (theme.DARK.table, theme.DARK.muted)
        fill, colour = (theme.DARK.seats[view.bidder], theme.INK) if chi == view.bid else colours
        stage.put(("bid", chi), split(track, chi - 1, MOST_CHI, 4), _NotchFace(chi, fill, colour), _ABOVE, spot=True)
