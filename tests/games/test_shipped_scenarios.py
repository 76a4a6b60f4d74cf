"""The base packs' scenarios can be won and lost against their own bots, and all their events can happen."""

from functools import cache
from itertools import count

import pytest

from qtgame.bots.levels import HUMAN, NORMAL, bot_choice
from qtgame.content.library import BASE_PACKS
from qtgame.content.packfile import read_pack
from qtgame.engine.match import Match
from qtgame.engine.messages import DONE, Option
from qtgame.games.quest.floor_plan import cell_named
from qtgame.games.registry import find_game
from qtgame.games.scenarios.script import SCRIPTED
from qtgame.saves.setup import Request, Seat
from qtgame.system.icon_set import icon_names

PACKS = {
    each.id: pack
    for pack in map(read_pack, sorted(BASE_PACKS.glob("*.json")))
    for each in pack.scenarios
    if not each.grade and not each.tutorial
}


def option(verb, *args):
    return Option(verb, args)


def as_a_bot(match, advice):
    return advice()


def idly(match, advice):
    return match.decision.options[0]


def following(*moves):
    """These moves, and then nothing more. A decision with one answer needs none of them."""
    left = list(moves)

    def choose(match, advice):
        options = match.decision.options
        if left and left[0] in options:
            return left.pop(0)
        assert not left or len(options) == 1, f"{left[0]} is not among {options}"
        return options[0]

    return choose


def play_card(card, cell, *target):
    return [option("play", card), option("place", cell), *[option("target", each) for each in target]]


def waking_the_bear(smith="d2"):
    """The slinger bursts the puffball, which clears the bear's way and makes him angry."""
    return following(
        *play_card("grandads-wall", "a1"),
        *play_card("pebble-slinger", "d1", "d5"),
        *play_card("village-smith", smith, "d4" if smith == "d2" else "a1"),
        *play_card("horn-blower", "b2"),
        *[option("move", "d4"), option("to", "d6"), option("move", "b3"), option("to", "b6"), DONE],
        *[option("strike", "d6", "player"), option("strike", "b6", "player")],
    )


def meeting_the_deadline():
    """A Halfling's price for the anchor makes the sale two levels, and a Cleric's discards answer the enhancer."""
    skate, anchor, halfling, cleric = 2, 4, 5, 6  # things are numbered as they come into play
    discards = [
        (option("play", cleric, 0), option("discard", card)) for card in ("sock-eater", "free-advice", halfling)
    ]
    return following(
        *[option("lay", card) for card in ("halfling", "cleric", "closing-time-bell")],
        *[option("sell"), option("item", anchor), option("item", skate), option("item", "cone-of-authority"), DONE],
        *[DONE, DONE],  # the door is kicked, and the rival is left to do his worst
        *[move for pair in discards for move in pair],
    )


def by_the_long_way(match, advice):
    """Round the troll to the cheese, and back the same way. The bot's advice is good enough for the fights."""
    state, options = match.state, match.decision.options
    if match.decision.prompt.key != "ask.steps":
        return advice()
    player, room = state.players[0], state.room_of(0)
    held = [thing.card for thing in player.things]
    way = [cell_named(place) for place in ("0,0", "0,-1", "1,-1", "2,-1", "2,0")][:: -1 if "cheese" in held else 1]
    ahead = way[way.index(room.cell) + 1 :][:1] if room.cell in way else way
    wishes = [option("pick_up")] * ("cheese" in room.items) + [option("walk", cell) for cell in ahead]
    return next((wish for wish in wishes if wish in options), DONE)


def with_the_last_word(match, advice):
    """In the last battle round, the step that lets a throw clear the Gate, and then the throw."""
    throw, options = option("play", "sack-of-rice", "c3"), match.decision.options
    if match.state.scene.round < match.state.scene.rounds:
        return advice()
    if throw in options:
        return throw
    for step in options[1:]:
        trial = match.copy()
        trial.choose(step)
        if trial.decision is not None and throw in trial.decision.options:
            return step
    return advice()


