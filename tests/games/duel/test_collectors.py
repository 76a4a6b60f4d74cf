import pytest

from tests.games.duel.table import Table


def rich(opened=5, **options):
    duel = Table(**options)
    duel.players[0].babos, duel.players[0].opened = 100, opened
    return duel


def price_paid(duel, column):
    before = duel.players[0].babos
    duel.choose("collector", column)
    return before - duel.players[0].babos


def lose_collector(duel, column):
    """Seat 1 destroys the collector in its turn, and seat 0 may buy again."""
    duel.place(f"{column}1", seat=1, attack=20)
    duel.next_turn()
    duel.strike(f"{column}1", "collector")
    duel.skip_to("ask.buy")


@pytest.mark.rule("D20")
def test_there_are_eight_slots_and_each_holds_one_collector():
    duel = rich()
    assert duel.offers("collector") == set("abcdefgh")
    duel.choose("collector", "c")
    assert duel.offers("collector") == set("abdefgh")


@pytest.mark.rule("D20")
def test_a_collector_takes_no_cell_and_needs_none():
    duel = rich()
    duel.place("a1", seat=1)
    duel.choose("collector", "a")
    duel.choose("collector", "c")
    duel.summon("c1")
    assert [unit.cell for unit in duel.view().units] == ["a1", "c1"]


@pytest.mark.rule("D21")
def test_each_library_paid_for_allows_one_collector_up_to_four():
    duel = rich(opened=1)
    for rarity, column in zip(["uncommon", "rare", "epic", "legendary"], "abcd", strict=True):
        assert not duel.offers("collector")
        duel.choose("open", rarity)
        duel.choose("collector", column)
    assert not duel.offers("collector")


@pytest.mark.rule("D21")
def test_a_destroyed_collector_is_bought_again_with_no_new_opening():
    duel = rich(opened=2)
    duel.choose("collector", "c")
    lose_collector(duel, "c")
    duel.choose("collector", "c")
    assert duel.players[0].collectors[2] == 3
    assert not duel.offers("collector")


@pytest.mark.rule("D22")
@pytest.mark.parametrize(("options", "prices"), [({}, [2, 4, 6, 8]), ({"collector_step": 3}, [2, 5, 8, 11])])
def test_each_collector_costs_more_than_the_last(options, prices):
    duel = rich(**options)
    assert [price_paid(duel, column) for column in "abcd"] == prices


@pytest.mark.rule("D22")
def test_only_the_buyers_standing_collectors_raise_the_price():
    duel = rich()
    duel.players[1].collectors[0] = 3
    assert [price_paid(duel, column) for column in "ab"] == [2, 4]
    lose_collector(duel, "a")
    assert price_paid(duel, "h") == 4


@pytest.mark.rule("D22")
def test_a_collector_takes_its_full_price():
    duel = rich()
    duel.players[0].babos = 5
    duel.choose("collector", "a")
    assert not duel.offers("collector")
    duel.players[0].babos = 4
    assert duel.offers("collector")


@pytest.mark.rule("D23")
@pytest.mark.parametrize(("options", "income"), [({}, 4), ({"collector_income": 3}, 8)])
def test_collectors_add_to_their_owners_income(options, income):
    duel = rich(**options)
    duel.choose("collector", "a")
    duel.choose("collector", "b")
    duel.next_turn(2)
    assert [player.babos for player in duel.players] == [100 - 6 + income, 2]


@pytest.mark.rule("D23")
def test_a_destroyed_collector_earns_nothing():
    duel = rich()
    duel.choose("collector", "a")
    lose_collector(duel, "a")
    assert duel.players[0].babos == 100 - 2 + 2


@pytest.mark.rule("D23")
@pytest.mark.parametrize(("options", "health"), [({}, 3), ({"collector_health": 2}, 2)])
def test_a_collector_takes_its_health_in_hits_and_never_evades_or_strikes(options, health):
    duel = rich(**options)
    duel.choose("collector", "c")
    raider = duel.place("c1", seat=1, attack=1)
    duel.load_dice(1)
    for left in reversed(range(health)):
        duel.fight()
        duel.skip_to("ask.buy")
        duel.strike("c1", "collector")
        assert duel.players[0].collectors[2] == left
        duel.skip_to("ask.buy")
    assert raider.damage == 0
    assert duel.state.dice.script == (1,)


@pytest.mark.rule("D24")
def test_only_the_cell_in_front_of_a_collector_reaches_it(duel):
    duel.players[1].collectors[2] = 3
    duel.players[0].collectors[1] = 3
    for cell in ("b6", "c6", "d6", "c5", "b1"):
        duel.place(cell)
    duel.end_moving()
    assert {cell for cell, target in duel.offers("strike") if target == "collector"} == {"c6"}


@pytest.mark.rule("D24")
def test_striking_a_collector_is_the_units_one_strike_and_nothing_spills_over(duel):
    duel.players[1].collectors[2] = 3
    duel.place("c6", attack=5)
    duel.strike("c6", "collector")
    assert (duel.players[1].collectors[2], duel.players[1].health) == (0, 25)
    assert duel.state.active == 1


@pytest.mark.rule("D24")
def test_a_collector_is_safe_in_its_owners_turn(duel):
    duel.players[0].collectors[2] = 3
    duel.place("c1", seat=1)
    duel.place("c2", attack=0)
    duel.end_moving()
    assert duel.offers("strike") == {("c1", "c2")}


@pytest.mark.rule("D24")
def test_a_collector_does_not_shield_the_player(duel):
    duel.players[1].collectors[2] = 3
    duel.place("c6", attack=2)
    duel.strike("c6", "player")
    assert (duel.players[1].collectors[2], duel.players[1].health) == (3, 23)
