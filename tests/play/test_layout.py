"""No screen has clipped text at 1280×720, or a control without a name, in either language."""

from itertools import combinations

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QDialog, QLabel, QLineEdit

from qtgame.games.registry import GAMES
from qtgame.play.match_screen import MatchScreen
from qtgame.play.session import Session
from qtgame.play.settings import Settings
from qtgame.play.widgets import button, row
from qtgame.render.fitting import fit_warnings
from qtgame.render.style import apply_theme
from qtgame.review.chances import standings
from qtgame.review.choices import Mistake
from qtgame.review.turns import TurningPoint, swings
from qtgame.review.whole import Review
from qtgame.saves.replay import Replay
from qtgame.system.language import use_language
from tests.games.proving import base_content, base_pack
from tests.play.inspection import SCREEN, Inspector, squeezed, unnamed
from tests.play.positions import piece, position
from tests.play.replay.matches import begun, keep, played
from tests.play.replay.test_screens import at_rest

each_language = pytest.mark.parametrize(("code", "size"), [("en", "normal"), ("ru", "normal"), ("ru", "larger")])


@pytest.fixture
def inspector(monkeypatch):
    return Inspector(monkeypatch)


def test_the_inspection_finds_what_it_looks_for(user):
    dialog = QDialog()
    wrapped, field = QLabel("word " * 99, wordWrap=True), QLineEdit(objectName="field")
    dialog.setLayout(row(button("A long label for a button", "long", list), wrapped, field))
    dialog.setFixedSize(160, 40)
    dialog.show()
    assert (len(squeezed(dialog)), unnamed(dialog)) == (2, ["field"])


def look_and_close(user, inspector, name):
    user.press(name)
    user.wait(lambda: any(each.isVisible() for each in user.window.findChildren(QDialog)))
    inspector.look(user.window)
    for dialog in user.window.findChildren(QDialog):
        dialog.close()


@each_language
def test_home_and_its_dialogs(user, inspector, code, size):
    Settings().language, Settings().text_size = code, size
    keep(played("duel", 1, most=9))
    user.launch()
    user.find("continue")
    for game in GAMES.values():
        Settings().remember_form(game.id, {"players": max(game.players)})
        look_and_close(user, inspector, f"new-{game.id}")
        look_and_close(user, inspector, f"challenges-{game.id}")
    for name in ("settings", "keys", "about", "rules-duel", "cards-wuxia"):
        look_and_close(user, inspector, name)
    assert inspector.faults == set()


@each_language
def test_history_the_end_screen_and_a_review(user, inspector, code, size):
    Settings().language, Settings().text_size = code, size
    keep(journal := played("wuxia", 4))
    user.sit_at(journal)
    inspector.look(user.window)
    user.press("home")
    user.press("history")
    user.find("review")
    inspector.look(user.window)
    user.press("replay")
    replay, chances = at_rest(user), standings(Replay(journal))
    user.press("tab-review")
    inspector.look(user.window)
    replay.review.running = True
    turns = tuple(TurningPoint(swing, index % 2 * swing.size) for index, swing in enumerate(swings(chances, [0])))
    replay.show_review(Review(1, tuple(chances), turns, (Mistake(0, 21, 0, (), (), 0.21, 0),)))
    inspector.look_at_table(replay.table)
    assert inspector.faults == set()


@pytest.mark.parametrize("game", GAMES)
def test_every_question_of_a_game_with_the_most_seats(user, inspector, game):
    """Each kind of question is looked at where it first comes, with its forms; and so is every sixth round."""
    session = Session(begun(game, 2, ("human", *["normal"] * (max(GAMES[game].players) - 1))))
    seen = {}
    while (update := session.update()).asked is not None:
        if update.decision is not None:
            for key in (update.decision.prompt.key, update.view.round // 6):
                seen.setdefault(key, update._replace(history=(), events=()))
            session.choose((session.bot_option(update.decision),))
        else:
            session.proceed()
    for code in ("en", "ru"):
        use_language(code)
        screen = MatchScreen(session.journal.setup, None, 0)
        screen.setFixedSize(*SCREEN)
        screen.show()
        for update in {each.number: each for each in seen.values()}.values():
            screen.receive(update)
            inspector.look_at_table(screen.table)
            for offer in filter(None, (screen.table.bar.prompt.main, *screen.table.bar.prompt.others)):
                if offer.move and (form := screen.table.table.form(screen, offer.move)) is not None:
                    form.show()
                    inspector.look(form)
                    form.close()
        screen.close()
    assert len(seen) > 5
    assert inspector.faults == set()


def test_the_duels_parts_keep_apart_with_a_full_hand(user):
    user.sit_at(position(piece("goat", "hand"), spare=9))
    stage = user.table.stage
    assert all(QRectF(user.table.rect()).contains(sprite.box) for sprite in stage.sprites.values())
    parts = [("hand", index) for index in range(10)] + [("player", 0), ("player", 1), ("board",), ("prompt",)]
    assert not [pair for pair in combinations(parts, 2) if stage.box(pair[0]).intersects(stage.box(pair[1]))]


@pytest.mark.parametrize("game", GAMES)
def test_every_base_card_can_be_read_whole_when_it_is_pointed_at(qapp, game):
    apply_theme(qapp)
    assert [each.id for each in fit_warnings(GAMES[game], base_pack(game), base_content(game)) if each] == []
