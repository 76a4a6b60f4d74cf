"""Whole packs into the database and out of it."""

from __future__ import annotations

import gc
import uuid
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from typing import TYPE_CHECKING, Any, NamedTuple

from pydantic import ValidationError
from sqlalchemy import Table, insert
from sqlmodel import Session, SQLModel, col, delete, func, select

from qtgame.content.packfile import first_fault, pack_from_json, pack_to_json, read_pack, repeated_ids
from qtgame.content.tables import PARTS, CardRow, MissionRow, PackRow, VillageRow
from qtgame.engine.errors import BadSetup, StorageError
from qtgame.engine.words import Phrase
from qtgame.games.packs import Pack
from qtgame.system.files import read_file
from qtgame.system.paths import RESOURCES

if TYPE_CHECKING:
    from qtgame.content.database import Database

BASE_PACKS = RESOURCES / "packs"
Positions = dict[tuple[str, str], int]  # by section and id. They keep a list in order, and may have gaps


class PackSummary(NamedTuple):
    id: str
    game: str
    name: dict[str, str]
    version: str
    base: bool
    designs: int
    cards: int  # counting copies
    expands: str = ""


class Stored(NamedTuple):
    pack: Pack
    stamp: str
    positions: Positions


def is_base(pack_id: str) -> bool:
    """Such ids are kept for the base packs of later games too."""
    return pack_id.endswith("-base")


def refuse_base(pack_id: str) -> None:
    if is_base(pack_id):
        raise BadSetup(Phrase("Base packs are read-only, and only their ids end in “-base”: “{name}”."), name=pack_id)


def table_of(row: type[SQLModel]) -> Table:
    """For rows in bulk, where making an object of each would take most of the time."""
    return SQLModel.metadata.tables[str(row.__tablename__)]


def new_stamp() -> str:
    return uuid.uuid4().hex


def refresh_base_packs(database: Database) -> None:
    """Load each shipped pack whose file has changed. Users' packs are not touched."""
    with database.reading() as session:
        stored = dict(session.exec(select(PackRow.id, PackRow.shipped_digest)).all())
    for path in sorted(BASE_PACKS.glob("*.json")):
        digest = sha256(read_file(path)).hexdigest()
        if stored.get(path.stem) != digest:
            pack = read_pack(path)
            with database.writing() as session:
                _replace(session, pack, digest)


def store_pack(database: Database, pack: Pack, new: bool = False, positions: Positions | None = None) -> None:
    """Add a user's pack or, unless it must be `new`, replace it whole."""
    refuse_base(pack.id)
    if repeated := repeated_ids(pack):
        raise BadSetup(Phrase("Pack “{pack}” uses the id “{name}” twice."), pack=pack.id, name=repeated[0])
    with database.writing() as session:
        if new and session.exec(select(PackRow.id).where(PackRow.id == pack.id)).first() is not None:
            raise BadSetup(Phrase("There is already a pack with the id “{name}”."), name=pack.id)
        _replace(session, pack, None, positions)


def replace_pack(database: Database, pack: Pack, stamp: str, positions: Positions | None = None) -> bool:
    """False, with nothing written, if the stored pack has changed or gone since it had this stamp."""
    refuse_base(pack.id)
    with database.writing() as session:
        if session.exec(select(PackRow.stamp).where(PackRow.id == pack.id)).first() != stamp:
            return False
        _replace(session, pack, None, positions)
        return True


def _replace(session: Session, pack: Pack, digest: str | None, positions: Positions | None = None) -> None:
    session.exec(delete(PackRow).where(col(PackRow.id) == pack.id))
    fields = pack_to_json(pack)
    parts = {section: fields.pop(section) for section in PARTS}
    session.exec(insert(table_of(PackRow)).values(**fields, stamp=new_stamp(), shipped_digest=digest))
    for section, rows in parts.items():
        for index, row in enumerate(rows):
            row.update(pack_id=pack.id, position=index if positions is None else positions[section, row["id"]])
        if rows:
            session.exec(insert(table_of(PARTS[section])), params=rows)


def list_packs(database: Database) -> list[PackSummary]:
    """Base packs first."""
    with database.reading() as session:
        designs: Counter[str] = Counter()
        cards: Counter[str] = Counter()
        for table in (CardRow, MissionRow, VillageRow):
            sizes = select(table.pack_id, func.count(), func.sum(table.copies)).group_by(table.pack_id)
            for pack, rows, copies in session.exec(sizes):
                designs[pack] += rows
                cards[pack] += copies
        packs = [
            PackSummary(
                row.id, row.game, row.name, row.version, is_base(row.id), designs[row.id], cards[row.id], row.expands
            )
            for row in session.exec(select(PackRow))
        ]
    return sorted(packs, key=lambda pack: (not pack.base, pack.id))


def load_pack(database: Database, pack_id: str) -> Pack:
    return load_stored(database, pack_id).pack


@contextmanager
def _collector_paused() -> Iterator[None]:
    """A large pack is many objects and no garbage, and looking for some took a third of the time."""
    running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if running:
            gc.enable()


@_collector_paused()
def load_stored(database: Database, pack_id: str) -> Stored:
    positions = {}
    with database.reading() as session:
        known = sorted(session.exec(select(PackRow.id)))
        if pack_id not in known:
            raise BadSetup(
                Phrase("Unknown pack “{name}”. The packs are: {known}."), name=pack_id, known=", ".join(known)
            )
        fields: dict[str, Any] = session.get_one(PackRow, pack_id).model_dump(
            exclude={"shipped_digest"}, warnings=False
        )
        for section, row in PARTS.items():
            table = table_of(row)
            query = table.select().where(table.c.pack_id == pack_id).order_by(table.c.position, table.c.id)
            result = session.connection().execute(query)
            names = list(map(str, result.keys()))
            fields[section] = [dict(zip(names, values, strict=True)) for values in result]
            for part in fields[section]:
                del part["pack_id"]
                positions[section, part["id"]] = part.pop("position")
    stamp = fields.pop("stamp")
    try:
        return Stored(pack_from_json(fields), stamp, positions)
    except ValidationError as error:
        damaged = Phrase("Pack “{name}” is damaged in the database, at {place}: {cause}.")
        raise StorageError(damaged, name=pack_id, **first_fault(error)) from error
