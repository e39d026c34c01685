import asyncio
import socket
import sqlite3
import threading
import time
from contextlib import closing, suppress
from pathlib import Path

import httpx2
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from samurai_duel.common.data_folder import data_folder
from samurai_duel.common.messages import InputError
from samurai_duel.server.settings import DEFAULT_PORT
from samurai_duel.server.storage import schema
from samurai_duel.server.storage.database import Database, database_url, sqlite_url
from tests.servers import Server
from tests.stories import table

SAMPLES = Path(__file__).parents[1] / "samples"


def test_the_migrations_give_the_schema(api):
    with api.database.engine.connect() as db:
        context = MigrationContext.configure(db)
        assert compare_metadata(context, schema.metadata) == []
        assert context.get_current_revision() == schema.REVISION


def test_a_newer_database_is_refused(api):
    with api.database.engine.begin() as db:
        db.exec_driver_sql("UPDATE alembic_version SET version_num = '999'")
    with pytest.raises(InputError, match="newer"):
        Database(api.database.engine.url)


def test_a_damaged_database_is_named_and_left_alone(tmp_path):
    (tmp_path / "other").write_text("my notes " * 100)
    with pytest.raises(InputError, match=r"other: .*not a database"):
        Database(sqlite_url(tmp_path / "other"))
    assert (tmp_path / "other").read_text() == "my notes " * 100


def test_a_read_only_database_is_refused_at_the_start_unless_it_is_only_to_be_read(tmp_path):
    Database(sqlite_url(tmp_path / "games")).close()
    read_only = database_url(f"sqlite:///file:{tmp_path / 'games'}?mode=ro&uri=true")
    with pytest.raises(InputError, match="readonly"):
        Database(read_only)
    Database(read_only, to_write=False).close()


def test_tokens_invitations_and_codes_are_stored_only_as_hashes(api):
    host = api.start("friend")
    secrets = [host.token, host.invite, host.post("/code").json()["code"], api.watcher(host).token]
    with api.database.engine.connect() as db:
        stored = str([db.execute(table.select()).all() for table in schema.metadata.sorted_tables])
    assert host.id in stored
    assert [secret for secret in secrets if secret in stored] == []


def test_a_killed_server_keeps_its_moves_and_its_bot_moves_on(tmp_path):
    server = Server(tmp_path)
    try:
        played, token = server.set_table(table(step="place"))
        path, headers = f"{server.url}api/games/{played}", {"Authorization": f"Bearer {token}"}
        move = {"version": 0, "action": "skip"}
        answer = httpx2.post(f"{path}/actions", json=move, headers=headers).json()
        owed, _ = server.set_table(table(step="place", player=1))
        server.restart()
        assert httpx2.post(f"{path}/actions", json=move, headers=headers).json() == answer
        for _ in range(500):
            turns = {
                game["id"]: game["turn"] for game in httpx2.get(f"{server.url}api/mine").json()
            }
            if turns[owed] == 4:
                break
            time.sleep(0.02)
        assert turns == {played: 3, owed: 4}
    finally:
        server.kill()


def test_a_busy_default_port_moves_and_a_busy_chosen_one_is_an_error(tmp_path, samurai):
    with socket.socket() as taken:
        with suppress(OSError):  # a developer's own game may hold it already
            taken.bind(("127.0.0.1", DEFAULT_PORT))
            taken.listen()
        server = Server(tmp_path, "--lang", "en")
        try:
            assert int(server.port) != DEFAULT_PORT
            assert httpx2.get(server.url).status_code == 200
            refused = samurai("--port", server.port)
            assert (refused.status, "in use" in refused.err) == (2, True)
        finally:
            server.kill()


@pytest.mark.parametrize("command", [(), ("serve",)])
def test_a_start_that_fails_migrates_nothing(samurai, command):
    data_folder().mkdir()
    file = data_folder() / "games.sqlite"
    with closing(sqlite3.connect(file)) as db:
        db.executescript((SAMPLES / "database-1.sql").read_text(encoding="utf-8"))
    before = file.read_bytes()
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "in use" in samurai(*command, "--port", taken.getsockname()[1]).err
    assert file.read_bytes() == before


def test_of_work_that_shares_a_commit_a_failure_takes_back_only_its_own(tmp_path):
    def note(number):
        def work(db):
            db.execute(schema.heartbeat.insert(), {"beat": number, "uptime": 0})
            return 1 / (number - 2)

        return database.run(work)

    async def together():
        return await asyncio.gather(*map(note, (1, 2, 3)), return_exceptions=True)

    with closing(Database(sqlite_url(tmp_path / "games"))) as database:
        assert list(map(type, asyncio.run(together()))) == [float, ZeroDivisionError, float]
        with database.engine.connect() as db:
            assert sorted(db.execute(schema.heartbeat.select()).scalars()) == [0, 1, 3]


def test_an_option_in_a_postgres_url_wins_over_our_default(postgres):
    url = database_url(postgres.new_database()).update_query_dict({"connect_timeout": "17"})
    with closing(Database(url)) as database, database.engine.connect() as db:
        options = db.connection.driver_connection.info.get_parameters()
    assert (options["connect_timeout"], options["keepalives_idle"]) == ("17", "10")


def test_a_caller_that_leaves_breaks_no_connection(postgres):
    async def leave_and_return(database):
        began, left = threading.Event(), threading.Event()

        def work(db):
            began.set()
            left.wait(20)
            db.execute(schema.heartbeat.update().values(uptime=7))

        leaving = asyncio.create_task(database.run(work))
        await asyncio.to_thread(began.wait, 20)
        leaving.cancel()
        await asyncio.wait([leaving])
        left.set()
        while (
            await database.run(lambda db: db.execute(schema.heartbeat.select()).one().uptime) != 7
        ):
            await asyncio.sleep(0.01)

    with closing(Database(database_url(postgres.new_database()))) as database:
        asyncio.run(asyncio.wait_for(leave_and_return(database), 20))
