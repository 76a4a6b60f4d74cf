"""Changes to a stored pack, part by part. Each is refused if the pack has changed since its writer read it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import fields
from typing import NamedTuple

from sqlalchemy import bindparam, insert, update
from sqlmodel import Session, col, delete, func, select

from qtgame.content.database import Database
from qtgame.content.library import load_pack, new_stamp, refuse_base, table_of
from qtgame.content.tables import PARTS, PackRow
from qtgame.games.packs import HEAD, SECTIONS, Pack, Part

# Built once: building a statement takes longer than running it, and the editor writes at every key.
_PACKS, _TABLES = table_of(PackRow), {section: table_of(row) for section, row in PARTS.items()}
_RESTAMP = update(_PACKS).where(_PACKS.c.id == bindparam("pack"), _PACKS.c.stamp == bindparam("old"))
_INSERT = {section: insert(table) for section, table in _TABLES.items()}
_DELETE = {
    section: table.delete().where(table.c.pack_id == bindparam("pack"), table.c.id == bindparam("gone"))
    for section, table in _TABLES.items()
}


class Stale(Exception):
    """Someone else has changed or deleted the pack. Nothing was written."""


class Row(NamedTuple):
    """A part as it is to be; None takes it away. In the section HEAD it is the pack, whose lists are not read."""

    section: str
    id: str
    part: Part | Pack | None
    position: int = 0


def stamps(database: Database) -> dict[str, str]:
    with database.reading() as session:
        return dict(session.exec(select(PackRow.id, PackRow.stamp)).all())


def game_of(database: Database, pack_id: str) -> str:
    with database.reading() as session:
        game = session.exec(select(PackRow.game).where(PackRow.id == pack_id)).first()
    return game or load_pack(database, pack_id).game  # which says that there is no such pack


def section_sizes(database: Database) -> Counter[tuple[str, str]]:
    """By pack and section."""
    sizes: Counter[tuple[str, str]] = Counter()
    with database.reading() as session:
        for section, table in PARTS.items():
            for pack, count in session.exec(select(table.pack_id, func.count()).group_by(table.pack_id)):
                sizes[pack, section] = count
    return sizes


def _restamp(session: Session, pack_id: str, stamp: str) -> str:
    refuse_base(pack_id)
    fresh = new_stamp()
    if not session.connection().execute(_RESTAMP, {"pack": pack_id, "old": stamp, "stamp": fresh}).rowcount:
        raise Stale
    return fresh


def write_rows(database: Database, pack_id: str, stamp: str, rows: Iterable[Row]) -> str:
    """All or none. Returns the pack's new stamp."""
    gone: dict[str, list[str]] = {}
    added: dict[str, list[dict[str, object]]] = {}
    with database.writing() as session:
        fresh = _restamp(session, pack_id, stamp)
        for section, name, part, position in rows:
            if section == HEAD and part is not None:
                head = {each.name: getattr(part, each.name) for each in fields(part) if each.name not in SECTIONS}
                session.exec(update(table_of(PackRow)).where(col(PackRow.id) == pack_id).values(head))
                continue
            gone.setdefault(section, []).append(name)
            if part is not None:
                added.setdefault(section, []).append(vars(part) | {"pack_id": pack_id, "position": position})
        for section, names in gone.items():
            session.connection().execute(_DELETE[section], [{"pack": pack_id, "gone": name} for name in names])
        for section, values in added.items():
            session.connection().execute(_INSERT[section], values)
    return fresh


def delete_pack(database: Database, pack_id: str, stamp: str) -> None:
    with database.writing() as session:
        _restamp(session, pack_id, stamp)
        session.exec(delete(PackRow).where(col(PackRow.id) == pack_id))
