"""Why the database failed, in the few causes that call for different remedies."""

import sqlite3
from typing import Literal, Self

from samurai_duel.common.messages import Message
from samurai_duel.session.store import StoreError

Cause = Literal["unreachable", "disk", "damaged"]

_SQLITE: dict[int, Cause] = {
    sqlite3.SQLITE_FULL: "disk",
    sqlite3.SQLITE_IOERR: "disk",
    sqlite3.SQLITE_READONLY: "disk",
    sqlite3.SQLITE_CORRUPT: "damaged",
    sqlite3.SQLITE_NOTADB: "damaged",
}
_POSTGRES: dict[str, Cause] = {
    "53100": "disk",  # disk_full
    "58030": "disk",  # io_error
    "25006": "disk",  # read_only_sql_transaction
    "XX001": "damaged",  # data_corrupted
    "XX002": "damaged",  # index_corrupted
}
_WORDS = {
    "unreachable": Message("The server's database isn't answering just now."),
    "disk": Message("The server can't save games: its disk is full, or can't be written to."),
    "damaged": Message("The database of games is damaged."),
}


class StorageError(StoreError):
    """Its text is the driver's, for the log. Players get `problem`."""

    def __init__(self, cause: Cause, detail: str) -> None:
        super().__init__(detail)
        self.cause = cause
        self.problem = _WORDS[cause]

    @classmethod
    def from_driver(cls, error: BaseException | None) -> Self:
        cause = _POSTGRES.get(getattr(error, "sqlstate", ""), "unreachable")
        if isinstance(error, sqlite3.Error):
            code = getattr(error, "sqlite_errorcode", None)
            if code is None:  # the driver's own complaint, which quotes the stored text
                return cls("damaged", "A stored text can't be read.")
            cause = _SQLITE.get(code & 0xFF, "unreachable")
        return cls(cause, str(error).partition("\n")[0])

    def for_a_command(self) -> Message:
        if self.cause == "damaged":
            return Message(
                "The database is damaged ({cause}). `samurai repair` keeps the games that can "
                "still be read, and `samurai restore` puts a backup in its place.",
                cause=str(self),
            )
        return Message("The database can't be used: {cause}", cause=str(self))
