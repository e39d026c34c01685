"""The database for one command, in one transaction. A server may be using it too."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

import sqlalchemy as sa

from samurai_duel.common.messages import InputError
from samurai_duel.server.storage.database import Database
from samurai_duel.server.storage.errors import StorageError
from samurai_duel.server.storage.sql_store import SqlStore


@contextmanager
def opened(url: sa.URL) -> Iterator[SqlStore]:
    try:
        with closing(Database(url)) as database, database.engine.begin() as db:
            yield SqlStore(db)
    except sa.exc.DBAPIError as error:
        raise InputError(StorageError.from_driver(error.orig).for_a_command()) from None
