"""An odd home folder, a second window, and no network."""

import json
import os
import shutil
import sys

import pytest

from qtgame.content.backups import FILE_NAME
from qtgame.content.database import Database
from qtgame.content.library import store_pack
from qtgame.content.qtpack.reading import read_qtpack
from qtgame.content.sheets.links import link_of
from qtgame.play.settings import Settings
from qtgame.saves.autosave import resume, unfinished
from qtgame.saves.document import read_save
from qtgame.system.work import finish
from tests.content.tiny import TINY
from tests.play.positions import position
from tests.play.test_window import TWO_CARDS
from tests.play.user import User
from tests.system.processes import python

NO_SOCKETS = {"sockets": [], "control": ["socket.__new__"]}
ASCII = {"PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}


def cells(journal):
    return {unit.card: unit.cell for unit in journal.match.view(0).units}


def autosaved(path):
    with Database(path) as database:
        return [cells(resume(database, each.id)[0]) for each in unfinished(database, 9)]


@pytest.mark.skipif(sys.platform != "linux", reason="XDG folders, and the C locale")
@pytest.mark.parametrize(
    ("variables", "encoding", "further"),
    [({}, "utf-8", ["edit", "simulate"]), (ASCII, "ascii", ["pictures"])],
    ids=["utf-8", "ascii"],
)
def test_a_cyrillic_home_serves_in_the_c_locale_and_no_network_is_used(
    qapp, tmp_path, first_database, monkeypatch, variables, encoding, further
):
    home = tmp_path / "users" / "Иван Петров"
    (data := home / ".local/share/qtgame").mkdir(parents=True)
    shutil.copy(first_database, path := data / FILE_NAME)
    with Database(path) as database:
        store_pack(database, TINY)
    usual = {name: value for name, value in os.environ.items() if not name.startswith(("XDG_", "QTGAME_HOME", *ASCII))}
    env = usual | variables | {"HOME": str(home), "LC_ALL": "C"}
    result = python("-m", "tests.survival.visit", "export", "play", "link", *further, env=env)
    assert result.returncode == 0 and "Traceback" not in result.stderr, result.stderr
    assert json.loads(result.stdout.splitlines()[-1]) == NO_SOCKETS | {"files": encoding}

    assert list(home.parent.iterdir()) == [home]  # nothing went to a misspelt twin
    assert finish(read_qtpack(home / "tiny.qtpack")).pack == TINY
    assert (home / "cards" / "зверь-ox.png").exists() == ("pictures" in further)
    (save,) = home.glob("duel *.qtsave")
    assert autosaved(path) == [cells(read_save(save))] == [{"goat": "a1"}]
    # What it remembers still holds in another locale.
    monkeypatch.setenv("QTGAME_HOME", str(home / ".config/qtgame"))
    assert Settings().recent_saves() == [save, home / "position.qtsave"]
    with Database(path) as database:
        assert link_of(database, "tiny").path == home / "cards.csv"


def test_two_windows_that_play_on_from_one_autosave_keep_both_games(user, qtbot, home, tmp_path):
    user.sit_at(position(*TWO_CARDS))
    other = User(qtbot, tmp_path).launch()
    try:
        other.then_settle(other.press, "continue")
        for person, cell in ((user, "a1"), (other, "c1"), (user, "b1"), (other, "b1")):
            person.then_settle(person.drag, ("hand", 0), ("cell", cell))
    finally:
        other.quit()
    games = sorted(autosaved(home / FILE_NAME), key=lambda game: game["goat"])
    assert games == [{"goat": "a1", "ram": "b1"}, {"goat": "c1", "ram": "b1"}]
