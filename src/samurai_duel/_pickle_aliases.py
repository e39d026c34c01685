"""Modules that have moved, under the names that older pickles ask for."""

import sys

from samurai_duel.cards import card, card_set
from samurai_duel.counting import odds
from samurai_duel.series import score

_MOVED = {
    "engine.card": card,
    "engine.cardset": card_set,
    "knowledge": sys.modules["samurai_duel.counting"],
    "knowledge.odds": odds,
    "match": sys.modules["samurai_duel.series"],
    "match.score": score,
}
sys.modules.update({f"samurai_duel.{name}": module for name, module in _MOVED.items()})
