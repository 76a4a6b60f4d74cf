import re
from collections import Counter
from statistics import mean

import pytest

from qtgame.engine.words import ENGLISH
from qtgame.games.adventurer.kinds import SLOT_LABELS
from qtgame.games.adventurer.vocabulary import MONSTER_MOMENTS, MONSTER_RULES
from qtgame.games.munchkin.decks import DECKS
from qtgame.games.munchkin.game import MUNCHKIN
from qtgame.games.packs import Content
from qtgame.system.icon_set import icon_names
from tests.games.proving import base_pack

PACK = base_pack("munchkin")
POWERS = {
    "warrior": ["always", "wins_ties", "burst 3", "rally 1"],
    "wizard": ["run_power 3", "hasten 1", "hand_power 3", "charm"],
    "thief": ["fighter_power 1", "stab 2", "theft", "steal 4"],
    "cleric": ["fight_power 3", "undead", "rally 3", "always", "scavenge"],
    "elf": ["always", "fleet 1", "always", "helper_levels"],
    "dwarf": ["always", "any_big", "always", "bigger_hand 1"],
    "halfling": ["always", "double_sale", "run_power 1", "reroll"],
}


def deck(*kinds):
    """One entry for each copy."""
    return [card for card in PACK.cards if card.kind in kinds for _ in range(card.copies)]


def terms(card):
    found = [term for ability in card.abilities for term in (ability["when"], *ability.get("if", []), *ability["do"])]
    return [term if isinstance(term, dict) else {"op": term} for term in found]


def ops(card):
    return frozenset(term["op"] for term in terms(card))


def having(cards, *wanted):
    return [card for card in cards if not ops(card).isdisjoint(wanted)]


def amount(card, op):
    return sum(term["amount"] for term in terms(card) if term["op"] == op)


def figures(cards, name):
    return [card.figures[name] for card in cards]


def test_there_are_95_doors_and_73_treasures():
    doors, treasures = (Counter(card.kind for card in deck(*kinds)) for kinds in DECKS.values())
    assert (doors.total(), treasures.total()) == (95, 73)
    assert doors == {"monster": 37, "curse": 19, "class": 12, "race": 9, "attachment": 5, "enhancer": 6, "trick": 7}
    assert treasures == {"item": 38, "oneshot": 24, "hireling": 1, "level": 10}


def test_monsters_items_and_level_cards_are_each_their_own_design():
    assert {card.copies for card in deck("monster", "item", "level")} == {1}


def test_monsters_span_twenty_levels_and_the_greatest_are_worth_two():
    monsters = deck("monster")
    levels = figures(monsters, "level")
    assert (min(levels), max(levels), round(mean(levels))) == (1, 20, 8)
    assert set(figures(monsters, "treasures")) == {1, 2, 3, 4, 5}
    assert figures(monsters, "levels") == [2 if level >= 16 else 1 for level in levels]


def test_every_monster_has_bad_stuff_and_only_strong_ones_kill():
    monsters = deck("monster")
    killers = having(monsters, "die")
    assert having(monsters, "bad_stuff") == monsters
    assert 6 <= len(killers) <= 8 and min(figures(killers, "level")) > 10


def test_monsters_differ_in_kind_and_use_every_rule_and_moment():
    monsters = deck("monster")
    assert len(set(map(ops, monsters))) >= 28
    assert len(having(monsters, "undead")) >= 4
    assert [term.op for term in (*MONSTER_RULES, *MONSTER_MOMENTS) if not having(monsters, term.op)] == []


def test_six_curses_last_and_the_rest_act_at_once():
    curses = deck("curse")
    assert Counter(figures(curses, "lasts")) == {"now": 13, "fight": 4, "turn": 1, "lifted": 1}
    for card in curses:
        moments = {ability["when"] for ability in card.abilities}
        assert moments == {"played" if card.figures["lasts"] == "now" else "always"}, card.id


def test_each_race_and_class_has_three_copies_and_the_rulebook_powers():
    roles = deck("race", "class")
    assert Counter(card.id for card in roles) == dict.fromkeys(POWERS, 3)
    assert {card.id: [" ".join(map(str, term.values())) for term in terms(card)] for card in roles} == POWERS


def test_enhancers_change_treasure_in_step_with_level():
    changes = [
        (amount(card, "raise_level") - amount(card, "lower_level"), amount(card, "richer") - amount(card, "poorer"))
        for card in deck("enhancer")
        if "undead" not in ops(card)
    ]
    assert sorted(changes) == [(-5, -1), (5, 1), (5, 1), (10, 2), (10, 2)]


@pytest.mark.parametrize(
    ("kind", "wanted", "count"),
    [
        ("attachment", "second_class", 2),
        ("attachment", "second_race", 2),
        ("attachment", "cheat", 1),
        ("enhancer", "undead", 1),
        ("trick", "in_fight", 3),
        ("trick", "twin", 1),
        ("hireling", "carries", 1),
        ("oneshot", "aid", 13),
        ("oneshot", "cancel", 3),
        ("oneshot", "lift_curse", 2),
        ("oneshot", "before_run", 4),
        ("oneshot", "banish charm", 3),
        ("oneshot", "draw_treasures", 1),
        ("level", "on_player", 10),
        ("level", "crown", 1),
    ],
)
def test_the_special_cards_are_all_there(kind, wanted, count):
    assert len(having(deck(kind), *wanted.split())) == count


def test_items_cover_every_slot_and_bonus_at_about_400_gold():
    items = deck("item")
    assert set(figures(items, "bonus")) == {1, 2, 3, 4, 5}
    assert set(figures(items, "slot")) == set(SLOT_LABELS)
    assert 375 <= mean(figures(items, "gold")) <= 425
    assert figures(items, "size").count("big") == 8
    assert 11 <= len(having(items, "only", "barred")) <= 13


def test_one_shots_add_from_two_to_five():
    assert {amount(card, "aid") for card in having(deck("oneshot"), "aid")} == {2, 3, 4, 5}


def test_every_card_has_an_icon_of_its_own():
    icons = {card.icon for card in PACK.cards}
    assert icons <= icon_names()
    assert len(icons) == len(PACK.cards)


@pytest.mark.parametrize(("code", "foreign"), [("en", "[а-яё]"), ("ru", "[a-z]")])
def test_every_card_has_a_name_and_a_joke_of_its_own_in_each_language(code, foreign):
    for texts in ([card.name[code] for card in PACK.cards], [card.flavour[code] for card in PACK.cards]):
        assert all(texts) and len(set(texts)) == len(texts)
        assert [text for text in texts if re.search(foreign, text.lower())] == []


def test_names_and_rules_text_fit_a_small_card():
    content = Content([PACK])
    names = [name for card in PACK.cards for name in card.name.values()]
    texts = [MUNCHKIN.rules_text(card, content, ENGLISH) for card in PACK.cards if card.kind != "class"]
    assert [name for name in names if len(name) > 20 or re.search(r"\w{14}", name)] == []
    assert [text for text in texts if len(text) > 100] == []
