"""Moves that share a transaction fare as each would alone."""

import asyncio

from samurai_duel.server.live.move_batches import Move
from samurai_duel.server.storage import schema, table_cache
from tests.server.test_costs import transactions


def together(api, *moves):
    """Each move's new version, or why it failed."""
    services = api.client.app.state.services

    async def send():
        playing = (services.play(Move(seat.id, seat.token, 0, [action])) for seat, action in moves)
        return await asyncio.gather(*playing, return_exceptions=True)

    return [
        getattr(each, "code", None) or getattr(each, "cause", None) or each.table.version
        for each in api.client.portal.call(send)
    ]


def test_many_moves_take_few_transactions(api):
    seats = [api.start("local") for _ in range(20)]
    with transactions(api) as begun:
        assert together(api, *((seat, "skip") for seat in seats)) == [1] * 20
    assert len(begun) < 10  # one, and whatever housekeeping does meanwhile
    assert [seat.get(since=0).json()["events"][0]["type"] for seat in seats] == ["skipped"] * 20


def test_a_refusal_or_a_repeat_touches_no_other_move(api):
    one, illegal, twice, other = (api.start("local") for _ in range(4))
    host, guest = api.friends()
    invited = api.start("friend", first=0)
    moves = [(one, "skip"), (illegal, "end"), (twice, "skip"), (twice, "skip")]
    moves += [(api.seat(other.id, one.token), "skip"), (guest, "skip"), (api.watcher(host), "skip")]
    moves += [(api.seat(invited.id, invited.invite), "skip")]
    refused = ["wrong-token", "not-your-turn", "wrong-token", "wrong-token"]
    assert together(api, *moves) == [1, "wrong-step", 1, 1, *refused]
    versions = [seat.get().json()["version"] for seat in (one, illegal, twice, other, host)]
    assert versions == [1, 0, 1, 0, 0]


def test_a_damaged_game_fails_alone(api):
    whole, damaged = api.start("local"), api.start("local")
    with api.database.engine.begin() as db:
        db.execute(schema.games.update().where(schema.games.c.id == damaged.id), {"snapshot": "{"})
    table_cache.drop(damaged.id)
    assert together(api, (whole, "skip"), (damaged, "skip")) == [1, "damaged"]
