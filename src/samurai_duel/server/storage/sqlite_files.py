"""Making a SQLite file out of sight, and putting it in another's place."""

import os
import shutil
import sqlite3
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path

from samurai_duel.common.messages import InputError, Message
from samurai_duel.formats.files import check_writable


@contextmanager
def draft_beside(file: Path) -> Iterator[Path]:
    check_writable(file)
    with tempfile.TemporaryDirectory(dir=file.parent) as folder:
        yield Path(folder, "draft")


def publish(draft: Path, file: Path) -> None:
    with closing(sqlite3.connect(draft)) as db:
        db.execute("PRAGMA journal_mode=DELETE")  # with WAL, even a reader must write beside it
    draft.chmod(0o600)  # it holds every hidden card
    draft.replace(file)


def put_in_place(draft: Path, file: Path) -> Path | None:
    """For a server to open. Gives the new name of the file that was there."""
    kept = _set_aside(file) if file.exists() else None
    for journal in ("-wal", "-shm"):  # SQLite would apply a stale one to the new file
        Path(f"{file}{journal}").unlink(missing_ok=True)
    publish(draft, file)
    give_to_folders_owner(file)
    return kept


def give_to_folders_owner(path: Path) -> None:
    """Root may work for a service that runs as another user, such as systemd's dynamic ones."""
    if sys.platform != "win32" and os.geteuid() == 0:
        folder = path.parent.stat()
        shutil.chown(path, folder.st_uid, folder.st_gid)


def _set_aside(file: Path) -> Path:
    if is_in_use(file):
        problem = Message("A server is using this database. Stop it first.")
        raise InputError(problem).within(str(file))
    stem = f"{file.stem}-before-{time.strftime('%Y-%m-%d')}"
    names = (file.with_stem(f"{stem}-{number}") for number in count(1))
    kept = next(name for name in names if not name.exists())
    if (journal := Path(f"{file}-wal")).exists():
        journal.rename(f"{kept}-wal")
    return file.rename(kept)


def is_in_use(file: Path) -> bool:
    """In WAL mode, even an idle connection holds a lock on the file."""
    try:
        with closing(sqlite3.connect(file, timeout=1, isolation_level=None)) as db:
            db.execute("PRAGMA locking_mode=EXCLUSIVE")
            db.execute("BEGIN EXCLUSIVE")
    except sqlite3.DatabaseError as error:  # any other is damage, and no sign of a server
        return error.sqlite_errorcode == sqlite3.SQLITE_BUSY
    return False
