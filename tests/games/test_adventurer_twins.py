"""Some of `adventurer`'s answers are worked out twice: in full, and in a quick way for hot code. They must agree."""

import random
from dataclasses import replace
from functools import cache

import pytest

from qtgame.engine.core import Play
from qtgame.engine.frames import EachSeat
from qtgame.engine.match import Match
from qtgame.engine.messages import total
from qtgame.games.adventurer.bargain import partners, refuse_barter
from qtgame.games.adventurer.character import strength, strength_parts, trait, trait_parts
from qtgame.games.adventurer.combat import any_foe_has, foe_has
from qtgame.games.adventurer.designs import ANY_TIME
from qtgame.games.adventurer.playable import refuse_use, targets
from qtgame.games.munchkin.game import MUNCHKIN
from qtgame.games.quest.game import QUEST
from tests.games.inventor import Inventor
from tests.games.munchkin import table as munchkin
from tests.games.quest import table as quest

CHOICES, STRIDE = 600, 6
WEIGHTS = {"lay": 8, "explore": 8, "barter": 0.1, "arrange": 0.1, "drop": 0.1, "leave": 0.1}


@cache
def positions():
    """From random play of both games, with made-up cards, whose rules are odder than the base packs'."""
    found = []
    for game, table in ((MUNCHKIN, munchkin), (QUEST, quest)):
        for seed in range(2):
            chance, rules = random.Random(seed), table.setup_for(Inventor(game, seed).whole_set(), 3).rules
            match = Match.start(rules, seed)
            for number in range(CHOICES):
                if match.decision is None:
                    break
                if number % STRIDE == 0:
                    found.append(Play(rules, match.state.copy()))
                options = match.decision.options
                match.choose(chance.choices(options, [WEIGHTS.get(each.verb, 1) for each in options])[0])
    return found


@pytest.fixture
def seats():
    return [(play, seat) for play in positions() for seat in range(play.rules.players)]


def figures_of(play, cards):
    return sorted({figure for card in cards for figure in play.rules.designs[card].passives})


def assert_agree(pairs):
    assert [pair for pair in pairs if pair[0] != pair[1]] == []
    assert len(set(pairs)) > 1, "the positions are too alike to tell"


def test_a_trait_is_the_total_of_its_parts(seats):
    assert_agree(
        [
            (trait(play, seat, figure), total(trait_parts(play, seat, figure)))
            for play, seat in seats
            for figure in figures_of(play, [thing.card for thing in play.state.players[seat].things])
        ]
    )


def test_strength_is_the_total_of_its_parts(seats):
    assert_agree([(strength(play, seat), total(strength_parts(play, seat))) for play, seat in seats])
    assert any(trait(play, seat, "no_gear") for play, seat in seats)


def test_barter_is_refused_to_just_those_with_no_partner(seats):
    free = [(play, seat) for play, seat in seats if not play.state.is_fighting(seat)]
    assert_agree([(refuse_barter(play, seat) == "no.barter", not partners(play, seat)) for play, seat in free])


def test_a_card_is_refused_as_pointless_just_when_it_has_no_target(seats):
    pairs = []
    for play, seat in seats:
        for card in play.state.players[seat].hand:
            for index, moment in play.rules.designs[card].moments.items():
                if set(ANY_TIME) <= set(moment.windows):
                    refusal = refuse_use(play, seat, card, index, ANY_TIME[0])
                    if refusal in ("", "no.point", "no.reach"):
                        pairs.append((bool(refusal), not targets(play, seat, card, index)))
    assert_agree(pairs)


def test_a_fight_has_a_rule_just_when_one_of_its_monsters_does():
    assert_agree(
        [
            (any_foe_has(play, figure), any(foe_has(play, foe, figure) for foe in play.state.fight.foes))
            for play in positions()
            if play.state.fight is not None
            for figure in figures_of(play, play.state.on_table())
        ]
    )


def test_the_others_are_the_living_but_for_the_seat(seats):
    assert_agree(
        [
            (play.state.others(seat), tuple(each for each in play.state.living(seat) if each != seat))
            for play, seat in seats
        ]
    )


def test_a_frame_that_goes_round_the_table_changes_only_its_seat():
    frames = [each.frame for play in positions() for each in play.state.stack if isinstance(each, EachSeat)]
    assert {type(frame).__name__ for frame in frames} == {"Window", "React"}
    assert [frame.for_seat(2) for frame in frames] == [replace(frame, seat=2) for frame in frames]
