"""The bar at the top of the window: its menus, with their shortcuts, and its buttons."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QFrame, QMenu, QMenuBar, QSizePolicy

from editor.packs.making import COPY, EXPANSION
from editor.packs.sections import PLAYTEST
from editor.sharing.importing import ask_what_to_import
from editor.sharing.packs import export_pack
from editor.sharing.printing import export_pictures, export_tabletop, print_pack
from editor.sharing.sheets import export_sheet
from editor.widgets.forms import icon
from qtgame.content.library import is_base
from qtgame.games.packs import HEAD
from qtgame.play.dialogs import About
from qtgame.play.placement import toggle_full_screen
from qtgame.play.settings import TEXT_SIZES, THEMES
from qtgame.play.widgets import STRETCH, ElidedLabel, button, literal, row
from qtgame.render import theme
from qtgame.system.language import LANGUAGES, language, say, tr

if TYPE_CHECKING:
    from editor.window import EditorWindow

_Keys = QKeySequence.StandardKey


class Bar(QFrame):
    def __init__(self, window: EditorWindow) -> None:
        super().__init__()
        self._window = window
        self.commands: dict[str, QAction] = {}
        self._menus = QMenuBar(nativeMenuBar=False)
        self._menus.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        for fill in (self._file, self._edit, self._view, self._pack, self._help):
            fill()
        self._buttons = {
            name: button(text, name, self.commands[name].trigger, role)
            for name, text, role in (
                ("undo", tr("Undo", context="editor"), ""),
                ("redo", tr("Redo"), ""),
                ("import", tr("Import…"), ""),
                ("try", tr("Try it"), "main"),
            )
        }
        self._export = button(tr("Export…"), "export", self._offer_exports)
        self._buttons["try"].setIcon(icon("play-button", theme.INK, 14))
        self._buttons["try"].setToolTip(tr("Start a game with what is selected (F5)"))
        *first, last = self._buttons.values()
        title = ElidedLabel(tr("Workshop Editor"), "title")
        layout = row(title, 10, self._menus, STRETCH, *first, self._export, last, gap=6)
        layout.setContentsMargins(16, 0, 12, 0)
        self.setProperty("role", "bar")
        self.setFixedHeight(theme.reading(20) + 26)
        self.setLayout(layout)

    def _offer_exports(self) -> None:
        self._exports.popup(self._export.mapToGlobal(self._export.rect().bottomLeft()))

    def _add(self, menu: QMenu, name: str, text: str, do: Callable[[], object], *keys: _Keys | str) -> QAction:
        action = self.commands[name] = menu.addAction(text)
        action.triggered.connect(lambda: self._run(do))
        bindings = [
            QKeySequence.keyBindings(each) if isinstance(each, _Keys) else [QKeySequence(each)] for each in keys
        ]
        action.setShortcuts(list({each.toString(): each for some in bindings for each in some}.values()))
        return action

    def _run(self, do: Callable[[], object]) -> None:
        if self._window.page is not None:
            self._window.page.finish_typing()
        do()

    def _file(self) -> None:
        window, menu = self._window, self._menus.addMenu(tr("File"))
        self._add(menu, "new_pack", tr("New pack…"), window.new_pack, "Ctrl+Shift+N")
        self._add(menu, "save", tr("Save", context="editor"), window.save, _Keys.Save)
        menu.addSeparator()
        self._add(menu, "import", tr("Import a pack or a spreadsheet…"), partial(ask_what_to_import, window), "Ctrl+I")
        self._exports = menu.addMenu(tr("Export"))
        for name, text, export, *keys in (
            ("export_pack", tr("A pack to share (.qtpack)…"), export_pack, "Ctrl+E"),
            ("export_sheet", tr("A spreadsheet…"), export_sheet),
            ("print", tr("A PDF to print and play…"), print_pack, "Ctrl+P"),
            ("export_pictures", tr("A picture of each card…"), export_pictures),
            ("export_tabletop", tr("For Tabletop Simulator…"), export_tabletop),
        ):
            self._add(self._exports, name, text, partial(export, window), *keys)
        menu.addSeparator()
        self._add(menu, "quit", tr("Quit"), window.close, "Ctrl+Q")

    def _edit(self) -> None:
        window, menu = self._window, self._menus.addMenu(tr("Edit"))
        self._add(menu, "undo", "", window.workshop.undo, _Keys.Undo)
        self._add(menu, "redo", "", window.workshop.redo, "Ctrl+Shift+Z", "Ctrl+Y")
        menu.addSeparator()
        self._of_page: dict[str, tuple[str, _Keys | str]] = {
            "new": (tr("New"), _Keys.New),
            "duplicate": (tr("Duplicate"), "Ctrl+D"),
            "cut": (tr("Cut"), _Keys.Cut),
            "copy": (tr("Copy"), _Keys.Copy),
            "paste": (tr("Paste"), _Keys.Paste),
            "delete": (tr("Delete"), "Del"),
            "select_all": (tr("Select all"), _Keys.SelectAll),
            "search": (tr("Search", context="editor"), _Keys.Find),
        }
        for name, (text, keys) in self._of_page.items():
            self._add(menu, name, text, partial(self._tell_page, name), keys)
        self.commands["delete"].setShortcutContext(Qt.ShortcutContext.WidgetShortcut)

    def _tell_page(self, command: str) -> None:
        getattr(self._window.page, command)()

    def _view(self) -> None:
        window, menu = self._window, self._menus.addMenu(tr("View"))
        self._add(menu, "problems", tr("Go to the problems"), window.show_problems, "F8")
        menu.addSeparator()
        for code, name in LANGUAGES.items():
            self._add_choice(menu, f"language-{code}", name, partial(window.speak, code), code == language().code)
        menu.addSeparator()
        settings, themes, sizes = window.settings, menu.addMenu(tr("Theme")), menu.addMenu(tr("Text size"))
        for key, (words, _) in THEMES.items():
            self._add_choice(themes, f"theme-{key}", say(words), partial(window.use_theme, key), key == settings.theme)
        for key, (words, _) in TEXT_SIZES.items():
            use = partial(window.use_text_size, key)
            self._add_choice(sizes, f"text-{key}", say(words), use, key == settings.text_size)
        # The key is the window's own, and outlives this bar.
        self._add(menu, "full_screen", tr("Full screen") + "\tF11", partial(toggle_full_screen, window))

    def _add_choice(self, menu: QMenu, name: str, text: str, do: Callable[[], object], chosen: bool) -> None:
        action = self._add(menu, name, text, do)
        action.setCheckable(True)
        action.setChecked(chosen)

    def _pack(self) -> None:
        window, menu = self._window, self._menus.addMenu(tr("Pack"))
        self._add(menu, "try", tr("Try it"), window.try_it, "F5", "Ctrl+Return")
        self._add(menu, "playtest", tr("Playtest"), lambda: window.reveal(PLAYTEST, []), "F6")
        menu.addSeparator()
        self._add(menu, "rename", tr("Rename, and other details"), lambda: window.reveal(HEAD, [], "name"))
        self._add(menu, "copy_pack", tr("Make a copy"), partial(window.new_pack, COPY))
        self._add(menu, "expand", tr("Make an expansion"), partial(window.new_pack, EXPANSION, of_this=True))
        self._add(menu, "delete_pack", tr("Delete the pack"), window.delete_pack)

    def _help(self) -> None:
        window, menu = self._window, self._menus.addMenu(tr("Help", context="menu"))
        self._add(menu, "rules", tr("The game's rules"), window.show_rules, "F1")
        self._add(menu, "about", tr("About"), lambda: About(window).open())

    def refresh(self) -> None:
        bench, page, history = self._window.bench, self._window.page, self._window.workshop.history
        undo, redo = (say(steps[-1].title) if steps else "" for steps in (history.done, history.undone))
        self.commands["undo"].setText(literal(tr("Undo: {step}", step=undo)) if undo else tr("Undo", context="editor"))
        self.commands["redo"].setText(literal(tr("Redo: {step}", step=redo)) if redo else tr("Redo"))
        able = {name: page is not None and name in page.offers for name in self._of_page}
        able |= dict.fromkeys(
            ("try", "playtest", "rename", "copy_pack", "expand", "rules", "problems"), bench is not None
        )
        able |= {
            "undo": bool(undo),
            "redo": bool(redo),
            "delete_pack": bench is not None and not is_base(bench.pack_id),
        }
        self._export.setEnabled(bench is not None)
        for each in (self._exports.menuAction(), *self._exports.actions()):
            each.setEnabled(bench is not None)
        for name, on in able.items():
            self.commands[name].setEnabled(on)
            if name in self._buttons:
                self._buttons[name].setEnabled(on)
