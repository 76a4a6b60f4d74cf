"""Builds the sdist and the wheel, unpacks the wheel outside the checkout, and runs each game and the editor."""

from __future__ import annotations

import os
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
_TRIAL = """
import importlib.metadata, pathlib, editor, qtgame
for package in (editor, qtgame):
    assert pathlib.Path(package.__file__).is_relative_to(pathlib.Path.cwd()), package.__file__
(wheel,) = importlib.metadata.distributions(path=["site"])
assert sorted(each.name for each in wheel.entry_points if callable(each.load())) == ["qtgame", "qtgame-editor"]
from editor.window import EditorWindow
from qtgame.content.database import Database
from qtgame.games.registry import GAMES
from qtgame.play.screenshot import take_screenshot
from qtgame.saves.setup import Request, Seat
from qtgame.content.library import load_pack
from qtgame.system.language import tr

with Database.open() as database:
    for game in GAMES.values():
        setup = Request(game, (Seat("normal"),) * game.usual_players, 1).settle([load_pack(database, game.base_pack)])
        take_screenshot(setup, 20, 1280, 720, "ru", pathlib.Path(f"{game.id}.png"))
    assert tr("Rules") != "Rules"
    window = EditorWindow(database)
    window.begin("duel-base", None)
    assert window.page is not None
    window.close()
"""


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder).resolve()
        subprocess.run([sys.executable, "-m", "hatchling", "build", "--directory", scratch], cwd=ROOT, check=True)
        with tarfile.open(next(scratch.glob("*.tar.gz"))) as sdist:
            names = {name.partition("/")[2] for name in sdist.getnames()}
        if missing := {"resources/packs/duel-base.json", "translations/qtgame_ru.ts", "packaging/lowering.py"} - names:
            sys.exit(f"The sdist lacks {', '.join(missing)}.")
        with zipfile.ZipFile(next(scratch.glob("*.whl"))) as wheel:
            wheel.extractall(scratch / "site")
        own = {
            "PYTHONPATH": str(scratch / "site"),
            "QTGAME_HOME": str(scratch / "home"),
            "QT_QPA_PLATFORM": "offscreen",
        }
        subprocess.run(
            [sys.executable, "-c", _TRIAL], cwd=scratch, env=os.environ | own | {"QTGAME_SILENT": "1"}, check=True
        )


if __name__ == "__main__":
    main()
