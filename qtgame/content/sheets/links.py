"""Linked sheets: which file a pack watches, and what it held when it was last taken."""

from __future__ import annotations

from dataclasses import asdict, replace
from pathlib import Path
from typing import NamedTuple

from sqlmodel import col, delete, select

from qtgame.content.database import Database
from qtgame.content.sheets.choices import Choices
from qtgame.content.tables import PackRow, SheetLinkRow
from qtgame.system.paths import path_of, text_of


class SheetLink(NamedTuple):
    pack: str
    path: Path
    choices: Choices
    signature: str
    ids: list[str]  # of the cards of its rows


def signature_of(path: Path) -> str:
    """It changes when the file is saved. Empty if the file isn't there."""
    try:
        status = path.stat()
    except OSError:
        return ""
    return f"{status.st_mtime_ns} {status.st_size} {status.st_ino}"


def link_signatures(database: Database) -> dict[str, tuple[Path, str]]:
    """By pack. Quick enough to ask for every moment."""
    with database.reading() as session:
        rows = session.exec(select(SheetLinkRow.pack_id, SheetLinkRow.path, SheetLinkRow.signature))
        return {pack: (path_of(path), signature) for pack, path, signature in rows}


def link_of(database: Database, pack: str) -> SheetLink | None:
    with database.reading() as session:
        row = session.get(SheetLinkRow, pack)
        return (
            None if row is None else SheetLink(pack, path_of(row.path), Choices(**row.choices), row.signature, row.ids)
        )


def store_link(database: Database, link: SheetLink) -> None:
    """Later saves remove only the cards whose rows have gone, and a misspelling in one makes no faction."""
    choices = asdict(replace(link.choices, remove_missing=False, new_factions=False))
    path = text_of(link.path.absolute())
    with database.writing() as session:
        if session.get(PackRow, link.pack) is not None:
            session.merge(
                SheetLinkRow(pack_id=link.pack, path=path, choices=choices, signature=link.signature, ids=link.ids)
            )


def drop_link(database: Database, pack: str) -> bool:
    """False if it had none."""
    with database.writing() as session:
        return bool(session.exec(delete(SheetLinkRow).where(col(SheetLinkRow.pack_id) == pack)).rowcount)
