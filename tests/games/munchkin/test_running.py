"""Running away, and death."""

import pytest

from tests.games.munchkin.table import Table, ability, always, term

DEADLY = ability("bad_stuff", "die")


def costs(levels):
    return ability("bad_stuff", term("lose_levels", levels))


def two_monsters(table, first, second):
    one = table.fight(20, always("undead"), first)
    other = table.give(table.monster(20, always("undead"), second), seat=2)
    table.choose("join", other, seat=2)
    return one, other


def die(table):
    table.fight(20, DEADLY)
    table.run(1)


def helper_dies(table, helper):
    table.fight(20, DEADLY)
    table.enlist(helper)
    table.finish(6, 1)


@pytest.mark.rule("M36")
@pytest.mark.parametrize("roll", range(1, 7))
def test_a_loser_escapes_on_5_or_more_and_else_suffers_the_bad_stuff(table, roll):
    table.set_levels(5)
    ogre = table.fight(20, costs(2))
    table.finish(roll)
    assert (table.levels[0], table.hand(), table.discards) == (5 if roll >= 5 else 3, [], [ogre])


@pytest.mark.rule("M36")
@pytest.mark.parametrize(("roll", "outcome"), [(3, "escape"), (2, "caught")])
def test_modifiers_are_added_to_the_roll(table, roll, outcome):
    table.wear(0, always(term("fleet", 2)))
    table.fight(20, always(term("slow", 1)))
    table.skip_to("ask.run")
    table.cast(table.oneshot("before_run", term("hasten", 1)))
    table.finish(roll)
    assert table.told(outcome, "seat") == [0]


@pytest.mark.rule("M36")
def test_each_loser_rolls_for_each_monster_in_the_order_that_they_choose(table):
    table.set_levels(9, 9)
    one, other = two_monsters(table, costs(1), costs(3))
    table.enlist(1)
    table.settle()
    for seat, monster, roll in [(0, other, 1), (0, one, 6), (1, one, 1), (1, other, 6)]:
        assert table.decision.seat == seat
        table.choose("monster", monster)
        table.run(roll)
    assert (table.levels, sorted(table.discards)) == ([6, 8, 1], sorted([one, other]))


@pytest.mark.rule("M36")
def test_bad_stuff_is_done_before_the_next_roll(table):
    table.wear(0, always(term("fleet", 2)))
    one, other = two_monsters(table, ability("bad_stuff", term("lose_all", which="any")), costs(1))
    table.finish(1, 4)
    assert table.told("caught", "card") == [one, other]


@pytest.mark.rule("M36", "M41")
def test_a_card_played_before_a_roll_is_for_that_roll_alone(table):
    one, other = two_monsters(table, costs(1), costs(1))
    table.skip_to("ask.run")
    table.cast(table.oneshot("before_run", term("hasten", 4)))
    table.finish(1, 1)
    assert (table.told("escape", "card"), table.told("caught", "card")) == ([one], [other])


@pytest.mark.rule("M37")
def test_the_dead_keep_level_races_classes_dual_cards_and_lasting_curses(table):
    table.set_levels(6)
    kept = [table.put(table.design(kind)) for kind in ("race", "race", "class")]
    kept += [table.put(table.lasting("attachment", f"second_{kind}")) for kind in ("race", "class")]
    kept.append(table.put(table.design("curse", lasts="lifted")))
    table.wear(1)
    table.give(table.design("class"))
    die(table)
    table.finish()
    assert (table.players[0].dead, table.levels[0], table.in_play(), table.hand()) == (True, 6, kept, [])


@pytest.mark.rule("M37")
def test_the_dead_run_from_no_further_monster(table):
    table.set_levels(6)
    one, _ = two_monsters(table, DEADLY, costs(3))
    table.finish(1, 1)
    assert (table.told("caught", "card"), table.levels[0]) == ([one], 6)


@pytest.mark.rule("M37")
def test_the_hand_and_all_other_cards_are_laid_out_with_attachments_apart(table):
    hat, squire = table.wear(1), table.put(table.lasting("hireling", "carries"))
    cheat, load = table.put(table.lasting("attachment", "cheat"), on=hat), table.put(table.item(), on=squire)
    body = {hat, squire, cheat, load, table.give(table.monster(1))}
    die(table)
    assert table.offers("take") == set(table.view(2).spread) == body


