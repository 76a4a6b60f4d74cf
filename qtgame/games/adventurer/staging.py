"""What the scenarios of games of levels and loot share: hands, cards in play, decks, and the words for them."""

from __future__ import annotations

from typing import Final

from qtgame.effects.terms import NOBODY, Node, Pick, Ref, Term
from qtgame.engine.core import Frame
from qtgame.engine.frames import clockwise
from qtgame.engine.words import Phrase
from qtgame.games.adventurer.belongings import add_thing, refuse_laying
from qtgame.games.adventurer.chances import Window
from qtgame.games.adventurer.character import free_hireling, guest, strength
from qtgame.games.adventurer.designs import LAY_OUT, ROLES, Lore
from qtgame.games.adventurer.equipment import has_free_slot
from qtgame.games.adventurer.state import TOP_LEVEL, Adventure, AdventureState, Thing
from qtgame.games.declaration import Figure, Zone
from qtgame.games.packs import Piece, Scenario
from qtgame.games.scenarios import laying
from qtgame.games.scenarios.laying import DECK, HAND, WAITING, cards_in, in_zone
from qtgame.games.scenarios.terms import FETCHED, about_seats, fetching, quantity

IN_PLAY: Final = "in_play"
DISCARDS: Final = "discards"  # its first piece is the top card
LASTING: Final = ("race", "class", "attachment", "hireling", "curse", "item", "oneshot")  # in the order of laying
_USE: Final = Figure(
    Phrase("An item is"),
    Pick(
        "use",
        {
            "worn": Phrase("Equipped, if it fits"),
            "carried": Phrase("Carried"),
            "stowed": Phrase("With a hireling"),
            "cheated": Phrase("Under a cheat card"),
        },
    ),
)


def zones(kinds: tuple[str, ...], held: tuple[str, ...]) -> dict[str, Zone]:
    """Of all the `kinds` in the decks, those that are `held` may be in a hand."""
    return {
        HAND: Zone(Phrase("In hand"), held, True),
        IN_PLAY: Zone(Phrase("In play"), LASTING, True, figures=(_USE,)),
        DECK: Zone(Phrase("On top of its deck"), kinds, False),
        DISCARDS: Zone(Phrase("In the discards"), kinds, False),
    }


def _of_deck(rules: Lore, pieces: list[Piece], deck: int) -> list[Piece]:
    return [piece for piece in pieces if piece.card and rules.designs[piece.card].deck == deck]


def stock(rules: Lore, scenario: Scenario, pieces: list[Piece]) -> None:
    rules.decks = [
        laying.topped_up(cards, [piece.card for piece in _of_deck(rules, pieces, deck)])
        for deck, cards in enumerate(rules.decks)
    ]


def lay_cards(play: Adventure, scenario: Scenario, pieces: list[Piece], dealt: dict[int, str]) -> list[Frame]:
    """`dealt` names, for each deck that hands are dealt from, the figure that says how many.

    Returns what must happen before play: rivals lay out what they were dealt, and all shed what they may not keep.
    """
    state, rules = play.state, play.rules
    laid = [piece.card for piece in pieces]
    state.round = int(scenario.figures["round"])
    state.decks = [laying.without(deck, laid) for deck in rules.shuffled(state.dice)]
    frames: list[Frame] = []
    for seat in clockwise(state.active + 1, rules.players):
        player, figures = state.players[seat], scenario.seats[seat].figures
        player.level, player.hand = int(figures["level"]), cards_in(pieces, HAND, seat)
        chance = [card for deck, name in dealt.items() for card in laying.deal(state.decks[deck], int(figures[name]))]
        player.hand += chance
        _put_in_play(play, seat, in_zone(pieces, IN_PLAY, seat))
        frames.append(rules.tidy(seat))
        if chance and seat != state.active:
            frames.append(Window(seat, LAY_OUT))
    state.discards = []
    for deck, cards in enumerate(state.decks):
        own = _of_deck(rules, pieces, deck)
        state.decks[deck] = laying.stacked(cards_in(own, WAITING), cards, cards_in(own, DECK))
        state.discards.append(cards_in(own, DISCARDS)[::-1])
    return frames


