"""In any fight and on any map, the odds are exact, the map stays whole, and the monsters' move is foretold."""

import random
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise, product

import pytest

from qtgame.effects.terms import NOBODY
from qtgame.games.quest.building import discard_room, lay_tile, may_discard, swap_rooms
from qtgame.games.quest.designs import SIZES
from qtgame.games.quest.dungeon import ENTRANCE, LINKS, SIDES, WALL, beyond, side_towards
from qtgame.games.quest.kinds import MOVEMENT_LABELS
from qtgame.games.quest.odds import chance_to_win
from qtgame.games.quest.routes import route_on, walk_ins
from qtgame.games.quest.sums import possible_helpers, supposing, tally
from tests.conformance.invariants import quest_map
from tests.games.quest.table import EAST, Table, always, card, term

FACES = range(1, 7)


def count_wins(own, theirs, own_dice, their_dice, wins_ties=False):
    mine, rivals = (Counter(map(sum, product(FACES, repeat=dice))) for dice in (own_dice, their_dice))
    wins = [mine[a] * rivals[b] for a in mine for b in rivals if own + a + wins_ties > theirs + b]
    return Fraction(sum(wins), 6 ** (own_dice + their_dice))


@pytest.mark.rule("Q24")
@pytest.mark.parametrize(("own_dice", "their_dice"), list(product(range(5), repeat=2)))
def test_the_odds_equal_a_count_of_all_the_ways_that_the_dice_can_fall(own_dice, their_dice):
    for need in range(-26, 27):
        assert chance_to_win(need, own_dice, their_dice) == count_wins(1, need, own_dice, their_dice)


def any_fight(seed):
    """A gang next door, and for seat 0 alone and with seat 1 the arguments of `count_wins`, added up by hand."""
    chance, quest = random.Random(seed), Table()
    levels, bonuses, extra, ties = (
        [chance.randint(*ends) for _ in range(2)] for ends in ((1, 6), (0, 3), (0, 1), (0, 1))
    )
    quest.set_levels(*levels)
    for seat in (0, 1):
        quest.wear(bonuses[seat], seat=seat)
        for rule in [term("more_dice", 1)] * extra[seat] + ["wins_ties"] * ties[seat]:
            quest.wear(0, always(rule), seat=seat)
    cheer, menace, rage = chance.randint(1, 2), chance.randint(1, 2), chance.randint(0, 1)
    rules = [term("stronger", cheer), term("emboldens", menace, sort="all"), *[term("enrages", 1, sort="all")] * rage]
    quest.room(EAST, always(*rules))
    gang = [chance.randint(1, 5) for _ in range(chance.randint(1, 2))]
    huge = quest.lasting("enhancer", term("raise_level", 2))
    for level in gang:
        quest.post(quest.monster(level), EAST, cards=[huge])
    theirs, their_dice = sum(gang) + len(gang) * (menace + 2), len(gang) * (1 + rage)
    sums = [
        (sum(levels[:n] + bonuses[:n]) + n * cheer, theirs, n + sum(extra[:n]), their_dice, any(ties[:n]))
        for n in (1, 2)
    ]
    return quest, sums


@pytest.mark.rule("Q24", "Q25")
@pytest.mark.parametrize("seed", range(30))
def test_the_odds_shown_before_a_fight_and_in_it_are_those_of_a_count(seed):
    quest, sums = any_fight(seed)
    alone, helped = (count_wins(*each) for each in sums)
    before = quest.state.copy()
    assert [tally(supposing(quest.adventure, 0, EAST, helper)).chance() for helper in (NOBODY, 1)] == [alone, helped]
    assert quest.state == before
    quest.go(EAST)
    assert (quest.tally.chance(), tally(supposing(quest.adventure, 0, EAST, 1)).chance()) == (alone, helped)
    assert (possible_helpers(quest.adventure), quest.offers("ask_help")) == ([1, 2], {1, 2} if alone < 1 else set())
    if alone < 1:
        quest.enlist(1)
        assert (quest.tally.chance(), possible_helpers(quest.adventure)) == (helped, [])


