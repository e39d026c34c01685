"""A connection to the database, with its schema up to date, and work run off the event loop."""

import asyncio
import logging
import socket
import sqlite3
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

import sqlalchemy as sa

from samurai_duel.common.data_folder import data_folder
from samurai_duel.common.messages import InputError, Message
from samurai_duel.server.failure_log import FailureLog
from samurai_duel.server.storage import revisions
from samurai_duel.server.storage.errors import StorageError
from samurai_duel.server.storage.group_commit import GroupCommit
from samurai_duel.server.storage.schema import REVISION, heartbeat

Value = TypeVar("Value")

DEADLINE_SECONDS = 8  # less than the page waits, so that it hears the cause
_DISK_TROUBLE_SECONDS = 5  # longer than the page waits to send a move again
_POSTGRES_THREADS = 2  # more only fight over the GIL: add workers instead
_POSTGRES_OPTIONS = {
    "connect_timeout": 3,
    "keepalives_idle": 10,
    "tcp_user_timeout": 10_000,
    "client_encoding": "utf8",
}
_SQLITE_WRITERS_SETTINGS = (
    "fullfsync=ON",  # on macOS, a plain fsync stops at the drive's cache
    "journal_mode=WAL",
    "synchronous=FULL",
    "foreign_keys=ON",
)


class Database:
    """Unless it is opened `to_write`, it is left as it is, even at an older revision."""

    def __init__(self, url: sa.URL, *, to_write: bool = True) -> None:
        self.is_shared = url.get_backend_name() == "postgresql"
        self.engine = _postgres(url, to_write) if self.is_shared else _sqlite(url, to_write)
        self._threads = ThreadPoolExecutor(_POSTGRES_THREADS if self.is_shared else 1, "database")
        self._batches = None if self.is_shared else GroupCommit(self.engine, self._threads)
        self._log = FailureLog(__name__)
        self._disk_failure: tuple[StorageError, float] | None = None
        try:
            revision = revisions.read(self.engine)
            if to_write:
                if revision != REVISION:
                    revisions.migrate(self.engine)
                with self.engine.begin() as db:  # a read-only one opens without complaint
                    db.execute(heartbeat.update().values(beat=heartbeat.c.beat))
        except sa.exc.DBAPIError as error:
            self.close()
            problem = StorageError.from_driver(error.orig).for_a_command()
            raise InputError(problem).within(url.database or "") from None
        except InputError:
            self.close()
            raise

    async def run(self, work: Callable[[sa.Connection], Value]) -> Value:
        """One transaction, which is on disk when this returns. A failure is a `StorageError`."""
        try:
            if self._batches:
                value = await self._batches.run(work)
            else:  # a caller that leaves must not cut a connection that others will use
                value = await asyncio.shield(self._run_remotely(work))
        except sa.exc.DBAPIError as error:
            raise self._noted(StorageError.from_driver(error.orig)) from None
        except StorageError as error:
            raise self._noted(error) from None
        self._log.ended("unreachable", "The database is back.")
        return value

    async def _run_remotely(self, work: Callable[[sa.Connection], Value]) -> Value:
        in_use: list[Any] = []

        def transaction() -> Value:
            with self.engine.connect() as db:
                in_use.append(db.connection.driver_connection)
                try:
                    with db.begin():
                        return work(db)
                finally:
                    in_use.clear()

        try:
            async with asyncio.timeout(DEADLINE_SECONDS):
                return await asyncio.get_running_loop().run_in_executor(self._threads, transaction)
        except TimeoutError:
            for connection in in_use[:]:
                _disconnect(connection)
            raise StorageError("unreachable", f"No answer in {DEADLINE_SECONDS} s.") from None

    def _noted(self, error: StorageError) -> StorageError:
        text = "The database failed. %s (%s)"
        self._log.once(error.cause, text, error.problem, error, level=logging.ERROR)
        if error.cause == "disk":
            self._disk_failure = error, time.monotonic()
        return error

    @property
    def disk_failure(self) -> StorageError | None:
        """A recent one. On a full disk a small write may succeed while moves fail."""
        error, moment = self._disk_failure or (None, 0)
        return error if time.monotonic() - moment < _DISK_TROUBLE_SECONDS else None

    async def check_health(self) -> None:
        # SQLite would skip a write that changed nothing.
        await self.run(
            lambda db: db.execute(heartbeat.update().values(beat=heartbeat.c.beat + 1e-6))
        )
        if error := self.disk_failure:
            raise StorageError(error.cause, str(error))

    async def with_file_closed(self, work: Callable[[Path], Value]) -> Value:
        """For work that replaces SQLite's file. Transactions wait for it."""
        if self._batches is None:
            raise InputError(only_for_sqlite())
        async with self._batches.between_commits:
            self.engine.dispose()
            file = Path(self.engine.url.database or "")
            return await asyncio.get_running_loop().run_in_executor(self._threads, work, file)

    async def finish(self) -> None:
        """Lets the work in hand reach the disk, and closes."""
        if self._batches is not None:
            await self._batches.finish()
        self.close()

    def close(self) -> None:
        self._threads.shutdown()
        self.engine.dispose()


def _disconnect(connection: Any) -> None:
    """Frees the thread that waits on a connection, which no timeout of the driver's does."""
    with (
        suppress(Exception),  # it may have closed by itself meanwhile
        socket.fromfd(connection.fileno(), socket.AF_INET, socket.SOCK_STREAM) as duplicate,
    ):
        duplicate.shutdown(socket.SHUT_RDWR)


def only_for_sqlite() -> Message:
    return Message("Only a SQLite database can be repaired. For PostgreSQL, restore a backup.")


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


def _postgres(url: sa.URL, to_write: bool) -> sa.Engine:
    options = {name: value for name, value in _POSTGRES_OPTIONS.items() if name not in url.query}
    try:
        engine = sa.create_engine(url, hide_parameters=True, connect_args=options)
    except ImportError:
        raise InputError(
            Message("PostgreSQL needs its driver: pip install 'psycopg[binary]'")
        ) from None
    if to_write:
        sa.event.listen(engine, "connect", _tune_postgres)
    return engine


def _tune_postgres(connection: Any, _: object) -> None:
    """A server that freezes must not keep its locks from the others."""
    connection.execute("SET idle_in_transaction_session_timeout = '30s'")
    connection.commit()


def _sqlite(url: sa.URL, to_write: bool) -> sa.Engine:
    if sqlite3.sqlite_version_info < (3, 35):  # for RETURNING
        problem = Message(
            "Keeping games needs SQLite 3.35 or newer, and this Python has {version}.",
            version=sqlite3.sqlite_version,
        )
        raise InputError(problem)
    engine = sa.create_engine(url, hide_parameters=True)  # they hold hidden cards

    @sa.event.listens_for(engine, "connect")
    def tune(connection: sqlite3.Connection, _: object) -> None:
        connection.isolation_level = None  # the driver would leave reads and migrations outside
        connection.execute(f"PRAGMA busy_timeout={DEADLINE_SECONDS * 1000}")
        for setting in _SQLITE_WRITERS_SETTINGS if to_write else ():
            connection.execute(f"PRAGMA {setting}")

    @sa.event.listens_for(engine, "begin")
    def begin(connection: sa.Connection) -> None:
        # A transaction that began as a reader fails, rather than waits, if another process writes.
        connection.exec_driver_sql("BEGIN IMMEDIATE" if to_write else "BEGIN")

    return engine
