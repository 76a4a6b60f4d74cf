"""A pack out of its file, whole or not at all."""

from __future__ import annotations

import base64
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import ValidationError

from qtgame.content.ids import check_id
from qtgame.content.images import picture_id
from qtgame.content.qtpack import bounds, layout
from qtgame.content.qtpack.archive import Archive, open_archive
from qtgame.content.qtpack.entries import Entry, entries, only_entry
from qtgame.content.qtpack.faults import MOST_FAULTS, at, shape_faults, unreadable
from qtgame.content.qtpack.layout import MANIFEST, Manifest, PictureFile, file_of
from qtgame.content.qtpack.soundness import Inspector, caught, value_faults
from qtgame.engine.errors import BadFile, QtgameError
from qtgame.engine.words import Phrase
from qtgame.games.packs import CARD_SECTIONS, Pack, Picture
from qtgame.games.registry import COVERS, find_game
from qtgame.system.work import Work, part_of

_A_STEP = 50  # cards
_COUNTING = 0.15  # the first pass's share of the work


class Opened(NamedTuple):
    pack: Pack
    ignored: list[str]  # files in the zip that are no part of it


def read_qtpack(path: Path) -> Work[Opened]:
    """Raises BadPack."""
    faults: list[QtgameError] = []
    try:
        with open_archive(path) as archive:
            opened = yield from _Reading(archive, faults).run()
    except BadFile as fault:
        raise unreadable(path, [*faults, fault]) from fault
    if opened is None:
        raise unreadable(path, faults)
    return opened


def _check_format(data: Any) -> None:
    """First, since a newer format may differ in everything else."""
    if not isinstance(data, dict) or data.get("format") != layout.FORMAT:
        raise BadFile(Phrase("It is a zip, but not a pack: its {file} is another program's."), file=MANIFEST)
    version = data.get("format_version")
    if isinstance(version, int) and version > layout.VERSION:
        phrase = Phrase("It needs a newer version of the app (format {found}; this one reads up to {known}).")
        raise BadFile(phrase, found=version, known=layout.VERSION)


class _Reading:
    def __init__(self, archive: Archive, faults: list[QtgameError]) -> None:
        self._archive, self._faults = archive, faults
        self._sections = [section for section in layout.ENTRIES if file_of(section) in archive.sizes]
        self._used = {MANIFEST, layout.CREDITS, *map(file_of, self._sections)}
        self._ids: dict[tuple[str, str], Entry] = {}

    def run(self) -> Work[Opened | None]:
        """None if there are faults."""
        bounds.check_sizes(self._archive)
        head = only_entry(self._archive, MANIFEST)
        _check_format(head.data)
        self._faults += map(head.fault, bounds.entry_faults(head))
        self._faults += yield from part_of(bounds.limit_faults(self._archive, self._sections), 0, _COUNTING)
        if self._faults:
            return None
        manifest = self._parsed(head, Manifest)
        if manifest is not None:
            self._faults += (at(MANIFEST, fault) for fault in self._manifest_faults(manifest))
        game = head.data.get("game")
        inspector = Inspector(find_game(game)) if isinstance(game, str) and game in COVERS else None
        parts = yield from part_of(self._parts(inspector), _COUNTING, 1)
        if self._faults:
            return None
        return Opened(layout.pack_of(manifest, parts), sorted(self._archive.sizes.keys() - self._used))

    def _manifest_faults(self, manifest: Manifest) -> Iterator[QtgameError]:
        yield from caught(find_game, manifest.game)
        for name in (manifest.id, *filter(None, [manifest.needs.base])):
            yield from caught(check_id, name)
        if manifest.format_version < 1:
            yield at("format_version", BadFile(Phrase("{value} can't stand here."), value=manifest.format_version))
        for name in manifest.files:
            if name not in self._archive.sizes:
                yield BadFile(Phrase("It lists {file}, which is missing."), file=name)

    def _parsed(self, entry: Entry, model: type) -> Any:
        """None if it has a fault, which is noted."""
        found = list(value_faults(entry.data))
        try:
            if not found:
                return layout.adapter(model).validate_json(entry.text, strict=True)
        except ValidationError as error:
            found += shape_faults(error)
        self._faults += map(entry.fault, found[: MOST_FAULTS + 1])
        return None

    def _parts(self, inspector: Inspector | None) -> Work[dict[str, list[Any]]]:
        parts: dict[str, list[Any]] = {section: [] for section in self._sections}
        done, whole = 0, sum(self._archive.sizes.values())
        for section in self._sections:
            for entry in entries(self._archive, file_of(section), careful=True):
                if (part := self._parsed(entry, layout.ENTRIES[section])) is not None:
                    self._note_id(section, part.id, entry)
                    self._faults += map(entry.fault, inspector.faults(section, part) if inspector else ())
                    if isinstance(part, PictureFile):
                        done += self._archive.sizes.get(part.file, 0)
                        part = self._picture(part, entry)
                    parts[section].append(part)
                if len(self._faults) > MOST_FAULTS:
                    return parts
                done += len(entry.text)
                if section not in CARD_SECTIONS or len(parts[section]) % _A_STEP == 0:
                    yield done / whole
        return parts

    def _note_id(self, section: str, name: str, entry: Entry) -> None:
        key = "cards" if section in CARD_SECTIONS else section, name
        if (first := self._ids.get(key)) is not None:
            phrase = Phrase("This id is already used in {file}, line {line}.")
            self._faults.append(entry.fault(BadFile(phrase, file=first.file, line=first.line)))
        self._ids.setdefault(key, entry._replace(text="", data=None))

    def _picture(self, listed: PictureFile, entry: Entry) -> Picture | None:
        self._used.add(listed.file)
        try:
            size = bounds.picture_size(self._archive, listed.file)
            if size is None or 0 in size:
                raise at(listed.file, BadFile(Phrase("It is not a PNG or JPEG picture.")))
            data = self._archive.read(listed.file)
            if (right := picture_id(data)) != listed.id:  # or it could stand in for another pack's picture
                phrase = Phrase("It is not the picture that has this id. If you changed it, its id is now “{name}”.")
                raise at(listed.file, BadFile(phrase, name=right))
        except BadFile as fault:
            self._faults.append(entry.fault(fault))
            return None
        return Picture(listed.id, listed.name, base64.b64encode(data).decode())
