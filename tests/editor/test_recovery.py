import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import date

import pytest
from PySide6.QtWidgets import QApplication, QMessageBox

from editor import app
from qtgame.content.backups import FILE_NAME, DamagedDatabase, back_up_if_due, last_good_backup, set_aside
from qtgame.content.database import Database
from qtgame.content.editing import stamps
from qtgame.content.library import store_pack
from qtgame.content.qtpack.reading import read_qtpack
from qtgame.content.sheets.choices import Choices
from qtgame.content.sheets.links import SheetLink, link_of, store_link
from qtgame.play.settings import Settings
from qtgame.play.speech import speak
from qtgame.system.work import finish
from tests.content.mishaps import lose
from tests.content.tiny import TINY


def test_damage_that_is_met_in_a_pack_brings_the_offer_and_the_editor_goes_on(designer, home):
    store_pack(designer.database, TINY)
    back_up_if_due(home / FILE_NAME, date.today())
    with closing(sqlite3.connect(home / FILE_NAME)) as connection, connection:
        connection.execute("UPDATE card SET name = '{' WHERE pack_id = 'tiny'")
    designer.begin("tiny")
    look(designer)
    assert "damaged" in designer.window.status.text()
    designer.press("restore")
    assert designer.window.status.text() == "Saved"
    designer.press("new")
    assert designer.stored("tiny").cards[:-1] == TINY.cards and len(list(home.glob("*-damaged-*.db"))) == 1


@pytest.fixture
def ahead(designer, home):
    """The open pack has changed since the backup. The editor doesn't look for changes unless a test tells it to."""
    store_pack(designer.database, TINY)
    store_link(designer.database, SheetLink("tiny", home / "cards.csv", Choices(), "", []))
    back_up_if_due(home / FILE_NAME, date.today())
    designer.begin("tiny").window.looking.stop()
    designer.type("attack", 9)
    designer.wait(lambda: not designer.window._shelving.isActive())
    return designer


def figures(designer, pack="tiny"):
    first = designer.stored(pack).cards[0].figures
    return first["attack"], first["health"]


def not_now():
    QApplication.activeModalWidget().defaultButton().click()


def look(designer):
    designer.window.looking.timeout.emit()


def test_an_edit_that_meets_a_lost_database_brings_the_offer_and_is_then_made(ahead, home):
    lose(home)
    ahead.type("health", 8)
    ahead.press("restore")
    assert "“Tiny (2)”" in ahead.question()
    assert (figures(ahead), figures(ahead, "tiny-2")) == ((9, 8), (2, 2))
    assert link_of(ahead.database, "tiny").path.name == "cards.csv"


def test_the_offer_closes_when_it_is_answered_in_another_window_and_the_edit_is_made(ahead, home):
    lose(home)
    ahead.type("health", 8)
    set_aside(home / FILE_NAME, None)
    Database.open().close()
    ahead.wait(lambda: QApplication.activeModalWidget() is None)
    assert figures(ahead) == (9, 8) and ahead.window.status.text() == "Saved"


def test_an_export_has_what_another_window_changed_while_the_file_was_chosen(ahead, tmp_path):
    ahead.command("export_pack")
    store_pack(ahead.database, replace(TINY, version="2"))
    ahead.pick_file(path := tmp_path / "out.qtpack")
    ahead.wait_for_work()
    assert finish(read_qtpack(path)).pack.version == "2"


def empty(home):
    (home / FILE_NAME).write_bytes(b"")


@pytest.mark.parametrize("spoil", [lose, empty])
def test_a_loss_is_told_unasked_and_once_and_the_open_pack_can_still_be_exported(ahead, home, tmp_path, spoil):
    spoil(home)
    look(ahead)
    assert QApplication.activeModalWidget().objectName() == "recovery"
    not_now()
    look(ahead)
    assert QApplication.activeModalWidget() is None and "damaged" in ahead.window.status.text()
    ahead.command("export_pack")
    ahead.pick_file(path := tmp_path / "out.qtpack")
    ahead.wait_for_work()
    assert finish(read_qtpack(path)).pack.cards[0].figures["attack"] == 9

    ahead.command("save")
    not_now()
    ahead.command("undo")
    not_now()
    assert len(ahead.window.workshop.history.done) == 1
    ahead.type("health", 8)
    not_now()
    look(ahead)
    ahead.wait(lambda: not ahead.window._shelving.isActive())
    assert QApplication.activeModalWidget() is None and ahead.find("health").value() == 2


@pytest.mark.parametrize("restored", [True, False])
@pytest.mark.parametrize("looked", [True, False])
def test_the_open_pack_and_its_history_outlast_a_recovery_in_another_window(ahead, home, restored, looked):
    set_aside(home / FILE_NAME, last_good_backup(home / FILE_NAME) if restored else None)
    field = ahead.find("health")
    if looked:
        look(ahead)
    field.setValue(8)
    assert figures(ahead) == (9, 8) and ("tiny-2" in stamps(ahead.database)) == restored
    assert ahead.window.workshop.undo() and ahead.window.workshop.undo()
    assert ahead.stored("tiny") == TINY


def test_a_change_made_elsewhere_after_a_recovery_is_taken_in_as_usual(ahead, home):
    set_aside(home / FILE_NAME, None)
    look(ahead)
    store_pack(ahead.database, renamed := replace(TINY, name={"en": "Small"}))
    look(ahead)
    assert ahead.window.workshop.load("tiny") == renamed and "tiny-2" not in stamps(ahead.database)


def test_save_writes_the_open_pack_again_if_the_data_folder_has_gone(ahead, home):
    shutil.rmtree(home)
    ahead.command("save")
    assert figures(ahead) == (9, 2)


def test_save_does_not_say_that_all_is_saved_if_the_data_folder_is_unusable(ahead, home):
    shutil.rmtree(home)
    home.touch()
    ahead.command("save")
    assert "data folder" in ahead.question()


def test_the_offer_at_the_start_is_in_the_chosen_language(qapp, home, monkeypatch):
    Settings().language = "ru"
    (home / FILE_NAME).write_bytes(b"ruined" * 999)
    texts = []
    monkeypatch.setattr("editor.app.has_display", lambda: True)
    monkeypatch.setattr(QMessageBox, "exec", lambda box: texts.append(box.text()))
    with pytest.raises(DamagedDatabase):
        app._database()
    speak("en")
    assert "повреждена" in texts[0]
