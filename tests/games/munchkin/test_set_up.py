import json
from collections import Counter

import pytest

from qtgame.engine.match import Match
from qtgame.engine.messages import DONE, ONLOOKER, Option
from qtgame.games.adventurer.designs import TREASURES
from qtgame.games.munchkin.decks import DOORS
from qtgame.games.munchkin.game import MUNCHKIN
from tests.games.munchkin.table import Table, always, card, setup_for, term

CARDS = [card("gnome", "race", copies=30), card("stick", "item", copies=30, bonus=1)]


def new_game(players=3, seed=0, **options):
    return Match.start(setup_for(CARDS, players, **options).rules, seed, listening=True)


def sight(table, seat):
    """All that the seat has been shown or told, as text."""
    return json.dumps([table.view(seat).to_dict(), [event.args for event in table.events if event.reaches(seat)]])


@pytest.mark.rule("M1")
def test_each_card_is_discarded_face_up_to_the_pile_of_its_own_deck(table):
    bomb = table.give(table.oneshot("on_side", term("aid", 5)))
    rat = table.fight(1)
    table.play(bomb, "players")
    table.finish()
    assert table.state.discards == [[rat], [bomb]]
    assert table.view(1).top_discards == (rat, bomb)


@pytest.mark.rule("M1")
def test_nobody_sees_under_the_top_of_a_discard_pile(table):
    under, top = table.bury(table.monster(1, name="under")), table.bury(table.monster(1, name="uppermost"))
    assert top in sight(table, 0)
    assert under not in sight(table, 0)


@pytest.mark.rule("M1")
def test_an_empty_deck_is_rebuilt_from_its_own_discards_shuffled(table):
    decks, discards = table.state.decks, table.state.discards
    old = decks[DOORS].copy()
    decks[DOORS], discards[DOORS] = [], old.copy()
    junk = table.bury(table.item())
    table.kick()
    rebuilt = table.state.decks[DOORS] + table.hand()
    assert sorted(rebuilt) == sorted(old)
    assert rebuilt not in (old, old[::-1])
    assert table.discards == [junk]


@pytest.mark.rule("M1")
def test_with_no_deck_and_no_discards_nothing_is_drawn(table):
    table.state.decks[DOORS].clear()
    table.kick()
    table.next_turn()
    assert table.hand() == []
    assert table.state.active == 1


@pytest.mark.rule("M1")
def test_a_draw_of_several_takes_what_there_is(table):
    del table.state.decks[TREASURES][1:]
    table.bury(table.item())
    table.set_levels(2)
    table.fight(1, treasures=5)
    table.finish()
    assert len(table.hand()) == 2


@pytest.mark.rule("M2")
@pytest.mark.parametrize("players", [2, 3, 4, 5, 6])
def test_everyone_starts_at_level_1_with_nothing_but_four_cards_of_each_deck(players):
    state = new_game(players).state
    assert [(each.level, each.things) for each in state.players] == [(1, [])] * players
    assert [Counter(each.hand) for each in state.players] == [{"gnome": 4, "stick": 4}] * players


@pytest.mark.rule("M2")
def test_two_to_six_may_play():
    assert MUNCHKIN.players == (2, 3, 4, 5, 6)


@pytest.mark.rule("M2")
def test_everyone_may_lay_out_before_the_first_turn():
    match = new_game()
    while match.decision.prompt.key == "ask.lay_out":
        for option in (Option("lay", ("gnome",)), Option("lay", ("stick",)), DONE):
            match.choose(option)
    assert [[thing.card for thing in each.things] for each in match.state.players] == [["gnome", "stick"]] * 3
    assert "kick" not in [event.key for event in match.take_events()]


@pytest.mark.rule("M2")
def test_anyone_may_be_drawn_to_start():
    assert {new_game(4, seed).state.active for seed in range(30)} == {0, 1, 2, 3}


