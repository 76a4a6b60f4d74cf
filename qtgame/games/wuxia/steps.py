"""Two frames that keep the table and the charts level with play."""

from __future__ import annotations

from dataclasses import dataclass

from qtgame.engine.core import Frame
from qtgame.engine.records import register
from qtgame.games.wuxia.state import Wuxia


@dataclass(slots=True)
class Turn(Frame):
    seat: int

    def run(self, play: Wuxia) -> None:
        play.state.active = self.seat


@dataclass(slots=True)
class MarkPoint(Frame):
    def run(self, play: Wuxia) -> None:
        play.mark_point()


register({"wuxia.turn": Turn, "wuxia.mark_point": MarkPoint})
