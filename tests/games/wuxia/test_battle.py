import pytest

from tests.games.wuxia.table import Table


def enter_anywhere(wuxia):
    wuxia.choose("enter", min(wuxia.offers("enter")))


@pytest.mark.rule("W18")
def test_the_owner_starts_and_the_start_moves_on_by_one_participant_each_round():
    wuxia = Table(4)
    wuxia.battle(3, rivals=[0, 2])
    order = []
    while wuxia.prompt == "ask.act":
        order.append(wuxia.decision.seat)
        if wuxia.offers("enter"):
            enter_anywhere(wuxia)
        wuxia.decline()
    assert order == [3, 0, 2, 0, 2, 3, 2, 3, 0, 3, 0, 2]


@pytest.mark.rule("W18")
@pytest.mark.parametrize(("dan", "actions"), [(0, 2), (2, 2), (3, 3), (5, 3), (6, 4), (7, 4)])
def test_dan_lengthens_a_turn(wuxia, dan, actions):
    wuxia.set(dan=dan, fighters=5)
    wuxia.battle()
    wuxia.place("a1")
    for row in range(1, actions + 1):
        assert wuxia.decision.seat == 0
        wuxia.choose("step", f"a{row}", f"a{row + 1}")
    assert (wuxia.decision.seat, wuxia.scene.actions) == (1, 2)


@pytest.mark.rule("W18")
def test_a_player_may_stop_early_and_unused_actions_are_not_saved(wuxia):
    wuxia.battle()
    wuxia.choose("enter", "c1")
    wuxia.decline()
    assert wuxia.asked == (1, "ask.act")
    wuxia.turn_of(0)
    assert (wuxia.scene.round, wuxia.scene.actions) == (2, 2)


@pytest.mark.rule("W18")
def test_a_step_goes_to_a_free_cell_in_the_same_row_or_column_and_costs_no_chi(wuxia):
    wuxia.set(chi=0)
    wuxia.battle()
    wuxia.place("b2", "b3")
    wuxia.place("c2", seat=1)
    assert {goal for start, goal in wuxia.offers("step") if start == "b2"} == {"a2", "b1"}
    wuxia.choose("step", "b2", "a2")
    assert (set(wuxia.army().fighters), wuxia.each("chi")[0], wuxia.scene.actions) == ({"a2", "b3"}, 0, 1)


@pytest.mark.rule("W18")
def test_a_step_never_wraps_round_the_rim(wuxia):
    wuxia.battle()
    wuxia.place("e1", "a5")
    assert wuxia.offers("step") == {("e1", "d1"), ("e1", "e2"), ("a5", "a4"), ("a5", "b5")}


@pytest.mark.rule("W18")
def test_a_plain_blow_costs_one_chi_and_reaches_only_an_adjacent_enemy(wuxia):
    wuxia.set(chi=1)
    wuxia.battle()
    wuxia.place("b2", "a2")
    wuxia.place("b3", "c1", "d2", seat=1)
    assert wuxia.offers("blow") == {("b2", "b3")}
    wuxia.choose("blow", "b2", "b3")
    assert (wuxia.each("chi"), wuxia.told("blow", "attack"), wuxia.scene.actions) == ([0, 3], [1], 1)


@pytest.mark.rule("W18")
def test_with_no_chi_there_is_no_blow(wuxia):
    wuxia.set(chi=0)
    wuxia.battle()
    wuxia.place("b2")
    wuxia.place("b3", seat=1)
    assert (wuxia.asked, wuxia.offers("blow")) == ((0, "ask.act"), set())


@pytest.mark.rule("W19")
def test_the_monasterys_card_brings_on_a_fighter_for_an_action_and_no_chi_again_and_again(wuxia):
    wuxia.battle()
    wuxia.choose("enter", "b1")
    wuxia.choose("enter", "c1")
    assert (wuxia.army().fighters, wuxia.army().reserve) == (("b1", "c1"), 1)
    assert (wuxia.decision.seat, wuxia.each("chi")) == (1, [3, 3])


