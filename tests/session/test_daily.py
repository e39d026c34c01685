import time
from datetime import UTC, date, datetime, timedelta

import pytest

from samurai_duel.coach import hints
from samurai_duel.coach.puzzles import clan_puzzles
from samurai_duel.session import coaching, daily, library, service
from samurai_duel.session.memory_store import MemoryStore
from samurai_duel.session.scenarios import pool
from tests.clans import end

DAY = date(2030, 1, 31)


def store_at(hour, day=DAY):
    store = MemoryStore()
    store.time = datetime(day.year, day.month, day.day, hour, tzinfo=UTC).timestamp
    return store


def played(store, seconds):
    """The daily duel, with the player always taking the first action."""
    game_id = daily.start(store, "me", "duel").id
    while not (table := service.find(store, game_id).table).is_over:
        service.play_bot_turn(store, game_id, seconds=seconds)
        table = service.find(store, game_id).table
        if legal := table.view(0).to_dict()["legal"]:
            service.act(store, game_id, "0", table.version, legal[:1])
    return table.game().record()


def test_a_days_duel_is_the_same_in_any_time_zone_and_with_no_time_to_think(monkeypatch):
    early = played(store_at(0), seconds=60)
    monkeypatch.setenv("TZ", "Pacific/Kiritimati")
    time.tzset()
    try:
        assert played(store_at(23), seconds=0) == early
    finally:
        monkeypatch.undo()
        time.tzset()
    assert played(store_at(0, DAY + timedelta(1)), 0)["draws"] != early["draws"]


def test_the_duels_vary_and_no_puzzle_comes_twice_before_all_have():
    days = [DAY + timedelta(each) for each in range(len(clan_puzzles()))]
    assert len({daily.puzzle_of(day).id for day in days}) == len(days) >= 200
    assert len({daily.duel_of(day).scenario for day in days[:30]}) > 20


def test_only_the_first_try_is_shared_and_it_names_no_card(store):
    assert daily.look(store, "me")["share"] is None
    first = daily.start(store, "me", "duel")
    assert daily.start(store, "me", "duel").id == first.id
    assert daily.look(store, "me")["share"] is None
    end(store, first.id, 1)
    end(store, daily.start(store, "me", "duel").id, 0)
    share = daily.look(store, "me")["share"]
    assert "Duel: lost" in share["en"]
    assert "with no help" in share["en"]
    assert not [card for card in pool() if card.name.en in share["en"]]
    assert daily.look(store, "you")["duel"] is None


def test_a_hint_is_told_and_a_missed_puzzle_stays_missed(monkeypatch):
    monkeypatch.setattr(hints, "EFFORT", 60)
    game = daily.start(store := store_at(12), "me", "puzzle")
    coaching.hint(store, game.id, "0")
    while (table := service.find(store, game.id).table).player == 0:
        service.act(store, game.id, "0", table.version, table.view(0).to_dict()["legal"][-1:])
    share = daily.look(store, "me")["share"]["en"]
    assert share.endswith("missed, with hints or take-backs")
    service.take_back(store, game.id, "0", table.version)
    assert daily.look(store, "me")["share"]["en"] == share


@pytest.mark.parametrize("kind", ["duel", "puzzle"])
def test_deleting_a_first_try_gives_no_other(kind):
    library.delete(store := store_at(12), daily.start(store, "me", kind).id, "0")
    assert daily.look(store, "me")[kind]["outcome"] == "lost"
