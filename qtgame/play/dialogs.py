"""The plain dialog, Settings and About."""

from __future__ import annotations

from collections.abc import Mapping

from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import (
    QApplication,
    QComboBox,
    QDialog,
    QGridLayout,
    QLineEdit,
    QMessageBox,
    QPlainTextEdit,
    QWidget,
)

import qtgame
from qtgame.engine.words import Phrase
from qtgame.play.placement import set_full_screen
from qtgame.play.settings import PACES, SYSTEM, TEXT_SIZES, THEMES, THINKING_TIMES, VOLUMES, Settings
from qtgame.play.widgets import STRETCH, button, column, combo, label, notice, row, tick_box
from qtgame.render import theme
from qtgame.system.error_log import Crash, error_report, log_error
from qtgame.system.language import LANGUAGES, language, say, tr
from qtgame.system.paths import LICENCES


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
        report = error_report(crash.details)
        logged = "" if (path := log_error(report)) is None else tr("The details are in {path}.", path=path)
        words = "\n\n".join(filter(None, (text, crash.summary, logged)))
        box = notice(parent, tr("Unexpected error"), words, QMessageBox.Icon.Critical)
        box.setObjectName("crash")
        box.setDetailedText(report)
        copy = box.addButton(tr("Copy"), QMessageBox.ButtonRole.ActionRole)
        copy.setObjectName("copy")
        copy.clicked.disconnect()  # or it would close the box
        copy.clicked.connect(lambda: QApplication.clipboard().setText(report))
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
        self.setMinimumWidth(theme.reading(440))
        self._name.setFocus()

    def name(self) -> str:
        return self._name.text().strip() or self._name.placeholderText()


def _choice(name: str, choices: Mapping[str, tuple[Phrase, object]], chosen: str) -> QComboBox:
    return combo(name, [(say(words), key) for key, (words, _) in choices.items()], chosen)


class SettingsDialog(Dialog):
    def __init__(self, parent: QWidget, settings: Settings) -> None:
        super().__init__(parent, tr("Settings"))
        self._settings, self._window = settings, parent.window()
        languages = [(tr("Follow the system"), SYSTEM), *((name, code) for code, name in LANGUAGES.items())]
        times = [
            (tr("Up to {seconds} s", seconds=QLocale(language().code).toString(each, "g")), each)
            for each in THINKING_TIMES
        ]
        self._language = combo("language", languages, settings.language)
        self._theme = _choice("theme", THEMES, settings.theme)
        self._full_screen = tick_box("full-screen", tr("Full screen") + " (F11)", self._window.isFullScreen())
        self._text_size = _choice("text-size", TEXT_SIZES, settings.text_size)
        self._pace = _choice("pace", PACES, settings.pace)
        self._reduced = tick_box("reduced-motion", tr("Reduced motion"), settings.reduced_motion)
        self._reduced.setToolTip(tr("Nothing flies, slides or spins: things fade in where they land."))
        self._volume = _choice("volume", VOLUMES, settings.volume)
        self._thinking = combo("thinking", times, settings.thinking_time)
        routine = tr("Strikes with one possible target resolve by themselves")
        self._routine = tick_box("auto-routine", routine, settings.auto_routine)
        self._form = QGridLayout()
        self._form.setHorizontalSpacing(16)
        self._form.setVerticalSpacing(10)
        self._form.setColumnStretch(2, 1)
        self._add_heading(tr("Screen"))
        self._add_row(tr("Language"), self._language)
        self._add_row(tr("Theme"), self._theme)
        self._add_row(tr("Text size"), self._text_size)
        self._form.addWidget(self._full_screen, self._form.rowCount(), 0, 1, 3)
        self._add_heading(tr("At the table"))
        self._add_row(tr("Animations"), self._pace, self._reduced)
        self._add_row(tr("Sounds"), self._volume)
        self._add_row(tr("The hard bot and Hint think"), self._thinking)
        self._form.addWidget(self._routine, self._form.rowCount(), 0, 1, 3)
        buttons = row(*self.finish_with(tr("Apply"), "apply"))
        self.setLayout(column(label(tr("Settings"), "title"), self._form, 4, buttons, gap=12, margin=24))

    def _add_heading(self, text: str) -> None:
        heading = label(text, "heading")
        heading.setContentsMargins(0, 8 * bool(self._form.count()), 0, 0)
        self._form.addWidget(heading, self._form.rowCount(), 0, 1, 3)

    def _add_row(self, text: str, field: QComboBox, *beside: QWidget) -> None:
        caption, line = label(text), self._form.rowCount()
        caption.setBuddy(field)
        field.setAccessibleName(text)
        for place, widget in enumerate((caption, field, *beside)):
            self._form.addWidget(widget, line, place)

    def accept(self) -> None:
        self._settings.language = self._language.currentData()
        self._settings.theme = self._theme.currentData()
        self._settings.text_size = self._text_size.currentData()
        self._settings.pace = self._pace.currentData()
        self._settings.reduced_motion = self._reduced.isChecked()
        self._settings.volume = self._volume.currentData()
        self._settings.thinking_time = self._thinking.currentData()
        self._settings.auto_routine = self._routine.isChecked()
        set_full_screen(self._window, self._full_screen.isChecked())
        super().accept()


class About(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("About"))
        paragraphs = [
            tr("Version {version}. Free software under the MIT licence.", version=qtgame.__version__),
            tr("An unofficial project. Its games follow published rules; its cards and their texts are its own."),
            tr("Icons: game-icons.net, by Lorc, Delapouite and others, under CC BY 3.0."),
            tr("Fonts: PT Sans and PT Serif, by ParaType, under the SIL Open Font License."),
            tr("Sounds: its own, played with miniaudio (MIT)."),
            tr("Made with Qt for Python (LGPL 3) and pyqtgraph (MIT)."),
        ]
        texts = [label(paragraph, wrap=True) for paragraph in paragraphs]
        licences = [button(tr("Licences"), "licences", self._show_licences)] if LICENCES.exists() else []
        close = row(*licences, STRETCH, button(tr("Close"), "close", self.accept))
        self.setLayout(column(label(tr("Tabletop Workshop"), "title"), *texts, close, gap=12, margin=24))
        self.setFixedWidth(theme.reading(520))

    def _show_licences(self) -> None:
        dialog, page = Dialog(self, tr("Licences")), QPlainTextEdit(LICENCES.read_text("utf-8"), readOnly=True)
        page.setAccessibleName(tr("Licences"))
        dialog.setLayout(column(page, row(STRETCH, button(tr("Close"), "close", dialog.accept)), margin=16))
        dialog.resize(theme.reading(720), 600)
        dialog.open()
