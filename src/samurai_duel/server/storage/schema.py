"""The database as the newest migration leaves it."""

from functools import cache
from importlib import import_module
from typing import Any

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


def insert_if_new(db: sa.Connection, table: sa.Table, rows: Any) -> bool:
    """False if the row was there already, or another that it can't stand beside."""
    return db.execute(_ignoring_conflicts(table, db.dialect.name), rows).first() is not None


@cache
def _ignoring_conflicts(table: sa.Table, dialect: str) -> sa.Executable:
    insert: sa.Insert = (
        import_module(f"sqlalchemy.dialects.{dialect}").insert(table).on_conflict_do_nothing()
    )
    return insert.returning(*table.primary_key)


def _its_game() -> sa.Column[str]:
    return sa.Column("game_id", sa.ForeignKey("games.id", ondelete="CASCADE"), primary_key=True)


def _its_profile(name: str = "profile_id", **options: Any) -> sa.Column[str]:
    return sa.Column(name, sa.ForeignKey("profiles.id", ondelete="CASCADE"), **options)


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
    sa.Column("expires", sa.Double, index=True),  # until its players have come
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
    sa.Column("device", sa.String(64), index=True),  # whose signing out revokes it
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
    sa.Column("expires", sa.Double, index=True),  # until its first game
    sa.Column("name", _Escaped),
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

devices = sa.Table(
    "devices",
    metadata,
    sa.Column("digest", sa.String(64), primary_key=True),
    _its_profile(nullable=False, index=True),
    sa.Column("system", sa.String(16)),
    sa.Column("created", sa.Double, nullable=False),
    sa.Column("push", sa.Text),  # its subscription and language, as JSON
)

seats = sa.Table(
    "seats",
    metadata,
    _its_profile(primary_key=True),
    _its_game(),
    sa.Column("role", sa.String(16), nullable=False),  # "invite" for one who is challenged
    sa.Column("hidden", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("offered", sa.Boolean, nullable=False, server_default=sa.false()),  # a rematch
    sa.UniqueConstraint("game_id", "role"),
)

ratings = sa.Table(
    "ratings",
    metadata,
    _its_profile(primary_key=True),
    sa.Column("game_id", sa.String(32), primary_key=True),  # it outlasts a pruned game
    sa.Column("at", sa.Double, nullable=False),
    sa.Column("before", sa.Double, nullable=False),
    sa.Column("after", sa.Double, nullable=False),
)

blocks = sa.Table(
    "blocks",
    metadata,
    _its_profile(primary_key=True),
    _its_profile("blocked_id", primary_key=True, index=True),
)

pairings = sa.Table(
    "pairings",
    metadata,
    _its_profile(primary_key=True),
    sa.Column("pace", sa.String(16), primary_key=True),
    sa.Column("deck", sa.Text),  # as JSON, or null for the standard deck
    sa.Column("since", sa.Double, nullable=False),
    sa.Column("until", sa.Double, nullable=False, index=True),  # it can be paired until then
    sa.Column("game_id", sa.ForeignKey("games.id", ondelete="SET NULL"), index=True),
    sa.Column("seat", sa.Integer),
)

server_keys = sa.Table(
    "server_keys",
    metadata,
    sa.Column("name", sa.String(16), primary_key=True),
    sa.Column("value", sa.Text, nullable=False),
)

heartbeat = sa.Table(
    "pulse",
    metadata,
    sa.Column("beat", sa.Double, nullable=False),
    sa.Column("uptime", sa.Double, nullable=False),
)
