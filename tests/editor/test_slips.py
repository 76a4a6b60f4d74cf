"""A key pressed in the wrong place, or a change with a reach that is easy to miss, costs nobody their work."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from qtgame.games.packs import Content
from qtgame.games.registry import GAMES
from tests.editor import card_work as work
from tests.editor.designer import CTRL

DELETE = Qt.Key.Key_Delete


def test_delete_outside_the_table_leaves_the_card_and_in_it_says_what_went(designer):
    work.start(designer, "duel")
    work.make(designer, "Yak")
    designer.press("add-ability")
    for place in (designer.find("ability0-do0"), designer.window.shelf):
        place.setFocus()
        designer.key(DELETE)
    assert len(designer.stored().cards) == 1
    designer.page.table.setFocus()
    designer.key(DELETE)
    assert (designer.stored().cards, designer.window.status.text()) == ([], "Deleted: Yak.")


def test_delete_right_after_a_drop_takes_off_the_element(designer):
    work.start(designer, "wuxia", "missions")
    mission = work.make(designer, "Errand")
    designer.carry("elements", "el-shrine", *work.on_scene(designer, 5, "b2"))
    assert len(designer.thing.marked) == 2
    designer.key(DELETE)
    assert designer.stored().missions == [mission]


@pytest.mark.parametrize("key", [Qt.Key.Key_N, Qt.Key.Key_D])
def test_a_command_keeps_what_is_being_typed_in_a_cell(designer, key):
    work.start(designer, "duel")
    work.make(designer, "Yak")
    designer.page.table.setFocus()
    designer.key(Qt.Key.Key_F2)
    QTest.keyClicks(QApplication.focusWidget(), "Ibex")
    designer.key(key, CTRL)
    first, _ = designer.stored().cards
    assert first.name == {"en": "Ibex"}


def test_an_edit_of_many_leaves_a_removed_card_out_of_the_game(designer):
    work.start(designer, "duel")
    designer.page.reveal(["nut-smuggler"])
    designer.press("delete")
    assert not designer.find("copies").isEnabled()
    designer.page.reveal(["lost-sapper", "nut-smuggler"])
    designer.type("copies", 9)
    assert [(card.id, card.copies) for card in designer.stored().cards] == [("lost-sapper", 9)]
    assert "nut-smuggler" not in designer.window.bench.content.cards


def test_a_tile_is_renamed_whole_even_through_another_tiles_name(designer):
    work.start(designer, "quest", "rooms")
    work.make(designer, "Well", kind="room")
    designer.press("face1")
    designer.type("tile", "tile-0")
    QTest.keyClicks(designer.find("tile"), "1 again")
    assert [room.tile for room in designer.stored().rooms] == ["tile-01 again"] * 2


def test_either_face_sets_the_copies_of_its_tile(designer):
    def tiles():
        return len(GAMES["quest"].rules(Content(designer.window.bench.content.packs), 2, {})[0].tiles)

    work.start(designer, "quest", "rooms")
    work.make(designer, "Well", kind="room")
    designer.press("face1")
    before = tiles()
    designer.type("copies", 3)
    assert tiles() == before + 2


def test_an_entrance_made_a_room_gets_arrows(designer):
    work.start(designer, "quest", "rooms")
    work.make(designer, "Porch", kind="entrance")
    designer.choose("kind", "room")
    assert (designer.thing.arrows, designer.problems()) == ("NESWNS", [])


def test_what_can_never_come_into_play_is_warned_of(designer):
    work.start(designer, "wuxia", "villages")
    work.make(designer, "Nowhere")
    designer.open("factions")
    designer.press("new")
    assert designer.problems() == [
        "Nowhere: No road leads to it.",
        "New faction: It has no card, so nobody can play it.",
    ]


def test_a_second_change_to_a_base_pack_can_join_the_first(designer):
    for field, answer in (("copies", "expand"), ("attack", "last")):
        designer.window.reveal("cards", ["nut-smuggler"], pack="duel-base")
        designer.type(field, 9)
        designer.press(answer)
        designer.settle()
    assert [(card.copies, card.figures["attack"]) for card in designer.stored("my-expansion").cards] == [(9, 9)]


def test_a_position_of_a_trial_opens_in_the_same_editor(designer):
    work.start(designer, "duel")
    work.make(designer, "Yak")
    player = designer.try_it()
    player.menu("Make a scenario")
    player.find("name").setText("Tight spot")
    QTest.keyClick(player.find("name"), Qt.Key.Key_Return)
    designer.wait(lambda: designer.page.section == "scenarios")
    assert designer.thing.name == {"en": "Tight spot"}