@pytest.mark.rule("W19", "W22")
def test_a_fighter_comes_on_only_where_its_edge_is_free_of_fighters_and_rival_flags(wuxia):
    wuxia.battle()
    wuxia.place("a1", "c1", seat=1)
    assert wuxia.offers("enter") == {"d1"}


@pytest.mark.rule("W19")
def test_disciples_stay_at_home(wuxia):
    wuxia.set(fighters=1, disciples=[1, 3])
    wuxia.battle()
    wuxia.choose("enter", "c1")
    assert (wuxia.asked, wuxia.offers("enter")) == ((0, "ask.act"), set())


@pytest.mark.rule("W23")
@pytest.mark.parametrize("rounds", [4, 5, 6])
def test_a_battle_lasts_as_many_rounds_as_its_mission_says(wuxia, rounds):
    wuxia.battle(rounds=rounds)
    wuxia.place("a1")
    while wuxia.prompt == "ask.act":
        if wuxia.decision.seat == 0:
            wuxia.choose("step", *min(wuxia.offers("step")))
        wuxia.decline()
    assert wuxia.told("battle_round", "number") == list(range(1, rounds + 1))
    assert (len(wuxia.told("step", "cell")), wuxia.told("standstill", "")) == (rounds, [])


@pytest.mark.rule("W23")
def test_a_round_in_which_nobody_acts_ends_the_battle(wuxia):
    wuxia.battle()
    wuxia.decline()
    wuxia.choose("enter", "c5")
    wuxia.decline(2)
    assert (wuxia.asked, wuxia.scene.round) == ((0, "ask.act"), 2)
    wuxia.decline()
    assert (wuxia.prompt, len(wuxia.told("standstill", ""))) == ("ask.draw", 1)


@pytest.mark.rule("W23")
def test_the_last_side_left_wins_at_once_and_holds_every_element(wuxia):
    wuxia.set(1, fighters=1)
    wuxia.element_gives("shrine", gain_glory=2)
    name = wuxia.battle(laid=["shrine", "rock"])
    wuxia.choose("lay", "d4")
    wuxia.choose("lay", "d2")
    wuxia.place("a1")
    wuxia.place("a2", seat=1)
    wuxia.choose("blow", "a1", "a2")
    wuxia.decline()
    assert (wuxia.prompt, wuxia.each("done")[0], wuxia.each("glory")) == ("ask.draw", (name,), [4, 2])
    assert wuxia.told("held", "card") == ["well", "shrine"]


@pytest.mark.rule("W23")
def test_a_side_with_fighters_in_reserve_is_still_in_the_battle(wuxia):
    wuxia.set(1, fighters=2)
    wuxia.battle()
    wuxia.place("a1")
    wuxia.place("a2", seat=1)
    wuxia.choose("blow", "a1", "a2")
    wuxia.decline()
    assert (wuxia.asked, wuxia.scene.met) == ((0, "ask.act"), False)


@pytest.mark.rule("W23")
def test_a_side_with_no_fighters_left_is_skipped_while_two_others_fight_on():
    wuxia = Table(4)
    wuxia.set(1, fighters=1)
    wuxia.battle(rivals=[1, 2])
    wuxia.place("a1")
    wuxia.place("a2", seat=1)
    wuxia.choose("blow", "a1", "a2")
    wuxia.decline(2)
    assert (wuxia.asked, wuxia.scene.round) == ((2, "ask.act"), 1)


@pytest.mark.rule("W23", "W24")
def test_an_owner_who_is_routed_fails_even_to_keep_rivals_off(wuxia):
    wuxia.set(fighters=1)
    name = wuxia.battle(objective="deny")
    wuxia.place("a1")
    wuxia.place("a2", seat=1)
    wuxia.turn_of(1)
    wuxia.choose("blow", "a2", "a1")
    wuxia.decline()
    assert (wuxia.view().failed, wuxia.each("glory")) == ((name,), [2, 3])
