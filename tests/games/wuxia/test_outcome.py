import pytest

from tests.games.wuxia.table import Table

THREE = {"b2": "well", "d4": "shrine", "f6": "bridge"}


def succeeds(objective, *holdings, need=0):
    """A battle of three for three Elements ends with each seat standing on these cells."""
    wuxia = Table(4)
    name = wuxia.battle(rivals=[1, 2], marked=THREE, objective=objective, need=need, laid=["gate"])
    wuxia.choose("lay", "b6")
    for seat, cells in enumerate(holdings):
        wuxia.place(*cells.split(), seat=seat)
    foretold = wuxia.scene.met
    wuxia.end_battle()
    assert (wuxia.each("done")[0], wuxia.view().failed) == (((name,), ()) if foretold else ((), (name,)))
    return foretold


@pytest.mark.rule("W24", "W25")
def test_hold_needs_every_marked_element():
    assert succeeds("hold", "b2 d4 f6", "b6")
    assert not succeeds("hold", "b2 d4 b6")


@pytest.mark.rule("W24", "W25")
def test_count_needs_that_many_of_the_marked_elements():
    assert succeeds("count", "b2 f6", "d4", need=2)
    assert succeeds("count", "b2 d4 f6", need=2)
    assert not succeeds("count", "b2 b6", need=2)


@pytest.mark.rule("W24", "W25")
def test_most_needs_more_of_the_marked_elements_than_any_one_rival():
    assert succeeds("most", "b2", "b6")
    assert succeeds("most", "b2 d4", "f6")
    assert not succeeds("most", "b2 b6", "", "d4")
    assert not succeeds("most", "")


@pytest.mark.rule("W24")
def test_rivals_holdings_are_not_added_together():
    wuxia = Table(4)
    wuxia.battle(rivals=[1, 2], marked=THREE | {"b6": "gate"}, objective="most")
    wuxia.place("b2", "d4")
    wuxia.place("f6", seat=1)
    wuxia.place("b6", seat=2)
    assert wuxia.scene.met


@pytest.mark.rule("W22", "W24", "W25")
def test_deny_needs_only_that_no_rival_holds_a_marked_element():
    assert succeeds("deny", "", "b6")
    assert not succeeds("deny", "b2 f6", "", "d4")
    assert not succeeds("deny", "", "c4 e4")


@pytest.mark.rule("W23", "W24")
def test_an_owner_who_is_alone_because_no_rival_has_answered_yet_holds_nothing(wuxia):
    wuxia.activate()
    wuxia.skip_to("ask.oppose")
    assert not wuxia.scene.met


@pytest.mark.rule("W24")
def test_only_the_end_of_the_battle_counts(wuxia):
    name = wuxia.battle()
    wuxia.place("c3")
    wuxia.battle_round(4)
    wuxia.turn_of(0)
    wuxia.choose("step", "c3", "c2")
    wuxia.end_battle()
    assert wuxia.view().failed == (name,)


@pytest.mark.rule("W24")
def test_success_gives_the_whole_reward_and_no_penalty(wuxia):
    reward = dict.fromkeys(["gain_glory", "gain_supplies", "gain_dan", "gain_chi", "gain_disciple", "take_village"], 1)
    wuxia.battle(reward=reward, penalty={"lose_glory": 2})
    wuxia.place("c3")
    wuxia.end_battle()
    wuxia.choose("take", "v12")
    owner = wuxia.view().players[0]
    assert (owner.glory, owner.supplies, owner.dan, owner.chi, owner.disciples) == (3, 6, 1, 4, (1, 1))
    assert wuxia.villages_of(0) == {"v12"}


@pytest.mark.rule("W24")
def test_failure_gives_the_penalty_and_one_glory_to_each_rival_who_holds_any_element():
    wuxia = Table(4)
    wuxia.battle(marked=THREE, laid=["gate"], reward={"gain_dan": 1}, penalty={"lose_supplies": 2})
    wuxia.choose("lay", "b6")
    wuxia.place("f6")
    wuxia.place("b2", "d4", seat=1)
    wuxia.place("b6", seat=2)
    wuxia.place("c3", seat=3)
    wuxia.end_battle()
    assert (wuxia.each("supplies"), wuxia.each("dan")) == ([3, 5, 5, 5], [0] * 4)
    assert wuxia.each("glory") == [2, 3, 3, 2]


