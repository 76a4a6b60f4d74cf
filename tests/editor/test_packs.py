from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

import qtgame
from qtgame.content.editing import stamps
from qtgame.content.library import store_pack
from qtgame.games.packs import Content
from qtgame.games.registry import GAMES
from qtgame.play.settings import Settings
from qtgame.render.cards import back_face
from tests.content.tiny import TINY, with_figures
from tests.editor.designer import CTRL


def test_a_new_pack_is_named_and_credited(designer):
    designer.press("new-pack")
    designer.type("pack-name", "Сырые погреба")
    designer.choose("game", "quest")
    designer.press("make")
    designer.open("pack")
    for name, text in {"name-en": "Damp Cellars", "author": "Me", "version": "2", "licence": "CC0"}.items():
        designer.type(name, text)
    designer.type("description-ru", "Сыро.")
    pack = designer.stored()
    assert (pack.id, pack.game, pack.expands, pack.name) == (
        "syrye-pogreba",
        "quest",
        "quest-base",
        {"en": "Damp Cellars"},
    )
    assert (pack.author, pack.version, pack.licence, pack.description) == ("Me", "2", "CC0", {"ru": "Сыро."})
    designer.wait(lambda: designer.window.shelf.items_[pack.id, "pack"].text(0) == "Damp Cellars")


def test_a_copy_has_all_that_its_original_has(designer, duel_base):
    designer.open("pack", "duel-base")
    designer.press("copy-pack")
    designer.press("make")
    copy = designer.stored()
    assert copy.name == {"en": "Battle for Weakness (copy)", "ru": "Битва за Слабость (копия)"}
    assert replace(copy, id=duel_base.id, name=duel_base.name) == duel_base


@pytest.mark.parametrize(("answer", "cards"), [("expand", 1), ("copy", 64)])
def test_editing_a_base_pack_carries_the_change_into_an_expansion_or_a_copy(designer, duel_base, answer, cards):
    designer.open("cards", "duel-base")
    designer.type("attack", 9)
    assert "read-only" in designer.question()
    designer.press(answer)
    assert designer.stored("duel-base") == duel_base
    assert len(designer.stored().cards) == cards
    assert (designer.thing.id, designer.find("attack").value()) == (duel_base.cards[0].id, 9)


def test_declining_leaves_the_base_pack_and_its_form_as_they_were(designer, duel_base):
    designer.open("cards", "duel-base")
    designer.type("attack", 9)
    designer.key(Qt.Key.Key_Space)  # someone who types on must not answer by accident
    designer.press("cancel")
    assert designer.find("attack").value() == duel_base.cards[0].figures["attack"]
    assert len(stamps(designer.database)) == len(GAMES)


def test_a_change_to_a_base_packs_own_fields_doesnt_make_the_expansion_that_pack(designer):
    designer.open("pack", "duel-base")
    designer.type("author", "Me")
    designer.press("expand")
    pack = designer.stored()
    assert (pack.id, pack.expands, pack.author, pack.name) == (
        "my-expansion",
        "duel-base",
        "Me",
        {"en": "My expansion"},
    )


def test_deleting_a_pack_says_which_expand_it(designer):
    store_pack(designer.database, TINY)
    store_pack(designer.database, replace(TINY, id="more", name={"en": "More"}, expands="tiny", cards=[]))
    designer.begin("tiny").open("pack")
    designer.press("delete-pack")
    assert "•  More" in designer.question()
    designer.press("confirm")
    designer.open("cards", "more")
    assert designer.problems() == ["More: Pack “More” expands “tiny”, which is missing."]


def test_deleting_a_faction_says_which_cards_have_it(designer):
    store_pack(designer.database, TINY)
    designer.begin("tiny").open("factions")
    designer.press("delete")
    assert designer.question().endswith("•  Ram\n•  Goat\n•  Ox")
    designer.press("cancel")
    assert designer.stored() == TINY


