"""Packs into the database and out of it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict
from hashlib import sha256
from typing import TYPE_CHECKING, NamedTuple

from pydantic import ValidationError
from sqlmodel import Session, col, delete, func, select

from qtgame.content.packfile import first_fault, pack_from_json, read_pack, repeated_ids
from qtgame.content.tables import CardRow, FactionRow, FixtureRow, MissionRow, PackPart, PackRow, RoomRow, VillageRow
from qtgame.engine.errors import BadSetup, StorageError
from qtgame.engine.words import Phrase
from qtgame.games.declaration import Game
from qtgame.games.packs import Pack
from qtgame.system.files import read_file
from qtgame.system.paths import RESOURCES

if TYPE_CHECKING:
    from qtgame.content.database import Database

BASE_PACKS = RESOURCES / "packs"
_PLACE = {"pack_id", "position"}
_PARTS: dict[str, type[PackPart]] = {
    "factions": FactionRow,
    "cards": CardRow,
    "missions": MissionRow,
    "villages": VillageRow,
    "rooms": RoomRow,
    "fixtures": FixtureRow,
}


class PackSummary(NamedTuple):
    id: str
    game: str
    name: dict[str, str]
    version: str
    base: bool
    designs: int
    cards: int  # counting copies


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


def store_pack(database: Database, pack: Pack) -> None:
    """Add a user's pack, or replace it whole."""
    if pack.id.endswith("-base"):  # kept for the base packs of later games too
        raise BadSetup(Phrase("Base packs are read-only, and only their ids end in “-base”: “{name}”."), name=pack.id)
    if repeated := repeated_ids(pack):
        raise BadSetup(Phrase("Pack “{pack}” uses the id “{name}” twice."), pack=pack.id, name=repeated[0])
    with database.writing() as session:
        _replace(session, pack, None)


def _replace(session: Session, pack: Pack, digest: str | None) -> None:
    session.exec(delete(PackRow).where(col(PackRow.id) == pack.id))
    fields = asdict(pack)
    parts = {table: fields.pop(name) for name, table in _PARTS.items()}
    session.add(PackRow(**fields, shipped_digest=digest))
    session.flush()
    for table, rows in parts.items():
        session.add_all(table(**each, pack_id=pack.id, position=i) for i, each in enumerate(rows))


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
                row.id, row.game, row.name, row.version, bool(row.shipped_digest), designs[row.id], cards[row.id]
            )
            for row in session.exec(select(PackRow))
        ]
    return sorted(packs, key=lambda pack: (not pack.base, pack.id))


def load_pack(database: Database, pack_id: str) -> Pack:
    with database.reading() as session:
        known = sorted(session.exec(select(PackRow.id)))
        if pack_id not in known:
            raise BadSetup(
                Phrase("Unknown pack “{name}”. The packs are: {known}."), name=pack_id, known=", ".join(known)
            )
        fields = session.get_one(PackRow, pack_id).model_dump(exclude={"shipped_digest"})
        for name, table in _PARTS.items():
            rows = select(table).where(table.pack_id == pack_id).order_by(col(table.position))
            fields[name] = [row.model_dump(exclude=_PLACE, warnings=False) for row in session.exec(rows)]
    try:
        return pack_from_json(fields)
    except ValidationError as error:
        damaged = Phrase("Pack “{name}” is damaged in the database, at {place}: {cause}.")
        raise StorageError(damaged, name=pack_id, **first_fault(error)) from error


def choose_packs(database: Database, game: Game, ids: Sequence[str]) -> list[Pack]:
    """The packs named, or else the game's base pack."""
    packs = [load_pack(database, pack_id) for pack_id in ids or [game.base_pack]]
    for pack in packs:
        if pack.game != game.id:
            raise BadSetup(
                Phrase("Pack “{name}” is for the game “{other}”, not “{game}”."),
                name=pack.id,
                other=pack.game,
                game=game.id,
            )
    return packs
