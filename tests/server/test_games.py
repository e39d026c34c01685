import logging
import random
import threading

import pytest
from starlette.websockets import WebSocketDisconnect

from samurai_duel import Game, Rules
from samurai_duel.bots.registry import LEVELS
from samurai_duel.server.http import schemas
from samurai_duel.server.live import bot_turns
from samurai_duel.session import payload_types
from tests.random_games import random_cards, random_rules
from tests.stories import all_but, table


@pytest.mark.parametrize("opponent", ["local", "novice", "greedy", "search"])
@pytest.mark.parametrize("seed", range(3))
def test_a_whole_game_fits_the_schema_and_its_record(api, opponent, seed):
    rng = random.Random(seed)
    custom = {"cards": random_cards(rng).to_dict(), "rules": random_rules(rng).to_dict()}
    seat = api.start(opponent, **(custom if seed else {}))
    schemas.model_of(payload_types.Setting).model_validate(seat.get("/setting").json())
    while not (state := seat.on_turn())["view"]["result"]:
        assert seat.get("/record").status_code == 409
        answer = seat.act(rng.choice(state["view"]["legal"]), state["version"])
        schemas.model_of(payload_types.State).model_validate(answer.json())
    game = Game.from_record(seat.get("/record").json())
    view = game.view(state["view"]["seat"])
    assert state["view"] == view.to_dict()
    assert state["version"] == len(game.record()["actions"])
    told = seat.get(since=-1).json()["events"]
    for sent, event in zip(told, view.history, strict=True):
        assert sent.items() >= event.to_dict().items()


def test_events_come_only_when_asked_for(api):
    seat = api.start("local", first=0)
    seat.act(["skip", "end"])
    assert seat.get().json()["events"] == []
    assert [event["type"] for event in seat.get(since=1).json()["events"]][:1] == ["turn-ended"]


def test_a_list_is_stored_whole_or_not_at_all(api):
    seat = api.at(table({"hand": ["ashigaru", "archer"]}, step="place"))
    refused = seat.act(["place ashigaru", "pay champion"])
    assert (refused.status_code, refused.json()["code"]) == (422, "not-in-hand")
    assert seat.act(["place ashigaru", "pay archer"], 0).json()["version"] == 2


def test_a_list_cannot_play_for_the_other_seat(api):
    assert api.start("local").act(["skip", "end", "skip"]).json()["code"] == "not-your-turn"


def test_a_list_cannot_probe_a_future_draw(api):
    game = table({"hand": all_but("surprise-attack")[:7], "reserve": ["surprise-attack"]})
    seat = api.at(game)
    guesses = [["reveal surprise-attack", "end", f"discard {card.id}"] for card in game.cards]
    assert {seat.act(guess).json()["code"] for guess in guesses} == {"after-a-draw"}


def test_a_repeat_is_played_once_and_any_other_old_move_is_stale(api):
    seat = api.start(first=0)
    seat.act(["skip", "end"], 0)
    version = seat.on_turn()["version"]
    for action, at in ((["skip", "end"], 0), ("skip", 0), ("end", 1)):
        assert seat.act(action, at).json()["version"] == version
    for action, at in (("end", 0), ("nonsense", 0), ("skip", version + 1), ("end", version - 1)):
        assert seat.act(action, at).status_code == 409


def test_resigning_is_recorded_and_can_be_repeated(api):
    seat = api.start(first=0)
    assert [seat.post("/resign").json()["version"] for _ in range(2)] == [1, 1]
    assert seat.get("/record").json()["result"] == {"winner": 1, "reason": "resigned"}
    assert seat.act("skip").json()["code"] == "game-over"


def test_only_a_games_own_token_opens_it(api):
    seat, other = api.start(), api.start()
    for route in ("", "/setting", "/record"):
        assert api.client.get(seat.path + route).status_code == 401
        assert api.seat(seat.id, other.token).get(route).status_code == 403
        assert api.seat("nothing", seat.token).get(route).status_code == 404
    assert api.seat(seat.id, other.token).act("skip", 0).status_code == 403
    assert api.seat(seat.id, other.token).post("/resign").status_code == 403