@cache
def setup_of(name):
    pack = PACKS[name]
    return Request(find_game(pack.game), (), scenario=name).settle([pack])


def played(name, policy, seed=0):
    """A scenario's own seed comes first."""
    setup = setup_of(name)
    seed = seed if setup.scenario.seed is None else setup.scenario.seed
    match, numbers = Match.start(setup.rules, seed, listening=True), count()
    while match.decision is not None:
        kind, number = setup.seats[match.decision.seat].kind, next(numbers)

        def advice(level=NORMAL if kind == HUMAN else kind, number=number):
            return bot_choice(level, setup.game, match, seed, number)

        match.choose(policy(match, advice) if kind == HUMAN else advice())
    return match


# How to play, the seed, and the ending
WINS = {
    "rude-awakening": (waking_the_bear, 0, "health"),
    "the-last-willow": (lambda: as_a_bot, 0, "last_round"),
    "due-by-midnight": (meeting_the_deadline, 0, "level"),
    "the-heirs": (lambda: as_a_bot, 0, "last_round"),
    "the-cheese-job": (lambda: by_the_long_way, 3, "goal"),
    "the-long-way-up": (lambda: as_a_bot, 1, "boss"),
    "no-visitors": (lambda: with_the_last_word, 0, "goal"),
    "a-lean-year": (lambda: as_a_bot, 0, "goal"),
}
# The seed, the ending and the winners
LOSSES = {
    "rude-awakening": (0, "last_round", (1,)),
    "the-last-willow": (0, "health", (1,)),
    "due-by-midnight": (0, "last_round", (1,)),
    "the-heirs": (0, "level", (1,)),
    "the-cheese-job": (0, "last_round", (1,)),
    "the-long-way-up": (1, "last_round", (1,)),
    "no-visitors": (0, "capture", (1,)),
    "a-lean-year": (0, "last_round", (1, 2)),
}


@cache
def won(name):
    policy, seed, _ = WINS[name]
    return played(name, policy(), seed)


@cache
def lost(name):
    return played(name, idly, LOSSES[name][0])


def test_every_game_has_two():
    assert sorted(pack.game for pack in PACKS.values()) == sorted(["duel", "munchkin", "quest", "wuxia"] * 2)


@pytest.mark.parametrize("name", PACKS)
def test_it_is_for_a_person_against_bots_and_has_an_icon_and_both_languages(name):
    setup = setup_of(name)
    scenario = setup.scenario
    assert setup.seats[scenario.hero] == Seat(HUMAN)
    assert setup.seats.count(Seat(HUMAN)) == 1
    assert scenario.icon in icon_names()
    for texts in (scenario.name, scenario.introduction, *[event.message for event in scenario.events]):
        assert texts["en"] != texts["ru"]


@pytest.mark.parametrize("name", PACKS)
def test_good_play_wins(name):
    state = won(name).state
    assert (state.ending, state.winners) == (WINS[name][2], (0,))


@pytest.mark.parametrize("name", PACKS)
def test_doing_nothing_loses(name):
    state = lost(name).state
    assert (state.ending, state.winners) == LOSSES[name][1:]


@pytest.mark.parametrize("name", PACKS)
def test_every_event_happens_in_one_of_those_two_games(name):
    events = won(name).play.events + lost(name).play.events
    fired = {event.args["index"] for event in events if event.key == SCRIPTED}
    assert fired == set(range(len(setup_of(name).scenario.events)))


@pytest.mark.parametrize("name", ["rude-awakening", "due-by-midnight"])
def test_a_puzzle_is_solved_without_a_die_and_is_beyond_the_bot(name):
    assert won(name).state.dice.counter == Match.start(setup_of(name).rules, setup_of(name).seed).state.dice.counter
    assert played(name, as_a_bot).state.winners == (1,)


def test_the_bear_falls_two_short_if_the_smith_works_for_someone_else():
    state = played("rude-awakening", waking_the_bear(smith="b1")).state
    assert (state.ending, state.players[1].health) == ("last_round", 2)
