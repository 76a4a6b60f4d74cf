"""M26, M29–M32, M36: the sums of a fight, item by item. Nothing here changes the state."""

from __future__ import annotations

from fractions import Fraction
from typing import Final

from qtgame.effects.running import amount_of, holds
from qtgame.effects.terms import Node, Source
from qtgame.engine.messages import Part, total
from qtgame.games.adventurer.character import gives, is_a, strength_parts, suffers_as, trait, trait_parts
from qtgame.games.adventurer.designs import HANDS
from qtgame.games.adventurer.state import MONSTERS, PLAYERS, TOP_LEVEL, Adventure, Foe

ESCAPE: Final = 5  # M36
_NO_ESCAPE: Final = 99
DIE: Final = 6
BOSS_LEVEL: Final = 20  # Q27


def foe_cards(play: Adventure, foe: Foe) -> list[str]:
    """M30: its own card, and the enhancers that it shares with its twins."""
    designs, fight = play.rules.designs, play.state.combat()
    cards = [foe.card]
    for played in fight.played:
        if played.target == foe.family and designs[played.card].kind == "enhancer":
            cards.append(played.card)
    return cards


def _changes(play: Adventure, foe: Foe, figure: str, seat: int) -> list[Part]:
    parts = []
    for card in foe_cards(play, foe):
        if figure in play.rules.designs[card].passives:
            amount = gives(play, Source(card, seat, foe.id), figure)
            if amount:
                parts.append(Part("part.own" if card == foe.card else "part.card", amount, card))
    return parts


def _clauses(play: Adventure, foe: Foe, figure: str, seat: int) -> list[tuple[Node, Source]]:
    """A monster's rules of one kind that hold now, for those that have blanks of their own."""
    found = []
    for card in foe_cards(play, foe):
        for passive in play.rules.designs[card].passives.get(figure, []):
            source = Source(card, seat, foe.id)
            if holds(play, source, passive.ability):
                found.append((passive.node, source))
    return found


def foe_has(play: Adventure, foe: Foe, figure: str) -> bool:
    """M29: a rule that depends on who is fighting holds if it does for either of them."""
    return any(_changes(play, foe, figure, seat) for seat in play.state.combat().fighters())


def any_foe_has(play: Adventure, figure: str) -> bool:
    """M29: one monster's special rule covers the whole fight."""
    fight, designs = play.state.fight, play.rules.designs
    if fight is None:
        return False
    for foe in fight.foes:
        if (fight.played or figure in designs[foe.card].passives) and foe_has(play, foe, figure):
            return True
    return False


def help_barred(play: Adventure) -> bool:
    fight = play.state.combat()
    if any(foe.boss for foe in fight.foes) or play.rules.surroundings(play, fight.fighter, "no_help"):
        return True
    return any_foe_has(play, "no_help") or trait(play, fight.fighter, "no_help") > 0


def foe_changes(play: Adventure, foe: Foe, figure: str) -> list[Part]:
    """M29: each bonus or penalty counts once, for whichever fighter gives it most."""
    parts = []
    for card in foe_cards(play, foe):
        for passive in play.rules.designs[card].passives.get(figure, []):
            who, amount = passive.node.picks.get("who", ""), 0
            for seat in play.state.combat().fighters():
                source = Source(card, seat, foe.id)
                meant = all((suffers_as if passive.sign > 0 else is_a)(play, seat, role) for role in passive.roles)
                if meant and holds(play, source, passive.ability):
                    amount = max(amount, amount_of(play, source, passive.node))
            if amount:
                key = "part.against" if who else "part.own" if card == foe.card else "part.card"
                parts.append(Part(key, passive.sign * amount, who or card))
    return parts


def foe_parts(play: Adventure, foe: Foe) -> list[Part]:
    level = BOSS_LEVEL if foe.boss else play.rules.designs[foe.card].level
    parts = [Part("part.card", level, foe.card), *foe_changes(play, foe, "level")]
    if total(parts) < 1:
        parts.append(Part("part.least_level", 1 - total(parts)))  # M4
    return parts + foe_changes(play, foe, "strength")


def _boost_parts(play: Adventure, target: int) -> list[Part]:
    """One line for each card, however many times its power was used."""
    if not play.state.combat().boosts:
        return []
    amounts: dict[str, int] = {}
    for boost in play.state.combat().boosts:
        if boost.target == target and (not boost.against_undead or any_foe_has(play, "undead")):
            amounts[boost.card] = amounts.get(boost.card, 0) + boost.amount
    return [Part("part.card", amount, card) for card, amount in amounts.items()]


def monsters_parts(play: Adventure) -> list[Part]:
    """M32: several monsters are one total."""
    return [part for foe in play.state.combat().foes for part in foe_parts(play, foe)] + _boost_parts(play, MONSTERS)


