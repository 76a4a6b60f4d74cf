"""Warnings about art and colours."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QBuffer
from PySide6.QtGui import QColor, QImage

from qtgame.content.colours import NAMES, is_colour
from qtgame.content.images import is_whole
from qtgame.content.looks import look_warnings
from qtgame.games.packs import Content
from qtgame.games.registry import GAMES
from tests.content.qtpack.zips import png
from tests.games.proving import base_pack


def warned(pack):
    return [(each.id, each.field) for each in look_warnings(GAMES[pack.game], pack, Content([pack])) if each]


@pytest.mark.parametrize("game", GAMES)
def test_no_base_pack_has_any(game):
    assert warned(base_pack(game)) == []


def test_every_place_of_an_icon_or_a_colour_is_looked_at():
    pack, game = base_pack("quest"), GAMES["quest"]
    kind, deck, room, tale = next(iter(game.kinds)), next(iter(game.backs)), pack.rooms[0], pack.scenarios[0]
    backs = {deck: {"icon": "?", "colour": "#12", "foo": ""}, "nodeck": {}}
    parts = {"rooms": [replace(room, icon="?", tint="nope")], "scenarios": [replace(tale, icon="?")]}
    own = [f"frame-{kind}", "", f"back-{deck}-icon", f"back-{deck}-colour", "", ""]
    assert warned(replace(pack, frames={kind: "zzz", "nokind": "#fff"}, backs=backs, **parts)) == [
        *((pack.id, field) for field in own),
        (room.id, "icon"),
        (room.id, "tint"),
        (tale.id, "icon"),
    ]


def test_a_colour_is_what_qt_takes_for_one():
    assert set(QColor.colorNames()) == NAMES
    for written in ["Red", "sky blue", "blue-ish", "#ggg", "fff", *("#" + "A" * length for length in range(14))]:
        assert is_colour(written) == QColor.isValidColorName(written), written


def test_a_picture_that_is_cut_anywhere_is_not_whole(qapp):
    buffer = QBuffer()
    QImage.fromData(png(16, 16)).save(buffer, "jpeg")
    photo = bytes(buffer.data().data())
    with_thumbnail = photo[:2] + b"\xff\xe1" + (len(photo) + 2).to_bytes(2) + photo + photo[2:]
    for data in (png(), photo, with_thumbnail):
        assert is_whole(data) and is_whole(data + b"more")
        assert not any(is_whole(data[:end]) for end in range(len(data)))
    assert not is_whole(png()[:44] + b"?" + png()[45:])
