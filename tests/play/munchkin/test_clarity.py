"""The table says no more and no less than is so."""

from dataclasses import replace
from itertools import combinations

from PySide6.QtCore import QRectF

from qtgame.games.registry import GAMES
from qtgame.play.tables.adventurer.faces import TileFace
from qtgame.play.tables.adventurer.scene import _hand_boxes
from qtgame.render import paint
from qtgame.render.cards import card_face
from qtgame.render.faces import pixmap
from qtgame.render.style import apply_theme
from qtgame.system.language import load_language
from tests.games.munchkin.table import ability
from tests.games.proving import base_content, base_pack
from tests.play.munchkin.spots import held, tick


def test_a_click_on_the_door_kicks_it_and_a_killed_monster_leaves_the_middle(user, game, sit):
    game.set_levels(5, 1, 1)
    game.give(game.item(1))
    game.stack(game.monster(1, treasures=0))
    sit()
    sprites = user.table.stage.sprites
    user.then_settle(user.click, "door")
    assert user.asked == "ask.fight" and sprites["odds",].face.least == 5
    user.then_settle(user.press, "main")
    assert user.asked == "ask.end" and user.view.turned and ("spread", 0) not in sprites
    assert ("door",) not in user.lit()


def test_the_monster_whose_death_ends_the_game_is_dimmed(user, game, sit):
    game.set_levels(9, 1, 1)
    game.fight(1)
    sit()
    sprites, foe = user.table.stage.sprites, ("foe", user.view.fight.foes[0].id)
    assert not sprites[foe].face.dimmed
    user.then_settle(user.press, "main")
    assert user.view.winners and sprites[foe].face.dimmed


def test_a_found_card_says_where_it_went_and_arrows_end_where_cards_will_lie(user, game, sit):
    boots = game.give(game.item(1, slot="feet"))
    game.give("elf")
    game.kick()
    sit()
    table, stage = user.table.table, user.table.stage
    assert stage.sprites["spread caption",].face.words == "Behind the door: it went to your hand"
    for card, place in (("elf", ("player", 0)), (boots, ("slot", "feet"))):
        hinted = next(
            each for each in table.gestures() if each.source == held(user, card) and each.move[0].verb == "lay"
        )
        assert table.way(hinted)[-1] == stage.box(place).center()


def test_the_help_form_counts_only_what_is_ticked(user, game, sit):
    hat = game.wear(1)
    game.wear(1)
    game.fight(9)
    sit()
    user.press_labelled("Ask for help…")
    assert user.find("gives-title").text() == "You give: no cards"
    tick(user, "gives", hat)
    user.wait(lambda: user.find("gives-title").text() == "You give: 1 card")


def test_no_card_of_a_crowded_fight_hides_another(user, game, sit):
    game.fight(30)
    for _ in range(4):
        monster = game.give(game.monster(20), 1)
        game.cast(game.design("trick", ability("in_fight", "wander")), seat=1)
        game.choose("bring", monster)
    game.skip_to("ask.fight")
    sit()
    stage = user.table.stage
    boxes = [stage.box(key) for key in stage.spots() if key[0] in ("foe", "played", "side")]
    assert len(boxes) >= 7 and not any(one.intersects(other) for one, other in combinations(boxes, 2))


def test_a_small_hand_grows_broader_so_that_russian_rules_are_seldom_cut(qapp):
    apply_theme(qapp)
    game, content, row = GAMES["munchkin"], base_content("munchkin"), QRectF(0, 0, 830, 145)
    cards = [card_face(game, content, card, load_language("ru")) for card in base_pack("munchkin").all_cards()]
    cards = [card for card in cards if len(card.text) > 90]
    widths = [_hand_boxes(row, 4, [card] * 4)[0].width() for card in cards]
    whole = [replace(card, broad=True).fit(width, 145).whole for card, width in zip(cards, widths, strict=True)]
    assert all(whole) and min(widths) == 104 < max(widths)


def test_a_tile_takes_narrower_type_for_a_long_word(qapp, monkeypatch):
    apply_theme(qapp)
    written = []
    monkeypatch.setattr(paint, "text", lambda painter, box, words, font, *rest: written.append((words, font, box)))
    pixmap(TileFace("Нарисованная дверь", "hand", "#808080", "", False, True), 75, 78, 1.0)
    assert [words for words, _, _ in written] == ["Нарисованная", "дверь"]
    assert all(paint.text_width(words, font) <= box.width() for words, font, box in written)
