"""Missions, and the villages of the state map."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def _create_card_table(table: str, *further: str) -> None:
    documents = ("name", "figures", "abilities", "flavour", "table_rule", *further)
    op.create_table(
        table,
        sa.Column("pack_id", sa.String, sa.ForeignKey("pack.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("id", sa.String, primary_key=True),
        *[sa.Column(name, sa.Integer, nullable=False) for name in ("position", "copies")],
        *[sa.Column(name, sa.String, nullable=False) for name in ("kind", "icon")],
        *[sa.Column(name, sa.JSON, nullable=False) for name in documents],
    )


def upgrade() -> None:
    _create_card_table("mission", "marked", "laid")
    _create_card_table("village", "roads")
