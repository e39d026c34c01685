"""Backing a database up, restoring it, and repairing a damaged one."""

import os
import sqlite3
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from samurai_duel.common.data_folder import data_folder
from samurai_duel.server.storage.database import Database, database_url
from tests.servers import Server

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.fixture
def server():
    with Server(data_folder()) as running:
        yield running


def test_a_backup_taken_in_mid_game_can_be_served_and_copied_to_postgres(
    api, samurai, database_address, postgres
):
    host, _ = api.friends(clock={"bank": 600})
    host.act(["skip", "end"])
    backup = "backup", "copy.sqlite", "--database", database_address
    assert samurai(*backup).out == "1 game copied.\n"
    assert "never replaces" in samurai(*backup).err
    restored = postgres.new_database()
    assert samurai("backup", restored, "--database", "copy.sqlite").status == 0
    assert "already has games" in samurai("restore", "copy.sqlite", "--database", restored).err
    with closing(Database(database_url(restored))) as copy, ExitStack() as open_:
        dbs = [open_.enter_context(each.engine.connect()) for each in (api.database, copy)]
        for name in ("games", "entries", "tokens"):
            old, new = (sorted(db.exec_driver_sql(f"SELECT * FROM {name}").all()) for db in dbs)
            assert old == new


def test_a_restore_brings_back_games_and_sets_and_loses_nothing_made_since(
    server, connect, samurai
):
    api, sets = connect(server.url), data_folder() / "sets"
    host, guest = api.friends(clock={"bank": 600})
    host.get()
    sets.mkdir()
    for name in ("deleted", "edited"):
        (sets / f"set-{name}.json").write_text(name)
    assert samurai("backup", "copy").out == "1 game copied.\nSo were 2 card sets.\n"
    (sets / "set-deleted.json").unlink()
    (sets / "set-edited.json").write_text("newer")
    host.act("skip")
    assert "Stop it first" in samurai("restore", "copy").err
    server.kill()
    kept = samurai("restore", "copy").out.split()[-1]
    server.start("--port", server.port)
    state = guest.get().json()
    assert (state["version"], state["room"]["clock"]["running"]) == (0, None)
    # A page that still shows the move which was undone isn't back at the table.
    assert host.get(since=1).json()["room"]["clock"]["running"] is None
    assert host.get().json()["room"]["clock"]["running"] == 0
    assert sorted(file.read_text() for file in sets.iterdir()) == ["deleted", "edited", "newer"]
    with closing(sqlite3.connect(kept)) as db:
        assert db.execute("SELECT version FROM games").fetchall() == [(1,)]


def test_a_first_versions_backup_is_restored_from_a_read_only_folder_for_the_folders_owner(
    samurai, tmp_path, monkeypatch
):
    backup = tmp_path / "shelf" / "old one?.sqlite"
    backup.parent.mkdir()
    with closing(sqlite3.connect(backup)) as db:
        db.executescript((SAMPLES / "database-1.sql").read_text(encoding="utf-8"))
        db.execute("PRAGMA journal_mode=WAL")
    before = backup.read_bytes(), backup.parent.stat().st_mtime_ns
    data_folder().mkdir()
    if os.geteuid() == 0:  # for whom no folder is read-only, and who may restore for a service
        monkeypatch.setattr(os, "access", lambda path, _: Path(path) != backup.parent)
        os.chown(data_folder(), 61_234, 61_234)
    backup.parent.chmod(0o555)
    assert "games restored" in samurai("restore", backup).out
    assert (backup.read_bytes(), backup.parent.stat().st_mtime_ns) == before
    restored = (data_folder() / "games.sqlite").stat()
    assert (restored.st_uid, restored.st_mode & 0o777) == (data_folder().stat().st_uid, 0o600)


def test_a_file_that_is_no_backup_replaces_nothing(samurai):
    Database(database_url(None)).close()
    Path("notes").write_text("my notes " * 100)
    with closing(sqlite3.connect("other")) as db:
        db.execute("CREATE TABLE notes (text)")
    assert [samurai("restore", name).status for name in ("notes", "other")] == [2, 2]
    assert [file.name for file in data_folder().iterdir()] == ["games.sqlite"]


@pytest.mark.parametrize("by", ["route", "command"])
def test_damage_is_named_and_the_games_that_are_whole_can_be_kept(server, connect, samurai, by):
    api = connect(server.url)
    seats = [api.start("local", first=0) for _ in range(12)]
    server.damage(seats[5].id)
    refusal = api.client.get("/api/mine").json()
    assert ("damaged" in refusal["detail"], refusal["params"]) == (True, {"cause": "damaged"})
    readable = [seat for seat in seats if seat.get().is_success]
    assert 8 <= len(readable) < 12
    assert "samurai repair" in samurai("backup", "copy").err
    if by == "route":
        assert api.client.post("/api/mine/repair").json()["games"] == len(readable)
    else:
        server.kill()
        assert samurai("repair").out.startswith(f"{len(readable)} games could be read.")
        server.start("--port", server.port)
    assert {game["id"] for game in api.client.get("/api/mine").json()} == {s.id for s in readable}
    assert all(seat.act("skip", 0).is_success for seat in readable)
    assert len(list(data_folder().glob("games-before-*.sqlite"))) == 1
    assert server.log.count("is damaged") == 1


def test_whichever_page_is_lost_a_repair_leaves_a_sound_database_of_whole_games(
    server, connect, samurai, monkeypatch
):
    monkeypatch.setattr("samurai_duel.server.storage.repair._MOST_MISSES", 100)
    api = connect(server.url)
    for _ in range(3):
        api.friends(clock={"bank": 600})[0].act(["skip", "end"])
    samurai("backup", "copy")
    sound, counts = Path("copy").read_bytes(), set()
    for at in range(0, len(sound), 4096):
        Path("damaged").write_bytes(sound[:at] + bytes(4096) + sound[at + 4096 :])
        assert samurai("repair", "--database", "damaged").status == 0
        with closing(sqlite3.connect("damaged")) as db:
            assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            games, entries = (
                db.execute(f"SELECT count(*) FROM {name}").fetchone()[0]
                for name in ("games", "entries")
            )
        assert entries == 3 * games
        counts.add(games)
    assert 3 in counts
    assert counts & {1, 2}
