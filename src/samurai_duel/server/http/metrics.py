"""Counts and timings for Prometheus, and a log line for each request. Neither names a secret."""

import logging
import os
import time

from fastapi import HTTPException, Request, Response
from prometheus_client import (
    CONTENT_TYPE_LATEST,
    REGISTRY,
    CollectorRegistry,
    Counter,
    Histogram,
    generate_latest,
    multiprocess,
)
from starlette.types import ASGIApp, Message, Receive, Scope, Send

SHARED_FOLDER = "PROMETHEUS_MULTIPROC_DIR"
_METHODS = ("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE")

_requests = Histogram("samurai_request_seconds", "Time to answer.", ["method", "route", "status"])
_sockets = Counter("samurai_sockets", "Sockets opened and closed.", ["event"])
_log = logging.getLogger(__name__)


class MetricsMiddleware:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self._request(scope, receive, send)
        elif scope["type"] == "websocket":
            _sockets.labels("opened").inc()
            try:
                await self._app(scope, receive, send)
            finally:
                _sockets.labels("closed").inc()
        else:
            await self._app(scope, receive, send)

    async def _request(self, scope: Scope, receive: Receive, send: Send) -> None:
        began, status = time.perf_counter(), 500

        async def noting_status(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            await self._app(scope, receive, noting_status)
        finally:
            # The route's pattern, never the path or the query, which are a client's own text.
            route = getattr(scope.get("route"), "path", "none")
            method = scope["method"] if scope["method"] in _METHODS else "other"
            seconds = time.perf_counter() - began
            _requests.labels(method, route, status).observe(seconds)
            _log.debug("%s %s %d in %.0f ms", method, route, status, seconds * 1000)


async def metrics(request: Request) -> Response:
    if request.scope.get("root_path"):  # it came by the public path
        raise HTTPException(404)
    registry = REGISTRY
    if SHARED_FOLDER in os.environ:
        registry = CollectorRegistry()
        multiprocess.MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return Response(generate_latest(registry), media_type=CONTENT_TYPE_LATEST)
