"""What every request passes first: who may ask, how much, and the headers of every answer."""

from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.types import Message as Event

from samurai_duel.engine.messages import Message
from samurai_duel.server.problems import RefusedError

MAX_BODY = 1_000_000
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

        headers = Headers(scope=scope)
        try:
            _check_site(headers)
            if scope["type"] == "http":
                receive = await _with_body_read(headers, receive)
        except RefusedError as refusal:
            if scope["type"] == "http":
                await refusal.response(headers)(scope, receive, send_with_headers)
            else:
                await send({"type": "websocket.close"})
        else:
            await self._app(scope, receive, send_with_headers)


def _check_site(headers: Headers) -> None:
    """Another site can make a browser call us, or point its own name at loopback."""
    host, origin = headers.get("host", ""), headers.get("origin")
    try:
        ours = urlsplit(f"//{host}").hostname in _LOOPBACK_NAMES
    except ValueError:
        ours = False
    if not ours or origin not in (None, f"http://{host}"):
        raise RefusedError(403, "other-site", Message("This server answers only its own page."))


async def _with_body_read(headers: Headers, receive: Receive) -> Receive:
    too_large = RefusedError(413, "too-large", Message("The request is over the limit of 1 MB."))
    declared = headers.get("content-length", "")
    if declared.isdecimal() and int(declared[:20]) > MAX_BODY:
        raise too_large
    body = bytearray()
    while (event := await receive())["type"] == "http.request":
        body += event.get("body", b"")
        if len(body) > MAX_BODY:
            raise too_large
        if not event.get("more_body"):
            event = {"type": "http.request", "body": bytes(body)}
            break
    unread = [event]

    async def again() -> Event:
        return unread.pop() if unread else await receive()

    return again
