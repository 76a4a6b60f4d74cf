"""Folders and language, as the environment sets them."""

import pytest

from qtgame.engine.words import Phrase
from qtgame.system import language, paths


def test_qtgame_home_holds_everything(home):
    assert (paths.data_folder(), paths.settings_file().parent, paths.saves_folder().parent) == (home, home, home)


def test_relative_home_is_made_absolute(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("QTGAME_HOME", "here")
    assert paths.data_folder() == tmp_path / "here"


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({}, "en"),
        ({"LANG": "ru_RU.UTF-8"}, "ru"),
        ({"LANG": "ru_RU.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANG": "en_GB", "LANGUAGE": "uk:ru-RU:en"}, "ru"),
        ({"LANG": "de_DE"}, "en"),
    ],
)
def test_terminal_language(monkeypatch, variables, code):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert language.terminal_language() == code


def test_ts_file_gives_plurals_and_contexts_and_skips_blanks(monkeypatch, tmp_path):
    forms = "".join(f"<numerusform>{{n}} {word}</numerusform>" for word in ("карту", "карты", "карт"))
    (tmp_path / "qtgame_ru.ts").write_text(
        f"<TS><context><message><source>{{n}} card</source><translation>{forms}</translation></message>"
        "<message><source>Draw</source><comment>phase</comment><translation>Добор</translation></message>"
        "<message><source>New</source><translation type='unfinished'/></message></context></TS>",
        encoding="utf-8",
    )
    monkeypatch.setattr(language, "TRANSLATIONS", tmp_path)
    russian = language.load_language.__wrapped__("ru")
    phrases = Phrase("{n} card"), Phrase("Draw", context="phase"), Phrase("Draw"), Phrase("New")
    assert [russian.say(phrase, n=5) for phrase in phrases] == ["5 карт", "Добор", "Draw", "New"]
