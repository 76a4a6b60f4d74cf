"""What Orchard declares about itself."""

from dataclasses import replace

from qtgame.engine.words import Phrase
from qtgame.games.cover import Cover
from qtgame.games.declaration import Back, CardKind, Game, Line, Series, Staging, Zone
from qtgame.games.options import FIRST
from qtgame.games.packs import Piece
from qtgame.games.scenarios import laying
from qtgame.games.scenarios.laying import HAND, cards_in, number
from qtgame.games.scenarios.terms import quantity, scenario_words
from tests.fifth.rules import PICK, START_HAND, VOCABULARY, OrchardRules, Turn

PHASES = {"play": Phrase("Play")}


def judge(rules, view, decision, beginner):
    """A card is worth the sum of its numbers. A beginner overlooks that it may need a roll."""

    def worth(ability):
        amount = sum(action.nodes["amount"].numbers["n"] for action in ability.actions)
        return amount / 2 if ability.conditions and not beginner else float(amount)

    cards = [option.args for option in decision.options]
    return [sum((worth(ability) for card in each for ability in rules.abilities[card]), 0.0) for each in cards]


def _stock(rules, scenario, pieces):
    rules.cards = laying.topped_up(rules.cards, [piece.card for piece in pieces])


def _lay_out(rules, scenario, pieces, dice):
    seats = [role.figures for role in scenario.seats]
    state = rules.deal(dice, [cards_in(pieces, HAND, seat) for seat in (0, 1)], [each["dealt"] for each in seats])
    state.apples = [each["apples"] for each in seats]
    state.round, state.active = scenario.figures["round"], laying.starter_of(scenario, state.first)
    state.stack = [Turn(state.active)]
    return state


def _capture(rules, state, scenario):
    seats = [{"apples": apples, "dealt": 0} for apples in state.apples]
    pieces = [Piece(HAND, card, seat) for seat, hand in enumerate(state.hands) for card in hand]
    return replace(laying.with_seats(scenario, seats), pieces=pieces, figures={"round": state.round})


STAGING = Staging(
    table=laying.table_figures(PHASES),
    seat=(number(Phrase("Apples"), "apples", 0, 99), number(Phrase("Random cards in hand"), "dealt", 0, 5, START_HAND)),
    zones={HAND: Zone(Phrase("In hand"), ("chore",), True)},
    vocabulary=scenario_words(
        PICK, quantity("apples", Phrase("{n} apple", "{n} apples"), 99, lambda play, seat: play.state.apples[seat])
    ),
    stock=_stock,
    lay_out=_lay_out,
    capture=_capture,
    trial=lambda card, content, scenario: replace(scenario, pieces=[Piece(HAND, card.id, 0)]),
    dealt=("dealt",),
)

COVER = Cover("orchard", Phrase("Orchard"), Phrase("Pick more apples than your rival."), "shiny-apple", (2,))

ORCHARD = Game(
    **COVER._asdict(),
    base_pack="orchard-base",
    kinds={"chore": CardKind(Phrase("Chore"), (), VOCABULARY, "#4f7f2f")},
    options=(FIRST,),
    series=(Series("apples", Phrase("Apples"), True),),
    phases=PHASES,
    lines={
        "ask.play": Line(Phrase("Play a card, or pass.")),
        "play": Line(Phrase("{seat} plays {card}."), Phrase("{seat} play {card}.")),
        "pick": Line(Phrase("{seat}: +{n} apple.", "{seat}: +{n} apples.")),
        "ending.harvest": Line(Phrase("The harvest is in.")),
    },
    terms={},
    build=OrchardRules,
    judge=judge,
    backs={"chore": Back(Phrase("Chores"), "shiny-apple", "#4f7f2f", ("chore",))},
    staging=STAGING,
)
