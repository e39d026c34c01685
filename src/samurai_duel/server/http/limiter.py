"""How much one client may ask of this process."""

import ipaddress
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from typing import NoReturn

from cachetools import TTLCache
from starlette.types import Scope

from samurai_duel.server.errors import too_many
from samurai_duel.server.failure_log import FailureLog
from samurai_duel.server.settings import Settings

_MOST_CLIENTS = 100_000
_SEAT_REQUESTS_A_SECOND = 50


@dataclass
class _Tally:
    count: int = 0


class _Rate:
    """A fixed window for each client. The cache forgets it on time, by the monotonic clock."""

    def __init__(self, most: int, seconds: int) -> None:
        self.most = most
        self.seconds = seconds
        self._windows: TTLCache[str, _Tally] = TTLCache(_MOST_CLIENTS, seconds)

    def tally(self, who: str) -> _Tally:
        return self._windows.setdefault(who, _Tally())


class Limiter:
    def __init__(self, settings: Settings) -> None:
        self._rates = {
            "requests": _Rate(settings.requests_a_second, 1),
            "seat-requests": _Rate(_SEAT_REQUESTS_A_SECOND, 1),
            "games": _Rate(settings.games_a_minute, 60),
            "workshop": _Rate(settings.workshop_jobs_a_minute, 60),
            "hints": _Rate(settings.hints_a_minute, 60),
            "reviews": _Rate(settings.reviews_a_minute, 60),
            "messages": _Rate(settings.socket_messages_a_minute, 60),
            "phrases": _Rate(settings.phrases_a_minute, 60),
            "profile": _Rate(settings.profile_changes_a_minute, 60),
            "pairings": _Rate(settings.pairings_a_minute, 60),
            "guesses": _Rate(settings.code_guesses_a_minute, 60),
            "all-guesses": _Rate(settings.all_code_guesses_a_minute, 60),
        }
        self._most_connections = settings.connections
        self._connections: Counter[tuple[str, str]] = Counter()
        self._log = FailureLog(__name__)

    def check(self, what: str, who: str = "") -> None:
        """Refuses a client that has used the limit up, and counts nothing."""
        rate = self._rates[what]
        if rate.tally(who).count >= rate.most:
            self._refuse(what, rate.seconds)

    def count(self, what: str, who: str = "") -> None:
        self.check(what, who)
        self._rates[what].tally(who).count += 1

    @contextmanager
    def connection(self, kind: str, who: str) -> Iterator[None]:
        """Sockets and unanswered requests count apart, so that neither shuts the other out."""
        key = kind, who
        if self._connections[key] >= self._most_connections:
            self._refuse("connections", 1)
        self._connections[key] += 1
        try:
            yield
        finally:
            self._connections[key] -= 1
            if not self._connections[key]:
                del self._connections[key]

    def _refuse(self, what: str, seconds: int) -> NoReturn:
        self._log.once(what, "A client has reached the limit on %s.", what)
        raise too_many(what, seconds)


def client_of(scope: Scope) -> str:
    return _network_of((scope.get("client") or [""])[0])


@lru_cache(maxsize=4096)
def _network_of(host: str) -> str:
    """One IPv6 customer has a whole /64 to choose addresses from."""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
