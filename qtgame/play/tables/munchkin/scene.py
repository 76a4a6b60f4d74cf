"""Puts a view on the stage."""

from __future__ import annotations

from PySide6.QtCore import QRectF

from qtgame.games.munchkin.decks import DOORS
from qtgame.play.tables.adventurer.scene import Scene
from qtgame.play.tables.marks import PanelFace
from qtgame.play.tables.munchkin.characters import MunchkinCharacters
from qtgame.play.tables.munchkin.fight_scene import draw_fight
from qtgame.play.tables.munchkin.layout import MunchkinLayout
from qtgame.play.tables.munchkin.middle import DOOR, finding_caption, just_found
from qtgame.play.tables.stage import GROUND, Key
from qtgame.play.tables.table import CENTRE
from qtgame.render import paint, theme
from qtgame.render.faces import IconFace, LabelFace
from qtgame.system.language import say


class MunchkinScene(Scene):
    layout: MunchkinLayout

    def draw(self, sources: set[Key] | None) -> None:
        MunchkinCharacters(self.stage, self.layout, self.view, self.play, self.narrator).draw(sources)
        self.draw_decks()
        for index, deck in enumerate(self.narrator.setup.game.backs.values()):
            box = self.layout.deck(index)
            caption = QRectF(box.left(), box.bottom() + 2, self.layout.pile(index).right() - box.left(), 16)
            self.stage.put(("deck name", index), caption, LabelFace(say(deck.label), bold=True, align=paint.LEFT))
        self._centre(DOOR in (sources or ()))
        self.draw_hand(sources)

    def _centre(self, kickable: bool) -> None:
        put, view, layout = self.stage.put, self.view, self.layout
        put(CENTRE, layout.centre, PanelFace(False), spot=True)
        fighting = view.fight is not None and bool(view.fight.foes) and not view.spread and not view.shown
        if fighting:
            draw_fight(self.stage, layout, self.play, self.narrator)
        elif view.shown or view.spread:
            self.draw_spread(view.shown or view.spread)
        elif just_found(self.play) and not view.playing:
            self.draw_spread((view.turned,), finding_caption(self.play, self.narrator))
        elif not view.playing:
            side = min(round(layout.centre.height() * 0.6), 260)
            faint = theme.faint()
            door = IconFace("wooden-door", theme.legible(self.back(DOORS).tint) if kickable else faint)
            put(DOOR, paint.around(layout.centre.center(), side), door, GROUND + 2, spot=kickable)
        self.draw_playing(fighting)
