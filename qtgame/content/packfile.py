"""A pack as JSON: the form of the base packs in `resources/packs/`, and of the content inside a save."""

from __future__ import annotations

from collections import Counter
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from qtgame.engine.errors import BadFile
from qtgame.engine.words import Phrase
from qtgame.games.packs import Pack, Scenario
from qtgame.system.files import read_file

_PACK = TypeAdapter(Pack)
_SCENARIO = TypeAdapter(Scenario)


def pack_to_json(pack: Pack) -> dict[str, Any]:
    fields: dict[str, Any] = _PACK.dump_python(pack, warnings=False)
    return fields


def pack_from_json(data: object) -> Pack:
    """Raises ValueError if the shape is wrong. Whether its cards can be played is for the game to check."""
    return _PACK.validate_python(data)


def scenario_from_json(data: object) -> Scenario:
    return _SCENARIO.validate_python(data)


def first_fault(error: ValidationError) -> dict[str, object]:
    """The blanks `place` and `cause` for a message."""
    first = error.errors()[0]
    cause = Phrase("there is no such field") if first["type"] == "unexpected_keyword_argument" else first["msg"]
    return {"place": ".".join(map(str, first["loc"])) or "/", "cause": cause}


def repeated_ids(pack: Pack) -> list[str]:
    """A pack's parts are in several tables, so the database's keys alone would let a clash through."""
    counts = [
        Counter(part.id for part in parts) for parts in (pack.all_cards(), pack.factions, pack.scenarios, pack.pictures)
    ]
    return [name for each in counts for name, count in each.items() if count > 1]


def read_pack(path: Path) -> Pack:
    try:
        pack = _PACK.validate_json(read_file(path))
    except ValidationError as error:
        raise BadFile(Phrase("{path}, at {place}: {cause}."), path=path, **first_fault(error)) from error
    if repeated := repeated_ids(pack):
        raise BadFile(Phrase("{path}: the id “{name}” is used twice."), path=path, name=repeated[0])
    return pack
