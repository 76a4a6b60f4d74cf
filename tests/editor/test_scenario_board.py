"""Laying a scenario out on the game's own table."""

import pytest
from PySide6.QtCore import QPointF, Qt

from editor.scenarios.arranging import Thing
from qtgame.games.packs import Piece
from qtgame.games.quest.floor_plan import cell_named
from tests.editor import card_work
from tests.editor import scenario_work as work
from tests.editor.designer import CTRL

RIGHT = Qt.MouseButton.RightButton
BADGER, DONKEY = Piece("unit", "woken-badger", 0, "c2"), Piece("unit", "stubborn-donkey", 0, "e2")
GYM, GOOSE = Piece("room", "gym", place="1,0"), Piece("monster", "goose", 0, "1,0")
BREACH = Piece("active", "monastery-breach", 0)


def set_the_table(designer, game, *pieces, players=None):
    work.start(designer, game)
    if players:
        designer.press("tab-seats")
        designer.choose("seats", players)
    designer.press("tab-table")
    for piece in pieces:
        work.lay(designer, piece)


def laid(designer):
    return designer.stored().scenarios[0].pieces


def undone(designer):
    """The pieces after one undo."""
    designer.key(Qt.Key.Key_Z, CTRL)
    return laid(designer)


def sprite(designer, *key):
    """The table, and the middle of something drawn on it."""
    board = designer.find("board")
    return board.viewport(), board.mapFromScene(board.stage.box(key).center())


def test_a_card_is_dragged_onto_a_cell(designer):
    set_the_table(designer, "duel")
    work.drop(designer, "woken-badger", "unit", "c2")
    assert laid(designer) == [BADGER]
    work.drop(designer, "woken-badger", "collector", "c0")
    assert laid(designer) == [BADGER]
    assert undone(designer) == []


def test_a_card_is_picked_up_with_one_click_and_put_down_with_another_until_escape(designer):
    set_the_table(designer, "duel")
    designer.click(*work.entry(designer, Thing("woken-badger")))
    designer.click(*work.spot(designer, "unit", "c2"))
    designer.click(*work.spot(designer, "unit", "d2"))
    designer.key(Qt.Key.Key_Escape)
    designer.click(*work.spot(designer, "unit", "e2"))
    assert [piece.place for piece in laid(designer)] == ["c2", "d2"]
    assert undone(designer) == [BADGER]


def test_a_double_click_sends_a_thing_where_there_is_a_place_for_it(designer):
    set_the_table(designer, "quest")
    for card in ("goose", "gym", "goose", "anvil"):
        designer.double_click(*work.entry(designer, Thing(card)))
    assert [piece.zone for piece in laid(designer)] == ["deck", "room", "monster", "hand"]
    assert designer.problems() == []
    assert [piece.zone for piece in undone(designer)] == ["deck", "room", "monster"]


def test_a_piece_is_dragged_to_another_cell_with_its_wounds_and_then_to_the_hand_without_them(designer):
    set_the_table(designer, "duel", BADGER)
    designer.type("piece-damage", 2)
    designer.drag(*work.spot(designer, "unit", "c2"), *work.spot(designer, "unit", "f4"))
    wounded = Piece("unit", "woken-badger", 0, "f4", {"damage": 2})
    assert laid(designer) == [wounded]
    designer.drag(*work.spot(designer, "unit", "f4"), *work.spot(designer, "hand", seat=0))
    assert laid(designer) == [Piece("hand", "woken-badger", 0)]
    assert undone(designer) == [wounded]


def test_a_right_click_takes_a_piece_off_and_so_does_delete(designer):
    set_the_table(designer, "duel", BADGER, DONKEY)
    designer.click(*work.spot(designer, "unit", "c2"), RIGHT)
    assert laid(designer) == [DONKEY]
    assert undone(designer) == [BADGER, DONKEY]
    designer.click(*work.spot(designer, "unit", "e2"))
    designer.key(Qt.Key.Key_Delete)
    assert laid(designer) == [BADGER]
    assert undone(designer) == [BADGER, DONKEY]


def test_delete_straight_after_a_drop_takes_off_the_piece_and_spares_the_scenario(designer):
    set_the_table(designer, "duel", BADGER, DONKEY)
    designer.key(Qt.Key.Key_Delete)
    assert laid(designer) == [BADGER]


def test_a_piece_ousts_the_one_that_was_there(designer):
    set_the_table(designer, "duel", BADGER, DONKEY)
    work.drop(designer, "rope-runner", "unit", "c2")
    assert laid(designer) == [DONKEY, Piece("unit", "rope-runner", 0, "c2")]
    assert undone(designer) == [BADGER, DONKEY]
    designer.drag(*work.spot(designer, "unit", "e2"), *work.spot(designer, "unit", "c2"))
    assert laid(designer) == [Piece("unit", "stubborn-donkey", 0, "c2")]


