"""Samurai Duel. The names here are the public interface; every other module is private."""

from samurai_duel import _pickle_aliases  # noqa: F401
from samurai_duel.bots.builtin import Bot
from samurai_duel.bots.errors import BotError
from samurai_duel.bots.registry import make_bot
from samurai_duel.cards.card import Card
from samurai_duel.cards.card_set import CardSet, CardSetError
from samurai_duel.cards.pool import Pool
from samurai_duel.counting.odds import Odds, count_cards
from samurai_duel.counting.sample_game import sample_game
from samurai_duel.engine import events
from samurai_duel.engine.core import COMPILED
from samurai_duel.engine.dealer import Script
from samurai_duel.engine.game import Game, replay
from samurai_duel.engine.notation import IllegalAction
from samurai_duel.engine.result import Result
from samurai_duel.engine.rules import Rules
from samurai_duel.engine.view import FaceDown, Side, View
from samurai_duel.formats.cards import load_cards
from samurai_duel.formats.pools import load_pool
from samurai_duel.series.match import play_match
from samurai_duel.series.score import Tally

__version__ = "0.2.0"

__all__ = [
    "COMPILED",
    "Bot",
    "BotError",
    "Card",
    "CardSet",
    "CardSetError",
    "FaceDown",
    "Game",
    "IllegalAction",
    "Odds",
    "Pool",
    "Result",
    "Rules",
    "Script",
    "Side",
    "Tally",
    "View",
    "count_cards",
    "events",
    "load_cards",
    "load_pool",
    "make_bot",
    "play_match",
    "replay",
    "sample_game",
]
