"""State as JSON values and back. Each class is saved under a stable name, and each field under its own.

Renaming either breaks users' saves: raise the version in `qtgame.saves.document` and upgrade old saves there.
"""

from __future__ import annotations

import dataclasses
from typing import Any, Final

TAG: Final = "$"
_LEAVES: Final = frozenset[type]((str, int, bool))  # most of a state, so they are spared a call each
_CLASSES: Final[dict[str, Any]] = {}
_SHAPES: Final[dict[type, tuple[str, tuple[str, ...]]]] = {}


def register(classes: dict[str, type]) -> None:
    """Name dataclasses for saving. Fields with `init=False` are derived, and not saved."""
    for name, cls in classes.items():
        if name in _CLASSES:
            raise ValueError(f"two classes are saved as {name!r}")
        _CLASSES[name] = cls
        _SHAPES[cls] = (name, tuple(field.name for field in dataclasses.fields(cls) if field.init))


def encode(value: object) -> Any:
    if value is None or isinstance(value, (int, str)):
        return value
    if isinstance(value, list):
        return [item if type(item) in _LEAVES else encode(item) for item in value]
    if isinstance(value, tuple):
        return {TAG: "tuple", "items": encode(list(value))}
    name, fields = _SHAPES[type(value)]
    data = {field: encode(getattr(value, field)) for field in fields}
    data[TAG] = name
    return data


def decode(data: Any) -> Any:
    """Raises KeyError or TypeError on data that `encode` did not make."""
    if isinstance(data, list):
        return [item if type(item) in _LEAVES else decode(item) for item in data]
    if data is None or isinstance(data, (int, str)):
        return data
    if data[TAG] == "tuple":
        return tuple(decode(data["items"]))
    fields = {field: value if type(value) in _LEAVES else decode(value) for field, value in data.items()}
    return _CLASSES[fields.pop(TAG)](**fields)


def plain(value: Any) -> Any:
    """A view as untagged JSON values, for people and programs to read. Fields that start with `_` are left out."""
    if dataclasses.is_dataclass(value):
        names = [field.name for field in dataclasses.fields(value) if not field.name.startswith("_")]
        return {name: plain(getattr(value, name)) for name in names}
    if hasattr(value, "_fields"):
        return {name: plain(getattr(value, name)) for name in value._fields}
    if isinstance(value, (list, tuple)):
        return [plain(item) for item in value]
    if isinstance(value, dict):
        return {str(key): plain(item) for key, item in value.items()}
    return value
