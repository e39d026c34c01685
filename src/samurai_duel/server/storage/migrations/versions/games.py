"""Games, their logs and their tokens."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "games",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("setup", sa.Text, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("snapshot", sa.Text, nullable=False),
        sa.Column("bot_due", sa.Boolean, nullable=False, index=True),
        sa.Column("mine", sa.Boolean, nullable=False, index=True),
        sa.Column("helped", sa.Boolean, nullable=False),
        sa.Column("imported", sa.Boolean, nullable=False),
        sa.Column("created", sa.Double, nullable=False),
        sa.Column("updated", sa.Double, nullable=False),
    )
    op.create_table(
        "entries",
        sa.Column("game_id", sa.String(32), _its_game(), primary_key=True),
        sa.Column("version", sa.Integer, primary_key=True),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("action", sa.Text, nullable=False),
        sa.Column("events", sa.Text, nullable=False),
    )
    op.create_table(
        "tokens",
        sa.Column("digest", sa.String(64), primary_key=True),
        sa.Column("game_id", sa.String(32), _its_game(), nullable=False, index=True),
        sa.Column("role", sa.String(16), nullable=False),
    )


def _its_game() -> sa.ForeignKey:
    return sa.ForeignKey("games.id", ondelete="CASCADE")
