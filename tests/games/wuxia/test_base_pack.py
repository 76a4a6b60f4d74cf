import re
from collections import Counter

import pytest

from qtgame.games.packs import Content
from qtgame.games.wuxia.designs import TECHNIQUES
from qtgame.games.wuxia.game import WUXIA
from qtgame.system.icon_set import icon_names
from qtgame.system.language import load_language
from tests.games.proving import base_pack

PACK = base_pack("wuxia")
CAPTURES = [card for card in PACK.missions if card.figures["objective"] == "capture"]
MISSIONS = [card for card in PACK.missions if card not in CAPTURES]


def deck(*kinds):
    """One entry for each copy."""
    return [card for card in PACK.cards if card.kind in kinds for _ in range(card.copies)]


def ops(card, when):
    return {term["op"] for ability in card.abilities if ability["when"] == when for term in ability["do"]}


def figures(cards, name):
    return {card.figures[name] for card in cards}


def rules_for(players):
    return WUXIA.rules(Content([PACK]), players, {})[0]


def test_there_are_36_different_missions_and_4_capture_cards():
    assert (len(MISSIONS), len(CAPTURES)) == (36, 4)
    assert {card.copies for card in PACK.missions} == {1}
    assert len({repr((card.figures, card.marked, card.laid, card.abilities)) for card in MISSIONS}) == 36


def test_backs_give_one_to_four_chi_equally_often():
    assert Counter(card.figures["chi"] for card in PACK.missions) == {1: 10, 2: 10, 3: 10, 4: 10}


def test_half_of_the_missions_give_supplies_and_a_quarter_dan():
    rewards = Counter(op for card in MISSIONS for op in ops(card, "success"))
    assert rewards["gain_supplies"] >= 18 and rewards["gain_dan"] >= 9
    assert set(rewards) == {"gain_supplies", "gain_dan", "gain_glory", "gain_chi", "gain_disciple", "take_village"}


def test_missions_use_every_objective_and_last_four_to_six_rounds():
    assert figures(MISSIONS, "objective") == {"hold", "count", "most", "deny"}
    assert figures(PACK.missions, "rounds") == {4, 5, 6}


def test_every_mission_has_a_penalty_and_two_early_fighters_cost_more_than_one():
    assert [card.id for card in PACK.missions if not ops(card, "failure")] == []
    assert [card.id for card in PACK.missions if not 0 < card.figures["price_one"] < card.figures["price_two"]] == []


@pytest.mark.parametrize("players", [2, 4])
def test_on_a_scene_with_a_centre_no_edge_in_play_is_nearer_the_objective(players):
    rules = rules_for(players)
    grid = rules.grid
    edges = grid.edges[::2] if players == 2 else grid.edges
    for name, design in rules.missions.items():
        steps = [sorted(min(grid.apart[cell][at] for at in edge) for _, cell in design.marked) for edge in edges]
        assert steps == [steps[0]] * len(edges), name


def test_there_are_40_quan_cards_of_at_least_20_designs_and_some_are_free():
    quans = deck(*TECHNIQUES)
    assert len(quans) == 40
    assert len({(card.kind, repr(card.figures)) for card in quans}) >= 20
    assert {card.kind for card in quans} == set(TECHNIQUES)
    assert 0 in figures(quans, "cost")


def test_each_of_four_monasteries_has_its_own_card():
    assert sorted(card.figures["faction"] for card in deck("monastery")) == sorted(each.id for each in PACK.factions)
    assert len({faction.colour for faction in PACK.factions}) == 4


def test_there_are_24_dao_cards_with_a_bonus_a_penalty_or_both():
    cards = deck("dao")
    moods = {frozenset(op.startswith("lose") for op in ops(card, "drawn")) for card in cards}
    assert len(cards) == 24
    assert moods == {frozenset([True]), frozenset([False]), frozenset([True, False])}


def test_there_are_at_least_8_elements_all_in_use_and_each_open_one_has_a_bonus():
    elements = deck("element")
    used = {name for card in PACK.missions for name in [*card.laid, *[each.element for each in card.marked]]}
    assert len(elements) >= 8 and used == {card.id for card in elements}
    assert [card.id for card in elements if bool(ops(card, "held")) != (card.figures["ground"] == "open")] == []


def test_roads_join_all_16_villages_and_lead_from_each_monastery_to_two():
    rules = rules_for(4)
    reached = [0]
    for village in reached:
        reached += [other for other in rules.roads[village] if other not in reached]
    assert len(reached) == len(PACK.villages) == 16
    assert [len(roads) for roads in rules.home_roads] == [2, 2, 2, 2]


def test_every_village_has_a_bonus_and_a_penalty():
    assert [card.id for card in PACK.villages if not (ops(card, "taken") and ops(card, "lost"))] == []


def test_every_icon_exists():
    emblems = {icon for faction in PACK.factions for icon in faction.icons.values()}
    assert {card.icon for card in PACK.all_cards()} | emblems <= icon_names()


@pytest.mark.parametrize(("code", "foreign"), [("en", "[а-яё]"), ("ru", "[a-z]")])
def test_every_card_has_a_name_and_flavour_of_its_own_and_rules_text_in_each_language(code, foreign):
    cards, content, language = PACK.all_cards(), Content([PACK]), load_language(code)
    names, flavours = [card.name[code] for card in cards], [card.flavour[code] for card in cards]
    texts = [*names, *flavours, *[WUXIA.rules_text(card, content, language) for card in cards]]
    assert len(set(names)) == len(set(flavours)) == len(cards)
    assert [text for text in texts if not text or re.search(foreign, text.lower())] == []
