import pytest

from tests.games.wuxia.table import Table

pytestmark = pytest.mark.rule("W32")


def tied(players=2, seed=0, behind=(), **fields):
    """All pass with the decks empty, and these seats are one point short of the others."""
    wuxia = Table(players, seed)
    wuxia.skip_to("ask.action")
    wuxia.empty_decks()
    for seat in range(players):
        wuxia.set(seat, glory=1 if seat in behind else 2, **fields)
    wuxia.skip_to("ask.act")
    return wuxia


def sides(wuxia):
    return [army.seat for army in wuxia.scene.armies]


def test_only_those_tied_for_the_best_score_fight_on_a_scene_with_no_elements():
    wuxia = tied(4, behind=[0, 2])
    assert (sorted(sides(wuxia)), wuxia.scene.elements, wuxia.state.ending) == ([1, 3], {}, "")
    assert [army.edge for army in wuxia.scene.armies] == [0, 2]
    assert wuxia.each("chi") == [3, 8, 3, 8]


@pytest.mark.rule("W30")
def test_two_with_thirty_glory_fight_whatever_their_scores():
    wuxia = Table(3)
    wuxia.set(0, glory=30)
    wuxia.set(1, glory=29, supplies=15)
    wuxia.set(2, glory=30, dan=2)
    wuxia.empty_decks(0)
    wuxia.choose("draw", 1)
    assert (wuxia.prompt, sorted(sides(wuxia))) == ("ask.act", [0, 2])


def test_a_lot_picks_who_starts():
    assert {tied(3, seed).decision.seat for seed in range(12)} == {0, 1, 2}


@pytest.mark.rule("W1")
def test_disciples_fight_too_and_the_extra_chi_may_pass_the_limit():
    wuxia = tied(fighters=2, disciples=[1, 2, 3], chi=14)
    assert ([army.reserve for army in wuxia.scene.armies], wuxia.each("chi")) == ([5, 5], [19, 19])


def test_whoever_holds_the_field_wins():
    wuxia = tied(fighters=1, disciples=[])
    first, second = sides(wuxia)
    wuxia.place("c2", seat=first)
    wuxia.place("c3", seat=second)
    wuxia.turn_of(second)
    wuxia.choose("blow", "c3", "c2")
    wuxia.decline()
    assert (wuxia.state.ending, wuxia.state.winners) == ("deciding_battle", (second,))


@pytest.mark.parametrize(("pieces", "winners"), [((1, 2, 1), (1,)), ((2, 1, 2), (0, 2))])
def test_after_twelve_rounds_the_most_pieces_on_the_scene_win_and_a_tie_is_shared(pieces, winners):
    wuxia = tied(3)
    for seat, count in enumerate(pieces):
        wuxia.place(*[f"{'ace'[seat]}{row}" for row in (3, 4)][:count], seat=seat)
    wuxia.battle_round(12)
    for _ in range(3):
        wuxia.choose("step", *min(wuxia.offers("step")))
        wuxia.decline()
    assert (wuxia.state.ending, wuxia.state.winners) == ("deciding_battle", winners)


@pytest.mark.rule("W23")
def test_a_round_in_which_nobody_acts_ends_it_too_and_reserves_do_not_count():
    wuxia = tied()
    wuxia.place("c3", seat=1)
    wuxia.decline(2)
    assert (wuxia.state.ending, wuxia.state.winners) == ("deciding_battle", (1,))
