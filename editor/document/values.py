"""Reading and changing one value deep inside frozen content."""

from __future__ import annotations

from dataclasses import is_dataclass, replace
from typing import Any, Final

Path = tuple[str | int, ...]
GONE: Final = object()  # as a value, it takes its key or its place in a list away


class Conflict(Exception):
    """Two writers gave one field different values."""

    def __init__(self, path: Path, mine: object, theirs: object) -> None:
        super().__init__(path)
        self.path, self.mine, self.theirs = path, mine, theirs


def value_at(thing: Any, path: Path, default: Any = None) -> Any:
    for key in path:
        if isinstance(thing, dict):
            thing = thing.get(key, GONE)
        elif isinstance(thing, list):
            thing = thing[int(key)] if int(key) < len(thing) else GONE
        else:
            thing = getattr(thing, str(key), GONE)
        if thing is GONE:
            return default
    return thing


def with_value(thing: Any, path: Path, value: Any) -> Any:
    """A dictionary on the way is made if it is missing, and goes when its last key does."""
    if not path:
        return value
    key = path[0]
    inner = with_value(value_at(thing, (key,), {}), path[1:], value)
    if isinstance(thing, dict):
        if inner is GONE or (value is GONE and inner == {}):
            return {name: each for name, each in thing.items() if name != key}
        return thing | {key: inner}
    if isinstance(thing, list):
        return [*thing[: int(key)], *([] if inner is GONE else [inner]), *thing[int(key) + 1 :]]
    return replace(thing, **{str(key): inner})


def merged(before: Any, mine: Any, theirs: Any, insist: bool, path: Path = ()) -> Any:
    """Both changes to `before`, field by field. Where they clash, `insist` takes mine, and else Conflict is raised."""
    if theirs in (before, mine):
        return mine
    if mine == before:
        return theirs
    sides = (before, mine, theirs)
    if all(isinstance(side, dict) for side in sides):
        keys = dict.fromkeys([*theirs, *mine])
        values = {
            k: merged(before.get(k, GONE), mine.get(k, GONE), theirs.get(k, GONE), insist, (*path, k)) for k in keys
        }
        return {key: value for key, value in values.items() if value is not GONE}
    if all(is_dataclass(side) for side in sides):
        return type(mine)(**merged(vars(before), vars(mine), vars(theirs), insist, path))
    if insist:
        return mine
    raise Conflict(path, mine, theirs)
