"""One friend asks to take a move back, and the other answers."""

import pytest

from samurai_duel import CardSet
from tests.server.test_twins import seats_at
from tests.stories import table


def ask(seat):
    return seat.post("/take-back/request", version=seat.get().json()["version"])


def test_it_needs_the_others_agreement_and_any_move_ends_the_request(api):
    host, guest, watcher = seats_at(api, table({"field": ["archer", "swordsman"]}, {}))
    before = host.get().json()["view"]
    assert ask(host).json()["code"] == "nothing-to-take-back"
    host.act("attack archer shogun")
    assert guest.post("/take-back/agreement", version=1).status_code == 409
    assert ask(host).json()["room"]["take_back"] == 0
    assert [
        each.post("/take-back/agreement", version=1).status_code for each in (host, watcher)
    ] == [409, 403]
    assert guest.delete("/take-back/request").json()["room"]["take_back"] is None
    ask(host)
    assert host.act("attack swordsman shogun").json()["room"]["take_back"] is None
    assert guest.post("/take-back/agreement", version=2).status_code == 409
    for version in (2, 3):
        ask(host)
        answers = [guest.post("/take-back/agreement", version=version).json() for _ in range(2)]
        assert [each["reset"] for each in answers] == [version + 1] * 2
    assert host.get().json()["view"] == before
    guest.post("/resign")
    assert host.get("/record").json()["actions"] == []


@pytest.mark.parametrize("database_address", ["sqlite"], indirect=True)
@pytest.mark.parametrize(
    ("mine", "step", "actions", "is_allowed"),
    [
        ({"hand": ["ashigaru", "archer"]}, "place", ["place ashigaru"], True),
        ({"hand": ["archer"]}, "place", ["skip"], True),
        (
            {"hand": ["swordsman", "ashigaru", "archer"]},
            "place",
            ["place swordsman", "pay ashigaru"],
            False,
        ),
        ({"reserve": ["archer"]}, "activate", ["reveal archer"], False),
        ({"hand": ["archer"], "field": ["archer"]}, "activate", ["end"], False),
    ],
)
def test_nothing_hidden_may_have_been_shown(api, mine, step, actions, is_allowed):
    host, *_ = seats_at(api, table(mine, {"hand": ["archer"]}, step=step))
    assert host.act(actions).status_code == 200
    assert ask(host).json().get("code") == (None if is_allowed else "cards-shown")


def test_an_end_of_turn_that_was_no_choice_goes_back_with_the_move_before_it(api):
    hand = ["ashigaru", "archer", "swordsman"] * 2 + ["champion", "war-cry"]
    host, guest, _ = seats_at(api, table({"hand": hand}, {}, step="place"))
    assert host.act(["skip", "end"]).json()["view"]["step"] == "discard"
    ask(host)
    assert guest.post("/take-back/agreement", version=2).json()["view"]["step"] == "place"


@pytest.mark.parametrize("hidden", ["pit-trap", "straw-army"])
def test_an_attack_that_has_tested_for_an_ambush_stays(api, hidden):
    game = table({"field": ["ronin"]}, {"reserve": [hidden]}, cards=CardSet.bundled("shadows"))
    host, *_ = seats_at(api, game)
    assert host.act("attack ronin shogun").status_code == 200
    assert ask(host).json()["code"] == "cards-shown"
