"""The twin test, over every HTTP body and socket message, for each seat and a spectator."""

import re

import pytest

from samurai_duel import CardSet, Game
from samurai_duel.engine.notation import notation_of
from samurai_duel.server.storage import tokens
from tests.stories import table
from tests.twins import twins

ACTIONS = notation_of(Game().cards).names
LOOKS = ("/setting", "/record", "/export", "/replay", "/odds", "/review")
TAKING_BACK = ("/take-back/request", "/take-back/agreement")
TRIES = ("/hint", "/rematch", "/claim", "/code")


def seats_at(api, game):
    """Both seats and a spectator. The secret is fixed, as the spectators' token comes from it."""
    script = ("champion",), ("champion",)
    host = api.at(game, "friend", secret=b"k" * 16, script=script, counter=True)
    with api.database.engine.begin() as db:
        host.invite = tokens.issue(db, host.id, "invite")
    return host, api.seat(host.id, api.join(host).json()["token"]), api.watcher(host)


def all_told_to_a_profile_at(seat):
    """Less what differs between any two games or profiles: ids and times."""
    client = seat.client
    headers = {"X-Profile": client.post("/api/profile").json()["token"]}
    client.post(
        "/api/profile/seats",
        json={"seats": [{"id": seat.id, "token": seat.token}]},
        headers=headers,
    )
    routes = ("export", "inbox", "games", f"games/{seat.id}")
    told = (client.get(f"/api/profile/{route}", headers=headers).text for route in routes)
    return [re.sub(r'"(id|backup|created|updated)":[^,]+', "", each) for each in told]


def all_told_to(seat):
    with seat.socket() as socket:
        socket.send_json({"token": seat.token, "since": -1})
        told = [socket.receive_text()]
    state = seat.get(since=-1)
    version, legal = state.json()["version"], state.json()["view"]["legal"]
    told += [state.content, *(seat.get(route).content for route in LOOKS)]
    told += [seat.post(route).content for route in TRIES]
    told += [seat.post("/phrases", phrase="hello").content, seat.post("/retry", index=0).content]
    told += [seat.post(route, version=version).content for route in TAKING_BACK]
    told += all_told_to_a_profile_at(seat)
    for at in range(version + 1):
        tries = [action for action in ACTIONS if at < version or action not in legal]
        told += [seat.act(action, at).content for action in tries]
    return told


def test_twin_positions_are_told_alike(api):
    for seat, *pair in list(twins(0, every=30))[:6]:
        one, other = (all_told_to(seats_at(api, game)[seat]) for game in pair)
        assert one == other


def test_an_ambush_and_a_bluff_are_told_alike(api, monkeypatch):
    cards = CardSet.bundled("shadows")
    monkeypatch.setitem(globals(), "ACTIONS", notation_of(cards).names)
    pair = (
        table({"field": ["ronin"]}, {"reserve": [card]}, cards=cards)
        for card in ("pit-trap", "straw-army")
    )
    one, other = (all_told_to(seats_at(api, game)[0]) for game in pair)
    assert one == other


@pytest.mark.parametrize(("mover", "other"), [(1, 0), (0, 1), (0, 2)])
def test_a_move_as_it_happens_and_every_action_at_every_old_version_confirm_no_guess(
    api, mover, other
):
    told = []
    for hidden in ("swordsman", "archer"):
        sides = [{"hand": ["war-cry"]}] * 2
        sides[mover] = {"hand": [hidden, "ashigaru", "ashigaru"]}
        seats = seats_at(api, Game.from_position({"player": mover, "sides": sides}))
        with seats[other].socket() as socket:
            socket.send_json({"token": seats[other].token, "since": -1})
            live = [socket.receive_text()]
            for at, action in enumerate((f"place {hidden}", "pay ashigaru", "pay ashigaru", "end")):
                assert seats[mover].act(action, at).status_code == 200
                live.append(socket.receive_text())
        told.append(live + all_told_to(seats[other]))
    assert told[0] == told[1]
