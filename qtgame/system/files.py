"""Reading and writing whole files, with failures that name their cause."""

from __future__ import annotations

import contextlib
import errno
import os
import shutil
import uuid
from collections.abc import Iterator
from pathlib import Path

from qtgame.engine.errors import BadFile
from qtgame.engine.words import Phrase

READ_ONLY = Phrase("it is read-only, or you lack permission")
DISK_FULL = Phrase("the disk is full")
_NOT_A_FOLDER = Phrase("a part of the path is a file, not a folder")
_CAUSES = {
    errno.ENOENT: Phrase("no such file or folder"),
    errno.EACCES: READ_ONLY,
    errno.EPERM: READ_ONLY,
    errno.EROFS: READ_ONLY,
    errno.ENOSPC: DISK_FULL,
    errno.EISDIR: Phrase("it is a folder"),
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


def _unwritable(path: Path, error: OSError) -> BadFile:
    return BadFile(Phrase("Can't write {path}: {cause}."), path=path, cause=cause_of(error))


@contextlib.contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """An empty file beside the target, which is renamed over it at the end. A failure leaves the old file whole."""
    draft = path.parent / f".{uuid.uuid4().hex}.tmp"
    try:
        draft.touch(exist_ok=False)
        yield draft
        with draft.open("ab") as file:
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise _unwritable(path, error) from error
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


@contextlib.contextmanager
def filling(folder: Path) -> Iterator[Path]:
    """An empty folder, whose files move into the target at the end. That is made if need be, and keeps its others."""
    draft = (folder if os.path.lexists(folder) else folder.parent) / f".{uuid.uuid4().hex}.tmp"
    try:
        draft.mkdir()
        yield draft
        folder.mkdir(exist_ok=True)
        for file in list(draft.iterdir()):
            file.replace(folder / file.name)
    except OSError as error:
        raise _unwritable(folder, error) from error
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def write_file(path: Path, data: bytes) -> None:
    with replacing(path) as draft:
        draft.write_bytes(data)
