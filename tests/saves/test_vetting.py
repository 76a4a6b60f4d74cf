"""Vetting must never refuse what the rules really do, or a user would lose a sound save."""

import pytest

from qtgame.bots.levels import bot_choice
from qtgame.engine.records import encode
from qtgame.games.registry import GAMES
from qtgame.saves.journal import Journal
from qtgame.saves.setup import Request, Seat
from qtgame.saves.vetting import check_event, resumed
from tests.games.proving import base_pack, made_up_content


def vet(setup, most, stride):
    journal = Journal.begin(setup)
    while journal.match.decision is not None and len(journal.steps) < most:
        number = len(journal.steps)
        if number % stride == 0:
            assert resumed(setup, encode(journal.match.state)).decision == journal.match.decision
        journal.choose(bot_choice("random" if number % 3 else "normal", setup.game, journal.match, setup.seed, number))
    if journal.match.decision is not None:
        journal.concede(0)
    assert resumed(setup, encode(journal.match.state)).decision is None
    for event in journal.events():
        check_event(setup, event)


def setups(game, seeds):
    pack = base_pack(game.id)
    for seed in seeds:
        seats = (Seat("human"),) * game.players[seed % len(game.players)]
        yield Request(game, seats, seed).settle([pack])
        if (content := made_up_content(game, seed)) is not None:
            yield Request(game, seats[: min(game.players)], seed).settle(content.packs)
    for scenario in pack.scenarios:
        yield Request(game, (), scenario=scenario.id).settle([pack])


@pytest.mark.parametrize("game", GAMES)
def test_games_scenarios_and_made_up_cards_pass(game):
    for setup in setups(GAMES[game], [0]):
        vet(setup, 30 if setup.scenario else 300, 15)
