"""The database as the newest migration leaves it."""

import sqlalchemy as sa

REVISION = "1"

metadata = sa.MetaData()


def _its_game() -> sa.Column[str]:
    return sa.Column("game_id", sa.ForeignKey("games.id", ondelete="CASCADE"), primary_key=True)


games = sa.Table(
    "games",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("setup", sa.Text, nullable=False),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("stamp", sa.Integer, nullable=False),  # rises with any change, of the room too
    sa.Column("snapshot", sa.Text, nullable=False),
    sa.Column("room", sa.Text),
    sa.Column("bot_due", sa.Boolean, nullable=False, index=True),
    sa.Column("deadline", sa.Double, index=True),  # of a running clock, in uptime
    sa.Column("expires", sa.Double, index=True),  # while an invitation waits
    sa.Column("mine", sa.Boolean, nullable=False, index=True),  # begun by a personal server's owner
    sa.Column("helped", sa.Boolean, nullable=False),
    sa.Column("imported", sa.Boolean, nullable=False),
    sa.Column("created", sa.Double, nullable=False),
    sa.Column("updated", sa.Double, nullable=False),  # the latest move, or the join
)

entries = sa.Table(
    "entries",
    metadata,
    _its_game(),
    sa.Column("version", sa.Integer, primary_key=True),
    sa.Column("seat", sa.Integer, nullable=False),
    sa.Column("action", sa.Text, nullable=False),
    sa.Column("events", sa.Text, nullable=False),
)

tokens = sa.Table(
    "tokens",
    metadata,
    _its_game(),
    sa.Column("digest", sa.String(64), primary_key=True),
    sa.Column("role", sa.String(16), nullable=False),
)

codes = sa.Table(
    "codes",
    metadata,
    _its_game(),
    sa.Column("digest", sa.String(64), nullable=False, unique=True),
    sa.Column("expires", sa.Double, nullable=False),
)

pulse = sa.Table(
    "pulse",
    metadata,
    sa.Column("beat", sa.Double, nullable=False),
    sa.Column("uptime", sa.Double, nullable=False),
)
