"""Short messages between the processes that share a PostgreSQL database, by LISTEN and NOTIFY."""

import secrets
import threading
from collections.abc import Callable, Sequence
from contextlib import closing

import sqlalchemy as sa

from samurai_duel.server.failure_log import FailureLog

_CHANNEL = "samurai"
_WORDS_A_MESSAGE = 200  # a payload must stay under 8,000 bytes
_NOTIFY = sa.select(sa.func.pg_notify(_CHANNEL, sa.bindparam("payload")))


def has_listeners(db: sa.Connection) -> bool:
    """Whether any server, of any version, is running on this database as this user."""
    query = "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND query LIKE :text"
    return db.scalar(sa.text(query), {"text": f"LISTEN {_CHANNEL}%"}) is not None


class PubSub:
    """`hear` gets (process, kind, words) on another thread, and the kind "gap" after any gap.

    Each process says "hello" as it begins to listen.
    """

    def __init__(self, engine: sa.Engine, hear: Callable[[str, str, list[str]], object]) -> None:
        self._process = secrets.token_hex(4)
        self._engine = engine
        self._hear = hear
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._listen_for_ever, name="pubsub", daemon=True)
        self._thread.start()

    def publish(self, db: sa.Connection, kind: str, words: Sequence[str]) -> None:
        """Others hear it only if this transaction commits."""
        for at in range(0, len(words), _WORDS_A_MESSAGE):
            payload = " ".join([self._process, kind, *words[at : at + _WORDS_A_MESSAGE]])
            db.execute(_NOTIFY, {"payload": payload})

    def stop(self) -> None:
        self._stopped.set()
        self._thread.join(1)  # it may be waiting on a frozen database

    def _listen_for_ever(self) -> None:
        log = FailureLog(__name__)
        while not self._stopped.is_set():
            try:
                self._listen()
            except (sa.exc.DBAPIError, self._engine.dialect.loaded_dbapi.Error) as error:
                log.once("gap", "Not hearing from other servers: %s", str(error).splitlines()[0])
                self._stopped.wait(0.5)

    def _listen(self) -> None:
        pooled = self._engine.raw_connection()
        connection = pooled.driver_connection
        pooled.detach()
        assert connection is not None
        with closing(connection):
            connection.autocommit = True
            # As one query, which stays this connection's latest, for `has_listeners` to find.
            connection.execute(f"LISTEN {_CHANNEL}; NOTIFY {_CHANNEL}, '{self._process} hello'")
            self._hear("", "gap", [])
            while not self._stopped.is_set():
                for message in connection.notifies(timeout=0.2):
                    process, kind, *words = message.payload.split(" ")
                    if process != self._process:
                        self._hear(process, kind, words)
