"""The table as a widget: turns clicks, drags and keys into the moves that a game's table offers."""

from __future__ import annotations

from PySide6.QtCore import QEvent, QPointF, QRect, QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QFrame, QGraphicsView

from qtgame.engine.messages import Event
from qtgame.play.narrator import Narrator
from qtgame.play.session import Update
from qtgame.play.tables.camera import ZOOM_STEP
from qtgame.play.tables.guide import Guide
from qtgame.play.tables.mode import Mode
from qtgame.play.tables.motion import Story
from qtgame.play.tables.prompt_bar import PromptBar, asking, waiting
from qtgame.play.tables.selection import Selection, neighbour
from qtgame.play.tables.stage import FLYING, Key, Stage
from qtgame.play.tables.stop_buttons import Countdown, StopButtons
from qtgame.play.tables.table import CENTRE, Button, Form, Move, Prompt, Table
from qtgame.play.tables.table_tips import TableTips
from qtgame.play.tips import TipBox
from qtgame.render import paint, theme
from qtgame.system.language import tr

_DRAG_FROM = 8  # pixels
_SETTLE_MS = 140  # a board that slid is painted sharp again once it has been still for this long
_CARRIED = ("carried",)
_K = Qt.Key
_ARROWS = {_K.Key_Left: (-1, 0), _K.Key_Right: (1, 0), _K.Key_Up: (0, -1), _K.Key_Down: (0, 1)}
_ONWARD = (_K.Key_Space, _K.Key_Return, _K.Key_Enter)
_WHY_KEYS = ("w", "ц")  # the same key in both layouts
_ZOOMS = {_K.Key_Plus: ZOOM_STEP, _K.Key_Equal: ZOOM_STEP, _K.Key_Minus: 1 / ZOOM_STEP, _K.Key_0: 0.0}


