from contextlib import closing

import pytest

from samurai_duel.coach import hints, review
from samurai_duel.server.storage import table_cache
from samurai_duel.server.storage.database import Database, database_url
from samurai_duel.server.storage.sql_store import SqlStore
from samurai_duel.session.memory_store import MemoryStore


@pytest.fixture(params=["memory", "sqlite", "sqlite with no cache", "postgres"])
def store(request, tmp_path, monkeypatch):
    monkeypatch.setattr(hints, "EFFORT", 60)
    monkeypatch.setattr(review, "EFFORT", 60)
    if request.param == "memory":
        yield MemoryStore()
        return
    if "no cache" in request.param:
        monkeypatch.setattr(table_cache, "get", lambda _: None)
    address = str(tmp_path / "games.sqlite")
    if request.param == "postgres":
        address = request.getfixturevalue("postgres").new_database()
    with closing(Database(database_url(address))) as database, database.engine.begin() as db:
        yield SqlStore(db)
