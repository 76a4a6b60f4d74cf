"""Orchard's table: the scores, and a hand whose cards are played with a click."""

from PySide6.QtCore import QRectF

from qtgame.engine.messages import DONE, Option
from qtgame.play.tables.table import Button, Gesture, Prompt, Table
from qtgame.play.tips import Tip
from qtgame.render import theme
from qtgame.render.faces import LabelFace

_CARD_HEIGHT = 200


class OrchardTable(Table):
    def draw(self, size, camera):
        view, width = self.update.view, _CARD_HEIGHT * theme.CARD_RATIO
        for seat, apples in enumerate(view.apples):
            score = LabelFace(f"{self.narrator.name(seat)}: {apples}", theme.SEATS[seat], 24)
            self.stage.put(("player", seat), QRectF(0, 40 + 60 * seat, size.width(), 50), score)
        top, step = size.height() - _CARD_HEIGHT - 10, min(width + 10, (size.width() - width) / (len(view.hand) or 1))
        for index, card in enumerate(view.hand):
            box = QRectF(10 + index * step, top, width, _CARD_HEIGHT)
            self.stage.put(("hand", index), box, self.narrator.face(card), index / 100, spot=True)
        return QRectF(10, top - 70, size.width() - 20, 60)

    def gestures(self):
        hand = self.update.view.hand if self.update.decision else ()
        return [Gesture(("hand", index), None, (Option("play", (card,)),)) for index, card in enumerate(hand)]

    def prompt(self, picked):
        return Prompt(self.narrator.message(self.update.decision.prompt), Button("Pass", (DONE,)))

    def tip(self, spot, picked, aimed):
        return Tip(card=self.narrator.face(self.update.view.hand[spot[1]]))

    def animate(self, event):
        yield from ()
