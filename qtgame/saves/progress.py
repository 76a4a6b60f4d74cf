"""Which tutorials, challenges and other scenarios the user has done. It outlasts their packs and their games."""

from sqlmodel import Field, SQLModel, select

from qtgame.content.database import Database
from qtgame.saves.setup import Setup


class SolvedRow(SQLModel, table=True):
    __tablename__ = "solved"

    pack: str = Field(primary_key=True)
    scenario: str = Field(primary_key=True)


def solved(database: Database) -> frozenset[tuple[str, str]]:
    """By pack and id."""
    with database.reading() as session:
        return frozenset((row.pack, row.scenario) for row in session.exec(select(SolvedRow)))


def copy_all(source: Database, target: Database) -> None:
    with target.writing() as session:
        for pack, scenario in solved(source):
            session.merge(SolvedRow(pack=pack, scenario=scenario))


def note_solved(database: Database, setup: Setup) -> None:
    if setup.scenario is not None and (pack := setup.scenario_pack()):
        with database.writing() as session:
            session.merge(SolvedRow(pack=pack, scenario=setup.scenario.id))
