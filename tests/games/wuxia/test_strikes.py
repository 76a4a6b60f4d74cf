import pytest

from tests.games.wuxia.table import Table

pytestmark = pytest.mark.rule("W21")


def strike(power=1, dans=(0, 0), friends=(), enemies=(), others=()):
    """Seat 0 strikes from d3 at seat 1 on d4. Gives both sums, and whether the target is knocked out."""
    wuxia = Table(4)
    wuxia.battle(rivals=[1, 2])
    for seat, dan in enumerate(dans):
        wuxia.set(seat, dan=dan)
    wuxia.place("d3", *friends)
    wuxia.place("d4", *enemies, seat=1)
    wuxia.place(*others, seat=2)
    wuxia.choose("play", wuxia.give_quan("strike", "x/o", power=power), "d4")
    if wuxia.prompt == "ask.guard":
        wuxia.decline()
    return *wuxia.told("strike", "attack"), *wuxia.told("strike", "defence"), wuxia.fighter_at("d4") is None


def test_equal_sums_are_a_knockout():
    assert strike() == (1, 1, True)


@pytest.mark.parametrize(
    ("dans", "outcome"),
    [((1, 1), (1, 1, True)), ((1, 2), (1, 2, False)), ((2, 3), (2, 2, True)), ((5, 7), (3, 4, False))],
)
def test_each_side_adds_half_its_dan_rounded_down(dans, outcome):
    assert strike(dans=dans) == outcome


def test_every_other_friend_of_the_striker_beside_the_target_adds_one():
    assert strike(friends=["c4", "e4", "d5"], dans=(0, 6)) == (4, 4, True)


def test_the_target_gets_one_for_having_friends_beside_it_however_many():
    assert strike(enemies=["c4"]) == (1, 2, False)
    assert strike(power=2, enemies=["c4", "e4", "d5"]) == (2, 2, True)


def test_fighters_at_a_diagonal_or_beside_only_the_striker_or_of_a_third_side_add_nothing():
    assert strike(friends=["c3", "d2"], enemies=["e5", "e3"], others=["c4", "e4"]) == (1, 1, True)


def test_a_strike_from_afar_counts_the_friend_beside_the_target(wuxia):
    wuxia.battle()
    wuxia.place("c1", "b3")
    wuxia.place("c3", seat=1)
    wuxia.choose("play", wuxia.give_quan("strike", "x/./o", power=2), "c3")
    assert wuxia.told("strike", "attack") == [3]


def test_a_blow_that_falls_short_is_paid_for_and_leaves_no_mark(wuxia):
    wuxia.set(1, dan=2)
    wuxia.battle()
    wuxia.place("c2")
    wuxia.place("c3", seat=1)
    wuxia.choose("blow", "c2", "c3")
    wuxia.choose("blow", "c2", "c3")
    assert (wuxia.fighter_at("c3"), wuxia.each("chi"), wuxia.asked) == (1, [1, 3], (1, "ask.act"))


def test_a_fighter_knocked_out_misses_this_battle_and_is_back_for_the_next(wuxia):
    wuxia.battle()
    wuxia.place("c2")
    wuxia.place("c3", seat=1)
    wuxia.choose("blow", "c2", "c3")
    wuxia.decline()
    assert (wuxia.army(1).fighters, wuxia.army(1).reserve) == ((), 2)
    wuxia.next_round()
    wuxia.battle()
    assert (wuxia.each("fighters"), wuxia.army(1).reserve) == ([3, 3], 3)
