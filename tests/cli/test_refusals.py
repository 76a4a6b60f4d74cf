"""Bad input exits with 1 and bad usage with 2. Either way the cause is named, and standard output stays empty."""

import sys

import pytest

from qtgame.saves.document import write_save
from tests.content.tiny import played

needs_no_display = pytest.mark.skipif(sys.platform in ("win32", "darwin"), reason="there is always a display")


def assert_refused(result, code, cause):
    assert (result.code, result.out) == (code, "")
    assert cause in result.err


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("simulate chess --json", "Unknown game “chess”. The games are: duel"),
        ("simulate duel --seats normal,genius", "Unknown seat “genius”"),
        ("simulate duel --seats normal,human", "“human” can't play here"),
        ("simulate duel --seats easy,easy,easy", "can't seat 3"),
        ("simulate duel --pack none", "Unknown pack “none”"),
        ("simulate duel --scenario siege", "Unknown scenario “siege”"),
        ("simulate duel --option colour=red", "Unknown option “colour”"),
        ("simulate duel --option first", "KEY=VALUE, not “first”"),
        ("simulate duel --option first=2", "“first” can't be “2”"),
        ("simulate duel --option fatigue_round=0", "from 1 to 200, not “0”"),
        ("simulate duel --option second_draws=maybe", "can't be “maybe”"),
        ("simulate duel --option faction1=elves", "can't be “elves”"),
        ("play chess", "Unknown game “chess”"),
        ("play duel --seats human,genius", "Unknown seat “genius”"),
        ("screenshot duel out.png --size 10x10", "--size must be from"),
        ("screenshot duel out.png --size big", "not “big”"),
        ("screenshot duel out.png --lang fr", "“--lang” can't be “fr”"),
        ("screenshot duel out.png --lang RU --size 1x1", "--size must be"),
        ("pack cards none --json", "Unknown pack “none”. The packs are: duel-base"),
    ],
)
def test_bad_input(qtgame, line, cause):
    assert_refused(qtgame(line), 1, cause)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("simulat", "simulat"),
        ("--fast", "--fast"),
        ("simulate", "GAME"),
        ("simulate duel --games 0", "--games"),
        ("simulate duel --jobs 0", "--jobs"),
        ("simulate duel --seed x", "--seed"),
        ("screenshot duel", "OUT.png"),
        ("screenshot duel out.png --after -1", "--after"),
        ("pack", "Usage"),
        ("pack cards", "ID"),
    ],
)
def test_bad_usage(qtgame, line, cause):
    assert_refused(qtgame(line), 2, cause)


@needs_no_display
@pytest.mark.parametrize("line", ["", "play duel", "game.save"])
def test_with_no_display_it_names_what_works_without_one(qtgame, tmp_path, line):
    write_save(played(3), tmp_path / "game.save")
    assert_refused(qtgame(line), 1, "no display to open a window on. These commands work without one: simulate")


@needs_no_display
def test_bad_file_is_reported_before_the_missing_display(qtgame, tmp_path):
    (tmp_path / "notes").write_text("milk")
    assert_refused(qtgame("notes"), 1, "notes is not a saved game")
    assert_refused(qtgame("gone.save"), 1, "gone.save: no such file")


def test_missing_qt_library_is_named(qtgame, monkeypatch):
    monkeypatch.setitem(sys.modules, "PySide6.QtWidgets", None)
    assert_refused(qtgame("screenshot duel out.png"), 1, "Qt can't be loaded")


@needs_no_display
def test_a_display_whose_server_has_gone_is_no_display(qtgame, monkeypatch, tmp_path):
    monkeypatch.setenv("DISPLAY", str(tmp_path / "gone"))
    assert_refused(qtgame("play duel"), 1, "no display to open a window on")


@needs_no_display
def test_play_gets_past_a_read_only_data_folder_for_the_window_to_name(qtgame, monkeypatch, home):
    monkeypatch.setattr("os.access", lambda path, mode: path != home)
    assert_refused(qtgame("play duel"), 1, "no display")
    assert_refused(qtgame("simulate duel"), 1, "read-only")
