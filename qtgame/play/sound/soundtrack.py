"""When a match makes its sounds."""

from __future__ import annotations

from itertools import takewhile

from qtgame.engine.core import POINT
from qtgame.engine.messages import Event
from qtgame.play.session import Update
from qtgame.play.sound.names import Sound, Sounds
from qtgame.play.sound.speaker import Speaker, speaker
from qtgame.play.tables.motion import Story, Tween, pause
from qtgame.saves.setup import people_in

_BEAT_MS = 140  # for the sound of an event that shows nothing


class Soundtrack:
    def __init__(self, sounds: Sounds, output: Speaker | None = None) -> None:
        self._sounds, self._speaker = sounds, output or speaker()
        self._speaker.open()
        self._announced: tuple[int, int] | None = None  # the round and the seat of the last turn that was rung in
        self._answering = False  # the next events are a person's own move

    def along(self, event: Event, story: Story) -> Story:
        """The story, with the event's sound at its first frame. One that is skipped has no frames, and is silent."""
        sound = self._sounds.get(event.key)
        if sound is None or not self._speaker.audible:
            yield from story
            return
        due = [sound]

        def voiced(tween: Tween) -> Tween:
            def step(gone: float) -> None:
                if due and 0 < gone < 1:
                    self._speaker.play(due.pop())
                tween.step(gone)

            return Tween(tween.milliseconds, step)

        shown = False
        for tween in story:
            shown = True
            yield voiced(tween)
        if not shown:
            yield from map(voiced, pause(_BEAT_MS))

    def arrive(self, update: Update, animated: bool) -> None:
        """An update has been shown. It makes one sound at most."""
        view, people = update.view, people_in(update.setup.seats)
        answering, self._answering = self._answering, update.decision is not None
        turn = view.round, view.active
        begins = update.asked == view.active and (self._answering or update.cover) and turn != self._announced
        if begins:
            self._announced = turn
        if update.opens or update.history is not None or not people:  # loaded, taken back, or only watched
            return
        if view.ending and update.events:
            self._speaker.play(Sound.WIN if set(people) & set(view.winners) else Sound.LOSS)
        elif begins:
            self._speaker.play(Sound.TURN)
        elif answering and not animated:  # bots' moves then come all at once, so only a person's own is heard
            own = takewhile(lambda event: event.key != POINT, update.events)
            if (sound := next(filter(None, (self._sounds.get(event.key) for event in own)), None)) is not None:
                self._speaker.play(sound)
