"""Notifications, against a push service on loopback."""

import re

import pytest

from samurai_duel.server.online import notifications
from samurai_duel.server.settings import Settings
from tests.programs import eventually
from tests.push_service import PushService

CONTACT = "mailto:host@games.example"
on_sqlite = pytest.mark.parametrize("database_address", ["sqlite"], indirect=True)


@pytest.fixture
def service(monkeypatch):
    monkeypatch.setattr(notifications, "_GATHER_SECONDS", 0.01)
    monkeypatch.setattr(notifications, "_ARRIVAL_SECONDS", 0.01)
    with PushService() as running:
        yield running


@pytest.fixture
def pushing(serving, service):
    return serving(push_contact=CONTACT, push_services=service.origin)


def subscribed(api, service, name="Mina", **more):
    member = api.member(name)
    assert member.call("PUT", "profile/push", json=service.subscription(**more)).status_code == 204
    return member


def test_a_message_is_what_the_rfcs_ask_for_and_all_servers_share_one_key(
    pushing, service, serving
):
    me, friend = subscribed(pushing, service, language="fa"), pushing.member()
    host = me.at(me.post("games", opponent="friend"))
    friend.post(f"games/{host.id}/join", invite=host.invite, name="امید")
    posted = service.next()
    key = (
        serving(public_url="https://games.example/samurai")
        .client.get("/api/site")
        .json()["push_key"]
    )
    assert service.claims_in(posted, key) == {"aud": service.origin, "sub": CONTACT}
    assert (posted.path, posted.headers["Content-Encoding"], posted.headers["TTL"]) == (
        "/a",
        "aes128gcm",
        "86400",
    )
    assert re.fullmatch(r"[\w-]{1,32}", posted.headers["Topic"], re.ASCII)
    assert service.message_in(posted) == {
        "title": "دوئل سامورایی",
        "body": "امید به بازی شما پیوست.",
        "lang": "fa",
        "path": f"#/game/{host.id}",
    }


@on_sqlite
def test_a_quick_match_is_urgent_and_is_not_delivered_once_it_is_too_late(pushing, service):
    me, other = subscribed(pushing, service), pushing.member()
    me.ask(), other.ask(20)
    headers = service.next().headers
    assert (headers["Urgency"], headers["TTL"]) == ("high", "45")


def test_a_match_a_turn_a_rematch_and_a_challenge_are_told_in_fixed_words(pushing, service):
    def told():
        return service.message_in(service.next())["body"]

    me, friend = subscribed(pushing, service), pushing.member("Omid")
    me.ask(pace="slow"), friend.ask(20, pace="slow")
    assert told() == "Omid is ready to play you."
    theirs, mine = friend.invite(me, name="Omid")
    theirs.act("skip", 0), theirs.act("end", 1)
    assert told() == "Omid has moved. It's your turn."
    theirs.post("/resign"), theirs.post("/rematch")
    assert told() == "Omid asks for a rematch."
    friend.post("games", opponent="friend", challenge=mine.id, name="Omid")
    assert (told(), service.posted.qsize()) == ("Omid has challenged you.", 0)


@on_sqlite
def test_a_player_whose_page_is_open_is_told_only_if_they_do_nothing(pushing, service, monkeypatch):
    monkeypatch.setattr(notifications, "IDLE_SECONDS", 3)
    me, friend = subscribed(pushing, service), pushing.member()
    games = [friend.invite(me) for _ in range(2)]
    for (theirs, mine), moves in zip(games, (True, False), strict=True):
        mine.get()
        theirs.act(["skip", "end"], 0)
        if moves:
            mine.act("skip", 2)
    assert service.message_in(service.next())["path"] == f"#/game/{mine.id}"
    assert service.posted.qsize() == 0


@on_sqlite
def test_no_redirect_is_followed_no_move_waits_and_an_expired_subscription_goes(pushing, service):
    me, friend = subscribed(pushing, service), pushing.member()
    service.status = 307
    me.invite(friend), service.next()
    service.status = 410
    service.may_answer.clear()
    host, guest = me.invite(friend)
    assert service.next().path == "/a"
    assert host.act("skip").status_code == guest.post("/resign").status_code == 200
    assert me.get()["devices"][0]["has_push"]
    service.may_answer.set()
    eventually(lambda: not me.get()["devices"][0]["has_push"])
    assert service.posted.qsize() == 0


@on_sqlite
def test_a_bad_subscription_is_refused(pushing, service, serving):
    me, good = pushing.member(), service.subscription()
    off_the_curve = good | {"keys": good["keys"] | {"p256dh": "B" + "A" * 86}}
    for bad in (off_the_curve, good | {"keys": {}}, good | {"endpoint": f"{service.origin}0/a"}):
        assert me.call("PUT", "profile/push", json=bad).status_code == 422
    assert serving().member().call("PUT", "profile/push", json=good).json()["code"] == "no-push"


@pytest.mark.parametrize(
    ("endpoint", "is_known"),
    [
        ("https://fcm.googleapis.com/fcm/send/a:b", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/a", True),
        ("https://jmt17.google.com/fcm/send/a:b", True),
        ("https://web.push.apple.com/a", True),
        ("https://wns2-par02p.notify.windows.com/w/?token=a%2b", True),
        ("http://fcm.googleapis.com/a", False),
        ("https://fcm.googleapis.com:8443/a", False),
        ("https://fcm.googleapis.com.other.test/a", False),
        ("https://fcm.googleapis.com@other.test/a", False),
        ("https://other.test/.push.apple.com/a", False),
        ("https://other.test#.push.apple.com/a", False),
        ("https://other.test\\.push.apple.com/a", False),
        ("https://fcm.googleapis.com/a\r\nHost: other.test", False),
    ],
)
def test_only_the_known_services_pass_the_check_of_an_address(endpoint, is_known):
    assert (notifications.known_origin(endpoint, Settings().push_services) is not None) == is_known
