"""Games, with their logs, tokens and short codes, and the uptime that clocks run on."""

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
        sa.Column("stamp", sa.Integer, nullable=False),
        sa.Column("snapshot", sa.Text, nullable=False),
        sa.Column("room", sa.Text),
        sa.Column("bot_due", sa.Boolean, nullable=False, index=True),
        sa.Column("deadline", sa.Double, index=True),
        sa.Column("expires", sa.Double, index=True),
        sa.Column("mine", sa.Boolean, nullable=False, index=True),
        sa.Column("helped", sa.Boolean, nullable=False),
        sa.Column("imported", sa.Boolean, nullable=False),
        sa.Column("created", sa.Double, nullable=False),
        sa.Column("updated", sa.Double, nullable=False),
    )
    op.create_table(
        "entries",
        _its_game(),
        sa.Column("version", sa.Integer, primary_key=True),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("action", sa.Text, nullable=False),
        sa.Column("events", sa.Text, nullable=False),
    )
    op.create_table(
        "tokens",
        _its_game(),
        sa.Column("digest", sa.String(64), primary_key=True),
        sa.Column("role", sa.String(16), nullable=False),
    )
    op.create_table(
        "codes",
        _its_game(),
        sa.Column("digest", sa.String(64), nullable=False, unique=True),
        sa.Column("expires", sa.Double, nullable=False),
    )
    pulse = op.create_table(
        "pulse",
        sa.Column("beat", sa.Double, nullable=False),
        sa.Column("uptime", sa.Double, nullable=False),
    )
    op.bulk_insert(pulse, [{"beat": 0, "uptime": 0}])


def _its_game() -> sa.Column[str]:
    game = sa.ForeignKey("games.id", ondelete="CASCADE")
    return sa.Column("game_id", sa.String(32), game, primary_key=True)
