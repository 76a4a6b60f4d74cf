"""“Equip best” against trying every outfit that the rules allow."""

import random
from collections import Counter
from itertools import product

import pytest

from qtgame.games.adventurer import equipment
from qtgame.games.adventurer.equipment import best_outfit
from tests.games.munchkin.table import Table, always, term

ROOM = {"head": 1, "armour": 1, "feet": 1, "hands": 2}
SLOTS = ["head", "head", "armour", "feet", "one_hand", "one_hand", "one_hand", "two_hands", "two_hands", "none"]


def is_legal(gear, places, porters, any_big):
    """M18–M20. Each item is in the `pack`, `worn`, or `stowed` with a hireling."""
    used = Counter()
    for (slot, big, _), place in zip(gear, places, strict=True):
        used["big"] += big and place != "stowed"
        if place == "worn":
            used["hands" if "hand" in slot else slot] += 2 if slot == "two_hands" else 1
    fits = all(used[slot] <= room for slot, room in ROOM.items())
    return fits and places.count("stowed") <= porters and (any_big or used["big"] <= 1)


def worth(gear, places):
    return sum(bonus for (_, _, bonus), place in zip(gear, places, strict=True) if place != "pack")


def any_position(chance, porters):
    """A table with a random legal outfit; each item as slot, bigness and worth; and all the legal outfits."""
    table, any_big, outfits = Table(), chance.random() < 0.3, []
    gnome = table.put(table.lasting("race", "any_big") if any_big else table.design("race"))
    hirelings = [table.put(table.lasting("hireling", "carries")) for _ in range(porters)]
    table.put(table.lasting("attachment", "cheat"), on=table.wear(1, slot=chance.choice(SLOTS), size="big"))
    while not outfits:
        gear = [(chance.choice(SLOTS), chance.random() < 0.3, chance.randint(-1, 5)) for _ in range(6)]
        outfits = [
            each for each in product(["pack", "worn", "stowed"], repeat=6) if is_legal(gear, each, porters, any_big)
        ]
    for (slot, big, bonus), place in zip(gear, chance.choice(outfits), strict=True):
        rules = [term("barred", who=gnome)] if bonus == 0 else [term("weaker", 6 - bonus)]
        rules += [term("fleet", 3)] * (chance.random() < 0.3)
        item = table.item(6, always(*rules), slot=slot, size="big" if big else "small")
        table.put(item, equipped=place != "pack", on=hirelings.pop() if place == "stowed" else None)
    return table, gear, outfits


@pytest.mark.rule("M18", "M19", "M20")
@pytest.mark.parametrize("porters", [0, 1, 2])
def test_equip_best_finds_the_strongest_legal_outfit(porters):
    for seed in range(60):
        table, gear, outfits = any_position(random.Random(seed), porters)
        if best_outfit(table.adventure, 0):
            table.arrange("best")
        things = table.players[0].things[-len(gear) :]
        assert tuple("stowed" if each.host > 0 else "worn" if each.equipped else "pack" for each in things) in outfits
        assert table.strength() == 2 + max(worth(gear, outfit) for outfit in outfits), f"seed {seed}"
        assert best_outfit(table.adventure, 0) == []


@pytest.mark.parametrize(("bonus", "held"), [(4, ["axe", "shield"]), (6, ["pike"])])
def test_two_small_weapons_are_weighed_together_against_a_large_one(table, bonus, held):
    for name, each, slot in [("axe", 3, "one_hand"), ("shield", 2, "one_hand"), ("pike", bonus, "two_hands")]:
        table.wear(each, name=name, slot=slot, equipped=False)
    table.arrange("best")
    assert table.equipped() == held


def test_between_items_of_equal_strength_it_takes_the_one_that_helps_to_run(table):
    table.wear(2, slot="feet")
    skates = table.wear(2, always(term("fleet", 1)), slot="feet", equipped=False)
    table.arrange("best")
    assert table.equipped() == [skates]


@pytest.mark.patches_rules
def test_a_hoard_is_sorted_out_without_trying_every_load(monkeypatch):
    game = Table()
    for _ in range(2):
        game.put(game.design("hireling", always("carries")))
    for bonus in range(1, 61):
        game.wear(bonus, equipped=False, slot="head")
    tried, best_to_wear = [], equipment._best_to_wear
    monkeypatch.setattr(equipment, "_best_to_wear", lambda *args: tried.append(1) or best_to_wear(*args))
    game.arrange("best")
    assert (game.strength(), len(tried) < 500) == (1 + 60 + 59 + 58, True)
