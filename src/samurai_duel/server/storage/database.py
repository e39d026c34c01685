"""A connection to the database, with its schema up to date, and work run off the event loop."""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

import sqlalchemy as sa

from samurai_duel.data_folder import data_folder
from samurai_duel.engine.messages import InputError, Message
from samurai_duel.server.storage.group_commit import GroupCommit
from samurai_duel.server.storage.schema import REVISION, pulse

Value = TypeVar("Value")

_POSTGRES_THREADS = 2  # more only fight over the GIL: add workers instead
_POSTGRES_OPTIONS = {"connect_timeout": 3, "keepalives_idle": 10, "tcp_user_timeout": 10_000}
_MIGRATION_LOCK = 0x53414D55


class Database:
    def __init__(self, url: sa.URL, *, to_write: bool = True) -> None:
        self.is_shared = url.get_backend_name() == "postgresql"
        self.engine = _postgres(url) if self.is_shared else _sqlite(url)
        self._threads = ThreadPoolExecutor(_POSTGRES_THREADS if self.is_shared else 1, "database")
        self._batches = None if self.is_shared else GroupCommit(self.engine, self._threads)
        try:
            with self.engine.begin() as connection:
                migrate(connection)
                if to_write:  # a read-only one opens without complaint
                    connection.execute(pulse.update().values(beat=pulse.c.beat))
        except sa.exc.DBAPIError as error:
            self.close()
            problem = Message("The database can't be opened: {cause}", cause=str(error.orig))
            raise InputError(problem).within(url.database or "") from None
        except InputError:
            self.close()
            raise

    async def run(self, work: Callable[[sa.Connection], Value]) -> Value:
        """One transaction, which is on disk when this returns."""
        if self._batches is not None:
            return await self._batches.run(work)

        def transaction() -> Value:
            with self.engine.begin() as connection:
                return work(connection)

        return await asyncio.get_running_loop().run_in_executor(self._threads, transaction)

    async def finish(self) -> None:
        """Lets the work in hand reach the disk, and closes."""
        if self._batches is not None:
            await self._batches.finish()
        self.close()

    def close(self) -> None:
        self._threads.shutdown()
        self.engine.dispose()


def sqlite_url(file: Path) -> sa.URL:
    return sa.URL.create("sqlite", database=str(file))


def database_url(given: str | None) -> sa.URL:
    """A URL, a file's path, or by default the file in the data folder."""
    if given is None:
        return sqlite_url(_made(data_folder()) / "games.sqlite")
    if "://" not in given:
        return sqlite_url(Path(given))
    try:
        url = sa.make_url(given)
    except (sa.exc.ArgumentError, ValueError):
        url = sa.URL.create("unknown")
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.drivername == "sqlite" and url.database not in (None, "", ":memory:"):
        return url
    raise InputError(
        Message("A database is a file, sqlite:///FILE or postgresql://USER@HOST/NAME.")
    )


def _made(folder: Path) -> Path:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        problem = Message(
            "Games can't be kept here: {cause}. Name another folder in SAMURAI_DATA.",
            cause=error.strerror,
        )
        raise InputError(problem).within(str(folder)) from None
    return folder


def _postgres(url: sa.URL) -> sa.Engine:
    try:
        return sa.create_engine(url, hide_parameters=True, connect_args=_POSTGRES_OPTIONS)
    except ImportError:
        raise InputError(
            Message("PostgreSQL needs its driver: pip install 'psycopg[binary]'")
        ) from None


def _sqlite(url: sa.URL) -> sa.Engine:
    engine = sa.create_engine(url, hide_parameters=True)  # they hold hidden cards
    sa.event.listen(engine, "connect", _tune_sqlite)
    sa.event.listen(engine, "begin", _begin_sqlite)
    return engine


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
    only_reads = connection.get_execution_options().get("only_reads")
    connection.exec_driver_sql("BEGIN" if only_reads else "BEGIN IMMEDIATE")


def migrate(connection: sa.Connection) -> None:
    if connection.dialect.name == "postgresql":  # several servers may start at once
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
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
