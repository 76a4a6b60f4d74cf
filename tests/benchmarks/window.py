"""The window's speed and size, by hand: `xvfb-run -s "-screen 0 1600x1000x24" python -m tests.benchmarks.window`.

Each figure is set beside a baseline from the same run, since machines differ. `docs/performance.md` has the results.
"""

import os
import resource
import statistics
import subprocess
import sys
import time
from dataclasses import replace
from itertools import pairwise

from PySide6.QtCore import QEvent, QEventLoop, QObject, Qt, QTimer

from qtgame.games.registry import GAMES
from qtgame.play import settings
from qtgame.play.app import application
from qtgame.play.desk import Desk
from qtgame.play.session import Session
from qtgame.play.settings import Settings
from qtgame.play.thinker import Thinker
from qtgame.saves.journal import Journal
from qtgame.saves.setup import Request, Seat
from tests.benchmarks.harness import flags_parser, scratch_home
from tests.play.user import PATIENCE, User

STARTS = 7
WATCH_SECONDS = 15

# Each prints the time once its first paint has reached the screen.
_PAINTED = """
import os, time
from PySide6.QtCore import QTimer
def painted(self, event):
    QTimer.singleShot(0, lambda: (print(time.time(), flush=True), os._exit(0)))
"""
_BARE = """
from PySide6.QtWidgets import QApplication, QWidget
app = QApplication([])
window = type("Bare", (QWidget,), {"paintEvent": painted})()
window.resize(1440, 900)
window.show()
app.exec()
"""
_APP = """
import qtgame.cli, qtgame.play.window
qtgame.play.window.MainWindow.paintEvent = painted
qtgame.cli.main()
"""


class Waiter:
    """Stands in for `qtbot`. It waits in Qt's own loop, which leaves the interpreter to the worker as the app does."""

    def wait(self, milliseconds):
        loop = QEventLoop()
        QTimer.singleShot(milliseconds, loop.quit)
        loop.exec()

    def waitUntil(self, condition, timeout):
        loop, timer = QEventLoop(), QTimer(interval=2)
        deadline = time.monotonic() + timeout / 100  # ten times a test's, as the pack is large
        timer.timeout.connect(lambda: (condition() or time.monotonic() > deadline) and loop.quit())
        timer.start()
        if not condition():
            loop.exec()
        timer.stop()
        assert condition(), "the window never got there"


class PatientUser(User):
    def wait(self, condition, patience=10 * PATIENCE):
        """Longer than in a test, as here the bots' battles are animated."""
        super().wait(condition, patience)


class Paints(QObject):
    """When each paint of the table was over."""

    def __init__(self, user):
        super().__init__()
        self.times = []
        user.table.viewport().installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            QTimer.singleShot(0, lambda: self.times.append(time.perf_counter()))
        return False


def seconds_to_paint(code):
    started = time.time()
    return float(subprocess.check_output([sys.executable, "-c", _PAINTED + code])) - started


def measure_start():
    runs = [(seconds_to_paint(_APP), seconds_to_paint(_BARE)) for _ in range(STARTS + 1)][1:]  # the first warms up
    app, bare = (statistics.median(each) for each in zip(*runs, strict=True))
    print(f"start to first paint: {app:.2f} s, {app / bare:.1f} times an empty Qt window's {bare:.2f} s")


def sit_down(user, game, *seats):
    user.launch(size=(1440, 900))
    user.window.host.worker.ask(Desk.start, Request(game, tuple(map(Seat, seats)), 4))
    user.wait(lambda: user.match is not None and user.match.shown is not None)
    return Paints(user)


