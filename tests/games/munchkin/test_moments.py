import pytest

from tests.games.munchkin.table import ability, term

LEVEL = term("gain_levels", 1)
ANY_TIME = ["ask.before_kick", "ask.fight", "ask.run", "ask.before_charity"]


def windows(table, card, seat):
    """Those of a turn with a lost fight in which the seat is offered the card."""
    table.stack(table.monster(20))
    table.load_dice(6)
    offered = []
    for window in ANY_TIME:
        table.skip_to(window)
        offered += [window] * (card in table.playable(seat))
    return offered


def power(table, when, seat=0):
    return table.put(table.design("class", ability(when, LEVEL)), seat), table.give_blanks(5, seat)


def test_always_holds_for_as_long_as_the_card_is_in_play(table):
    gnome = table.put(table.design("race", ability("always", term("stronger", 2))))
    table.next_turn(3)
    assert table.strength() == 3
    table.choose("drop", gnome, seat=0)
    assert table.strength() == 1


def test_played_happens_once_to_the_victim_of_a_curse_that_then_stays(table):
    curse = table.cast(table.design("curse", ability("played", LEVEL), lasts="lifted"), 2, seat=1)
    table.next_turn(3)
    assert (table.levels, table.in_play(2)) == ([1, 1, 2], [curse])


def test_appears_happens_to_the_fighter_however_the_monster_came(table):
    table.fight(20, ability("appears", LEVEL))
    assert table.levels == [2, 1, 1]
    ogre = table.give(table.monster(5, ability("appears", LEVEL)), seat=1)
    table.cast(table.oneshot("in_fight", "wander"), seat=1)
    table.choose("bring", ogre)
    assert table.levels == [3, 1, 1]


@pytest.mark.parametrize(("removed", "levels"), [(False, [3, 1, 1]), (True, [1, 1, 1])])
def test_killed_happens_to_the_main_fighter_but_not_for_a_removal(table, removed, levels):
    rat = table.fight(1, ability("killed", LEVEL))
    table.enlist(1)
    if removed:
        table.cast(table.oneshot("on_monster", "charm"), rat)
    table.finish()
    assert table.levels == levels


def test_escaped_happens_to_whoever_got_away(table):
    table.fight(20, ability("escaped", LEVEL))
    table.enlist(1)
    table.finish(1, 6)
    assert table.levels == [1, 2, 1]


def test_bad_stuff_happens_to_whoever_was_caught(table):
    table.fight(20, ability("bad_stuff", LEVEL))
    table.enlist(1)
    table.finish(1, 6)
    assert table.levels == [2, 1, 1]


def test_on_player_is_for_any_time_and_acts_on_the_chosen_player(table):
    card = table.give(table.oneshot("on_player", LEVEL), seat=1)
    assert windows(table, card, 1) == ANY_TIME
    table.play(card, 2, seat=1)
    assert table.levels == [1, 1, 2]


def test_on_rival_is_for_any_time_and_never_aimed_at_oneself(table):
    held = [table.give_blanks(1, seat) for seat in range(3)]
    card = table.give(table.oneshot("on_rival", "snatch"), seat=1)
    assert windows(table, card, 1) == ANY_TIME
    table.play(card, seat=1)
    assert table.offers("player") == {0, 2}
    table.choose("player", 2)
    assert table.hand(1) == held[1] + held[2]


def test_any_time_acts_on_whoever_plays_it(table):
    card = table.give(table.oneshot("any_time", LEVEL), seat=1)
    assert windows(table, card, 1) == ANY_TIME
    table.play(card, seat=1)
    assert table.levels == [1, 2, 1]


def test_on_side_is_for_a_fight_and_takes_a_side(table):
    card = table.give(table.oneshot("on_side", term("aid", 2)), seat=1)
    assert windows(table, card, 1) == ["ask.fight"]
    table.next_turn()
    table.fight(5)
    table.play(card, seat=1)
    assert table.offers("side") == {"players", "monsters"}
    table.choose("side", "monsters")
    assert table.totals == (1, 7)


