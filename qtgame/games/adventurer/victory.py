"""M34, M35: the rewards of a fight that is won."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from qtgame.effects.running import triggered
from qtgame.effects.terms import NOBODY, Source
from qtgame.engine.core import Ask, Frame
from qtgame.engine.messages import Decision, Message, Option
from qtgame.engine.records import register
from qtgame.games.adventurer.bargain import Honour
from qtgame.games.adventurer.belongings import Received
from qtgame.games.adventurer.combat import levels_for, treasures
from qtgame.games.adventurer.designs import TREASURES
from qtgame.games.adventurer.piles import change_level, draw
from qtgame.games.adventurer.state import Adventure

TAKE_ALL: Final = Option("take_all", ())


def win(play: Adventure, face_up: Frame, end: Frame) -> None:
    """The game gives its frames for turning the treasures up, should there be a helper, and for ending the fight."""
    fight = play.state.combat()
    fighter, helper, count = fight.fighter, fight.helper, treasures(play)
    after: list[Frame] = []
    for foe in fight.foes:
        play.tell("kill", seat=fighter, card=foe.card, piece=foe.id)
        after += triggered(play.rules, Source(foe.card, fighter, foe.id), "killed")
    for seat in fight.fighters():
        change_level(play, seat, levels_for(play, seat), winning=True)
    if helper == NOBODY:
        play.push(*after, end, DrawFaceDown(fighter, count))
    else:
        share = Share(fighter, helper, fight.terms.treasures, fight.terms.first_pick)
        play.push(*after, face_up, end, Honour(fighter, helper, fight.terms), share)


@dataclass(slots=True)
class DrawFaceDown(Frame):
    seat: int
    count: int

    def run(self, play: Adventure) -> None:
        draw(play, self.seat, TREASURES, self.count)


@dataclass(slots=True)
class Share(Frame):
    """Whoever picks first takes all of their share. If the treasures have shrunk, the helper's are paid first."""

    fighter: int
    helper: int
    promised: int
    helper_first: bool

    def run(self, play: Adventure) -> None:
        owed = min(self.promised, len(play.state.spread))
        picks = [Take(self.fighter, len(play.state.spread) - owed), Take(self.helper, owed)]
        play.push(*(picks[::-1] if self.helper_first else picks), Received(self.helper, owed))


@dataclass(slots=True)
class Take(Ask):
    """From the spread into the hand."""

    seat: int
    left: int

    def ask(self, play: Adventure) -> Decision | None:
        spread = play.state.spread
        if self.left <= 0 or not spread:
            return None
        options = [TAKE_ALL] if self.left >= len(spread) else [Option("take", (c,)) for c in dict.fromkeys(spread)]
        return Decision(self.seat, Message("ask.take", {"n": min(self.left, len(spread))}), tuple(options))

    def answer(self, play: Adventure, option: Option) -> None:
        spread = play.state.spread
        cards = spread.copy() if option == TAKE_ALL else [str(option.args[0])]
        for card in cards:
            spread.remove(card)
            play.state.players[self.seat].hand.append(card)
            play.tell("take", seat=self.seat, card=card)
        play.push(Take(self.seat, self.left - len(cards)))


register({"munchkin.draw_face_down": DrawFaceDown, "munchkin.share": Share, "munchkin.take": Take})
