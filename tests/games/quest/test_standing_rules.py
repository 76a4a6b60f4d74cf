"""A test for each standing rule that is this game's own: on a player's card, on a monster, or on a room (Q10)."""

import pytest

from qtgame.games.quest.dungeon import HIDDEN, LOCKED, WALL
from tests.games.quest.table import EAST, EAST2, EAST3, always, term


def have(quest, *rules, seat=0):
    return quest.put(quest.lasting("class", *rules), seat)


def steps_after(quest, link):
    """None if the player can't pass it with a step already spent."""
    quest.rooms(EAST, EAST2)
    quest.link(EAST, EAST2, link)
    quest.go(EAST)
    if EAST2 not in quest.offers("walk"):
        return None
    quest.go(EAST2)
    return quest.steps()


def fight_in(quest, *rules, level=9):
    quest.room(EAST, always(*rules))
    quest.fight(level)


def mixed_gang(quest, *rules):
    """A tiny monster, a large one and a large undead one, at 9 in all."""
    quest.lurk(EAST, 3, size="large")
    quest.lurk(EAST, 3, always("undead"), size="large")
    fight_in(quest, *rules, level=3)


def test_any_big_spares_their_steps(quest):
    have(quest, "any_big")
    for _ in range(3):
        quest.wear(size="big")
    assert quest.steps() == 3


@pytest.mark.rule("Q10", "Q12")
def test_keen_adds_to_a_search_from_a_card_and_from_a_room(quest):
    have(quest, term("keen", 1))
    quest.stand(quest.room(EAST, always(term("keen", 2))))
    quest.search(1)
    assert quest.told("search", "result") == [4]


@pytest.mark.rule("Q10", "Q12")
def test_careless_takes_from_a_search(quest):
    have(quest, term("careless", 1))
    quest.stand(quest.room(EAST, always(term("careless", 2))))
    quest.search(6)
    assert quest.told("search", "result") == [3]


def test_more_dice_is_for_a_player_a_monster_or_an_enhanced_one(quest):
    have(quest, term("more_dice", 2))
    quest.cast(quest.lasting("enhancer", term("more_dice", 2)), quest.fight(5, always(term("more_dice", 1))))
    assert quest.dice == (3, 4)


def test_quicker_adds_steps(quest):
    have(quest, term("quicker", 2))
    assert quest.steps() == 5


@pytest.mark.parametrize(("amount", "steps"), [(1, 2), (9, 1)])
def test_slower_leaves_one_step(quest, amount, steps):
    have(quest, term("slower", amount))
    assert quest.steps() == steps


@pytest.mark.parametrize(("link", "left"), [(LOCKED, 1), (HIDDEN, None)])
def test_picks_locks_is_for_locked_doors(quest, link, left):
    have(quest, "picks_locks")
    assert steps_after(quest, link) == left


@pytest.mark.parametrize(("link", "left"), [(HIDDEN, 1), (LOCKED, None)])
def test_finds_doors_is_for_hidden_doors(quest, link, left):
    have(quest, "finds_doors")
    assert steps_after(quest, link) == left


@pytest.mark.rule("Q6")
def test_through_walls_costs_three_steps(quest):
    have(quest, "through_walls", term("quicker", 2))
    assert steps_after(quest, WALL) == 1


def test_roomy_makes_the_backpack_larger(quest):
    have(quest, term("roomy", 1))
    prompts = []
    for _ in range(5):
        quest.lay(quest.give(quest.item(1, slot="head")))
        prompts.append(quest.prompt)
    assert prompts == ["ask.steps"] * 4 + ["ask.overflow"]


@pytest.mark.rule("Q4")
def test_at_home_lifts_a_rooms_penalties_and_bans_but_not_what_it_gives_anyone(quest):
    have(quest, "at_home")
    quest.wear(2, keyword="icy")
    bad = [term("weaker", 4), term("bans", keyword="icy"), term("dulls", 1, keyword="icy"), "no_help"]
    fight_in(quest, *bad, term("stronger", 10), term("emboldens", 20, sort="all"))
    assert (quest.totals, "ask_help" in quest.verbs()) == ((13, 29), True)


@pytest.mark.rule("Q14")
def test_immune_leaves_out_that_keyword_for_the_helper_too(quest):
    quest.wear(2, keyword="holy")
    quest.wear(4, keyword="icy")
    quest.wear(8, keyword="holy", seat=1)
    quest.fight(20, always(term("immune", keyword="holy")))
    quest.enlist(1)
    assert quest.totals[0] == 1 + 4 + 1


