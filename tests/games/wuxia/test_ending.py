import pytest

from qtgame.games.wuxia.score import score_terms
from tests.games.wuxia.table import VILLAGES, Table


def result(wuxia):
    return wuxia.state.ending, wuxia.state.winners


def with_no_cards_to_draw(players=2):
    """Stops at the first monastery action, with every deck and every hand empty."""
    wuxia = Table(players)
    wuxia.skip_to("ask.action")
    wuxia.empty_decks()
    for seat in range(players):
        wuxia.set(seat, missions=[])
    return wuxia


@pytest.mark.rule("W29")
def test_the_last_mission_is_played_out_with_its_extra_actions_and_then_the_game_is_scored():
    wuxia = with_no_cards_to_draw()
    wuxia.succeed(gain_glory=1)
    assert wuxia.asked == (1, "ask.extra_action")
    wuxia.stack_dao(gain_supplies=4)
    wuxia.choose("dao")
    assert (result(wuxia), wuxia.each("score")) == (("missions", (1,)), [28, 30])


@pytest.mark.rule("W29")
def test_the_last_mission_ends_the_game_even_if_it_fails():
    wuxia = with_no_cards_to_draw()
    wuxia.battle(penalty={"lose_glory": 1})
    wuxia.end_battle()
    assert result(wuxia) == ("missions", (1,))


@pytest.mark.rule("W29")
@pytest.mark.parametrize("leave", [Table.give_mission, Table.stack_mission])
def test_one_mission_in_a_hand_or_a_deck_keeps_the_game_going(leave):
    wuxia = with_no_cards_to_draw()
    leave(wuxia, 1)
    wuxia.succeed(gain_glory=1)
    wuxia.next_round()
    assert (wuxia.state.ending, wuxia.state.round) == ("", 2)


@pytest.mark.rule("W29")
def test_when_all_pass_with_the_decks_empty_the_game_is_scored():
    wuxia = with_no_cards_to_draw()
    wuxia.give_mission(0)
    wuxia.skip_to("ask.bid")
    wuxia.decline()
    assert result(wuxia) == ("passed", (1,))


@pytest.mark.rule("W12", "W29")
def test_passing_ends_nothing_while_one_deck_has_a_card():
    wuxia = with_no_cards_to_draw()
    wuxia.stack_mission(1)
    wuxia.next_round()
    assert wuxia.asked == (1, "ask.draw")


@pytest.mark.rule("W29")
@pytest.mark.parametrize(("held", "ending"), [(8, ""), (9, "villages")])
def test_the_tenth_village_stops_the_game_before_the_rivals_extra_actions(wuxia, held, ending):
    wuxia.give_villages(*VILLAGES[:held])
    wuxia.succeed(take_village=1)
    wuxia.choose("take", VILLAGES[held])
    assert (wuxia.state.ending, wuxia.prompt) == (ending, None if ending else "ask.extra_action")


@pytest.mark.rule("W29")
def test_ten_villages_stop_the_game_but_the_score_decides_it(wuxia):
    wuxia.give_villages(*VILLAGES[:9])
    wuxia.set(1, supplies=15, fighters=9, dan=7)
    wuxia.follow_dao(take_village=1)
    wuxia.choose("take", VILLAGES[9])
    assert result(wuxia) == ("villages", (1,))


@pytest.mark.rule("W30")
def test_thirty_glory_wins_nothing_until_a_deck_is_emptied_by_anyone(wuxia):
    wuxia.set(0, glory=30)
    wuxia.set(1, supplies=15, fighters=9)
    wuxia.next_round()
    wuxia.empty_decks(1)
    wuxia.stack_mission(1)
    assert wuxia.asked == (1, "ask.draw")
    wuxia.choose("draw", 1)
    assert result(wuxia) == ("glory", (0,))
    assert wuxia.each("score")[0] < wuxia.each("score")[1]


@pytest.mark.rule("W30")
@pytest.mark.parametrize(("glory", "outcome"), [(28, ("", ())), (29, ("glory", (0,)))])
def test_with_a_deck_empty_a_monastery_action_that_brings_the_thirtieth_glory_wins(wuxia, glory, outcome):
    wuxia.empty_decks(0)
    wuxia.set(glory=glory)
    wuxia.follow_dao(gain_glory=1)
    assert result(wuxia) == outcome


@pytest.mark.rule("W30")
def test_glory_that_is_gone_again_before_the_action_ends_wins_nothing(wuxia):
    wuxia.empty_decks(0)
    wuxia.follow_dao(gain_glory=28, lose_glory=1)
    assert (wuxia.each("glory")[0], wuxia.asked) == (29, (1, "ask.action"))


@pytest.mark.rule("W29", "W30")
def test_glory_is_checked_before_the_endings_that_are_scored():
    wuxia = with_no_cards_to_draw()
    wuxia.give_villages(*VILLAGES[:9])
    wuxia.set(1, glory=29)
    wuxia.element_gives("shrine", gain_glory=1)
    wuxia.battle(reward={"take_village": 1}, laid=["shrine"])
    wuxia.choose("lay", "d4")
    wuxia.place("c3")
    wuxia.place("d4", seat=1)
    wuxia.end_battle()
    wuxia.choose("take", VILLAGES[9])
    assert (len(wuxia.villages_of(0)), result(wuxia)) == (10, ("glory", (1,)))


@pytest.mark.rule("W31")
@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_starting_position_scores_26_all_through_the_exchange(players):
    wuxia = Table(players, dealt=True)
    while wuxia.prompt == "ask.exchange":
        assert wuxia.each("score") == [26] * players
        wuxia.choose("pass", min(wuxia.offers("pass")))
    assert wuxia.each("score") == [26] * players


@pytest.mark.rule("W31")
def test_a_worked_end_position():
    wuxia = with_no_cards_to_draw()
    wuxia.set(done=["mission-0", "mission-1", "mission-2"], fighters=5, dan=6, disciples=[1, 3], glory=17, supplies=11)
    wuxia.give_villages("v11", "v12", "v13", "v22")
    wuxia.give_quan("guard", copies=6)
    wuxia.give_mission()
    wuxia.give_mission()
    wuxia.next_round()
    assert {term.key: term.part().amount for term in score_terms(wuxia.state, 0)} == {
        "monastery": 25,
        "done": 15,
        "villages": 20,
        "fighters": 20,
        "dan": 18,
        "disciples": 4,
        "glory": 17,
        "quan": 7,  # the monastery's own card counts
        "supplies": -8,
        "missions": -6,
    }
    assert (wuxia.told("score", "points"), result(wuxia)) == ([112, 22], ("passed", (0,)))


@pytest.mark.rule("W31")
def test_chi_and_failed_missions_score_nothing(wuxia):
    wuxia.set(chi=15)
    wuxia.battle()
    wuxia.end_battle()
    assert wuxia.each("score") == [19, 19]
