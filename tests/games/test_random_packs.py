"""Whatever passes the checks can be played, and whatever doesn't is only reported."""

import random
from dataclasses import asdict, replace

import pytest

from qtgame.content.packfile import pack_from_json
from qtgame.effects.terms import DO, WHEN
from qtgame.engine.match import Match
from qtgame.engine.words import ENGLISH
from qtgame.games.packs import Content, ScriptedEvent
from qtgame.games.registry import GAMES
from qtgame.games.scenarios.making import trial_of
from qtgame.games.scenarios.wording import word_goals
from tests.games.inventor import Inventor, spoiled
from tests.games.proving import (
    SHORT,
    Opening,
    base_content,
    made_up_content,
    play_out,
    position_of,
    problems_of,
    seated,
    staged,
)

each_game = pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))


def sound_packs(game, seeds):
    sound = {seed: content for seed in seeds if (content := made_up_content(game, seed))}
    assert len(sound) >= len(seeds) / 2
    return sound


@each_game
def test_random_packs_and_expansions_are_played_to_the_end(game):
    for seed, content in sound_packs(game, range(3, 12)).items():
        assert play_out(game, seated(game, content, game.players[seed % len(game.players)]), seed).state.ending


@each_game
def test_a_random_card_of_every_kind_can_be_tried(game):
    for seed, content in sound_packs(game, range(3, 7)).items():
        for card in {card.kind: card for card in content.cards.values()}.values():
            scenario = trial_of(game, card, content, ["normal"] * 2)
            assert play_out(game, staged(game, content, scenario)[0], seed, stop=6).state.round


@each_game
def test_random_scenarios_conform_and_are_played_to_the_end(game):
    played = 0
    for seed in range(10):
        content = (seed % 2 and made_up_content(game, seed)) or base_content(game.id)
        scenario = Inventor(game, seed, wild=0.2).scenario(content)
        if not any(
            problem.error
            for problem in problems_of(replace(content.packs[-1], scenarios=[scenario]), *content.packs[:-1])
        ):
            rules = staged(game, content, scenario)[0]
            assert word_goals(game, scenario, content, ENGLISH)
            assert play_out(game, rules, seed).state.ending
            Opening(game, rules, frozenset(content.cards), seed).check(10)
            played += 1
    assert played >= 6


@each_game
def test_every_verb_of_a_script_works_in_a_random_scenario(game):
    content, words = base_content(game.id), game.staging.vocabulary
    inventor, start = Inventor(game, 1), words.of(WHEN)["start"]
    scenario = replace(inventor.scenario(content), goals=[])
    for verb in words.of(DO).values():
        events = [ScriptedEvent(0, {WHEN: "start", DO: [inventor.term(words, verb, start)]})]
        match = play_out(game, staged(game, content, replace(scenario, events=events))[0], 0, stop=4)
        assert "scripted" in [event.key for event in match.take_events()]


@each_game
def test_a_position_at_any_point_makes_a_sound_scenario_with_the_same_cards_and_figures(game):
    content = base_content(game.id)
    for seed in range(2):
        rules, options = game.rules(content, game.players[-seed], SHORT[game.id])
        match, chance = Match.start(rules, seed), random.Random(seed)
        for number in range(400):
            if match.decision is None:
                break
            if number % 17 == 0:
                assert_same_position(game, content, match, options)
            match.choose(chance.choice(match.decision.options))


def assert_same_position(game, content, match, options):
    rules = staged(game, content, position_of(game, content, match, options))[0]
    state = rules.opening(match.state.dice.copy())
    assert sorted(rules.census(state)) == sorted(match.rules.census(match.state))
    now, then = rules.measure(state), match.rules.measure(match.state)
    if game.id == "wuxia" and match.state.phase in ("bidding", "armies"):  # the bids are paid back
        del now["chi"], then["chi"]
    if match.state.phase == "fight":  # it is undone, and with it the bonuses that count only there
        del now["strength"], then["strength"]
    assert now == then


@each_game
def test_the_checks_never_raise_whatever_is_wrong_with_a_pack_of_the_right_shape(game):
    inventor = Inventor(game, 3)
    pack = inventor.pack()
    pack = asdict(replace(pack, scenarios=[inventor.scenario(Content([pack]))]))
    errors = 0
    for _ in range(40):
        try:
            broken = pack_from_json(spoiled(pack, inventor.chance) | {"game": game.id})
        except ValueError:
            continue
        found = problems_of(broken)
        assert all(problem.worded(ENGLISH, Content([broken])) for problem in found)
        errors += any(problem.error for problem in found)
    assert errors >= 10
