import os
import subprocess
import sys

from PySide6.QtGui import QImage

from qtgame.games.duel.game import DUEL
from qtgame.play.screenshot import played_on
from qtgame.saves.setup import Request, Seat


def screenshot(out, *flags):
    environment = {key: value for key, value in os.environ.items() if key not in ("DISPLAY", "QT_QPA_PLATFORM")}
    command = [sys.executable, "-m", "qtgame", "screenshot", "duel", str(out), "--seed", "1", *flags]
    return subprocess.run(command, env=environment, capture_output=True, text=True, check=False)


def test_it_pictures_the_window_with_no_display_at_the_size_and_in_the_language_asked(tmp_path, warm_home):
    for code in ("en", "ru"):
        done = screenshot(tmp_path / f"{code}.png", "--after", "40", "--size", "1280x720", "--lang", code)
        assert (done.returncode, done.stderr) == (0, "")
    english, russian = (QImage(str(tmp_path / f"{code}.png")) for code in ("en", "ru"))
    assert english.size().toTuple() == russian.size().toTuple() == (1280, 720)
    assert english != russian
    assert english.pixelColor(4, 400).name() == "#14181f"


def test_a_picture_that_cannot_be_written_is_named(tmp_path, warm_home):
    done = screenshot(tmp_path / "nowhere" / "out.png")
    assert done.returncode == 1 and "nowhere" in done.stderr and "Traceback" not in done.stderr


def test_it_shows_seat_0_and_stops_at_the_end_of_the_game(duel_base):
    setup = Request(DUEL, (Seat("normal"), Seat("random")), 1).settle([duel_base])
    early, late = played_on(setup, 0).update().view, played_on(setup, 10**6).update().view
    assert (early.seat, early.round, len(early.hand)) == (0, 1, 7)
    assert late.ending and late.seat == 0
