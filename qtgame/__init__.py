"""Tabletop Workshop: tabletop games with every rule enforced.

The names in `__all__` are the public API, described in `docs/api.md`. Every submodule is private and may change.
"""

from typing import TYPE_CHECKING, Any

from qtgame._compiled import use_if_current

use_if_current()  # before any rules code is imported

from qtgame.engine.errors import BadFile, BadSetup, IllegalChoice, QtgameError, StorageError  # noqa: E402

if TYPE_CHECKING:
    from qtgame._api import Decision, Match, Option, load_match, new_match

__version__ = "0.1.0"
__all__ = [
    "BadFile",
    "BadSetup",
    "Decision",
    "IllegalChoice",
    "Match",
    "Option",
    "QtgameError",
    "StorageError",
    "load_match",
    "new_match",
]


def __getattr__(name: str) -> Any:
    # The database libraries take a third of a second to load, which the window must not wait for.
    if name in __all__:
        from importlib import import_module

        return getattr(import_module("qtgame._api"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
