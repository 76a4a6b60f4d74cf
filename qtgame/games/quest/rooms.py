"""Q4, Q10, Q14: what a room's properties do to those in it. Nothing here changes the state."""

from __future__ import annotations

from typing import Final

from qtgame.effects.running import amount_of, holds
from qtgame.effects.terms import NOBODY, Node, Source
from qtgame.engine.messages import Part
from qtgame.games.adventurer.character import counts, is_a, of_kind, suffers_as, trait
from qtgame.games.adventurer.combat import foe_has, ignored_by_foes
from qtgame.games.adventurer.designs import Passive
from qtgame.games.adventurer.state import PLAYERS, Foe
from qtgame.games.quest.designs import SIZES
from qtgame.games.quest.state import Quest

_LIMITS: Final = ("no_help", "no_search", "bans")


def keyword_items(play: Quest, seat: int, keyword: str) -> int:
    """Q14: equipped items that count and, in a fight, one-shots that the player has played for their own side."""
    designs, fight = play.rules.designs, play.state.fight
    cards = [item.card for item in of_kind(play, seat, "item") if counts(play, seat, item)]
    if fight is not None and play.state.is_fighting(seat):
        cards += [each.card for each in fight.played if each.target == PLAYERS and each.seat == seat]
    return sum([designs[card].keyword == keyword for card in cards])


def _in_force(play: Quest, source: Source, figure: str) -> list[Passive]:
    """Q4: a card overrides a room."""
    passives = play.rules.designs[source.card].passives.get(figure)
    if passives is None:
        return []
    if figure != "size_limit" and not figure.startswith("foe_") and trait(play, source.seat, "at_home"):
        passives = [each for each in passives if each.sign > 0 and figure not in _LIMITS]
    return [each for each in passives if holds(play, source, each.ability)]


def _times(play: Quest, seat: int, cell: int, passive: Passive) -> int:
    """M10: a dual card spares its holder a room's grudge against a race or class."""
    picks = passive.node.picks
    if not all((is_a if passive.sign > 0 else suffers_as)(play, seat, role) for role in passive.roles):
        return 0
    if "keyword" not in picks:
        return 1
    return 0 if picks["keyword"] in unheeded(play, seat, cell) else keyword_items(play, seat, picks["keyword"])


def room_source(play: Quest, seat: int, cell: int) -> Source:
    return Source(play.state.dungeon.room(cell).card, seat, NOBODY, cell)


def room_parts(play: Quest, seat: int, cell: int, figure: str) -> list[Part]:
    source = room_source(play, seat, cell)
    amount = 0
    for passive in _in_force(play, source, figure):
        amount += passive.sign * amount_of(play, source, passive.node) * _times(play, seat, cell, passive)
    return [Part("part.card", amount, source.card)] if amount else []


def banned_keywords(play: Quest, seat: int, cell: int) -> tuple[str, ...]:
    return tuple([each.node.picks["keyword"] for each in _in_force(play, room_source(play, seat, cell), "bans")])


def unheeded(play: Quest, seat: int, cell: int) -> tuple[str, ...]:
    """The keywords that the room bans, and the keywords and slots that the player's foes shrug off."""
    return banned_keywords(play, seat, cell) + (ignored_by_foes(play, seat) if play.state.is_fighting(seat) else ())


def _is_of_sort(play: Quest, foe: Foe, node: Node) -> bool:
    sort = node.picks["sort"]
    if sort in SIZES:
        return play.rules.sizes.get(foe.card) == SIZES.index(sort)
    return sort == "all" or foe_has(play, foe, "undead")


def gang_parts(play: Quest, figure: str) -> list[Part]:
    """What the room of the fight gives its monsters, all together."""
    fight = play.state.combat()
    source = room_source(play, fight.fighter, play.state.arena().cell)
    amount = 0
    for passive in _in_force(play, source, figure):
        each = passive.sign * amount_of(play, source, passive.node)
        amount += each * sum([_is_of_sort(play, foe, passive.node) for foe in fight.foes])
    return [Part("part.card", amount, source.card)] if amount else []


def fits(play: Quest, card: str, cell: int) -> bool:
    """Whether the room's limit on size lets this monster in."""
    if "size_limit" not in play.rules.designs[play.state.dungeon.room(cell).card].passives:
        return True
    limits = _in_force(play, room_source(play, play.state.active, cell), "size_limit")
    return all(play.rules.sizes[card] <= SIZES.index(each.node.picks["size"]) for each in limits)
