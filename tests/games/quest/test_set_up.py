"""Q1–Q4, Q31, and packs that can't be played."""

from collections import Counter
from dataclasses import replace

import pytest

from qtgame.engine.errors import BadSetup
from qtgame.engine.match import Match
from qtgame.games.quest.dungeon import DOOR, ENTRANCE, PASSAGE, SIDES, WALL
from qtgame.games.quest.game import QUEST
from tests.games.quest.table import EAST, EAST2, NORTH, Table, ability, always, base_pack, card, setup_for, stock, term


def start(players=3, seed=0, parts=None, **options):
    return Match.start(setup_for(parts or stock(), players, **options).rules, seed)


def stock_without(kind):
    return [each for each in stock() if each.kind != kind]


@pytest.mark.rule("Q1")
@pytest.mark.parametrize("players", [2, 3, 4])
def test_everyone_starts_in_the_entrance_with_the_same_means(players):
    view = start(players).view(0)
    assert view.heroes == ((ENTRANCE, 4, 300, 3),) * players
    assert [(each.level, each.backs) for each in view.players] == [(1, (0, 3, 3))] * players


@pytest.mark.rule("Q1")
@pytest.mark.parametrize("players", [1, 5])
def test_it_takes_two_to_four(players):
    with pytest.raises(BadSetup):
        start(players)


@pytest.mark.rule("Q1", "M17")
def test_everyone_may_lay_cards_out_before_the_first_turn():
    match = start(parts=[*stock_without("level"), card("hat", "item", copies=9, bonus=2)], first=1)
    seats = []
    while match.decision.prompt.key == "ask.lay_out":
        seats.append(match.decision.seat)
        match.choose(("lay", ("hat",)))
        match.choose(("done", ()))
    assert (seats, [each.strength for each in match.view(0).players]) == ([2, 0, 1], [3, 3, 3])


@pytest.mark.rule("Q2")
def test_each_kind_of_card_is_in_its_own_deck():
    decks = [
        ["monster"],
        ["item", "oneshot", "level", "hireling"],
        ["race", "class", "curse", "enhancer", "trick", "attachment"],
    ]
    rules = setup_for([*stock(), *[card(kind, kind, copies=1) for kinds in decks for kind in kinds]], 2).rules
    assert [[name for name in deck if "-" not in name] for deck in rules.decks] == decks


@pytest.mark.rule("Q3")
def test_the_base_pack_has_24_tiles_of_two_faces_and_72_links():
    rules = setup_for(base_pack().all_cards(), 4).rules
    assert (Counter(len(set(tile)) for tile in rules.tiles), sum(rules.links)) == ({2: 24}, 72)


@pytest.mark.rule("Q3")
def test_the_entrance_starts_with_four_passable_links_however_many_walls_the_box_has():
    links = [card(kind, "link", copies=3 if kind != WALL else 50, link=kind) for kind in (PASSAGE, DOOR, WALL)]
    for seed in range(10):
        dungeon = start(seed=seed, parts=stock_without("link") + links).state.dungeon
        assert [room.cell for room in dungeon.rooms] == [ENTRANCE]
        assert {dungeon.link(ENTRANCE, side) for side in SIDES} == {PASSAGE, DOOR}


@pytest.mark.rule("Q3")
def test_neighbours_share_one_link(quest):
    quest.link(ENTRANCE, EAST, DOOR)
    quest.explore(EAST)
    assert (quest.dungeon.link(ENTRANCE, 1), quest.dungeon.link(EAST, 3), len(quest.dungeon.links)) == (DOOR, DOOR, 7)


@pytest.mark.rule("Q3", "Q4")
@pytest.mark.parametrize("verb", ["swap_rooms", "discard_room"])
def test_no_card_moves_or_discards_the_entrance(quest, verb):
    quest.stand(NORTH, NORTH, NORTH)
    quest.rooms(EAST)
    quest.cast(quest.trick("on_room", verb))
    assert EAST in quest.offers("room")
    assert ENTRANCE not in quest.offers("room")


@pytest.mark.rule("Q4")
def test_a_room_overrides_the_rulebook_and_a_card_the_room(quest):
    quest.stand(quest.room(EAST, always("no_search")))
    assert "search" not in quest.verbs(0)
    quest.put(quest.lasting("class", "at_home"))
    assert "search" in quest.verbs(0)


