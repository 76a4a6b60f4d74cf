"""The user's settings. A value that is missing or makes no sense reads as its default."""

from __future__ import annotations

import json
import os
from pathlib import Path
from typing import Any

from PySide6.QtCore import QLocale, QSettings

from qtgame.engine.words import Phrase
from qtgame.system.language import LANGUAGES, first_known
from qtgame.system.paths import settings_file

SYSTEM = "system"
# How long animations take, as a multiple of their normal length.
PACES = {
    "slow": (Phrase("Slow", context="animation"), 1.7),
    "normal": (Phrase("Normal", context="animation"), 1.0),
    "fast": (Phrase("Fast", context="animation"), 0.45),
    "off": (Phrase("Off", context="animation"), 0.0),
}
THINKING_TIMES = (0.5, 1.0, 2.0, 5.0, 10.0)  # seconds
USUAL_THINKING_TIME = 2.0
_RECENT = 8


class Settings:
    def __init__(self) -> None:
        self._file = QSettings(str(settings_file()), QSettings.Format.IniFormat)

    def _get(self, key: str, default: Any) -> Any:
        try:
            value = json.loads(str(self._file.value(key)))
        except ValueError:
            return default
        return value if type(value) is type(default) else default

    def _set(self, key: str, value: object) -> None:
        self._file.setValue(key, json.dumps(value))  # as JSON, because an INI file keeps no types
        self._file.sync()

    @property
    def language(self) -> str:
        code: str = self._get("language", SYSTEM)
        return code if code in LANGUAGES else SYSTEM

    @language.setter
    def language(self, code: str) -> None:
        self._set("language", code)

    def spoken(self) -> str:
        return first_known(QLocale.system().uiLanguages()) if self.language == SYSTEM else self.language

    @property
    def pace(self) -> str:
        pace: str = self._get("animations", "normal")
        return pace if pace in PACES else "normal"

    @pace.setter
    def pace(self, pace: str) -> None:
        self._set("animations", pace)

    @property
    def auto_routine(self) -> bool:
        return bool(self._get("auto_routine", True))

    @auto_routine.setter
    def auto_routine(self, on: bool) -> None:
        self._set("auto_routine", on)

    @property
    def thinking_time(self) -> float:
        seconds: float = self._get("thinking_time", USUAL_THINKING_TIME)
        return seconds if seconds in THINKING_TIMES else USUAL_THINKING_TIME

    @thinking_time.setter
    def thinking_time(self, seconds: float) -> None:
        self._set("thinking_time", seconds)

    @property
    def last_pack(self) -> str:
        """The one that was open in the editor."""
        return str(self._get("editor/pack", ""))

    @last_pack.setter
    def last_pack(self, pack: str) -> None:
        self._set("editor/pack", pack)

    @property
    def last_folder(self) -> Path:
        """Where something was last imported from or exported to."""
        name = self._get("last_folder", "")
        return Path(name) if name and os.path.isdir(name) else Path.home()  # noqa: PTH112  (Path's may raise)

    @last_folder.setter
    def last_folder(self, folder: Path) -> None:
        self._set("last_folder", str(folder))

    @property
    def printing(self) -> dict[str, Any]:
        """What the editor's forms for printing held last time."""
        choices: dict[str, Any] = self._get("editor/printing", {})
        return choices

    @printing.setter
    def printing(self, choices: dict[str, Any]) -> None:
        self._set("editor/printing", choices)

    def recent_saves(self) -> list[Path]:
        return [Path(name) for name in self._get("recent_saves", []) if isinstance(name, str)]

    def remember_save(self, path: Path) -> None:
        paths = dict.fromkeys([path.absolute(), *self.recent_saves()])
        self._set("recent_saves", [str(each) for each in paths][:_RECENT])

    def last_form(self, game: str) -> dict[str, Any]:
        """What the New Game form held last time."""
        form: dict[str, Any] = self._get(f"new_game/{game}", {})
        return form

    def remember_form(self, game: str, form: dict[str, Any]) -> None:
        self._set(f"new_game/{game}", form)
