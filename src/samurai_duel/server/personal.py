"""One person's server: on loopback, with its games in their data folder."""

import logging
import os
import socket
import sys
import threading
import webbrowser
from contextlib import suppress

import uvicorn

from samurai_duel.common.messages import InputError, Message
from samurai_duel.server.app import create_app
from samurai_duel.server.http.listening import UVICORN_OPTIONS, address_of, listen
from samurai_duel.server.settings import DEFAULT_PORT, read_settings
from samurai_duel.server.storage.database import Database, database_url
from samurai_duel.text.language import Language

_PORTS_TO_TRY = 20


def serve(language: Language, port: int | None, query: str, open_browser: bool) -> None:
    logging.basicConfig(level=logging.WARNING, format="%(levelname)s: %(message)s")
    settings = read_settings()
    with _listen(port) as listener, suppress(KeyboardInterrupt):
        # Opened last, so that a start that fails migrates nothing.
        app = create_app(Database(database_url(None)), settings, personal=True)
        address = address_of(listener) + query
        print(language.say(Message("Samurai Duel is ready. Play at:")), address, sep="\n")
        print(language.say(Message("Ctrl-C stops it. Your games are saved.")), flush=True)
        if open_browser and _has_a_screen():
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        uvicorn.Server(uvicorn.Config(app, **UVICORN_OPTIONS)).run([listener])


def _listen(port: int | None) -> socket.socket:
    """The next ports are tried before any, since a browser keeps its settings for each port."""
    for usual in range(DEFAULT_PORT, DEFAULT_PORT + _PORTS_TO_TRY) if port is None else ():
        with suppress(InputError):
            return listen("127.0.0.1", usual)
    return listen("127.0.0.1", port or 0)


def _has_a_screen() -> bool:
    """Without one, Python would start a text browser in this very terminal."""
    named = any(map(os.environ.get, ("BROWSER", "DISPLAY", "WAYLAND_DISPLAY")))
    return named or sys.platform in ("win32", "darwin")
