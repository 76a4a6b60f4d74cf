import pytest

from qtgame.games.munchkin.decks import DOORS
from tests.games.munchkin.table import Table, term


def end_turn_holding(table, count):
    table.kick()
    table.skip_to("ask.end")
    table.give_blanks(count - len(table.hand()))
    table.choose("done")


def hand_sizes(table):
    return [len(player.hand) for player in table.players]


@pytest.mark.rule("M6")
def test_cards_are_arranged_before_the_door_is_kicked(table):
    sword, doors = table.give(table.item(3)), len(table.state.decks[DOORS])
    table.lay(sword)
    assert (table.strength(), len(table.state.decks[DOORS])) == (4, doors)


@pytest.mark.rule("M6")
def test_a_monster_behind_the_door_is_fought(table):
    rat = table.fight(3)
    assert (table.state.fight.fighter, table.foes) == (0, [rat])


@pytest.mark.rule("M6")
def test_a_curse_behind_the_door_hits_whoever_kicked_it(table):
    table.set_levels(4, 4, 4)
    curse = table.kick(table.curse(term("lose_levels", 1)))
    assert (table.levels, table.hand(), table.discards) == ([3, 4, 4], [], [curse])


@pytest.mark.rule("M6")
def test_any_other_card_is_seen_by_all_and_goes_to_the_hand(table):
    bard = table.kick(table.design("class"))
    assert table.hand() == table.told("kick", "card", seat=2) == [bard]


@pytest.mark.rule("M6")
def test_the_card_behind_the_door_may_be_played_at_once(table):
    bard = table.kick(table.design("class"))
    table.lay(bard)
    assert (table.in_play(), table.prompt) == ([bard], "ask.trouble")


@pytest.mark.rule("M7")
def test_looting_the_room_draws_a_door_card_face_down(table):
    loot = table.stack(table.monster(5))
    table.kick(table.curse("lose_class"))
    table.choose("done", seat=0)
    assert (table.hand(), table.state.fight) == ([loot], None)
    assert table.told("draw", "card", seat=1)[-1] is None
    assert "ask.trouble" not in [prompt for _, prompt in table.pass_until(lambda: table.state.active == 1)]


@pytest.mark.rule("M7")
@pytest.mark.parametrize("kind", ["trick", "curse"])
def test_looking_for_trouble_fights_a_monster_from_the_hand_instead_of_looting(table, kind):
    rat, doors = table.give(table.monster(1, treasures=0)), len(table.state.decks[DOORS])
    table.set_levels(2)
    table.kick(table.design(kind))
    assert table.offers("trouble", 0) == {rat}
    table.choose("trouble", rat, seat=0)
    assert table.foes == [rat]
    table.next_turn()
    assert (table.levels[0], len(table.state.decks[DOORS])) == (3, doors)


@pytest.mark.rule("M7")
@pytest.mark.parametrize("level", [1, 5])
def test_after_a_fight_won_or_lost_there_is_neither_trouble_nor_loot(table, level):
    rat = table.give(table.monster(1))
    table.set_levels(3)
    table.fight(level, treasures=0)
    table.finish()
    assert "trouble" not in table.verbs(0)
    table.next_turn()
    assert table.hand() == [rat]


@pytest.mark.rule("M8")
def test_five_cards_may_be_kept(table):
    table.set_levels(3)
    end_turn_holding(table, 5)
    assert (table.state.active, hand_sizes(table)) == (1, [5, 0, 0])


@pytest.mark.rule("M8")
def test_playing_down_to_five_avoids_charity(table):
    table.set_levels(3)
    hat = table.give(table.item())
    table.give_blanks(3)
    table.skip_to("ask.end")
    assert len(table.hand()) == 6
    table.lay(hat)
    table.choose("done")
    assert (table.state.active, hand_sizes(table)) == (1, [5, 0, 0])


@pytest.mark.rule("M8")
def test_the_excess_goes_to_the_lowest_player_and_the_giver_picks_the_cards(table):
    table.set_levels(4, 3, 2)
    end_turn_holding(table, 7)
    gifts = table.hand()[2:4]
    assert table.offers("give") == {(each, 2) for each in table.hand()}
    assert table.verbs() == {"give"}
    for gift in gifts:
        table.choose("give", gift, 2)
    assert (table.hand(2), hand_sizes(table)) == (gifts, [5, 0, 2])
    assert table.told("pass_card", "card", seat=1) == [None, None]


