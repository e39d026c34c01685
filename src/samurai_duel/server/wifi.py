"""A personal server opened to its local network. Guests get a hosted server's routes, no more."""

import asyncio
import ipaddress
import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

import uvicorn
from fastapi import FastAPI

from samurai_duel.engine.messages import InputError, Message
from samurai_duel.server.listening import UVICORN_OPTIONS, address_of, listen
from samurai_duel.server.settings import Settings

_PRIVATE = [
    ipaddress.ip_network(each) for each in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")
]


class _Beside(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield  # Ctrl-C is for the owner's server, which then closes this one


class WiFi:
    def __init__(self, guests_app: Callable[[], FastAPI], settings: Settings) -> None:
        self.addresses: list[str] = []
        self._guests_app = guests_app
        self._chosen = settings.wifi_addresses
        self._running: tuple[uvicorn.Server, asyncio.Task[None]] | None = None

    def open(self, port: int) -> None:
        if self._running is not None:
            return
        hosts = self._chosen.split(",") if self._chosen else private_addresses()
        listeners: list[socket.socket] = []
        for host in hosts:
            with suppress(InputError):
                listeners.append(listen(host.strip(), port))
        if not listeners:
            raise InputError(
                Message("This computer is on no local network that it can open the game to.")
            )
        self.addresses = list(map(address_of, listeners))
        server = _Beside(uvicorn.Config(self._guests_app(), lifespan="off", **UVICORN_OPTIONS))
        self._running = server, asyncio.create_task(server.serve(listeners))

    async def close(self) -> None:
        if self._running is not None:
            server, serving = self._running
            self._running, self.addresses = None, []
            server.should_exit = True
            await serving


def private_addresses() -> list[str]:
    """The likeliest to be the home network come first."""
    import ifaddr  # noqa: PLC0415 (seldom needed)

    own = [each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips]
    found = [ipaddress.ip_address(each) for each in own if isinstance(each, str)]
    return [str(address) for network in _PRIVATE for address in found if address in network]
