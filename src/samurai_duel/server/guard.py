"""What every request passes first: who may ask, how much, and the headers of every answer."""

import asyncio
from contextlib import ExitStack
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.types import Message as Event

from samurai_duel.engine.messages import Message
from samurai_duel.server.limiter import client_of
from samurai_duel.server.problems import RefusedError

BODY_SECONDS = 30
_LOOPBACK_NAMES = ("localhost", "127.0.0.1", "::1")
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self'; "
    "connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
}


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return

        async def send_with_headers(event: Event) -> None:
            if event["type"] == "http.response.start":
                headers = MutableHeaders(scope=event)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(event)

        headers, state = Headers(scope=scope), scope["app"].state
        settings, limiter = state.services.settings, state.services.limiter
        client = client_of(scope)
        with ExitStack() as held:
            try:
                limiter.count("requests", client)
                held.enter_context(limiter.connection(client))
                _check_site(headers, state.personal, settings.public_url)
                if scope["type"] == "http":
                    receive = await _with_body_read(headers, receive, settings.body_bytes)
            except RefusedError as refusal:
                # Starlette turns this into a refusal of the handshake, for a socket.
                await refusal.response(headers)(scope, receive, send_with_headers)
                return
            _allow_sub_path(scope, settings.public_url)
            await self._app(scope, receive, send_with_headers)


def _check_site(headers: Headers, personal: bool, public_url: str | None) -> None:
    """Another site can make a browser call us, or point its own name at loopback."""
    host, origin = headers.get("host", ""), headers.get("origin")
    origins = [None, f"http://{host}", f"https://{host}"]
    if public_url and not personal:
        origins.append("/".join(public_url.split("/")[:3]))
    if origin not in origins or (personal and not _is_loopback(host)):
        raise RefusedError(403, "other-site", Message("This server answers only its own page."))


def _is_loopback(host: str) -> bool:
    try:
        return urlsplit(f"//{host}").hostname in _LOOPBACK_NAMES
    except ValueError:
        return False


def _allow_sub_path(scope: Scope, public_url: str | None) -> None:
    """A proxy may pass the public path on, or strip it."""
    prefix = urlsplit(public_url).path.rstrip("/") if public_url else ""
    if prefix and scope["path"].startswith(prefix + "/"):
        scope["root_path"] = prefix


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
