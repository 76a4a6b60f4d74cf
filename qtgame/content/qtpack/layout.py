"""The files in the zip, and the model of each. A change that an older release can't read needs a new VERSION."""

from dataclasses import dataclass, field
from functools import cache
from typing import Any, Literal

from pydantic import TypeAdapter

from qtgame.games.packs import CARD_SECTIONS, CARD_TYPES, Card, Faction, Pack, Scenario, Texts

FORMAT = "qtpack"
VERSION = 1  # with each rise, every earlier version must still be read
MANIFEST = "manifest.json"
CREDITS = "CREDITS.txt"
_NO_EXTRAS = {"extra": "forbid"}


@dataclass(frozen=True)
class Needs:
    """Other packs, by id: the one that this expands, and those that its scenarios bring into play."""

    base: str = ""
    packs: list[str] = field(default_factory=list)

    __pydantic_config__ = _NO_EXTRAS


@dataclass(frozen=True)
class Manifest:
    """The pack's own fields. `files` lists the JSON files that must be beside it."""

    format: Literal["qtpack"]
    format_version: int
    id: str
    game: str
    name: Texts
    version: str
    author: str
    licence: str
    needs: Needs
    files: list[str]
    description: Texts = field(default_factory=dict)
    removed: list[str] = field(default_factory=list)
    frames: dict[str, str] = field(default_factory=dict)
    backs: dict[str, dict[str, str]] = field(default_factory=dict)

    __pydantic_config__ = _NO_EXTRAS


@dataclass(frozen=True)
class PictureFile:
    """A PNG or JPEG file in the zip. Its id is `picture:` and the first 20 digits of the file's SHA-256."""

    id: str
    name: Texts
    file: str

    __pydantic_config__ = _NO_EXTRAS


ENTRIES: dict[str, type] = {  # by section, what its file is a list of
    "factions": Faction,
    **{section: CARD_TYPES.get(section, Card) for section in CARD_SECTIONS},
    "scenarios": Scenario,
    "pictures": PictureFile,
}
_SHARED = ("id", "game", "name", "version", "author", "licence", "description", "removed", "frames", "backs")


def file_of(section: str) -> str:
    return f"{section}.json"


@cache
def adapter(model: type) -> TypeAdapter[Any]:
    return TypeAdapter(model)


def needs_of(pack: Pack) -> Needs:
    named = {name for scenario in pack.scenarios for name in scenario.packs}
    return Needs(pack.expands, sorted(named - {pack.id, pack.expands}))


def manifest_of(pack: Pack) -> Manifest:
    files = [file_of(section) for section in ENTRIES if getattr(pack, section)]
    shared = {name: getattr(pack, name) for name in _SHARED}
    return Manifest("qtpack", VERSION, needs=needs_of(pack), files=files, **shared)


def pack_of(manifest: Manifest, parts: dict[str, Any]) -> Pack:
    return Pack(expands=manifest.needs.base, **{name: getattr(manifest, name) for name in _SHARED}, **parts)
