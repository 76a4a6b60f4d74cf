"""Reading and writing whole files, with failures that name their cause."""

from __future__ import annotations

import contextlib
import errno
import os
from collections.abc import Iterator
from pathlib import Path

from qtgame.engine.errors import BadFile
from qtgame.engine.words import Phrase
from qtgame.system.drafts import draft_in

READ_ONLY = Phrase("it is read-only, or you lack permission")
DISK_FULL = Phrase("the disk is full")
_NOT_A_FOLDER = Phrase("a part of the path is a file, not a folder")
_UNWRITABLE = Phrase("Can't write {path}: {cause}.")
_A_FOLDER = Phrase("it is a folder")
_OUR_SUFFIXES = (".qtpack", ".zip", ".qtsave", ".json", ".csv", ".tsv", ".xlsx", ".pdf", ".png", ".html")
_CAUSES = {
    errno.ENOENT: Phrase("no such file or folder"),
    errno.EACCES: READ_ONLY,
    errno.EPERM: READ_ONLY,
    errno.EROFS: READ_ONLY,
    errno.ENOSPC: DISK_FULL,
    errno.EISDIR: _A_FOLDER,
    errno.ENOTDIR: _NOT_A_FOLDER,
    errno.EEXIST: _NOT_A_FOLDER,
}


def cause_of(error: OSError) -> Phrase | str:
    return _CAUSES.get(error.errno or 0) or error.strerror or str(error)


def read_file(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise BadFile(Phrase("Can't read {path}: {cause}."), path=path, cause=cause_of(error)) from error


@contextlib.contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BadFile(_UNWRITABLE, path=path, cause=cause_of(error)) from error


def check_suffix(path: Path, *fitting: str) -> None:
    """A name that suits another of our kinds of file is a slip, which would overwrite such a file."""
    suffix = path.suffix.lower()
    if suffix in _OUR_SUFFIXES and suffix not in fitting:
        phrase = Phrase("{path} is not written: {suffix} is for another kind of file. End the name in {fitting}.")
        raise BadFile(phrase, path=path, suffix=suffix, fitting=fitting[0])


@contextlib.contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """An empty file beside the target, which is renamed over it at the end. A failure leaves the old file whole."""
    with draft_in(path.parent) as draft, _writing(path):
        draft.touch(exist_ok=False)
        yield draft
        with draft.open("ab") as file:
            os.fsync(file.fileno())
        draft.replace(path)


@contextlib.contextmanager
def filling(folder: Path) -> Iterator[Path]:
    """An empty folder, whose files move into the target at the end. That is made if need be, and keeps its others."""
    with draft_in(next(filter(os.path.lexists, (folder, *folder.parents)), folder)) as draft, _writing(folder):
        draft.mkdir()
        yield draft
        moves = {file: folder / file.name for file in sorted(draft.iterdir())}
        for target in moves.values():
            if target.is_dir():
                raise BadFile(_UNWRITABLE, path=target, cause=_A_FOLDER)
        folder.mkdir(parents=True, exist_ok=True)
        for file, target in moves.items():
            with _writing(target):
                file.replace(target)


def check_writable(path: Path) -> None:
    """Before long work, so that a mistyped folder doesn't waste it."""
    with draft_in(path.parent) as draft, _writing(path):
        if path.is_dir():
            raise BadFile(_UNWRITABLE, path=path, cause=_A_FOLDER)
        draft.touch(exist_ok=False)


def write_file(path: Path, data: bytes) -> None:
    with replacing(path) as draft:
        draft.write_bytes(data)
