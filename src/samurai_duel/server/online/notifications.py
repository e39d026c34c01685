"""Telling players who are away. It all happens after the commit, so no move waits for it."""

import asyncio
import json
import math
import re
from collections.abc import Callable, Coroutine, Iterable, Sequence
from contextlib import suppress
from fnmatch import fnmatchcase
from functools import partial
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

import sqlalchemy as sa

from samurai_duel.common.messages import InputError, Message
from samurai_duel.server.errors import RefusedError
from samurai_duel.server.failure_log import FailureLog
from samurai_duel.server.settings import Settings
from samurai_duel.server.storage import devices, schema
from samurai_duel.server.storage.database import Database
from samurai_duel.server.storage.errors import StorageError
from samurai_duel.server.storage.schema import games, seats
from samurai_duel.server.storage.sql_store import Notice
from samurai_duel.server.storage.tokens import digest
from samurai_duel.table.room import QUICK, Room
from samurai_duel.text.language import Language

if TYPE_CHECKING:
    from samurai_duel.server.online.web_push import PushClient

IDLE_SECONDS = 60  # after which a player whose page is open is told all the same
_ARRIVAL_SECONDS = 3
_GATHER_SECONDS = 0.5
_MOST_AT_A_TIME, _MOST_POSTS = 500, 1000
_TIME_TO_LIVE = 24 * 3600
_ENDPOINT = re.compile(r"(https?://[a-z0-9.-]+(?::\d+)?)/[!-\[\]-~]*", re.ASCII)
_EXPIRED = (404, 410)
_SUBSCRIBED = (
    sa.select(seats.c.game_id, seats.c.role, games.c.version, games.c.room)
    .add_columns(schema.devices.c.digest, schema.devices.c.push)
    .join(games)
    .join(schema.devices, schema.devices.c.profile_id == seats.c.profile_id)
    .where(seats.c.game_id.in_(sa.bindparam("games", expanding=True)), ~seats.c.hidden)
    .where(schema.devices.c.push.is_not(None))
)


