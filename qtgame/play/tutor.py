"""A tutorial's step over the table: its words, and a pointer to the thing that they are about."""

from __future__ import annotations

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QLayout, QWidget

from qtgame.play.floating import place_beside
from qtgame.play.tables.marks import RingFace, arrow
from qtgame.play.tables.stage import PIECES, Sprite
from qtgame.play.tables.table_view import TableView
from qtgame.play.tutorial import Lesson
from qtgame.play.widgets import STRETCH, Picture, button, column, label, row
from qtgame.render import paint, theme
from qtgame.render.cards import CardFace
from qtgame.render.faces import Face
from qtgame.system.language import language, tr

_WIDTH, _WIDEST = 380, 620
_TALLEST = 240
_GAP = 40  # room for the arrow
_GRID = 40
_WORTH_A_PIXEL = 40  # it would sooner stand a pixel further off than hide this much of the pieces


class Tutor(QFrame):
    read_on = Signal()
    skipped = Signal()

    def __init__(self, parent: QWidget, table: TableView, landmarks: dict[str, QWidget]) -> None:
        """`landmarks` are the things off the table that a step may point at, by name."""
        super().__init__(parent)
        self._table, self.landmarks = table, landmarks
        self.lesson: Lesson | None = None
        self._placed: tuple[object, ...] = ()
        self._grip = QPoint()
        self._count = label(role="muted")
        self.words = label(wrap=True)
        self._task = label(role="muted", wrap=True)
        self._next = button("", "tutor-next", self.read_on.emit, "main")
        self._next.setToolTip(tr("Space"))
        self._skip = button(tr("Skip the tutorial"), "tutor-skip", self.skipped.emit, "pill")
        self._ring, self._arrow = Picture(None, 0, 0), Picture(None, 0, 0)
        for each in (self._ring, self._arrow):
            each.setParent(parent)
            each.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        foot = row(self._task, self._next)
        foot.setStretch(0, 1)
        self.setLayout(column(row(self._count, STRETCH, self._skip), self.words, foot, gap=10, margin=16))
        self.setObjectName("tutor")
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        table.marked.connect(self._place)
        table.read_on.connect(self.read_on)
        self.teach(None)

    def teach(self, lesson: Lesson | None) -> None:
        """Once the table shows the step."""
        self.lesson, self._placed = lesson, ()
        if lesson is None:
            self._table.keep_clear = QRect()
            for each in (self, self._ring, self._arrow):
                each.hide()
            return
        lost = tr("The game has gone differently from the tutorial. Play on as you like.")
        self.words.setText(lost if lesson.lost else language().pick(lesson.message))
        self.words.setFont(theme.reading_font(16))
        self.setAccessibleName(self.words.text())
        self._count.setText(tr("Step {number} of {count}", number=lesson.number, count=lesson.of))
        self._next.setText(tr("Done") if lesson.lost or lesson.number == lesson.of else tr("Next"))
        self._next.setVisible(not lesson.move)
        self._skip.setVisible(not lesson.lost and (lesson.number < lesson.of or bool(lesson.move)))
        self._task.setText(self._worded_task(lesson))
        if lesson.spot in self._table.stage.sprites and not lesson.move:
            self._table.bring_into_view(lesson.spot)
        self._place()

    def _worded_task(self, lesson: Lesson) -> str:
        guide = self._table.guide
        if lesson.strayed:
            return tr("Not that one yet. Send the form as it is filled in.")
        if guide is None or not guide.move:
            return ""
        if guide.button is not None:
            return tr("Press “{button}”.", button=guide.button.label)
        if guide.gestures and guide.gestures[0].target is not None:
            return tr("Click what is marked, then where the arrow ends. Or drag it there.")
        return tr("Click what is marked in gold.")

    def _box_of(self, widget: QWidget) -> QRect:
        return QRect(widget.mapTo(self.parentWidget() or self, QPoint()), widget.size())

    def _needed(self) -> list[QRect]:
        """What the move is made with, its start first."""
        table, guide = self._table, self._table.guide
        if guide is None or not table.live:
            return []
        if (pressed := table.bar.widget_for(guide.button)) is not None:
            return [self._box_of(pressed)]
        ends = [end for each in guide.gestures[:1] for end in (each.source, each.target)]
        return [table.on_screen(end) for end in ends if end is not None]

    def _subject(self, lesson: Lesson) -> QRect | None:
        if lesson.spot in self._table.stage.sprites:
            return self._table.on_screen(lesson.spot).adjusted(-3, -3, 3, 3).intersected(self._table.geometry())
        named = self.landmarks.get(str(lesson.spot[0])) if lesson.spot else None
        return next(iter(self._needed()), None) if named is None else self._box_of(named).adjusted(-4, -4, 4, 4)

    def _place(self) -> None:
        lesson, table = self.lesson, self._table
        if lesson is None or (lesson.move and not table.live):
            self.teach(None)
            return
        subject, needed = self._subject(lesson), self._needed()
        if self._placed == (placed := (subject, needed, table.geometry())):
            return
        self._placed = placed
        self.ensurePolished()
        self.words.updateGeometry()
        for each in self.findChildren(QLayout):  # or they would give the heights of the last step
            each.invalidate()
        width = theme.reading(_WIDTH) if self.heightForWidth(theme.reading(_WIDTH)) <= _TALLEST else _WIDEST
        self.resize(width, self.heightForWidth(width))
        self.move(self._corner(subject, needed))
        table.keep_clear = self.geometry()
        self._point_at(subject)
        self._arrow.setVisible(
            subject is not None and not any(map(subject.contains, needed[:-1]))
        )  # a drag has its own
        self.show()
        self.raise_()

    def _corner(self, subject: QRect | None, needed: list[QRect]) -> QPoint:
        """As near to its subject as it can be without hiding the move; and over as few pieces as it can."""
        table = self._table
        if subject is None:
            return table.geometry().center() - self.rect().center() - QPoint(0, table.height() // 8)
        way = [needed[0].united(needed[-1])] if needed else []
        vital = [subject.adjusted(-_GAP, -_GAP, _GAP, _GAP), *needed, *needed, table.on_screen(("prompt",))]
        vital.append(QRect(0, 0, table.width(), table.y()))  # the bar
        room = table.geometry().adjusted(4, 4, -self.width() - 4, -self.height() - 4)
        corners = [place_beside(self, subject, (), _GAP + 1)] + [
            QPoint(x, y)
            for x in range(room.left(), room.right() + 1, _GRID)
            for y in range(room.top(), room.bottom() + 1, _GRID)
        ]

        pieces = [
            table.on_screen(key)
            for key, sprite in table.stage.sprites.items()
            if sprite.group == "table" and _tells_something(sprite)
        ]

        def cost(corner: QPoint) -> float:
            box = QRect(corner, self.size())

            def hidden(boxes: list[QRect]) -> int:
                return sum((part := box.intersected(each)).width() * part.height() for each in boxes)

            return (
                hidden(vital)
                + hidden(way + pieces) / _WORTH_A_PIXEL
                + (box.center() - subject.center()).manhattanLength()
            )

        return min(corners, key=cost)

    def _point_at(self, subject: QRect | None) -> None:
        self._ring.setVisible(subject is not None)
        if subject is None:
            return
        self._lay(self._ring, QRectF(subject), RingFace(theme.GOLD, "picked"))
        tip = _nearest(subject.adjusted(-6, -6, 6, 6), self.geometry().center())
        tail = _nearest(self.geometry(), tip.toPoint())
        self._lay(self._arrow, *arrow([tail, tip], theme.GOLD))

    @staticmethod
    def _lay(picture: Picture, box: QRectF, face: Face) -> None:
        picture.show_face(face, round(box.width()), round(box.height()))
        picture.move(round(box.x()) - face.bleed, round(box.y()) - face.bleed)
        picture.raise_()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grip = event.position().toPoint()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """It can be dragged off whatever it hides."""
        room = self._table.geometry().adjusted(0, 0, -self.width(), -self.height())
        self.move(_nearest(room, self.mapToParent(event.position().toPoint()) - self._grip).toPoint())
        self._table.keep_clear = self.geometry()
        if self.lesson is not None:
            self._point_at(self._subject(self.lesson))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint.rounded(painter, paint.inset(QRectF(self.rect()), 1), 10, theme.PANEL, theme.GOLD, 2)


def _tells_something(sprite: Sprite) -> bool:
    """Anything but a board, its empty cells, and the panels behind things."""
    piece = isinstance(sprite.face, CardFace) or sprite.item.zValue() >= PIECES
    return piece or (sprite.spot and not sprite.on_board)


def _nearest(box: QRect, point: QPoint) -> QPointF:
    return QPointF(min(max(point.x(), box.left()), box.right()), min(max(point.y(), box.top()), box.bottom()))
