import json
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from samurai_duel import Game
from samurai_duel.server.app import description
from samurai_duel.server.http import schemas
from samurai_duel.server.storage.sql_store import SqlStore
from samurai_duel.session import payload_types
from samurai_duel.table.clock import Clock
from tests.programs import eventually


def room(seat):
    return schemas.model_of(payload_types.State).model_validate(seat.get().json()).room


def at_once(call, servers, arguments):
    # FastAPI builds routes on first use, swapping the warning filters that all threads share.
    for api in set(servers):
        assert api.client.get("/api/nowhere").status_code == 404
    with ThreadPoolExecutor(8) as pool:
        return list(pool.map(call, servers, arguments))


def test_two_friends_play_a_whole_game_on_different_servers_and_then_a_rematch(serving):
    one, other = serving(), serving()
    host = one.start("friend", first=0, name=" Mina ")
    guest = other.seat(host.id, other.join(host, name="سينا").json()["token"])
    assert room(host).names == ("Mina", "سینا")
    assert guest.post("/rematch").json()["code"] == "not-over"
    while not (view := host.get().json()["view"])["result"]:
        mover = (host, guest)[view["player"]]
        assert mover.act(mover.get().json()["view"]["legal"][0]).status_code == 200
    winner = Game.from_record(guest.get("/record").json()).result.winner
    assert [host.post("/rematch").json()["room"]["rematch"] for _ in range(2)] == [None, None]
    again = one.seat(guest.post("/rematch").json()["room"]["rematch"], guest.token)
    assert again.get().json()["view"]["legal"]
    assert room(again).score == (1 - winner, winner)


def test_an_invitation_shows_the_rules_and_no_more_and_a_get_never_takes_it(api):
    host = api.start("friend", rules={"ties": "defender"})
    invited = api.seat(host.id, host.invite)
    setting = schemas.model_of(payload_types.Setting).model_validate(invited.get("/setting").json())
    assert (setting.rules.ties, setting.friends.watch) == ("defender", None)
    assert (invited.get().status_code, invited.get("/join").status_code) == (403, 405)
    assert api.join(host, invite=host.token).status_code == 403
    assert api.join(host).json()["seat"] == 1


def test_of_racing_joins_one_wins_and_only_its_key_can_repeat_it(serving):
    servers = [serving(), serving()] * 4
    host = servers[0].start("friend")
    answers = at_once(lambda api, key: api.join(host, key=key), servers, "abcdefgh")
    statuses = [answer.status_code for answer in answers]
    assert sorted(statuses) == [200] + [409] * 7
    won = statuses.index(200)
    assert servers[0].join(host, key="abcdefgh"[won]).json() == answers[won].json()
    assert servers[0].join(host).status_code == 409


def test_of_racing_moves_one_is_played_and_its_repeats_are_answered(serving):
    servers = [serving(), serving()] * 4
    host, _ = servers[0].friends()
    actions = host.get().json()["view"]["legal"][-2:] * 4
    answers = at_once(
        lambda api, action: api.seat(host.id, host.token).act(action, 0), servers, actions
    )
    assert sorted(answer.status_code for answer in answers) == [200] * 4 + [409] * 4
    assert host.get().json()["version"] == 1


@pytest.mark.parametrize("name", ["x" * 21, "a\0b", "\ud800"], ids=range(3))
def test_a_bad_nickname_is_refused_and_the_seat_stays_free(api, name):
    host = api.start("friend")
    body = json.dumps({"invite": host.invite, "name": name})
    headers = {"Content-Type": "application/json"}
    assert api.client.post(f"{host.path}/join", content=body, headers=headers).status_code == 422
    assert api.join(host).status_code == 200


def test_a_short_code_in_any_digits_leads_to_the_seat_once(api):
    host = api.start("friend")
    code = host.post("/code").json()["code"]
    spoken = " ".join(code).translate(str.maketrans("0123456789", "۰۱۲۳۴۵۶۷۸۹"))
    assert api.join(
        host, invite=api.client.post("/api/codes", json={"code": spoken}).json()["invite"]
    ).is_success
    assert api.client.post("/api/codes", json={"code": code}).status_code == 404


def test_codes_expire_and_guesses_are_limited(serving):
    api = serving(code_seconds=0.001, code_guesses_a_minute=2)
    code = api.start("friend").post("/code").json()["code"]
    time.sleep(0.01)
    assert [api.client.post("/api/codes", json={"code": code}).status_code for _ in range(3)] == [
        404,
        404,
        429,
    ]


