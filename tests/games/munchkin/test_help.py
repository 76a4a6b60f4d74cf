import pytest

from qtgame.engine.messages import Option
from qtgame.saves.document import read_save, write_save
from tests.games.munchkin.table import ability, always, term


def level_card(table):
    return table.give(table.design("level", ability("on_player", term("gain_levels", 1))))


def prizes(table, count):
    return [table.stack(table.item()) for _ in range(count)]


@pytest.mark.rule("M33")
@pytest.mark.parametrize(("monster", "may_ask"), [(2, set()), (3, {1, 2}), (9, {1, 2})])
def test_only_a_player_who_is_losing_may_ask_for_help(table, monster, may_ask):
    table.set_levels(3)
    table.fight(monster)
    assert [table.offers("ask_help", seat) for seat in range(3)] == [may_ask, set(), set()]


@pytest.mark.rule("M33")
def test_the_others_are_asked_one_by_one_until_one_helps(table):
    table.set_levels(1, 2, 3)
    table.wear(4, seat=2)
    table.fight(20)
    table.plead(1)
    assert table.asked == (1, "ask.plea")
    table.choose("done")
    assert table.totals[0] == 1
    table.enlist(2)
    assert (table.state.fight.helper, table.totals[0]) == (2, 8)
    assert [table.offers("ask_help", seat) for seat in range(3)] == [set()] * 3


@pytest.mark.rule("M33")
def test_pleas_to_one_player_are_capped(table):
    table.fight(20)
    for _ in range(2):
        table.plead(1)
        table.choose("done")
    assert table.offers("ask_help") == {2}


@pytest.mark.rule("M28", "M33")
def test_everyone_gets_another_chance_once_a_helper_joins(table):
    table.fight(1)
    table.enlist(1)
    assert sorted(seat for seat, _ in table.pass_until(lambda: table.state.fight is None)) == [0, 1, 2]


@pytest.mark.rule("M33")
def test_an_offer_holds_carried_items_treasures_and_cards_to_play_on_the_helper(table):
    hat, potion, favour = table.wear(), table.put(table.design("oneshot")), level_card(table)
    table.give(table.item())
    table.put(table.design("race"))
    table.wear(seat=1)
    table.fight(5, treasures=3)
    table.choose("ask_help", 1)
    assert table.verbs() == {"done", "send", "give", "pledge", "treasures", "first_pick"}
    assert [table.offers(verb) for verb in ("give", "pledge", "treasures")] == [{hat, potion}, {favour}, {1, 2, 3}]


@pytest.mark.rule("M33")
def test_promised_items_and_cards_reach_the_helper_once_the_fight_is_won(table):
    hat, favour = table.wear(2), level_card(table)
    table.fight(3, treasures=0)
    table.enlist(1, give=[hat], pledge=[favour])
    assert (table.totals, table.in_play(1), table.levels[1]) == ((4, 3), [], 1)
    table.finish()
    assert (table.in_play(), table.in_play(1), table.levels, table.hand()) == ([], [hat], [2, 2, 1], [])


@pytest.mark.rule("M33")
def test_nothing_is_owed_for_a_fight_that_is_lost(table):
    hat, favour = table.wear(2), level_card(table)
    table.fight(20)
    table.enlist(1, give=[hat], pledge=[favour], treasures=1)
    table.finish()
    assert (table.in_play(), table.hand(), table.hand(1), table.levels[1]) == ([hat], [favour], [], 1)


@pytest.mark.rule("M33")
def test_a_card_offered_in_vain_goes_back_to_the_hand(table):
    favour = level_card(table)
    table.fight(20)
    table.plead(1, pledge=[favour])
    table.choose("done")
    assert table.hand() == [favour]


@pytest.mark.rule("M33")
def test_what_is_promised_cannot_be_spent(table):
    table.put(table.design("class", ability(term("fight_power", n=3), term("rally", 1))))
    promised = [table.wear(2), table.put(table.oneshot("on_side", term("aid", 3)))]
    favour = level_card(table)
    table.fight(20)
    assert len(table.playable()) == 3
    table.enlist(1, give=promised, pledge=[favour])
    assert table.playable() == set()


@pytest.mark.rule("M20", "M33")
def test_a_promise_cannot_be_dodged_by_shedding_the_promised_item(table):
    giant = table.put(table.lasting("race", "any_big"))
    promised, other = table.wear(size="big"), table.wear(size="big")
    table.set_levels(1, 5)
    table.fight(3)
    table.enlist(1, give=[promised])
    table.choose("drop", giant, seat=0)
    assert table.offers("give") == {(other, 2)}


