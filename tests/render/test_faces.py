from dataclasses import replace

import pytest

from qtgame.games.duel.game import DUEL
from qtgame.games.packs import Content
from qtgame.games.registry import GAMES
from qtgame.games.wuxia.game import WUXIA
from qtgame.render import paint, theme
from qtgame.render.cards import card_face
from qtgame.render.faces import DieFace, IconFace, pixmap
from qtgame.system.language import load_language
from tests.games.proving import base_content
from tests.games.wuxia.table import pack_of, quan

FULL_HAND_AT_1280 = (93, 154)
ENLARGED = (216, 302)


@pytest.fixture
def faces(qapp, duel_base):
    theme.load_fonts()
    content = Content([duel_base])
    return [card_face(DUEL, content, card, load_language(code)) for code in ("en", "ru") for card in duel_base.cards]


@pytest.mark.parametrize("size", [FULL_HAND_AT_1280, ENLARGED])
def test_every_base_card_shows_its_whole_name_and_text(faces, size):
    def cut(face):
        fit = face.fit(*size)
        lines = [(line, theme.font(fit.size)) for line in fit.lines]
        lines += [(line, theme.font(theme.SMALLEST, serif=True)) for line in fit.name]
        return not fit.whole or any(paint.text_width(line, font) > size[0] * 0.96 for line, font in lines)

    assert [face.name for face in faces if cut(face)] == []


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_card_shows_its_whole_text_when_enlarged(qapp, game):
    theme.load_fonts()
    content = base_content(game.id)
    cards = content.cards.values()
    faces = [card_face(game, content, card, load_language(code)) for code in ("en", "ru") for card in cards]
    assert [face.name for face in faces if not face.fit(*ENLARGED).whole] == []


def test_a_quan_card_draws_its_pattern_and_words_it_only_when_enlarged(qapp):
    theme.load_fonts()
    card = quan("kick", "strike", ".x/o.", power=2, dan=3)
    face = card_face(WUXIA, Content([pack_of([card])]), card, load_language("en"))
    assert (face.subtitle, face.pattern) == (("Strike 2", "Dan 3"), ((1, 1),))
    assert face.fit(*ENLARGED).lines and not face.fit(*FULL_HAND_AT_1280).lines
    image = pixmap(face, 128, 180, 1.0).toImage()
    x, y, step = face.bleed + 64, face.bleed + 146, 11
    painted = [
        image.pixelColor(x + right * step, y - ahead * step).name() for right, ahead in ((0, 0), (1, 1), (-1, 1))
    ]
    assert painted[:2] == [theme.INK, face.tint] and painted[2] not in painted[:2]


def test_an_amount_stays_on_one_line_with_its_noun_if_that_fits(qapp):
    theme.load_fonts()
    font = theme.font()
    assert paint.wrap("Win: +2 Glory", font, paint.text_width("Win: +2 Gl", font)) == ["Win:", "+2 Glory"]
    assert paint.wrap("+2 Glory", font, paint.text_width("Glory", font)) == ["+2", "Glory"]


def test_text_too_long_for_any_size_is_cut_short_inside_the_card(faces):
    fit = replace(faces[0], text="word " * 300).fit(*FULL_HAND_AT_1280)
    assert not fit.whole and fit.size == theme.SMALLEST
    assert fit.art + len(fit.lines) * fit.size < FULL_HAND_AT_1280[1] - 30


@pytest.mark.parametrize("ratio", [1.0, 1.25, 2.0])
def test_a_face_is_painted_once_at_the_screens_own_resolution(faces, ratio):
    made = pixmap(faces[0], 128, 180, ratio)
    assert (made.devicePixelRatio(), made.width()) == (ratio, (128 + 2 * faces[0].bleed) * ratio)
    assert pixmap(replace(faces[0]), 128, 180, ratio).cacheKey() == made.cacheKey()


def test_an_unknown_icon_is_drawn_as_a_stand_in(qapp):
    unknown, known = (pixmap(IconFace(name, "#ffffff"), 32, 32, 1.0).toImage() for name in ("no-such", "card-random"))
    assert unknown == known and unknown.pixelColor(16, 24).alpha() + unknown.pixelColor(8, 20).alpha() > 0


@pytest.mark.parametrize("roll", range(1, 7))
def test_a_die_has_as_many_pips_as_its_roll(qapp, roll):
    image = pixmap(DieFace(roll), 42, 42, 1.0).toImage()
    places = [DieFace.bleed + 21 + step * 10 for step in (-1, 0, 1)]
    assert sum(image.pixelColor(x, y).name() == theme.INK for x in places for y in places) == roll
