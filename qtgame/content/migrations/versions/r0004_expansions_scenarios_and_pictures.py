"""What the editor adds to packs: expansions, looks, scenery, scenarios and pictures."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    for table, name, kind, empty in (
        ("pack", "expands", sa.String, ""),
        ("pack", "removed", sa.JSON, "[]"),
        ("pack", "frames", sa.JSON, "{}"),
        ("pack", "backs", sa.JSON, "{}"),
        ("pack", "stamp", sa.String, ""),
        ("mission", "fixed", sa.JSON, "[]"),
    ):
        op.add_column(table, sa.Column(name, kind, nullable=False, server_default=empty))
    lists = ("introduction", "seats", "packs", "options", "figures", "pieces", "goals", "events")
    _create(
        "scenario",
        sa.Column("icon", sa.String, nullable=False),
        sa.Column("seed", sa.Integer),
        sa.Column("outlast", sa.Boolean, nullable=False),
        *[sa.Column(name, sa.Integer, nullable=False) for name in ("hero", "starter", "rounds")],
        *[sa.Column(name, sa.JSON, nullable=False) for name in lists],
    )
    _create("picture", sa.Column("data", sa.String, nullable=False))


def _create(table: str, *columns: sa.schema.SchemaItem) -> None:
    op.create_table(
        table,
        sa.Column("pack_id", sa.String, sa.ForeignKey("pack.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("position", sa.Integer, nullable=False),
        sa.Column("name", sa.JSON, nullable=False),
        *columns,
    )
