"""Brawl: a tiny game that exists to prove the engine on hidden hands, interference and reactions.

On a turn everyone draws a card, and the active seat fights a monster of strength d6. Before the fight is settled each
seat may play a card, and again after each one played. Right after a card, the others may answer it with a reaction.
A fighter whose level is at least the monster's strength gains a level; the first to level 5 wins.
"""

from dataclasses import dataclass, field, replace

from qtgame.effects.common import HOW_MUCH, NUMBER, PLAYED, ROLL, drawing
from qtgame.effects.running import EffectRules, triggered
from qtgame.effects.terms import ACTION, DO, OTHER, WHEN, Selector, Slot, Source, Verb, Vocabulary, When
from qtgame.engine.core import Ask, Frame, Running, State, View, copy_of
from qtgame.engine.frames import EachSeat, Phase, Sequence, cancel, clockwise, is_cancelled
from qtgame.engine.messages import DONE, Decision, Message, Option
from qtgame.engine.records import register
from qtgame.engine.words import Phrase
from qtgame.games.declaration import CardKind, Game, Line, Series
from qtgame.games.options import FIRST, first_player
from qtgame.games.packs import Card, Pack
from qtgame.games.scenarios.laying import deal, without

WINNING_LEVEL = 5
LAST_ROUND = 4


@dataclass(kw_only=True)  # no slots: they would hide the fields of a compiled State
class BrawlState(State):
    levels: list[int]
    hands: list[list[str]]
    deck: list[str]
    table: list[str] = field(default_factory=list)  # played, and not yet settled
    discards: list[str] = field(default_factory=list)
    monster: int = 0

    def copy(self):
        return replace(
            self,
            dice=self.dice.copy(),
            stack=self.stack.copy(),
            effect=copy_of(self.effect),
            levels=self.levels.copy(),
            hands=[hand.copy() for hand in self.hands],
            deck=self.deck.copy(),
            table=self.table.copy(),
            discards=self.discards.copy(),
        )


@dataclass(frozen=True)
class BrawlView(View):
    hand: tuple[str, ...]
    hand_sizes: tuple[int, ...]
    levels: tuple[int, ...]
    table: tuple[str, ...]
    discards: tuple[str, ...]
    monster: int
    _stack: tuple[Frame, ...]
    _effect: Running | None


@dataclass(slots=True)
class Turn(Frame):
    seat: int

    def run(self, play):
        play.state.active = self.seat
        play.state.monster = play.state.dice.d6()
        seats = clockwise(self.seat, play.rules.players)
        play.push(EachSeat(seats, Draw(self.seat)), Phase("fight"), Interfere(seats), Settle())


@dataclass(slots=True)
class Draw(Frame):
    seat: int

    def run(self, play):
        if play.state.deck:
            card = play.state.deck.pop()
            play.state.hands[self.seat].append(card)
            play.revealed = True
            play.confide((self.seat,), "draw", {"card": card}, seat=self.seat)


def _offer(play, seat, prompt, when):
    """A seat is asked even with nothing to play: skipping it would give its hand away."""
    cards = [card for card in dict.fromkeys(play.state.hands[seat]) if play.rules.abilities[card][0].when is when]
    return Decision(seat, prompt, (DONE, *(Option("play", (card,)) for card in cards)), secret=True)


def _play_card(play, seat, card, when, answers=-1):
    play.state.hands[seat].remove(card)
    play.state.table.append(card)
    play.tell("play", seat=seat, card=card)
    effect = Sequence(tuple(triggered(play.rules, Source(card, seat, other=answers), when.op)))
    play.push(effect, Discard())
    height = len(play.state.stack) - 1
    play.push(EachSeat(clockwise(seat, play.rules.players)[1:], React(seat, card, height)))


@dataclass(slots=True)
class Interfere(Ask):
    """The seats that have not passed since the last card."""

    seats: tuple[int, ...]

    def ask(self, play):
        return _offer(play, self.seats[0], Message("ask.interfere", {}), PLAYED) if self.seats else None

    def answer(self, play, option):
        if option == DONE:
            play.push(Interfere(self.seats[1:]))
        else:
            play.push(Interfere(clockwise(self.seats[0] + 1, play.rules.players)))
            _play_card(play, self.seats[0], option.args[0], PLAYED)


@dataclass(slots=True)
class React(Ask):
    """A chance to answer the card whose effect waits at `height`."""

    seat: int
    card: str
    height: int

    def ask(self, play):
        if is_cancelled(play.state, self.height):
            return None
        return _offer(play, self.seat, Message("ask.react", {"card": self.card}), REACTION)

    def answer(self, play, option):
        if option != DONE:
            _play_card(play, self.seat, option.args[0], REACTION, self.height)


@dataclass(slots=True)
class Discard(Frame):
    def run(self, play):
        play.state.discards.append(play.state.table.pop())


@dataclass(slots=True)
class Settle(Frame):
    def run(self, play):
        state = play.state
        won = state.levels[state.active] >= state.monster
        state.levels[state.active] += won
        play.tell("won" if won else "lost", seat=state.active)
        following = (state.active + 1) % play.rules.players
        if state.levels[state.active] >= WINNING_LEVEL:
            play.finish((state.active,), "level")
        elif following == state.first and state.round == LAST_ROUND:
            play.finish((), "time")
        else:
            play.mark_point()
            state.round += following == state.first
            play.push(Turn(following))