class TableView(QGraphicsView):
    moved = Signal(object)
    spoke_up = Signal(object)  # at the shared prompt: a seat, or None for nobody
    peeked = Signal()  # one of several people wants their cards for a choice that is asked with them face down
    hurried = Signal()  # the player wants to act, so animation should make way
    sliding = Signal(bool)  # a roaming board is being panned or zoomed, so animation should wait; or has come to rest
    result_wanted = Signal()
    read_on = Signal()  # Space or Enter, while a guide allows no move
    marked = Signal()  # what is on the stage may have moved

    def __init__(self, kind: type[Table], tips: TipBox) -> None:
        super().__init__()
        self.stage = Stage(self)
        self.table: Table | None = None
        self.selection = Selection([])
        self.camera = kind.camera_kind()
        self.bar = PromptBar(self, self._press, self._put_down)
        self.stops = StopButtons(self)
        self.countdown = Countdown(self, self.bar.press_main)
        self.form: Form | None = None
        self.live = False  # a decision, or the shared prompt, is on offer
        self.hint: Move | None = None
        self.mode = Mode()
        self.keep_clear = QRect()  # of the parent, which tips should not hide
        self._kind, self._tips = kind, TableTips(self, tips)
        self._pointer: QPointF | None = None
        self._pressed: QPointF | None = None
        self._grabbed: QPointF | None = None  # a press on a roaming board: a click, unless it turns into a pan
        self._dragging = self._was_picked = self._panning = False
        self._meant = False  # that press was made at this decision, and is not the second of a double click
        self._settling = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._settling.timeout.connect(self._rest)
        self.setScene(self.stage)
        self.setAccessibleName(tr("Table"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setBackgroundBrush(QColor(theme.TABLE))
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setMouseTracking(True)

    @property
    def guide(self) -> Guide | None:
        return self.mode.guide

    def set_caption(self, html: str, offer: Button) -> None:
        self.mode.caption, self.mode.offer = html, offer
        self._mark()

    def show_update(self, update: Update, narrator: Narrator, result: str, only: Move | None = None) -> None:
        """With `only`, no other move can be made."""
        self.table = table = self._kind(self.stage, update, narrator)
        self.live = update.decision is not None or bool(update.anyone)
        self._select(self.mode.begin(table, result, only))
        self._draw()
        if (guided := self.selection.hinted) is not None:
            if self.selection.typing:
                self._put_cursor(guided.source)
            self.bring_into_view(guided.end)
        if self.live and update.seconds and self.guide is None:
            self.countdown.start(update.seconds, self.bar.box)
        if (move := self.mode.opening_move(table)) is not None:
            self._send(move)

    def withdraw(self) -> None:
        """Take the decision off the table: it has been answered, or overtaken."""
        self.live = False
        self.countdown.stop()
        self._tips.unpin()
        if self.form is not None:
            self.form.reject()
        self._select(Selection([]))
        self._mark()

    def animate(self, event: Event) -> Story:
        if self.table is not None:
            self._settle()
            yield from self.table.animate(event)

    def await_hint(self) -> None:
        self.countdown.stop()  # or the chance could run out while the hint is being found
        self._settle()
        self.hint = ()
        self._mark()

    def show_hint(self, move: Move) -> None:
        selection = self.selection
        self.countdown.stop()
        if self.form is not None:  # it opened by itself, on other terms
            self.form.reject()
        self._settle()
        if self.table is not None and self.table.heed(move):
            self._draw()
        pressed = self.table is not None and self.table.prompt(None).button_for(move)
        begun = (each for each in selection.gestures if each.move == move[: len(each.move)])
        selection.hinted = None if pressed else next(begun, None)
        selection.picked = selection.hinted.source if selection.hinted and selection.hinted.target else None
        self.hint = move
        if selection.hinted is not None:
            self.bring_into_view(selection.hinted.end)
        self._mark()

    def _select(self, selection: Selection) -> None:
        selection.typing, selection.pointed = self.selection.typing, self.selection.pointed
        self.selection = selection
        self.hint, self._dragging = None, False
        self._pressed, self._meant = None, False

    def _settle(self) -> None:
        if self._settling.isActive():
            self._rest()

    def _rest(self) -> None:
        self._draw()
        self.sliding.emit(False)

    def _draw(self) -> None:
        self._settling.stop()
        if self.table is None:
            return
        self.stage.slide_board()
        self.stage.ratio = self.devicePixelRatioF()
        self.stage.setSceneRect(self.viewport().rect())
        with self.stage.drawing("table"):
            self.bar.box = self.table.draw(QSizeF(self.viewport().size()), self.camera)
        self.camera.mark_drawn()
        people = len(self.table.narrator.people)
        self.stops.setEnabled(not self.table.update.teaching)
        self.stops.place(self.table.stops_box if people and self.mode.playing else None, alone=people == 1)
        if not self.selection.typing:
            self.selection.pointed = [] if self._pointer is None else self.stage.spots_at(self._pointer)
        self._mark()

    def _mark(self) -> None:
        if self.table is None:
            return
        selection, spots = self.selection, self.stage.spots()
        selection.pointed = [spot for spot in selection.pointed if spot in spots]
        if self.guide is not None:
            selection.hinted = next(iter(selection.gestures), None)
        with self.stage.drawing("marks"):
            selection.draw(self.stage, self.table)
            lit, guide = self.live or bool(self.mode.result or self.mode.caption), self.mode.button_guide
            self.bar.draw(self.stage, self._prompt(self.table), lit, selection.picked is not None, guide)
            self._carry(self.table)
        self.setAccessibleDescription(self.bar.sentence())
        active = selection.aimed() is not None or selection.pickable() is not None
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor if active else Qt.CursorShape.ArrowCursor)
        self.marked.emit()
        self._tips.show(at_once=selection.typing)

    def _carry(self, table: Table) -> None:
        picked = self.selection.picked
        ghost = table.ghost(picked) if self._dragging and picked is not None else None
        if ghost is not None and self._pointer is not None:
            box = paint.around(self._pointer, ghost[1].width(), ghost[1].height())
            self.stage.put(_CARRIED, box, ghost[0], FLYING, opacity=0.9)

    def _prompt(self, table: Table) -> Prompt:
        return self.mode.prompt() or (asking(table, self.selection, self.hint) if self.live else waiting(table))

    def on_screen(self, key: Key) -> QRect:
        return self.stage.box(key).toRect().translated(self.pos())

    def _send(self, move: Move) -> None:
        """Or first open the form that finishes it, filled in as the hint says if there is one."""
        self.countdown.stop()
        advice = self.hint if self.guide is None else self.guide.move
        hinted = advice if advice and move and advice[0].verb == move[0].verb else move
        self.form = form = None if self.table is None else self.table.form(self, hinted)
        if form is None:
            self._emit(move)
            return
        self._tips.hide()
        form.finished.connect(lambda accepted: self._close_form(form, bool(accepted)))
        form.open()

    def _close_form(self, form: Form, accepted: bool) -> None:
        self.form = None
        if accepted:
            self._emit(form.result_move)
        else:
            self._put_down()

    def _emit(self, move: Move) -> None:
        self._tips.quiet = True
        self.withdraw()
        self.moved.emit(move)

    def _press(self, button: Button) -> None:
        if self.mode.result:
            self.result_wanted.emit()
        elif button is self.mode.offer:
            self.moved.emit(button.move)
        elif self.guide is not None and not self.guide.allows(button):
            return
        elif self.live and self.guide is not None and self.guide.button and self.guide.is_its_button(button):
            self._send(self.guide.button.move)
        elif button.control is not None:
            self._operate([button.control])
        elif self.live and self.table is not None and self.table.update.anyone:
            self.withdraw()
            self.spoke_up.emit(button.speaker)
        elif self.live and button.speaker is not None:
            self.withdraw()
            self.peeked.emit()
        elif self.live:
            self._send(button.move)

    def _operate(self, spots: list[Key]) -> bool:
        worked = any(self.table is not None and self.table.operate(spot) for spot in spots)
        if worked:
            self.hint = None
            self._draw()
        return worked

    def _put_down(self) -> None:
        self.selection.picked = self.selection.hinted = None
        self.hint, self._dragging = None, False
        self._mark()

    def _activate(self) -> bool:
        """Act on what is pointed at. True if that picked something up."""
        selection = self.selection
        if self._operate(selection.pointed):
            return False
        aimed, source = selection.aimed(), selection.pickable()
        if aimed is not None:
            self._send(aimed.move)
            return False
        self.countdown.stop()
        if source is None and selection.picked is None:
            self._inspect()
        self._was_picked = source == selection.picked
        if not self._was_picked:
            selection.hinted = self.hint = None
        selection.picked = source
        self._mark()
        return source is not None

    def _inspect(self) -> None:
        for spot in self.selection.pointed:
            if self.table is not None and (dialog := self.table.inspect(self, spot)) is not None:
                dialog.open()
                return
        self._tips.pin()

    def _point(self, position: QPointF | None) -> None:
        self._pointer = position
        if self._settling.isActive():
            return  # the board's spots are not where they are shown
        pointed = [] if position is None else self.stage.spots_at(position)
        if pointed != self.selection.pointed or self.selection.typing:
            self.selection.pointed, self.selection.typing, self._tips.quiet = pointed, False, False
            self._mark()
        elif position is not None and _CARRIED in self.stage.sprites:
            self.stage.sprites[_CARRIED].centre_on(position)

    def _move_camera(self, factor: float = 1.0, fixed: QPointF | None = None, shift: QPointF | None = None) -> None:
        slides = self.camera.roams and (fixed is not None or self._panning)
        if slides:
            self.sliding.emit(True)
        else:
            self.hurried.emit()
        window = self.stage.board_window
        self.camera.zoom_by(factor, fixed or window.center(), window)
        self.camera.pan_by(shift or QPointF(), window)
        if slides:
            self.stage.slide_board(*self.camera.drift(window))
            self._tips.hide()
            self._settling.start()
        else:
            self._draw()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.setFocus()
        self._tips.unpin()
        meant = self.live and event.type() != QEvent.Type.MouseButtonDblClick  # first: settling may end an animation
        self._settle()
        self._point(event.position())
        pointed = self.selection.pointed
        on_board = all(self.stage.sprites[spot].on_board or spot == CENTRE for spot in pointed)
        right = event.button() == Qt.MouseButton.RightButton
        if self.camera.roams and on_board and not right and self.stage.shows_board_at(event.position()):
            self._grabbed, self._meant = event.position(), meant
            return
        self.hurried.emit()
        self._point(event.position())
        if right and self.selection.picked is None and self.hint is None:
            self._tips.pin()
        elif right:
            self._put_down()
        elif event.button() == Qt.MouseButton.LeftButton and self._activate():
            self._pressed = event.position()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        last, position = self._pointer, event.position()
        self._tips.let_go_at(position)
        if self._grabbed is not None and (position - self._grabbed).manhattanLength() > _DRAG_FROM:
            last, self._grabbed, self._panning = self._grabbed, None, True
        if self._panning and last is not None:
            self._pointer = position
            self._move_camera(shift=position - last)
            return
        self._point(position)
        far = self._pressed is not None and (position - self._pressed).manhattanLength() > _DRAG_FROM
        if far and not self._dragging and self.selection.picked is not None:
            self._dragging = True
            self._mark()
        zoomed_in = self.camera.zoom > 1 and not self.camera.roams
        if zoomed_in and event.buttons() and self._pressed is None and last is not None:
            self._move_camera(shift=position - last)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        clicked, self._grabbed, self._panning = self._grabbed is not None, None, False
        self._settle()
        if clicked and self._meant and event.button() == Qt.MouseButton.LeftButton:
            self._activate()
        elif clicked and not (self.live and self._operate(self.selection.pointed)):
            self.hurried.emit()  # only that: the map may have moved, and a walk can't always be taken back
        if self._pressed is None or event.button() != Qt.MouseButton.LeftButton:
            return
        self._point(event.position())
        dragged, self._pressed, self._dragging = self._dragging, None, False
        aimed = self.selection.aimed()
        if dragged and aimed is not None and aimed.target is not None:
            self._send(aimed.move)
        elif self.selection.picked not in self.selection.pointed or (self._was_picked and not dragged):
            self._put_down()
        else:
            self._mark()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.stage.board_window.contains(event.position()):
            self._move_camera(ZOOM_STEP ** (event.angleDelta().y() / 120), event.position())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        self._settle()
        if key in _ZOOMS:
            self._move_camera(_ZOOMS[key])
        elif key == _K.Key_Escape:
            self._tips.hide()
            self._put_down()
        elif event.text().lower() in _WHY_KEYS:
            self._tips.ask_why()
        elif key in _ONWARD and self.mode.reading:
            if not event.isAutoRepeat():
                self.read_on.emit()
        elif key in _ARROWS:
            self.hurried.emit()
            self._step_cursor(*_ARROWS[key], roam=bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier))
        elif key in (_K.Key_Return, _K.Key_Enter) and not event.isAutoRepeat():
            self.hurried.emit()
            if not self.selection.typing or not self.selection.pointed:
                self._step_cursor(1, 0, roam=False)
            elif self._activate():
                self._put_cursor(min(self.selection.onward(), key=lambda each: each.hostile).target)
        elif key == _K.Key_Space and not event.isAutoRepeat():
            if self.live and self.guide is not None and self.guide.button is not None:
                self._press(self.guide.button)
            elif self.live or self.mode.result:
                self.bar.press_main()
            else:
                self.hurried.emit()  # only that: it must not end a turn whose start the player hasn't seen
        else:
            event.ignore()

    def _step_cursor(self, across: int, down: int, roam: bool) -> None:
        selection, stage = self.selection, self.stage
        live = selection.live_spots()
        roam = roam or not live
        current = selection.pointed[0] if selection.typing and selection.pointed else None
        self._put_cursor(neighbour(stage, stage.spots() if roam else live, current, across, down, cycle=not roam))

    def _put_cursor(self, spot: Key | None) -> None:
        selection = self.selection
        self._tips.unpin()
        selection.typing, selection.pointed, self._tips.quiet = True, [] if spot is None else [spot], False
        if spot is not None:
            self.bring_into_view(spot)
        self._mark()

    def bring_into_view(self, spot: Key) -> None:
        clear, box = self.stage.uncovered_board(), self.stage.box(spot)
        if self.stage.sprites[spot].on_board and not clear.contains(box):
            self._move_camera(shift=clear.center() - box.center())

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave and not self.selection.typing:
            self._point(None)
        elif event.type() == QEvent.Type.DevicePixelRatioChange:
            self._move_camera()
        return super().viewportEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._move_camera()
