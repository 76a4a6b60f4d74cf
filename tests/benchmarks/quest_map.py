"""How fast a full dungeon pans and zooms, by hand:
`xvfb-run -s "-screen 0 1600x1000x24" python -m tests.benchmarks.quest_map`.

Each frame is one real mouse event and the paint that it causes. The baseline is a paint with no event before it.
"""

import os
import statistics
import time
from math import cos, sin

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QApplication

from qtgame.engine.match import Match
from qtgame.engine.records import encode
from qtgame.games.quest.building import lay_tile
from qtgame.games.quest.game import QUEST
from qtgame.games.quest.monsters import spawn
from qtgame.play.app import application
from qtgame.play.settings import Settings
from qtgame.saves.journal import Journal
from qtgame.saves.setup import Request, Seat
from tests.benchmarks.harness import flags_parser, scratch_home
from tests.benchmarks.window import Waiter
from tests.games.quest.table import base_pack
from tests.play.user import LEFT, User

FRAMES = 600
MONSTERS = 20
_PLAIN = Qt.KeyboardModifier.NoModifier


def full_dungeon():
    """All 24 tiles, laid as near the Entrance as the walls allow, so that as many as possible are in the window."""
    setup = Request(QUEST, (Seat("human"), *[Seat("normal")] * 3), 1, options={"first": 0}).settle([base_pack()])
    match = Match.start(setup.rules, 1, listening=True)
    while match.decision.prompt.key != "ask.steps":
        match.choose(match.decision.options[0])
    play, state, height = match.play, match.state, len(match.state.stack)
    while state.dungeon.tiles:
        doors = [link for link in state.dungeon.outer_links() if link.kind != "wall"]
        lay_tile(play, next(cell for cell in doors[0].cells if not state.dungeon.has_room(cell)))
    while len(state.monsters) < MONSTERS:
        spawn(play, 0, state.dice.pick(list(state.dungeon.rooms[1:])).cell)
    del state.stack[height:]
    return Journal(setup, encode(state), match.take_events(), [])


def frame_times(view, event_for):
    times = []
    for frame in range(FRAMES):
        started = time.perf_counter()
        if (event := event_for(frame)) is not None:
            QApplication.sendEvent(view, event)
        view.update()
        QApplication.processEvents()
        QApplication.sync()  # until the display has it
        times.append(1000 * (time.perf_counter() - started))
    return times


def measure(user, title):
    view, middle = user.table.viewport(), user.table.stage.board_window.center()

    def mouse(kind, at, button=LEFT, held=LEFT):
        return QMouseEvent(kind, at, at, button, held, _PLAIN)

    def drag(frame):
        at = middle + QPointF(sin(frame / 20), cos(frame / 20)) * 120
        return mouse(QEvent.Type.MouseMove, at, Qt.MouseButton.NoButton)

    def wheel(frame):
        turn = QPoint(0, 30 if frame // 15 % 2 == 0 else -30)
        return QWheelEvent(
            middle, middle, QPoint(), turn, Qt.MouseButton.NoButton, _PLAIN, Qt.ScrollPhase.NoScrollPhase, False
        )

    still = statistics.mean(frame_times(view, lambda _: None))
    QApplication.sendEvent(view, mouse(QEvent.Type.MouseButtonPress, middle))
    results = {"pan": frame_times(view, drag)}
    QApplication.sendEvent(view, mouse(QEvent.Type.MouseButtonRelease, middle, held=Qt.MouseButton.NoButton))
    results["zoom"] = frame_times(view, wheel)
    for name, times in results.items():
        mean, slow = statistics.mean(times), statistics.quantiles(times, n=100)[-1]
        print(
            f"{title}, {name}: {1000 / mean:.0f} frames a second (99% under {slow:.0f} ms), "
            f"{mean / still:.1f} times a bare repaint's {still:.1f} ms"
        )
    QApplication.sendEvent(view, wheel(0))
    started = time.perf_counter()
    QApplication.sendEvent(view, mouse(QEvent.Type.MouseButtonRelease, middle, held=Qt.MouseButton.NoButton))
    print(f"{title}, painting it sharp once a zoom has stopped: {1000 * (time.perf_counter() - started):.0f} ms")


def main():
    flags_parser().parse_args()
    os.environ["QT_QPA_PLATFORM"] = "xcb"
    with scratch_home() as home:
        application()
        Settings().language, Settings().pace = "en", "off"
        user = User(Waiter(), home)
        user.sit_at(full_dungeon())
        user.window.resize(1440, 900)
        user.wait(lambda: user.table.width() > 1100)
        print(f"{len(user.view.rooms)} rooms, {len(user.view.monsters)} monsters")
        measure(user, "following")
        user.click("zoom", "fit")
        measure(user, "whole map")
        user.quit()


if __name__ == "__main__":
    main()
