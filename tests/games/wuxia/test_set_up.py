from collections import Counter

import pytest

from qtgame.engine.errors import BadSetup
from tests.games.wuxia.table import FACTIONS, Table, card, rules_for, stock


@pytest.mark.rule("W2")
@pytest.mark.parametrize(("players", "size"), [(2, 5), (3, 6), (4, 7)])
def test_the_scene_grows_with_the_number_of_players(players, size):
    wuxia = Table(players)
    wuxia.battle(rivals=[1])
    assert wuxia.scene.size == size
    assert len(wuxia.offers("enter")) == size - 2


@pytest.mark.rule("W2")
@pytest.mark.parametrize("players", [1, 5])
def test_the_game_is_for_two_to_four(players):
    with pytest.raises(BadSetup, match="must be: 2, 3, 4"):
        rules_for(stock(), players)


@pytest.mark.rule("W2")
def test_players_get_the_monasteries_they_pick_and_a_lot_shares_out_the_rest():
    seatings = {tuple(Table(3, seed, dealt=True, monastery1="crane").each("faction")) for seed in range(12)}
    assert all(seating[1] == "crane" and len(set(seating)) == 3 for seating in seatings)
    assert {seating[0] for seating in seatings} == set(FACTIONS) - {"crane"}


@pytest.mark.rule("W2")
def test_two_players_cannot_pick_one_monastery():
    with pytest.raises(BadSetup, match="can't both have the monastery “snake”"):
        Table(3, monastery0="snake", monastery2="snake")


@pytest.mark.rule("W2", "W4")
def test_a_monastery_with_no_card_of_its_own_is_neither_picked_nor_drawn():
    cards = [each for each in stock() if each.id != "snake-card"]
    with pytest.raises(BadSetup, match="“snake” has no card of its own"):
        rules_for(cards, monastery0="snake")
    for seed in range(6):
        wuxia = Table(3, seed, dealt=True)
        wuxia.design(card("snake-card", "monastery", copies=0, faction="snake"))
        assert "snake" not in wuxia.rules.sides(wuxia.rules.set_up(wuxia.state.dice))


@pytest.mark.rule("W3")
@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_monastery_starts_alike(players):
    wuxia = Table(players, dealt=True)
    starts = {(p.fighters, p.disciples, p.chi, p.supplies, p.glory, p.dan) for p in wuxia.view().players}
    assert starts == {(3, (1,), 3, 5, 2, 0)}


@pytest.mark.rule("W4")
@pytest.mark.parametrize("players", [2, 3, 4])
def test_each_is_dealt_four_quan_cards_and_passes_one_to_every_rival(players):
    wuxia = Table(players, dealt=True)
    hands = [set(wuxia.view(seat).quan) for seat in range(players)]
    assert [len(hand) for hand in hands] == [4] * players
    passed = {}
    while wuxia.prompt == "ask.exchange":
        giver, rival = wuxia.decision.seat, wuxia.decision.prompt.args["rival"]
        passed[giver, rival] = max(wuxia.offers("pass"))
        wuxia.choose("pass", passed[giver, rival])
    assert set(passed) == {(giver, rival) for giver in range(players) for rival in range(players) if giver != rival}
    for (giver, rival), name in passed.items():
        hands[giver].remove(name)
        hands[rival].add(name)
    assert [set(wuxia.view(seat).quan) for seat in range(players)] == hands


@pytest.mark.rule("W4")
def test_only_dealt_cards_can_be_passed_so_not_the_monasterys_own_nor_a_rivals_gift():
    wuxia = Table(dealt=True)
    dealt = [set(player.quan) for player in wuxia.players]
    assert wuxia.offers("pass") == dealt[0]
    wuxia.choose("pass", min(dealt[0]))
    assert (wuxia.asked, wuxia.offers("pass")) == ((1, "ask.exchange"), dealt[1])


@pytest.mark.rule("W5")
@pytest.mark.parametrize(
    ("players", "short", "share"), [(2, False, 12), (3, False, 8), (4, False, 6), (2, True, 6), (4, True, 3)]
)
def test_each_player_adds_a_deck_with_an_equal_share_of_the_25_missions_over_a_capture_card(players, short, share):
    decks = Table(players, dealt=True, short=short).state.decks
    kinds = [[name.partition("-")[0] for name in deck] for deck in decks]
    assert kinds == [["capture"] + ["mission"] * share] * players
    assert max(Counter(name for deck in decks for name in deck).values()) == 1


@pytest.mark.rule("W4", "W5")
def test_all_the_decks_are_shuffled():
    states = [Table(seed=seed, dealt=True).state for seed in range(6)]
    assert len({state.dao[-1] for state in states}) > 1
    assert len({state.decks[0][-1] for state in states}) > 1
    assert len({state.players[0].quan[0] for state in states}) > 1


@pytest.mark.rule("W5")
def test_a_lot_picks_the_first_player():
    tables = [Table(3, seed, first="random") for seed in range(12)]
    assert {wuxia.view().first for wuxia in tables} == {0, 1, 2}
    assert all(wuxia.asked == (wuxia.view().first, "ask.draw") for wuxia in tables)


@pytest.mark.rule("W5")
def test_naming_the_first_player_leaves_the_deal_as_it_was():
    named, other = Table(3, first=2), Table(3, first=1)
    assert (named.asked, other.asked) == ((2, "ask.draw"), (1, "ask.draw"))
    assert named.state.decks == other.state.decks


@pytest.mark.parametrize(
    ("prefix", "left", "message"),
    [
        ("quan-", 11, "Quan cards: 11 of 12"),
        ("dao-", 0, "Dao cards: 0 of 1"),
        ("capture-", 2, "Capture cards: 2 of 3"),
        ("mission-", 2, "Missions: 2 of 3"),
        (tuple(FACTIONS), 2, "monasteries with a card of their own: 2 of 3"),
    ],
)
def test_a_pack_too_small_for_the_table_says_what_it_lacks(prefix, left, message):
    spare = [each for each in stock() if each.id.startswith(prefix)][left:]
    with pytest.raises(BadSetup, match=f"too few {message}"):
        rules_for([each for each in stock() if each not in spare], 3)
