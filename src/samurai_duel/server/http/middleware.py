"""What every request passes first: who may ask, how much, and the headers of every answer."""

import asyncio
import re
from contextlib import ExitStack
from typing import Protocol
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.types import Message as Event

from samurai_duel.common.messages import Message, shown
from samurai_duel.formats import pictures
from samurai_duel.server.errors import RefusedError, as_refusal
from samurai_duel.server.failure_log import FailureLog
from samurai_duel.server.http.limiter import Limiter, client_of
from samurai_duel.server.settings import Settings
from samurai_duel.server.storage import tokens
from samurai_duel.server.storage.database import Database
from samurai_duel.server.storage.errors import StorageError

BODY_SECONDS = 30
_LOOPBACK_NAMES = ("localhost", "127.0.0.1", "::1")
_PLAYING = re.compile(
    r"/api/games/(?P<game>[\w-]{1,32})(/setting|(?P<move>/actions|/resign))?", re.ASCII
)
_WITH_PICTURES = ("/api/mine/sets/", "/api/workshop/print")
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
    "img-src 'self' blob:; "
    "connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'"
)
_HEADERS = (
    (b"content-security-policy", _POLICY.encode()),
    (b"referrer-policy", b"no-referrer"),
    (b"x-content-type-options", b"nosniff"),
    (b"cross-origin-resource-policy", b"same-origin"),
    (b"cache-control", b"no-store"),
)


class Services(Protocol):
    settings: Settings
    limiter: Limiter
    database: Database
    failures: FailureLog


class Middleware:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return

        async def send_with_headers(event: Event) -> None:
            if event["type"] == "http.response.start":
                own = dict(given := event.get("headers", ()))
                event["headers"] = [*given, *(each for each in _HEADERS if each[0] not in own)]
            await send(event)

        headers, state = Headers(scope=scope), scope["app"].state
        services: Services = state.services
        path = _path_within_site(scope, services.settings.public_url)
        with ExitStack() as held:
            try:
                if state.personal and not _is_loopback(headers.get("host", "")):
                    raise _other_site()  # which has pointed its own name at loopback
                if not _is_a_page_file(scope, path):
                    await _admit(scope, path, headers, services, held)
                    _check_origin(headers, state.personal, services)
                    if scope["type"] == "http":
                        most = services.settings.body_bytes
                        if state.personal and path.startswith(_WITH_PICTURES):
                            most = max(most, pictures.MAX_MEGABYTES << 20)
                        receive = await _with_body_read(headers, receive, most)
            except RefusedError as refusal:
                # Starlette turns this into a refusal of the handshake, for a socket.
                await refusal.response(headers)(scope, receive, send_with_headers)
                return
            await self._app(scope, receive, send_with_headers)


def _is_a_page_file(scope: Scope, path: str) -> bool:
    """They are public and cheap, and without them no refusal could be shown."""
    return scope.get("method") in ("GET", "HEAD") and (path == "/" or path.startswith("/static/"))


async def _admit(
    scope: Scope, path: str, headers: Headers, services: Services, held: ExitStack
) -> None:
    """When an address has used up its limits, a player there still has their seat's own."""
    limiter, client = services.limiter, client_of(scope)
    try:
        limiter.count("requests", client)
        held.enter_context(limiter.connection(scope["type"], client))
    except RefusedError:
        playing = _PLAYING.fullmatch(path)
        token = headers.get("authorization", "").partition(" ")[2]
        if not (playing and token and await _holds_a_seat(services, playing["game"], token)):
            raise
        if not playing["move"]:
            limiter.count("seat-requests", token)
        held.enter_context(limiter.connection(scope["type"], token))


async def _holds_a_seat(services: Services, game_id: str, token: str) -> bool:
    try:
        role = await services.database.run(lambda db: tokens.role_of(db, game_id, token))
    except StorageError as error:
        raise as_refusal(error) from None
    return role in ("0", "1", "local")


def _check_origin(headers: Headers, personal: bool, services: Services) -> None:
    """Another site can make a browser call us."""
    host, origin = headers.get("host", ""), headers.get("origin")
    if origin in (None, f"http://{host}", f"https://{host}"):
        return
    if personal:
        raise _other_site()
    # A proxy may have rewritten Host. A browser that says where the page is from doesn't lie.
    public = "/".join((services.settings.public_url or "").split("/")[:3])
    if headers.get("sec-fetch-site") == "same-origin" or (public and origin == public):
        return
    problem = Message(
        "This server doesn't know {origin} as its own address. If it is, its host must set "
        "public_url, or have the proxy pass the Host header on.",
        origin=shown(origin),
    )
    services.failures.once("origin", "%s", problem)
    raise RefusedError(403, "other-site", problem)


def _other_site() -> RefusedError:
    return RefusedError(403, "other-site", Message("This server answers only its own page."))


def _is_loopback(host: str) -> bool:
    try:
        return urlsplit(f"//{host}").hostname in _LOOPBACK_NAMES
    except ValueError:
        return False


def _path_within_site(scope: Scope, public_url: str | None) -> str:
    """A proxy may pass the public path on, or strip it."""
    path: str = scope["path"]
    prefix = urlsplit(public_url).path.rstrip("/") if public_url else ""
    if prefix and path.startswith(prefix + "/"):
        scope["root_path"] = prefix
        return path.removeprefix(prefix)
    return path


async def _with_body_read(headers: Headers, receive: Receive, most: int) -> Receive:
    declared = headers.get("content-length", "")
    if declared.isdecimal() and int(declared[:20]) > most:
        raise _too_large(most)
    body = bytearray()
    try:
        async with asyncio.timeout(BODY_SECONDS):
            while (event := await receive())["type"] == "http.request":
                body += event.get("body", b"")
                if len(body) > most:
                    raise _too_large(most)
                if not event.get("more_body"):
                    event = {"type": "http.request", "body": bytes(body)}
                    break
    except TimeoutError:
        raise RefusedError(
            408, "too-slow", Message("The request took too long to arrive.")
        ) from None
    unread = [event]

    async def again() -> Event:
        return unread.pop() if unread else await receive()

    return again


def _too_large(most: int) -> RefusedError:
    return RefusedError(413, "too-large", Message("The request is over {most} bytes.", most=most))