def test_the_owner_can_list_games_and_sit_down_again(api):
    older, newer = api.start(first=0), api.start("local")
    listed = [
        schemas.model_of(payload_types.Summary).model_validate(game).id
        for game in api.client.get("/api/mine").json()
    ]
    assert listed == [newer.id, older.id]
    token = api.client.post(f"/api/mine/{older.id}/seat").json()["token"]
    assert api.seat(older.id, token).get().json() == older.get().json()


@pytest.mark.parametrize(
    "body",
    [
        '{"opponent": "os:system"}',
        '{"opponent": "search:99999999"}',
        '{"opponent": "greedy", "first": 2}',
        '{"opponent": "greedy", "first": NaN}',
        '{"opponent": "greedy", "rules": {"hand_limit": NaN}}',
        '{"opponent": "greedy", "rules": {"\\ud800": "\\ud800"}}',
        '{"opponent": "\\ud800", "\\udfff": 1}',
        '{"opponent": "greedy", "cards": {"cards": [{"name": "\\ud800"}]}}',
        "[" * 100_000,
        "",
    ],
    ids=lambda body: body[:40],
)
def test_bad_input_is_refused_with_a_reason(api, body):
    headers = {"Content-Type": "application/json"}
    answer = api.client.post("/api/games", content=body, headers=headers)
    assert answer.status_code in (400, 422)
    assert schemas.Problem.model_validate(answer.json()).detail


def test_a_refusal_comes_in_the_clients_language(api):
    seat = api.start(first=0)
    seat.headers["Accept-Language"] = "fa-IR,fa"
    assert seat.act("end").json()["detail"].startswith("اول کارتی بگذارید")


def test_a_socket_tells_the_present_and_then_each_change(api):
    seat = api.start(first=0)
    with seat.socket() as socket:
        socket.send_json({"token": seat.token, "since": 0})
        assert socket.receive_json() == seat.get().json()
        seat.act(["skip", "end"])
        told = []
        while not (state := socket.receive_json())["view"]["legal"]:
            told += state["events"]
        assert told + state["events"] == seat.get(since=0).json()["events"]


@pytest.mark.parametrize(("greeting", "code"), [('{"token": "guess"}', 4403), ("[", 4400)])
def test_a_socket_without_a_seat_is_closed(api, greeting, code):
    with api.start().socket() as socket:
        socket.send_text(greeting)
        with pytest.raises(WebSocketDisconnect) as closed:
            socket.receive_json()
    assert closed.value.code == code


@pytest.mark.parametrize("fault", ["raises", "cheats", "hangs"])
def test_a_failing_bot_is_stood_in_for_and_stalls_nobody(api, monkeypatch, caplog, fault):
    released = threading.Event()

    class Broken:
        def choose(self, view):
            if fault == "raises":
                raise KeyError(view.sides[1].hand)
            released.wait(20 * (fault == "hangs"))
            return -1

    monkeypatch.setitem(LEVELS, "search", lambda key, seconds: Broken())
    monkeypatch.setattr(bot_turns, "TIMEOUT_SECONDS", 0.3)
    with caplog.at_level(logging.ERROR):
        seat = api.start("search", first=1)
        assert api.client.get("/healthz").status_code == 200
        assert seat.on_turn()["view"]["turn"] == 2
    released.set()
    assert "greedy moves for it" in caplog.text
    assert not any(card.id in caplog.text for card in Game().cards)


def test_a_preset_gives_the_rules_to_start_from(api):
    seat = api.start("local", preset="as-written", rules={"placing": "optional"})
    changed = {"abilities": "declared", "assassination": "opponent"}
    assert seat.get("/setting").json()["rules"] == Rules().to_dict() | changed
    assert api.client.get("/api/presets").json()["even"] == {"head_start": 2}
    refused = api.client.post("/api/games", json={"opponent": "local", "preset": "fair"})
    assert "as-written" in refused.json()["detail"]
