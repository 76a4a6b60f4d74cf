"""M8: charity."""

from __future__ import annotations

from dataclasses import dataclass

from qtgame.engine.core import Ask, Frame
from qtgame.engine.messages import Decision, Message, Option
from qtgame.engine.records import register
from qtgame.games.adventurer.belongings import Received
from qtgame.games.adventurer.character import hand_limit
from qtgame.games.adventurer.piles import discard_from_hand, lowest, pass_card
from qtgame.games.adventurer.state import Adventure


def excess(play: Adventure, seat: int) -> int:
    return max(len(play.state.players[seat].hand) - hand_limit(play, seat), 0)


def needy(play: Adventure, seat: int) -> tuple[int, ...]:
    """The lowest-level living players; nobody if the giver is one of them."""
    seats = lowest(play, play.state.living(seat))
    return () if seat in seats else seats


@dataclass(slots=True)
class Charity(Ask):
    """One card at a time, each to one of those who have had the fewest."""

    seat: int
    left: int
    given: tuple[int, ...] = ()

    def ask(self, play: Adventure) -> Decision | None:
        cards, seats = dict.fromkeys(play.state.players[self.seat].hand), needy(play, self.seat)
        if self.left <= 0:
            return None
        if not seats:
            options = [Option("discard", (card,)) for card in cards]
            return Decision(self.seat, Message("ask.surplus", {"n": self.left}), tuple(options), secret=True)
        fewest = min([self.given.count(seat) for seat in seats])
        options = [Option("give", (card, seat)) for card in cards for seat in seats if self.given.count(seat) == fewest]
        return Decision(self.seat, Message("ask.charity", {"n": self.left}), tuple(options), secret=True)

    def answer(self, play: Adventure, option: Option) -> None:
        card, given = str(option.args[0]), self.given
        if option.verb == "discard":
            discard_from_hand(play, self.seat, card)
        else:
            pass_card(play, self.seat, int(option.args[1]), card)
            given += (int(option.args[1]),)
        if self.left > 1:
            play.push(Charity(self.seat, self.left - 1, given))
        else:
            play.push(*[Received(seat, given.count(seat)) for seat in dict.fromkeys(given)])


@dataclass(slots=True)
class GiveCharity(Frame):
    def run(self, play: Adventure) -> None:
        play.push(Charity(play.state.active, excess(play, play.state.active)))


register({"adventurer.charity": Charity, "munchkin.give_charity": GiveCharity})
