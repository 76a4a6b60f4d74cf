"""Where the app's own data and the user's data live."""

from __future__ import annotations

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent.parent
_SHIPPED = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent  # installed, or a checkout
RESOURCES = _SHIPPED / "resources"
TRANSLATIONS = _SHIPPED / "translations"
LICENCES = _SHIPPED / "licences.txt"  # only a bundle has it: elsewhere each library brings its own


def text_of(path: Path | str) -> str:
    """For Qt and for keeping. Qt takes every name to be UTF-8, but Python spells it by the locale, which may be C."""
    try:
        return os.fsencode(path).decode("utf-8", "surrogateescape")
    except UnicodeError:
        return str(path)


def path_of(text: str) -> Path:
    """The way back from `text_of`."""
    try:
        return Path(os.fsdecode(text.encode("utf-8", "surrogateescape")))
    except UnicodeError:
        return Path(text)


def _home() -> Path | None:
    home = os.environ.get("QTGAME_HOME")
    return Path(home).expanduser().absolute() if home else None


def data_folder() -> Path:
    return _home() or platformdirs.user_data_path("qtgame", appauthor=False)


def settings_file() -> Path:
    return (_home() or platformdirs.user_config_path("qtgame", appauthor=False)) / "settings.ini"


def saves_folder() -> Path:
    return data_folder() / "saves"
