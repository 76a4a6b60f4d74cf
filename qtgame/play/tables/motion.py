"""Animation. A story is a generator of tweens: its code between them sets the scene and clears up."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import count
from typing import NamedTuple

from PySide6.QtCore import QEasingCurve, QElapsedTimer, QObject, QPointF, QRectF, Qt, QTimer, Signal

from qtgame.play.tables.marks import ShoutFace
from qtgame.play.tables.stage import FLYING, Key, Sprite, Stage
from qtgame.render import paint
from qtgame.render.faces import DieFace, Face

_FRAME_MS = 14
_EASE = QEasingCurve(QEasingCurve.Type.InOutQuad)
_PASSING = count()
_LEAST_FADE_MS = 360  # a fade leaves no trail for the eye, so it needs longer than a short flight

_reduced = False


class Tween(NamedTuple):
    milliseconds: int
    step: Callable[[float], object]  # called with the time gone, from 0 to 1, and always last with 1


Story = Iterator[Tween]


def reduce(on: bool) -> None:
    """With reduced motion, the stories here move, turn and scale nothing: they fade and pause in place."""
    global _reduced
    _reduced = on


def is_reduced() -> bool:
    return _reduced


class Animator(QObject):
    finished = Signal()

    def __init__(self, parent: QObject, pace: float) -> None:
        super().__init__(parent)
        self.pace = pace
        self._story: Story | None = None
        self._tween: Tween | None = None
        self._held = False
        self._clock = QElapsedTimer()
        self._timer = QTimer(self, interval=_FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    @property
    def running(self) -> bool:
        return self._story is not None

    def play(self, story: Story) -> None:
        self._story = story
        self._next()

    def skip(self) -> None:
        """Run the story to its end at once."""
        story = self._story
        while story is not None and self._story is story and self._tween is not None:
            if not self._held:
                self._tween.step(1.0)
            self._next()

    def hold(self, on: bool) -> None:
        """End the tween that is running, and wait before the next: the board is being moved under the story."""
        if on and self._tween is not None and not self._held:
            self._held = True
            self._timer.stop()
            self._tween.step(1.0)
        elif not on and self._held:
            self._next()

    def abandon(self) -> None:
        self._story = self._tween = None
        self._held = False
        self._timer.stop()

    def _tick(self) -> None:
        assert self._tween is not None
        gone = min(self._clock.elapsed() / max(self._tween.milliseconds * self.pace, 1), 1.0)
        self._tween.step(gone)
        if gone == 1:
            self._next()

    def _next(self) -> None:
        assert self._story is not None
        self._held = False
        self._tween = next(self._story, None)
        if self._tween is None:
            self.abandon()
            self.finished.emit()
        else:
            self._tween.step(0.0)
            self._clock.start()
            if not self._timer.isActive():
                self._timer.start()


def _between(start: QPointF, end: QPointF, share: float) -> QPointF:
    return start + (end - start) * share


def _passing(stage: Stage, box: QRectF, face: Face) -> tuple[Key, Sprite]:
    key = ("passing", next(_PASSING))
    return key, stage.put(key, box, face, FLYING)


def pause(milliseconds: int) -> Story:
    yield Tween(milliseconds, lambda _: None)


def _appear(sprites: list[Sprite], milliseconds: int, faintest: float = 0.0) -> Story:
    """They fade in during the first half of the time."""

    def step(gone: float) -> None:
        for sprite in sprites:
            sprite.item.setOpacity(min(faintest + 2 * gone, 1))

    yield Tween(max(milliseconds, _LEAST_FADE_MS), step)


def walk(sprite: Sprite, way: list[QPointF], milliseconds: int) -> Story:
    """Along a line of points, easing over the whole of it."""

    def step(gone: float) -> None:
        along = _EASE.valueForProgress(gone) * (len(way) - 1)
        leg = min(int(along), len(way) - 2)
        sprite.centre_on(_between(way[leg], way[leg + 1], along - leg))

    def fade(gone: float) -> None:
        sprite.centre_on(way[0] if gone < 0.5 else way[-1])
        sprite.item.setOpacity(abs(1 - 2 * gone))

    sprite.item.setZValue(sprite.item.zValue() + 1)
    yield Tween(max(milliseconds, _LEAST_FADE_MS), fade) if _reduced else Tween(milliseconds, step)


def fly(stage: Stage, face: Face, size: QRectF, start: QRectF, end: QRectF, milliseconds: int) -> Story:
    """A face painted at `size` goes from one box to another, taking the width of each."""
    key, sprite = _passing(stage, size, face)

    def step(gone: float) -> None:
        share = _EASE.valueForProgress(gone)
        sprite.centre_on(_between(start.center(), end.center(), share))
        sprite.scale((start.width() + (end.width() - start.width()) * share) / size.width())

    if _reduced and start != end:
        step(1.0)
        yield from _appear([sprite], milliseconds)
    else:
        yield Tween(milliseconds, step)
    stage.remove(key)


def pulse(sprite: Sprite, milliseconds: int = 260) -> Story:
    if _reduced:
        yield from _appear([sprite], milliseconds, 0.3)
    else:
        yield Tween(milliseconds, lambda gone: sprite.scale(1 + 0.6 * gone * (1 - gone)))


def grow(sprite: Sprite, milliseconds: int = 280) -> Story:
    if _reduced:
        yield from _appear([sprite], milliseconds)
    else:
        yield Tween(milliseconds, lambda gone: sprite.scale(1 - 0.7 * (1 - gone) ** 2))


def vanish(stage: Stage, key: Key, milliseconds: int = 280) -> Story:
    sprite = stage.sprites[key]

    def step(gone: float) -> None:
        sprite.item.setOpacity(1 - gone)
        sprite.scale(1 if _reduced else 1 - gone / 3)

    yield Tween(milliseconds, step)
    stage.remove(key)


def shout(stage: Stage, at: QPointF, words: str, colour: str, milliseconds: int = 520) -> Story:
    """Words that float up and fade."""
    key, sprite = _passing(stage, paint.around(at, 220, 44), ShoutFace(words, colour))

    def step(gone: float) -> None:
        sprite.centre_on(at - QPointF(0, 14 if _reduced else 28 * gone))
        sprite.item.setOpacity(min(3.5 * (1 - gone), 1))

    yield Tween(milliseconds, step)
    stage.remove(key)


def roll(stage: Stage, at: QPointF, result: int, colour: str) -> Story:
    """A die tumbles, then rests on its result, edged in the colour of the outcome."""
    yield from throw(stage, [(paint.around(at, 40), DieFace(result, colour))])


def throw(stage: Stage, dice: list[tuple[QRectF, Face]]) -> Story:
    """Several at once, each coming to rest in its box with its face."""
    thrown = [_passing(stage, box, face) for box, face in dice]

    def tumble(gone: float) -> None:
        for index, (key, sprite) in enumerate(thrown):
            stage.redress(key, DieFace((index + round((1 - gone) * 7) * 5) % 6 + 1))
            sprite.scale(1.35 - 0.349 * gone)
            sprite.item.setRotation(-300 * (1 - gone) ** 2)

    yield from _appear([sprite for _, sprite in thrown], 340) if _reduced else [Tween(340, tumble)]
    for (key, _), (_, face) in zip(thrown, dice, strict=True):
        stage.redress(key, face)
    yield from pause(320)
    for key, _ in thrown:
        stage.remove(key)


def together(stories: list[Story], milliseconds: int) -> Story:
    """Stories of one tween each, all in the same time."""
    tweens = [tween for story in stories for tween in story]
    yield Tween(milliseconds, lambda gone: [tween.step(gone) for tween in tweens])


def glide(stage: Stage, scale: float, shift: QPointF, milliseconds: int = 320) -> Story:
    """The board slides to where it is about to be drawn."""

    def step(gone: float) -> None:
        share = 1.0 if _reduced else _EASE.valueForProgress(gone)
        stage.slide_board(1 + (scale - 1) * share, shift * share)

    yield Tween(milliseconds, step)
    stage.slide_board()
