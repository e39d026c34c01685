"""Ratings, by OpenSkill's Plackett-Luce model, on a scale like that of chess."""

from typing import Any

import sqlalchemy as sa

from samurai_duel.server.storage import profiles, seats
from samurai_duel.server.storage.schema import ratings
from samurai_duel.session.store import StoredGame

_LUCK = 200  # the deviation of one game's performance
_DRIFT = 10  # added to a rating's deviation at each game, so that it never freezes


def settle(db: sa.Connection, game: StoredGame) -> None:
    """In the transaction that ends a paired game. The table's key refuses a second time."""
    from openskill.models import PlackettLuce  # noqa: PLC0415 (only a hosted server needs it)

    owners, result = seats.owners(db, game.id), game.table.result
    # In one order everywhere, so that two games of the same players can't deadlock.
    locked = {who: profiles.get(db, who, lock=True) for who in sorted(owners.values())}
    if result is None or len(locked) < 2:
        return
    players = locked[owners["0"]], locked[owners["1"]]
    model = PlackettLuce(beta=_LUCK, tau=_DRIFT)
    teams = [[model.rating(each.rating, each.deviation)] for each in players]
    rated = model.rate(teams, ranks=[float(result.winner == 1 - seat) for seat in (0, 1)])
    for old, (new,) in zip(players, rated, strict=True):
        row = {"profile_id": old.id, "game_id": game.id, "at": game.updated}
        db.execute(ratings.insert(), row | {"before": old.rating, "after": new.mu})
        counts = {"rated_games": old.rated_games + 1, "no_shows": max(old.no_shows - 1, 0)}
        profiles.change(db, old.id, rating=new.mu, deviation=new.sigma, **counts)


def history(db: sa.Connection, profile_id: str, limit: int | None = None) -> list[Any]:
    """The latest changes, the oldest of them first."""
    query = ratings.select().filter_by(profile_id=profile_id).order_by(ratings.c.at.desc())
    return list(db.execute(query.limit(limit)))[::-1]


def change_at(db: sa.Connection, profile_id: str, game_id: str) -> Any:
    return db.execute(ratings.select().filter_by(profile_id=profile_id, game_id=game_id)).first()
