"""The figures of a character that bear on winning, in either game."""

from __future__ import annotations

import math
from typing import Final

from qtgame.games.adventurer.bot.worth import Worth
from qtgame.games.adventurer.character import LEVEL_PRICE, sale_price, strength, wares
from qtgame.games.adventurer.state import TOP_LEVEL
from qtgame.games.lookahead import Signs

_COUNTED: Final = ("curse", "monster", "enhancer")
_PRICED: Final = ("oneshot", "item", "level")


def _reserves(worth: Worth, seat: int) -> Signs:
    player, designs = worth.play.state.players[seat], worth.play.rules.designs
    held = dict.fromkeys([*_COUNTED, *_PRICED, "other cards", "standing rules"], 0.0)
    for card in player.hand:
        kind = designs[card].kind
        held[kind if kind in held else "other cards"] += 1.0 if kind in _COUNTED else worth.card(seat, card)
    for thing in player.things:
        kind = designs[thing.card].kind
        if kind != "item":
            held[kind if kind == "oneshot" else "standing rules"] += worth.thing(seat, thing)
    held["monster"] = min(held["monster"], 2.0)
    return {f"{name} held": amount for name, amount in held.items()}


def character_signs(worth: Worth, seat: int) -> Signs:
    play = worth.play
    players, player = play.state.players, play.state.players[seat]
    progress, might = player.level / TOP_LEVEL, strength(play, seat)
    log_might, on_the_brink = math.log(max(might, 1) + 2), player.level >= TOP_LEVEL - 1
    wait = (seat - play.state.active) % len(players) / len(players)
    wealth = player.gold + sum([sale_price(play, seat, each) for each in wares(play, seat)])
    signs = _reserves(worth, seat)
    return signs | {
        "progress": progress,
        "progress squared": progress * progress,
        "level 8": player.level >= TOP_LEVEL - 2,
        "level 9": on_the_brink,
        "strength": might,
        "strength, progress": might * progress,
        "log strength": log_might,
        "log strength, leader's progress": log_might * max([each.level for each in players]) / TOP_LEVEL,
        "wait": wait,
        "wait, progress": wait * progress,
        "wait, level 9": wait * on_the_brink,
        "oneshot held, progress": signs["oneshot held"] * progress,
        "hand": len(player.hand),
        "wealth": wealth / LEVEL_PRICE,
        "wealth for levels": wealth / LEVEL_PRICE * (not on_the_brink),
        "new hand due": player.returning or player.dead,
    }
