"""A stranger's zip, read in place. Nothing is ever unpacked to disk, and no size that it claims is taken on trust."""

from __future__ import annotations

import io
import re
import stat
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from qtgame.content.limits import MEGABYTE, MOST_LISTING, MOST_UNPACKED
from qtgame.content.qtpack.faults import at
from qtgame.content.qtpack.layout import MANIFEST
from qtgame.engine.errors import BadFile
from qtgame.engine.words import Phrase
from qtgame.system.files import cause_of

_OUTSIDE = re.compile(r"^/|^[A-Za-z]:|(^|/)\.\.(/|$)")
_LITTER = re.compile(r"(^|/)(__MACOSX/|\.[^/]|Thumbs\.db$|desktop\.ini$)|/$")  # and folders
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, OverflowError, NotImplementedError, OSError)
_ENCRYPTED = 1


class _Sipping(io.FileIO):
    """`zipfile` reads its list of files in one piece, and makes an object of each before they can be counted."""

    def read(self, size: int | None = -1, /) -> bytes:
        if size is not None and size > MOST_LISTING:
            raise BadFile(Phrase("It has too many files: their list is over {most} MB."), most=MOST_LISTING // MEGABYTE)
        return super().read(size)


class Archive:
    """Names are counted from the manifest, which may be in a folder."""

    def __init__(self, zipped: zipfile.ZipFile) -> None:
        self._zip = zipped
        if sum(member.file_size for member in zipped.infolist()) > MOST_UNPACKED:
            raise BadFile(Phrase("It unpacks to more than {most} MB."), most=MOST_UNPACKED // MEGABYTE)
        members: dict[str, zipfile.ZipInfo] = {}
        for member in zipped.infolist():
            name = member.filename.replace("\\", "/").removeprefix("./")
            if _OUTSIDE.search(name) and name != "/":
                raise at(name, BadFile(Phrase("This name leads out of the pack.")))
            if name in members:
                raise at(name, BadFile(Phrase("Two files have this name.")))
            if name and not _LITTER.search(name):
                members[name] = member
        folder = _folder_of_manifest(list(members))
        self._members = {name.removeprefix(folder): each for name, each in members.items() if name.startswith(folder)}
        self.sizes = {name: member.file_size for name, member in self._members.items()}

    @contextmanager
    def open(self, name: str) -> Iterator[IO[bytes]]:
        """Read it a piece at a time: asked for all, `zipfile` inflates all that there is, whatever size was claimed."""
        member = self._members.get(name)
        if member is None:
            raise at(name, BadFile(Phrase("This file is missing.")))
        if member.flag_bits & _ENCRYPTED:
            raise BadFile(Phrase("It has a password. Zip it again without one."))
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):  # the others unpack without bound
            raise BadFile(Phrase("It is compressed in an unusual way. Zip it again with the Deflate method."))
        if stat.S_ISLNK(member.external_attr >> 16):
            raise at(name, BadFile(Phrase("This is a link, not a file.")))
        try:
            with self._zip.open(member) as file:
                yield file
        except _DAMAGE as error:
            raise at(name, BadFile(Phrase("This file is damaged."))) from error

    def read(self, name: str, most: int = MOST_UNPACKED) -> bytes:
        """Its first bytes, up to `most`."""
        with self.open(name) as file:
            return b"".join(file.read(min(MEGABYTE, most)) for _ in range(0, min(self.sizes[name] + 1, most), MEGABYTE))


def _folder_of_manifest(names: list[str]) -> str:
    folders = [name.removesuffix(MANIFEST) for name in names if name.rpartition("/")[2] == MANIFEST]
    if not folders:
        raise BadFile(Phrase("It is a zip, but not a pack: it has no {file}."), file=MANIFEST)
    outermost = min(folders, key=len)
    if not all(folder.startswith(outermost) for folder in folders):
        raise BadFile(Phrase("It holds several packs. Zip each by itself."))
    return outermost


@contextmanager
def open_archive(path: Path) -> Iterator[Archive]:
    try:
        if path.is_fifo():  # opening it would wait for ever
            raise BadFile(Phrase("It is not a pack: a pack is a zip file."))
        file = _Sipping(path)
    except OSError as error:
        raise BadFile(Phrase("It can't be read: {cause}."), cause=cause_of(error)) from error
    with file:
        start = b"?"
        try:
            start = file.read(2)
            if not b"PK".startswith(start):
                raise zipfile.BadZipFile
            zipped = zipfile.ZipFile(file)
        except _DAMAGE as error:
            if not start:
                raise BadFile(Phrase("The file is empty.")) from error
            if b"PK".startswith(start):
                raise BadFile(Phrase("It is cut off or damaged. Ask for another copy.")) from error
            raise BadFile(Phrase("It is not a pack: a pack is a zip file.")) from error
        with zipped:
            yield Archive(zipped)
