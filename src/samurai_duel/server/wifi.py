"""A personal server opened to its local network. Guests get a hosted server's routes, no more."""

import asyncio
import ipaddress
import logging
import socket
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import uvicorn
from fastapi import FastAPI

from samurai_duel.common.data_folder import data_folder
from samurai_duel.common.messages import InputError, Message
from samurai_duel.formats import files
from samurai_duel.server.http.listening import UVICORN_OPTIONS, address_of, listen
from samurai_duel.server.services import Services
from samurai_duel.server.storage import maintenance
from samurai_duel.server.storage.errors import StorageError

_PRIVATE = [
    ipaddress.ip_network(each) for each in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")
]

_log = logging.getLogger(__name__)


class _GuestServer(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield  # Ctrl-C is for the owner's server, which then closes this one


class WiFi:
    """While it is open, a file in the data folder has its port, so that a restart can reopen it."""

    def __init__(self, guests_app: Callable[[], FastAPI], services: Services) -> None:
        self.addresses: list[str] = []
        self._guests_app = guests_app
        self._services = services
        self._port_file = data_folder() / "wifi-port"
        self._running: tuple[uvicorn.Server, asyncio.Task[None]] | None = None

    async def resume(self) -> None:
        """Opens it again if it was open when the server stopped, and friends are in mid-game."""
        try:
            if not self._port_file.exists():
                return
            await self._wait_for_guests()
            if await self._services.transact(maintenance.friends_are_playing):
                self.open(int(self._port_file.read_text(encoding="utf-8")))
                _log.warning("Open to Wi-Fi again, for a game with a friend: %s", self.addresses[0])
            else:
                self._port_file.unlink()
        except (ValueError, OSError, StorageError) as error:
            _log.warning("Wi-Fi can't be opened again: %s", error)

    def open(self, port: int) -> None:
        if self._running is not None:
            return
        chosen = self._services.settings.wifi_addresses
        listeners: list[socket.socket] = []
        failure = InputError(
            Message("This computer is on no local network that it can open the game to.")
        )
        for host in chosen.split(",") if chosen else private_addresses():
            try:
                listeners.append(listen(host.strip(), port))
            except InputError as error:
                failure = error
        if not listeners:
            raise failure
        self.addresses = list(map(address_of, listeners))
        self._services.reachable_since = time.monotonic()
        server = _GuestServer(uvicorn.Config(self._guests_app(), lifespan="off", **UVICORN_OPTIONS))
        self._running = server, asyncio.create_task(server.serve(listeners))
        files.make_folder(self._port_file.parent)
        files.write_bytes(self._port_file, str(port).encode())

    async def close(self) -> None:
        """At the owner's wish."""
        was_open = self._running is not None
        await self.stop()
        self._port_file.unlink(missing_ok=True)
        if was_open:
            await self._wait_for_guests()

    async def stop(self) -> None:
        if self._running is not None:
            server, serving = self._running
            self._running, self.addresses = None, []
            server.should_exit = True
            await serving

    async def _wait_for_guests(self) -> None:
        """Guests who were shut out can't know when to return, so their clocks wait for them."""
        await self._services.transact(
            lambda store: maintenance.stop_clocks(store, lambda game: (1,) if game.mine else (0, 1))
        )


def private_addresses() -> list[str]:
    """The likeliest to be the home network come first."""
    import ifaddr  # noqa: PLC0415 (seldom needed)

    own = [each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips]
    found = [ipaddress.ip_address(each) for each in own if isinstance(each, str)]
    return [str(address) for network in _PRIVATE for address in found if address in network]
