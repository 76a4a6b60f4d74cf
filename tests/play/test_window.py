import json

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QLabel, QLineEdit, QPushButton

import qtgame
from qtgame.engine.errors import StorageError
from qtgame.engine.words import Phrase
from qtgame.games.registry import GAMES
from qtgame.play import session
from qtgame.play.home import Home
from qtgame.play.rulebook import Rulebook
from qtgame.play.settings import SYSTEM, Settings
from qtgame.saves.autosave import Autosave
from qtgame.saves.document import write_save
from qtgame.saves.setup import Seat
from tests.play.positions import piece, position

TWO_CARDS = piece("goat", "hand"), piece("ram", "hand")


def pick_file(user, path):
    user.wait(lambda: any(each.isVisible() for each in user.window.findChildren(QFileDialog)))
    dialog = next(each for each in user.window.findChildren(QFileDialog) if each.isVisible())
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    dialog.accept()


def test_new_game_sets_up_what_the_form_says_and_remembers_it(user):
    user.launch()
    user.press("new-duel")
    for name, value in {
        "seat0": "easy",
        "seat1": "human",
        "faction0": "swamp",
        "faction1": "swamp",
        "first": 1,
    }.items():
        user.select(name, value)
    QTest.keyClicks(user.find("name1"), "Ann")
    QTest.keyClicks(user.find("seed"), "12")
    user.find("collector_health").setValue(7)
    user.then_settle(user.press, "start")
    setup = user.match.setup
    assert (setup.seats, setup.seed) == ((Seat("easy"), Seat("human", "Ann")), 12)
    assert (user.view.first, setup.rules.collector_health) == (1, 7)
    assert [player.faction for player in user.view.players] == ["swamp", "swamp"]

    user.launch()
    user.press("new-duel")
    assert (user.find("name1").text(), user.find("collector_health").value()) == ("Ann", 7)
    user.press("reset")
    assert user.find("collector_health").value() == setup.game.options[4].default


def test_a_seed_that_is_no_number_is_named_and_the_form_stays(user):
    user.launch()
    user.press("new-duel")
    QTest.keyClicks(user.find("seed"), "lucky")
    user.press("start")
    errors = [each.text() for each in user.window.findChildren(QLabel) if each.property("role") == "error"]
    assert errors == ["The seed must be a whole number, not “lucky”."] and user.find("seed").text() == "lucky"


def test_a_game_is_saved_from_the_menu_and_opened_from_the_recent_saves(user, tmp_path):
    user.sit_at(position(*TWO_CARDS))
    user.then_settle(user.drag, ("hand", 0), ("cell", "a1"))
    user.menu("Save")
    pick_file(user, tmp_path / "mine")
    path = tmp_path / "mine.qtsave"
    user.wait(lambda: Settings().recent_saves()[0] == path)
    assert qtgame.load_match(path).view(0) == user.view

    user.launch()
    user.find("recent")
    newest = next(each for each in user.window.findChildren(QPushButton, "recent") if each.isVisible())
    assert newest.accessibleName().startswith("mine,")
    user.then_settle(newest.click)
    assert user.cells() == {"goat": "a1"} and user.match.bar.undo_button.isEnabled()


def test_an_unfinished_game_is_deleted_only_after_asking(user):
    user.sit_at(position(*TWO_CARDS))
    user.then_settle(user.drag, ("hand", 0), ("cell", "a1"))
    user.menu("Home")
    user.press("delete-1")
    resume = user.find("continue")
    user.press("confirm")
    user.wait(lambda: not resume.isEnabled())


def test_conceding_ends_the_game_and_the_table_can_still_be_seen(user):
    user.sit_at(position(*TWO_CARDS))
    user.menu("Concede")
    user.then_settle(user.press, "confirm")
    assert user.match.overlay.result.text() == "Bot wins" and "You concede." in user.log()
    user.press("dismiss")
    assert user.match.overlay is None and user.table.isEnabled()
    user.press("main")
    assert user.match.overlay.result.text() == "Bot wins"


def test_the_language_is_switched_in_the_middle_of_a_game(user):
    user.sit_at(position(*TWO_CARDS))
    user.then_settle(user.drag, ("hand", 0), ("cell", "a1"))
    user.menu("Settings")
    user.select("language", "ru")
    user.then_settle(user.press, "apply")
    assert "Вы выставляете карту goat на a1." in user.log()
    assert user.find("rules").text() == "Правила" and user.find("main").text() == "Завершить ход"
    assert QFileDialog.tr("&Open") != "&Open"  # Qt's own words too
    user.press("rules")
    page = user.window.findChild(Rulebook).page.toPlainText()
    assert "D26" in page and "сборщик" in page


