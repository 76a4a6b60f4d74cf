"""Which packs would feel a change to one."""

from __future__ import annotations

from sqlmodel import select

from qtgame.content.database import Database
from qtgame.content.tables import PackRow, ScenarioRow
from qtgame.games.packs import Texts


def dependants(database: Database, pack_id: str) -> dict[str, Texts]:
    """The names, by id, of its expansions and theirs, and of packs whose scenarios bring any of those into play."""
    with database.reading() as session:
        packs = session.exec(select(PackRow.id, PackRow.name, PackRow.expands)).all()
        scenarios = session.exec(select(ScenarioRow.pack_id, ScenarioRow.packs)).all()
    family = {pack_id}
    while more := {each for each, _, base in packs if base in family} - family:
        family |= more
    found = family | {owner for owner, named in scenarios if family.intersection(named)}
    return dict(sorted((each, dict(name)) for each, name, _ in packs if each in found and each != pack_id))
