import pytest

pytestmark = pytest.mark.rule("D13")


def test_a_step_is_never_diagonal(duel):
    duel.place("d3", move=1)
    assert duel.reach("d3") == {"d2", "d4", "c3", "e3"}


def test_a_unit_goes_up_to_its_movement_and_may_turn_corners(duel):
    scout = duel.place("a1", move=2)
    assert duel.reach("a1") == {"a2", "a3", "b1", "b2", "c1"}
    duel.move("a1", "b2")
    assert scout.cell == "b2"
    assert duel.unit_at("a1") is None


def test_the_edges_do_not_wrap_round(duel):
    duel.place("h1")
    duel.place("a6")
    assert (duel.reach("h1"), duel.reach("a6")) == ({"g1", "h2"}, {"a5", "b6"})


def test_a_unit_may_stay(duel):
    scout = duel.place("d3", move=3)
    duel.end_turn()
    assert scout.cell == "d3"


def test_a_unit_with_no_movement_cannot_move(duel):
    duel.place("d3", move=0)
    assert duel.reach("d3") == set()


@pytest.mark.parametrize("blocker", [0, 1], ids=["friend", "enemy"])
def test_a_unit_neither_enters_nor_passes_through_an_occupied_cell(duel, blocker):
    duel.place("a1", move=2)
    duel.place("a2", seat=blocker)
    assert duel.reach("a1") == {"b1", "b2", "c1"}


def test_the_way_round_a_unit_counts_in_full(duel):
    duel.place("a1", move=4)
    duel.place("a2", seat=1)
    assert "a4" not in duel.reach("a1")
    duel.move("a1", "a3")
    assert duel.told("move", "path") == [["a1", "b1", "b2", "b3", "a3"]]


def test_a_hemmed_in_unit_can_move_once_a_friend_makes_way(duel):
    duel.place("a1")
    duel.place("a2")
    duel.place("b1", seat=1)
    assert duel.reach("a1") == set()
    duel.move("a2", "a3")
    assert duel.reach("a1") == {"a2"}


def test_a_unit_moves_once_a_turn_even_with_steps_to_spare(duel):
    duel.place("a1", move=3)
    duel.move("a1", "a2")
    assert duel.reach("a2") == set()
    duel.next_turn(2)
    assert "a5" in duel.reach("a2")


def test_only_the_active_players_units_move(duel):
    duel.place("a1")
    duel.place("h6", seat=1)
    duel.end_buying()
    assert duel.offers("move") == {"a1"}
