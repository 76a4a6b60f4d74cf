"""Random edits of every sort, all undone and all redone."""

import random
from dataclasses import replace

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QLineEdit, QPlainTextEdit, QSpinBox, QWidget

from editor.canvases.canvas import Canvas
from editor.packs.sections import sections_of
from editor.widgets.palette import Palette
from editor.widgets.pattern import PatternField
from qtgame.content.editing import stamps
from qtgame.content.library import load_pack, store_pack
from qtgame.content.new_packs import new_pack
from qtgame.games.registry import GAMES
from tests.editor.designer import CTRL

EDITS = 70
OPEN_ANOTHER_WINDOW = ("copy-pack", "expand-pack", "delete-pack")


def everything(designer):
    return {name: load_pack(designer.database, name) for name in stamps(designer.database)}


class Monkey:
    """Does to the open page whatever its widgets let it."""

    def __init__(self, designer, seed):
        self.designer, self.chance = designer, random.Random(seed)

    def widgets(self, *types):
        found = self.designer.page.findChildren(QWidget)
        return [each for each in found if isinstance(each, types) and each.objectName() and each.isVisible()]

    def pick(self, *types):
        usable = [each for each in self.widgets(*types) if each.isEnabled() and not each.objectName().startswith("qt_")]
        return self.chance.choice(usable) if usable else None

    def point_in(self, widget):
        return QPointF(self.chance.random() * widget.width(), self.chance.random() * widget.height())

    def type(self):
        field = self.pick(QLineEdit, QPlainTextEdit, QSpinBox)
        if field is not None and field.objectName() != "search":
            words = ["", "Ёж", "<b>x</b>", "#336699", "new-id"]
            self.designer.type(field.objectName(), self.chance.choice("0123" if isinstance(field, QSpinBox) else words))
            field.clearFocus()

    def choose(self):
        if (box := self.pick(QComboBox)) is not None and box.count():
            box.setCurrentIndex(self.chance.randrange(box.count()))

    def press(self):
        button = self.pick(QAbstractButton)
        if button is None or button.objectName() in OPEN_ANOTHER_WINDOW:
            return
        if menu := getattr(button, "menu", lambda: None)():
            self.chance.choice(menu.actions()).trigger()
        else:
            button.click()

    def drag(self):
        canvas = self.pick(Canvas, PatternField) or next(iter(self.boards()), None)
        palette = self.pick(Palette)
        if canvas is not None and palette is not None and palette.entries and self.chance.random() < 0.7:
            entry = self.chance.choice(palette.entries)
            self.designer.carry(palette.objectName(), entry.value, canvas, self.point_in(canvas))
        elif canvas is not None:
            self.designer.drag(canvas, self.point_in(canvas), canvas, self.point_in(canvas))

    def boards(self):
        return [each.viewport() for each in self.widgets(QWidget) if each.objectName() == "board"]

    def select(self):
        if cards := getattr(getattr(self.designer.page, "model", None), "cards", None):
            chosen = self.chance.sample(cards, min(self.chance.choice([1, 1, 1, 4]), len(cards)))
            self.designer.page.table.choose([card.id for card in chosen])

    def command(self):
        name = self.chance.choice(["new", "duplicate", "delete", "cut", "copy", "paste", "undo", "redo"])
        self.designer.window.bar.commands[name].trigger()

    def turn_page(self):
        sections = [
            each for each in sections_of(self.designer.window.bench.game) if each not in ("pictures", "playtest")
        ]
        self.designer.window.open("mine", self.chance.choice(["pack", *sections, *sections]))

    def act(self):
        acts = [self.type, self.choose, self.press, self.drag, self.select, self.command, self.turn_page]
        self.chance.choices(acts, [4, 5, 3, 5, 2, 3, 2])[0]()
        self.designer.settle()
        while (dialog := QApplication.activeModalWidget()) is not None:
            yes = dialog.findChild(QAbstractButton, "confirm") or dialog.findChild(QAbstractButton, "use")
            dialog.reject() if yes is None else yes.click()
            self.designer.settle()


@pytest.mark.parametrize("expansion", [pytest.param(False, marks=pytest.mark.whole), True], ids=["copy", "expansion"])
@pytest.mark.parametrize("game", GAMES)
def test_random_edits_are_all_undone_and_all_redone(designer, game, expansion):
    base = load_pack(designer.database, f"{game}-base")
    sources = {"expands": base} if expansion else {"copy_of": base}
    store_pack(designer.database, new_pack("mine", game, {"en": "Mine"}, **sources))
    designer.begin("mine")
    before, history = everything(designer), designer.window.workshop.history
    monkey = Monkey(designer, f"{game} {expansion}")
    for _ in range(EDITS):
        monkey.act()
    after, steps = everything(designer), len(history.done)
    assert after["mine"] == designer.window.bench.draft.pack
    assert steps >= 10 and after != before

    for _ in range(steps):
        designer.press("undo")
    assert everything(designer) == before
    assert not designer.find("undo").isEnabled()
    for _ in range(steps):
        designer.press("redo")
    assert everything(designer) == after


def test_a_word_is_undone_whole_even_from_inside_its_field(designer):
    designer.press("expand-duel")
    designer.press("new")
    for letter in "Goat":
        designer.key(letter)
    assert designer.stored().cards[0].name == {"en": "Goat"}
    designer.key(Qt.Key.Key_Z, CTRL)
    assert designer.stored().cards[0].name == {"en": "New card"}
    assert designer.find("name-en").text() == "New card"
    designer.key(Qt.Key.Key_Y, CTRL)
    assert designer.stored().cards[0].name == {"en": "Goat"}


def test_undo_goes_to_what_it_changes(designer):
    designer.press("expand-duel")
    designer.press("new")
    designer.type("attack", 7)
    designer.open("pack")
    designer.press("undo")
    assert (designer.page.section, designer.find("attack").value()) == ("cards", 1)


def test_cards_go_back_to_their_places_even_after_their_pack_was_deleted_and_brought_back(designer, duel_base):
    store_pack(designer.database, replace(duel_base, id="mine"))
    designer.begin("mine")
    designer.page.table.choose([card.id for card in duel_base.cards[3:40:2]])
    designer.press("delete")
    if QApplication.activeModalWidget():  # a scenario lays some of them out
        designer.press("confirm")
    designer.open("pack")
    designer.press("delete-pack")
    designer.press("confirm")
    assert "mine" not in stamps(designer.database)
    designer.press("undo")
    designer.press("undo")
    assert designer.stored("mine") == replace(duel_base, id="mine")
