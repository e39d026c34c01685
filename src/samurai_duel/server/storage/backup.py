"""Copying every game, as of one moment, into an empty database of either kind."""

import tempfile
from contextlib import closing
from pathlib import Path

import sqlalchemy as sa

from samurai_duel.engine.messages import InputError, Message, located
from samurai_duel.formats.files import check_writable
from samurai_duel.server.storage import schema
from samurai_duel.server.storage.database import Database, sqlite_url

_ROWS_AT_A_TIME = 2000


def back_up(source: sa.URL, target: sa.URL) -> int:
    """Gives the number of games. A file appears whole or not at all."""
    if source.drivername == "sqlite" and not Path(source.database or "").is_file():
        raise InputError(located(source.database or "", Message("No such file or folder.")))
    if target.drivername != "sqlite":
        return _copy(source, target)
    file = Path(target.database or "")
    if file.exists():
        raise InputError(located(str(file), Message("A backup never replaces a file.")))
    check_writable(file)
    with tempfile.TemporaryDirectory(dir=file.parent) as folder:
        draft = Path(folder, "backup")
        count = _copy(source, sqlite_url(draft))
        draft.chmod(0o600)  # it holds every hidden card
        draft.replace(file)
    return count


def _copy(source: sa.URL, target: sa.URL) -> int:
    with closing(Database(source, to_write=False)) as old, closing(Database(target)) as new:
        options = {"isolation_level": "REPEATABLE READ"} if old.is_shared else {"only_reads": True}
        try:
            with (
                old.engine.execution_options(**options).begin() as reader,
                new.engine.begin() as writer,
            ):
                return _copy_rows(reader, writer)
        except sa.exc.DBAPIError as error:
            raise InputError(Message("The backup failed: {cause}", cause=str(error.orig))) from None


def _copy_rows(reader: sa.Connection, writer: sa.Connection) -> int:
    count = sa.select(sa.func.count()).select_from(schema.games)
    if writer.scalar(count):
        raise InputError(Message("The database to copy into already has games."))
    writer.execute(schema.pulse.delete())
    for table in schema.metadata.sorted_tables:
        rows = reader.execute(table.select().execution_options(yield_per=_ROWS_AT_A_TIME))
        for some in rows.mappings().partitions():
            writer.execute(table.insert(), [dict(row) for row in some])
    return writer.scalar(count) or 0
