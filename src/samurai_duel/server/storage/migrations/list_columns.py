"""The columns that a row of database 1 lacks, whether it is migrated or copied from a backup."""

import json
from contextlib import suppress

import sqlalchemy as sa

_NAMES = ("id", "setup", "snapshot", "opponent", "puzzle", "winner")
_games = sa.table("games", *map(sa.column, _NAMES))
_LACKING = _games.select().where(_games.c.opponent.is_(None)).order_by(_games.c.id).limit(500)
_FILL = _games.update().where(_games.c.id == sa.bindparam("game"))


def fill_list_columns(db: sa.Connection) -> None:
    last = ""
    while rows := db.execute(_LACKING.where(_games.c.id > last)).all():
        filled, last = [], rows[-1].id
        for row in rows:
            with suppress(ValueError, TypeError, KeyError):  # damage is named when it is opened
                setup, result = (
                    json.loads(row.setup),
                    json.loads(row.snapshot)["position"]["result"],
                )
                winner = result and (2 if result["winner"] is None else result["winner"])
                listed = {"opponent": setup["opponent"], "puzzle": setup.get("puzzle")}
                filled.append({"game": row.id, "winner": winner, **listed})
        if filled:
            db.execute(_FILL, filled)
