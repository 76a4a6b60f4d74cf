import pytest

from tests.games.wuxia.table import Table


def conferring(players=4, seat=0, **design):
    wuxia = Table(players)
    wuxia.activate(seat, **design)
    wuxia.decline()
    return wuxia


def sides(wuxia):
    return [army.seat for army in wuxia.scene.armies]


@pytest.mark.rule("W13")
def test_the_winner_of_the_bidding_must_activate_one_of_their_own_missions(wuxia):
    kept, played = wuxia.give_mission(), wuxia.give_mission()
    wuxia.skip_to("ask.bid")
    wuxia.choose("bid", 3)
    drawn = wuxia.view().missions[-1]
    assert {option.args for option in wuxia.decision.options} == {(kept,), (played,), (drawn,)}
    wuxia.choose("activate", played)
    assert (wuxia.view(1).scene.mission, wuxia.view().missions) == (played, (kept, drawn))


@pytest.mark.rule("W13")
@pytest.mark.parametrize(("cells", "supplies"), [((), 5), (("b2",), 4), (("b2", "d4"), 2)])
def test_the_owner_may_pay_either_price_to_field_fighters_before_the_rivals_decide(wuxia, cells, supplies):
    wuxia.activate(price_one=1, price_two=3)
    if cells:
        wuxia.choose("field", len(cells))
    else:
        wuxia.decline()
    for cell in cells:
        wuxia.choose("station", cell)
    assert wuxia.asked == (1, "ask.oppose")
    assert (wuxia.army().fighters, wuxia.army().reserve) == (cells, 3 - len(cells))
    assert wuxia.each("supplies") == [supplies, 5]


@pytest.mark.rule("W13")
@pytest.mark.parametrize(("supplies", "fighters", "counts"), [(4, 2, {1, 2}), (3, 2, {1}), (4, 1, {1}), (1, 2, set())])
def test_early_fighters_need_the_supplies_and_the_fighters(wuxia, supplies, fighters, counts):
    wuxia.set(supplies=supplies, fighters=fighters)
    wuxia.activate(price_one=2, price_two=4)
    assert wuxia.offers("field") == counts


@pytest.mark.rule("W13")
def test_early_fighters_stand_on_inner_cells_neither_on_nor_beside_a_fixed_element(wuxia):
    wuxia.activate(marked={"b2": "well", "d4": "shrine"})
    wuxia.choose("field", 2)
    assert wuxia.offers("station") == {"d2", "c3", "b4"}
    wuxia.choose("station", "c3")
    assert wuxia.offers("station") == {"d2", "b4"}


@pytest.mark.rule("W13")
def test_no_more_early_fighters_are_sold_than_there_are_cells_for(wuxia):
    wuxia.activate(marked={"b2": "well", "d2": "well", "b4": "well", "d4": "well"})
    assert wuxia.offers("field") == {1}


@pytest.mark.rule("W13", "W15")
def test_nothing_is_refunded_if_nobody_comes(wuxia):
    wuxia.activate(price_one=2)
    wuxia.choose("field", 1)
    wuxia.choose("station", "b2")
    wuxia.next_round()
    assert (wuxia.each("supplies"), wuxia.each("fighters")) == ([3, 5], [3, 3])


@pytest.mark.rule("W14")
def test_rivals_declare_openly_in_turn_after_the_owner():
    wuxia = conferring(seat=2)
    assert wuxia.asked == (3, "ask.oppose")
    wuxia.decline()
    assert wuxia.asked == (0, "ask.oppose")
    wuxia.choose("send")
    assert wuxia.asked == (1, "ask.oppose")
    seen = wuxia.view(1).scene
    assert (seen.declined, [army.seat for army in seen.armies]) == ((3,), [2, 0])


@pytest.mark.rule("W14")
def test_if_some_go_each_who_declined_is_asked_once_more_and_no_more():
    wuxia = conferring()
    wuxia.decline()
    wuxia.choose("send")
    wuxia.decline()
    assert wuxia.asked == (1, "ask.oppose_again")
    wuxia.decline()
    assert wuxia.asked == (3, "ask.oppose_again")
    wuxia.choose("send")
    assert (wuxia.prompt, sides(wuxia), wuxia.scene.declined) == ("ask.act", [0, 2, 3], (1,))


@pytest.mark.rule("W14")
def test_an_army_costs_a_rival_one_supply_and_the_owner_none():
    wuxia = conferring(3)
    wuxia.choose("send")
    wuxia.decline(2)
    assert (wuxia.prompt, wuxia.each("supplies")) == ("ask.act", [5, 4, 5])


@pytest.mark.rule("W14")
def test_a_rival_with_no_supplies_is_not_asked_either_time():
    wuxia = Table(3)
    wuxia.set(1, supplies=0)
    wuxia.activate()
    wuxia.decline()
    assert wuxia.asked == (2, "ask.oppose")
    wuxia.choose("send")
    assert (wuxia.prompt, sides(wuxia), wuxia.told("cannot_send", "seat")) == ("ask.act", [0, 2], [1])


@pytest.mark.rule("W14")
def test_rivals_fight_each_other_as_well_as_the_owner():
    wuxia = Table(4)
    wuxia.battle()
    wuxia.place("b2", seat=1)
    wuxia.place("b3", seat=2)
    wuxia.place("c2", seat=0)
    wuxia.turn_of(1)
    assert wuxia.offers("blow") == {("b2", "b3"), ("b2", "c2")}


@pytest.mark.rule("W15", "W25")
def test_unopposed_the_owner_is_rewarded_at_once_and_each_rival_acts_once_more():
    wuxia = conferring(3, seat=1, reward={"gain_glory": 4})
    name = wuxia.scene.mission
    wuxia.decline(2)
    assert (wuxia.each("glory"), wuxia.each("done")) == ([2, 6, 2], [(), (name,), ()])
    assert wuxia.asked == (2, "ask.extra_action")
    wuxia.choose("train", 1)
    wuxia.decline()
    assert wuxia.asked == (0, "ask.extra_action")
    wuxia.choose("dao")
    assert (wuxia.prompt, wuxia.each("disciples")) == ("ask.draw", [(1,), (1,), (2,)])


@pytest.mark.rule("W15", "W24")
def test_with_no_battle_nobody_gets_an_elements_bonus(wuxia):
    wuxia.element_gives("well", gain_chi=3)
    wuxia.succeed(gain_glory=1)
    assert (wuxia.each("glory"), wuxia.each("chi")) == ([3, 2], [3, 3])


@pytest.mark.rule("W15")
def test_staying_out_of_a_battle_that_others_fight_earns_no_extra_action():
    wuxia = Table(3)
    wuxia.battle(rivals=[1])
    wuxia.end_battle()
    assert wuxia.prompt == "ask.draw"
