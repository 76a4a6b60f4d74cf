"""Has an error in one of our overrides of Qt's methods reported like any other.

PySide 6.12 keeps such an error to raise it later, and then often loses it or crashes. So none may reach PySide.
"""

from __future__ import annotations

import sys
from collections.abc import Callable
from functools import wraps
from types import FunctionType
from typing import Any

from PySide6.QtCore import QObject

_OURS = ("qtgame.", "editor.")


def _guarded(method: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(method)
    def override(*args: Any, **kwargs: Any) -> Any:
        try:
            return method(*args, **kwargs)
        except Exception as error:
            sys.excepthook(type(error), error, error.__traceback__)
            return None

    return override


def _guard(kind: type[Any], /, **_: object) -> None:
    if kind.__module__.startswith(_OURS):
        qts = [base for base in kind.__mro__ if base.__module__.startswith("PySide6.")]
        mixins = [base for base in kind.__bases__ if not issubclass(base, QObject)]
        for name, method in {name: each for base in (*mixins, kind) for name, each in vars(base).items()}.items():
            if isinstance(method, FunctionType) and name[0] != "_" and any(name in vars(base) for base in qts):
                setattr(kind, name, _guarded(method))
    for child in kind.__subclasses__():
        _guard(child)


def guard_overrides() -> None:
    """Of the classes that there are, and of those to come."""
    if "__init_subclass__" not in vars(QObject):
        _guard(QObject)
        QObject.__init_subclass__ = classmethod(_guard)  # type: ignore[assignment]
