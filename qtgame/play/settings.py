"""The user's settings. A value that is missing or makes no sense reads as its default."""

from __future__ import annotations

import json
import os
from collections.abc import Container
from copy import copy
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from PySide6.QtCore import QLocale, QSettings

from qtgame.engine.words import Phrase
from qtgame.render.theme import DARK, LIGHT
from qtgame.system.language import LANGUAGES, first_known
from qtgame.system.paths import path_of, settings_file, text_of

T = TypeVar("T")
SYSTEM = "system"
# How long animations take, as a multiple of their normal length.
PACES = {
    "slow": (Phrase("Slow", context="animation"), 1.7),
    "normal": (Phrase("Normal", context="animation"), 1.0),
    "fast": (Phrase("Fast", context="animation"), 0.45),
    "off": (Phrase("Off", context="animation"), 0.0),
}
THEMES = {"dark": (Phrase("Dark", context="theme"), DARK), "light": (Phrase("Light", context="theme"), LIGHT)}
TEXT_SIZES = {
    "normal": (Phrase("Normal", context="text size"), 1.0),
    "large": (Phrase("Large", context="text size"), 1.15),
    "larger": (Phrase("Larger", context="text size"), 1.3),
}
VOLUMES = {
    "off": (Phrase("Off", context="sound"), 0.0),
    "quiet": (Phrase("Quiet", context="sound"), 0.4),
    "normal": (Phrase("Normal", context="sound"), 1.0),
}
THINKING_TIMES = (0.5, 1.0, 2.0, 5.0, 10.0)  # seconds
USUAL_THINKING_TIME = 2.0
_RECENT = 8
_FARTHEST = 100_000  # pixels


class Place(NamedTuple):
    """A window's box while it is neither maximised nor full screen, and whether it is those."""

    x: int
    y: int
    width: int
    height: int
    maximised: bool = False
    full_screen: bool = False


class _Kept(Generic[T]):
    """A setting, read and written as an attribute."""

    def __init__(self, key: str, default: T, known: Container[T] | None = None) -> None:
        self._key, self._default, self._known = key, default, known

    def __get__(self, settings: Settings, owner: type) -> T:
        value: T = settings._get(self._key, copy(self._default))
        return value if self._known is None or value in self._known else self._default

    def __set__(self, settings: Settings, value: T) -> None:
        settings._set(self._key, value)


class Settings:
    language = _Kept("language", SYSTEM, LANGUAGES)
    theme = _Kept("theme", "dark", THEMES)
    text_size = _Kept("text_size", "normal", TEXT_SIZES)
    pace = _Kept("animations", "normal", PACES)
    reduced_motion = _Kept("reduced_motion", False)
    volume = _Kept("volume", "normal", VOLUMES)
    auto_routine = _Kept("auto_routine", True)
    last_pack = _Kept("editor/pack", "")  # the one that was open in the editor
    printing = _Kept[dict[str, Any]]("editor/printing", {})  # what the editor's forms for printing held last time

    def __init__(self) -> None:
        self._file = QSettings(text_of(settings_file()), QSettings.Format.IniFormat)

    def _get(self, key: str, default: Any) -> Any:
        try:
            value = json.loads(str(self._file.value(key)))
        except (ValueError, RecursionError):
            return default
        return value if type(value) is type(default) else default

    def _set(self, key: str, value: object) -> None:
        self._file.setValue(key, json.dumps(value))  # as JSON, because an INI file keeps no types
        self._file.sync()

    def reload(self) -> None:
        """Take in what another program has changed."""
        self._file.sync()

    def spoken(self) -> str:
        return first_known(QLocale.system().uiLanguages()) if self.language == SYSTEM else self.language

    @property
    def thinking_time(self) -> float:
        seconds: float = self._get("thinking_time", USUAL_THINKING_TIME)
        return seconds if seconds in THINKING_TIMES else USUAL_THINKING_TIME

    @thinking_time.setter
    def thinking_time(self, seconds: float) -> None:
        self._set("thinking_time", seconds)

    @property
    def last_folder(self) -> Path:
        """Where something was last imported from or exported to."""
        name = self._get("last_folder", "")
        return path_of(name) if name and os.path.isdir(path_of(name)) else Path.home()  # noqa: PTH112  (Path's may raise)

    @last_folder.setter
    def last_folder(self, folder: Path) -> None:
        self._set("last_folder", text_of(folder))

    def place(self, window: str) -> Place | None:
        kept = self._get(f"windows/{window}", [])
        if list(map(type, kept)) != [int, int, int, int, bool, bool] or max(map(abs, kept)) > _FARTHEST:
            return None
        place = Place(*kept)
        return place if place.width > 0 and place.height > 0 else None

    def remember_place(self, window: str, place: Place) -> None:
        self._set(f"windows/{window}", place)

    def split(self, name: str, usual: float) -> float:
        """The share of one of the editor's splitters that its first part has."""
        share: float = self._get(f"splitters/{name}", usual)
        return share if 0 < share < 1 else usual

    def remember_split(self, name: str, share: float) -> None:
        self._set(f"splitters/{name}", share)

    def recent_saves(self) -> list[Path]:
        return [path_of(name) for name in self._get("recent_saves", []) if isinstance(name, str)]

    def remember_save(self, path: Path) -> None:
        paths = dict.fromkeys([path.absolute(), *self.recent_saves()])
        self._set("recent_saves", [text_of(each) for each in paths][:_RECENT])

    def last_form(self, game: str) -> dict[str, Any]:
        """What the New Game form held last time."""
        form: dict[str, Any] = self._get(f"new_game/{game}", {})
        return form

    def remember_form(self, game: str, form: dict[str, Any]) -> None:
        self._set(f"new_game/{game}", form)
