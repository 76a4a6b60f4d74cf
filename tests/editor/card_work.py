"""What a designer does on the pages of cards: in the table, the form, the art picker and the canvases."""

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox

from qtgame.games.patterns import read_pattern
from qtgame.games.wuxia.grid import GRIDS, SIZES
from tests.editor.designer import CTRL, PLAIN

_SIDES = {"N": QPointF(0, -80), "E": QPointF(80, 0), "S": QPointF(0, 80), "W": QPointF(-80, 0)}


def start(designer, game, section="cards"):
    """A new expansion, open at that section."""
    designer.press(f"expand-{game}")
    designer.open(section)


def make(designer, name, kind=None, **figures):
    designer.new(kind)
    designer.type("name-en", name)
    for figure, value in figures.items():
        designer.fill(figure, value)
    return designer.thing


def offered(designer, name):
    box = designer.find(name)
    return [box.itemData(index) for index in range(box.count())]


# The table


def cell(designer, row, key):
    model = designer.find("table").model()
    return model.index(row, [column.key for column in model.columns].index(key))


def listed(designer, key="name"):
    """A column, as it reads."""
    return [cell(designer, row, key).data() for row in range(designer.find("table").model().rowCount())]


def click_cell(designer, name, key="name", modifier=PLAIN):
    designer.settle()
    table, index = designer.find("table"), cell(designer, listed(designer).index(name), key)
    table.scrollTo(index)
    table.setFocus()
    designer.click(table.viewport(), table.visualRect(index).center(), modifier=modifier)


def select(designer, *names):
    for name in names:
        click_cell(designer, name, modifier=PLAIN if name == names[0] else CTRL)


def edit_cell(designer, value):
    """The current one."""
    designer.key(Qt.Key.Key_F2)
    box = QApplication.focusWidget()
    if isinstance(box, QComboBox):
        box.showPopup()
        box.view().setCurrentIndex(box.model().index(box.findData(value), 0))
        QTest.keyClick(box.view(), Qt.Key.Key_Return)
        designer.window.activateWindow()  # with no display, a list that closes doesn't hand the keyboard back
    else:
        box.selectAll()
        QTest.keyClicks(box, str(value))
        designer.key(Qt.Key.Key_Return)
    designer.settle()


def click_heading(designer, key):
    header, section = designer.find("table").horizontalHeader(), cell(designer, 0, key).column()
    designer.click(header.viewport(), QPoint(header.sectionViewportPosition(section) + 15, header.height() // 2))


def indexed(designer):
    designer.wait(lambda: not designer.page.indexer.busy)


# The form


def choose_icon(designer, name):
    designer.press("icon")
    designer.type("icon-search", name)
    designer.press("use")


def paint_pattern(designer, name, pattern):
    grid, now = designer.find(name), designer.thing.figures[name]
    for right, ahead in sorted(set(read_pattern(name, now)) ^ set(read_pattern(name, pattern))):
        designer.click(grid, grid.box(right, ahead).center())


def write_ability(designer, index, ability):
    vocabulary = designer.window.bench.game.kinds[designer.thing.kind].vocabulary
    designer.write_ability(f"ability{index}", vocabulary, ability)


# The canvases


def point_arrows(designer, arrows):
    designer.press("colour0")
    face = designer.find("face0")
    for side in arrows:
        designer.click(face, QPointF(face.rect().center()) + _SIDES[side])


def on_scene(designer, size, name):
    """The Scene of that size, and the middle of its cell."""
    designer.settle()
    scene = designer.find(f"scene{size}")
    return scene, scene.box(GRIDS[size].cells[name]).center()


def place_element(designer, role, placed):
    """Dropped on the smallest Scene, given its part, and then dragged to its cell on the larger ones."""
    before = getattr(designer.thing, role)
    designer.carry("elements", placed.element, *on_scene(designer, SIZES[0], placed.cells[0]))
    if getattr(designer.thing, role) == before:  # the editor guessed the other part, where it is now the last
        mission = designer.thing
        designer.choose(f"element{len(mission.marked) - 1 + len(mission.fixed) * (role == 'marked')}-role", role)
    for index, size in enumerate(SIZES):
        now = getattr(designer.thing, role)[-1].cells[index]
        if now != placed.cells[index]:
            designer.drag(*on_scene(designer, size, now), *on_scene(designer, size, placed.cells[index]))
