import pytest

from tests.games.munchkin.table import term


def weakness(table, lasts):
    return table.lasting("curse", term("weaker", 3), lasts=lasts)


def canceller(table, of, seat=0):
    return table.give(table.oneshot(term("answer", to=of), "cancel"), seat)


@pytest.mark.rule("M39")
@pytest.mark.parametrize("victim", [0, 1, 2])
def test_a_curse_from_the_hand_acts_at_once_on_anyone_and_is_discarded(table, victim):
    table.set_levels(5, 5, 5)
    curse = table.cast(table.curse(term("lose_levels", 2)), victim, seat=1)
    assert table.levels == [3 if seat == victim else 5 for seat in range(3)]
    assert table.discards == [curse]


@pytest.mark.rule("M39")
def test_a_lasting_curse_stays_in_play_until_it_is_lifted(table):
    curse = table.cast(weakness(table, "lifted"), 0, seat=1)
    table.fight(20)
    table.next_turn(3)
    assert (table.in_play(), table.strength()) == ([curse], -2)
    table.cast(table.oneshot("any_time", "lift_curse"))
    table.choose("discard", curse)
    assert (table.in_play(), curse in table.discards) == ([], True)


@pytest.mark.rule("M39")
def test_a_curse_for_the_next_fight_waits_for_its_victims_fight_and_ends_with_it(table):
    table.set_levels(5, 5, 5)
    curse = table.cast(weakness(table, "fight"), 2, seat=1)
    table.fight(20)
    table.next_turn()
    table.fight(20)
    table.enlist(2)
    assert table.totals[0] == 7
    table.finish()
    assert (table.in_play(2), curse in table.discards) == ([], True)


@pytest.mark.rule("M39")
def test_a_curse_for_the_next_fight_played_during_a_fight_hits_that_one(table):
    table.set_levels(5)
    table.fight(4)
    table.cast(weakness(table, "fight"), 0, seat=1)
    assert table.totals == (2, 4)
    table.finish()
    assert (table.levels[0], table.in_play()) == (5, [])


@pytest.mark.rule("M39")
def test_a_curse_for_the_next_turn_waits_for_its_victims_turn_and_ends_with_it(table):
    curse = table.cast(weakness(table, "turn"), 2, seat=1)
    strengths = []
    for _ in range(3):
        table.next_turn()
        strengths.append(table.strength(2))
    assert (strengths, table.discards) == ([1, -2, 1], [curse])


@pytest.mark.rule("M39")
def test_a_curse_for_the_next_turn_played_during_that_players_turn_hits_that_one(table):
    table.cast(weakness(table, "turn"), 0, seat=1)
    assert table.strength() == -2
    table.next_turn(3)
    assert (table.strength(), table.in_play()) == (1, [])


@pytest.mark.rule("M21", "M40")
def test_the_victim_chooses_among_the_items_that_a_curse_could_take(table):
    hat, boots, cart = table.wear(1, seat=2), table.wear(2, seat=2), table.wear(3, seat=2, size="big")
    table.cast(table.curse(term("lose_item", which="small")), 2, seat=1)
    assert (table.decision.seat, table.verbs(), table.offers("discard")) == (2, {"discard"}, {hat, boots})
    table.choose("discard", boots)
    assert table.in_play(2) == [hat, cart]


@pytest.mark.rule("M40")
@pytest.mark.parametrize("action", [term("lose_item", which="head"), "lose_race", "lose_class", term("discard", 1)])
def test_a_curse_with_nothing_to_act_on_does_nothing(table, action):
    boots = table.wear(1, slot="feet")
    curse = table.cast(table.curse(action), 0, seat=1)
    assert (table.in_play(), table.levels[0], table.discards, table.prompt) == ([boots], 1, [curse], "ask.before_kick")


@pytest.mark.rule("M28", "M41")
@pytest.mark.parametrize("seat", [0, 2])
def test_a_curse_cancelled_in_mid_fight_never_acts_and_the_fight_goes_on(table, seat):
    sword, ring = table.wear(5), canceller(table, "curse", seat)
    table.fight(4)
    curse = table.cast(table.curse(term("lose_all", which="any")), 0, seat=1)
    table.play(ring, seat=seat)
    assert (table.in_play(), table.totals, table.discards) == ([sword], (6, 4), [curse, ring])
    assert {seat for seat, _ in table.pass_until(lambda: table.state.fight is None)} == {0, 1, 2}
    assert table.levels[0] == 2


@pytest.mark.rule("M28", "M41")
@pytest.mark.parametrize(("cancels", "strength"), [(1, 5), (2, 2), (3, 5)])
def test_a_cancel_can_itself_be_cancelled(table, cancels, strength):
    table.set_levels(5)
    chain = [(canceller(table, "curse"), 0), (canceller(table, "oneshot", 1), 1), (canceller(table, "oneshot", 2), 2)]
    table.fight(4)
    curse = table.cast(weakness(table, "fight"), 0, seat=1)
    for card, seat in chain[:cancels]:
        table.play(card, seat=seat)
    table.no_answers()
    assert (table.totals[0], table.state.playing) == (strength, [])
    assert set(table.discards + table.in_play()) == {curse, *[card for card, _ in chain[:cancels]]}


@pytest.mark.rule("M28", "M41")
def test_a_player_whose_cancel_was_cancelled_may_try_a_second(table):
    table.set_levels(5)
    first, second, spite = canceller(table, "curse"), canceller(table, "curse"), canceller(table, "oneshot", 1)
    table.cast(table.curse(term("lose_levels", 1)), 0, seat=1)
    table.play(first)
    table.play(spite, seat=1)
    table.pass_until(lambda: spite in table.discards)
    assert table.levels[0] == 5
    table.play(second)
    table.no_answers()
    assert table.levels[0] == 5


@pytest.mark.rule("M6", "M41")
def test_a_curse_behind_the_door_can_be_cancelled_too(table):
    table.set_levels(5)
    ring = canceller(table, "curse")
    table.kick(table.curse(term("lose_levels", 1)))
    table.play(ring)
    assert (table.levels[0], table.prompt) == (5, "ask.after_kick")
