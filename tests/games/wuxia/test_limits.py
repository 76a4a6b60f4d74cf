import pytest

from tests.games.wuxia.table import ability

pytestmark = pytest.mark.rule("W1")


@pytest.mark.parametrize(("gauge", "limit"), [("chi", 15), ("supplies", 15), ("glory", 30), ("dan", 7)])
def test_what_is_gained_past_a_limit_is_lost(wuxia, gauge, limit):
    wuxia.set(**{gauge: limit - 1})
    wuxia.follow_dao(**{f"gain_{gauge}": 3})
    assert wuxia.each(gauge)[0] == limit
    assert wuxia.told("spill", "count") == [2]


def test_the_excess_does_not_cushion_a_later_loss(wuxia):
    wuxia.set(chi=14)
    wuxia.follow_dao(gain_chi=5, lose_chi=2)
    assert wuxia.each("chi")[0] == 13


@pytest.mark.parametrize("gauge", ["chi", "supplies", "glory", "dan"])
def test_nothing_falls_under_zero_and_no_debt_is_kept(wuxia, gauge):
    wuxia.set(**{gauge: 1})
    wuxia.follow_dao(**{f"lose_{gauge}": 3, f"gain_{gauge}": 1})
    assert wuxia.each(gauge)[0] == 1


def test_fighters_and_disciples_share_ten_places(wuxia):
    wuxia.set(fighters=7, disciples=[3])
    wuxia.follow_dao(gain_disciple=4)
    assert (wuxia.each("fighters")[0], wuxia.each("disciples")[0]) == (7, (1, 1, 3))


def test_a_disciple_can_graduate_in_a_full_monastery(wuxia):
    wuxia.set(fighters=9, disciples=[3])
    wuxia.skip_to("ask.action")
    wuxia.choose("train", 3)
    assert (wuxia.each("fighters")[0], wuxia.each("disciples")[0]) == (10, ())


def test_the_last_fighter_never_leaves(wuxia):
    wuxia.follow_dao(lose_fighter=5)
    assert wuxia.each("fighters") == [1, 3]


@pytest.mark.parametrize(("lost", "left"), [(1, (2, 3)), (2, (3,)), (5, ())])
def test_the_least_trained_disciples_leave_first(wuxia, lost, left):
    wuxia.set(disciples=[2, 3])
    wuxia.follow_dao(ability("drawn", gain_disciple=1), lose_disciple=lost)
    assert wuxia.each("disciples")[0] == left


def test_chi_on_a_missions_back_stops_at_the_limit_too(wuxia):
    wuxia.set(chi=13)
    wuxia.stack_mission(chi=4)
    wuxia.choose("draw", 0)
    assert wuxia.each("chi")[0] == 15
