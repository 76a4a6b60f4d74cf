"""Tutorials and challenges, which of them are done, and how each finished game ended."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

_ENDS = """
    SELECT autosave.id, head.data, last.data FROM autosave
    JOIN autosave_entry head ON head.autosave_id = autosave.id AND head.number = 0
    JOIN autosave_entry last ON last.autosave_id = autosave.id
        AND last.number = (SELECT max(number) FROM autosave_entry WHERE autosave_id = autosave.id)
    WHERE autosave.over
"""


def upgrade() -> None:
    for table, name, kind, empty in (
        ("scenario", "grade", sa.Integer, "0"),
        ("scenario", "tutorial", sa.JSON, "[]"),
        ("autosave", "winners", sa.String, "[]"),
        ("autosave", "ending", sa.String, ""),
        ("autosave", "scenario", sa.String, "null"),
        ("autosave", "branch", sa.Boolean, "0"),
    ):
        op.add_column(table, sa.Column(name, kind, nullable=False, server_default=empty))
    op.create_table(
        "solved",
        sa.Column("pack", sa.String, primary_key=True),
        sa.Column("scenario", sa.String, primary_key=True),
    )
    _note_results(op.get_bind())


def _note_results(connection: sa.Connection) -> None:
    results = []
    for row, head, last in connection.execute(sa.text(_ENDS)):
        try:
            scenario = json.loads(head).get("scenario")
            end = next(args for key, args, _ in json.loads(last)["events"] if key == "end")
            name = json.dumps(scenario and scenario["name"])
            results.append({"row": row, "winners": json.dumps(end["winners"]), "ending": end["ending"], "name": name})
        except (LookupError, TypeError, ValueError, AttributeError, StopIteration):
            continue  # a damaged game stays listed, and opening it says what is wrong
    change = sa.text("UPDATE autosave SET winners = :winners, ending = :ending, scenario = :name WHERE id = :row")
    for result in results:
        connection.execute(change, result)