@pytest.mark.parametrize(("system", "spoken"), [("ru_RU", "ru"), ("en_GB", "en"), ("de_DE", "en")])
def test_the_language_follows_the_system_by_default(qapp, monkeypatch, system, spoken):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(system))
    assert (Settings().language, Settings().spoken()) == (SYSTEM, spoken)


def test_nonsense_in_the_settings_reads_as_the_defaults(qapp, home):
    home.mkdir()
    (home / "settings.ini").write_text(
        '[General]\nlanguage=7\nanimations="\\"warp\\""\nauto_routine=[\nrecent_saves=[1]\n'
    )
    settings = Settings()
    assert (settings.language, settings.pace, settings.auto_routine, settings.recent_saves()) == (
        SYSTEM,
        "normal",
        True,
        [],
    )


def test_names_that_look_like_markup_stay_text(user):
    name, card = "<b>A&B</b> {n}|%1", '<img src="x">&amp;'
    user.sit_at(position(piece(card, "hand"), seats=(Seat("human", name), Seat("normal", "<i>"))))
    user.click("hand", 0)
    assert card in user.table.bar.sentence()
    user.then_settle(user.click, "cell", "a1")
    assert f"{name} plays {card} on a1." in user.log()
    user.menu("Concede")
    user.then_settle(user.press, "confirm")
    assert user.match.overlay.result.text() == "<i> wins"


def newer(data):
    return json.dumps(json.loads(data) | {"version": 99}).encode()


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [(lambda data: data[:900], "cut off"), (lambda data: data.replace(b"goat", b"boat"), "damaged"), (newer, "newer")],
)
def test_a_bad_save_is_named_and_left_as_it_was_and_the_game_goes_on(user, tmp_path, spoil, cause):
    path = tmp_path / "bad.qtsave"
    write_save(position(*TWO_CARDS), path)
    spoilt = spoil(path.read_bytes())
    path.write_bytes(spoilt)
    user.sit_at(position(*TWO_CARDS))
    user.menu("Open")
    pick_file(user, path)
    message = user.message()
    assert cause in message and str(path) in message and path.read_bytes() == spoilt
    user.then_settle(user.drag, ("hand", 0), ("cell", "a1"))
    assert user.cells() == {"goat": "a1"}


def test_a_read_only_data_folder_is_named_and_the_game_can_still_be_played(user, home, monkeypatch):
    (home / "workshop.db").unlink()
    monkeypatch.setattr("os.access", lambda path, mode: path != home)  # permission bits mean nothing to root
    user.launch()
    message = user.message()
    assert str(home) in message and "read-only" in message
    user.press("new-duel")
    user.then_settle(user.press, "start")
    assert len(user.view.hand) >= 7 and not (home / "workshop.db").exists()


def test_a_failed_autosave_is_reported_and_made_up_for_later(user, monkeypatch):
    def full(*_, **__):
        raise StorageError(Phrase("the disk is full"))

    user.sit_at(position(*TWO_CARDS))
    with monkeypatch.context() as patch:
        patch.setattr(Autosave, "write", full)
        user.then_settle(user.drag, ("hand", 0), ("cell", "a1"))
        assert "the disk is full" in user.message()
    user.then_settle(user.drag, ("hand", 0), ("cell", "b1"))
    user.launch()
    user.then_settle(user.press, "continue")
    assert user.cells() == {"goat": "a1", "ram": "b1"}


def test_an_error_on_the_worker_shows_a_dialog_and_keeps_the_autosave(user, monkeypatch):
    user.sit_at(position(*TWO_CARDS))
    user.then_settle(user.drag, ("hand", 0), ("cell", "a1"))
    with monkeypatch.context() as patch:
        patch.setattr(session, "bot_choice", lambda *_: 1 / 0)
        user.press("main")
        assert "ZeroDivisionError" in user.message()
    assert isinstance(user.window.centralWidget(), Home)
    user.then_settle(user.press, "continue")
    assert user.cells() == {"goat": "a1"} and user.view.round == 2


def test_a_game_is_autosaved_before_its_first_move(user):
    user.sit_at(position(piece("old", "hand")))
    user.sit_at(position(piece("new", "hand")))
    user.menu("Home")
    user.then_settle(user.press, "continue")
    assert user.view.hand == ("new",)


def test_a_rematch_gives_back_the_seat_that_a_bot_finished(user):
    user.sit_at(position(piece("ram", "c6", attack=4), health=(25, 4)))
    user.then_settle(user.menu, "Hand my seat", "Normal bot")
    user.then_settle(user.press, "rematch")
    assert user.match.setup.seats == (Seat("human"), Seat("normal"))


def test_the_homes_buttons_keep_apart_in_the_smallest_window_in_russian(user):
    Settings().language = "ru"
    user.launch(size=(1024, 640))
    for game in GAMES:
        start, rules = user.find(f"new-{game}"), user.find(f"rules-{game}")
        assert start.text() == "Новая партия" and not start.geometry().intersects(rules.geometry())
