"""The program's own start, which the other tests' windows skip."""

import json
import subprocess
import sys

import pytest

import qtgame

START = """
import json, sys
from PySide6.QtCore import QTimer
from PySide6.QtGui import QFileOpenEvent
from qtgame.play.app import application, run_app
from qtgame.play.window import MainWindow

app, save, painted = application(), sys.argv.pop(), []

def paint(window, event):
    if not painted:
        painted.append(print(json.dumps(list(sys.modules))))
        QTimer.singleShot(0, lambda: app.sendEvent(app, QFileOpenEvent(save)))
        look.timeout.connect(lambda: window.host.match and (print(window.host.match.setup.seed), window.close()))

look = QTimer(interval=20)
look.start()
MainWindow.paintEvent = paint
run_app(None)
"""


def test_the_first_paint_waits_for_no_rules_and_a_file_that_the_system_opens_is_loaded(tmp_path):
    qtgame.new_match("duel", seed=77).save(save := tmp_path / "double-clicked.qtsave")
    run = subprocess.run([sys.executable, "-c", START, save], capture_output=True, text=True, timeout=120, check=True)
    modules, seed = run.stdout.splitlines()
    late = {"qtgame.games.packs", "qtgame.games.declaration", "qtgame.play.host", "sqlite3", "multiprocessing"}
    assert "qtgame.play.home" in json.loads(modules) and not late & set(json.loads(modules))
    assert seed == "77"


FAULT = """
import os, sys
from pathlib import Path
from PySide6.QtCore import QTimer
from qtgame.play.app import application, run_app

app, look = application(), QTimer(interval=20)
import qtgame.play.{module} as faulty
faulty.{name} = None
look.timeout.connect(lambda: (box := app.activeModalWidget()) and (print(box.text(), flush=True), os._exit(0)))
look.start()
run_app(Path(sys.argv[1]))
"""


@pytest.mark.parametrize(
    ("module", "name", "place"),
    [
        ("home", "_NARROW_PANEL", "resizeEvent"),
        ("match_screen", "side_width", "resizeEvent"),
        ("host", "Drops", "Host"),
    ],
)
def test_an_error_inside_a_resize_or_at_the_start_is_logged_and_shown(module, name, place, tmp_path, home, warm_home):
    """Home's class is there before the application, and the match screen's comes after it."""
    qtgame.new_match("duel").save(save := tmp_path / "game.qtsave")
    command = [sys.executable, "-c", FAULT.format(module=module, name=name), save]
    run = subprocess.run(command, capture_output=True, text=True, timeout=120, check=True)
    assert "TypeError" in run.stdout and place in (home / "errors.log").read_text("utf-8")
