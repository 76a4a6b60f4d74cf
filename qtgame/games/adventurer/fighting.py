"""M28, M31, M32, M35: monsters coming into a fight and leaving it, and its end."""

from __future__ import annotations

from dataclasses import dataclass

from qtgame.effects.running import triggered
from qtgame.effects.terms import NOBODY, Source
from qtgame.engine.core import Ask, Frame
from qtgame.engine.messages import DONE, Decision, Message, Option
from qtgame.engine.records import register
from qtgame.games.adventurer.belongings import lose
from qtgame.games.adventurer.character import counts, of_kind
from qtgame.games.adventurer.combat import help_barred
from qtgame.games.adventurer.piles import discard
from qtgame.games.adventurer.state import Adventure, Foe, Terms


def appear(play: Adventure, foes: tuple[Foe, ...]) -> None:
    """Set off what these monsters do on coming into the fight."""
    fighter = play.state.combat().fighter
    frames: list[Frame] = []
    for foe in foes:
        play.note_use(foe.card)
        frames += triggered(play.rules, Source(foe.card, fighter, foe.id), "appears")
    play.push(*frames)


def add_foe(play: Adventure, card: str, family: int = NOBODY) -> Foe:
    number = play.state.number()
    foe = Foe(number, card, number if family == NOBODY else family)
    play.state.combat().foes += (foe,)
    appear(play, (foe,))
    return foe


def bring(play: Adventure, seat: int, card: str) -> Foe:
    """From a hand."""
    play.state.players[seat].hand.remove(card)
    play.tell("bring", seat=seat, card=card)
    return add_foe(play, card)


def remove_foe(play: Adventure, foe: Foe) -> None:
    fight = play.state.combat()
    fight.foes = tuple([other for other in fight.foes if other != foe])
    if foe.family == foe.id:
        discard(play, foe.card)


def monsters_in_hand(play: Adventure, seat: int) -> list[str]:
    hand = play.state.players[seat].hand
    return [card for card in dict.fromkeys(hand) if play.rules.designs[card].kind == "monster"]


def void_terms(play: Adventure) -> None:
    """Nothing is owed for help that didn't win: the cards set aside go back to the hand."""
    fight = play.state.combat()
    play.state.players[fight.fighter].hand += fight.terms.cards
    fight.terms = Terms()


@dataclass(slots=True)
class Bring(Ask):
    seat: int

    def ask(self, play: Adventure) -> Decision | None:
        options = tuple([Option("bring", (card,)) for card in monsters_in_hand(play, self.seat)]) or (DONE,)
        return Decision(self.seat, Message("ask.bring", {}), options, secret=True)

    def answer(self, play: Adventure, option: Option) -> None:
        if option != DONE:
            bring(play, self.seat, str(option.args[0]))


@dataclass(slots=True)
class Changed(Frame):
    """M28: after each change everyone gets another chance, starting with whoever made it."""

    seat: int

    def run(self, play: Adventure) -> None:
        fight = play.state.combat()
        fight.waiting = play.state.living(self.seat)
        if fight.helper != NOBODY and help_barred(play):  # M29
            play.tell("helper_leaves", seat=fight.helper)
            fight.helper = NOBODY
            void_terms(play)


@dataclass(slots=True)
class EndFight(Frame):
    """M34, M36: the monsters and the cards played are discarded. M39: so are curses for this fight."""

    def run(self, play: Adventure) -> None:
        clear_fight(play)


def clear_fight(play: Adventure) -> None:
    fight = play.state.combat()
    if play.noting:
        _note_gear(play)
    void_terms(play)
    for played in fight.played:
        discard(play, played.card)
    for foe in fight.foes:
        remove_foe(play, foe)
    play.state.fight = None
    play.tell("fight_over")
    for seat in fight.fighters():
        lift_curses(play, seat, "fight")


def _note_gear(play: Adventure) -> None:
    """What lies in play is used by counting in a fight. A one-shot only waits there."""
    for seat in play.state.combat().fighters():
        for thing in play.state.players[seat].things:
            if play.rules.designs[thing.card].kind != "oneshot" and counts(play, seat, thing):
                play.note_use(thing.card)


def lift_curses(play: Adventure, seat: int, lasts: str) -> None:
    for curse in of_kind(play, seat, "curse"):
        if play.rules.designs[curse.card].lasts == lasts:
            lose(play, seat, curse, "lifted")


register({"adventurer.bring": Bring, "adventurer.changed": Changed, "adventurer.end_fight": EndFight})