@pytest.mark.rule("Q24")
@pytest.mark.parametrize(("level", "ties", "helped"), [(1, False, False), (3, True, False), (7, False, True)])
def test_the_odds_are_the_share_of_all_rolls_with_which_the_fight_is_really_won(quest, level, ties, helped):
    quest.wear(1, *[always("wins_ties")] * ties)
    quest.fight(level)
    if helped:
        quest.enlist(1)
    shown, start, won = quest.tally.chance(), quest.state, []
    for faces in product(FACES, repeat=2 + helped):
        quest.state, quest.events = start.copy(), []
        quest.roll(*faces)
        certain = quest.tally.chance()
        quest.pass_until(lambda: quest.prompt not in ("ask.dice", "ask.meddle"))
        won.append(quest.levels[0] == 2)
        assert certain == won[-1]
    assert 0 < shown == Fraction(sum(won), len(won)) < 1


def any_box(chance, seed, walls):
    """A table with 14 more tiles, some of which have low ceilings, and links of every kind."""
    faces = [
        card(
            f"face-{number}",
            "room",
            *[always(term("size_limit", size="small"))] * (number % 7 == 0),
            copies=1,
            tile=f"tile-{number // 2}",
            arrows="".join(chance.choices("NESW", k=6)),
        )
        for number in range(28)
    ]
    links = [card(kind, "link", copies=walls if kind == WALL else 12, link=kind) for kind in LINKS]
    return Table(seed=seed, parts=[*faces, *links, card("passages", "link", copies=12, link="passage")])


def openings(dungeon):
    sides = [(room.cell, side) for room in dungeon.rooms for side in SIDES if dungeon.link(room.cell, side) != WALL]
    return [beyond(*each) for each in sides if not dungeon.has_room(beyond(*each))]


@pytest.mark.rule("Q3", "Q7", "Q8", "Q30")
@pytest.mark.parametrize("seed", range(30))
def test_the_map_stays_whole_under_exploring_swapping_and_discarding(seed):
    chance = random.Random(seed)
    quest = any_box(chance, seed, walls=99 if seed % 2 else 12)
    play, home, discarded = quest.adventure, (quest.dungeon.rooms[0], quest.dungeon.links), 0
    tiles = len(quest.dungeon.tiles)
    while quest.dungeon.tiles:
        cells, luck = [room.cell for room in quest.dungeon.rooms[1:]], chance.random()
        loose = [cell for cell in cells if may_discard(play, cell)]
        if luck < 0.2 and len(cells) > 1:
            swap_rooms(play, *chance.sample(cells, 2))
        elif luck < 0.4 and loose:
            discard_room(play, chance.choice(loose))
            discarded += 1
        else:
            lay_tile(play, chance.choice(openings(quest.dungeon)))
        dungeon = quest.dungeon
        assert list(quest_map(quest.rules, quest.state)) == []
        assert (dungeon.room(ENTRANCE), tuple(link for link in dungeon.links if ENTRANCE in link.cells)) == home
        assert len(dungeon.rooms) - 1 + len(dungeon.tiles) + discarded == tiles


@pytest.mark.rule("Q18", "Q20", "Q22")
@pytest.mark.parametrize("seed", range(15))
def test_each_monsters_move_ends_where_it_was_foretold_and_never_in_the_entrance(seed):
    chance = random.Random(seed)
    quest = any_box(chance, seed, walls=4)
    while quest.dungeon.tiles:
        lay_tile(quest.adventure, chance.choice(openings(quest.dungeon)[:6]))  # packed round the Entrance
    for room in quest.dungeon.rooms[1:]:
        quest.state.dungeon = quest.dungeon.with_room(replace(room, turn=chance.choice(SIDES)))
    cells = [room.cell for room in quest.dungeon.rooms[1:]]
    quest.stand(ENTRANCE, *chance.sample(cells, 2))
    for movement, size in product(MOVEMENT_LABELS, SIZES):
        quest.lurk(chance.choice(cells), movement=movement, size=size, colour=chance.randrange(3))
    start, foretold, arrivals = quest.state, walk_ins(quest.adventure), Counter()
    for colour in range(6):
        quest.state = start.copy()
        ways = [(each.cell, *route_on(quest.adventure, each, colour)) for each in start.monsters]
        quest.end_turn(colour)
        assert [each.cell for each in quest.state.monsters] == [way[-1] for way in ways]
        arrivals.update({way[-1] for way in ways if len(way) > 1})
        for way in ways:
            links = [start.dungeon.link(cell, side_towards(cell, to)) for cell, to in pairwise(way)]
            assert way[-1] != ENTRANCE and len(set(way)) == len(way) and WALL not in links
            assert not set(way[1:-1]) & set(quest.cells[1:])
    assert foretold == arrivals != {}
