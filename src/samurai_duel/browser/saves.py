"""A game as the text that a browser keeps: its setup and actions, from which the rest follows."""

import json

from samurai_duel.common import checks
from samurai_duel.session import encoding
from samurai_duel.session.store import StoredGame
from samurai_duel.table.log import TAKE_BACK, Entry, standing
from samurai_duel.table.room import Room
from samurai_duel.table.table import Draft, Table

FORMAT = 1
_DETAILS = ("updated", "stamp", "helped", "imported", "seat", "fingerprint")


def write_save(game: StoredGame, log: list[Entry]) -> str:
    return encoding.dumps(
        {
            "format": FORMAT,
            "setup": encoding.write_setup(game.table.setup),
            "version": game.table.version,
            "actions": [(each.version, each.seat, each.action) for each in standing(log)[1:]],
            "room": game.room and game.room.to_dict(),
            **{name: getattr(game, name) for name in _DETAILS},
        }
    )


def read_save(game_id: str, text: str) -> tuple[StoredGame, list[Entry]]:
    data = json.loads(text)
    checks.format_version(data["format"], FORMAT)
    table, log = Table.open(encoding.read_setup(data["setup"]))
    draft = Draft(table)
    for version, seat, action in data["actions"]:
        _skip_to(log, version - 1)
        Entry(version, seat, action).play_on(draft.game)
        draft.note(seat, action)
        log.append(draft.entries[-1]._replace(version=version))
    _skip_to(log, data["version"])
    details = {name: data[name] for name in _DETAILS}
    room = data["room"] and Room.from_dict(data["room"])
    table = Table(table.setup, data["version"], draft.game)
    return StoredGame(game_id, table, read_at=0, room=room, **details), log


def _skip_to(log: list[Entry], version: int) -> None:
    """What was taken back isn't kept, but a log has an entry for every version."""
    last = log[-1].version
    log += [Entry(each, 0, f"{TAKE_BACK} {last}") for each in range(last + 1, version + 1)]
