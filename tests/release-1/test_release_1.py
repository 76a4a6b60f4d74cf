"""What the first release stored opens whole. Never make these files again."""

import gzip
import json
import shutil
from pathlib import Path

import pytest

import qtgame
from qtgame.content.backups import FILE_NAME
from qtgame.content.database import Database
from qtgame.content.library import load_pack
from qtgame.content.packfile import pack_to_json
from qtgame.play.settings import Settings
from qtgame.saves import autosave, history, progress
from qtgame.saves.replay import Replay

HERE = Path(__file__).parent
EXPECTED = json.loads(gzip.decompress((HERE / "expected.json.gz").read_bytes()))


def unpacked(name, folder):
    folder.mkdir(exist_ok=True)
    (folder / name).write_bytes(gzip.decompress((HERE / f"{name}.gz").read_bytes()))
    return folder / name


def holds(now, then):
    """A later release may add fields."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    return len(now) == len(then) and all(map(holds, now, then)) if isinstance(then, list) else now == then


@pytest.mark.parametrize("game", ["duel", "munchkin", "quest", "wuxia"])
def test_a_save_from_the_middle_of_a_fight_shows_the_same_and_plays_on(game, tmp_path):
    match, then = qtgame.load_match(unpacked(f"{game}.qtsave", tmp_path)), EXPECTED["saves"][game]
    assert holds([match.view(seat).to_dict() for seat in range(match.players)], then["views"])
    assert holds(match.series(), then["series"])
    for _ in range(50):
        if not match.over:
            match.choose(match.decision.options[0])
    assert match.view(0).to_dict() != then["views"][0]


def test_the_database_keeps_its_packs_games_and_progress(home):
    unpacked(FILE_NAME, home)
    with Database.open() as database:
        for name, then in EXPECTED["packs"].items():
            assert holds(pack_to_json(load_pack(database, name)), then)
        ((row, *_),), (past,) = autosave.unfinished(database, 9), history.finished(database)
        assert len(autosave.resume(database, row)[0].steps) == 30
        replay = Replay(autosave.resume(database, past.id)[0])
        assert past.winners == replay.state_at(replay.length).winners == tuple(EXPECTED["winners"])
        assert progress.solved(database) == {("duel-base", "duel-tutorial")}


def test_the_settings_read_the_same(home):
    home.mkdir()
    shutil.copy(HERE / "settings.ini", home)
    settings = Settings()
    assert {name: getattr(settings, name) for name in EXPECTED["settings"]} == EXPECTED["settings"]
    assert settings.last_form("wuxia") == {"players": 3, "name0": "Аня"}