class Notifications:
    """`presence` says which of a game's seats are connected."""

    def __init__(
        self, database: Database, settings: Settings, presence: Callable[[str], Sequence[bool]]
    ) -> None:
        self._database, self._settings, self._presence = database, settings, presence
        self._client: PushClient | None = None
        self._due: list[Notice] = []
        self._tasks: set[asyncio.Task[None]] = set()
        self._log = FailureLog(__name__)

    @property
    def public_key(self) -> str | None:
        """None if this server sends none."""
        return self._client.public_key if self._client else None

    async def start(self) -> None:
        public = re.match(r"https://[^/:]+", self._settings.public_url or "")
        contact = self._settings.push_contact or (public and public[0])
        if contact and find_spec("pywebpush") is None:
            self._log.once("library", "Notifications are off: they need the push extra.")
        elif contact:
            from samurai_duel.server.online import web_push  # noqa: PLC0415

            def shared_key(db: sa.Connection) -> str:
                keys = schema.server_keys
                schema.insert_if_new(
                    db, keys, {"name": "push", "value": web_push.new_private_key()}
                )
                return str(db.scalar(sa.select(keys.c.value).filter_by(name="push")))

            self._client = web_push.PushClient(await self._database.run(shared_key), contact)

    async def stop(self) -> None:
        client, self._client = self._client, None
        for task in self._tasks:
            task.cancel()
        if client:
            await client.close()

    def stored_form(self, subscription: dict[str, Any]) -> str:
        if self._client is None:
            raise RefusedError(409, "no-push", Message("This server sends no notifications."))
        if self._origin_of(subscription) is None:
            problem = Message("This server doesn't post to your browser's push service.")
            raise RefusedError(422, "unknown-push-service", problem)
        from samurai_duel.server.online.web_push import encrypted  # noqa: PLC0415

        try:
            encrypted(subscription, "trial")
        except (ValueError, IndexError):
            raise InputError(Message("The subscription's keys can't be used.")) from None
        return json.dumps(subscription)

    def _origin_of(self, subscription: dict[str, Any]) -> str | None:
        return known_origin(subscription["endpoint"], self._settings.push_services)

    def tell(self, notices: Iterable[Notice]) -> None:
        for notice in notices if self._client else ():
            is_present = (
                notice.role.isdecimal() and self._presence(notice.game_id)[int(notice.role)]
            )
            # An open page may be in a pocket, so its player is told if they do nothing.
            delay = _ARRIVAL_SECONDS if notice.kind == "match" else IDLE_SECONDS * is_present
            asyncio.get_running_loop().call_later(delay, self._queue, notice)

    def _queue(self, notice: Notice) -> None:
        if self._client and not self._due:
            self._begin(self._look_up())
        self._due.append(notice)

    def _begin(self, work: Coroutine[Any, Any, None]) -> None:
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)

    async def _look_up(self) -> None:
        await asyncio.sleep(_GATHER_SECONDS)
        due, self._due = self._due, []
        for at in range(0, len(due), _MOST_AT_A_TIME):
            latest = {(each.game_id, each.role): each for each in due[at : at + _MOST_AT_A_TIME]}
            with suppress(StorageError):
                for row in await self._database.run(partial(_subscribed, latest)):
                    notice = latest.get((row.game_id, row.role))
                    if notice is None or not _still_holds(notice, row):
                        continue
                    if len(self._tasks) < _MOST_POSTS:
                        self._begin(self._post(notice, row))
                    else:
                        self._log.once("behind", "Notifications are dropped: too many wait.")

    async def _post(self, notice: Notice, row: Any) -> None:
        subscription = json.loads(row.push)
        if self._client is None or (origin := self._origin_of(subscription)) is None:
            return
        room = Room.from_dict(json.loads(row.room))
        message = _message(notice, room.names, Language(subscription["language"]))
        is_brief = notice.kind == "match" and room.pace == QUICK
        headers = {
            "TTL": str(math.ceil(self._settings.no_show_seconds) if is_brief else _TIME_TO_LIVE),
            "Urgency": "high",  # or a sleeping phone gets it minutes later
            "Topic": digest(notice.game_id)[:32],  # a later message replaces an undelivered one
        }
        try:
            status = await self._client.post(origin, subscription, message, headers)
        except OSError as error:
            self._log.once(origin, "The push service %s can't be reached: %r", origin, error)
            return
        if status in _EXPIRED:
            with suppress(StorageError):
                await self._database.run(lambda db: devices.drop_push(db, row.digest, row.push))
        elif status >= 300:
            self._log.once(origin, "The push service %s answers %d.", origin, status)


def known_origin(endpoint: str, services: str) -> str | None:
    """Only a plain address passes, so that no two parsers can read it differently."""
    found = _ENDPOINT.fullmatch(endpoint)
    known = (each.strip().rstrip("/") for each in services.split(","))
    return found[1] if found and any(fnmatchcase(found[1], each) for each in known) else None


def _subscribed(wanted: Iterable[tuple[str, str]], db: sa.Connection) -> Sequence[Any]:
    return db.execute(_SUBSCRIBED, {"games": [game_id for game_id, _ in wanted]}).all()


def _still_holds(notice: Notice, row: Any) -> bool:
    room = Room.from_dict(json.loads(row.room))
    if notice.kind == "match" and room.clock:
        return room.awaited[int(notice.role)]
    if notice.kind == "rematch":
        return room.rematch is None and any(room.offers)
    return bool(notice.version == row.version)


def _message(notice: Notice, names: Sequence[str | None], language: Language) -> dict[str, str]:
    """It is made from the names and the notice alone, so it can hold no card."""
    name = names[notice.role == "0"] or Message("Your opponent")
    body = {
        "turn": Message("{name} has moved. It's your turn.", name=name),
        "join": Message("{name} has joined your game.", name=name),
        "match": Message("{name} is ready to play you.", name=name),
        "rematch": Message("{name} asks for a rematch.", name=name),
        "challenge": Message("{name} has challenged you.", name=name),
    }[notice.kind]
    screen = "challenge" if notice.kind == "challenge" else "game"
    return {
        "title": language.say(Message("Samurai Duel")),
        "body": language.say(body),
        "lang": language.code,
        "path": f"#/{screen}/{notice.game_id}",
    }
