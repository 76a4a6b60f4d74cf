"""Trades, gifts and sales."""

import pytest

from tests.games.munchkin.table import term


@pytest.mark.rule("M21", "M22")
def test_traded_items_change_owners_and_stay_in_play(table):
    hat, potion = table.wear(2), table.put(table.design("oneshot"), seat=1)
    table.propose(1, give=[hat], take=[potion])
    assert table.in_play() == [hat]
    table.choose("accept")
    assert (table.in_play(), table.equipped(1), table.hand(), table.hand(1)) == ([potion], [hat], [], [])


@pytest.mark.rule("M22")
def test_after_a_swap_within_one_slot_both_players_wear_what_they_got(table):
    cap, helm = table.wear(1, slot="head"), table.wear(3, slot="head", seat=1)
    table.propose(1, give=[cap], take=[helm])
    table.choose("accept")
    assert (table.equipped(), table.equipped(1)) == ([helm], [cap])


@pytest.mark.rule("M22")
@pytest.mark.parametrize(("reply", "owner"), [("accept", 2), ("done", 1)])
def test_a_gift_may_be_made_off_turn_but_only_to_a_willing_player(table, reply, owner):
    hat = table.wear(2, seat=1)
    table.propose(2, give=[hat], seat=1)
    assert table.decision.seat == 2
    table.choose(reply)
    assert [seat for seat in range(3) if table.in_play(seat)] == [owner]


@pytest.mark.rule("M22")
def test_nothing_but_items_in_play_can_be_traded(table):
    mine, theirs = table.wear(), table.wear(seat=1)
    for seat in (0, 1):
        table.give(table.item(), seat)
        for kind in ("race", "class", "hireling", "curse"):
            table.put(table.design(kind), seat)
    table.choose("barter", seat=0)
    table.choose("trade", 1)
    assert (table.verbs(), table.offers("give"), table.offers("take")) == ({"done", "give", "take"}, {mine}, {theirs})


@pytest.mark.rule("M22")
def test_an_offer_may_be_countered_once(table):
    hat, boots, sword = table.wear(), table.wear(), table.wear(seat=1)
    table.propose(1, give=[hat], take=[sword])
    table.choose("counter")
    table.choose("give", boots)
    table.choose("send")
    assert (table.decision.seat, table.verbs()) == (0, {"done", "accept"})
    table.choose("accept")
    assert (table.in_play(), table.in_play(1)) == ([sword], [hat, boots])


@pytest.mark.rule("M22", "M27")
def test_bystanders_may_trade_during_a_fight_but_not_with_anyone_in_it(table):
    hat = table.wear(seat=1)
    table.fight(20)
    table.choose("barter", seat=1)
    assert table.offers("trade") == {2}
    for step in [("trade", 2), ("give", hat), ("send",), ("accept",)]:
        table.choose(*step)
    assert table.in_play(2) == [hat]


@pytest.mark.rule("M20", "M22")
def test_big_items_may_be_swapped_but_nobody_is_given_a_second(table):
    cart, anvil = table.wear(size="big"), table.wear(size="big", seat=1)
    table.choose("barter", seat=0)
    table.choose("trade", 1)
    table.choose("give", cart)
    assert "send" not in table.verbs()
    for step in [("take", anvil), ("send",), ("accept",)]:
        table.choose(*step)
    assert (table.in_play(), table.in_play(1), table.prompt) == ([anvil], [cart], "ask.start")


@pytest.mark.rule("M22")
def test_a_hand_may_be_shown_to_one_other_player(table):
    secret = table.give(table.monster(5))
    table.choose("barter", seat=0)
    table.choose("show", 2)
    assert [table.view(seat).shown for seat in (1, 2)] == [(), (secret,)]
    table.choose("done")
    assert (table.view(2).shown, table.hand()) == ((), [secret])


@pytest.mark.rule("M22")
def test_offers_are_capped_for_the_turn(table):
    hat = table.wear(seat=2)
    for _ in range(2):
        table.propose(1, give=[hat], seat=2)
        table.choose("done")
    assert "barter" not in table.verbs(2)
    table.next_turn()
    assert "barter" in table.verbs(2)


@pytest.mark.rule("M21", "M23")
def test_items_are_sold_from_the_hand_and_from_play(table):
    wares = [table.wear(gold=300), table.give(table.item(gold=300)), table.give(table.design("oneshot", gold=400))]
    table.sell(*wares)
    assert (table.levels[0], table.in_play(), table.hand(), table.discards) == (2, [], [], wares)


@pytest.mark.rule("M18", "M23")
@pytest.mark.parametrize(("prices", "level"), [([1000, 0], 2), ([1000, 900], 2), ([1100, 900], 3)])
def test_a_sale_buys_a_level_for_each_full_thousand(table, prices, level):
    table.sell(*[table.wear(gold=gold) for gold in prices])
    assert (table.levels[0], table.in_play()) == (level, [])


@pytest.mark.rule("M23")
def test_no_change_is_kept_for_the_next_sale(table):
    first, second = table.wear(gold=1500), table.wear(gold=1500)
    table.sell(first)
    table.sell(second)
    assert table.levels[0] == 3


@pytest.mark.rule("M21", "M23")
def test_items_cannot_be_thrown_away_by_a_sale_that_buys_nothing(table):
    junk = table.wear(gold=900)
    assert "sell" not in table.verbs(0)
    table.wear(gold=100)
    table.choose("sell", seat=0)
    table.choose("item", junk)
    assert table.verbs() == {"item"}


@pytest.mark.rule("M5", "M23")
def test_level_10_is_never_bought(table):
    table.set_levels(8)
    table.wear(gold=1000)
    table.sell(table.wear(gold=3000))
    assert (table.levels[0], "sell" in table.verbs()) == (9, False)


@pytest.mark.rule("M23")
@pytest.mark.parametrize(
    ("window", "allowed"),
    [("ask.before_kick", True), ("ask.fight", False), ("ask.run", False), ("ask.before_charity", True)],
)
def test_sales_are_for_your_own_turn_outside_fights_and_running(table, window, allowed):
    table.wear(gold=1000)
    table.wear(gold=1000, seat=1)
    table.stack(table.monster(20))
    table.skip_to(window)
    assert ["sell" in table.verbs(seat) for seat in (0, 1)] == [allowed, False]


@pytest.mark.rule("M24")
@pytest.mark.parametrize("seat", [0, 2])
@pytest.mark.parametrize("place", ["give", "put"])
@pytest.mark.parametrize(("side", "totals"), [("players", (4, 5)), ("monsters", (1, 8))])
def test_a_one_shot_is_played_from_hand_or_table_for_either_side(table, seat, place, side, totals):
    bomb = getattr(table, place)(table.oneshot("on_side", term("aid", 3)), seat)
    assert table.playable(seat) == set()
    table.fight(5)
    assert table.totals == (1, 5)
    table.play(bomb, side, seat)
    assert (table.totals, table.hand(seat), table.in_play(seat)) == (totals, [], [])


@pytest.mark.rule("M24")
@pytest.mark.parametrize("monster", [1, 20])
def test_a_one_shot_is_discarded_when_the_fight_ends(table, monster):
    table.fight(monster)
    bomb = table.cast(table.oneshot("on_side", term("aid", 3)), "players")
    assert table.discards == []
    table.finish()
    assert bomb in table.discards


@pytest.mark.rule("M24")
def test_a_one_shot_whose_effect_is_over_is_discarded_at_once(table):
    potion = table.cast(table.oneshot("any_time", term("gain_levels", 1)))
    assert (table.levels[0], table.discards) == (2, [potion])
