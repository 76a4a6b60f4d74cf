"""Orchard: on a turn, draw a card and play one, or pass. After five rounds, whoever has the most apples wins."""

from dataclasses import dataclass, replace

from qtgame.effects.common import HOW_MUCH, NUMBER, PLAYED, ROLL, drawing
from qtgame.effects.running import EffectRules, triggered
from qtgame.effects.terms import ACTION, DO, Source, Verb, Vocabulary
from qtgame.engine.core import Ask, Frame, Running, State, View, copy_of
from qtgame.engine.frames import Phase
from qtgame.engine.messages import DONE, Decision, Message, Option
from qtgame.engine.records import register
from qtgame.engine.words import Phrase
from qtgame.games.options import first_player
from qtgame.games.scenarios.laying import deal, without

ROUNDS = 5
START_HAND = 2


@dataclass(kw_only=True)  # no slots: they would hide the fields of a compiled State
class OrchardState(State):
    apples: list[int]
    hands: list[list[str]]
    deck: list[str]
    discards: list[str]

    def copy(self):
        hands = [hand.copy() for hand in self.hands]
        piles = {"apples": self.apples.copy(), "deck": self.deck.copy(), "discards": self.discards.copy()}
        copy = replace(self, dice=self.dice.copy(), hands=hands, **piles)
        copy.take_flow(self)
        return copy


@dataclass(frozen=True)
class OrchardView(View):
    hand: tuple[str, ...]
    hand_sizes: tuple[int, ...]
    apples: tuple[int, ...]
    discards: tuple[str, ...]
    _stack: tuple[Frame, ...]
    _effect: Running | None


@dataclass(slots=True)
class Turn(Frame):
    seat: int

    def run(self, play):
        play.state.active = self.seat
        play.push(*play.cues(self.seat), Phase("play"), Draw(self.seat), Choose(self.seat), EndTurn())


@dataclass(slots=True)
class Draw(Frame):
    seat: int

    def run(self, play):
        for card in deal(play.state.deck, 1):
            play.state.hands[self.seat].append(card)
            play.revealed = True
            play.note_draw(self.seat, card, play.state.deck)
            play.confide((self.seat,), "draw", {"card": card}, seat=self.seat)


@dataclass(slots=True)
class Choose(Ask):
    seat: int

    def ask(self, play):
        plays = [Option("play", (card,)) for card in dict.fromkeys(play.state.hands[self.seat])]
        return Decision(self.seat, Message("ask.play", {}), (DONE, *plays), secret=True)

    def answer(self, play, option):
        for card in option.args:
            play.state.hands[self.seat].remove(card)
            play.state.discards.append(card)
            play.note_use(card)
            play.tell("play", seat=self.seat, card=card)
            play.push(*triggered(play.rules, Source(card, self.seat), PLAYED.op))


@dataclass(slots=True)
class EndTurn(Frame):
    def run(self, play):
        state = play.state
        following = 1 - state.active
        if following == state.first and state.round >= ROUNDS:
            play.finish(tuple(seat for seat in (0, 1) if state.apples[seat] > state.apples[1 - seat]), "harvest")
        else:
            play.mark_point()
            state.round += following == state.first
            play.push(Turn(following))


def _pick(play, source, node, amount, target):
    play.state.apples[source.seat] += amount
    play.tell("pick", seat=source.seat, n=amount)


def _spoil(play, source, node, amount, target):
    apples, rival = play.state.apples, 1 - source.seat
    apples[rival] = max(apples[rival] - amount, 0)


PICK = Verb("pick", DO, Phrase("pick {n} apple", "pick {n} apples"), (HOW_MUCH,), (ACTION,), _pick)
SPOIL = Verb("spoil", DO, Phrase("spoil {n} of your rival's apples"), (HOW_MUCH,), (ACTION,), _spoil)
VOCABULARY = Vocabulary(PLAYED, ROLL, NUMBER, PICK, SPOIL, drawing(Draw))


class OrchardRules(EffectRules):
    def __init__(self, content, abilities, players, options):
        super().__init__(players, abilities)
        self.options = options
        self.cards = [card.id for card in content.cards.values() for _ in range(card.copies)]

    def set_up(self, dice):
        return self.deal(dice, [[], []], [START_HAND] * 2)

    def deal(self, dice, held, dealt):
        """Each seat has the cards that it `held`, and so many more at random."""
        first = first_player(self.options, self.players, dice)
        deck = without(self.cards, held[0] + held[1])
        dice.shuffle(deck)
        hands = [hand + deal(deck, count) for hand, count in zip(held, dealt, strict=True)]
        return OrchardState(
            dice=dice,
            first=first,
            active=first,
            stack=[Turn(first)],
            apples=[0, 0],
            hands=hands,
            deck=deck,
            discards=[],
        )

    def note_opening(self, play):
        play.note_deal(dict(enumerate(play.state.hands)), play.state.deck)

    def view(self, state, seat):
        return OrchardView(
            *(seat, state.first, state.active, state.round, state.phase, state.winners, state.ending),
            hand=tuple(state.hands[seat]) if seat >= 0 else (),
            hand_sizes=tuple(map(len, state.hands)),
            apples=tuple(state.apples),
            discards=tuple(state.discards),
            _stack=tuple(state.stack),
            _effect=copy_of(state.effect),
        )

    def sample(self, view, dice):
        deck = without(self.cards, [*view.hand, *view.discards])
        dice.shuffle(deck)
        hands = [list(view.hand) if seat == view.seat else deal(deck, n) for seat, n in enumerate(view.hand_sizes)]
        return OrchardState(
            **{name: getattr(view, name) for name in ("first", "active", "round", "phase", "winners", "ending")},
            dice=dice.fork(),
            stack=list(view._stack),
            effect=copy_of(view._effect),
            apples=list(view.apples),
            hands=hands,
            deck=deck,
            discards=list(view.discards),
        )

    def reshuffle(self, state, dice):
        dice.shuffle(state.deck)

    def measure(self, state):
        return {"apples": state.apples.copy()}

    def census(self, state):
        return [card for pile in (*state.hands, state.deck, state.discards) for card in pile]


register({f"orchard.{cls.__name__}": cls for cls in (OrchardState, Turn, Draw, Choose, EndTurn)})
