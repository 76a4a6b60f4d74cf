"""The active Mission: its objective in one sentence, who holds each marked Element, and what is at stake."""

from __future__ import annotations

from dataclasses import dataclass

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFont, QPainter

from qtgame.effects.terms import NOBODY
from qtgame.effects.wording import word_ability
from qtgame.games.wuxia.ending import DECIDING_ROUNDS
from qtgame.games.wuxia.field import holder, objective_met
from qtgame.games.wuxia.kinds import objective
from qtgame.games.wuxia.state import Scene
from qtgame.play.tables.rows import take
from qtgame.play.tables.wuxia.sitting import Sitting
from qtgame.render import paint, theme
from qtgame.render.faces import Face
from qtgame.system.language import language, tr

_CHIP = 20
_GOOD, _BAD = "#1f6b47", "#a2362f"
_INKS = {"success": "#17482f", "failure": "#7a231d"}  # darker than the verdict, which should stand out


@dataclass(frozen=True)
class MissionFace(Face):
    icon: str
    tint: str
    name: str
    objective: str
    holders: tuple[tuple[str, int], ...]  # a chip's words, and its seat
    verdict: str
    good: bool  # for the player whose sheet is shown
    stakes: tuple[tuple[str, str], ...]  # a sentence, and its colour
    footer: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        paper = paint.vertical(box, theme.PAPER, theme.mix(theme.PAPER, "#c9b382", 0.42))
        paint.rounded(painter, box, theme.CORNER, paper, theme.LINE if theme.is_light() else None)
        inner = paint.inset(box, 5)
        width = inner.width() - 12
        chips = self._chip_rows(width)
        for size in range(15, theme.SMALLEST - 1, -1):  # the text shrinks until the art has some room
            font, step = theme.font(size), size + 2
            goal = [(line, theme.INK) for line in paint.wrap(self.objective, font, width)]
            stakes = [(line, ink) for words, ink in self.stakes for line in paint.wrap(words, font, width)]
            spare = inner.height() - step * (len(goal) + len(stakes) + 1) - (_CHIP + 3) * len(chips) - 54
            if spare >= 44:
                break
        if spare >= 24:
            picture = take(inner, min(spare, inner.width() * 0.34))
            paint.art(painter, picture, 5, self.icon, self.tint, paint.inset(picture, picture.height() * 0.08))
            spare -= picture.height()
        gap = 3 + max(spare, 0) / 4
        inner.adjust(6, 0, -6, 0)
        paint.text(painter, take(inner, 26), self.name, theme.font(17, serif=True), theme.INK)
        self._lines(painter, inner, goal, font, paint.CENTRE, gap)
        for row in chips:
            self._chips(painter, take(inner, _CHIP, 3), row)
        colour = _GOOD if self.good else _BAD
        paint.text(painter, take(inner, step, gap), self.verdict, theme.font(size, bold=True), colour)
        self._lines(painter, inner, stakes, font, paint.LEFT, gap)
        faint = theme.mix(theme.INK, theme.PAPER, 0.3)
        paint.text(painter, inner, self.footer, theme.font(theme.LABEL), faint, paint.LEFT)

    @staticmethod
    def _lines(
        painter: QPainter, box: QRectF, lines: list[tuple[str, str]], font: QFont, align: Qt.AlignmentFlag, gap: float
    ) -> None:
        for line, ink in lines:
            paint.text(painter, take(box, font.pixelSize() + 2), line, font, ink, align)
        take(box, gap)

    def _chip_rows(self, width: float) -> list[list[tuple[str, int, float]]]:
        rows: list[list[tuple[str, int, float]]] = []
        for words, seat in self.holders:
            wanted = min(paint.text_width(words, theme.font(theme.LABEL, bold=True)) + 16, width)
            if not rows or sum(each[2] + 4 for each in rows[-1]) + wanted > width:
                rows.append([])
            rows[-1].append((words, seat, wanted))
        return rows

    @staticmethod
    def _chips(painter: QPainter, strip: QRectF, row: list[tuple[str, int, float]]) -> None:
        left = strip.center().x() - (sum(width + 4 for _, _, width in row) - 4) / 2
        for words, seat, width in row:
            chip = QRectF(left, strip.top(), width, strip.height())
            fill = (
                theme.faded(theme.INK, 0.13) if seat == NOBODY else theme.mix(theme.DARK.seats[seat], theme.NIGHT, 0.45)
            )
            paint.rounded(painter, chip, chip.height() / 2, fill)
            colour = theme.INK if seat == NOBODY else "#ffffff"
            paint.text(painter, chip.adjusted(4, 0, -4, 0), words, theme.font(theme.LABEL, bold=True), colour)
            left += width + 4


def mission_face(sitting: Sitting, scene: Scene) -> MissionFace:
    if not scene.mission:
        return _deciding_face(sitting, scene)
    narrator, content, owner = sitting.narrator, sitting.narrator.setup.content, scene.seats[0]
    card, met = narrator.face(scene.mission), objective_met(sitting.rules.missions[scene.mission], scene)
    holders = []
    for cell in scene.marked:
        seat, element = holder(scene, cell), narrator.face(scene.elements[cell]).name
        holders.append((f"{element}: {tr('nobody') if seat == NOBODY else narrator.name(seat)}", seat))
    verdict = tr("Met, as things stand") if met else tr("Not met, as things stand")
    if scene.over:
        met = met or len(scene.seats) == 1
        verdict = tr("It has succeeded") if met else tr("It has failed")
    elif not scene.round:
        verdict = tr("A battle lasts {n} round", "A battle lasts {n} rounds", n=scene.rounds)
    goal = objective(content.cards[scene.mission], content, language())
    if scene.defender != NOBODY:
        gate, name = narrator.face(scene.elements[scene.marked[0]]).name, narrator.name(scene.defender)
        goal = tr("Hold the {gate}, and the game ends. The monastery at stake: {name}.", gate=gate, name=name)
    return MissionFace(
        card.icon,
        card.tint,
        card.name,
        goal,
        tuple(holders) if scene.round or not scene.over else (),
        verdict,
        met == (sitting.seat == owner) or not (scene.round or scene.over),
        tuple(
            (word_ability(each, language(), content.names), _INKS.get(each.when.op, theme.INK))
            for each in sitting.rules.abilities[scene.mission]
        ),
        tr("Owner: {name}, for {chi} Chi", name=narrator.name(owner), chi=sitting.view.bid),
    )


def _deciding_face(sitting: Sitting, scene: Scene) -> MissionFace:
    sides = tuple((f"{sitting.narrator.name(seat)}: {len(scene.armies[seat].cells)}", seat) for seat in scene.seats)
    goal = tr("Be the last side left, or have the most on the Scene after round {number}.", number=DECIDING_ROUNDS)
    stakes = ((tr("Disciples fight as fighters."), theme.INK),)
    return MissionFace(
        "crossed-swords", _BAD, tr("The deciding battle"), goal, sides, tr("It decides the game"), False, stakes, ""
    )
