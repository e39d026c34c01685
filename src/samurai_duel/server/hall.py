"""What a token's holder can do at a stored table. Each function is one transaction."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection

from samurai_duel.bots.levels import LEVELS
from samurai_duel.engine.messages import Message
from samurai_duel.engine.notation import IllegalAction, notation_of
from samurai_duel.engine.refusal import refusal
from samurai_duel.engine.view import View
from samurai_duel.match import helping
from samurai_duel.match.guide import guide
from samurai_duel.match.setup import LOCAL, Setup
from samurai_duel.match.table import Entry, Table, line_of
from samurai_duel.server import problems
from samurai_duel.server.storage import tables, tokens
from samurai_duel.server.storage.tokens import Role


@dataclass(frozen=True)
class Visit:
    """A table as one token finds it, with the entries that its holder has yet to see.

    If one of those is a take-back, `line` is the whole game as it now stands.
    """

    game_id: str
    role: Role
    table: Table
    unseen: Sequence[Entry] = ()
    line: Sequence[Entry] | None = None

    @property
    def seat(self) -> int:
        return self.table.player if self.role == "local" else int(self.role)

    def state(self) -> dict[str, Any]:
        view = self.table.view(self.seat)
        return {
            "version": self.table.version,
            "view": view.to_dict(),
            "events": [
                event | {"version": entry.version}
                for entry in self.line or self.unseen
                for event in entry.events[self.seat]
            ],
            "reset": _last_take_back(self.unseen),
            "guide": guide(view, self.table.boosts),
        }


def _last_take_back(entries: Sequence[Entry]) -> int | None:
    return max((each.version for each in entries if each.goes_back_to is not None), default=None)


def creators_role(setup: Setup) -> Role:
    return "local" if setup.opponent == LOCAL else "0"


def create(
    db: Connection, table: Table, log: Sequence[Entry], mine: bool, imported: bool = False
) -> tuple[Visit, str]:
    game_id, role = secrets.token_urlsafe(12), creators_role(table.setup)
    tables.insert(db, game_id, table, log, mine, imported)
    return Visit(game_id, role, table), tokens.issue(db, game_id, role)


def enter(db: Connection, game_id: str, token: str, since: int | None = None) -> Visit:
    stored = tables.load(db, game_id)
    if stored is None:
        raise problems.no_such_game()
    role = tokens.role_of(db, game_id, token)
    if role is None:
        raise problems.wrong_token()
    table = stored.table
    unseen = [] if since is None else tables.log(db, game_id, since, table.version)
    line = line_of(tables.log(db, game_id, -1, table.version)) if _last_take_back(unseen) else None
    return Visit(game_id, role, table, unseen, line)


def act(db: Connection, game_id: str, token: str, version: int, actions: Sequence[str]) -> Visit:
    visit = enter(db, game_id, token, since=version)
    if version == visit.table.version:
        return _store(db, visit, *visit.table.play(visit.seat, actions))
    if _is_a_repeat(visit, actions):
        return visit
    raise problems.stale()


def _is_a_repeat(visit: Visit, actions: Sequence[str]) -> bool:
    """Only a seat's own entries count: a match with another's would confirm a hidden card."""
    played = visit.unseen[: len(actions)]
    if not played or (visit.role != "local" and any(each.seat != visit.seat for each in played)):
        return False
    notation = notation_of(visit.table.setup.cards)
    try:
        names = [notation.name(notation.parse(action)) for action in actions]
    except IllegalAction:
        return False
    return names == [entry.action for entry in played]


def resign(db: Connection, game_id: str, token: str) -> Visit:
    visit = enter(db, game_id, token)
    if visit.table.is_over:
        return visit
    return _store(db, visit, *visit.table.forfeit(visit.seat, "resigned"))


def _store(db: Connection, visit: Visit, table: Table, added: Sequence[Entry]) -> Visit:
    if not tables.advance(db, visit.game_id, table, added):
        raise problems.stale()
    return Visit(visit.game_id, visit.role, table, added)


def ask_for_hint(db: Connection, game_id: str, token: str) -> View:
    visit = _with_help_allowed(enter(db, game_id, token))
    view = visit.table.view(visit.seat)
    if not view.legal:
        raise refusal(view, 0)
    tables.mark_helped(db, game_id)
    return view


def take_back(db: Connection, game_id: str, token: str, version: int) -> Visit:
    visit = _with_help_allowed(enter(db, game_id, token, since=version))
    if version != visit.table.version:
        if _last_take_back(visit.unseen[:1]):  # a repeat
            return visit
        raise problems.stale()
    if visit.table.is_over:
        raise refusal(visit.table.view(visit.seat), 0)
    log = tables.log(db, game_id, -1, version)
    _store(db, visit, *helping.take_back(visit.table, log, visit.seat))
    tables.mark_helped(db, game_id)
    return enter(db, game_id, token, since=version)


def _with_help_allowed(visit: Visit) -> Visit:
    if visit.table.setup.opponent not in LEVELS:
        raise problems.RefusedError(
            409, "no-help", Message("Help is only for games against a bot.")
        )
    return visit


def finished(db: Connection, game_id: str, token: str) -> Visit:
    """With the whole log, which holds every hidden card."""
    visit = enter(db, game_id, token, since=-1)
    if not visit.table.is_over:
        secret = Message("A record stays secret until its game is over.")
        raise problems.RefusedError(409, "not-over", secret)
    return visit
