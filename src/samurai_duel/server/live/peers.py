"""Keeping subscriptions and presence in step with the other processes on the same database."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from sqlalchemy import Connection

from samurai_duel.server.live.presence import Presence
from samurai_duel.server.live.subscriptions import Subscriptions
from samurai_duel.server.storage.database import Database
from samurai_duel.server.storage.errors import StorageError
from samurai_duel.server.storage.pubsub import PubSub


class Peers:
    """`on_change` is called when another process may have changed a game."""

    def __init__(self, database: Database, on_change: Callable[[], None]) -> None:
        self.subscriptions = Subscriptions()
        self.presence = Presence(self.subscriptions.publish, self._announce)
        self._database = database
        self._on_change = on_change
        self._unsent: dict[str, str] = {}
        self._has_heard_any = False
        self._owes_a_greeting = False
        self._pubsub: PubSub | None = None
        if database.is_shared:
            soon = asyncio.get_running_loop().call_soon_threadsafe
            self._pubsub = PubSub(database.engine, lambda *heard: soon(self._hear, *heard))

    def stop(self) -> None:
        if self._pubsub is not None:
            self._pubsub.stop()

    def tell_of_changes(self, db: Connection, game_ids: list[str]) -> None:
        if self._pubsub is not None:
            self._pubsub.publish(db, "changed", game_ids)

    def _announce(self, kind: str, keys: list[str]) -> None:
        # Only a seat's latest is sent: PostgreSQL would fold "here, gone, here" into "here, gone".
        if self._has_heard_any:
            self._unsent |= dict.fromkeys(keys, kind)

    async def send_presence(self) -> None:
        unsent, self._unsent = self._unsent, {}
        greeting, self._owes_a_greeting = ["too"] * self._owes_a_greeting, False

        def send(db: Connection) -> None:
            assert self._pubsub is not None
            self._pubsub.publish(db, "hello", greeting)
            for kind in ("here", "gone"):
                self._pubsub.publish(db, kind, [key for key in unsent if unsent[key] == kind])

        if unsent or greeting:
            with suppress(StorageError):  # they are repeated soon
                await self._database.run(send)

    def _hear(self, process: str, kind: str, words: list[str]) -> None:
        is_first = bool(process) and not self._has_heard_any
        self._has_heard_any |= is_first
        if is_first or kind == "hello":
            self._owes_a_greeting |= kind == "hello" and not words
            self.presence.repeat_ours()
        if kind in ("here", "gone"):
            self.presence.heard(process, kind == "here", words)
        elif kind == "gap":
            self.subscriptions.wake_all()
            self._on_change()
        elif kind == "changed":
            for game_id in words:
                self.subscriptions.publish(game_id)
            self._on_change()
