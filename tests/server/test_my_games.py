import json

import pytest

from samurai_duel import Game
from samurai_duel.server import schemas
from tests.random_games import finished_game


def imported(api, content):
    return api.client.post("/api/records", content=content)


def resigned():
    game = Game(seed=1, first=1)
    game.forfeit(0, "resigned")
    return game


@pytest.mark.parametrize("game", [*map(finished_game, range(4)), resigned()], ids=range(5))
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_an_imported_record_is_exported_whole_and_replays_with_both_hands(api, game, encoding):
    seating = imported(api, json.dumps(game.record()).encode(encoding)).json()
    seat = api.seat(seating["id"], seating["token"])
    assert seat.get("/record").json() == game.record()
    states = [schemas.State.model_validate(state) for state in seat.get("/replay").json()]
    hands = [list(side.hand) for side in states[-1].view.sides]
    assert hands == [side["hand"] for side in game.position()["sides"]]
    assert all(event.card for state in states for event in state.events if event.type == "drew")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (json.dumps(finished_game(0).record() | {"format": 2}), "Format 2 is newer"),
        (json.dumps(finished_game(0).record() | {"actions": ["end"]}), "Action 1"),
        (json.dumps(finished_game(0).record())[:500], "not valid JSON"),
        ("", "empty"),
    ],
    ids=range(4),
)
def test_a_damaged_or_newer_record_names_its_cause(api, content, cause):
    assert cause in imported(api, content).json()["detail"]
    assert api.client.get("/api/mine").json() == []


def test_a_replay_is_secret_until_the_game_is_over(api):
    assert api.start().get("/replay").status_code == 409


def test_a_deleted_game_leaves_nothing_and_takes_no_other_with_it(api):
    gone, kept = api.start("local"), api.start("local")
    assert [api.client.delete(f"/api/mine/{gone.id}").status_code for _ in range(2)] == [204, 404]
    assert (gone.get().status_code, kept.get().status_code) == (404, 200)
    with api.database.engine.connect() as db:
        for name in ("entries", "tokens"):
            assert db.exec_driver_sql(f"SELECT game_id FROM {name}").all() == [(kept.id,)]
