"""A bot's whole turn at a table."""

import logging
import time
from collections.abc import Callable

from samurai_duel.bots.builtin import Bot, GreedyBot, SearchBot
from samurai_duel.bots.errors import BotError, play_bot_move
from samurai_duel.bots.network_choice import needs_check, network_for
from samurai_duel.bots.registry import LEVELS, NETWORK_LEVELS
from samurai_duel.engine import seeds
from samurai_duel.engine.game import Game
from samurai_duel.engine.layout import layout_of
from samurai_duel.table.lesson import teachers_action
from samurai_duel.table.setup import DAILY, TEACHER, Setup
from samurai_duel.table.table import Draft

TURN_SECONDS = 1.5
DAILY_ITERATIONS = 300
_SHARE_OF_WHAT_IS_LEFT = 0.3

Player = Callable[[Game], int]  # plays one action on the game, and gives it

_log = logging.getLogger(__name__)


def play_turn(draft: Draft, player: Player) -> None:
    game, seat = draft.game, draft.game.player
    while game.player == seat and game.result is None:
        draft.note(seat, game.name(player(game)))


def is_unprepared(setup: Setup) -> bool:
    return setup.level in NETWORK_LEVELS and needs_check(layout_of(setup.cards, setup.rules))


def prepare_bot(setup: Setup) -> None:
    """With a new set, the network is folded and checked. That is no part of a turn's time."""
    if setup.level in NETWORK_LEVELS:
        network_for(layout_of(setup.cards, setup.rules))


def level_player(setup: Setup, seconds: float = TURN_SECONDS) -> Player:
    """For one turn, from now. `greedy` stands in for a late or failing bot."""
    prepare_bot(setup)
    deadline = time.monotonic() + seconds
    level = "novice" if setup.opponent == TEACHER else setup.level

    def play(game: Game) -> int:
        played = game._history.actions()
        if setup.opponent == TEACHER and (name := teachers_action(list(map(game.name, played)))):
            game.apply(game.parse(name))
            return game.parse(name)
        left = deadline - time.monotonic()
        key = seeds.derive(setup.bot_seed, f"choice {len(played)}")
        bot: Bot = GreedyBot()
        if level == DAILY:  # with no deadline, so that a slow phone meets the same opponent
            bot = SearchBot(key, DAILY_ITERATIONS)
        elif left > 0:
            bot = LEVELS[level](key, left * _SHARE_OF_WHAT_IS_LEFT)
        try:
            return play_bot_move(game, bot, level)
        except BotError as error:
            # Not the error's text, which may name a card in the bot's hand.
            cause = type(error.__cause__).__name__
            _log.error("The bot %s failed with %s, so greedy moves for it.", level, cause)
            return play_bot_move(game, GreedyBot(), "greedy")

    return play
