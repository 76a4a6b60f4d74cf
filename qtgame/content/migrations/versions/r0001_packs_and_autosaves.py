"""Packs with their factions and cards, and autosaves."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _required(kind: Any, *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name in names]


def _pack_part() -> list[sa.Column[Any]]:
    return [
        sa.Column("pack_id", sa.String, sa.ForeignKey("pack.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("id", sa.String, primary_key=True),
        *_required(sa.Integer, "position"),
        *_required(sa.JSON, "name"),
    ]


def upgrade() -> None:
    op.create_table(
        "pack",
        sa.Column("id", sa.String, primary_key=True),
        *_required(sa.String, "game", "version", "author", "licence"),
        *_required(sa.JSON, "name", "description"),
        sa.Column("shipped_digest", sa.String),
    )
    op.create_table(
        "faction", *_pack_part(), *_required(sa.String, "colour"), *_required(sa.JSON, "icons", "description")
    )
    op.create_table(
        "card",
        *_pack_part(),
        *_required(sa.String, "kind", "icon"),
        *_required(sa.Integer, "copies"),
        *_required(sa.JSON, "figures", "abilities", "flavour", "table_rule"),
    )
    op.create_table(
        "autosave",
        sa.Column("id", sa.Integer, primary_key=True),
        *_required(sa.String, "game", "writer", "seats"),
        *_required(sa.Float, "updated"),
        *_required(sa.Integer, "round"),
        *_required(sa.Boolean, "over"),
    )
    op.create_table(
        "autosave_entry",
        sa.Column("autosave_id", sa.Integer, sa.ForeignKey("autosave.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        *_required(sa.String, "data"),
    )
