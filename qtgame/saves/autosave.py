"""Autosaves: each match has its rows in the database, and each decision appends one in a transaction."""

import json
import time
import uuid
from typing import NamedTuple

from sqlmodel import Field, Session, SQLModel, col, delete, select

from qtgame.content.database import Database
from qtgame.engine.errors import BadFile
from qtgame.engine.words import Phrase
from qtgame.games.packs import Texts
from qtgame.saves.document import blaming, head_to_json, restore, seats_from_json, seats_to_json, step_to_json
from qtgame.saves.journal import Journal
from qtgame.saves.setup import Seat

_ORIGIN = Phrase("The autosave")


class AutosaveRow(SQLModel, table=True):
    __tablename__ = "autosave"

    id: int | None = Field(default=None, primary_key=True)
    game: str
    writer: str  # whoever wrote it last
    seats: str
    updated: float
    round: int
    over: bool
    winners: str
    ending: str
    scenario: str  # its names, or null
    branch: bool  # played on from a replay


class EntryRow(SQLModel, table=True):
    """Entry 0 is the head of a save, and each later one a step. Kept as text, so that damage is met in one place."""

    __tablename__ = "autosave_entry"

    autosave_id: int | None = Field(primary_key=True, foreign_key="autosave.id", ondelete="CASCADE")
    number: int = Field(primary_key=True)
    data: str


class Unfinished(NamedTuple):
    id: int
    game: str
    seats: tuple[Seat, ...]
    round: int
    updated: float
    scenario: Texts | None
    branch: bool


class Autosave:
    """Keeps one match's rows level with its journal."""

    def __init__(self, database: Database, row: int | None = None, writer: str = "", steps: int = 0) -> None:
        self._database = database
        self._row = row
        self._writer = writer
        self._steps = steps  # how many of the journal's steps the rows hold
        self._opening: int | None = None  # of the database, when they were written

    def forget_after(self, steps: int) -> None:
        self._steps = min(self._steps, steps)

    def write(self, journal: Journal, patient: bool = True) -> None:
        """If it fails, the next call writes what this one missed."""
        state, scenario = journal.match.state, journal.setup.scenario
        fields = {
            "game": journal.setup.game.id,
            "writer": uuid.uuid4().hex,
            "seats": json.dumps(seats_to_json(journal)),
            "updated": time.time(),
            "round": state.round,
            "over": bool(state.ending),
            "winners": json.dumps(state.winners),
            "ending": state.ending,
            "scenario": json.dumps(None if scenario is None else scenario.name),
            "branch": journal.branch,
        }
        with self._database.writing(patient) as session:
            row = None if self._row is None else session.get(AutosaveRow, self._row)
            kept = self._steps
            if row is not None and row.writer != self._writer:
                # A backup may hold its beginning. Else it was played on in another window: keep both games.
                shared = _steps_shared(session, row, journal) if self.is_displaced() else None
                row, kept = (None, 0) if shared is None else (row, shared)
            if row is None:
                row, kept = AutosaveRow.model_validate(fields), 0
                session.add(row)
                session.flush()
                session.add(EntryRow(autosave_id=row.id, number=0, data=json.dumps(head_to_json(journal))))
            else:
                row.sqlmodel_update(fields)
                session.exec(delete(EntryRow).where(col(EntryRow.autosave_id) == row.id, col(EntryRow.number) > kept))
            for number, step in enumerate(journal.steps[kept:], kept + 1):
                session.add(EntryRow(autosave_id=row.id, number=number, data=json.dumps(step_to_json(step))))
            written = row.id, row.writer
        self._row, self._writer = written
        self._steps, self._opening = len(journal.steps), self._database.openings

    def has_row(self, row: int) -> bool:
        return row == self._row and not self.is_displaced()

    def is_displaced(self) -> bool:
        """Its rows are in a database that another has replaced."""
        return self._opening is not None and self._database.replaced_since(self._opening)

    def move_to(self, database: Database) -> None:
        """The next write puts the whole match there."""
        if self._row is not None:
            discard(self._database, self._row)
            self._opening = database.openings - 1  # so that it counts as displaced until then
        self._database, self._row = database, None


def _entries(session: Session, row: AutosaveRow) -> dict[int, str]:
    return dict(session.exec(select(EntryRow.number, EntryRow.data).where(EntryRow.autosave_id == row.id)).all())


def _steps_shared(session: Session, row: AutosaveRow, journal: Journal) -> int | None:
    """How many steps the row holds, if the journal begins with just those."""
    entries = _entries(session, row)
    own = [head_to_json(journal), *map(step_to_json, journal.steps[: len(entries) - 1])]
    return len(own) - 1 if entries == dict(enumerate(map(json.dumps, own))) else None


def resume(database: Database, autosave_id: int) -> tuple[Journal, Autosave]:
    with database.reading() as session:
        row = session.get(AutosaveRow, autosave_id)
        if row is None:
            raise BadFile(Phrase("That autosave has been deleted."))
        entries = _entries(session, row)
        with blaming(_ORIGIN):
            head, *steps = (json.loads(entries[number]) for number in range(len(entries)))  # a gap is damage too
            journal = restore(head | {"seats": json.loads(row.seats), "steps": steps}, _ORIGIN)
        return journal, Autosave(database, row.id, row.writer, len(steps))


def move_all(source: Database, target: Database) -> None:
    """Finished matches too, in the order in which they were last played."""
    with source.reading() as session:
        rows = session.exec(select(col(AutosaveRow.id)).order_by(col(AutosaveRow.updated))).all()
    for row in filter(None, rows):
        Autosave(target).write(resume(source, row)[0])
        discard(source, row)


def unfinished(database: Database, most: int) -> list[Unfinished]:
    """Newest first."""
    query = select(AutosaveRow).where(~col(AutosaveRow.over)).order_by(col(AutosaveRow.updated).desc()).limit(most)
    with database.reading() as session:
        return [
            Unfinished(row.id or 0, row.game, seats_of(row), row.round, row.updated, scenario_of(row), row.branch)
            for row in session.exec(query)
        ]


def seats_of(row: AutosaveRow) -> tuple[Seat, ...]:
    try:
        return seats_from_json(json.loads(row.seats))
    except (LookupError, TypeError, ValueError):
        return ()  # still listed: opening it says what is wrong


def scenario_of(row: AutosaveRow) -> Texts | None:
    """Its names, which are none if the row is damaged."""
    try:
        names = json.loads(row.scenario)
        return None if names is None else {code: name for code, name in names.items() if isinstance(name, str)}
    except (AttributeError, TypeError, ValueError):
        return {}


def discard(database: Database, autosave_id: int) -> None:
    with database.writing() as session:
        session.exec(delete(AutosaveRow).where(col(AutosaveRow.id) == autosave_id))
