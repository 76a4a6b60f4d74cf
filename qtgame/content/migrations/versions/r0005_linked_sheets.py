"""Spreadsheets that packs watch."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "sheet_link",
        sa.Column("pack_id", sa.String, sa.ForeignKey("pack.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("path", sa.JSON, nullable=False),
        sa.Column("choices", sa.JSON, nullable=False),
        sa.Column("signature", sa.String, nullable=False),
        sa.Column("ids", sa.JSON, nullable=False),
    )
