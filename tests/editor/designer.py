"""Works the editor as a person does: with the mouse and the keyboard. Widgets are found by their names."""

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget
from shiboken6 import isValid

from editor.window import EditorWindow
from qtgame.content.database import Database
from qtgame.content.library import load_pack
from qtgame.effects.terms import AMOUNT, DO, IF, WHEN, Number, Slot
from qtgame.effects.writing import spelled_out
from tests.play.user import LEFT, PATIENCE, User, drop_file

CTRL = Qt.KeyboardModifier.ControlModifier
PLAIN = Qt.KeyboardModifier.NoModifier


class Designer:
    def __init__(self, qtbot, folder):
        self._qtbot = qtbot
        self.folder = folder
        self.window = None
        self.clicks = 0
        self._found = {}

    def launch(self, pack=None, size=(1440, 900), database=None):
        self.quit()
        self.database = database or Database.open()
        self.window = EditorWindow(self.database)
        self.window.resize(*size)
        self.window.show()
        self.window.activateWindow()
        self.window.begin(pack)
        self.settle()
        return self

    def begin(self, pack):
        """As if the editor had been started on this pack, which takes longer."""
        self.window.workshop.catch_up()
        self.window.begin(pack)
        self.settle()
        return self

    def quit(self):
        if self.window is not None:
            self.window.close()
            self.window.deleteLater()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            self.database.close()
            self.window, self._found = None, {}

    # Looking

    @property
    def page(self):
        return self.window.page

    @property
    def thing(self):
        """The selected card, faction, picture or scenario."""
        return self.page.subject.first()

    def stored(self, pack=None):
        """As the database has it, and not as the editor thinks."""
        return load_pack(self.database, pack or self.window.bench.pack_id)

    def problems(self):
        self.wait(lambda: not self.window.problems.check.busy)
        return self.window.problems.lines

    def question(self):
        """The words of the question or the notice that is open."""
        dialog = QApplication.activeModalWidget()
        return dialog.words.text() if dialog.objectName() == "question" else dialog.text()

    def find(self, name):
        """In the dialog that is open, or else in the window."""
        within = QApplication.activeModalWidget() or self.window
        known = self._found.get((within, name))  # a search of the window takes longer than most actions
        if known is not None and isValid(known) and known.objectName() == name and known.isVisible():
            return known
        found = [each for each in within.findChildren(QWidget, name) if each.isVisible()]
        if not found:
            self.settle()
            found = [each for each in within.findChildren(QWidget, name) if each.isVisible()]
        assert found, f"there is no {name} in sight"
        self._found[within, name] = found[-1]
        return found[-1]

    def settle(self):
        """Let new widgets be shown and laid out."""
        for _ in range(3):
            QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def wait(self, condition, patience=PATIENCE):
        self._qtbot.waitUntil(condition, timeout=patience)

    # Acting

    def click(self, widget, point, button=LEFT, modifier=PLAIN):
        self.clicks += 1
        QTest.mouseClick(widget, button, modifier, QPointF(point).toPoint())

    def double_click(self, widget, point):
        QTest.mouseDClick(widget, LEFT, pos=QPointF(point).toPoint())

    def press(self, name):
        widget = self.find(name)
        assert widget.isEnabled(), f"{name} is switched off"
        self.click(
            widget, widget.rect().center() if not widget.inherits("QCheckBox") else QPointF(8, widget.height() / 2)
        )

    def key(self, key, modifier=PLAIN):
        QTest.keyClick(QApplication.focusWidget() or self.window, key, modifier)

    def type(self, name, text):
        """Over what the field holds. The text arrives as one key, as from an input method: QTest can't type Russian."""
        field = self.find(name)
        field.setFocus()
        field.selectAll()
        key = 0 if str(text) else Qt.Key.Key_Backspace
        QApplication.sendEvent(field, QKeyEvent(QEvent.Type.KeyPress, key, PLAIN, str(text)))

    def choose(self, name, value):
        """From a drop-down, which takes a person two clicks."""
        box = self.find(name)
        assert box.findData(value) >= 0, f"{name} doesn't offer {value}"
        self.clicks += 2
        box.setCurrentIndex(box.findData(value))

    def fill(self, name, value):
        (self.type if isinstance(value, int) else self.choose)(name, value)

    def write_term(self, name, vocabulary, role, data, moment):
        """Into the drop-down of a sentence, and the fields of its blanks."""
        values = spelled_out(data, role)
        if role != AMOUNT or len(vocabulary.offered(role, moment)) > 1:  # or there is nothing to choose
            self.choose(name, values["op"])
        for blank in vocabulary.of(role)[values["op"]].params:
            inner, value = f"{name}-{blank.name}", values[blank.name]
            if isinstance(blank, Slot):
                self.write_term(inner, vocabulary, blank.role, value, moment)
            else:
                (self.type if isinstance(blank, Number) else self.choose)(inner, value)

    def write_clauses(self, name, vocabulary, role, clauses, moment, given=1):
        """The sentence starts with `given` of them."""
        for number, clause in enumerate(clauses):
            if number >= given:
                self.press(f"{name}-add-{role}")
            self.write_term(f"{name}-{role}{number}", vocabulary, role, clause, moment)

    def write_ability(self, name, vocabulary, ability):
        """Over the sentence that a form starts with, which has a moment and one action."""
        moment = vocabulary.of(WHEN)[spelled_out(ability[WHEN], WHEN)["op"]]
        self.write_term(f"{name}-when", vocabulary, WHEN, ability[WHEN], moment)
        self.write_clauses(name, vocabulary, IF, ability.get(IF, []), moment, given=0)
        self.write_clauses(name, vocabulary, DO, ability.get(DO, []), moment)

    def pick_file(self, path):
        """In the file chooser that is open."""
        chooser = QApplication.activeModalWidget()
        chooser.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        chooser.accept()
        self.settle()

    def command(self, name):
        """One of the menus' items."""
        action = self.window.bar.commands[name]
        assert action.isEnabled(), f"{name} is switched off"
        action.trigger()
        self.settle()

    def wait_for_work(self):
        self.wait(lambda: not any(each.isVisible() for each in self.window.findChildren(QWidget, "progress")))
        self.settle()

    def drop_file(self, path):
        drop_file(self.window, path)
        self.settle()

    def new(self, kind=None):
        """Where there are several kinds, the button opens a menu of them."""
        menu = self.find("new").menu()
        if menu is None:
            self.press("new")
        else:
            self.clicks += 2
            next(action for action in menu.actions() if action.objectName() == f"new-{kind}").trigger()

    def open(self, section, pack=None):
        shelf, pack = self.window.shelf, pack or self.window.bench.pack_id
        for part in (section,) if (pack, section) in shelf.items_ else ("pack", section):
            shelf.scrollToItem(shelf.items_[pack, part])
            self.click(shelf.viewport(), shelf.visualItemRect(shelf.items_[pack, part]).center())
            self.settle()
        assert (self.window.bench.pack_id, self.page.section) == (pack, section)

    def drag(self, source, start, target, end):
        """From a point of one widget to a point of the same one or another."""
        self.clicks += 1
        goal = source.mapFromGlobal(target.mapToGlobal(QPointF(end).toPoint()))
        QTest.mousePress(source, LEFT, pos=QPointF(start).toPoint())
        for point in (QPointF(start).toPoint() + QPointF(12, 12).toPoint(), goal):
            QTest.mouseMove(source, point)
        QTest.mouseRelease(source, LEFT, pos=goal)

    def carry(self, palette, value, target, end):
        """Drag an entry of a palette to a point of a widget."""
        source = self.find(palette)
        item = source.item([entry.value for entry in source.entries].index(value))
        source.scrollToItem(item)
        self.drag(source.viewport(), source.visualItemRect(item).center(), target, end)

    def try_it(self):
        """Returns the person at the game that starts."""
        old = self.window.trials.window and self.window.trials.window.host.match
        self.press("try")
        player = User(self._qtbot, self.folder)
        player.window = self.window.trials.window
        self.wait(lambda: player.match not in (None, old) and player.match.shown is not None)
        return player
