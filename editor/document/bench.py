"""The pack that is open, as pages and forms work on it."""

from __future__ import annotations

import secrets
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Final, NamedTuple

from editor.document.draft import Draft
from editor.document.history import Edit, Step
from editor.document.values import GONE, Path, value_at, with_value
from editor.document.workshop import Workshop
from qtgame.content.library import PackSummary, list_packs
from qtgame.engine.words import Phrase
from qtgame.games.packs import CARD_SECTIONS, HEAD, Content, Pack
from qtgame.games.registry import find_game
from qtgame.system.language import language

MIXED: Final = object()  # the value of a field in which the selected things differ
Changes = Mapping[tuple[str, str], Any]  # by section and id; None deletes
_EDIT = Phrase("Edit", context="step")


def name_of(thing: Any) -> str:
    return language().name_of(thing)


class Bench:
    def __init__(self, workshop: Workshop, pack_id: str) -> None:
        self.workshop = workshop
        self.pack_id = pack_id
        self.game = find_game(self.draft.head.game)
        self._bases: list[Pack] = []
        self._inherited = Content([])

    @property
    def draft(self) -> Draft:
        return self.workshop.draft(self.pack_id)

    @property
    def content(self) -> Content:
        return self.workshop.content(self.pack_id)

    def packs_of_its_game(self) -> list[PackSummary]:
        """All that are stored, this one too."""
        return [each for each in list_packs(self.workshop.database) if each.game == self.game.id]

    def inherited(self, section: str) -> dict[str, Any]:
        """What its bases have, whether or not this pack replaces or removes it."""
        bases = self.content.packs[:-1]
        if list(map(id, bases)) != list(map(id, self._bases)):
            self._bases, self._inherited = bases, Content(bases)
        if section in CARD_SECTIONS:
            return self._inherited.cards
        return self._inherited.factions if section == "factions" else {}

    def owns(self, section: str, name: str) -> bool:
        return self.draft.get(section, name) is not None

    def thing(self, section: str, name: str) -> Any:
        """The pack's own, or else its base's. None if there is neither."""
        return self.draft.get(section, name) or self.inherited(section).get(name)

    def is_removed(self, section: str, name: str) -> bool:
        return name in self.draft.head.removed and name in self.inherited(section) and not self.owns(section, name)

    def is_taken(self, section: str, name: str) -> bool:
        alike = CARD_SECTIONS if section in CARD_SECTIONS else (section,)
        return any(self.owns(each, name) for each in alike) or name in self.inherited(section)

    def new_id(self, section: str, stem: str) -> str:
        """Random, so that the things of two packs that are played together don't replace each other."""
        while self.is_taken(section, name := f"{stem}-{secrets.token_hex(3)}"):
            continue
        return name

    def edits(self, changes: Changes) -> list[Edit]:
        """A change to something of the base makes this pack replace it, unless the pack has removed it."""
        edits = [
            Edit(section, name, self.draft.get(section, name), after)
            for (section, name), after in changes.items()
            if not self.is_removed(section, name)
        ]
        return [edit for edit in edits if edit.after != (edit.before or self.inherited(edit.section).get(edit.id))]

    def commit(self, title: Phrase, changes: Changes, typing: object = None) -> bool:
        edits = self.edits(changes)
        return not edits or self.workshop.do(Step(title, self.pack_id, tuple(edits)), typing)


class Link(NamedTuple):
    """A field's way to its value. `write` is told if the value is being typed, and more may follow."""

    read: Callable[[], Any]
    write: Callable[[Any, bool], object]
    bench: Bench


class Subject:
    """What a form edits: some things of one section, or the pack's head."""

    def __init__(self, bench: Bench, section: str, ids: Iterable[str] = ()) -> None:
        self.bench = bench
        self.section = section
        self.ids = [bench.pack_id] if section == HEAD else list(ids)

    def things(self) -> list[Any]:
        draft, inherited = self.bench.draft, self.bench.inherited(self.section)
        return [thing for name in self.ids if (thing := draft.get(self.section, name) or inherited.get(name))]

    def first(self) -> Any:
        return self.bench.thing(self.section, self.ids[0]) if self.ids else None

    def read(self, path: Path, default: Any = None) -> Any:
        first, *rest = [value_at(thing, path, default) for thing in self.things()] or [default]
        return first if all(value == first for value in rest) else MIXED

    def alter(
        self, change: Callable[[Any], Any], title: Phrase = _EDIT, typing: object = None, also: Changes | None = None
    ) -> bool:
        changes = {(self.section, thing.id): change(thing) for thing in self.things()}
        return self.bench.commit(title, changes | dict(also or {}), typing)

    def link(self, *path: str | int, default: Any = GONE) -> Link:
        """A value that equals `default` is not stored."""

        def write(value: Any, typed: bool) -> bool:
            stored = GONE if value == default else value
            return self.alter(lambda thing: with_value(thing, path, stored), typing=(self, path) if typed else None)

        return Link(lambda: self.read(path, None if default is GONE else default), write, self.bench)
