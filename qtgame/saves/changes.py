"""What one decision changed in a state's JSON form.

A change is `[path, value]`, which sets a value, or `[path, start, stop, items]`, which replaces a slice of a list.
"""

from __future__ import annotations

from copy import deepcopy
from typing import Any

from qtgame.engine.records import TAG

Change = list[Any]
_ABSENT = object()


def diff(old: Any, new: Any, path: tuple[int | str, ...] = ()) -> list[Change]:
    if old == new:
        return []
    if isinstance(old, dict) and isinstance(new, dict) and old[TAG] == new[TAG]:
        # An older save lacks the fields that were added since, with defaults.
        return [change for key in new for change in diff(old.get(key, _ABSENT), new[key], (*path, key))]
    if not (isinstance(old, list) and isinstance(new, list)):
        return [[list(path), new]]
    if len(old) == len(new):
        return [change for i, item in enumerate(new) if old[i] != item for change in diff(old[i], item, (*path, i))]
    shared = min(len(old), len(new))
    head = next((i for i in range(shared) if old[i] != new[i]), shared)
    tail = next((i for i in range(shared - head) if old[-1 - i] != new[-1 - i]), shared - head)
    return [[list(path), head, len(old) - tail, new[head : len(new) - tail]]]


def apply(data: Any, changes: list[Change]) -> None:
    """Change `data` in place. It shares nothing with `changes` afterwards."""
    for path, *rest in changes:
        holder = data
        for key in path[:-1]:
            holder = holder[key]
        if len(rest) == 1:
            holder[path[-1]] = deepcopy(rest[0])
        else:
            start, stop, items = rest
            holder[path[-1]][start:stop] = deepcopy(items)
