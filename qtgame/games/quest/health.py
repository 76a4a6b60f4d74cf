"""Q11, Q29: losing and regaining health, death, and the return."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from qtgame.games.adventurer.belongings import kept_in_death
from qtgame.games.adventurer.character import items
from qtgame.games.adventurer.designs import TREASURES
from qtgame.games.adventurer.piles import change_level, discard, discard_hand, draw
from qtgame.games.adventurer.state import TOP_LEVEL
from qtgame.games.quest.designs import INTERVENTIONS
from qtgame.games.quest.state import FULL_HEALTH, Hero, Quest

_DEALT_AGAIN: Final = 2


def deal_hand(play: Quest, seat: int, count: int) -> None:
    for deck in (TREASURES, INTERVENTIONS):
        draw(play, seat, deck, count)


def heal(play: Quest, seat: int, amount: int) -> None:
    hero = play.state.heroes[seat]
    healed = 0 if play.state.players[seat].dead else min(amount, FULL_HEALTH - hero.health)
    if healed:
        hero.health += healed
        play.tell("heal", seat=seat, n=healed)


def hurt(play: Quest, seat: int, amount: int) -> None:
    hero = play.state.heroes[seat]
    lost = min(amount, hero.health)
    if lost > 0:
        hero.health -= lost
        play.tell("hurt", seat=seat, n=lost)
        if not hero.health:
            _die(play, seat)


def _die(play: Quest, seat: int) -> None:
    state, player = play.state, play.state.players[seat]
    room, dropped, kept = state.room_of(seat), items(play, seat), kept_in_death(play, seat)
    play.tell("death", seat=seat, card=room.card)
    left = replace(room, gold=room.gold + player.gold, items=room.items + tuple([item.card for item in dropped]))
    state.dungeon = state.dungeon.with_room(left)
    discard_hand(play, seat)
    for thing in player.things:
        if thing not in kept and thing not in dropped:
            discard(play, thing.card)
    if player.level == TOP_LEVEL:
        change_level(play, seat, -1)
    player.things, player.gold, player.dead = kept, 0, True
    play.revealed = True
    state.heroes[seat] = Hero(health=0)
    if not state.living(seat):
        play.finish((), "monsters")


def come_back(play: Quest, seat: int) -> None:
    play.state.players[seat].dead = False
    play.state.heroes[seat] = Hero()
    play.tell("return", seat=seat)
    deal_hand(play, seat, _DEALT_AGAIN)
