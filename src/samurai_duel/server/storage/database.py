"""A connection to the database, with its schema up to date, and work run off the event loop."""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

import sqlalchemy as sa

from samurai_duel.engine.messages import InputError, Message
from samurai_duel.server.storage.schema import REVISION

Value = TypeVar("Value")


class Database:
    def __init__(self, url: sa.URL) -> None:
        self.engine = sa.create_engine(url, hide_parameters=True)  # they hold hidden cards
        sa.event.listen(self.engine, "connect", _tune_sqlite)
        sa.event.listen(self.engine, "begin", _begin_sqlite)
        # SQLite has one writer at a time, and threads that queue for its lock would sleep.
        self._threads = ThreadPoolExecutor(1, "database")
        try:
            with self.engine.begin() as connection:
                migrate(connection)
        except sa.exc.DBAPIError as error:
            self.close()
            problem = Message("The database can't be opened: {cause}", cause=str(error.orig))
            raise InputError(problem).within(url.database or "") from None
        except InputError:
            self.close()
            raise

    async def run(self, work: Callable[[sa.Connection], Value]) -> Value:
        """One transaction, which is on disk when this returns."""

        def transaction() -> Value:
            with self.engine.begin() as connection:
                return work(connection)

        return await asyncio.get_running_loop().run_in_executor(self._threads, transaction)

    def close(self) -> None:
        self._threads.shutdown()
        self.engine.dispose()


def sqlite_url(file: Path) -> sa.URL:
    return sa.URL.create("sqlite", database=str(file))


def _tune_sqlite(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None  # the driver would leave reads and migrations outside
    for setting in (
        "busy_timeout=10000",
        "journal_mode=WAL",
        "synchronous=FULL",
        "foreign_keys=ON",
    ):
        connection.execute(f"PRAGMA {setting}")


def _begin_sqlite(connection: sa.Connection) -> None:
    # A transaction that began as a reader fails, rather than waits, if another process writes.
    connection.exec_driver_sql("BEGIN IMMEDIATE")


def migrate(connection: sa.Connection) -> None:
    found = None
    if sa.inspect(connection).has_table("alembic_version"):
        found = connection.scalar(sa.text("SELECT version_num FROM alembic_version"))
    if found == REVISION:
        return
    if found is not None and not (found.isdecimal() and int(found) < int(REVISION)):
        raise InputError(
            Message("The database is newer than this Samurai Duel. Upgrade to open it.")
        )
    from alembic import command, config  # noqa: PLC0415 (slow to load, and seldom needed)

    settings = config.Config(attributes={"connection": connection})
    folder = str(Path(__file__).with_name("migrations"))
    settings.set_main_option("script_location", folder.replace("%", "%%"))
    command.upgrade(settings, "head")
