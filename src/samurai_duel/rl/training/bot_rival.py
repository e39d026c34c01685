"""Any bot as a learner's opponent. It gets views, so a whole game runs beside the collector's."""

import time

from samurai_duel.bots.builtin import Bot
from samurai_duel.bots.errors import play_bot_move
from samurai_duel.bots.registry import bot_maker
from samurai_duel.common.messages import InputError, Message, shown
from samurai_duel.engine import native
from samurai_duel.engine.game import Game
from samurai_duel.engine.layout import Layout

_TRIAL_ACTIONS, _TRIAL_SECONDS = 400, 2  # at that pace, a million choices take over an hour


class BotRival:
    """Compiled code can't raise, so a failure is kept in `error`."""

    def __init__(self, name: str, layout: Layout) -> None:
        self._name, self._make, self._layout = name, bot_maker(name), layout
        self.error: BaseException | None = None
        self.begin(0, 0)

    def begin(self, first: int, key: int) -> None:
        """As the collector deals it."""
        self._game = Game(key, cards=self._layout.cards, rules=self._layout.rules, first=first)
        self._seed = native.random_word(key, 1 << 32)
        self._bot: Bot | None = None

    def follow(self, action: int) -> None:
        self._game.apply(action)

    def play(self) -> int:
        """Its action, or -1 if it has failed."""
        try:
            self._bot = self._bot or self._make(self._seed)
            return play_bot_move(self._game, self._bot, self._name)
        except BaseException as error:
            self.error = error
            return -1


def check_speed(name: str, layout: Layout) -> None:
    """By processor time, after the first action, which may load a library."""
    rival, began, actions = BotRival(name, layout), time.process_time(), -1
    for seed in range(_TRIAL_ACTIONS):
        rival.begin(seed % 2, seed)
        while rival._game.result is None and actions < _TRIAL_ACTIONS:
            if rival.play() < 0 and rival.error:
                raise rival.error
            actions += 1
            began = began if actions else time.process_time()
            if (spent := time.process_time() - began) > _TRIAL_SECONDS:
                raise InputError(
                    Message(
                        "The bot {name} takes {ms} ms for an action. An opponent in training may "
                        "take {most}. A class is made anew for each game, so load anything large "
                        "in its module, and not in __init__.",
                        name=shown(name),
                        ms=round(1000 * spent / actions),
                        most=round(1000 * _TRIAL_SECONDS / _TRIAL_ACTIONS),
                    )
                )
