"""One person's server: on loopback, with its games in their data folder."""

import logging
import os
import socket
import sys
import threading
import webbrowser
from contextlib import suppress

import uvicorn

from samurai_duel.data_folder import data_folder
from samurai_duel.engine.messages import InputError, Message
from samurai_duel.server.app import create_app
from samurai_duel.server.storage.database import Database, sqlite_url
from samurai_duel.text.language import Language

DEFAULT_PORT = 8612
_PORTS_TO_TRY = 20


def serve(language: Language, port: int | None, query: str, open_browser: bool) -> None:
    logging.basicConfig(level=logging.WARNING, format="%(levelname)s: %(message)s")
    app = create_app(_open_database())
    with _listen(port) as listener, suppress(KeyboardInterrupt):
        address = f"http://127.0.0.1:{listener.getsockname()[1]}/{query}"
        print(language.say(Message("Samurai Duel is ready. Play at:")), address, sep="\n")
        print(language.say(Message("Ctrl-C stops it. Your games are saved.")), flush=True)
        if open_browser and _has_a_screen():
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        config = uvicorn.Config(
            app,
            log_config=None,
            access_log=False,
            proxy_headers=False,
            ws_max_size=4096,
            timeout_graceful_shutdown=2,
        )
        uvicorn.Server(config).run([listener])


def _open_database() -> Database:
    folder = data_folder()
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        problem = Message(
            "Games can't be kept here: {cause}. Name another folder in SAMURAI_DATA.",
            cause=error.strerror,
        )
        raise InputError(problem).within(str(folder)) from None
    return Database(sqlite_url(folder / "games.sqlite"))


def _listen(port: int | None) -> socket.socket:
    """The next ports are tried before any, since a browser keeps its settings for each port."""
    usual = range(DEFAULT_PORT, DEFAULT_PORT + _PORTS_TO_TRY)
    for candidate in [*usual, 0] if port is None else [port]:
        try:
            listener = socket.create_server(("127.0.0.1", candidate))
        except OSError as error:
            cause = os.strerror(error.errno or 0)
        else:
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise InputError(Message("Port {port} can't be used: {cause}.", port=str(port), cause=cause))


def _has_a_screen() -> bool:
    """Without one, Python would start a text browser in this very terminal."""
    named = any(map(os.environ.get, ("BROWSER", "DISPLAY", "WAYLAND_DISPLAY")))
    return named or sys.platform in ("win32", "darwin")
