"""A server for many: a browser sees only the games whose tokens it holds."""

import asyncio
import gc
import logging
import os
import signal
import sys
import tempfile
from contextlib import suppress
from types import FrameType

import uvicorn
from fastapi import FastAPI
from uvicorn.supervisors import Multiprocess

from samurai_duel.common.messages import InputError, Message
from samurai_duel.server.app import create_app
from samurai_duel.server.http.listening import UVICORN_OPTIONS, address_of, listen
from samurai_duel.server.http.metrics import SHARED_FOLDER, MetricsMiddleware, metrics
from samurai_duel.server.settings import Settings, read_settings
from samurai_duel.server.storage.database import Database, database_url
from samurai_duel.text.language import Language


def serve(settings: Settings, language: Language) -> None:
    url = database_url(settings.database)
    if settings.workers > 1 and url.drivername == "sqlite":
        raise InputError(Message("More than one worker needs PostgreSQL: name it with --database."))
    if settings.workers > 1 and sys.platform == "win32":  # whose workers can't start the workshop
        raise InputError(Message("On Windows, the server has one worker."))
    for name, value in settings.model_dump(exclude_none=True).items():
        os.environ[f"SAMURAI_{name.upper()}"] = str(value)  # which is how workers get them
    config = uvicorn.Config(
        f"{__name__}:app_from_environment",
        factory=True,
        workers=settings.workers,
        forwarded_allow_ips=settings.trusted_proxy,
        **UVICORN_OPTIONS,
    )
    config.proxy_headers = settings.trusted_proxy is not None
    _allow_many_sockets()
    with listen(settings.host, settings.port) as listener, suppress(KeyboardInterrupt):
        # A fault shows before any worker starts, and a start that fails earlier migrates nothing.
        Database(url).close()
        ready = language.say(Message("Samurai Duel is ready. Play at:"))
        print(ready, settings.public_url or address_of(listener), sep="\n", flush=True)
        if settings.workers == 1:
            uvicorn.Server(config).run([listener])
            return
        with tempfile.TemporaryDirectory(prefix="samurai-metrics-") as folder:
            os.environ[SHARED_FOLDER] = folder
            Multiprocess(config, sockets=[listener]).run()


def app_from_environment() -> FastAPI:
    settings = read_settings()
    logging.basicConfig(format="%(asctime)s [%(process)d] %(levelname)s %(message)s")
    logging.getLogger("samurai_duel").setLevel(settings.log_level.upper())
    app = create_app(Database(database_url(settings.database)), settings, personal=False)
    app.get("/metrics", include_in_schema=False)(metrics)
    app.add_middleware(MetricsMiddleware)
    _notice_exit_signals(app)
    # A full collection walks every socket's objects, and everyone waits for it. With the
    # small ones of housekeeping, this makes it one in ten minutes.
    gc.freeze()
    gc.set_threshold(2000, 10, 2400)
    logging.getLogger(__name__).info("Serving.")
    return app


def _allow_many_sockets() -> None:
    with suppress(ImportError, ValueError, OSError):  # Windows has no such limit
        import resource  # noqa: PLC0415

        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 10_240 if sys.platform == "darwin" else most  # macOS refuses its own "unlimited"
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


def _notice_exit_signals(app: FastAPI) -> None:
    """Uvicorn tells the application of a shutdown only after it has waited for every request."""
    loop, uvicorns = asyncio.get_running_loop(), signal.getsignal(signal.SIGTERM)

    def handle(number: int, frame: FrameType | None) -> None:
        if services := getattr(app.state, "services", None):  # none while it starts
            loop.call_soon_threadsafe(services.begin_stopping)
        if callable(uvicorns):
            uvicorns(number, frame)

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, handle)
