"""Copies of the database, and the way back from a damaged one. Nothing here ever overwrites the user's only copy."""

from __future__ import annotations

import os
import sqlite3
import time
from contextlib import closing
from datetime import date, datetime
from pathlib import Path
from typing import NamedTuple

from qtgame.engine.errors import BadFile, StorageError
from qtgame.engine.words import Phrase
from qtgame.system.files import DISK_FULL, cause_of, replacing

FILE_NAME = "workshop.db"
_FOLDER = "backups"
_DAYS_KEPT = 7  # of those on which the app was used
_STALE_SECONDS = 3000  # a little under the hour at which the windows ask
_COMPANIONS = ("-wal", "-shm")
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


class DamagedDatabase(StorageError):
    """It can be set aside."""

    def __init__(self, phrase: Phrase, /, path: Path | None = None) -> None:
        super().__init__(phrase, path=path)
        self.file = None if path is None else identity(path)  # a sound one may have its name when the user answers


def is_damage(error: BaseException) -> bool:
    """Text that is not UTF-8 is noticed by Python, whose error has no code."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGE or str(error).startswith("Could not decode to UTF-8")


def is_garbled(revision: str) -> bool:
    """Any other name that is not known may be a later release's."""
    return not (revision.isascii() and revision.isprintable())


def damaged(path: Path | None) -> DamagedDatabase:
    return DamagedDatabase(Phrase("Can't use the database {path}: it is damaged, or not a database."), path=path)


def identity(path: Path, unless_empty: bool = False) -> tuple[int, int] | None:
    """Which file has this name now. It changes when a program sets the database aside."""
    try:
        status = path.stat()
    except OSError:
        return None
    return None if unless_empty and not status.st_size else (status.st_dev, status.st_ino)


def refuse_loss(path: Path) -> None:
    """For a database with nothing in it. Were it taken for a new one, its backups would be replaced day by day."""
    if _daily(path):
        raise DamagedDatabase(Phrase("The database {path} is empty or has gone, but it has backups."), path=path)


def copy_database(source: Path, target: Path) -> None:
    """Safe while others write. A copy appears whole or not at all, and only if it is sound."""
    unwritten = Phrase("Can't back the database up to {path}: {cause}.")
    try:
        target.parent.mkdir(exist_ok=True)
        with (
            replacing(target) as draft,
            closing(sqlite3.connect(source)) as original,
            closing(sqlite3.connect(draft)) as copy,
        ):
            original.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")  # so that it is one file
            if not _is_sound(copy):
                raise damaged(source)
    except sqlite3.Error as error:
        if is_damage(error):
            raise damaged(source) from error
        cause = DISK_FULL if error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_FULL else str(error)
        raise StorageError(unwritten, path=target, cause=cause) from error
    except OSError as error:
        raise StorageError(unwritten, path=target, cause=cause_of(error)) from error
    except BadFile as error:
        raise StorageError(error.phrase, **error.blanks) from error


def _is_sound(connection: sqlite3.Connection) -> bool:
    """SQLite's own check passes an empty file, and doesn't look inside values."""
    if connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
        return False
    columns = connection.execute(
        "SELECT t.name, c.name, c.type FROM sqlite_master t, pragma_table_info(t.name) c WHERE t.type = 'table'"
    ).fetchall()
    if not any(table == "alembic_version" for table, _, _ in columns):
        return False
    for table, name, kind in columns:
        if kind in ("JSON", "VARCHAR"):
            valid = f'json_valid("{name}")' if kind == "JSON" else "1"
            # The text is fetched so that it is decoded, which raises if it can't be.
            values = connection.execute(f'SELECT "{name}", {valid} FROM "{table}" WHERE "{name}" NOTNULL')
            if not all(sound for _, sound in values):
                return False
    return not any(is_garbled(name) for (name,) in connection.execute("SELECT version_num FROM alembic_version"))


def _daily(path: Path) -> list[Path]:
    return sorted((path.parent / _FOLDER).glob(f"{path.stem}-????-??-??.db"))


def back_up_if_due(path: Path, today: date) -> None:
    """A copy for each day, made again every hour. Old copies go only after a sound new one is made."""
    target = path.parent / _FOLDER / f"{path.stem}-{today.isoformat()}.db"
    if path.exists() and (not target.exists() or time.time() - target.stat().st_mtime > _STALE_SECONDS):
        copy_database(path, target)
        for old in [each for each in _daily(path) if each != target][: 1 - _DAYS_KEPT]:
            old.unlink(missing_ok=True)


def last_good_backup(path: Path) -> Path | None:
    """Of the daily ones, and those from before an upgrade."""
    copies = [*_daily(path), *path.parent.glob(f"{path.stem}-before-upgrade-*.db")]
    for copy in sorted(copies, key=os.path.getmtime, reverse=True):
        try:
            with closing(sqlite3.connect(copy)) as connection:
                if _is_sound(connection):
                    return copy
        except sqlite3.Error:
            continue
    return None


def set_aside(path: Path, backup: Path | None) -> Path:
    """Rename the database, and put the backup in its place if there is one. Returns its new name.

    With none, the daily backups are set aside too, where those of the new database won't replace them.
    """
    stem, number = f"{path.stem}-damaged-{datetime.now():%Y-%m-%d-%H%M%S}", 1
    while (aside := path.with_name(f"{stem}-{number}.db")).exists():
        number += 1
    fresh = path.with_name(f"{path.stem}-restored.db")
    if backup is not None:
        copy_database(backup, fresh)  # first, so that a full disk leaves all as it was
    try:
        for suffix in (*_COMPANIONS, ""):  # a log that stayed behind would be played into the backup
            if (part := path.with_name(path.name + suffix)).exists():
                part.rename(aside.with_name(aside.name + suffix))
        if backup is not None:
            fresh.rename(path)
        elif _daily(path):
            (path.parent / _FOLDER).rename(path.with_name(f"{aside.stem}-{_FOLDER}"))
    except OSError as error:
        phrase = Phrase("Can't set {path} aside: {cause}. Close the app's other windows, and try again.")
        raise StorageError(phrase, path=path, cause=cause_of(error)) from error
    return aside


class Recovery(NamedTuple):
    """What the user chose to do about a damaged database."""

    path: Path
    damaged: tuple[int, int] | None  # its identity
    backup: Path | None

    def carry_out(self) -> None:
        """Unless that has been done in another window, and the file there now is a sound one."""
        if identity(self.path) == self.damaged:
            set_aside(self.path, self.backup)