@pytest.mark.rule("M8")
@pytest.mark.parametrize(("favourite", "sizes"), [(1, [5, 2, 1, 0]), (2, [5, 1, 2, 0])])
def test_among_several_it_is_split_evenly_and_the_giver_says_who_gets_more(favourite, sizes):
    table = Table(4)
    table.set_levels(4, 2, 2, 3)
    end_turn_holding(table, 8)
    for _ in range(3):
        seats = {seat for _, seat in table.offers("give")}
        table.choose("give", table.hand()[0], favourite if favourite in seats else seats.pop())
    assert hand_sizes(table) == sizes


@pytest.mark.rule("M8")
@pytest.mark.parametrize("levels", [(1, 2, 3), (2, 2, 3)])
def test_a_giver_who_is_lowest_or_tied_for_it_discards(table, levels):
    table.set_levels(*levels)
    end_turn_holding(table, 7)
    assert table.verbs() == {"discard"}
    table.next_turn()
    assert (hand_sizes(table), len(table.discards)) == ([5, 0, 0], 2)


@pytest.mark.rule("M8")
def test_only_the_player_whose_turn_it_is_gives_charity(table):
    table.give_blanks(8, seat=2)
    table.next_turn()
    assert len(table.hand(2)) == 8


@pytest.mark.rule("M41")
def test_everyone_is_asked_in_each_window_of_a_quiet_turn(table):
    assert table.pass_until(lambda: table.state.active == 1) == [
        *[(1, "ask.before_kick"), (2, "ask.before_kick"), (0, "ask.start")],
        *[(1, "ask.after_kick"), (2, "ask.after_kick"), (0, "ask.trouble")],
        *[(1, "ask.before_charity"), (2, "ask.before_charity"), (0, "ask.end")],
    ]


@pytest.mark.rule("M39", "M41")
@pytest.mark.parametrize("seat", [0, 2])
@pytest.mark.parametrize(
    ("window", "monster"),
    [
        ("ask.before_kick", False),
        ("ask.after_kick", False),
        ("ask.fight", True),
        ("ask.run", True),
        ("ask.before_charity", True),
    ],
)
def test_a_card_for_any_time_can_be_played_in_each_window(table, window, monster, seat):
    table.set_levels(1, 5)
    if monster:
        table.fight(20)
    table.skip_to(window)
    table.cast(table.curse(term("lose_levels", 1)), 1, seat)
    assert table.levels[1] == 4


@pytest.mark.rule("M41")
def test_nothing_is_played_between_the_windows(table):
    table.give(table.curse("lose_class"))
    table.set_levels(3)
    end_turn_holding(table, 6)
    assert (table.prompt, table.playable()) == ("ask.charity", set())


@pytest.mark.rule("M41")
def test_a_cancelling_card_is_played_only_right_after_the_card_that_it_answers(table):
    ring = table.give(table.oneshot(term("answer", to="curse"), "cancel"))
    table.give(table.oneshot(term("answer", to="oneshot"), "cancel"), seat=2)
    assert table.playable() == set()
    table.cast(table.oneshot("any_time", term("gain_levels", 1)), seat=1)
    assert (table.prompt, table.playable()) == ("ask.answer", set())
    table.no_answers()
    table.cast(table.curse("lose_class"), 0, seat=1)
    assert table.playable() == {ring}
    table.no_answers()
    assert table.playable() == set()


@pytest.mark.rule("M3", "M41")
def test_who_is_asked_never_depends_on_what_they_hold():
    def questions(armed):
        table = Table()
        ring, curse = table.oneshot(term("answer", to="curse"), "cancel"), table.curse("lose_class")
        for name in (ring, curse, table.oneshot("before_run", "escape"), table.item()) * armed:
            table.give(name, seat=2)
        table.kick(curse)
        asked = table.pass_until(lambda: table.prompt == "ask.trouble")
        table.choose("trouble", table.give(table.monster(20)))
        return asked + table.pass_until(lambda: table.state.active == 1)

    assert questions(armed=True) == questions(armed=False)
    assert {(2, "ask.answer"), (2, "ask.interfere"), (2, "ask.run")} <= set(questions(armed=False))
