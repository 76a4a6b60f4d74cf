"""The plain dialog, Settings and About."""

from __future__ import annotations

from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import QCheckBox, QDialog, QFormLayout, QLineEdit, QMessageBox, QWidget

import qtgame
from qtgame.play.settings import PACES, SYSTEM, THINKING_TIMES, Settings
from qtgame.play.widgets import STRETCH, button, column, combo, label, notice, row
from qtgame.play.worker import Crash
from qtgame.system.language import LANGUAGES, language, say, tr


class Dialog(QDialog):
    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(title)

    def finish_with(self, verb: str, name: str) -> list[QWidget | None]:
        """The row of Cancel and the main button, which Enter presses."""
        main = button(verb, name, self.accept, "main")
        main.setDefault(True)
        return [STRETCH, button(tr("Cancel"), "cancel", self.reject), main]


def report_crash(parent: QWidget, text: str, crash: Crash) -> None:
    """One at a time: a fault in a paint or a timer comes again and again."""
    if not any(box.objectName() == "crash" and box.isVisible() for box in parent.findChildren(QMessageBox)):
        box = notice(parent, tr("Unexpected error"), f"{text}\n\n{crash.summary}", QMessageBox.Icon.Critical)
        box.setObjectName("crash")
        box.setDetailedText(crash.details)
        box.addButton(QMessageBox.StandardButton.Ok)
        box.open()


class NameDialog(Dialog):
    def __init__(self, parent: QWidget, title: str, note: str, usual: str) -> None:
        super().__init__(parent, title)
        self._name = QLineEdit(placeholderText=usual, maxLength=80)
        self._name.setObjectName("name")
        self._name.setAccessibleName(tr("Name", context="of a thing"))
        lines = label(title, "title"), label(note, "muted", wrap=True), self._name
        self.setLayout(column(*lines, row(*self.finish_with(tr("Make it"), "make")), gap=14, margin=24))
        self.setMinimumWidth(440)
        self._name.setFocus()

    def name(self) -> str:
        return self._name.text().strip() or self._name.placeholderText()


class SettingsDialog(Dialog):
    def __init__(self, parent: QWidget, settings: Settings) -> None:
        super().__init__(parent, tr("Settings"))
        self._settings = settings
        languages = [(tr("Follow the system"), SYSTEM), *((name, code) for code, name in LANGUAGES.items())]
        self._language = combo("language", languages, settings.language)
        self._pace = combo("pace", [(say(name), key) for key, (name, _) in PACES.items()], settings.pace)
        times = [
            (tr("Up to {seconds} s", seconds=QLocale(language().code).toString(each, "g")), each)
            for each in THINKING_TIMES
        ]
        self._thinking = combo("thinking", times, settings.thinking_time)
        self._routine = QCheckBox(tr("Strikes with one possible target resolve by themselves"))
        self._routine.setObjectName("auto-routine")
        self._routine.setChecked(settings.auto_routine)
        form = QFormLayout(horizontalSpacing=16, verticalSpacing=12)
        form.addRow(tr("Language"), self._language)
        form.addRow(tr("Animations"), self._pace)
        form.addRow(tr("The hard bot and Hint think"), self._thinking)
        form.addRow(self._routine)
        buttons = row(*self.finish_with(tr("Apply"), "apply"))
        self.setLayout(column(label(tr("Settings"), "title"), form, 4, buttons, gap=16, margin=24))

    def accept(self) -> None:
        self._settings.language = self._language.currentData()
        self._settings.pace = self._pace.currentData()
        self._settings.thinking_time = self._thinking.currentData()
        self._settings.auto_routine = self._routine.isChecked()
        super().accept()


class About(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("About"))
        paragraphs = [
            tr("Version {version}. Free software under the MIT licence.", version=qtgame.__version__),
            tr("An unofficial project. Its games follow published rules; its cards and their texts are its own."),
            tr("Icons: game-icons.net, by Lorc, Delapouite and others, under CC BY 3.0."),
            tr("Fonts: PT Sans and PT Serif, by ParaType, under the SIL Open Font License."),
            tr("Made with Qt for Python (LGPL 3) and pyqtgraph (MIT)."),
        ]
        texts = [label(paragraph, wrap=True) for paragraph in paragraphs]
        close = row(STRETCH, button(tr("Close"), "close", self.accept))
        self.setLayout(column(label(tr("Tabletop Workshop"), "title"), *texts, close, gap=12, margin=24))
        self.setFixedWidth(520)