@pytest.mark.rule("M25", "M33")
def test_a_promised_level_card_never_gives_the_winning_level(table):
    favour = level_card(table)
    table.set_levels(1, 9)
    table.fight(5)
    table.enlist(1, pledge=[favour])
    table.finish()
    assert (table.levels[1], table.state.ending) == (9, "")


@pytest.mark.rule("M33", "M34")
@pytest.mark.parametrize("first_pick", [True, False])
def test_treasures_are_turned_face_up_and_shared_as_agreed(table, first_pick):
    spoils, first = prizes(table, 4), int(first_pick)
    table.fight(1, treasures=4)
    table.enlist(1, treasures=2, first_pick=first_pick)
    table.settle()
    assert set(table.view(2).spread) == table.offers("take") == set(spoils)
    for prize in spoils[1:3]:
        assert table.decision.seat == first
        table.choose("take", prize)
    table.finish()
    assert (table.hand(first), set(table.hand(1 - first))) == (spoils[1:3], {spoils[0], spoils[3]})


@pytest.mark.rule("M34")
def test_a_helper_gains_no_level_and_no_treasure_beyond_the_bargain(table):
    table.set_levels(1, 9)
    table.fight(5, levels=2, treasures=3)
    table.enlist(1)
    table.finish()
    assert (table.levels, len(table.hand()), table.hand(1)) == ([3, 9, 1], 3, [])


@pytest.mark.rule("M33")
def test_the_helper_is_paid_first_if_the_treasures_shrink(table):
    rat = table.fight(1, treasures=3)
    table.enlist(1, treasures=2)
    table.cast(table.lasting("enhancer", term("poorer", 2)), rat)
    table.finish()
    assert (table.hand(), len(table.hand(1))) == ([], 1)


@pytest.mark.rule("M33")
def test_a_counter_offer_binds_once_it_is_accepted(table):
    hat = table.wear()
    table.fight(1, treasures=3)
    table.plead(1, treasures=1)
    for step in [("counter",), ("treasures", 2), ("give", hat), ("send",)]:
        table.choose(*step)
    assert (table.decision.seat, table.verbs()) == (0, {"done", "accept"})
    table.choose("accept")
    table.finish()
    assert (len(table.hand()), len(table.hand(1)), table.in_play(1)) == (1, 2, [hat])


@pytest.mark.rule("M3", "M33")
def test_a_counter_offer_gives_no_sight_of_the_fighters_hand(table):
    offered, _ = level_card(table), level_card(table)
    table.fight(5)
    table.plead(1, pledge=[offered])
    table.choose("counter")
    assert table.offers("pledge") == {offered}


@pytest.mark.rule("M29", "M33")
def test_a_helper_leaves_when_a_monster_that_allows_no_help_joins(table):
    favour = level_card(table)
    table.fight(5, always("undead"))
    table.enlist(1, pledge=[favour])
    table.choose("join", table.give(table.lasting("monster", "undead", "no_help"), seat=2), seat=2)
    assert (table.totals, table.hand(), table.offers("ask_help", 0)) == ((1, 6), [favour], set())


@pytest.mark.rule("M33")
@pytest.mark.parametrize("saved_after", range(1, 10))
def test_a_save_taken_in_the_middle_of_a_bargain_goes_on_to_the_same_end(table, tmp_path, saved_after):
    hat, favour = table.wear(), level_card(table)
    table.fight(1, treasures=3)
    bargain = [
        *[Option("ask_help", (1,)), Option("pledge", (favour,)), Option("treasures", (1,)), Option("send")],
        *[Option("counter"), Option("give", (table.thing(hat).id,)), Option("treasures", (2,)), Option("send")],
        Option("accept"),
    ]
    journal = table.journal()
    for option in bargain[:saved_after]:
        journal.choose(option)
    write_save(journal, tmp_path / "game.save")
    loaded = read_save(tmp_path / "game.save")
    assert (loaded.match.state, loaded.match.decision) == (journal.match.state, journal.match.decision)
    for option in bargain[saved_after:]:
        loaded.choose(option)
    table.state = loaded.match.state
    table.finish()
    assert (table.levels, len(table.hand()), len(table.hand(1)), table.in_play(1)) == ([2, 2, 1], 1, 2, [hat])