@pytest.mark.rule("W24")
@pytest.mark.parametrize(("objective", "rivals_glory"), [("most", 2), ("hold", 3)])
def test_win_or_lose_everyone_gets_the_bonus_of_each_element_they_hold(wuxia, objective, rivals_glory):
    wuxia.element_gives("well", gain_chi=2)
    wuxia.element_gives("shrine", gain_dan=1)
    wuxia.element_gives("bridge", gain_supplies=3)
    wuxia.battle(objective=objective, marked={"b2": "well", "c2": "well", "d2": "bridge"}, laid=["shrine"])
    wuxia.choose("lay", "d4")
    wuxia.place("b2", "c2")
    wuxia.place("d4", seat=1)
    wuxia.end_battle()
    assert (wuxia.each("chi"), wuxia.each("dan"), wuxia.each("supplies")) == ([7, 3], [0, 1], [5, 5])
    assert wuxia.each("glory") == [2, rivals_glory]


@pytest.mark.rule("W24")
def test_the_penalty_comes_before_the_elements_bonuses(wuxia):
    wuxia.set(chi=0)
    wuxia.element_gives("well", gain_chi=2)
    wuxia.battle(marked={"b2": "well", "d4": "shrine"}, penalty={"lose_chi": 3})
    wuxia.place("b2")
    wuxia.end_battle()
    assert wuxia.each("chi")[0] == 2


@pytest.mark.rule("W25")
def test_a_failed_mission_is_in_no_hand_deck_or_discard_pile(wuxia):
    name = wuxia.battle()
    wuxia.end_battle()
    piles = [*wuxia.state.decks, *[pile for player in wuxia.players for pile in (player.missions, player.done)]]
    assert wuxia.view().failed == (name,)
    assert not any(name in pile for pile in piles)


def bring_on(wuxia, count, seat=0):
    for column in "bcdef"[:count]:
        wuxia.turn_of(seat)
        wuxia.choose("enter", f"{column}{7 if seat else 1}")


@pytest.mark.rule("W26")
@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize(("brought", "upkeep"), [(0, 0), (1, 1), (2, 1), (3, 2), (4, 2), (5, 3)])
def test_each_side_pays_a_supply_for_every_two_fighters_it_brought_on_rounded_up(seat, brought, upkeep):
    wuxia = Table(4)
    wuxia.set(seat, fighters=6)
    wuxia.battle(rivals=[1])
    bring_on(wuxia, brought, seat)
    wuxia.end_battle()
    assert (wuxia.each("supplies")[seat], wuxia.each("supplies")[1 - seat]) == (5 - upkeep, 5)
    assert (wuxia.each("fighters")[seat], wuxia.told("hunger", "n")) == (6, [])


@pytest.mark.rule("W26")
def test_early_fighters_need_no_upkeep(wuxia):
    wuxia.activate(price_two=4)
    wuxia.choose("field", 2)
    wuxia.choose("station", "b2")
    wuxia.choose("station", "d4")
    wuxia.choose("send")
    wuxia.end_battle()
    assert wuxia.each("supplies")[0] == 1


@pytest.mark.rule("W26")
def test_a_fighter_who_was_knocked_out_is_still_paid_for(wuxia):
    wuxia.battle()
    wuxia.place("c2", seat=1)
    wuxia.choose("enter", "c1")
    wuxia.turn_of(1)
    wuxia.choose("blow", "c2", "c1")
    wuxia.end_battle()
    assert (wuxia.told("knockout", "cell"), wuxia.each("supplies")) == (["c1"], [4, 5])


@pytest.mark.rule("W26")
@pytest.mark.parametrize(("fighters", "supplies", "left"), [(5, 2, 4), (5, 0, 2), (2, 0, 1), (1, 0, 1)])
def test_a_fighter_leaves_for_each_supply_lacking_but_never_the_last(fighters, supplies, left):
    wuxia = Table(4)
    wuxia.set(fighters=fighters, supplies=supplies)
    wuxia.battle(rivals=[1])
    bring_on(wuxia, fighters)
    wuxia.end_battle()
    assert (wuxia.each("fighters")[0], wuxia.each("supplies")[0]) == (left, 0)


@pytest.mark.rule("W24", "W26")
def test_the_reward_and_the_elements_bonuses_come_in_time_to_feed_the_fighters():
    wuxia = Table(4)
    wuxia.set(fighters=4, supplies=0)
    wuxia.element_gives("well", gain_supplies=1)
    wuxia.battle(rivals=[1], reward={"gain_supplies": 1})
    wuxia.place("d4")
    bring_on(wuxia, 3)
    wuxia.end_battle()
    assert (wuxia.each("fighters")[0], wuxia.each("supplies")[0]) == (4, 0)