def measure_clicks(user, game):
    """A whole game by mouse. A move counts as answered at the first paint after the worker's reply."""
    paints = sit_down(user, game, "human", *["normal"] * (game.usual_players - 1))
    answers, repaints = [], []

    def timed(times, action, *args, move=False):
        number, started = user.match.shown.number, time.perf_counter()
        action(*args)
        user.wait(lambda: not move or user.match.shown.number > number)
        heard = time.perf_counter() if move else started
        user.table.viewport().update()
        user.wait(lambda: bool(paints.times) and paints.times[-1] > heard)
        times.append(1000 * (paints.times[-1] - started))

    while True:
        user.settle()
        if user.view.ending:
            break
        if user.table.form is not None:
            user.press("cancel")
        timed(repaints, lambda: None)
        user.press("hint")
        user.wait(lambda: "Hint:" in user.table.bar.sentence())
        gesture, button = user.table.selection.hinted, user.hinted_button()
        if gesture is None:
            timed(answers, user.press_through, button, move=True)
            continue
        user.key(Qt.Key.Key_Escape)
        timed(answers, user.click, *gesture.source, move=gesture.target is None)
        if gesture.target is not None:
            timed(answers, user.click, *gesture.target, move=True)
    median, repaint = statistics.median(answers), statistics.median(repaints)
    print(
        f"click to paint, {len(answers)} clicks: median {median:.0f} ms, 95th percentile "
        f"{statistics.quantiles(answers, n=20)[-1]:.0f} ms, worst {max(answers):.0f} ms; "
        f"{median / repaint:.1f} times a bare repaint's {repaint:.0f} ms"
    )
    print(f"peak memory over the game: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")


def keep_thinking(setup):
    """Has `hard` think without pause, about one move after another of a game of its own."""
    session = Session(Journal.begin(replace(setup, seats=(Seat("hard"),) * len(setup.seats))))
    session.thinking_time = 2.0

    def go_on(_=None, move=None):
        if move == ():
            return  # the thinker is closed
        if move is not None:
            session.take_thought(move)
        while not session.needs_thought():
            if session.journal.match.decision is None:
                session.journal = Journal.begin(session.journal.setup)
            session.proceed()
        thinker.ask(setup, session.question())

    thinker = Thinker(go_on)
    go_on()
    return thinker


def frame_rate(user, game, thinking):
    """Frames a second of a recorded bot game, replayed with `hard` idle or thinking."""
    Settings().pace = "off"
    updates = []
    sit_down(user, game, "human", *["normal"] * (game.usual_players - 1))
    user.settle()
    user.window.host.worker.replied.connect(updates.append)
    user.window.host.worker.ask(Desk.reseat, 0, "normal")
    user.wait(lambda: bool(user.view.ending))
    user.window.host.worker.replied.disconnect(updates.append)
    late = [update._replace(busy=False) for update in updates[len(updates) // 2 :]]  # when the table is full
    user.match.receive(late[0]._replace(events=()))
    user.match.animator.pace = 1.0
    frames, animator = [], user.match.animator
    animator.findChild(QTimer).timeout.connect(lambda: frames.append(time.perf_counter()))
    thinker = keep_thinking(user.match.setup) if thinking else None
    for update in late[1:]:
        user.match.receive(update)
    Waiter().wait(WATCH_SECONDS * 1000)
    if thinker is not None:
        thinker.close()
    gaps = [1000 * (after - before) for before, after in pairwise(frames)]
    return 1000 / statistics.mean(gaps), statistics.quantiles(gaps, n=20)[-1]


def measure_frames(user, game):
    (idle, _), (busy, slow) = frame_rate(user, game, False), frame_rate(user, game, True)
    print(
        f"animation while `hard` thinks without pause: {busy:.0f} frames a second (95% of gaps under {slow:.0f} ms), "
        f"{busy / idle:.2f} times the {idle:.0f} with nobody thinking"
    )


def main():
    parser = flags_parser()
    parser.add_argument("--game", choices=list(GAMES), default="duel")
    game = GAMES[parser.parse_args().game]
    os.environ["QT_QPA_PLATFORM"] = "xcb"
    with scratch_home() as home:
        measure_start()
        application()
        settings.USUAL_THINKING_TIME = 0.0  # hints only pick the clicks here, so they may come at once
        Settings().language, Settings().pace = "en", "fast"
        user = PatientUser(Waiter(), home)
        measure_clicks(user, game)
        measure_frames(user, game)
        user.quit()


if __name__ == "__main__":
    main()
