"""Opens the one SQLite database: creates it, migrates it after a backup, and refreshes the base packs."""

from __future__ import annotations

import json
import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import Self

from sqlalchemy import Connection, Engine, event
from sqlalchemy.exc import DBAPIError
from sqlalchemy.pool import QueuePool
from sqlmodel import Session, create_engine

from qtgame.content.backups import FILE_NAME, copy_database, damaged, identity, is_damage, is_garbled, refuse_loss
from qtgame.content.library import refresh_base_packs
from qtgame.engine.errors import StorageError
from qtgame.engine.words import Phrase
from qtgame.system.files import DISK_FULL, READ_ONLY, cause_of
from qtgame.system.paths import data_folder

REVISION = "0006"  # the newest migration; knowing it here saves importing Alembic at every start
_WAIT_SECONDS = 10

_CAUSES = {
    sqlite3.SQLITE_READONLY: READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: READ_ONLY,
    sqlite3.SQLITE_FULL: DISK_FULL,
    sqlite3.SQLITE_IOERR_SHMSIZE: DISK_FULL,  # no room for the log's index: how a start meets a full disk
    sqlite3.SQLITE_BUSY: Phrase("another program has locked it"),
}


class Database:
    """Use it from one thread at a time. Every failure is raised as StorageError."""

    def __init__(self, path: Path | None) -> None:
        """With no path it lives in memory, which lets people play when the data folder can't be used."""
        self.path = path
        as_json = json.JSONEncoder(default=asdict).encode  # so that a part's row needs no deep copy of it
        self.engine: Engine = create_engine(
            "sqlite://", creator=self._connect, poolclass=QueuePool, pool_size=1, json_serializer=as_json
        )
        event.listen(self.engine, "begin", _begin)
        self._writer = self.engine.execution_options(writing=True)
        self._file: tuple[int, int] | None = None  # the one that is connected to
        self.openings = 0  # it goes up when another file has taken that one's place
        try:
            self._prepare()
        except BaseException:
            self.close()
            raise

    @classmethod
    def open(cls) -> Self:
        return cls(data_folder() / FILE_NAME)

    def close(self) -> None:
        self.engine.dispose()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _prepare(self) -> None:
        if self.path is not None:
            _make_folder(self.path.parent)
        with self._failures():
            self._migrate()
        self._file = None if self.path is None else identity(self.path)
        self.openings += 1
        refresh_base_packs(self)

    def replaced_since(self, opening: int) -> bool:
        """Or emptied, which SQLite doesn't notice while the pages that it needs are in its log."""
        return opening != self.openings or (
            self.path is not None and (self._file is None or identity(self.path, unless_empty=True) != self._file)
        )

    def _follow(self) -> None:
        """If another program has restored a backup, or this one would go on writing to the file that was set aside."""
        if self.replaced_since(self.openings):
            self.close()
            self._file = None  # once it is closed, a new file may be given the same identity
            self._prepare()

    @contextmanager
    def reading(self) -> Iterator[Session]:
        self._follow()
        with self._failures(), Session(self.engine) as session:
            yield session

    @contextmanager
    def writing(self, patient: bool = True) -> Iterator[Session]:
        """One transaction. It takes the write lock at the start, and if `patient` it waits for that."""
        self._follow()
        engine = self._writer if patient else self._writer.execution_options(patient=False)
        with self._failures(), Session(engine) as session, session.begin():
            yield session

    @contextmanager
    def _failures(self) -> Iterator[None]:
        try:
            yield
        except (DBAPIError, sqlite3.Error, json.JSONDecodeError) as error:
            original = error.orig if isinstance(error, DBAPIError) else error
            code = getattr(original, "sqlite_errorcode", 0)
            cause = _CAUSES.get(code) or _CAUSES.get(code & 0xFF) or str(original)
            # SQLite doesn't notice damage inside a value.
            if isinstance(error, json.JSONDecodeError) or (original is not None and is_damage(original)):
                raise damaged(self.path) from error
            raise StorageError(
                Phrase("Can't use the database {path}: {cause}."), path=self.path, cause=cause
            ) from error

    def _connect(self) -> sqlite3.Connection:
        # No isolation level: `_begin` starts transactions, so that schema changes are inside them too.
        connection = sqlite3.connect(
            self.path or ":memory:", timeout=_WAIT_SECONDS, isolation_level=None, check_same_thread=False
        )
        try:
            _use_wal(connection)
            connection.execute("PRAGMA synchronous = NORMAL")
            connection.execute("PRAGMA foreign_keys = ON")
        except sqlite3.Error:
            connection.close()
            raise
        return connection

    def _migrate(self) -> None:
        with self.engine.connect() as connection:
            if (found := _revision(connection)) == REVISION:
                return
        if is_garbled(found):
            raise damaged(self.path)
        if not found and self.path is not None:
            refuse_loss(self.path)
        from qtgame.content.migrations import known_revisions, upgrade

        with self._writer.begin() as connection:
            found = _revision(connection)  # another process may have migrated it while this one waited
            if found and found not in known_revisions():
                raise StorageError(
                    Phrase("The database {path} was made by a newer version of the app. Update the app to use it."),
                    path=self.path,
                )
            if found and found != REVISION:
                self._back_up(found)
            upgrade(connection)

    def _back_up(self, revision: str) -> None:
        if self.path is not None:
            copy_database(self.path, self.path.with_name(f"{self.path.stem}-before-upgrade-from-{revision}.db"))


def _make_folder(folder: Path) -> None:
    unusable = Phrase("Can't use the data folder {path}: {cause}.")
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise StorageError(unusable, path=folder, cause=cause_of(error)) from error
    if not os.access(folder, os.W_OK):
        raise StorageError(unusable, path=folder, cause=READ_ONLY)


def _begin(connection: Connection) -> None:
    options = connection.get_execution_options()
    if options.get("patient", True):
        connection.exec_driver_sql("BEGIN IMMEDIATE" if options.get("writing") else "BEGIN")
        return
    connection.exec_driver_sql("PRAGMA busy_timeout = 0")
    try:
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    finally:
        connection.exec_driver_sql(f"PRAGMA busy_timeout = {round(_WAIT_SECONDS * 1000)}")


def _use_wal(connection: sqlite3.Connection) -> None:
    """SQLite doesn't wait for the lock that this switch needs, and two first starts can meet here."""
    deadline = time.monotonic() + _WAIT_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.02)
        else:
            return


def _revision(connection: Connection) -> str:
    if connection.exec_driver_sql("SELECT 1 FROM sqlite_master WHERE name = 'alembic_version'").scalar() is None:
        return ""
    return str(connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar() or "")
