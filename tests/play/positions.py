"""Duels arranged by hand, in which every card belongs to its owner's deck, as the window expects."""

from qtgame.engine.match import Match
from qtgame.engine.records import encode
from qtgame.games.duel.board import CELL
from qtgame.games.duel.game import DUEL
from qtgame.games.packs import Faction, Pack
from qtgame.saves.journal import Journal
from qtgame.saves.setup import Request, Seat
from tests.games.duel.table import FACTIONS, card, stock

AGAINST_BOT = (Seat("human"), Seat("normal"))
TWO_PEOPLE = (Seat("human", "Ann"), Seat("human", "Ben"))


def piece(name, where, *abilities, seat=0, **figures):
    """`where` is a cell, or "hand"."""
    return card(name, *abilities, faction=FACTIONS[seat], copies=1, **figures), seat, where


def position(*pieces, seats=AGAINST_BOT, babos=2, health=(25, 25), rolls=(), spare=0, opened=1):
    """Seat 0 may buy. Each hand holds its pieces and `spare` cards that can't be afforded."""
    factions = [Faction(name, {"en": name}, "#4a6f9e", {}) for name in FACTIONS]
    cards = [each for each, _, _ in pieces] + stock()
    pack = Pack("test", "duel", {"en": "Test"}, "1", "Tests", "MIT", factions=factions, cards=cards)
    setup = Request(DUEL, seats, 1, options={"first": 0, "faction0": "mountains", "faction1": "swamp"}).settle([pack])
    match = Match.start(setup.rules, 1, listening=True)
    state = match.state
    for player, left in zip(state.players, health, strict=True):
        player.libraries[0] += player.hand
        player.hand, player.health = [], left
    for each, seat, where in pieces:
        state.players[seat].libraries[setup.rules.designs[each.id].rarity].remove(each.id)
        if where == "hand":
            state.players[seat].hand.append(each.id)
        else:
            state.add(each.id, seat, CELL[where]).sick = False
    for player in state.players:
        player.hand += [player.libraries[0].pop() for _ in range(spare)]
    state.players[0].babos, state.players[0].opened = babos, opened
    state.dice.script = rolls
    return Journal(setup, encode(state), match.take_events(), [])
