import json
from pathlib import Path

import pytest

from samurai_duel import Game
from samurai_duel.server.http import schemas
from samurai_duel.session import payload_types
from tests.random_games import finished_game

EXPORT = Path(__file__).parents[1] / "samples" / "export-1.json"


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
    states = [
        schemas.model_of(payload_types.State).model_validate(state)
        for state in seat.get("/replay").json()
    ]
    hands = [list(side.hand) for side in states[-1].view.sides]
    assert hands == [side["hand"] for side in game.position()["sides"]]
    assert all(event.card for state in states for event in state.events if event.type == "drew")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (json.dumps(finished_game(0).record() | {"format": 3}), "Format 3 is newer"),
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


def test_an_exported_game_comes_back_once_with_its_opponent_date_and_result(api):
    seat = api.start("scout", first=0)
    seat.post("/hint")
    seat.post("/resign")
    exported = seat.get("/export").json()
    assert exported["record"] == seat.get("/record").json()
    (before,) = api.client.get("/api/mine").json()
    assert imported(api, json.dumps(exported)).json()["id"] == seat.id
    api.client.delete(f"/api/mine/{seat.id}")
    answers = [imported(api, json.dumps(exported)).json() for _ in range(2)]
    assert [answer["duplicate"] for answer in answers] == [False, True]
    same = {
        "id": answers[1]["id"],
        "imported": True,
        "updated": pytest.approx(before["updated"], abs=0.01),
    }
    assert api.client.get("/api/mine").json() == [before | same]


def test_a_guests_export_keeps_their_seat_and_is_no_duplicate_of_anothers_game(serving):
    api = serving()
    host, guest = api.friends(name="Mina")
    host.post("/resign")
    seating = imported(api, guest.get("/export").content).json()
    assert (seating["id"] != host.id, seating["duplicate"]) == (True, False)
    held = {"seats": [{"id": seating["id"], "token": seating["token"]}]}
    (summary,) = api.client.post("/api/summaries", json=held).json()
    assert (summary["opponent"], summary["seat"], summary["names"]) == ("friend", 1, ["Mina", None])
    assert api.seat(seating["id"], seating["token"]).delete().status_code == 204


def test_an_export_of_version_1_opens_here_and_in_the_terminal(api, samurai):
    imported(api, EXPORT.read_bytes())
    (game,) = api.client.get("/api/mine").json()
    assert (game["opponent"], game["helped"], game["updated"]) == ("scout", True, 1_767_225_600)
    assert samurai("replay", EXPORT, typed=["quit"]).status == 0


@pytest.mark.parametrize("opponent", ["os:system", "mine.py", "puzzle"])
def test_an_imported_file_can_name_no_opponent_but_a_level(api, opponent):
    exported = json.loads(EXPORT.read_bytes())
    exported["game"]["opponent"] = opponent
    imported(api, json.dumps(exported))
    assert api.client.get("/api/mine").json()[0]["opponent"] == "local"


@pytest.mark.parametrize(
    "fault",
    [{"played": "soon"}, {"played": "0001-01-01T00:00+09:00"}, {"seat": 2}, {"names": [1, 2]}],
)
def test_a_fault_in_an_exports_wrapper_is_named(api, fault):
    exported = json.loads(EXPORT.read_bytes())
    exported["game"] |= fault
    assert next(iter(fault)) in imported(api, json.dumps(exported)).json()["detail"]