def test_a_new_faction_with_enough_cards_can_be_played(designer):
    designer.press("expand-duel")
    designer.open("factions")
    designer.press("new")
    designer.type("name-en", "Geese")
    designer.type("colour", "#AA3366")
    designer.type("id", "geese")
    designer.key(Qt.Key.Key_Return)
    assert designer.problems() == [
        "My expansion: Faction “Geese” has too few common cards to deal a hand: 0 of 7.",
        "Geese: It has no card, so nobody can play it.",
    ]
    designer.open("cards")
    designer.press("new")
    designer.type("copies", 7)
    assert designer.page.preview.card.face.tint == "#aa3366"
    assert designer.problems() == []
    match = qtgame.new_match("duel", packs=["my-expansion"], options={"faction0": "geese"})
    assert match.view(0).to_dict()["hand"] == [designer.thing.id] * 7


def test_frames_colour_a_packs_own_cards_and_backs_its_whole_deck(designer):
    designer.press("expand-munchkin")
    designer.new("monster")
    designer.open("pack")
    designer.type("frame-monster", "#112233")
    designer.type("back-door-colour", "#445566")
    designer.open("cards")
    assert designer.page.preview.card.face.tint == "#112233"
    player = designer.try_it()
    player.settle()
    assert player.table.stage.sprites["deck", 0].face.tint == "#445566"
    assert player.match.table.table.narrator.face("sock-eater").tint == GAMES["munchkin"].kinds["monster"].tint
    designer.open("pack")
    designer.press("back-door-reset")
    assert back_face(GAMES["munchkin"], Content([designer.stored()]), "door").tint == "#a8622f"


def test_each_problem_jumps_to_its_field_and_goes_once_mended(designer):
    pack = with_figures(TINY, move=3)
    ram, goat, ox = pack.cards
    store_pack(
        designer.database, replace(pack, cards=[ram, replace(goat, name={}), with_figures(pack, attack=500).cards[2]])
    )
    designer.begin("tiny").open("pack")
    assert designer.problems() == [
        "goat: It has no name.",
        "Ox: “Attack” must be a whole number from 0 to 99, not “500”.",
    ]
    for line, field, card, mend in ((1, "attack", ox, 5), (0, "name-en", goat, "Goat")):
        lines = designer.window.problems.list
        designer.click(lines.viewport(), lines.visualItemRect(lines.item(line)).center())
        designer.settle()
        assert (designer.thing.id, designer.window.focusWidget().objectName()) == (card.id, field)
        designer.type(field, mend)
    assert designer.problems() == ["Goat: It has no Russian name."]


def test_an_error_stops_try_it_and_says_why(designer):
    designer.press("expand-duel")
    designer.press("new")
    designer.type("name-en", "")
    designer.press("try")
    assert "It has no name." in designer.question()
    assert designer.window.trials.window is None
    assert designer.stored().cards[0].name == {}


def test_the_usual_shortcuts(designer):
    designer.press("expand-duel")
    designer.key(Qt.Key.Key_N, CTRL)
    designer.page.table.setFocus()
    designer.key(Qt.Key.Key_D, CTRL)
    assert [card.name["en"] for card in designer.stored().cards] == ["New card", "New card (copy)"]
    designer.page.table.setFocus()
    designer.key(Qt.Key.Key_A, CTRL)
    designer.key(Qt.Key.Key_Delete)
    assert designer.stored().cards == []
    designer.key(Qt.Key.Key_F, CTRL)
    assert designer.window.focusWidget().objectName() == "search"


def test_the_language_changes_in_place_and_the_last_pack_opens_again(designer):
    designer.press("expand-wuxia")
    designer.open("missions")
    designer.press("new")
    mission = designer.thing
    designer.window.bar.commands["language-ru"].trigger()
    designer.settle()
    assert (designer.find("try").text(), designer.thing, Settings().language) == ("Испытать", mission, "ru")
    designer.press("undo")
    assert designer.stored().missions == []
    assert designer.launch().window.bench.pack_id == "my-expansion"


def test_a_name_that_looks_like_markup_stays_text(designer):
    store_pack(designer.database, replace(TINY, name={"en": "<b>x</b>"}, expands="duel-base"))
    designer.begin("tiny").open("pack")
    designer.press("delete-pack")
    labels = [each for each in designer.window.findChildren(QLabel) if "<b>" in each.text()]
    assert len(labels) >= 2
    assert {each.textFormat() for each in labels} == {Qt.TextFormat.PlainText}
