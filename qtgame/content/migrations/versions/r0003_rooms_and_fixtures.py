"""The faces of a dungeon's tiles, and its other parts."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    for table, further in (("room", ("tile", "arrows", "tint")), ("fixture", ())):
        op.create_table(
            table,
            sa.Column("pack_id", sa.String, sa.ForeignKey("pack.id", ondelete="CASCADE"), primary_key=True),
            sa.Column("id", sa.String, primary_key=True),
            *[sa.Column(name, sa.Integer, nullable=False) for name in ("position", "copies")],
            *[sa.Column(name, sa.String, nullable=False) for name in ("kind", "icon", *further)],
            *[
                sa.Column(name, sa.JSON, nullable=False)
                for name in ("name", "figures", "abilities", "flavour", "table_rule")
            ],
        )
