"""Profiles, with their progress, devices, games and ratings, and the queue for a match."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def _reference(name: str, table: str, on_delete: str = "CASCADE", **options: Any) -> sa.Column[str]:
    key = sa.ForeignKey(f"{table}.id", ondelete=on_delete)
    return sa.Column(name, sa.String(32), key, **options)


def upgrade() -> None:
    op.add_column("tokens", sa.Column("device", sa.String(64), index=True))
    op.create_table(
        "profiles",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("progress", sa.Text),
        sa.Column("updated", sa.Double, nullable=False),
        sa.Column("expires", sa.Double, index=True),
        sa.Column("name", sa.Text),
        sa.Column("rating", sa.Double, nullable=False, server_default="1500"),
        sa.Column("deviation", sa.Double, nullable=False, server_default="300"),
        sa.Column("rated_games", sa.Integer, nullable=False, server_default="0"),
        sa.Column("listed", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("suspended", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("no_shows", sa.Integer, nullable=False, server_default="0"),
        sa.Column("waits_until", sa.Double, nullable=False, server_default="0"),
        sa.Column("recovery_digest", sa.String(64), unique=True),
        sa.Column("link_digest", sa.String(64), unique=True),
        sa.Column("link_expires", sa.Double),
        sa.Index("ix_profiles_leaders", "listed", "rating"),
    )
    op.create_table(
        "devices",
        sa.Column("digest", sa.String(64), primary_key=True),
        _reference("profile_id", "profiles", nullable=False, index=True),
        sa.Column("system", sa.String(16)),
        sa.Column("created", sa.Double, nullable=False),
        sa.Column("push", sa.Text),
    )
    op.create_table(
        "seats",
        _reference("profile_id", "profiles", primary_key=True),
        _reference("game_id", "games", primary_key=True),
        sa.Column("role", sa.String(16), nullable=False),
        sa.Column("hidden", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("offered", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.UniqueConstraint("game_id", "role"),
    )
    op.create_table(
        "ratings",
        _reference("profile_id", "profiles", primary_key=True),
        sa.Column("game_id", sa.String(32), primary_key=True),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("before", sa.Double, nullable=False),
        sa.Column("after", sa.Double, nullable=False),
    )
    op.create_table(
        "blocks",
        _reference("profile_id", "profiles", primary_key=True),
        _reference("blocked_id", "profiles", primary_key=True, index=True),
    )
    op.create_table(
        "pairings",
        _reference("profile_id", "profiles", primary_key=True),
        sa.Column("pace", sa.String(16), primary_key=True),
        sa.Column("deck", sa.Text),
        sa.Column("since", sa.Double, nullable=False),
        sa.Column("until", sa.Double, nullable=False, index=True),
        _reference("game_id", "games", "SET NULL", index=True),
        sa.Column("seat", sa.Integer),
    )
    op.create_table(
        "server_keys",
        sa.Column("name", sa.String(16), primary_key=True),
        sa.Column("value", sa.Text, nullable=False),
    )
