import pytest

from tests.games.wuxia.table import Table, ability


def questions(wuxia, count):
    """Who is asked what next, if all take the first option."""
    asked = []
    for _ in range(count):
        asked.append(wuxia.asked)
        verb, args = wuxia.decision.options[0]
        wuxia.choose(verb, *args)
    return asked


@pytest.mark.rule("W6", "W7", "W11")
def test_all_draw_then_all_act_then_all_bid_each_time_from_the_first_player():
    wuxia = Table(3, first=1)
    steps = ("ask.draw", "ask.action", "ask.bid")
    assert questions(wuxia, 9) == [(seat, step) for step in steps for seat in (1, 2, 0)]


@pytest.mark.rule("W6")
def test_a_player_takes_the_top_card_of_any_deck_and_the_chi_on_its_back(wuxia):
    under, top = wuxia.stack_mission(1, chi=1), wuxia.stack_mission(1, chi=4)
    assert wuxia.offers("draw") == {0, 1}
    assert [deck.top.chi for deck in wuxia.view(1).decks] == [0, 4]
    wuxia.choose("draw", 1)
    assert (wuxia.view(0).missions, wuxia.each("chi")) == ((top,), [7, 3])
    wuxia.choose("draw", 1)
    assert (wuxia.view(1).missions, wuxia.each("chi")) == ((under,), [7, 4])


@pytest.mark.rule("W6")
def test_an_empty_deck_stays_empty(wuxia):
    wuxia.empty_decks(0)
    wuxia.succeed(gain_glory=1)
    wuxia.next_round()
    assert (wuxia.offers("draw"), wuxia.view().decks[0].size) == ({1}, 0)


@pytest.mark.rule("W6")
def test_once_the_last_card_is_gone_the_draw_is_skipped(wuxia):
    wuxia.empty_decks()
    wuxia.stack_mission(1)
    wuxia.choose("draw", 1)
    assert wuxia.asked == (0, "ask.action")
    wuxia.succeed(gain_glory=1)
    wuxia.next_round()
    assert wuxia.asked == (1, "ask.action")


@pytest.mark.rule("W6")
def test_a_hand_can_hold_any_number_of_missions(wuxia):
    for _ in range(12):
        wuxia.next_round()
    assert [len(backs) for backs in wuxia.each("backs")] == [12, 12]


@pytest.mark.rule("W7")
@pytest.mark.parametrize("action", ["dao", "train", "quan"])
def test_a_player_takes_just_one_of_the_three_monastery_actions(wuxia, action):
    wuxia.set(chi=15, disciples=[3])
    wuxia.skip_to("ask.action")
    options = {option.verb: option.args for option in wuxia.decision.options}
    assert set(options) == {"dao", "train", "quan"}
    wuxia.choose(action, *options[action])
    if action == "quan":
        wuxia.choose("keep", min(wuxia.offers("keep")))
    assert wuxia.asked == (1, "ask.action")


@pytest.mark.rule("W8")
def test_training_moves_one_chosen_disciple_up_one_level(wuxia):
    wuxia.set(disciples=[1, 1, 2])
    wuxia.skip_to("ask.action")
    assert wuxia.offers("train") == {1, 2}
    wuxia.choose("train", 1)
    wuxia.decline()
    player = wuxia.view().players[0]
    assert (player.disciples, player.fighters, player.chi) == ((1, 2, 2), 3, 3)


@pytest.mark.rule("W8")
@pytest.mark.parametrize(("level", "chi", "glory"), [(2, 1, 0), (3, 2, 1)])
def test_a_disciple_may_graduate_early_for_a_small_bonus(wuxia, level, chi, glory):
    wuxia.set(disciples=[level - 1], chi=0, glory=0)
    wuxia.skip_to("ask.action")
    wuxia.choose("train", level - 1)
    wuxia.choose("graduate")
    player = wuxia.view().players[0]
    assert (player.disciples, player.fighters) == ((), 4)
    assert (player.chi, player.glory, player.dan) == (chi, glory, 0)


@pytest.mark.rule("W8")
def test_on_level_four_a_disciple_graduates_unasked_for_dan_and_glory(wuxia):
    wuxia.set(disciples=[1, 3], chi=0, glory=0)
    wuxia.skip_to("ask.action")
    wuxia.choose("train", 3)
    player = wuxia.view().players[0]
    assert (wuxia.asked, player.disciples, player.fighters) == ((1, "ask.action"), (1,), 4)
    assert (player.chi, player.glory, player.dan) == (0, 2, 1)


