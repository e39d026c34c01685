import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from samurai_duel.common.messages import InputError
from samurai_duel.session import daily, decks, journey, progress_backup, service
from samurai_duel.session.memory_store import MemoryStore
from tests.clans import end, fight, win_and_choose

SAMPLE = Path(__file__).parents[1] / "samples" / "progress-1.json"


def in_mid_duel():
    decks.save(store := MemoryStore(), "me", "a", "گله", "wolf", None)
    journey.begin(store, "me", "turtle", 1, "old")
    journey.give_up(store, "me")
    journey.begin(store, "me", "fox", 1, "new")
    run = win_and_choose(store)["run"]
    game_id = journey.fight(store, "me", run["step"], run["roads"][0]).id
    service.play_bot_turn(store, game_id)
    service.act(store, game_id, "0", service.find(store, game_id).table.version, ["skip", "end"])
    service.play_bot_turn(store, game_id)
    end(store, daily.start(store, "me", "duel").id, 0)
    daily.start(store, "me", "puzzle")
    return store


def all_of(store):
    duel = journey.fight(store, "me", 0, 0)
    looks = (look(store, "me") for look in (decks.list_decks, journey.look, daily.look))
    return *looks, service.with_history(store, duel).game().record()


def test_a_backup_holds_decks_dailies_and_a_duel_under_way_and_restores_once(store):
    old = in_mid_duel()
    backup = json.loads(json.dumps(progress_backup.back_up(old, "me")))
    assert len(progress_backup.restore(store, "me", backup)) == 2
    assert progress_backup.restore(store, "me", backup) == []
    assert all_of(store) == all_of(old)


def test_restoring_undoes_no_defeat():
    backup = progress_backup.back_up(store := in_mid_duel(), "me")
    for phase in ("duel", "lost"):
        after = fight(store, 1)
        progress_backup.restore(store, "me", backup)
        assert (journey.look(store, "me"), after["run"]["phase"]) == (after, phase)


def test_a_journey_that_went_on_elsewhere_replaces_its_earlier_self():
    progress_backup.restore(
        here := MemoryStore(), "me", progress_backup.back_up(there := in_mid_duel(), "me")
    )
    win_and_choose(there)
    progress_backup.restore(here, "me", progress_backup.back_up(there, "me"))
    assert journey.look(here, "me") == journey.look(there, "me")
    assert journey.look(here, "me")["run"]["wins"] == 2


def test_progress_of_format_1_opens_whole():
    sample = json.loads(SAMPLE.read_text(encoding="utf-8"))
    progress_backup.restore(store := MemoryStore(), "me", sample)
    found = journey.look(store, "me")
    assert (found["run"]["wins"], found["run"]["is_fighting"], found["past"][0]["seed"]) == (
        1,
        True,
        "old",
    )
    assert [deck["name"] for deck in decks.list_decks(store, "me")] == ["گله"]
    assert progress_backup.back_up(store, "me")["tries"].keys() == sample["tries"].keys()


def places_in(data, path=()):
    yield path
    inner = (
        data.items()
        if isinstance(data, dict)
        else enumerate(data)
        if isinstance(data, list)
        else ()
    )
    for key, value in inner:
        yield from places_in(value, (*path, key))


@given(st.data())
def test_a_damaged_backup_is_refused_whole_or_else_can_be_played(data):
    backup = holder = {"all": json.loads(SAMPLE.read_text(encoding="utf-8"))}
    *path, last = data.draw(st.sampled_from([*places_in(backup)][1:]))
    for key in path:
        holder = holder[key]
    holder[last] = data.draw(
        st.sampled_from([None, -1, 0, 2, 8, 1e99, "", "x\0", [], [9], {}, {"a": 1}])
    )
    store = MemoryStore()
    try:
        progress_backup.restore(store, "me", backup["all"])
    except InputError:
        assert store.load_progress("me") is None
    else:
        assert json.dumps(
            [look(store, "me") for look in (decks.list_decks, journey.look, daily.look)]
        )


def test_a_date_that_never_was_is_refused():
    tries = {"2030-02-31 duel": {"outcome": "playing", "game": "a", "points": [0, 0]}}
    with pytest.raises(InputError, match="2030-02-31"):
        progress_backup.restore(MemoryStore(), "me", {"format": 1, "tries": tries})