def floor_of(designer, place):
    """Clear of whoever stands in the middle."""
    board = designer.find("board")
    box = board.stage.box(("room", cell_named(place)))
    return board.viewport(), board.mapFromScene(box.topLeft() + QPointF(box.width(), box.height()) / 6)


def test_a_room_takes_its_monsters_along_when_it_is_moved_or_removed(designer):
    set_the_table(designer, "quest", GYM, GOOSE)
    designer.drag(*floor_of(designer, "1,0"), *work.spot(designer, "room", "0,1"))
    assert laid(designer) == [Piece("room", "gym", place="0,1"), Piece("monster", "goose", 0, "0,1")]
    assert undone(designer) == [GYM, GOOSE]
    designer.click(*floor_of(designer, "1,0"), RIGHT)
    assert laid(designer) == []
    assert undone(designer) == [GYM, GOOSE]


def test_what_lies_in_a_room_is_taken_off_by_its_tag_and_the_room_stays(designer):
    set_the_table(designer, "quest", GYM, Piece("gold", place="1,0"), Piece("dropped", "anvil", place="1,0"))
    for icon, left in (("two-coins", ["room", "dropped"]), ("swap-bag", ["room"])):
        designer.click(*sprite(designer, "tag", cell_named("1,0"), icon), RIGHT)
        assert [piece.zone for piece in laid(designer)] == left


@pytest.mark.parametrize(("zone", "pile"), [("deck", "deck"), ("discards", "pile")])
def test_a_pile_takes_card_after_card_and_gives_up_only_its_own(designer, zone, pile):
    set_the_table(designer, "munchkin")
    for card, deck in (("monday", 0), ("dock-leaf", 1), ("fetch", 1)):
        designer.drag(*work.entry(designer, Thing(card)), *sprite(designer, pile, deck))
    assert laid(designer) == [Piece(zone, "monday"), Piece(zone, "dock-leaf"), Piece(zone, "fetch")]
    designer.click(*sprite(designer, pile, 1), RIGHT)
    assert [piece.card for piece in laid(designer)] == ["monday", "fetch"]


def test_a_fighter_has_no_place_until_a_mission_is_active_and_a_right_click_takes_that_off(designer):
    set_the_table(designer, "wuxia")
    designer.click(*work.entry(designer, Thing(zone="fighter")))
    assert designer.find("board").stage.sprites["advice",].face.words.startswith("The table has no place for it yet.")
    work.lay(designer, BREACH)
    designer.click(*sprite(designer, "active"), RIGHT)
    assert laid(designer) == []


def test_with_fewer_seats_go_their_pieces_and_what_is_off_the_smaller_scene(designer):
    near, far = Piece("fighter", "", 0, "b1"), Piece("fighter", "", 1, "f6")
    pieces = [BREACH, near, far, Piece("hand", "pot-lid", 2)]
    set_the_table(designer, "wuxia", *pieces, players=3)
    designer.press("tab-seats")
    designer.choose("seats", 2)
    assert laid(designer) == [BREACH, near]
    assert designer.problems() == []
    assert undone(designer) == pieces
    assert len(designer.thing.seats) == 3


def test_a_faulty_piece_is_listed_in_problems_and_its_line_jumps_to_it(designer):
    set_the_table(designer, "duel", BADGER)
    designer.type("piece-damage", 3)
    designer.click(*work.spot(designer, "unit", "h6"))
    designer.open("cards")
    assert designer.problems() == ["New scenario: “Woken Badger” starts with no health."]
    problems = designer.find("problems")
    designer.click(problems.viewport(), problems.visualItemRect(problems.item(0)).center())
    assert designer.find("pieces").currentItem().text() == "Woken Badger · c2"
    assert designer.find("piece-damage").value() == 3
    assert undone(designer) == [BADGER]
    assert designer.problems() == []


def test_the_list_of_pieces_has_the_room_that_a_short_form_leaves(designer):
    set_the_table(designer, "duel", BADGER)
    designer.settle()
    beside_a_long_form = designer.find("pieces").height()
    designer.choose("piece-zone", "hand")
    designer.settle()
    assert designer.find("pieces").height() > beside_a_long_form + 50
    assert not designer.find("piece-seat").visibleRegion().isEmpty()


def test_a_search_of_the_cards_needs_no_dots_on_a_russian_letter(designer):
    card_work.start(designer, "duel")
    goat = card_work.make(designer, "Козёл")
    designer.open("scenarios")
    designer.press("new")
    designer.press("tab-table")
    designer.type("search", "козел")
    assert [entry.value for entry in designer.find("things").entries] == [Thing(goat.id)]
