from itertools import combinations

import pytest
from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QFont

from qtgame.content.packfile import read_pack
from qtgame.games.wuxia.building import lay
from qtgame.games.wuxia.game import WUXIA
from qtgame.games.wuxia.state import empty_scene
from qtgame.play.dressing import dress
from qtgame.play.narrator import Narrator
from qtgame.play.screenshot import played_on
from qtgame.play.settings import Settings
from qtgame.play.tables.camera import Camera
from qtgame.play.tables.stage import Stage
from qtgame.play.tables.wuxia.battlefield import Battlefield
from qtgame.play.tables.wuxia.courtyard import draw_courtyard
from qtgame.play.tables.wuxia.layout import Layout
from qtgame.play.tables.wuxia.mission_panel import mission_face
from qtgame.play.tables.wuxia.scores import score_face
from qtgame.play.tables.wuxia.sheets import draw_sheets
from qtgame.play.tables.wuxia.sitting import Sitting
from qtgame.play.tables.wuxia.state_map import draw_map
from qtgame.render import paint, theme
from qtgame.render.faces import forget_pixmaps
from qtgame.saves.setup import Request, Seat
from qtgame.system.language import use_language
from qtgame.system.paths import RESOURCES
from tests.play.inspection import squeezed


@pytest.mark.parametrize("code, size", [("en", "normal"), ("ru", "normal"), ("ru", "larger")])
@pytest.mark.parametrize("fighting", [False, True])
@pytest.mark.parametrize("game", [{"players": 4}], indirect=True)
def test_nothing_is_clipped_at_1280_by_720_with_four_seats_and_full_hands(user, game, sit, code, size, fighting):
    Settings().language, Settings().text_size = code, size
    game.give_quan("leap", "x/o", copies=7)
    for _ in range(17):
        game.give_mission()
    if fighting:
        game.battle()
    sit()
    stage = user.table.stage
    assert user.window.size().toTuple() == (1280, 720) and not squeezed(user.window)
    assert all(QRectF(user.table.rect()).contains(sprite.box) for sprite in stage.sprites.values())
    parts = [key for key in stage.sprites if key[0] in ("player", "frame", "map", "score", "active", "prompt", "quan")]
    assert not [pair for pair in combinations(parts, 2) if stage.box(pair[0]).intersects(stage.box(pair[1]))]


@pytest.mark.parametrize("code, size", [("en", "normal"), ("ru", "normal"), ("ru", "larger")])
def test_no_word_of_the_base_pack_is_cut_short_on_the_smallest_table(user, monkeypatch, code, size):
    dress("dark", size)
    cut, write = set(), paint.text

    def watched(painter, box, words, font, *rest):
        smallest = QFont(font)
        smallest.setPixelSize(theme.SMALLEST)
        if paint.text_width(words, smallest) > box.width() + 1 or box.height() < theme.SMALLEST:
            cut.add(words)
        return write(painter, box, words, font, *rest)

    monkeypatch.setattr(paint, "text", watched)
    use_language(code)
    forget_pixmaps()
    pack = read_pack(RESOURCES / "packs" / "wuxia-base.json")
    setup = Request(WUXIA, (Seat("human"), *[Seat("normal")] * 3), 1).settle([pack])
    update = played_on(setup, 20).update()
    sitting = Sitting(update, Narrator(setup))
    layout = Layout(QSizeF(996, 674) if size == "normal" else QSizeF(937, 668), Camera(), 4, sitting.grid, 0)
    stage = Stage(None)
    for part, box in ((draw_sheets, layout), (draw_map, layout.centre)):
        part(stage, box, sitting)
    draw_courtyard(stage, layout.centre, sitting, set())
    stage.put(("score",), layout.lower, score_face(sitting))
    for card, design in setup.rules.missions.items():
        scene = empty_scene(setup.rules, card, (1, 2), design.rounds)
        scene.marked, scene.round = tuple(cell for _, cell in design.marked), 1
        for element, cell in design.marked:
            lay(setup.rules, scene, element, cell)
            scene.board[cell] = 2
        stage.put(("active",), layout.upper, mission_face(sitting, scene))
        field = Battlefield(stage, layout, sitting, scene)
        field.draw()
        for element in (*design.laid, *dict(design.marked)):
            stage.put(("element",), layout.cell(0), field.cell_face(0, element))
    assert cut == set()
