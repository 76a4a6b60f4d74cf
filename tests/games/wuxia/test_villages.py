from dataclasses import replace

import pytest

from tests.games.wuxia.table import VILLAGES, Table, village

pytestmark = pytest.mark.rule("W27")


def test_at_the_start_no_village_has_a_flag(wuxia):
    assert wuxia.view().villages == dict.fromkeys(VILLAGES, -1)


@pytest.mark.parametrize("homes", [["v12", "v43"], ["v12", "v31", "v43"], ["v12", "v31", "v43", "v24"]])
def test_a_first_village_must_be_next_to_the_players_own_monastery(homes):
    for seat, home in enumerate(homes):
        wuxia = Table(len(homes))
        wuxia.succeed(seat, take_village=1)
        assert (wuxia.asked, wuxia.offers("take")) == ((seat, "ask.village"), {home})


def test_roads_lead_both_ways_from_every_village_that_the_player_has(wuxia):
    wuxia.give_villages("v33", "v34")
    wuxia.give_villages("v11", seat=1)
    wuxia.succeed(take_village=1)
    assert wuxia.offers("take") == {"v12", "v23", "v32", "v43", "v24", "v44"}


def test_taking_a_village_flags_it_and_gives_its_bonus(wuxia):
    wuxia.village_gives("v12", taken={"gain_supplies": 2}, lost={"lose_glory": 1})
    wuxia.succeed(take_village=1)
    wuxia.choose("take", "v12")
    assert (wuxia.view(1).villages["v12"], wuxia.each("supplies"), wuxia.each("glory")) == (0, [7, 5], [2, 2])


def test_a_second_village_can_be_reached_through_the_first(wuxia):
    wuxia.succeed(take_village=2)
    wuxia.choose("take", "v12")
    assert wuxia.offers("take") == {"v11", "v13", "v22"}


def test_a_rivals_village_can_be_taken_and_they_suffer_its_penalty_before_the_taker_gains(wuxia):
    wuxia.village_gives("v12", taken={"gain_supplies": 2}, lost={"lose_glory": 1})
    wuxia.give_villages("v12", seat=1)
    wuxia.succeed(take_village=1)
    wuxia.choose("take", "v12")
    assert (wuxia.villages_of(0), wuxia.villages_of(1)) == ({"v12"}, set())
    assert (wuxia.each("supplies"), wuxia.each("glory")) == ([7, 5], [2, 1])
    assert [event.key for event in wuxia.events if "." in event.key] == ["lose.glory", "gain.supplies"]


def test_with_no_village_in_reach_the_reward_is_two_glory_for_each(wuxia):
    wuxia.design(replace(village("v12"), figures={"x": 0, "y": 0, "site": "none"}))
    wuxia.succeed(take_village=2)
    assert wuxia.each("glory") == [6, 2]


def test_a_player_who_must_lose_a_village_picks_it_and_suffers_its_penalty(wuxia):
    wuxia.village_gives("v22", taken={"gain_chi": 1}, lost={"lose_supplies": 2})
    wuxia.give_villages("v12", "v22")
    wuxia.give_villages("v43", seat=1)
    wuxia.follow_dao(lose_village=1)
    assert wuxia.offers("give_up") == {"v12", "v22"}
    wuxia.choose("give_up", "v22")
    assert (wuxia.view().villages["v22"], wuxia.each("supplies"), wuxia.each("chi")) == (-1, [3, 5], [3, 3])


def test_a_player_with_no_village_has_none_to_lose(wuxia):
    wuxia.give_villages("v43", seat=1)
    wuxia.follow_dao(lose_village=1)
    assert (wuxia.asked, wuxia.villages_of(1)) == ((1, "ask.action"), {"v43"})


def test_a_village_that_is_taken_and_lost_for_ever_is_cut_short(wuxia):
    wuxia.village_gives("v12", taken={"lose_village": 1}, lost={"take_village": 1})
    wuxia.succeed(take_village=1)
    wuxia.skip_to("ask.extra_action")
    assert len(wuxia.told("endless", "card")) == 1