@pytest.mark.rule("Q10")
def test_favours_adds_for_that_race_or_class(quest):
    monk, other = quest.put(quest.design("class")), quest.design("race")
    fight_in(quest, term("favours", 2, who=monk), term("favours", 4, who=other))
    assert quest.totals[0] == 3


@pytest.mark.rule("Q10")
def test_hampers_takes_from_that_race_or_class(quest):
    elf, other = quest.put(quest.design("race")), quest.design("class")
    fight_in(quest, term("hampers", 2, who=elf), term("hampers", 4, who=other))
    assert quest.totals[0] == -1


@pytest.mark.rule("Q10")
def test_inspires_gives_that_race_or_class_dice(quest):
    monk = quest.put(quest.design("class"))
    fight_in(quest, term("inspires", 2, who=monk))
    quest.enlist(1)
    assert quest.dice == (4, 1)


@pytest.fixture
def shining(quest):
    """The player has strength 4: two shiny items and a smelly one."""
    for keyword in ("shiny", "shiny", "smelly"):
        quest.wear(1, keyword=keyword)
    return quest


@pytest.mark.rule("Q10", "Q14")
def test_boosts_adds_for_each_such_item(shining):
    fight_in(shining, term("boosts", 3, keyword="shiny"))
    assert shining.totals[0] == 10


@pytest.mark.rule("Q10", "Q14")
def test_dulls_takes_for_each_such_item(shining):
    fight_in(shining, term("dulls", 3, keyword="shiny"))
    assert shining.totals[0] == -2


@pytest.mark.rule("Q10", "Q14")
def test_charges_gives_dice_for_each_such_item(shining):
    fight_in(shining, term("charges", 1, keyword="shiny"))
    assert shining.dice == (3, 1)


@pytest.mark.rule("Q10", "Q14")
def test_bans_leaves_such_items_out(shining):
    fight_in(shining, term("bans", keyword="shiny"))
    assert shining.totals[0] == 2


@pytest.mark.rule("Q10")
@pytest.mark.parametrize(("sort", "total"), [("all", 15), ("large", 13), ("tiny", 11), ("undead", 11), ("small", 9)])
def test_emboldens_adds_for_each_such_monster(quest, sort, total):
    mixed_gang(quest, term("emboldens", 2, sort=sort))
    assert quest.totals[1] == total


@pytest.mark.rule("Q10")
def test_cows_takes_from_each_such_monster(quest):
    mixed_gang(quest, term("cows", 2, sort="large"))
    assert quest.totals[1] == 5


@pytest.mark.rule("Q10")
def test_enrages_gives_each_such_monster_dice(quest):
    mixed_gang(quest, term("enrages", 1, sort="large"))
    assert quest.dice == (1, 5)


@pytest.mark.rule("Q10", "Q20")
@pytest.mark.parametrize(("limit", "fitting"), [("tiny", 1), ("small", 2), ("medium", 3)])
def test_size_limit_keeps_larger_monsters_out_even_smashers(quest, limit, fitting):
    quest.rooms(EAST, EAST3, arrows="E")
    quest.room(EAST2, always(term("size_limit", size=limit)), arrows="E")
    gang = [quest.lurk(EAST, movement="smasher", size=size) for size in ("tiny", "small", "medium", "large")]
    quest.end_turn()
    assert (quest.gang(EAST3), quest.gang(EAST)) == (gang[:fitting], gang[fitting:])


@pytest.mark.rule("Q10")
def test_no_search_bars_searching(quest):
    quest.stand(quest.room(EAST, always("no_search")))
    assert "search" not in quest.verbs(0)


@pytest.mark.rule("Q10")
def test_no_help_works_on_a_room(quest):
    fight_in(quest, "no_help")
    assert "ask_help" not in quest.verbs()


@pytest.mark.rule("Q10", "Q28")
@pytest.mark.parametrize(
    ("rule", "roll", "key"), [("fleet", 3, "escape"), ("fleet", 2, "caught"), ("slow", 6, "caught")]
)
def test_a_room_may_make_running_easier_or_harder(quest, rule, roll, key):
    fight_in(quest, term(rule, 2))
    quest.finish(1, 6, roll)
    assert quest.told(key, "seat") == [0]
