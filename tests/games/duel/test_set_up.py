from collections import Counter

import pytest

from qtgame.engine.errors import BadSetup
from qtgame.engine.match import Match
from qtgame.engine.messages import ONLOOKER
from tests.games.duel.table import DECK, Table, ability, card, rules_for, stock, term


def deal(seed=0, **options):
    return Match.start(rules_for(stock(), **options), seed)


def cards_of(player):
    return [name for cards in (player.hand, *player.libraries) for name in cards]


@pytest.mark.rule("D1")
@pytest.mark.parametrize("factions", [("mountains", "swamp"), ("swamp", "mountains"), ("swamp", "swamp")])
def test_each_player_gets_the_whole_deck_of_the_faction_they_picked(factions):
    players = deal(faction0=factions[0], faction1=factions[1]).state.players
    for player, faction in zip(players, factions, strict=True):
        assert sorted(cards_of(player)) == sorted(each.id for each in stock() if each.id.startswith(faction))


@pytest.mark.rule("D1")
def test_a_faction_that_does_not_exist_is_refused():
    with pytest.raises(BadSetup, match="desert"):
        deal(faction0="desert")


@pytest.mark.rule("D2")
def test_the_board_is_eight_wide_and_six_deep(duel):
    duel.place("a1", move=12)
    assert duel.reach("a1") | {"a1"} == {column + row for column in "abcdefgh" for row in "123456"}


@pytest.mark.rule("D2", "D9")
@pytest.mark.parametrize(("seat", "rows"), [(0, "12"), (1, "56")])
def test_the_start_zone_is_the_two_nearest_rows(seat, rows):
    duel = Table(first=seat)
    duel.choose("play", duel.give(seat=seat))
    assert duel.offers("place") == {column + row for column in "abcdefgh" for row in rows}


@pytest.mark.rule("D3")
def test_there_is_a_library_for_each_rarity():
    for player in deal().state.players:
        rarities = [Counter(name.split("-")[1] for name in library) for library in player.libraries]
        assert rarities == [{rarity: size - 7 * (rarity == "common")} for rarity, size in DECK.items()]


@pytest.mark.rule("D3")
@pytest.mark.parametrize("rarity", range(5))
def test_every_library_is_shuffled_for_each_player(rarity):
    deals = [deal(seed, faction0="swamp", faction1="swamp").state.players for seed in range(3)]
    orders = {tuple(player.libraries[rarity]) for players in deals for player in players}
    assert len(orders) > 3


@pytest.mark.rule("D3")
def test_only_the_common_library_starts_open(duel):
    duel.skip_to("ask.draw")
    assert duel.offers("draw") == {"common"}


@pytest.mark.rule("D4")
def test_each_player_starts_with_25_health_and_seven_commons():
    for player in deal().state.players:
        assert player.health == 25
        assert [name.split("-")[1] for name in player.hand] == ["common"] * 7


@pytest.mark.rule("D4")
def test_a_hand_is_hidden_from_everyone_else():
    match = deal(faction0="mountains", faction1="swamp")
    assert list(match.view(0).hand) == match.state.players[0].hand
    for seat in (1, ONLOOKER):
        assert "mountains-" not in repr(match.view(seat))
        assert match.view(seat).players[0].hand_size == 7


@pytest.mark.rule("D4")
@pytest.mark.parametrize(("first", "starters"), [(0, {0}), (1, {1}), ("random", {0, 1})])
def test_the_first_player_is_chosen_or_drawn_by_lot(first, starters):
    assert {deal(seed, first=first).decision.seat for seed in range(10)} == starters


@pytest.mark.rule("D5")
def test_a_unit_has_the_figures_of_its_card(duel):
    unit = duel.summon("c2", attack=4, health=5, evasion=3, cost=2, speed="slow", move=1)
    assert (unit.attack, unit.health, unit.evasion, unit.speed, unit.move) == (4, 5, 3, "slow", 1)
    assert duel.players[0].babos == 0


@pytest.mark.rule("D5")
def test_attack_and_movement_may_be_zero(duel):
    wall = duel.summon("c2", attack=0, move=0)
    assert (wall.attack, wall.move) == (0, 0)


@pytest.mark.rule("D5")
@pytest.mark.parametrize(("figure", "value"), [("health", 0), ("attack", -1), ("speed", "instant")])
def test_a_card_with_an_impossible_figure_is_refused(figure, value):
    with pytest.raises(BadSetup, match=f"ghost.*{figure}"):
        rules_for([*stock(), card("ghost", **{figure: value})])


@pytest.mark.rule("D5")
def test_a_card_may_have_abilities(duel):
    duel.summon("c2", ability("played", term("gain", amount=3)), ability("played", term("hurt_opponent", amount=1)))
    assert (duel.players[0].babos, duel.players[1].health) == (5, 24)