@pytest.mark.rule("Q4")
def test_a_card_brings_a_monster_into_a_room_that_is_too_small_for_it(quest):
    quest.stand(quest.room(EAST, always(term("size_limit", size="tiny"))))
    giant = quest.bury(quest.monster(5, size="large"))
    quest.cast(quest.trick("own_turn", "summon"))
    quest.choose("take", giant)
    assert quest.gang(EAST) == [giant]


@pytest.mark.rule("Q4", "Q27", "M4")
def test_no_room_takes_a_player_under_level_1_or_to_level_10(quest):
    quest.set_levels(3)
    quest.room(EAST, ability("entered", term("lose_levels", 9)))
    quest.room(EAST2, ability("entered", term("gain_levels", 20)))
    quest.go(EAST)
    assert quest.levels[0] == 1
    quest.go(EAST2)
    assert quest.levels[0] == 9


@pytest.mark.rule("Q31")
def test_the_short_game_starts_at_level_3():
    assert (Table(short=True).levels, Table().levels) == ([3, 3, 3], [1, 1, 1])


def test_a_later_entrance_stands_in_place_of_an_earlier_one():
    assert Table(parts=[card("porch", "entrance", copies=1)]).dungeon.room(ENTRANCE).card == "porch"


def test_a_pack_with_no_links_has_doors_and_one_with_no_search_table_has_no_searching():
    assert {link.kind for link in start(parts=stock_without("link")).state.dungeon.links} == {DOOR}
    quest = Table(parts=[replace(each, copies=0) for each in stock() if each.kind == "find"])
    quest.stand(EAST)
    assert "search" not in quest.verbs(0)


def room(name="bad", **figures):
    return card(name, "room", **{"copies": 1} | figures)


BAD_PACKS = {
    "The packs have no Entrance": stock_without("entrance"),
    "The packs have no plain Boss": stock_without("boss"),
    "from 1 to 498 tiles, and the packs have 0": stock_without("room"),
    "from 1 to 498 tiles, and the packs have 506": [*stock(), *[room(f"r{n}", copies=50) for n in range(10)]],
    "too few cards to deal every hand: 8 of 9": [*stock_without("level"), card("up", "level", copies=8)],
    "too few cards to deal every hand: 0 of 9": stock_without("trick"),
    "“bad”: “arrows” must be six of the letters N, E, S and W.* not “NESW”": [*stock(), room(arrows="NESW")],
    "“bad”: “arrows” must be six .* not “NESWNX”": [*stock(), room(arrows="NESWNX")],
    "“bad”: “arrows” must be six .* not “”": [*stock(), room(arrows="")],
    "“c”: The tile “t” already has two faces": [*stock(), *[room(name, tile="t") for name in "abc"]],
    "“bad”: “floor” can't be “lava”": [*stock(), room(floor="lava")],
    "“bad”: “link” can't be “moat”": [*stock(), card("bad", "link", copies=1, link="moat")],
    "“bad”: “movement” can't be “dancer”": [*stock(), card("bad", "monster", copies=1, movement="dancer")],
    "“bad”: .*can't be “crown”": [*stock(), card("bad", "level", ability("on_player", "crown"))],
    "“bad”: .*“scatter”": [*stock(), card("bad", "monster", ability("bad_stuff", "scatter"))],
    "“bad”: .*“hurt”": [*stock(), card("bad", "curse", ability("played", term("hurt", 1)))],
}


@pytest.mark.parametrize("cause", BAD_PACKS, ids=range(len(BAD_PACKS)))
def test_a_pack_that_cannot_be_played_is_refused_with_the_reason(cause):
    with pytest.raises(BadSetup, match=cause):
        setup_for(BAD_PACKS[cause], 3)


def test_the_charts_follow_health_level_gold_and_strength(quest):
    quest.set_health(2)
    quest.set_levels(5)
    quest.wear(3)
    firsts = {key: values[0] for key, values in quest.rules.measure(quest.state).items()}
    assert firsts == {"health": 2, "level": 5, "gold": 300, "strength": 8}
    assert QUEST.series[0].key == "health"