@pytest.mark.rule("W8")
def test_with_no_disciple_there_is_nobody_to_train(wuxia):
    wuxia.set(disciples=[])
    wuxia.skip_to("ask.action")
    assert [option.verb for option in wuxia.decision.options] == ["dao"]


@pytest.mark.rule("W8")
def test_new_disciples_come_from_dao_rewards_and_villages_and_start_on_level_one(wuxia):
    wuxia.set(disciples=[2])
    wuxia.village_gives("v12", taken={"gain_disciple": 1})
    wuxia.follow_dao(gain_disciple=1)
    wuxia.succeed(gain_disciple=1, take_village=1)
    wuxia.choose("take", "v12")
    assert wuxia.each("disciples") == [(1, 1, 1, 2), (1,)]


@pytest.mark.rule("W9")
def test_a_dao_card_gives_its_bonus_and_its_penalty_and_goes_under_the_deck(wuxia):
    name = wuxia.follow_dao(gain_supplies=3, lose_glory=1)
    assert (wuxia.each("supplies"), wuxia.each("glory")) == ([8, 5], [1, 2])
    assert (wuxia.state.dao[0], len(wuxia.state.dao)) == (name, 5)
    assert wuxia.told("dao", "card", seat=1) == [name]


@pytest.mark.rule("W9")
def test_the_dao_deck_comes_round_again_in_the_same_order(wuxia):
    for _ in range(4):
        wuxia.next_round()
    drawn = wuxia.told("dao", "card")
    assert len(set(drawn[:4])) == 4
    assert drawn[4:] == drawn[:4]


@pytest.mark.rule("W9")
@pytest.mark.parametrize(("glory", "chi"), [(4, 3), (5, 5)])
def test_a_dao_card_may_have_a_condition(wuxia, glory, chi):
    wuxia.set(glory=glory)
    wuxia.follow_dao(ability("drawn", [{"op": "glory_at_least", "n": 5}], gain_chi=2))
    assert wuxia.each("chi")[0] == chi


@pytest.mark.rule("W10")
def test_fourteen_chi_is_not_enough_to_study_quan(wuxia):
    wuxia.set(chi=14)
    wuxia.skip_to("ask.action")
    assert not wuxia.offers("quan")


@pytest.mark.rule("W10")
def test_at_full_chi_a_player_keeps_one_of_three_quan_cards_for_free(wuxia):
    wuxia.set(chi=15)
    wuxia.skip_to("ask.action")
    *rest, first, kept, last = wuxia.state.quan
    wuxia.choose("quan")
    assert wuxia.offers("keep") == {first, kept, last}
    wuxia.choose("keep", kept)
    assert (wuxia.view().quan, wuxia.each("chi")[0]) == ((kept,), 15)
    assert (set(wuxia.state.quan[:2]), wuxia.state.quan[2:]) == ({first, last}, rest)


@pytest.mark.rule("W10")
def test_a_thin_quan_deck_gives_what_it_has_and_an_empty_one_cannot_be_studied(wuxia):
    wuxia.set(0, chi=15)
    wuxia.set(1, chi=15)
    wuxia.state.quan = ["quan-0"]
    wuxia.skip_to("ask.action")
    wuxia.choose("quan")
    wuxia.choose("keep", "quan-0")
    assert (wuxia.asked, wuxia.offers("quan")) == ((1, "ask.action"), set())


@pytest.mark.rule("W12")
def test_when_all_pass_the_next_player_starts_a_new_waiting_phase():
    wuxia = Table(3, first=2)
    wuxia.skip_to("ask.bid")
    wuxia.decline(3)
    assert (wuxia.asked, wuxia.view().round, wuxia.view().leader) == ((0, "ask.draw"), 2, 0)
    assert wuxia.each("passed") == [False] * 3


@pytest.mark.rule("W16")
@pytest.mark.parametrize("rivals", [[], [0]])
def test_after_a_mission_the_lead_moves_on_by_one_whoever_played_it(rivals):
    wuxia = Table(3)
    if rivals:
        wuxia.battle(2, rivals)
    else:
        wuxia.succeed(2, gain_glory=1)
    wuxia.next_round()
    view = wuxia.view()
    assert (wuxia.asked, view.round, view.bid, view.scene) == ((1, "ask.draw"), 2, 0, None)
    assert wuxia.each("paid") == [0, 0, 0]
