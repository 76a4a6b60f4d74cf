"""Works the window as a person does: with the mouse and the keyboard."""

import time
from unittest.mock import patch

from PySide6.QtCore import QEvent, QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDragMoveEvent, QDropEvent, QTextDocumentFragment
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu, QMessageBox, QWidget

from qtgame.play.host import Host
from qtgame.play.window import MainWindow
from qtgame.saves.document import write_save
from qtgame.system.language import tr

LEFT = Qt.MouseButton.LeftButton
PATIENCE = 12_000  # only a test that fails waits this long


def drop_file(window, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path))])
    how = Qt.DropAction.CopyAction, data, LEFT, Qt.KeyboardModifier.NoModifier
    middle = window.rect().center()
    for event in (kind(QPointF(middle), *how) for kind in (QDragEnterEvent, QDragMoveEvent, QDropEvent)):
        QApplication.sendEvent(window.windowHandle(), event)  # which finds the widget, as for a real drop


class User:
    def __init__(self, qtbot, folder):
        self._qtbot = qtbot
        self.folder = folder
        self.window = None

    def launch(self, opening=None, size=(1280, 720)):
        self.quit()
        self.window = MainWindow()
        self.window.resize(*size)
        self.window.show()
        self.window.activateWindow()
        self.window.begin(opening)
        return self

    def sit_at(self, journal):
        path = self.folder / "position.qtsave"
        write_save(journal, path)
        with patch.object(Host, "refresh_home"):  # that screen gives way at once, and is as slow to fill as a table
            self.launch(path)
        self.settle()

    def quit(self):
        if self.window is not None:
            self.window.close()
            self.window.deleteLater()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            self.window = None

    # Looking

    @property
    def match(self):
        return self.window.host.match

    @property
    def table(self):
        return self.match.table

    @property
    def view(self):
        return self.match.shown.view

    @property
    def asked(self):
        decision = self.match.shown.decision
        return decision and decision.prompt.key

    def cells(self):
        return {unit.card: unit.cell for unit in self.view.units}

    def lit(self):
        return {key[1:] for key in self.table.stage.sprites if key[0] == "ring"}

    def log(self):
        return self.match.log.toPlainText()

    def tip(self):
        self.wait(self.match.tips.isVisible)
        words = QTextDocumentFragment.fromHtml(self.match.tips.words.text()).toPlainText()
        return words.removesuffix(tr("Why? Right-click, or press W.")).rstrip()

    def find(self, name):
        def shown():
            return [each for each in self.window.findChildren(QWidget, name) if each.isVisible() and each.isEnabled()]

        self.wait(lambda: bool(shown()))
        return shown()[-1]

    def message(self):
        """The text of the message box that comes up, which is then closed."""

        def boxes():
            return [box for box in self.window.findChildren(QMessageBox) if box.isVisible()]

        self.wait(lambda: bool(boxes()))
        box = boxes()[0]
        text = box.text()
        box.accept()
        return text

    def wait(self, condition, patience=PATIENCE):
        """pytest-qt's own would look only every 10 ms, which is longer than most moves take."""
        deadline = time.monotonic() + patience / 1000
        while not condition():
            assert time.monotonic() < deadline, "it never happened"
            self._qtbot.wait(2)

    def settle(self, after=0):
        """Until the window wants something of a person again."""

        def resting():
            shown = self.match and self.match.shown
            return bool(shown and shown.number > after and not shown.busy and not self.match.animator.running)

        self.wait(resting)

    def then_settle(self, action, *args):
        number = self.match.shown.number if self.match else 0
        action(*args)
        self.settle(number)

    # Acting

    def press(self, name):
        QTest.mouseClick(self.find(name), LEFT)

    def key(self, key, modifier=Qt.KeyboardModifier.NoModifier):
        QTest.keyClick(self.table.form or self.window.focusWidget(), key, modifier)

    def select(self, name, value):
        box = self.find(name)
        assert box.findData(value) >= 0
        box.setCurrentIndex(box.findData(value))

    def menu(self, *path):
        menu = self.match.bar.menu
        menu.aboutToShow.emit()
        for text in path:
            action = next(each for each in menu.actions() if each.text().startswith(text))
            menu = next((each for each in self.match.findChildren(QMenu) if each.menuAction() is action), None)
        action.trigger()

    def place_of(self, spot):
        """Near its top left corner, where no other spot lies over it."""
        return self.table.stage.box(spot).topLeft() + QPointF(8, 8)

    def move_mouse(self, widget, position):
        for near in (QPointF(1, 1), QPointF()):  # an earlier test may have left the pointer on the very spot
            QTest.mouseMove(widget, (QPointF(position) + near).toPoint())

    def hover(self, *spot):
        self.move_mouse(self.table.viewport(), self.place_of(spot))

    def click(self, *spot):
        QTest.mouseClick(self.table.viewport(), LEFT, pos=self.place_of(spot).toPoint())

    def lift(self, source, over):
        QTest.mousePress(self.table.viewport(), LEFT, pos=self.place_of(source).toPoint())
        self.move_mouse(self.table.viewport(), self.place_of(over))

    def drop(self, target):
        QTest.mouseRelease(self.table.viewport(), LEFT, pos=self.place_of(target).toPoint())

    def drag(self, source, target):
        self.lift(source, target)
        self.drop(target)

    def press_through(self, name):
        """A button, and the main one of any form that it opens."""
        self.press(name)
        if self.table.form is not None:
            self.press("send")

    def press_labelled(self, label):
        """One of the prompt's buttons."""
        prompt = self.table.bar.prompt
        others = [each.label for each in prompt.others]
        self.press("main" if prompt.main and prompt.main.label == label else f"other{others.index(label)}")

    def hinted_button(self):
        prompt = self.table.bar.prompt
        hinted = prompt.button_for(self.table.hint)
        return hinted and ("main" if hinted == prompt.main else f"other{prompt.others.index(hinted)}")

    def follow_hint(self, dragging=False):
        """Ask for a hint, and do with the mouse what it shows."""
        if self.table.form is not None:
            self.press("cancel")
        self.press("hint")
        self.wait(lambda: self.table.bar.sentence().count("Hint:") == 1)
        gesture, button = self.table.selection.hinted, self.hinted_button()
        if gesture is None:
            self.then_settle(self.press_through, button)
            return
        self.key(Qt.Key.Key_Escape)
        if gesture.target is None:
            self.then_settle(self.click, *gesture.source)
        elif dragging:
            self.then_settle(self.drag, gesture.source, gesture.target)
        else:
            self.click(*gesture.source)
            self.then_settle(self.click, *gesture.target)

    def hurry_to_the_end(self):
        """Skip every animation until the end screen. Returns how many there were."""
        skipped = []

        def ended():
            if self.match is not None and self.match.animator.running:
                skipped.append(self.match.shown.number)
                self.match.hurry()
            return self.match is not None and self.match.overlay is not None

        self.wait(ended, patience=10 * PATIENCE)
        return len(skipped)
