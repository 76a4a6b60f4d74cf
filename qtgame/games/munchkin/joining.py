"""M31: monsters that join a fight with no card to bring them."""

from __future__ import annotations

from qtgame.engine.messages import Option
from qtgame.games.adventurer.combat import any_foe_has
from qtgame.games.adventurer.fighting import bring, monsters_in_hand
from qtgame.games.adventurer.state import Adventure, Played


def join_options(play: Adventure, seat: int) -> list[Option]:
    """An undead may join another, and so may a monster played with a card that makes it undead."""
    designs, monsters = play.rules.designs, monsters_in_hand(play, seat)
    if not monsters or not any_foe_has(play, "undead"):
        return []
    undead = [card for card in dict.fromkeys(play.state.players[seat].hand) if "undead" in designs[card].passives]
    makers = [card for card in undead if designs[card].kind == "enhancer"]
    options = [Option("join", (card,)) for card in monsters if card in undead]
    return options + [Option("join", (card, maker)) for card in monsters if card not in undead for maker in makers]


def join(play: Adventure, seat: int, option: Option) -> None:
    foe = bring(play, seat, str(option.args[0]))
    for maker in option.args[1:]:
        play.state.players[seat].hand.remove(str(maker))
        play.state.combat().played += (Played(str(maker), seat, foe.family),)
        play.note_use(str(maker))
        play.tell("play_at", seat=seat, card=maker, other=foe.card)
