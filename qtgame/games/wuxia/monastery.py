"""W7–W10: the monastery actions."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from qtgame.effects.running import triggered
from qtgame.effects.terms import Source
from qtgame.engine.core import Ask, Frame
from qtgame.engine.messages import DONE, Decision, Message, Option
from qtgame.engine.records import register
from qtgame.games.wuxia.ending import CheckEnd
from qtgame.games.wuxia.gauges import CHI, DAN, GLORY, change
from qtgame.games.wuxia.state import MOST_CHI, Wuxia

DAO: Final = Option("dao", ())
QUAN: Final = Option("quan", ())
GRADUATE: Final = Option("graduate", ())
TOP_LEVEL: Final = 4
GRADUATION: Final = {2: ((CHI, 1),), 3: ((CHI, 2), (GLORY, 1)), 4: ((DAN, 1), (GLORY, 2))}
QUAN_DRAWN: Final = 3


def refuse_quan(play: Wuxia, seat: int) -> Message | None:
    chi = play.state.players[seat].chi
    if chi < MOST_CHI:
        return Message("no.full_chi", {"chi": chi, "limit": MOST_CHI})
    return None if play.state.quan else Message("no.quan_left", {})


@dataclass(slots=True)
class MonasteryAction(Ask):
    seat: int
    extra: bool = False  # W15

    def ask(self, play: Wuxia) -> Decision | None:
        levels = dict.fromkeys(play.state.players[self.seat].disciples)
        options = [DAO, *[Option("train", (level,)) for level in levels]]
        if refuse_quan(play, self.seat) is None:
            options.append(QUAN)
        return Decision(self.seat, Message("ask.extra_action" if self.extra else "ask.action", {}), tuple(options))

    def answer(self, play: Wuxia, option: Option) -> None:
        state, seat = play.state, self.seat
        player = state.players[seat]
        play.push(CheckEnd(False))
        if option == DAO:
            card = state.dao.pop()
            play.note_draw(seat, card, state.dao, "dao")
            play.note_use(card)
            state.dao.insert(0, card)
            state.dao_seen = min(state.dao_seen + 1, len(state.dao))
            play.revealed = True
            play.tell("dao", seat=seat, card=card)
            play.push(*triggered(play.rules, Source(card, seat), "drawn"))
        elif option == QUAN:
            player.drawn = [state.quan.pop() for _ in range(min(QUAN_DRAWN, len(state.quan)))]
            if play.noting:
                play.note_deal({seat: player.drawn}, state.quan, "quan")
            play.revealed = True
            play.push(KeepQuan(seat))
        else:
            level = int(option.args[0]) + 1
            player.disciples.remove(level - 1)
            player.disciples = sorted([*player.disciples, level])
            play.tell("train", seat=seat, level=level)
            play.push(Graduate(seat, level) if level == TOP_LEVEL else MayGraduate(seat, level))


@dataclass(slots=True)
class MayGraduate(Ask):
    seat: int
    level: int

    def ask(self, play: Wuxia) -> Decision:
        return Decision(self.seat, Message("ask.graduate", {"level": self.level}), (DONE, GRADUATE))

    def answer(self, play: Wuxia, option: Option) -> None:
        if option == GRADUATE:
            play.push(Graduate(self.seat, self.level))


@dataclass(slots=True)
class Graduate(Frame):
    seat: int
    level: int

    def run(self, play: Wuxia) -> None:
        player = play.state.players[self.seat]
        player.disciples.remove(self.level)
        player.fighters += 1
        play.tell("graduate", seat=self.seat, level=self.level)
        for gauge, amount in GRADUATION[self.level]:
            change(play, self.seat, gauge, amount)


@dataclass(slots=True)
class KeepQuan(Ask):
    seat: int

    def ask(self, play: Wuxia) -> Decision:
        options = tuple([Option("keep", (card,)) for card in dict.fromkeys(play.state.players[self.seat].drawn)])
        return Decision(self.seat, Message("ask.keep", {}), options, secret=True, notice=True)

    def answer(self, play: Wuxia, option: Option) -> None:
        player, card = play.state.players[self.seat], str(option.args[0])
        player.drawn.remove(card)
        play.state.quan[:0] = player.drawn
        player.drawn = []
        _learn(play, self.seat, card)


@dataclass(slots=True)
class DrawQuan(Frame):
    """The top card, as an effect gives it."""

    seat: int

    def run(self, play: Wuxia) -> None:
        if play.state.quan:
            play.revealed = True
            card = play.state.quan.pop()
            play.note_draw(self.seat, card, play.state.quan, "quan")
            _learn(play, self.seat, card)


def _learn(play: Wuxia, seat: int, card: str) -> None:
    play.state.players[seat].quan.append(card)
    play.confide((seat,), "learn", {"card": card}, seat=seat)


register(
    {
        "wuxia.monastery_action": MonasteryAction,
        "wuxia.may_graduate": MayGraduate,
        "wuxia.graduate": Graduate,
        "wuxia.keep_quan": KeepQuan,
        "wuxia.draw_quan": DrawQuan,
    }
)
