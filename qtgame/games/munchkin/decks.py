"""M1, M15: the two decks, and drawing face up."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from qtgame.engine.core import Ask, Frame
from qtgame.engine.messages import DONE, Decision, Message, Option
from qtgame.engine.records import register
from qtgame.games.adventurer.character import trait
from qtgame.games.adventurer.designs import TREASURES
from qtgame.games.adventurer.piles import discard_from_hand, draw, turn_up
from qtgame.games.adventurer.state import Adventure

DOORS: Final = 0
DECKS: Final[dict[str, tuple[str, ...]]] = {
    "door": ("monster", "curse", "race", "class", "enhancer", "attachment", "trick"),
    "treasure": ("item", "oneshot", "level", "hireling"),
}
DEALT: Final = 4  # M2, M38


def deal_hand(play: Adventure, seat: int) -> None:
    for deck in (DOORS, TREASURES):
        draw(play, seat, deck, DEALT)


@dataclass(slots=True)
class DrawFaceUp(Frame):
    """Into the spread."""

    seat: int
    deck: int
    left: int

    def run(self, play: Adventure) -> None:
        state, seat = play.state, self.seat
        if self.left <= 0:
            return
        if state.discards[self.deck] and state.players[seat].hand and trait(play, seat, "scavenge") > 0:
            play.push(Scavenge(seat, self.deck, self.left))
        else:
            _turn_up(play, seat, self.deck, self.left)


def _turn_up(play: Adventure, seat: int, deck: int, count: int) -> None:
    turn_up(play, seat, deck, count, "kick" if deck == DOORS else "turn_up")


@dataclass(slots=True)
class Scavenge(Ask):
    """M15: in place of a face-up draw, the top of that deck's discards, for a card from the hand."""

    seat: int
    deck: int
    left: int

    def ask(self, play: Adventure) -> Decision | None:
        options = [Option("discard", (card,)) for card in dict.fromkeys(play.state.players[self.seat].hand)]
        prompt = Message("ask.scavenge", {"card": play.state.discards[self.deck][-1]})
        return Decision(self.seat, prompt, (DONE, *options), secret=True)

    def answer(self, play: Adventure, option: Option) -> None:
        if option == DONE:
            play.push(DrawFaceUp(self.seat, self.deck, self.left - 1))
            _turn_up(play, self.seat, self.deck, 1)
            return
        card = play.state.discards[self.deck].pop()
        play.state.spread.append(card)
        play.tell("scavenge", seat=self.seat, card=card)
        discard_from_hand(play, self.seat, str(option.args[0]))
        play.push(DrawFaceUp(self.seat, self.deck, self.left - 1))


register({"munchkin.draw_face_up": DrawFaceUp, "munchkin.scavenge": Scavenge})
