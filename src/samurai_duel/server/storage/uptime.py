"""The time that clocks run on. It stands still unless some server can reach the database."""

import time

import sqlalchemy as sa

from samurai_duel.server.storage.schema import pulse

LONGEST_GAP = 1.5  # between beats: the most that a failure can cost a player

_READ = pulse.select()


def _at(moment: float, last: sa.Row[float, float]) -> float:
    beat, uptime = last
    return uptime + min(max(moment - beat, 0), LONGEST_GAP)


def now(db: sa.Connection) -> float:
    return _at(time.time(), db.execute(_READ).one())


def beat(db: sa.Connection) -> float:
    last = db.execute(_READ.with_for_update()).one()
    moment = time.time()
    uptime = _at(moment, last)
    db.execute(pulse.update(), {"beat": moment, "uptime": uptime})
    return uptime
