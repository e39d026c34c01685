"""What is told of a table besides its state."""

from typing import Any

from samurai_duel.bots.levels import THINKERS
from samurai_duel.bots.trained import network_for
from samurai_duel.engine.card import Card
from samurai_duel.engine.layout import layout_of
from samurai_duel.engine.rules import Rules
from samurai_duel.match import lesson
from samurai_duel.match.setup import TEACHER
from samurai_duel.server.settings import Settings
from samurai_duel.server.storage.tables import Stored
from samurai_duel.server.storage.tokens import Role
from samurai_duel.server.visit import derived_token
from samurai_duel.text.cards import effect_text, gist
from samurai_duel.text.language import in_each_language


def setting(stored: Stored, role: Role, settings: Settings) -> dict[str, Any]:
    setup, room = stored.table.setup, stored.room
    return {
        "opponent": setup.opponent,
        "first": setup.first,
        "friends": room
        and {
            "names": room.names,
            "joined": room.joined,
            "clock": room.clock and {"bank": room.clock.bank, "increment": room.clock.increment},
            "patience": settings.patience_seconds,
            "watch": None if role == "invite" else derived_token(stored.table, "watch"),
        },
        "rules": setup.rules.to_dict(),
        "cards": setup.cards.to_dict(),
        "faces": [face(card, setup.rules) for card in setup.cards],
        "lesson": list(lesson.steps()) if setup.opponent == TEACHER else [],
        "counter": setup.counter,
        "puzzle": setup.puzzle,
        "untrained": setup.opponent in THINKERS
        and network_for(layout_of(setup.cards, setup.rules)) is None,
    }


def face(card: Card, rules: Rules) -> dict[str, Any]:
    said = {"text": effect_text(card, rules), "gist": gist(card, rules)}
    texts = {key: message and in_each_language(message) for key, message in said.items()}
    return vars(card) | {"name": card.name._asdict(), **texts}


def summary(stored: Stored, seat: int) -> dict[str, Any]:
    view = stored.table.view(None)
    return {
        "id": stored.id,
        "opponent": stored.table.setup.opponent,
        "seat": seat,
        "player": view.player,
        "names": stored.room and stored.room.names,
        "turn": view.turn,
        "points": [side.points for side in view.sides],
        "result": view.result and view.result.to_dict(),
        "updated": stored.updated,
        "helped": stored.helped,
        "imported": stored.imported,
        "puzzle": stored.table.setup.puzzle,
        "joined": stored.room and stored.room.joined,
        "rematch": stored.room and stored.room.rematch,
        "fingerprint": stored.fingerprint,
    }
