"""Pack files in the play window, and a stranger's words and pictures on the table."""

import re
import zlib
from dataclasses import asdict, replace

import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QTextDocument
from PySide6.QtWidgets import QLabel, QWidget

from qtgame.content.database import Database
from qtgame.content.library import load_pack
from qtgame.content.packfile import pack_from_json
from qtgame.games.registry import GAMES
from qtgame.play.match_screen import MatchScreen
from qtgame.play.screenshot import played_on
from qtgame.render import pictures
from qtgame.render.icons import draw_icon
from qtgame.saves.setup import Request, Seat
from tests.content.qtpack.zips import PAINTED, chunk, picture, png, written
from tests.content.tiny import TINY, played
from tests.games.proving import base_pack
from tests.play.user import drop_file

MARKUP = '<img src="other.png">'


def stored():
    with Database.open() as database:
        return load_pack(database, "tiny")


def test_a_pack_named_at_the_start_is_shown_first_and_then_offered_for_play(user, tmp_path):
    user.launch(written(PAINTED, tmp_path / "my pack v1.2"))
    user.press("import")
    assert "“Tiny” is imported" in user.message()
    assert stored() == PAINTED
    user.press("new-duel")
    assert user.find("pack-tiny").text() == "Tiny"


def test_a_pack_dropped_on_a_match_leaves_that_as_it_is(user, tmp_path):
    user.sit_at(played(3))
    match = user.match
    for pack, answer in [(PAINTED, "import"), (replace(TINY, version="2"), "replace")]:
        drop_file(user.window, written(pack, tmp_path / "sent.qtpack"))
        user.press(answer)
        user.message()
        assert (stored(), user.match) == (pack, match)


def test_a_bad_file_is_explained(user, tmp_path):
    (tmp_path / "bad.qtpack").write_text("hello")
    user.launch(tmp_path / "bad.qtpack")
    assert "not a pack" in user.find("lines").toPlainText()


def marked_up(data, key=""):
    if isinstance(data, dict):
        return {name: marked_up(value, name) for name, value in data.items()}
    if isinstance(data, list):
        return [marked_up(each) for each in data]
    return MARKUP if key in ("en", "ru", "icon", "emblem") or str(data).startswith("#") else data


@pytest.mark.parametrize("scenario", [None, 0])
@pytest.mark.parametrize("game", GAMES)
def test_no_word_of_a_pack_becomes_markup_on_the_table(qtbot, game, scenario):
    pack = pack_from_json(marked_up(asdict(base_pack(game))))
    seats = (Seat("human"), Seat("normal"), Seat("normal"))[: GAMES[game].usual_players] if scenario is None else ()
    name = None if scenario is None else pack.scenarios[scenario].id
    setup = Request(GAMES[game], seats, 1, scenario=name).settle([pack])
    screen = MatchScreen(setup, None, pace=0)
    qtbot.addWidget(screen)
    screen.show()
    screen.receive(played_on(setup, 25 if scenario is None else 0).update())
    view = screen.table
    rich = [tip.html for spot in view.stage.spots() if (tip := view.table.tip(spot, None, None))]
    rich += [each.text() for each in screen.findChildren(QLabel) if each.textFormat() != Qt.TextFormat.PlainText]
    rich += [each.toolTip() for each in screen.findChildren(QWidget)]
    rich += [each.toHtml() for each in screen.findChildren(QTextDocument)]
    assert any("&lt;img" in each for each in rich)
    assert not [each for each in rich if re.search(r'<img src="other', each)]


def drawn(name, colour):
    image = QImage(40, 40, QImage.Format.Format_RGB32)
    image.fill("white")
    with QPainter(image) as painter:
        draw_icon(painter, name, QRectF(0, 0, 40, 40), colour)
    return image


def test_a_colour_cannot_add_to_an_icons_svg(qapp):
    assert drawn("goat", 'red"/><rect width="512" height="512" fill="red"/><path fill="red') == drawn("goat", "black")


def test_a_huge_picture_is_kept_small_and_its_notes_are_not_unpacked(qapp):
    art = picture(png(4000, 3000, extra=chunk(b"zTXt", b"note\0\0" + zlib.compress(b"a" * 1_000_000))))
    pictures.learn_pictures([art])
    assert drawn(art.id, "white").pixelColor(20, 20).name() == "#000000"
    kept = pictures._decoded(art.data)
    assert (kept.width(), kept.textKeys()) == (1400, [])
