"""Which profile a request speaks for: by `X-Profile`, or by the cookie of our own page."""

from collections.abc import Callable
from typing import Annotated, Concatenate, ParamSpec, TypeVar

from fastapi import Depends, Request, Response

from samurai_duel.server.errors import no_profile
from samurai_duel.server.http.limiter import client_of
from samurai_duel.server.services import Services
from samurai_duel.server.storage import devices
from samurai_duel.server.storage.devices import Device
from samurai_duel.server.storage.sql_store import SqlStore
from samurai_duel.server.storage.tokens import digest

_COOKIE_SECONDS = 400 * 24 * 3600  # the most that browsers allow

Value = TypeVar("Value")
Rest = ParamSpec("Rest")


class Caller:
    def __init__(self, request: Request) -> None:
        self.request = request
        self.services: Services = request.app.state.services
        self.header = request.headers.get("x-profile")
        self.is_owner: bool = request.app.state.personal and self.header is None

    @property
    def _cookie_name(self) -> str:
        """Cookies ignore ports, so two servers of one host would overwrite each other's."""
        _, colon, port = self.request.headers.get("host", "").rpartition(":")
        return (
            f"samurai-profile-{port}"
            if colon and port.isascii() and port.isdecimal()
            else "samurai-profile"
        )

    @property
    def token(self) -> str | None:
        # SameSite lets the cookie through from a sibling domain, and Origin is absent from a GET.
        is_foreign = self.request.headers.get("sec-fetch-site") in ("cross-site", "same-site")
        if self.header is not None or is_foreign:
            return self.header
        return self.request.cookies.get(self._cookie_name)

    def keep_in_cookie(self, response: Response, token: str | None) -> Response:
        """Only for routes directly under /api: with no path, that folder is the cookie's."""
        public = self.services.settings.public_url or ""
        response.set_cookie(
            self._cookie_name,
            token or "",
            max_age=_COOKIE_SECONDS if token else 0,
            path=None,
            secure=self.request.url.scheme == "https"
            or self.request.headers.get("origin", public).startswith("https:"),
            httponly=True,
            samesite="strict",
        )
        return response

    def device(self, store: SqlStore) -> Device | None:
        """A cookie that has been signed out counts as none, but a wrong header is a mistake."""
        token = None if self.is_owner else self.token
        found = devices.find(store.db, token) if token else None
        if found is None and self.header is not None:
            raise no_profile()
        return found

    async def run(
        self,
        use_case: Callable[Concatenate[SqlStore, Device, Rest], Value],
        *args: Rest.args,
        **kwargs: Rest.kwargs,
    ) -> Value:
        """One transaction, for a caller who must have a profile."""
        if not (token := self.token):
            raise no_profile()

        def work(store: SqlStore) -> Value:
            if (device := devices.find(store.db, token)) is None:
                raise no_profile()
            return use_case(store, device, *args, **kwargs)

        return await self.services.transact(work)

    def count(self, what: str) -> None:
        self.services.limiter.count(what, client_of(self.request.scope))

    def count_for_device(self, what: str) -> None:
        self.services.limiter.count(
            what, digest(self.token) if self.token else client_of(self.request.scope)
        )


async def _caller(request: Request) -> Caller:
    return Caller(request)


Calling = Annotated[Caller, Depends(_caller)]
