"""What the duel's table shows without being asked, and of the unit that is pointed at."""

from qtgame.play.tables.duel.faces import RESTING
from tests.games.duel.table import ability, term
from tests.play.positions import piece, position
from tests.play.wuxia.spots import cells, face


def test_the_panels_say_who_went_first_and_a_rivals_unit_shows_where_it_could_move(user):
    user.sit_at(position(piece("ram", "a5", move=3), piece("toad", "a6", seat=1, move=1)))
    assert [face(user, "heading", seat).order for seat in (0, 1)] == ["goes 1st", "goes 2nd"]
    assert {unit.card: face(user, "unit", unit.id).move for unit in user.view.units} == {"ram": 3, "toad": 1}
    user.hover("cell", "a6")
    assert cells(user, "reach") == {"b6"}
    user.hover("cell", "a5")
    assert cells(user, "reach") == set()


def test_an_aimed_ability_says_what_its_damage_would_leave(user):
    sling = ability("played", term("damage", amount=2, target=term("chosen_enemy", where="anywhere")))
    rivals = piece("toad", "a5", seat=1, health=2), piece("newt", "h5", seat=1, health=5)
    user.sit_at(position(piece("slinger", "hand", sling), *rivals))
    user.then_settle(user.drag, ("hand", 0), ("cell", "a1"))
    assert face(user, *user.table.table.figure(("cell", "a1"))).status == RESTING
    for cell, words in (("a5", "That kills it."), ("h5", "That leaves it 3 health.")):
        user.hover("cell", cell)
        assert words in user.tip()
