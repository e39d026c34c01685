"""Setups and log entries as the JSON text that a store holds."""

import json
from functools import lru_cache

from samurai_duel.cards.card_set import CardSet
from samurai_duel.engine import events
from samurai_duel.engine.rules import Rules
from samurai_duel.table.log import Entry, Samurai
from samurai_duel.table.setup import Scenario, Setup

dumps = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def write_setup(setup: Setup) -> str:
    return dumps(
        {
            "opponent": setup.opponent,
            "start": setup.start,
            "cards": dumps(setup.cards.to_dict()),  # as text, which is its key in the cache
            "rules": setup.rules.to_dict(),
            "script": setup.script,
            "picks": setup.picks,
            "secret": setup.secret.hex(),
            "bot_seed": setup.bot_seed,
            "counter": setup.counter,
            "puzzle": setup.puzzle,
            "scenario": setup.scenario and setup.scenario._asdict(),
            "host_deck": setup.host_deck,
        }
    )


@lru_cache(maxsize=32)
def _read_cards(text: str) -> CardSet:
    return CardSet.from_dict(json.loads(text))


def read_setup(text: str) -> Setup:
    data = json.loads(text)
    return Setup(
        opponent=data["opponent"],
        start=data["start"],
        cards=_read_cards(data["cards"]),
        rules=Rules(**data["rules"]),
        script=tuple(map(tuple, data["script"])),
        picks=tuple(map(tuple, data.get("picks", [[], []]))),
        secret=bytes.fromhex(data["secret"]),
        bot_seed=data["bot_seed"],
        counter=data.get("counter", False),
        puzzle=data.get("puzzle"),
        scenario=Scenario(**data["scenario"]) if data.get("scenario") else None,
        host_deck=data.get("host_deck"),
    )


def write_events(entry: Entry) -> str:
    """A list for each audience, and then the fields."""
    return dumps([*([event.to_dict() for event in seen] for seen in entry.events), entry.fields])


def read_entry(version: int, seat: int, action: str, text: str) -> Entry:
    """Database 1 has no fields. Words and card moves are never stored, so its events get them."""
    first, second, public, *rest = json.loads(text)
    fields = rest[0] if rest else None
    return Entry(
        version,
        seat,
        action,
        tuple(tuple(map(events.from_dict, seen)) for seen in (first, second, public)),
        fields and tuple(tuple(map(Samurai._make, field)) for field in fields),
    )
