import pytest

from qtgame.engine.messages import ONLOOKER
from tests.conformance.checks import strings_in
from tests.games.wuxia.table import Table


def who_knows(wuxia, name):
    """The seats whose view, events or question name the card. The view's private fields are searched too."""
    decision = wuxia.decision
    return {
        seat
        for seat in (ONLOOKER, *range(wuxia.count))
        if name in strings_in(wuxia.view(seat), [event.args for event in wuxia.events if event.reaches(seat)])
        or (decision.seat == seat and name in strings_in(decision.prompt, decision.options))
    }


EVERYONE = {ONLOOKER, 0, 1}


@pytest.mark.rule("W4")
def test_a_passed_card_is_hidden_until_all_have_chosen_and_then_known_only_to_the_two():
    wuxia = Table(3, dealt=True)
    for_one, for_two, kept, _ = wuxia.view(0).quan
    wuxia.choose("pass", for_one)
    wuxia.choose("pass", for_two)
    while wuxia.prompt == "ask.exchange":
        assert [who_knows(wuxia, name) for name in (for_one, for_two, kept)] == [{0}] * 3
        wuxia.choose("pass", min(wuxia.offers("pass")))
    assert [who_knows(wuxia, name) for name in (for_one, for_two, kept)] == [{0, 1}, {0, 2}, {0}]


@pytest.mark.rule("W6", "W13")
def test_a_missions_back_is_public_and_its_face_is_its_holders_until_it_is_activated(wuxia):
    name = wuxia.stack_mission(chi=2)
    assert who_knows(wuxia, name) == set()
    wuxia.choose("draw", 0)
    assert [back.chi for back in wuxia.view(1).players[0].backs] == [2]
    wuxia.skip_to("ask.bid")
    wuxia.choose("bid", 5)
    assert (wuxia.prompt, who_knows(wuxia, name)) == ("ask.activate", {0})
    wuxia.choose("activate", name)
    assert who_knows(wuxia, name) == EVERYONE


@pytest.mark.rule("W5", "W6")
def test_all_can_tell_that_the_bottom_card_is_a_capture_but_not_which(wuxia):
    del wuxia.state.decks[0][1:]
    (name,) = wuxia.state.decks[0]
    wuxia.choose("draw", 0)
    assert (wuxia.view(1).players[0].backs[0].capture, who_knows(wuxia, name)) == (True, {0})


@pytest.mark.rule("W9")
def test_a_dao_card_is_unknown_until_it_is_drawn_and_then_public(wuxia):
    wuxia.skip_to("ask.action")
    name = wuxia.stack_dao(gain_chi=1)
    assert who_knows(wuxia, name) == set()
    wuxia.choose("dao")
    assert who_knows(wuxia, name) == EVERYONE


@pytest.mark.rule("W10")
def test_rivals_see_neither_the_quan_card_kept_nor_those_put_back(wuxia):
    wuxia.set(chi=15)
    wuxia.skip_to("ask.action")
    wuxia.choose("quan")
    kept, *others = wuxia.view().drawn
    assert [who_knows(wuxia, name) for name in (kept, *others)] == [{0}] * 3
    wuxia.choose("keep", kept)
    assert (who_knows(wuxia, kept), wuxia.view(1).players[0].quan_size) == ({0}, 1)
    assert all(who_knows(wuxia, name) <= {0} for name in others)


def test_a_quan_card_that_an_effect_gives_is_hidden_too(wuxia):
    name = wuxia.state.quan[-1]
    wuxia.follow_dao(draw=1)
    assert (wuxia.view().quan, who_knows(wuxia, name)) == ((name,), {0})


@pytest.mark.rule("W20")
def test_a_card_once_used_is_known_to_all_for_good_and_the_unused_stay_hidden(wuxia):
    used, unused = wuxia.give_quan("strike", "x/o", copies=2), wuxia.give_quan("strike", "x/o")
    raised, spared = wuxia.give_quan("guard", seat=1), wuxia.give_quan("guard", seat=1)
    wuxia.battle()
    wuxia.place("c2")
    wuxia.place("c3", seat=1)
    wuxia.choose("play", used, "c3")
    wuxia.choose("guard", raised)
    wuxia.next_round()
    assert [who_knows(wuxia, name) for name in (used, unused, raised, spared)] == [EVERYONE, {0}, EVERYONE, {1}]
    assert wuxia.each("shown") == [(used,), (raised,)]


@pytest.mark.rule("W20")
def test_a_second_copy_is_shown_only_by_playing_both_in_one_round(wuxia):
    name = wuxia.give_quan("leap", "x/o", copies=2)
    wuxia.battle()
    wuxia.place("a1")
    wuxia.choose("play", name, "a2")
    wuxia.decline()
    wuxia.turn_of(0)
    wuxia.choose("play", name, "a3")
    assert wuxia.each("shown")[0] == (name,)
    wuxia.choose("play", name, "a4")
    assert wuxia.each("shown")[0] == (name, name)


@pytest.mark.rule("W20")
def test_a_striker_cannot_tell_a_guard_held_back_from_no_guard_at_all():
    def as_the_striker_sees_it(kind):
        wuxia = Table()
        wuxia.give_quan(kind, "x/o", seat=1)
        wuxia.battle()
        wuxia.place("c2")
        wuxia.place("c3", seat=1)
        wuxia.choose("blow", "c2", "c3")
        waiting = wuxia.asked, wuxia.view(0)
        wuxia.decline()
        return waiting, wuxia.view(0), [event for event in wuxia.events if event.reaches(0)]

    assert as_the_striker_sees_it("guard") == as_the_striker_sees_it("leap")
