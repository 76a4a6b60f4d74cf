"""The app as its own process, on a real X server."""

import os
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager

import pytest

needs_x = pytest.mark.skipif(
    not os.environ.get("CI") and not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
)


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def steps_saved(home):
    with closing(sqlite3.connect(home / "workshop.db")) as database:
        return database.execute("SELECT count(*) FROM autosave_entry WHERE number > 0").fetchone()[0]


@needs_x
def test_play_opens_a_window_whose_button_takes_a_real_click(home, tmp_path):
    server = ["Xvfb", "-displayfd", "1", "-screen", "0", "1600x1000x24", "-nolisten", "tcp"]
    play = [sys.executable, "-m", "qtgame", "play", "duel", "--seed", "1", "--option", "first=0"]
    with running(server, stdout=subprocess.PIPE, text=True) as xvfb, (tmp_path / "errors").open("w") as errors:
        environment = os.environ | {"DISPLAY": f":{xvfb.stdout.readline().strip()}", "QT_QPA_PLATFORM": "xcb"}
        with running(play, env=environment, stderr=errors) as app:
            find = ["xdotool", "search", "--sync", "--onlyvisible", "--name", "Tabletop Workshop"]
            window = subprocess.check_output(find, env=environment, text=True, timeout=60).split()[0]
            for _ in range(120):
                if steps_saved(home):
                    break
                end_turn = ["xdotool", "mousemove", "--window", window, "1060", "672", "click", "1"]
                subprocess.run(end_turn, env=environment, check=True)
                time.sleep(0.25)
            assert steps_saved(home) and app.poll() is None
    assert "Traceback" not in (tmp_path / "errors").read_text()
