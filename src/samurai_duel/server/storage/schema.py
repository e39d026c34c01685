"""The database as the newest migration leaves it."""

import sqlalchemy as sa

REVISION = "3"

metadata = sa.MetaData()


class _Escaped(sa.TypeDecorator[str]):
    """Kept as ASCII, as JSON columns are, so that a database of any encoding can hold it."""

    impl = sa.Text
    cache_ok = True

    def process_bind_param(self, value: str | None, _: sa.Dialect) -> str | None:
        return value and value.encode("unicode_escape").decode()

    def process_result_value(self, value: str | None, _: sa.Dialect) -> str | None:
        return value.encode().decode("unicode_escape") if value and "\\" in value else value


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
    sa.Column("mine", sa.Boolean, nullable=False),  # begun by a personal server's owner
    sa.Column("helped", sa.Boolean, nullable=False),
    sa.Column("imported", sa.Boolean, nullable=False),
    sa.Column("created", sa.Double, nullable=False),
    sa.Column("updated", sa.Double, nullable=False),  # the latest move, or the join
    sa.Column("seat", sa.Integer, nullable=False, server_default="0"),  # of whoever stored it
    sa.Column("fingerprint", sa.String(64), index=True),  # of its record, once that is in a file
    # Copied from the setup and the snapshot, so that lists and counts needn't read those.
    sa.Column("opponent", sa.String(16)),
    sa.Column("puzzle", sa.String(32)),
    sa.Column("winner", sa.Integer),  # 2 for a draw, and null while the game is on
    sa.Index("ix_games_list", "mine", "updated", "id", "opponent", "puzzle", "winner", "helped"),
)

entries = sa.Table(
    "entries",
    metadata,
    _its_game(),
    sa.Column("version", sa.Integer, primary_key=True),
    sa.Column("seat", sa.Integer, nullable=False),
    sa.Column("action", _Escaped, nullable=False),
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

profiles = sa.Table(
    "profiles",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("progress", sa.Text),
    sa.Column("updated", sa.Double, nullable=False),
)

devices = sa.Table(
    "devices",
    metadata,
    sa.Column("digest", sa.String(64), primary_key=True),
    sa.Column(
        "profile_id", sa.ForeignKey("profiles.id", ondelete="CASCADE"), nullable=False, index=True
    ),
)

heartbeat = sa.Table(
    "pulse",
    metadata,
    sa.Column("beat", sa.Double, nullable=False),
    sa.Column("uptime", sa.Double, nullable=False),
)
