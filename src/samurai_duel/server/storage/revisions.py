"""Reading the revision of a database's schema, and migrating it to the newest."""

import logging
from pathlib import Path

import sqlalchemy as sa

from samurai_duel.common.messages import InputError, Message
from samurai_duel.server.storage import pubsub, sqlite_files
from samurai_duel.server.storage.schema import REVISION

_MIGRATION_LOCK = 0x53414D55


def read(engine: sa.Engine) -> str | None:
    """None for an empty database."""
    with engine.begin() as db:
        _lock(db)
        has_one = sa.inspect(db).has_table("alembic_version")
        found = db.scalar(sa.text("SELECT version_num FROM alembic_version")) if has_one else None
    if found is not None and not (found.isdecimal() and int(found) <= int(REVISION)):
        raise InputError(
            Message("The database is newer than this Samurai Duel. Upgrade to open it.")
        )
    return found


def migrate(engine: sa.Engine) -> None:
    from alembic import command, config  # noqa: PLC0415 (slow to load, and seldom needed)

    # The revision is read last, since a server that started with us may have migrated it by now.
    is_in_use, revision = _has_a_server(engine), read(engine)
    if is_in_use and revision not in (None, REVISION):
        raise InputError(
            Message("An older Samurai Duel is using this database. Stop it before you upgrade.")
        )
    with engine.begin() as db:
        _lock(db)
        settings = config.Config(attributes={"connection": db})
        folder = str(Path(__file__).with_name("migrations"))
        settings.set_main_option("script_location", folder.replace("%", "%%"))
        command.upgrade(settings, "head")
    if revision not in (None, REVISION):
        text = "The database went from version %s to %s. Older releases can no longer open it."
        logging.getLogger(__name__).warning(text, revision, REVISION)


def _lock(db: sa.Connection) -> None:
    """Several servers may start at once. In SQLite, a writer's transaction is the lock."""
    if db.dialect.name == "postgresql":
        db.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))


def _has_a_server(engine: sa.Engine) -> bool:
    if engine.dialect.name == "postgresql":
        with engine.connect() as db:
            return pubsub.has_listeners(db)
    engine.dispose()  # or our own connection would count
    return sqlite_files.is_in_use(Path(engine.url.database or ""))
