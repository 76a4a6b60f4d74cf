import ast
from itertools import combinations
from pathlib import Path

import pytest
from PySide6.QtGui import QColor

from qtgame.play.dressing import dress
from qtgame.play.tables.duel.faces import TokenFace
from qtgame.play.tables.marks import PanelFace
from qtgame.play.tables.quest import map_faces
from qtgame.play.tables.wuxia import scene_faces
from qtgame.play.tables.wuxia.state_map import VillageFace
from qtgame.render import theme
from qtgame.render.cards import BackFace, CardFace
from qtgame.render.faces import DieFace, pixmap

ROOT = Path(__file__).resolve().parents[2]
FOLLOWING = {*map(str.upper, theme.Palette._fields), "PALETTE", "SHADOW", "TEXT_SCALE"}
ASKING = {"reading", "reading_font", "is_light", "legible"}  # functions whose answers follow the theme


def run_at_import(node):
    yield node
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda):
        decorators = getattr(node, "decorator_list", [])
        cached = any("cache" in ast.unparse(each) for each in decorators)  # its first answer is kept
        children = [*decorators, *node.args.defaults, *filter(None, node.args.kw_defaults)]
        children += node.body if cached else []
    else:
        children = ast.iter_child_nodes(node)
    for child in children:
        yield from run_at_import(child)


def captures(source):
    """The lines that keep what the theme is at one moment."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        is_theme = isinstance(node, ast.ImportFrom) and (node.module or "").endswith("theme")
        if is_theme and {each.name for each in node.names} & (FOLLOWING | {"*"}):
            yield node.lineno
    for node in run_at_import(tree):
        named = isinstance(node, ast.Attribute) and ast.unparse(node.value) == "theme" and node.attr in FOLLOWING
        if named or (isinstance(node, ast.Call) and ast.unparse(node.func).removeprefix("theme.") in ASKING):
            yield node.lineno


@pytest.mark.parametrize(
    "source, found",
    [
        ("from qtgame.render.theme import GOLD", True),
        ("TINTS = {'a': theme.SEATS[0]}", True),
        ("class Face:\n    colour: str = theme.MUTED", True),
        ("def icon(*, colour=theme.TEXT): ...", True),
        ("ROW = theme.reading(30)", True),
        ("@cache\ndef pen(): return theme.LINE", True),
        ("def pen(colour=theme.INK): return theme.LINE", False),
    ],
)
def test_a_capture_is_told_from_a_use(source, found):
    assert bool(list(captures(source))) == found


def test_nothing_keeps_the_theme_as_it_was_at_import():
    texts = {path: path.read_text("utf-8") for top in ("qtgame", "editor") for path in (ROOT / top).rglob("*.py")}
    users = {path: text for path, text in texts.items() if "theme" in text and path.name != "theme.py"}
    assert len(users) > 50
    assert [f"{path}:{line}" for path, text in users.items() for line in captures(text)] == []


def test_contrast_is_wcags():
    assert theme.contrast("#000000", "#ffffff") == pytest.approx(21)
    assert theme.contrast("#ffffff", "#767676") == pytest.approx(4.54, abs=0.01)


@pytest.mark.parametrize(
    "palette, grounds",
    [(theme.LIGHT, ("table", "panel", "raised", "popup")), (theme.DARK, ("table", "panel", "popup"))],
)
def test_every_colour_of_words_can_be_read_on_every_ground(palette, grounds):
    inks = (palette.text, palette.muted, palette.gold, palette.legal, palette.danger, *palette.seats)
    pairs = [(ink, getattr(palette, ground)) for ink in inks for ground in grounds] + [(theme.INK, theme.GILT)]
    assert [pair for pair in pairs if theme.contrast(*pair) < 4.5] == []


def test_a_seat_keeps_its_hue_in_the_light_theme():
    for dark, light in zip(theme.DARK.seats, theme.LIGHT.seats, strict=True):
        assert abs(QColor(dark).hue() - QColor(light).hue()) < 12 and theme.on_piece(light) == dark
    assert all(abs(QColor(a).hue() - QColor(b).hue()) > 25 for a, b in combinations(theme.LIGHT.seats, 2))


def test_a_colour_for_the_dark_is_darkened_only_in_the_light(qapp):
    colours = [*theme.RARITY.values(), theme.PAPER, "#ffffff"]
    assert list(map(theme.legible, colours)) == colours
    dress("light", "normal")
    assert all(theme.contrast(theme.legible(each), theme.TABLE) >= 4.5 for each in colours)


def test_pieces_keep_their_look_while_the_table_changes(qapp):
    theme.load_fonts()

    def pictures():
        """Without the rim, through which the table's shadow shows."""
        faces = [
            PanelFace(False),
            CardFace("Goat", ("Unit",), "It butts.", "", "goat", "#406080", "", "2", (("hearts", "3"),)),
            BackFace("goat", "#406080", "12"),
            DieFace(5, theme.LEGAL),
            TokenFace("goat", "#406080", "#9aa3b2", 1, 2, 3, 1, 1, "fast", 1, True, True, "night-sleep"),
            map_faces.RoomFace("Hall", "Search +1", "goat", "#406080", "flagstones", (0, 1, 2, 3, 0, 1), True),
            map_faces.MonsterFace("goat", 2, 7, False),
            map_faces.ColourFace(4),
            map_faces.TagFace("paw-print", "17%", theme.DANGER),
            scene_faces.FlagFace(3),
            VillageFace("goat", 1),
        ]
        return [pixmap(each, 120, 120, 1.0).toImage().copy(each.bleed + 1, each.bleed + 26, 118, 68) for each in faces]

    dark = pictures()
    dress("light", "larger")
    assert [place for place, image in enumerate(pictures()) if image != dark[place]] == [0]
    assert theme.LIGHT.text == theme.TEXT
