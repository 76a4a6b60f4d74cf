import runpy
import wave
from array import array
from pathlib import Path
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QProcess

from qtgame.games.registry import GAMES
from qtgame.play.sound import player
from qtgame.play.sound.names import Sound
from qtgame.play.sound.soundtrack import Soundtrack
from qtgame.play.sound.speaker import Speaker, speaker
from qtgame.play.tables.motion import Animator, pause
from qtgame.play.tables.registry import TABLES
from qtgame.saves.setup import Seat
from qtgame.system.paths import RESOURCES
from tests.play.positions import piece, position

FOLDER = RESOURCES / "sounds"
HIT = SimpleNamespace(key="hit")

# These stand in for the library, so that no test reaches a real device.
NO_LIBRARY = "import os; os.write(2, b'ALSA lib: cannot find card'); raise ImportError"
DEVICE = """
import os, pathlib
class PlaybackDevice:
    backend, running = {backend!r}, False
    def __init__(self, **options): os.write(2, b'ALSA lib: a complaint')
    def __enter__(self): return self
    def __exit__(self, *error): pass
    def start(self, stream): pathlib.Path(__file__).with_name('heard').write_bytes(stream.send(2000))
"""


class Ear:
    audible = True

    def __init__(self):
        self.heard = []
        self.play = self.heard.append

    def open(self):
        pass


def test_the_files_are_what_the_script_makes_and_are_quiet(tmp_path):
    runpy.run_path(str(Path(__file__).parents[2] / "packaging" / "make_sounds.py"))["write"](tmp_path)
    assert {path.stem for path in FOLDER.iterdir()} == set(Sound)
    for path in FOLDER.iterdir():
        with wave.open(str(path)) as file:
            assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, player.RATE)
        kept, made = player.read_sound(path), player.read_sound(tmp_path / path.name)
        assert max(abs(a - b) for a, b in zip(kept, made, strict=True)) <= 1
        assert 0.1 < max(map(abs, kept)) / 2**15 < 0.4 and abs(kept[0]) + abs(kept[-1]) < 50  # or it would click


@pytest.mark.parametrize("game", TABLES)
def test_a_table_gives_sounds_to_events_that_its_game_has(game):
    unworded = {"lucky", "unlucky"}  # the effects' own, which no game has a line for
    assert TABLES[game].sounds and set(TABLES[game].sounds) - unworded <= set(GAMES[game].lines)


def test_sounds_that_overlap_are_added_and_never_wrap_round():
    mixer = player.Mixer()
    mixer.add(array("h", [100, 200, 30_000]), 1.0)
    assert list(mixer.take(1)) == [100]
    mixer.add(array("h", [100, 30_000, -40]), 0.5)
    assert list(mixer.take(5)) == [250, 32_767, -20, 0, 0]


@pytest.mark.parametrize("shown", [True, False])
def test_an_event_sounds_once_if_it_is_watched_and_not_if_it_is_skipped(qapp, shown):
    ear = Ear()
    track, animator = Soundtrack({"hit": Sound.HIT}, ear), Animator(None, 1.0)
    animator.play(tween for _ in range(20) for tween in track.along(HIT, pause(300) if shown else iter(())))
    animator.skip()
    assert not animator.running and ear.heard == []
    for tween in track.along(HIT, pause(300) if shown else iter(())):
        for gone in (0.0, 0.3, 0.6, 1.0):
            tween.step(gone)
    assert ear.heard == [Sound.HIT]


@pytest.mark.parametrize("winners, sound", [((0,), Sound.WIN), ((1,), Sound.LOSS), ((), Sound.LOSS)])
def test_the_end_sounds_as_it_went_for_the_people_unless_it_is_only_loaded(winners, sound):
    ear, view = Ear(), SimpleNamespace(round=3, active=1, ending="health", winners=winners)
    setup = SimpleNamespace(seats=(Seat("human"), Seat("normal")))
    facts = {"view": view, "setup": setup, "events": (HIT,), "history": None, "asked": None, "decision": None}
    for opens in (True, False):
        Soundtrack({}, ear).arrive(SimpleNamespace(**facts, opens=opens), animated=True)
    assert ear.heard == [sound]


def test_with_animations_off_only_a_persons_own_move_and_turn_are_heard(user, monkeypatch):
    ear = Ear()
    monkeypatch.setattr("qtgame.play.sound.soundtrack.speaker", lambda: ear)
    user.sit_at(position(piece("goat", "hand")))
    assert ear.heard == []
    user.then_settle(user.drag, ("hand", 0), ("cell", "a1"))
    assert ear.heard == [Sound.CARD]
    start = user.view.round
    while user.view.round == start:
        user.then_settle(user.press, "main")
    assert ear.heard == [Sound.CARD, Sound.TURN]


def test_a_match_in_a_test_starts_no_player(qapp):
    speaker().set_volume(1.0)
    Soundtrack({})
    assert speaker().process.state() == QProcess.ProcessState.NotRunning


@pytest.fixture
def start(qtbot, tmp_path, monkeypatch):
    owner = QProcess()
    output = Speaker(owner)

    def start(library, volume=0.5):
        (tmp_path / "miniaudio.py").write_text(library)
        monkeypatch.setenv("PYTHONPATH", str(tmp_path))
        monkeypatch.delenv("QTGAME_SILENT")
        output.set_volume(volume)
        output.open()
        return output

    yield start
    output.close()


def test_a_sound_reaches_the_device_at_its_volume_until_it_is_muted(start, qtbot, tmp_path, capfd):
    output, heard = start(DEVICE.format(backend="ALSA")), tmp_path / "heard"
    output.play(Sound.WIN)  # too early
    qtbot.waitUntil(lambda: output.audible)
    output.play(Sound.COIN)
    qtbot.waitUntil(lambda: heard.exists() and heard.stat().st_size == 4000)
    wanted = [round(each / 2) for each in player.read_sound(FOLDER / "coin.wav")[:2000]]
    assert list(array("h", heard.read_bytes())) == wanted
    output.set_volume(0)
    output.open()
    assert output.process.state() == QProcess.ProcessState.NotRunning and capfd.readouterr().err == ""


@pytest.mark.parametrize("library", [NO_LIBRARY, DEVICE.format(backend="Null")], ids=["no library", "no device"])
def test_with_nothing_to_play_on_all_is_silent(start, qtbot, capfd, library):
    output = start(library)
    qtbot.waitSignal(output.process.finished).wait()
    output.play(Sound.CARD)
    assert not output.audible and capfd.readouterr().err == ""
