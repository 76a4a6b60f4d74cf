"""Reading and writing whole files, with failures that name their cause."""

from __future__ import annotations

import contextlib
import errno
import os
import uuid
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


def write_file(path: Path, data: bytes) -> None:
    """Write beside the target, then rename over it, so that a failure leaves the old file whole."""
    draft = path.parent / f".{uuid.uuid4().hex}.tmp"
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise BadFile(Phrase("Can't write {path}: {cause}."), path=path, cause=cause_of(error)) from error
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()
