from collections import Counter

import pytest

from qtgame.games.duel.game import DUEL
from qtgame.games.duel.state import RARITIES
from qtgame.games.packs import Content
from qtgame.system.icon_set import icon_names
from qtgame.system.language import load_language

COSTS = dict(zip(RARITIES, [range(1, 4), range(2, 6), range(4, 9), range(6, 12), range(9, 16)], strict=True))


@pytest.fixture(params=["mountains", "swamp"])
def army(request, duel_base):
    return [card for card in duel_base.cards if card.figures["faction"] == request.param]


def mean(pack, faction, figure):
    values = [card.figures[figure] for card in pack.cards if card.figures["faction"] == faction]
    return sum(values) / len(values)


def test_a_faction_has_thirty_designs_and_fewer_cards_at_each_rarity(army):
    copies = Counter(card.figures["rarity"] for card in army for _ in range(card.copies))
    sizes = [copies[rarity] for rarity in RARITIES]
    assert len(army) >= 30
    assert (sizes[0], sizes[-1]) == (36, 5) and sizes == sorted(sizes, reverse=True)


def test_most_commons_are_plain_and_a_third_of_all_designs_have_an_ability(army):
    commons = [card for card in army if card.figures["rarity"] == "common"]
    assert sum(not card.abilities for card in commons) > len(commons) / 2
    assert sum(bool(card.abilities) for card in army) >= len(army) / 3


def test_costs_fit_the_rarity(army):
    assert [card.id for card in army if card.figures["cost"] not in COSTS[card.figures["rarity"]]] == []


def test_mountains_are_sturdy_and_swamp_is_evasive(duel_base):
    assert mean(duel_base, "mountains", "health") > 1.4 * mean(duel_base, "swamp", "health")
    assert mean(duel_base, "swamp", "evasion") > 4 * mean(duel_base, "mountains", "evasion")


def test_every_card_has_an_icon_and_names_of_its_own(duel_base):
    cards = duel_base.cards
    assert {card.icon for card in cards} <= icon_names()
    for own in (lambda card: card.icon, lambda card: card.name["en"], lambda card: card.name["ru"]):
        assert len(set(map(own, cards))) == len(cards)


def test_russian_rules_text_has_no_english_left_in_it(duel_base):
    content = Content([duel_base])
    texts = [DUEL.rules_text(card, content, load_language("ru")).replace("Babos$", "") for card in duel_base.cards]
    assert [text for text in texts if any("a" <= letter <= "z" for letter in text.replace("d6", ""))] == []
