"""A bot's move, with whatever goes wrong put down to the bot by name."""

import traceback

from samurai_duel.bots.builtin import Bot
from samurai_duel.common.messages import InputError, Message, shown
from samurai_duel.engine.game import Game
from samurai_duel.engine.notation import IllegalAction


class BotError(InputError):
    """A bot raised, chose an illegal action, or never answered."""


def failure(name: str, error: BaseException) -> BotError:
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return BotError(
        Message(
            "The bot {name} failed at {place}: {cause}",
            name=shown(name),
            place=f"{frame.filename}:{frame.lineno}",
            cause=f"{type(error).__name__}: {error}",
        )
    )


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
