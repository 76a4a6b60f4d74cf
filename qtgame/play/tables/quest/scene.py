"""Puts a view on the stage. Its own spots are ("zoom", name), ("colour", index) and ("tiles",)."""

from __future__ import annotations

from PySide6.QtCore import QRectF

from qtgame.engine.messages import Decision
from qtgame.engine.words import Phrase
from qtgame.games.quest.designs import COLOURS
from qtgame.games.quest.state import Quest
from qtgame.games.quest.view import QuestView
from qtgame.play.narrator import Narrator
from qtgame.play.tables.adventurer import faces
from qtgame.play.tables.adventurer.scene import Scene
from qtgame.play.tables.marks import PanelFace
from qtgame.play.tables.quest.characters import QuestCharacters
from qtgame.play.tables.quest.dungeon_map import DungeonMap
from qtgame.play.tables.quest.fight_panel import draw_fight
from qtgame.play.tables.quest.layout import QuestLayout
from qtgame.play.tables.quest.map_faces import ColourFace
from qtgame.play.tables.stage import GROUND, Key
from qtgame.play.tables.table import CENTRE
from qtgame.render import paint, theme
from qtgame.render.faces import LabelFace
from qtgame.system.language import say, tr

# Choices among cards that lie nowhere else in sight.
_CHOICES = {"ask.pick_up": Phrase("Lying here"), "ask.summon": Phrase("The Monster discards")}


def spread_of(view: QuestView, decision: Decision | None) -> tuple[str, ...]:
    """The cards that are shown in the middle."""
    if decision is not None and decision.prompt.key in _CHOICES:
        return tuple(str(option.args[0]) for option in decision.options if option.verb == "take")
    return view.shown or view.spread


class QuestScene(Scene):
    layout: QuestLayout
    view: QuestView
    play: Quest

    def __init__(self, board: DungeonMap, layout: QuestLayout, view: QuestView, narrator: Narrator) -> None:
        super().__init__(board.stage, layout, view, board.play, narrator)
        self.board = board

    def draw(self, decision: Decision | None, sources: set[Key] | None) -> None:
        layout, view = self.layout, self.view
        QuestCharacters(self.stage, layout, view, self.play, self.narrator).draw(sources)
        self.draw_decks()
        self.draw_hand(sources)
        self._centre(decision)
        self._bar()
        self.stage.board_window = layout.map
        focus = view.heroes[view.active].cell if view.clash is None else view.clash.cell
        if decision is not None and decision.chance is None and view.clash is None:
            focus = decision.prompt.args.get("cell", view.heroes[decision.seat].cell)
        self.aim_camera(focus)
        self.board.draw()

    def aim_camera(self, cell: int) -> None:
        camera, window = self.board.camera, self.layout.map
        camera.frame(self.board.rooms(), self.board.frontier(), window)
        reason = self.view.active, self.view.round, self.stage.board_cover.isEmpty()
        camera.follow(cell, reason, window, self.stage.uncovered_board())

    def _centre(self, decision: Decision | None) -> None:
        view, layout, stage = self.view, self.layout, self.stage
        spread = spread_of(view, decision)
        picking_room = decision is not None and decision.options[0].verb == "room"
        fighting = view.fight is not None and bool(view.fight.foes) and not spread and not picking_room
        if not fighting and not spread and (picking_room or not view.playing):
            stage.board_cover = QRectF()
            stage.put(CENTRE, layout.map.adjusted(0, 8, 0, 0), faces.BlankFace(), GROUND - 1, spot=True)
            return
        stage.board_cover = layout.centre
        stage.put(CENTRE, layout.centre, PanelFace(False), GROUND + 2, spot=True)
        if fighting:
            draw_fight(stage, layout, self.play, self.narrator)
        elif spread:
            choice = None if decision is None else _CHOICES.get(decision.prompt.key)
            self.draw_spread(spread, say(choice) if choice else "")
        if not spread:
            self.draw_playing(fighting)

    def _bar(self) -> None:
        put, bar = self.stage.put, self.layout.bar
        left, side = bar.left(), bar.height()
        whole = tr("Follow") if self.board.camera.shows_whole() else tr("Fit map")
        for name, words in (("out", "−"), ("in", "+"), ("fit", whole)):
            width = max(paint.text_width(words, theme.font(13)) + 22, side + 4)
            put(("zoom", name), QRectF(left, bar.top(), round(width), side), faces.ButtonFace(words, True), spot=True)
            left += round(width) + 6
        tiles = tr("{n} tile left", "{n} tiles left", n=self.view.tiles)
        put(("tiles",), QRectF(left + 6, bar.top(), 140, side), LabelFace(tiles, size=13, align=paint.LEFT))
        right = bar.right() - len(COLOURS) * side
        for colour in range(len(COLOURS)):
            die = paint.inset(QRectF(right + side * colour, bar.top(), side, side), 2)
            put(("colour", colour), die, ColourFace(colour), spot=True)
        caption = QRectF(left + 150, bar.top(), right - left - 156, side)
        put(("colours",), caption, LabelFace(tr("Where monsters go on:"), size=13, align=paint.RIGHT))
