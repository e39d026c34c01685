"""Time as the database tells it, so that servers whose own clocks differ still agree.

`NOW` is the time of day. Game clocks run on the uptime, which stands still unless some server can
write to the database.
"""

import sqlalchemy as sa
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.functions import FunctionElement

from samurai_duel.server.storage.schema import heartbeat

LONGEST_GAP = 1.5  # between beats: the most that a failure can cost a player


class _Now(FunctionElement[float]):
    type = sa.Double()
    inherit_cache = True


@compiles(_Now, "sqlite")
def _in_sqlite(*_: object, **__: object) -> str:
    return "((julianday('now') - julianday('1970-01-01')) * 86400)"


@compiles(_Now, "postgresql")
def _in_postgres(*_: object, **__: object) -> str:
    return "CAST(EXTRACT(EPOCH FROM clock_timestamp()) AS DOUBLE PRECISION)"


NOW = _Now()
_READ = sa.select(NOW, heartbeat.c.beat, heartbeat.c.uptime)


def _advanced(moment: float, beat: float, uptime: float) -> float:
    return uptime + min(max(moment - beat, 0), LONGEST_GAP)


def now(db: sa.Connection) -> float:
    return _advanced(*db.execute(_READ).one())


def beat(db: sa.Connection) -> float:
    moment, *last = db.execute(_READ.with_for_update()).one()
    uptime = _advanced(moment, *last)
    db.execute(heartbeat.update(), {"beat": moment, "uptime": uptime})
    return uptime
