"""The other version of a comparison: the same match, with other packs."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from qtgame.engine.errors import BadSetup
from qtgame.engine.words import Phrase
from qtgame.games.expansions import Loader, with_bases
from qtgame.games.packs import Content
from qtgame.games.problems import refuse_errors
from qtgame.playtest.batch import Batch
from qtgame.saves.setup import Request, Setup


def other_version(wanted: Request, setup: Setup, ids: Sequence[str], load: Loader) -> Batch:
    """`setup` is what `wanted` came to. The scenario is these packs' own, if they have one with its id."""
    game, scenario = setup.game, setup.scenario
    try:
        packs = with_bases(ids, game.id, load)
        if scenario is not None:
            scenario = Content(packs).scenarios.get(scenario.id, scenario)
            packs = with_bases([*ids, *(each for each in scenario.packs if each not in wanted.packs)], game.id, load)
        refuse_errors(game, packs, load)
        return Batch.of(replace(wanted, seats=setup.seats, seed=setup.seed, scenario=scenario).settle(packs))
    except BadSetup as error:
        raise BadSetup(Phrase("The version to compare with can't be played. {cause}"), cause=error) from error
