"""A first, quick pass over a pack file. It keeps nothing, and finds what is past a limit."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import Any

from qtgame.content import limits
from qtgame.content.images import image_size
from qtgame.content.limits import MEGABYTE
from qtgame.content.qtpack.archive import Archive
from qtgame.content.qtpack.entries import TOO_DEEP, Entry, entries
from qtgame.content.qtpack.faults import MOST_FAULTS, at
from qtgame.content.qtpack.layout import file_of
from qtgame.engine.errors import BadFile
from qtgame.engine.words import Phrase
from qtgame.games.declaration import MOST_COPIES
from qtgame.games.packs import CARD_SECTIONS
from qtgame.system.work import Work

_HEADS = (4096, 8 * MEGABYTE)  # a photograph's size may come after its thumbnail and its colour profile
_A_STEP = 200
_CROWDED = Phrase("Its JSON has more than {most} values.")


def check_sizes(archive: Archive) -> None:
    if sum(size for name, size in archive.sizes.items() if name.endswith(".json")) > limits.MOST_JSON:
        raise BadFile(Phrase("Its JSON is larger than {most} MB."), most=limits.MOST_JSON // MEGABYTE)


def _values_in(text: str) -> int:
    """At most: the commas of a sentence count too."""
    return text.count(",") + text.count("{") + text.count("[")


def entry_faults(entry: Entry) -> Iterator[BadFile]:
    """Most entries are too short to pass a limit, and are not looked into."""
    text = entry.text
    if len(text) <= limits.LONGEST_TEXT and text.count("{") + text.count("[") <= limits.MOST_DEPTH:
        return
    if _values_in(text) > limits.MOST_ENTRY_VALUES:
        yield BadFile(_CROWDED, most=limits.MOST_ENTRY_VALUES)
        return
    level: list[Any] = [entry.data]
    for _ in range(limits.MOST_DEPTH + 1):
        if any(len(each) > limits.LONGEST_TEXT for each in level if type(each) is str):
            yield BadFile(Phrase("A text is longer than {most} characters."), most=limits.LONGEST_TEXT)
        objects, lists = [each for each in level if type(each) is dict], [each for each in level if type(each) is list]
        if not objects and not lists:
            return
        level = [inner for each in (*objects, *map(dict.values, objects), *lists) for inner in each]
    yield BadFile(TOO_DEEP, most=limits.MOST_DEPTH)


class _Tally:
    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        self._counts: Counter[str] = Counter()
        self._cards = self._copies = self._values = 0
        self._pictures: set[str] = set()

    @property
    def is_full(self) -> bool:
        return (
            self._cards > limits.MOST_CARDS
            or self._copies > limits.MOST_ALL_COPIES
            or self._values > limits.MOST_VALUES
        )

    def add(self, section: str, entry: Entry) -> Iterator[BadFile]:
        """Yields the entry's own faults, and raises those of the whole pack."""
        self._counts[section] += 1
        self._values += _values_in(entry.text)
        if self._values > limits.MOST_VALUES:
            raise BadFile(_CROWDED, most=limits.MOST_VALUES)
        if self._counts[section] > (most := limits.MOST_PARTS.get(section, limits.MOST_CARDS + 1)):
            raise at(entry.file, BadFile(Phrase("It has more than {most} entries."), most=most))
        yield from entry_faults(entry)
        fields = entry.data if isinstance(entry.data, dict) else {}
        if section in CARD_SECTIONS:
            yield from self._card(fields.get("copies"), fields.get("abilities"))
        elif section == "pictures" and isinstance(name := fields.get("file"), str) and name in self._archive.sizes:
            yield from (at(name, fault) for fault in self._picture(name))

    def _card(self, copies: object, abilities: object) -> Iterator[BadFile]:
        self._cards += 1
        if self._cards > limits.MOST_CARDS:
            raise BadFile(Phrase("It has more than {most} cards."), most=limits.MOST_CARDS)
        if isinstance(abilities, list) and len(abilities) > limits.MOST_ABILITIES:
            yield BadFile(Phrase("It has more than {most} abilities."), most=limits.MOST_ABILITIES)
        if isinstance(copies, int) and copies > MOST_COPIES:
            yield BadFile(Phrase("It has more than {most} copies."), most=MOST_COPIES)
        elif isinstance(copies, int):
            self._copies += max(copies, 0)
        if self._copies > limits.MOST_ALL_COPIES:
            raise BadFile(Phrase("Its cards have more than {most} copies in all."), most=limits.MOST_ALL_COPIES)

    def _picture(self, name: str) -> Iterator[BadFile]:
        if name in self._pictures:  # or a small zip could have one large file read thousands of times
            yield BadFile(Phrase("Two pictures have this file."))
        elif self._archive.sizes[name] > limits.MOST_PICTURE_BYTES:
            yield BadFile(Phrase("It is larger than {most} MB."), most=limits.MOST_PICTURE_BYTES // MEGABYTE)
        elif (size := picture_size(self._archive, name)) is not None:
            if size[0] * size[1] > limits.MOST_MEGAPIXELS * 1_000_000:
                yield BadFile(Phrase("It is larger than {most} megapixels."), most=limits.MOST_MEGAPIXELS)
            elif max(size) > limits.LONGEST_SIDE:
                yield BadFile(Phrase("A side is longer than {most} pixels."), most=limits.LONGEST_SIDE)
        self._pictures.add(name)


def picture_size(archive: Archive, name: str) -> tuple[int, int] | None:
    return next(filter(None, (image_size(archive.read(name, most)) for most in _HEADS)), None)


def limit_faults(archive: Archive, sections: list[str]) -> Work[list[BadFile]]:
    """Also JSON that is broken, since nothing behind that can be counted."""
    tally, done, whole = _Tally(archive), 0, sum(archive.sizes[file_of(each)] for each in sections) + 1
    faults: list[BadFile] = []
    for section in sections:
        try:
            for number, entry in enumerate(entries(archive, file_of(section), careful=False)):
                faults += map(entry.fault, tally.add(section, entry))
                done += len(entry.text)
                if len(faults) > MOST_FAULTS:
                    return faults
                if number % _A_STEP == 0:
                    yield done / whole
        except BadFile as fault:
            faults.append(fault)
            if tally.is_full:
                break
    return faults
