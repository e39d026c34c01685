"""Databases that earlier versions wrote. Sample 1 is from the first release."""

import json
import signal
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest
import sqlalchemy as sa
from alembic import command, config

from samurai_duel.server.storage import migrations, pubsub
from samurai_duel.server.storage.database import Database, database_url
from tests.programs import eventually
from tests.servers import samurai_after

SAMPLES = Path(__file__).parents[1] / "samples"
IDLING = {
    "sqlite": ["PRAGMA journal_mode=WAL", "SELECT 1 FROM games"],
    "postgresql": ["LISTEN samurai"],
}
DIES_NEAR_THE_END = """
import os
from alembic import op
create = op.create_table
op.create_table = lambda *a: os.kill(os.getpid(), 9) if a[0] == "pairings" else create(*a)
"""


def put_sample(version, address, folder):
    """PostgreSQL gets the same rows, in the schema of that version."""
    url = database_url(address)
    file = address if url.drivername == "sqlite" else folder / "sample.sqlite"
    with closing(sqlite3.connect(file)) as db:
        db.executescript((SAMPLES / f"database-{version}.sql").read_text(encoding="utf-8"))
    if url.drivername == "sqlite":
        return
    engines = [sa.create_engine(each, poolclass=sa.NullPool) for each in (f"sqlite:///{file}", url)]
    with engines[0].connect() as source, engines[1].begin() as target:
        settings = config.Config(attributes={"connection": target})
        settings.set_main_option("script_location", migrations.__path__[0])
        command.upgrade(settings, str(version))
        (old := sa.MetaData()).reflect(source)
        for table in old.sorted_tables:
            target.execute(table.delete())
            for row in source.execute(table.select()).mappings():
                target.execute(table.insert(), dict(row))


def check_games(api, version):
    seats, games = {}, SAMPLES / f"database-{min(version, 2)}.json"  # 3 has the games of 2
    for kind, game in json.loads(games.read_text(encoding="utf-8")).items():
        token = api.client.post(f"/api/mine/{game['id']}/seat").json()["token"]
        seats[kind] = api.seat(game["id"], token)
        state = seats[kind].get(since=-1).json()
        assert state["view"].items() >= game["view"].items()
        assert len(state["events"]) == game["events"]
        assert state["events"][0]["move"]["source"] == "deck"
        assert sum("words" in event for event in state["events"]) > 2
    assert len(api.client.get("/api/mine/games?unfinished=true").json()["games"]) == len(seats) - 1
    assert [each["opponent"] for each in api.client.get("/api/mine/results").json()] == ["friend"]
    assert seats["bot"].act("skip").status_code == 200
    assert seats["friend"].get().json()["room"]["names"] == ["مینا", None]
    assert seats["friend"].get("/record").json()["actions"] == ["skip", "end"]


@pytest.mark.parametrize("version", [1, 2, 3])
def test_a_database_of_each_version_opens_whole(database_address, serving, version, tmp_path):
    put_sample(version, database_address, tmp_path)
    check_games(api := serving(personal=True), version)
    if version == 3:
        assert [deck["name"] for deck in api.client.get("/api/decks").json()] == ["گله"]
        member = api.member_from(api.client.post("/api/devices", json={"recovery_code": "1" * 30}))
        found = member.get()
        assert (found["name"], found["rating"], found["blocked"][0]["name"]) == (
            "مینا",
            1588,
            "Omid",
        )
        assert (len(found["history"]), len(member.get("profile/games")["games"])) == (1, 1)


def test_a_kill_during_the_migration_loses_nothing(database_address, serving, tmp_path):
    put_sample(1, database_address, tmp_path)
    serve = (
        *samurai_after(DIES_NEAR_THE_END),
        "serve",
        "--port",
        "0",
        "--database",
        database_address,
    )
    assert subprocess.run(serve, timeout=120, check=False).returncode == -signal.SIGKILL
    check_games(serving(personal=True), 1)


def test_a_database_is_not_migrated_under_an_older_server(database_address, samurai, tmp_path):
    put_sample(1, database_address, tmp_path)
    older = sa.create_engine(database_url(database_address), isolation_level="AUTOCOMMIT")
    with older.connect() as db:
        for idling in IDLING[older.dialect.name]:
            db.exec_driver_sql(idling).close()
        refused = samurai("profiles", "list", "--database", database_address)
        assert (refused.status, "Stop it before you upgrade" in refused.err) == (2, True)
        assert db.scalar(sa.text("SELECT version_num FROM alembic_version")) == "1"
    older.dispose()
    assert samurai("profiles", "list", "--database", database_address).status == 0


@pytest.mark.parametrize("database_address", ["postgres"], indirect=True)
def test_a_later_version_can_tell_that_this_one_is_running(api, database_address):
    with closing(Database(database_url(database_address))) as database:

        def is_seen():
            with database.engine.connect() as db:
                return pubsub.has_listeners(db)

        assert eventually(is_seen)


def test_an_old_sqlite_is_named(monkeypatch, samurai):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    assert "needs SQLite 3.35 or newer" in samurai("decks").err
