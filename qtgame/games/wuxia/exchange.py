"""W4: the secret exchange of Quan cards."""

from __future__ import annotations

from dataclasses import dataclass

from qtgame.engine.core import Ask, Frame
from qtgame.engine.frames import clockwise
from qtgame.engine.messages import Decision, Message, Option
from qtgame.engine.records import register
from qtgame.games.wuxia.state import Wuxia


@dataclass(slots=True)
class SetAside(Ask):
    """A card for the next rival. Nobody gets one until all have chosen, so they choose as if at once."""

    seat: int

    def _rival(self, play: Wuxia) -> int:
        return (self.seat + 1 + len(play.state.players[self.seat].passing)) % play.rules.players

    def ask(self, play: Wuxia) -> Decision | None:
        rival = self._rival(play)
        if rival == self.seat:
            return None
        options = tuple([Option("pass", (card,)) for card in dict.fromkeys(play.state.players[self.seat].quan)])
        return Decision(self.seat, Message("ask.exchange", {"rival": rival}), options, secret=True, notice=True)

    def answer(self, play: Wuxia, option: Option) -> None:
        player, card = play.state.players[self.seat], str(option.args[0])
        player.quan.remove(card)
        player.passing.append(card)
        play.push(self)


@dataclass(slots=True)
class Exchange(Frame):
    def run(self, play: Wuxia) -> None:
        players = play.state.players
        for seat, player in enumerate(players):
            for rival, card in zip(clockwise(seat, len(players))[1:], player.passing, strict=True):
                players[rival].quan.append(card)
                players[rival].received[seat] = card
                play.confide((seat, rival), "exchange", {"card": card}, seat=seat, rival=rival)
            player.passing = []
        play.revealed = True


register({"wuxia.set_aside": SetAside, "wuxia.exchange": Exchange})
