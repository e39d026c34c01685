"""How much one client may ask of this process."""

import ipaddress
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from limits import RateLimitItem, RateLimitItemPerMinute, RateLimitItemPerSecond
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from starlette.types import Scope

from samurai_duel.server.problems import too_many
from samurai_duel.server.settings import Settings


class Limiter:
    def __init__(self, settings: Settings) -> None:
        self._windows = FixedWindowRateLimiter(MemoryStorage())
        self._limits: dict[str, RateLimitItem] = {
            "requests": RateLimitItemPerSecond(settings.requests_a_second),
            "games": RateLimitItemPerMinute(settings.games_a_minute),
            "workshop": RateLimitItemPerMinute(settings.workshop_jobs_a_minute),
            "hints": RateLimitItemPerMinute(settings.hints_a_minute),
            "reviews": RateLimitItemPerMinute(settings.reviews_a_minute),
            "messages": RateLimitItemPerMinute(settings.socket_messages_a_minute),
            "phrases": RateLimitItemPerMinute(settings.phrases_a_minute),
            "guesses": RateLimitItemPerMinute(settings.code_guesses_a_minute),
            "all-guesses": RateLimitItemPerMinute(settings.all_code_guesses_a_minute),
        }
        self._most_connections = settings.connections
        self._connections: Counter[str] = Counter()

    def count(self, what: str, who: str = "") -> None:
        limit = self._limits[what]
        if not self._windows.hit(limit, what, who):
            raise too_many(what, limit.get_expiry())

    @contextmanager
    def connection(self, client: str) -> Iterator[None]:
        """An open socket, or a request that is being answered."""
        if self._connections[client] >= self._most_connections:
            raise too_many("connections", 1)
        self._connections[client] += 1
        try:
            yield
        finally:
            self._connections[client] -= 1
            if not self._connections[client]:
                del self._connections[client]


def client_of(scope: Scope) -> str:
    return _household((scope.get("client") or [""])[0])


@lru_cache(maxsize=4096)
def _household(host: str) -> str:
    """One IPv6 customer has a whole /64 to choose addresses from."""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