def ignored_by_foes(play: Adventure, seat: int) -> tuple[str, ...]:
    """Slots and keywords."""
    ignored: tuple[str, ...] = ()
    for foe in play.state.combat().foes:
        for node, _ in _clauses(play, foe, "ignores", seat):
            what = node.picks.get("slot") or node.picks["keyword"]
            ignored += tuple(HANDS) if what == "hands" else (what,)
    return ignored


def fighter_parts(play: Adventure, seat: int, also_ignored: tuple[str, ...] = ()) -> list[Part]:
    if any_foe_has(play, "level_only"):
        return [Part("part.level", play.state.players[seat].level)]
    designs, ignored = play.rules.designs, ignored_by_foes(play, seat) + also_ignored
    boosts = [part for part in _boost_parts(play, seat) if part.amount < 0 or designs[part.card].keyword not in ignored]
    parts = strength_parts(play, seat, ignored) + boosts
    return parts[1:] if any_foe_has(play, "gear_only") else parts


def heeded_aid(play: Adventure, parts: list[Part]) -> list[Part]:
    """Without the one-shots, if a monster shrugs those off."""
    if not parts or not any_foe_has(play, "no_aid"):
        return parts
    return [part for part in parts if play.rules.designs[part.card].kind != "oneshot"]


def shared_parts(play: Adventure) -> list[Part]:
    """What was played for the players' side as a whole."""
    return [] if any_foe_has(play, "level_only") else heeded_aid(play, _boost_parts(play, PLAYERS))


def players_total(play: Adventure) -> int:
    fighters = [total(fighter_parts(play, seat)) for seat in play.state.combat().fighters()]
    return sum(fighters) + total(shared_parts(play))


def wins_ties(play: Adventure) -> bool:
    return any(trait(play, seat, "wins_ties") > 0 for seat in play.state.combat().fighters())


def shortfall(play: Adventure) -> int:
    """M26: how much more strength the players need. At 0 or less they are winning."""
    return total(monsters_parts(play)) - players_total(play) + (not wins_ties(play))


def foe_treasures(play: Adventure, foe: Foe) -> int:
    changes = _changes(play, foe, "treasures", play.state.combat().fighter)
    return max(play.rules.designs[foe.card].treasures + total(changes), 0)


def treasures(play: Adventure) -> int:
    fight = play.state.combat()
    return fight.spoils + sum([foe_treasures(play, foe) for foe in fight.foes])


def levels_for(play: Adventure, seat: int) -> int:
    """M34: the main fighter gets each monster's levels. M16: a helper gets none, unless a card says so."""
    fight = play.state.combat()
    if seat == fight.fighter:
        return sum([play.rules.designs[foe.card].levels for foe in fight.foes])
    return len(fight.foes) if trait(play, seat, "helper_levels") > 0 else 0


def would_win_game(play: Adventure, seat: int) -> bool:
    """If this fight were won with the seat in it."""
    return play.state.players[seat].level + levels_for(play, seat) >= TOP_LEVEL


def spares(play: Adventure, seat: int, foe: Foe) -> bool:
    """Whether the monster lets this player go without a roll."""
    level = play.state.players[seat].level
    if any(level <= node.numbers["level"] for node, _ in _clauses(play, foe, "wont_chase", seat)):
        return True
    return any(is_a(play, seat, node.picks["who"]) for node, _ in _clauses(play, foe, "spares", seat))


def run_parts(play: Adventure, seat: int, foe: Foe) -> list[Part]:
    """What is added to the die."""
    parts = trait_parts(play, seat, "run") + play.rules.surroundings(play, seat, "run")
    parts += [Part("part.card", part.amount, part.card) for part in _changes(play, foe, "run", seat)]
    flight = play.state.combat().flight
    if flight is not None and flight.seat == seat and flight.foe == foe.id:
        parts += [Part("part.card", boost.amount, boost.card) for boost in flight.boosts]
    return parts


def least_roll(play: Adventure, seat: int, foe: Foe) -> int:
    """M36: the lowest roll that escapes. It is 0 if none is needed, and over 6 if none is enough."""
    flight = play.state.combat().flight
    if spares(play, seat, foe) or (flight is not None and flight.free and (flight.seat, flight.foe) == (seat, foe.id)):
        return 0
    if _changes(play, foe, "no_escape", seat):
        return _NO_ESCAPE
    return max(ESCAPE - total(run_parts(play, seat, foe)), 1)


def hangs_on_roll(play: Adventure) -> bool:
    """Whether someone is running who neither gets away, nor is caught, without rolling."""
    fight = play.state.combat()
    flight = fight.flight
    foe = None if flight is None else fight.foe(flight.foe)
    return flight is not None and foe is not None and 0 < least_roll(play, flight.seat, foe) < _NO_ESCAPE


def escape_chance(play: Adventure, seat: int, foe: Foe) -> Fraction:
    return Fraction(min(max(DIE + 1 - least_roll(play, seat, foe), 0), DIE), DIE)
