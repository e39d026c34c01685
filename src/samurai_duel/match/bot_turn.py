"""A bot's whole turn at a table."""

import logging
import time

from samurai_duel.bots.builtin import GreedyBot
from samurai_duel.bots.guard import BotError, play_bot_move
from samurai_duel.bots.levels import LEVELS
from samurai_duel.engine import seeds
from samurai_duel.engine.game import Game
from samurai_duel.match.lesson import teachers_turn
from samurai_duel.match.setup import TEACHER, Setup

TURN_SECONDS = 1.5
_SHARE_OF_WHAT_IS_LEFT = 0.3

_log = logging.getLogger(__name__)


def bot_turn(setup: Setup, game: Game, seconds: float = TURN_SECONDS) -> list[str]:
    """Its actions, tried out on `game`. `greedy` stands in for a late or failing bot."""
    seat, played = game.player, len(game.record()["actions"])
    if setup.opponent == TEACHER:
        return teachers_turn(game.record()["actions"]) or bot_turn(Setup("novice"), game, seconds)
    deadline = time.monotonic() + seconds
    choices = 0
    while game.player == seat and game.result is None:
        left = deadline - time.monotonic()
        key = seeds.derive(setup.bot_seed, f"choice {played + choices}")
        bot = (
            LEVELS[setup.opponent](key, left * _SHARE_OF_WHAT_IS_LEFT) if left > 0 else GreedyBot()
        )
        try:
            play_bot_move(game, bot, setup.opponent)
        except BotError as error:
            # Not the error's text, which may name a card in the bot's hand.
            cause = type(error.__cause__).__name__
            _log.error("The bot %s failed with %s, so greedy moves for it.", setup.opponent, cause)
            play_bot_move(game, GreedyBot(), "greedy")
        choices += 1
    actions: list[str] = game.record()["actions"][played:]
    return actions
