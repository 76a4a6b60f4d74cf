import re
from collections import Counter
from statistics import mean

import pytest

from qtgame.engine.words import ENGLISH
from qtgame.games.adventurer.kinds import SLOT_LABELS
from qtgame.games.munchkin.game import MUNCHKIN
from qtgame.games.packs import Content
from qtgame.games.quest.designs import DECKS, SIZES
from qtgame.games.quest.game import QUEST
from qtgame.games.quest.kinds import FLOORS, LINK_LABELS, MOVEMENT_LABELS
from qtgame.games.quest.vocabulary import KEYWORDS
from qtgame.system.icon_set import icon_names
from tests.games.proving import base_pack

PACK = base_pack("quest")
EVERYTHING = PACK.all_cards()
FACES = [room for room in PACK.rooms if room.kind == "room"]


def deck(*kinds):
    """One entry for each copy."""
    return [card for card in EVERYTHING if card.kind in kinds for _ in range(card.copies)]


def ops(*abilities):
    terms = [term for ability in abilities for term in (ability["when"], *ability.get("if", []), *ability["do"])]
    return {term["op"] if isinstance(term, dict) else term for term in terms}


def having(cards, *wanted):
    return [card for card in cards if not ops(*card.abilities).isdisjoint(wanted)]


def figures(cards, name):
    return [card.figures[name] for card in cards]


def test_there_are_38_monsters_81_treasures_and_81_interventions():
    assert {name: len(deck(*kinds)) for name, kinds in DECKS.items()} == {
        "monster": 38,
        "treasure": 81,
        "intervention": 81,
    }
    assert all(deck(kind) for kinds in DECKS.values() for kind in kinds)


def test_monsters_are_all_different_and_many_suit_a_beginner():
    monsters = deck("monster")
    levels = figures(monsters, "level")
    assert {card.copies for card in monsters} == {1}
    assert min(levels) == 1 and 12 <= max(levels) < 20 and 4 <= mean(levels) <= 8
    assert len([level for level in levels if level <= 3]) >= 8
    assert all(card.figures["level"] > mean(levels) for card in monsters if card.figures["levels"] > 1)


def test_monsters_come_in_every_size_and_movement_and_most_move():
    monsters = deck("monster")
    assert set(figures(monsters, "size")) == set(SIZES)
    assert set(figures(monsters, "movement")) == set(MOVEMENT_LABELS)
    assert figures(monsters, "movement").count("lurker") <= 8
    assert len(having(monsters, "undead")) >= 4


def test_every_monster_has_bad_stuff_and_few_can_kill():
    monsters = deck("monster")
    assert having(monsters, "bad_stuff") == monsters
    assert 1 <= len(having(monsters, "die", "hurt")) <= 8


def test_no_monster_tries_to_move_a_player_who_is_still_in_its_fight():
    assert having(deck("monster"), "scatter", "send_home") == []


def test_hardly_any_monster_makes_an_unbeatable_boss():
    assert len(having(deck("monster"), "level_only")) <= 1


def test_items_cover_every_slot_and_keyword():
    items = deck("item")
    assert set(figures(items, "slot")) == set(SLOT_LABELS)
    assert set(figures(items, "keyword")) == {"none", *KEYWORDS}
    assert 6 <= figures(items, "size").count("big") <= 12


def test_there_are_four_classes_and_three_races_of_three_copies():
    assert [card.copies for card in PACK.cards if card.kind == "class"] == [3] * 4
    assert [card.copies for card in PACK.cards if card.kind == "race"] == [3] * 3


def test_each_class_has_one_d10_power_and_a_standing_perk():
    for card in deck("class"):
        assert len([ability for ability in card.abilities if "d10" in ops(ability)]) == 1, card.id
        assert "always" in ops(*card.abilities), card.id