@pytest.mark.rule("M2")
def test_play_goes_to_the_left():
    table = Table(4, first=2)
    table.next_turn(4)
    assert table.told("turn", "seat") == [2, 3, 0, 1, 2]


@pytest.mark.rule("M3")
def test_cards_in_play_are_public_and_cards_in_hand_are_not(table):
    worn, held = table.wear(1, name="worn-hat"), table.give(table.item(name="held-hat"))
    assert held in sight(table, 0)
    for seat in (1, ONLOOKER):
        assert worn in sight(table, seat)
        assert held not in sight(table, seat)


@pytest.mark.rule("M3")
def test_a_card_in_hand_gives_nothing(table):
    table.give(table.item(3))
    table.give(table.lasting("class", term("stronger", 2)))
    assert table.strength() == 1


@pytest.mark.rule("M3")
def test_only_an_effect_that_names_the_hand_touches_it(table):
    held = [table.give(table.item(3)), table.give(table.design("class"))]
    table.cast(table.curse(term("lose_all", which="any"), "lose_class"), 0, seat=1)
    assert table.hand() == held
    table.cast(table.curse("discard_hand"), 0, seat=1)
    assert table.hand() == []


@pytest.mark.rule("M3")
def test_a_card_that_leaves_its_place_in_play_never_goes_back_to_the_hand(table):
    hat, old = table.wear(1), table.put(table.design("class"))
    table.arrange("unequip", hat)
    new = table.give(table.design("class"))
    table.lay(new)
    assert (table.in_play(), table.hand(), table.discards) == ([hat, new], [], [old])


@pytest.mark.rule("M4")
def test_a_players_level_never_falls_under_1(table):
    table.set_levels(3)
    table.kick(table.curse(term("lose_levels", 5)))
    assert table.levels[0] == 1


@pytest.mark.rule("M4")
def test_a_monsters_level_never_falls_under_1(table):
    rat = table.fight(3)
    table.cast(table.lasting("enhancer", term("lower_level", 5)), rat)
    assert table.totals == (1, 1)


@pytest.mark.rule("M4")
def test_strength_may_be_negative(table):
    table.put(table.lasting("curse", term("weaker", 4), lasts="lifted"))
    table.fight(1, always(term("frailer", 6)))
    assert table.totals == (-3, -5)
    table.finish()
    assert table.levels[0] == 2


@pytest.mark.rule("M5")
@pytest.mark.parametrize(("level", "gained"), [(9, 1), (8, 2), (9, 2)])
def test_the_kill_that_brings_level_10_wins(table, level, gained):
    table.set_levels(level)
    table.fight(1, levels=gained)
    table.settle()
    assert (table.state.winners, table.levels[0], table.decision) == ((0,), 10, None)


@pytest.mark.rule("M5")
def test_an_ordinary_gain_of_levels_stops_at_9(table):
    table.set_levels(7)
    table.cast(table.oneshot("any_time", term("gain_levels", 5)))
    assert (table.levels[0], table.state.ending) == (9, "")


@pytest.mark.rule("M5")
def test_a_card_that_says_so_can_give_the_winning_level(table):
    table.set_levels(1, 9)
    table.cast(table.oneshot("any_time", "crown"), seat=1)
    assert table.state.winners == (1,)


@pytest.mark.rule("M42")
@pytest.mark.parametrize("first", [0, 2])
def test_the_game_ends_with_no_winner_after_the_last_round(first):
    table = Table(rounds=2, first=first)
    table.set_levels(9)
    table.next_turn(5)
    assert table.decision is not None
    table.next_turn()
    assert (table.state.ending, table.state.winners, table.decision) == ("rounds", (), None)


@pytest.mark.rule("M42")
def test_there_are_200_rounds_unless_the_option_is_changed(table):
    table.state.round = 199
    table.next_turn(5)
    assert (table.state.round, table.state.ending) == (200, "")
    table.next_turn()
    assert table.state.ending == "rounds"
