import pytest

from tests.games.wuxia.table import Table

pytestmark = pytest.mark.rule("W28")


def storming(players=2, defender=1, **design):
    wuxia = Table(players)
    wuxia.set(defender, supplies=0)
    wuxia.activate(objective="capture", marked={"d4" if players == 4 else "c3": "gate"}, **design)
    assert wuxia.offers("storm") == set(range(1, players))
    wuxia.choose("storm", defender)
    return wuxia


def test_the_named_rival_defends_unasked_even_with_no_supplies_and_has_a_fighter_on_the_gate():
    wuxia = storming()
    wuxia.decline()
    assert (wuxia.asked, wuxia.scene.defender) == ((0, "ask.act"), 1)
    assert (wuxia.army(1).fighters, wuxia.army(1).reserve) == (("c3",), 2)


@pytest.mark.rule("W26")
def test_the_defender_pays_nothing_for_the_army_or_for_the_fighter_on_the_gate(wuxia):
    wuxia.activate(objective="capture", marked={"c3": "gate"})
    wuxia.next_round()
    assert (wuxia.told("battle", "seat"), wuxia.each("supplies")) == ([0], [5, 5])


@pytest.mark.rule("W14")
def test_the_defender_takes_no_part_in_the_talk_so_those_who_all_decline_are_not_asked_again():
    wuxia = storming(4, defender=2)
    wuxia.decline()
    for seat in (1, 3):
        assert wuxia.asked == (seat, "ask.oppose")
        wuxia.decline()
    assert (wuxia.prompt, [army.seat for army in wuxia.scene.armies]) == ("ask.act", [0, 2])


@pytest.mark.rule("W14", "W17")
def test_others_may_join_at_the_usual_price_and_edges_follow_the_seating():
    wuxia = storming(4, defender=2)
    wuxia.decline(2)
    wuxia.choose("send")
    assert wuxia.asked == (1, "ask.oppose_again")
    wuxia.choose("send")
    assert [(army.seat, army.edge) for army in wuxia.scene.armies] == [(0, 0), (1, 1), (2, 2), (3, 3)]
    assert wuxia.each("supplies") == [5, 4, 0, 4]


def test_while_the_owner_does_not_hold_the_gate_the_monastery_stands():
    wuxia = storming(penalty={"lose_glory": 2})
    wuxia.next_round()
    assert (wuxia.each("fallen"), wuxia.each("glory"), wuxia.state.ending) == ([False, False], [0, 3], "")


def test_a_third_player_on_the_gate_captures_nothing():
    wuxia = storming(4)
    wuxia.decline()
    wuxia.choose("send")
    wuxia.turn_of(2)
    wuxia.place("d5", seat=2)
    wuxia.choose("blow", "d5", "d4")
    wuxia.decline()
    wuxia.choose("step", "d5", "d4")
    wuxia.end_battle()
    assert (wuxia.each("fallen"), wuxia.prompt) == ([False] * 4, "ask.draw")


@pytest.mark.rule("W29", "W31")
@pytest.mark.parametrize(("bystanders_glory", "winner"), [(2, 0), (20, 2)])
def test_with_the_owner_on_the_gate_the_monastery_falls_and_the_best_score_wins(bystanders_glory, winner):
    wuxia = storming(4)
    wuxia.set(2, glory=bystanders_glory)
    wuxia.turn_of(0)
    before = wuxia.each("score")
    wuxia.place("d3")
    wuxia.choose("blow", "d3", "d4")
    wuxia.decline()
    wuxia.choose("step", "d3", "d4")
    assert wuxia.state.ending == ""
    wuxia.end_battle()
    assert (wuxia.each("fallen"), wuxia.state.ending) == ([False, True, False, False], "capture")
    assert [now - then for now, then in zip(wuxia.each("score"), before, strict=True)] == [5, -25, 0, 0]
    assert wuxia.state.winners == (winner,)
