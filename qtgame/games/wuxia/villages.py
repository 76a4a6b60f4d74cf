"""W27: taking villages and losing them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from qtgame.effects.running import triggered
from qtgame.effects.terms import NOBODY, Source
from qtgame.engine.core import Ask, Frame
from qtgame.engine.messages import Decision, Message, Option
from qtgame.engine.records import register
from qtgame.games.wuxia.designs import Canon
from qtgame.games.wuxia.gauges import GLORY, change
from qtgame.games.wuxia.state import Wuxia

GLORY_FOR_NO_VILLAGE: Final = 2


def within_reach(rules: Canon, owners: list[int], seat: int) -> list[int]:
    return [
        village
        for village, owner in enumerate(owners)
        if owner != seat
        and (village in rules.home_roads[seat] or any(owners[other] == seat for other in rules.roads[village]))
    ]


def _options(rules: Canon, verb: str, villages: list[int]) -> tuple[Option, ...]:
    return tuple([Option(verb, (rules.villages[village],)) for village in villages])


def _hand_over(play: Wuxia, card: str, seat: int) -> None:
    """The loser's penalty comes before the taker's bonus."""
    owners, village = play.state.villages, play.rules.villages.index(card)
    loser, owners[village] = owners[village], seat
    if seat != NOBODY:
        play.note_use(card)
        play.push(*triggered(play.rules, Source(card, seat), "taken"))
    if loser != NOBODY:
        play.push(*triggered(play.rules, Source(card, loser), "lost"))


@dataclass(slots=True)
class TakeVillage(Frame):
    seat: int

    def run(self, play: Wuxia) -> None:
        if within_reach(play.rules, play.state.villages, self.seat):
            play.push(PickVillage(self.seat))
        else:
            play.tell("no_village", seat=self.seat)
            change(play, self.seat, GLORY, GLORY_FOR_NO_VILLAGE)


@dataclass(slots=True)
class PickVillage(Ask):
    seat: int

    def ask(self, play: Wuxia) -> Decision:
        options = _options(play.rules, "take", within_reach(play.rules, play.state.villages, self.seat))
        return Decision(self.seat, Message("ask.village", {}), options)

    def answer(self, play: Wuxia, option: Option) -> None:
        card = str(option.args[0])
        loser = play.state.villages[play.rules.villages.index(card)]
        if loser == NOBODY:
            play.tell("take_village", seat=self.seat, card=card)
        else:
            play.tell("seize_village", seat=self.seat, rival=loser, card=card)
        _hand_over(play, card, self.seat)


@dataclass(slots=True)
class LoseVillage(Ask):
    seat: int

    def ask(self, play: Wuxia) -> Decision | None:
        own = [village for village, owner in enumerate(play.state.villages) if owner == self.seat]
        return Decision(self.seat, Message("ask.give_up", {}), _options(play.rules, "give_up", own)) if own else None

    def answer(self, play: Wuxia, option: Option) -> None:
        play.tell("give_up", seat=self.seat, card=option.args[0])
        _hand_over(play, str(option.args[0]), NOBODY)


register({"wuxia.take_village": TakeVillage, "wuxia.pick_village": PickVillage, "wuxia.lose_village": LoseVillage})