def test_on_monster_is_for_a_fight_and_takes_a_monster(table):
    card = table.give(table.oneshot("on_monster", "twin"), seat=1)
    assert windows(table, card, 1) == ["ask.fight"]
    table.next_turn()
    ogre = table.fight(5)
    table.play(card, ogre, seat=1)
    assert table.foes == [ogre, ogre]


def test_in_fight_is_for_anyones_fight(table):
    card = table.give(table.oneshot("in_fight", LEVEL), seat=2)
    assert windows(table, card, 2) == ["ask.fight"]
    table.next_turn()
    table.fight(5)
    table.play(card, seat=2)
    assert table.levels == [1, 1, 2]


def test_before_run_is_for_anyones_roll(table):
    card = table.give(table.oneshot("before_run", LEVEL), seat=2)
    assert windows(table, card, 2) == ["ask.run"]
    table.next_turn()
    table.fight(5)
    table.skip_to("ask.run")
    table.play(card, seat=2)
    assert table.levels == [1, 1, 2]


@pytest.mark.parametrize("kind", ["curse", "oneshot", "enhancer"])
def test_answer_follows_a_card_of_its_kind_and_acts_before_it(table, kind):
    replies = {to: table.give(table.oneshot(term("answer", to=to), LEVEL)) for to in ("curse", "oneshot", "enhancer")}
    ogre = table.fight(5)
    card, target = {
        "curse": (table.curse(term("lose_levels", 1)), 0),
        "oneshot": (table.oneshot("on_player", term("lose_levels", 1)), 0),
        "enhancer": (table.lasting("enhancer", term("raise_level", 1)), ogre),
    }[kind]
    table.cast(card, target, seat=1)
    assert table.playable() == {replies[kind]}
    table.play(replies[kind])
    table.no_answers()
    assert table.totals == ((2, 6) if kind == "enhancer" else (1, 5))


def test_burst_takes_up_to_its_cards_at_one_go(table):
    bard, cards = power(table, term("burst", n=3))
    table.fight(20)
    table.play(bard, pay=cards[:2])
    table.choose("done")
    assert (table.levels[0], table.playable()) == (3, set())


def test_fight_power_is_used_card_by_card_up_to_its_number_in_ones_own_fight(table):
    bard, cards = power(table, term("fight_power", n=2), seat=1)
    assert windows(table, bard, 1) == []
    table.next_turn()
    table.fight(20)
    for fee in cards[:2]:
        table.play(bard, seat=1, pay=[fee])
    assert (table.levels[1], table.playable(1)) == (3, set())


def test_hand_power_takes_a_whole_hand_of_at_least_its_number(table):
    bard, _ = power(table, term("hand_power", n=6))
    ogre = table.fight(20)
    assert table.playable() == set()
    table.give_blanks(1)
    table.play(bard, ogre)
    assert (table.levels[0], table.hand()) == (2, [])


def test_fighter_power_is_counted_apart_for_each_other_fighter(table):
    bard, cards = power(table, term("fighter_power", n=2), seat=2)
    table.fight(20)
    table.enlist(1)
    for fee in cards[:2]:
        table.play(bard, 1, seat=2, pay=[fee])
    table.play(bard, seat=2)
    assert (table.levels[2], table.offers("player")) == (3, {0})


def test_run_power_is_offered_only_after_a_failed_roll_and_anew_for_each(table):
    bard, cards = power(table, term("run_power", n=1))
    ogre = table.fight(20)
    for _ in range(2):
        table.cast(table.oneshot("on_monster", "twin"), ogre)
    table.run(6)
    assert table.prompt == "ask.flee"
    for fee in cards[:2]:
        table.run(1)
        table.play(bard, pay=[fee])
    assert (table.levels[0], table.prompt) == (3, "ask.before_charity")


def test_theft_is_for_any_time_outside_ones_own_fight_and_takes_an_item_and_a_card(table):
    rogue, cards = power(table, "theft")
    hat = table.wear(seat=1)
    assert windows(table, rogue, 0) == ["ask.before_kick", "ask.before_charity"]
    table.play(rogue, hat, pay=cards[:1])
    assert (table.levels[0], table.hand()) == (2, cards[1:])