def test_only_an_abandoned_invitation_expires(serving):
    api = serving(invitation_seconds=1)
    (kept, _), abandoned = api.friends(), api.start("friend")
    time.sleep(1)
    serving()  # a server tidies up as it starts, and then every ten seconds
    eventually(lambda: abandoned.get().status_code == 404)
    assert kept.get().status_code == 200


def test_a_spectator_sees_what_is_public_and_can_change_nothing(api):
    host, _ = api.friends()
    watcher = api.watcher(host)
    assert [side["hand"] for side in watcher.get().json()["view"]["sides"]] == [None, None]
    for route in ("/resign", "/rematch", "/claim", "/code", "/hint"):
        assert watcher.post(route).status_code == 403
    assert (
        watcher.act("skip").status_code
        == watcher.post("/phrases", phrase="hello").status_code
        == 403
    )
    assert watcher.get("/replay").status_code == 409
    host.post("/resign")
    assert watcher.get("/replay").status_code == 200


def test_a_spectators_token_opens_exactly_the_gets_that_the_docs_list(api):
    host, _ = api.friends(counter=True)
    watcher, prefix = api.watcher(host), "/api/games/{game_id}"
    paths = description()["paths"]
    routes = [
        path.removeprefix(prefix) for path in paths if prefix in path and "get" in paths[path]
    ]

    def opened():
        return {route for route in routes if watcher.get(route).is_success}

    assert opened() == {"", "/setting"}
    host.post("/resign")
    assert opened() == {"", "/setting", "/record", "/export", "/replay", "/review"}


def test_phrases_are_set_ones_limited_and_leave_the_version_alone(serving):
    host, guest = serving(phrases_a_minute=2).friends()
    assert host.post("/phrases", phrase="my own words").status_code == 422
    assert [host.post("/phrases", phrase="hello").status_code for _ in range(3)] == [200, 200, 429]
    assert (room(guest).phrases, room(guest).said) == (("hello", None), (2, 0))
    assert guest.get().json()["version"] == 0


def test_moves_and_presence_reach_a_socket_on_any_server(serving, database_address):
    one = serving()
    other = serving() if one.database.is_shared else one
    host = one.start("friend", first=1)
    guest = other.seat(host.id, other.join(host).json()["token"])
    with host.socket() as socket:
        socket.send_json({"token": host.token, "since": 0})
        assert socket.receive_json()["room"]["present"] == [True, False]
        with guest.socket() as second:
            second.send_json({"token": guest.token})
            assert socket.receive_json()["room"]["present"] == [True, True]
            guest.act("skip", 0)
            assert [event["type"] for event in socket.receive_json()["events"]] == ["skipped"]
        assert socket.receive_json()["room"]["present"] == [True, False]


def test_a_clock_gives_its_increment_for_a_whole_turn():
    clock = Clock.set_to(60, 5).passed_to(0, 100).passed_to(0, 110).passed_to(1, 120)
    assert (clock.left_at(130), clock.deadline) == ((45, 50), 180)
    assert clock.passed_to(None, 130).left_at(999) == (45, 50)


def test_the_clock_waits_for_the_join_and_runs_out_once(serving):
    api, _ = serving(), serving()
    host = api.start("friend", first=0, clock={"bank": 0.3, "increment": 1})
    time.sleep(0.4)
    assert room(host).clock.model_dump() == {"left": (0.3, 0.3), "running": None}
    api.join(host)
    ended = eventually(lambda: host.get().json()["view"]["result"])
    assert ended == {"winner": 1, "reason": "timeout"}
    with api.database.engine.connect() as db:
        assert [entry.action for entry in SqlStore(db).log(host.id, 0, 9)] == ["timeout"]


def test_a_friend_who_has_gone_can_be_timed_out_after_the_stated_wait(serving):
    host, guest = serving(patience_seconds=1).friends()
    assert guest.post("/claim").json()["code"] == "too-soon"
    eventually(lambda: room(guest).may_claim)
    assert host.post("/claim").status_code == 409
    assert guest.post("/claim").json()["view"]["result"] == {"winner": 1, "reason": "timeout"}


def test_a_hosted_server_shows_a_browser_only_the_games_of_its_tokens(serving):
    api = serving()
    (host, guest), solo = api.friends(), api.start()
    assert api.client.get("/api/mine").status_code == 404
    seats = [{"id": guest.id, "token": guest.token}, {"id": solo.id, "token": guest.token}]
    (summary,) = api.client.post("/api/summaries", json={"seats": seats}).json()
    assert (summary["id"], summary["seat"]) == (guest.id, 1)
    assert [
        api.client.delete(each.path, headers=each.headers).status_code for each in (host, solo)
    ] == [409, 204]