@pytest.mark.rule("M37")
def test_from_the_highest_down_each_takes_one_card_into_the_hand_and_the_rest_are_discarded():
    table = Table(4)
    table.set_levels(1, 2, 7, 4)
    body = [table.wear(1) for _ in range(5)]
    die(table)
    for seat in (2, 3, 1):
        assert table.decision.seat == seat
        table.choose("take", body[seat])
    table.finish()
    assert [table.hand(seat) for seat in (1, 2, 3)] == [[each] for each in body[1:4]]
    assert set(body) & set(table.discards) == {body[0], body[4]}


@pytest.mark.rule("M37")
def test_a_die_breaks_ties_among_looters():
    def looter(seed):
        table = Table(4, seed)
        table.set_levels(1, 5, 2, 5)
        table.wear(1)
        die(table)
        table.finish()
        return tuple(seat for seat in range(4) if table.hand(seat))

    assert {looter(seed) for seed in range(10)} == {(1,), (3,)}


@pytest.mark.rule("M33", "M36", "M37", "M38")
def test_a_helper_dies_while_running_and_the_fighter_loots_the_body(table):
    table.set_levels(5, 3, 4)
    promised = table.wear()
    sword, potion, junk = table.wear(1, seat=1), table.give(table.item(), seat=1), table.give(table.item(), seat=1)
    one, other = two_monsters(table, DEADLY, costs(2))
    table.enlist(1, give=[promised])
    for roll in (6, 6, 1):
        table.run(roll)
    table.choose("take", sword)
    table.choose("take", potion)
    table.finish()
    assert [player.dead for player in table.players] == [False, True, False]
    assert (table.levels, table.in_play(), table.hand(), table.hand(2)) == ([5, 3, 4], [promised], [sword], [potion])
    assert sorted(table.discards) == sorted([one, other, junk])


@pytest.mark.rule("M36", "M37")
def test_the_helper_still_runs_after_the_fighter_has_died(table):
    table.wear()
    table.wear()
    table.wear()
    table.fight(20, DEADLY)
    table.enlist(1)
    table.finish(1, 1)
    assert table.told("death", "seat") == [0, 1]
    assert [len(player.hand) for player in table.players] == [0, 0, 2]


@pytest.mark.rule("M8", "M38")
def test_the_dead_receive_no_charity(table):
    table.set_levels(5, 3, 1)
    table.give_blanks(6)
    helper_dies(table, 2)
    table.skip_to("ask.charity")
    assert {seat for _, seat in table.offers("give")} == {1}


@pytest.mark.rule("M38")
def test_the_dead_receive_no_cards_gain_no_level_and_cannot_win(table):
    table.set_levels(1, 9, 5)
    table.fight(20, ability("bad_stuff", "die", term("draw_treasures", 1), term("gain_levels", 1), "crown"))
    table.enlist(1)
    table.finish(1, 1)
    assert (table.levels, table.hand(), table.hand(1), table.state.ending) == ([1, 9, 5], [], [], "")


@pytest.mark.rule("M38")
def test_the_dead_are_no_target_for_a_level_card_or_a_gift_and_are_asked_nothing(table):
    helper_dies(table, 2)
    table.cast(table.design("level", ability("on_player", term("gain_levels", 1))), seat=1)
    assert table.offers("player") == {0, 1}
    table.choose("player", 0)
    table.choose("barter")
    assert table.offers("trade") == {0}
    assert {seat for seat, _ in table.pass_until(lambda: table.state.active == 1)} == {0, 1}


@pytest.mark.rule("M38")
def test_the_dead_are_back_when_the_next_turn_begins_and_may_help(table):
    table.set_levels(4)
    die(table)
    table.next_turn()
    table.fight(20)
    table.enlist(0)
    assert (table.totals[0], table.hand()) == (5, [])


@pytest.mark.rule("M38")
def test_on_their_own_next_turn_they_first_draw_four_and_four_face_down_and_lay_out(table):
    die(table)
    table.next_turn(2)
    table.skip_to("ask.end")
    bard, sword = table.stack(table.design("class")), table.stack(table.item(2))
    table.next_turn()
    assert table.view(1).players[0].backs == (4, 4)
    assert table.told("draw", "card", seat=1)[-8:] == [None] * 8
    table.lay(bard)
    table.lay(sword)
    assert (table.prompt, table.strength()) == ("ask.start", 3)
    table.next_turn(3)
    assert len(table.hand()) == 5