@pytest.mark.parametrize(
    ("kind", "wanted"),
    [
        ("trick", "teleport gain_steps lead scare_all swap_rooms discard_room summon twin cancel on_die"),
        ("attachment", "second_class second_race cheat"),
        ("enhancer", "more_dice undead"),
        ("oneshot", "aid add_dice on_die heal escape banish charm gain_gold"),
        ("item", "quicker keen more_dice picks_locks finds_doors through_walls roomy"),
        ("monster", "immune wields more_dice gain_gold"),
        ("room", "favours hampers inspires boosts emboldens level_at_least no_help size_limit keen careless entered"),
        ("room", "deal free_deal heal sell_item draw_treasures lift_curse"),
    ],
)
def test_the_special_cards_are_all_there(kind, wanted):
    assert [op for op in wanted.split() if not having(deck(kind), op)] == []


def test_every_term_of_this_games_own_is_used():
    own, shared = ({t.op for kind in game.kinds.values() for t in kind.vocabulary.terms} for game in (QUEST, MUNCHKIN))
    assert sorted(op for op in own - shared if not having(EVERYTHING, op)) == []


def test_the_entrance_heals_for_a_step():
    (entrance,) = deck("entrance")
    assert entrance.abilities == [{"when": "free_deal", "do": [{"op": "heal", "amount": 1}]}]


def test_48_different_faces_make_24_tiles():
    assert Counter(Counter(face.tile for face in FACES).values()) == {2: 24}
    assert {face.copies for face in FACES} == {1}
    assert len({str(face.abilities) for face in FACES if face.abilities}) == 48
    assert set(figures(FACES, "floor")) == set(FLOORS)


def test_arrows_point_at_least_three_ways_and_favour_no_side():
    assert all(re.fullmatch("[NESW]{6}", face.arrows) and len(set(face.arrows)) >= 3 for face in FACES)
    for colour in zip(*[face.arrows for face in FACES], strict=True):
        assert all(9 <= colour.count(side) <= 15 for side in "NESW")


def test_each_room_has_a_tint_of_its_own_dark_enough_for_cream_text():
    assert len({room.tint for room in PACK.rooms}) == len(PACK.rooms)
    for room in PACK.rooms:
        red, green, blue = bytes.fromhex(room.tint.removeprefix("#"))
        assert 0.3 * red + 0.59 * green + 0.11 * blue < 110, room.id


def test_there_are_72_links_of_every_kind_and_one_plain_boss():
    links = figures(deck("link"), "link")
    assert len(links) == 72 and set(links) == set(LINK_LABELS)
    assert [card.abilities for card in deck("boss")] == [[]]


def test_the_search_table_runs_from_a_monster_to_treasure():
    rows = sorted(deck("find"), key=lambda row: row.figures["roll"])
    rolls = figures(rows, "roll")
    assert rolls[0] == 0 and len(set(rolls)) == len(rolls)
    assert having(rows[:1], "spawn") and having(rows, "gain_gold") and having(rows[-1:], "draw_treasures")


def test_everything_has_an_icon_of_its_own():
    icons = {card.icon for card in EVERYTHING}
    assert icons <= icon_names()
    assert len(icons) == len(EVERYTHING)


@pytest.mark.parametrize(("code", "foreign"), [("en", "[а-яё]"), ("ru", "[a-z]")])
def test_everything_has_a_name_and_a_joke_of_its_own_in_each_language(code, foreign):
    other = base_pack("munchkin").cards
    for field in ("name", "flavour"):
        texts = [getattr(card, field)[code] for card in EVERYTHING]
        assert all(texts) and len(set(texts)) == len(texts)
        assert [text for text in texts if re.search(foreign, text.lower())] == []
        assert set(texts).isdisjoint(getattr(card, field)[code] for card in other)


@pytest.mark.parametrize(
    ("cards", "longest_name", "longest_text"), [(PACK.cards, 20, 130), (PACK.rooms, 18, 60)], ids=["cards", "rooms"]
)
def test_names_and_rules_text_fit(cards, longest_name, longest_text):
    content = Content([PACK])
    names = [name for card in cards for name in card.name.values()]
    texts = [QUEST.rules_text(card, content, ENGLISH) for card in cards]
    assert [name for name in names if len(name) > longest_name or re.search(r"\w{14}", name)] == []
    assert [text for text in texts if len(text) > longest_text] == []
