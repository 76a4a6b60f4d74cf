"""Plays games in a row in one window, and fails if its memory grows: `python -m tests.survival.marathon [--games 50]`.

Bots play each of the games in turn to its end screen; then its replay is opened, and the window goes home. The first
games fill caches, so the last two fifths of the run are held against the two fifths before them.
"""

import gc
import os
import statistics
import sys
from itertools import cycle, islice
from pathlib import Path

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from qtgame.games.registry import GAMES
from qtgame.play.app import application
from qtgame.play.desk import Desk
from qtgame.play.settings import Settings
from qtgame.saves.journal import Journal
from qtgame.saves.setup import Request, Seat
from tests.benchmarks.harness import flags_parser, scratch_home
from tests.benchmarks.window import PatientUser, Waiter

MOST_GROWTH = 1.05


def play(user, request):
    user.window.host.worker.ask(Desk.start, request)
    user.wait(lambda: user.match is not None and user.match.overlay is not None)
    user.press("replay")
    user.press("close-replay")
    user.press("home")
    user.wait(lambda: user.window.home.listed)


def left_behind():
    """How many widgets and matches there are."""
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect()
    return len(QApplication.allWidgets()), sum(type(each) is Journal for each in gc.get_objects())


def megabytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def main():
    parser = flags_parser()
    parser.add_argument("--games", type=int, default=50)
    count, sizes = parser.parse_args().games, []
    with scratch_home() as home:
        os.environ["QTGAME_SILENT"] = "1"
        application()
        Settings().pace = "off"
        user = PatientUser(Waiter(), home).launch()
        for seed, game in enumerate(islice(cycle(GAMES.values()), count)):
            play(user, Request(game, (Seat("normal"),) * min(game.players), seed))
            widgets, matches = left_behind()
            sizes.append(megabytes())
            print(f"{seed + 1} {game.id}: {sizes[-1]:.0f} MB, {widgets} widgets, {matches} matches", flush=True)
        user.quit()
    fifth = count // 5
    before, after = statistics.mean(sizes[-4 * fifth : -2 * fifth]), statistics.mean(sizes[-2 * fifth :])
    print(f"{before:.0f} MB, and then {after:.0f} MB: ×{after / before:.2f}")
    return int(after / before > MOST_GROWTH)


if __name__ == "__main__":
    sys.exit(main())