def _curse(play, source, node, amount, target):
    play.state.levels[target] = max(play.state.levels[target] - amount, 1)
    play.tell("cursed", seat=target)


def _soften(play, source, node, amount, target):
    play.state.monster -= amount


def _cancel(play, source, node, amount, target):
    cancel(play.state, source.other)
    play.tell("cancel", seat=source.seat)


def _again(play, source, node, amount, target):
    play.push(*triggered(play.rules, source, PLAYED.op))


def _players(mode):
    def select(play, source, node):
        return list(range(play.rules.players))

    return Selector(mode, "player", Phrase(f"a {mode} player"), (), (), mode, select, lambda play, seat: seat)


REACTION = When("reaction", WHEN, Phrase("In answer to a card: {effect}."), (), (), "reaction", (ACTION, OTHER))
VOCABULARY = Vocabulary(
    *(PLAYED, REACTION, ROLL, NUMBER, _players("chosen"), _players("random"), drawing(Draw)),
    Verb("curse", DO, Phrase("{target} loses {n} level"), (HOW_MUCH, Slot("target", "player")), (ACTION,), _curse),
    Verb("soften", DO, Phrase("the monster has −{n}"), (HOW_MUCH,), (ACTION,), _soften),
    Verb("cancel", DO, Phrase("cancel it"), (), (OTHER,), _cancel),
    Verb("again", DO, Phrase("do this again"), (), (ACTION,), _again),
)


class BrawlRules(EffectRules):
    def __init__(self, content, abilities, players, options):
        super().__init__(players, abilities)
        self.options = options
        self.cards = [card.id for card in content.cards.values() for _ in range(card.copies)]

    def set_up(self, dice):
        first = first_player(self.options, self.players, dice)
        deck = self.cards.copy()
        dice.shuffle(deck)
        hands = [[deck.pop(), deck.pop()] for _ in range(self.players)]
        levels = [2] * self.players
        return BrawlState(
            dice=dice, first=first, active=first, stack=[Turn(first)], levels=levels, hands=hands, deck=deck
        )

    def view(self, state, seat):
        return BrawlView(
            *(seat, state.first, state.active, state.round, state.phase, state.winners, state.ending),
            hand=tuple(state.hands[seat]) if seat >= 0 else (),
            hand_sizes=tuple(map(len, state.hands)),
            levels=tuple(state.levels),
            table=tuple(state.table),
            discards=tuple(state.discards),
            monster=state.monster,
            _stack=tuple(state.stack),
            _effect=copy_of(state.effect),
        )

    def sample(self, view, dice):
        deck = without(self.cards, [*view.hand, *view.table, *view.discards])
        dice.shuffle(deck)
        hands = [list(view.hand) if seat == view.seat else deal(deck, n) for seat, n in enumerate(view.hand_sizes)]
        public = {name: getattr(view, name) for name in ("first", "active", "round", "phase", "winners", "ending")}
        return BrawlState(
            **public,
            dice=dice.fork(),
            stack=list(view._stack),
            effect=copy_of(view._effect),
            levels=list(view.levels),
            hands=hands,
            deck=deck,
            table=list(view.table),
            discards=list(view.discards),
            monster=view.monster,
        )

    def measure(self, state):
        return {"level": state.levels.copy()}

    def census(self, state):
        return [card for pile in (*state.hands, state.deck, state.table, state.discards) for card in pile]


def _card(name, copies, when, *actions, conditions=()):
    ability = {"when": when, "if": list(conditions), "do": list(actions)}
    return Card(name, "trick", {"en": name}, "", copies, {}, [ability])


_CURSE = {"op": "curse", "amount": 1, "target": "chosen"}
_SOFTEN = {"op": "soften", "amount": 2}
_DRAW = {"op": "draw", "amount": 1}
CARDS = [
    _card("curse", 5, "played", _CURSE),
    _card("jinx", 2, "played", _CURSE | {"target": "random"}),
    _card("potion", 7, "played", _SOFTEN),
    _card("gamble", 3, "played", _SOFTEN, _DRAW, conditions=[{"op": "roll", "least": 4}]),
    _card("cancel", 6, "reaction", "cancel"),
    _card("riposte", 2, "reaction", "cancel", _CURSE, _DRAW),
    _card("loop", 1, "played", _SOFTEN, _DRAW, "again"),
    _card("nag", 0, "played", _CURSE, "again"),
]
PACK = Pack("brawl-base", "brawl", {"en": "Brawl"}, "1", "", "MIT", cards=CARDS)

BRAWL = Game(
    id="brawl",
    title=Phrase("Brawl"),
    blurb=Phrase("For tests only."),
    icon="",
    players=(3, 4),
    base_pack=PACK.id,
    kinds={"trick": CardKind(Phrase("Trick"), (), VOCABULARY)},
    options=(FIRST,),
    series=(Series("level", Phrase("Level"), True),),
    phases={"fight": Phrase("Fight")},
    lines={
        "play": Line(Phrase("{seat} plays {card}.")),
        "ask.interfere": Line(Phrase("Interfere?")),
        "ask.react": Line(Phrase("Answer {card}?")),
        "ending.level": Line(Phrase("The winner reached the top level.")),
        "ending.time": Line(Phrase("Time ran out.")),
    },
    terms={},
    build=BrawlRules,
    judge=lambda rules, view, decision, beginner: [float(option != DONE) for option in decision.options],
)

register({f"brawl.{cls.__name__}": cls for cls in (BrawlState, Turn, Draw, Interfere, React, Discard, Settle)})