def _put_in_play(play: Adventure, seat: int, pieces: list[Piece]) -> None:
    """What can't be in play, such as a third race or a cheat card with no item, goes to the hand."""
    player, designs = play.state.players[seat], play.rules.designs
    cheats = [piece.card for piece in pieces if designs[piece.card].cheat]
    for piece in [piece for kind in LASTING for piece in pieces if designs[piece.card].kind == kind]:
        card, design = piece.card, designs[piece.card]
        kind = design.kind
        if design.cheat:
            continue
        if (kind in ROLES or kind == "attachment" or design.doubles) and refuse_laying(play, seat, card, LAY_OUT):
            player.hand.append(card)
            continue
        thing, use, porter = add_thing(play, seat, card), piece.figures["use"], free_hireling(play, seat)
        if kind != "item" or use == "carried":
            continue
        if use == "cheated" and cheats:
            player.put(thing.placed(True))
            add_thing(play, seat, cheats.pop(0), thing.id)
        elif use == "stowed" and porter is not None:
            player.put(thing.placed(True, porter.id))
        else:
            player.put(thing.placed(has_free_slot(play, seat, thing)))
    player.hand += cheats


def _use_of(play: Adventure, seat: int, thing: Thing) -> str:
    if play.rules.designs[thing.card].kind != "item":
        return "worn"
    if guest(play, seat, thing) is not None:
        return "cheated"
    return "stowed" if thing.host != NOBODY else "worn" if thing.equipped else "carried"


def captured_cards(play: Adventure, on_top: list[str], elsewhere: list[str]) -> list[Piece]:
    """Of the cards on the table, those `on_top` go back on their decks and those `elsewhere` are the caller's.

    Cards played in a fight or pledged go back to their players, and the rest to the discards.
    """
    state = play.state
    returned = _returned(state)
    loose = laying.without(state.on_table(), on_top + elsewhere + [card for _, card in returned])
    pieces = [Piece(HAND, card, seat) for seat, player in enumerate(state.players) for card in player.hand]
    pieces += [Piece(HAND, card, seat) for seat, card in returned]
    for seat, player in enumerate(state.players):
        pieces += [
            Piece(IN_PLAY, each.card, seat, figures={"use": _use_of(play, seat, each)}) for each in player.things
        ]
    pieces += [Piece(DECK, card) for card in on_top + [card for deck in state.decks for card in deck[::-1]]]
    return pieces + [Piece(DISCARDS, card) for card in loose + [card for pile in state.discards for card in pile[::-1]]]


def _returned(state: AdventureState) -> list[tuple[int, str]]:
    cards = [] if state.deal is None else [(state.deal.seat, card) for card in state.deal.terms.cards]
    if state.fight is not None:
        cards += [(state.fight.fighter, card) for card in state.fight.terms.cards]
        cards += [(played.seat, played.card) for played in state.fight.played if played.seat != NOBODY]
    return cards


def from_its_deck(play: Adventure, card: str) -> bool:
    """Or from that deck's discards."""
    deck = play.rules.designs[card].deck
    for pile in (play.state.decks[deck], play.state.discards[deck]):
        if card in pile:
            pile.remove(card)
            return True
    return False


def _fetch(play: Adventure, seat: int, node: Node) -> None:
    card, player = node.picks[FETCHED], play.state.players[seat]
    if not player.dead and from_its_deck(play, card):
        player.hand.append(card)
        play.tell("fetch", seat=seat, card=card)


def _stack(play: Adventure, seat: int, node: Node) -> None:
    card = node.picks[FETCHED]
    if from_its_deck(play, card):
        play.state.decks[play.rules.designs[card].deck].append(card)


def _owns(play: Adventure, seat: int, node: Node) -> bool:
    return any(thing.card == node.picks["card"] for thing in play.state.players[seat].things)


def script_terms(kinds: tuple[str, ...], held: tuple[str, ...]) -> list[Term]:
    card = Ref("card", LASTING)
    return [
        quantity(
            "level",
            Phrase("{n} level", "{n} levels", context="at least"),
            TOP_LEVEL,
            lambda play, seat: play.state.players[seat].level,
        ),
        quantity("strength", Phrase("{n} strength", context="at least"), 999, strength),
        quantity(
            "cards",
            Phrase("{n} card in hand", "{n} cards in hand"),
            99,
            lambda play, seat: len(play.state.players[seat].hand),
        ),
        about_seats("owns", Phrase("{who} {card} in play"), _owns, card),
        about_seats(
            "lacks", Phrase("{who} no {card} in play"), lambda play, seat, node: not _owns(play, seat, node), card
        ),
        about_seats("dead", Phrase("{who} died"), lambda play, seat, node: play.state.players[seat].dead),
        fetching("fetch", Phrase("take {card} into your hand"), held, _fetch),
        fetching("stack", Phrase("put {card} on top of its deck"), kinds, _stack),
    ]


SCRIPT_VERBS: Final = ("gain_levels", "lose_levels", "lose_item", "lose_items", "lose_race", "lose_class", "discard")
