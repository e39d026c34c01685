"""The twin test, over HTTP and the socket."""

import pytest

from samurai_duel import Game
from samurai_duel.engine.notation import notation_of
from samurai_duel.match.table import Table
from samurai_duel.server.bot_crew import BotCrew
from samurai_duel.server.storage import tables
from tests.twins import twins

ACTIONS = notation_of(Game().cards).names


@pytest.fixture(autouse=True)
def _bots_stand_still(monkeypatch):
    monkeypatch.setattr(BotCrew, "wake", lambda self, game_id: None)


def all_told_to(seat):
    state = seat.get(since=-1)
    version, legal = state.json()["version"], state.json()["view"]["legal"]
    told = [state.content, seat.get("/setting").content, seat.get("/record").content]
    with seat.socket() as socket:
        socket.send_json({"token": seat.token, "since": -1})
        told.append(socket.receive_text())
    for at in range(version + 1):
        tries = [action for action in ACTIONS if at < version or action not in legal]
        told += [seat.act(action, at).content for action in tries]
    return told


def test_twin_positions_are_told_alike(api):
    pairs = [(game, twin) for seat, game, twin in twins(0, every=12) if seat == 0]
    for game, twin in pairs[:-1]:
        assert all_told_to(api.at(game)) == all_told_to(api.at(twin))


def test_every_action_at_every_old_version_confirms_no_guess(api):
    told = []
    for hidden in ("swordsman", "archer"):
        sides = [{"hand": ["war-cry"]}, {"hand": [hidden, "ashigaru", "ashigaru"]}]
        game = Game.from_position({"player": 1, "sides": sides})
        seat = api.at(game, script=(("champion",), ()))
        with api.database.engine.begin() as db:
            table: Table = tables.load(db, seat.id).table
            turn = [f"place {hidden}", "pay ashigaru", "pay ashigaru", "end"]
            tables.advance(db, seat.id, *table.play(1, turn))
        told.append(all_told_to(seat))
    assert told[0] == told[1]
