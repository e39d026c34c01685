"""A bot's move, with whatever goes wrong put down to the bot by name."""

import sys
import traceback
from types import FrameType

from samurai_duel.bots.builtin import Bot
from samurai_duel.common.messages import InputError, Message, shown
from samurai_duel.engine.game import Game
from samurai_duel.engine.notation import IllegalAction

_USERS, _LIBRARY, _OURS = range(3)


class BotError(InputError):
    """A bot raised, chose an illegal action, or never answered."""


def failure(name: str, error: BaseException) -> BotError:
    """It names the last line of the user's own code, or else of a library, or else of ours."""
    frames = reversed(list(traceback.walk_tb(error.__traceback__)))
    frame, line = min(frames, key=lambda each: _distance_from_user(each[0]))
    if isinstance(error, InputError) and _distance_from_user(frame) == _OURS:
        return BotError(*error.problems)  # a refusal, which explains itself
    return BotError(
        Message(
            "The bot {name} failed at {place}: {cause}",
            name=shown(name),
            place=f"{frame.f_code.co_filename}:{line}",
            cause=f"{type(error).__name__}: {error}",
        )
    )


def _distance_from_user(frame: FrameType) -> int:
    package = str(frame.f_globals.get("__name__")).partition(".")[0]
    if package == "samurai_duel":
        return _OURS
    is_installed = "-packages" in str(frame.f_globals.get("__file__"))
    return _LIBRARY if is_installed or package in sys.stdlib_module_names else _USERS


def play_bot_move(game: Game, bot: Bot, name: str) -> int:
    view = game.view(game.player)
    try:
        action = bot.choose(view)
    except (Exception, SystemExit) as error:
        raise failure(name, error) from error
    try:
        game.apply(action)
    except IllegalAction as error:
        raise BotError(
            Message(
                "The bot {name} chose an illegal action. {reason}",
                name=shown(name),
                reason=error.problems[0],
            )
        ) from error
    return action
