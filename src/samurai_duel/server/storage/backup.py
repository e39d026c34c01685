"""Copying every game, as of one moment, into an empty database of either kind, and back.

A backup file also holds the card sets that are saved beside a SQLite database.
"""

import hashlib
import os
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import sqlalchemy as sa

from samurai_duel.common.messages import InputError, Message, located
from samurai_duel.formats import files
from samurai_duel.server.storage import maintenance, schema, sqlite_files
from samurai_duel.server.storage.database import Database, sqlite_url
from samurai_duel.server.storage.errors import StorageError
from samurai_duel.server.storage.migrations.list_columns import fill_list_columns
from samurai_duel.server.storage.sql_store import SqlStore

_ROWS_AT_A_TIME = 2000
_SET_FILES = ".json", ".pictures"
_SETS = sa.Table(
    "card_sets",
    sa.MetaData(),
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("content", sa.LargeBinary, nullable=False),
)


class Copied(NamedTuple):
    """`kept` is where the database that was replaced now lies."""

    games: int
    sets: dict[str, bytes]
    kept: Path | None = None


def back_up(source: sa.URL, target: sa.URL) -> Copied:
    """A file appears whole or not at all."""
    file = _file_of(target)
    if file is None:
        return _copy(source, target)._replace(sets={})
    if file.exists():
        raise InputError(located(str(file), Message("A backup never replaces a file.")))
    with sqlite_files.draft_beside(file) as draft:
        copied = _copy(source, sqlite_url(draft))
        sets = copied.sets | _sets_beside(source)
        with closing(Database(sqlite_url(draft))) as backup, backup.engine.begin() as db:
            _SETS.create(db)
            for name, content in sets.items():
                db.execute(_SETS.insert(), {"name": name, "content": content})
        sqlite_files.publish(draft, file)
    return Copied(copied.games, sets)


def restore(backup: sa.URL, target: sa.URL) -> Copied:
    """What was there is set aside, and each clock waits until both its players are back."""
    file = _file_of(target)
    if file is None:
        return _copy(backup, target, stop_clocks=True)._replace(sets={})
    with sqlite_files.draft_beside(file) as draft:
        copied = _copy(backup, sqlite_url(draft), stop_clocks=True)
        kept = sqlite_files.put_in_place(draft, file)
    _restore_sets(copied.sets, file.with_name("sets"))
    return copied._replace(kept=kept)


def _file_of(url: sa.URL) -> Path | None:
    return Path(url.database or "") if url.drivername == "sqlite" else None


def _sets_beside(source: sa.URL) -> dict[str, bytes]:
    file = _file_of(source)
    found = file.with_name("sets").glob("set-*") if file else ()
    return {each.name: each.read_bytes() for each in found if each.suffix in _SET_FILES}


def _restore_sets(sets: dict[str, bytes], folder: Path) -> None:
    """A set that has changed since stays, beside the backup's."""
    for stem in {Path(name).stem for name in sets}:
        own = {ending: sets.get(stem + ending) for ending in _SET_FILES}
        base = folder / Path(stem).name
        if any(_differs(base.with_suffix(ending), content) for ending, content in own.items()):
            digest = hashlib.sha256(b"".join(filter(None, own.values()))).hexdigest()
            base = folder / f"set-{digest[:16]}"
        files.make_folder(folder)
        sqlite_files.give_to_folders_owner(folder)
        for ending, content in own.items():
            if content is not None:
                files.write_bytes(base.with_suffix(ending), content)
                sqlite_files.give_to_folders_owner(base.with_suffix(ending))


def _differs(file: Path, content: bytes | None) -> bool:
    return file.exists() and file.read_bytes() != content


def _readable(source: sa.URL) -> sa.URL:
    if (file := _file_of(source)) is None:
        return source
    if not file.is_file():
        raise InputError(located(str(file), Message("No such file or folder.")))
    if os.access(file.parent, os.W_OK) or Path(f"{file}-wal").exists():
        return source
    # A file in WAL mode, as older backups are, needs another beside it unless told this.
    return sqlite_url(file).set(
        database=file.resolve().as_uri(), query={"uri": "true", "immutable": "1"}
    )


def _copy(source: sa.URL, target: sa.URL, stop_clocks: bool = False) -> Copied:
    with (
        closing(Database(_readable(source), to_write=False)) as old,
        closing(Database(target)) as new,
    ):
        options = {"isolation_level": "REPEATABLE READ"} if old.is_shared else {}
        try:
            with (
                old.engine.execution_options(**options).begin() as reader,
                new.engine.begin() as writer,
            ):
                copied = _copy_rows(reader, writer)
                fill_list_columns(writer)
                if stop_clocks:
                    maintenance.stop_clocks(SqlStore(writer))
                return copied
        except sa.exc.DBAPIError as error:
            raise InputError(StorageError.from_driver(error.orig).for_a_command()) from None
        except StorageError as error:
            raise InputError(error.for_a_command()) from None


def _copy_rows(reader: sa.Connection, writer: sa.Connection) -> Copied:
    count, found = sa.select(sa.func.count()).select_from(schema.games), sa.inspect(reader)
    if not found.has_table(schema.games.name):
        raise InputError(Message("The database to copy from is not one of Samurai Duel's."))
    if writer.scalar(count) or writer.scalar(sa.select(schema.profiles.c.id).limit(1)):
        raise InputError(
            Message(
                "The database to copy into already has games. Create an empty one, and name that."
            )
        )
    for made_by_a_server in (schema.heartbeat, schema.server_keys):
        writer.execute(made_by_a_server.delete())
    for table in (each for each in schema.metadata.sorted_tables if found.has_table(each.name)):
        # An older revision lacks only tables, and columns that have defaults.
        columns = (table.c[column["name"]] for column in found.get_columns(table.name))
        rows = reader.execute(sa.select(*columns).execution_options(yield_per=_ROWS_AT_A_TIME))
        for some in rows.mappings().partitions():
            writer.execute(table.insert(), [dict(row) for row in some])
    sets = reader.execute(_SETS.select()) if found.has_table(_SETS.name) else ()
    return Copied(writer.scalar(count) or 0, {row.name: row.content for row in sets})
