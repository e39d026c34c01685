"""Playing games to learn from, without the GIL. Nothing here is checked."""

from collections.abc import MutableSequence
from typing import Any

from samurai_duel.engine import codes, native, turns
from samurai_duel.engine.state import State
from samurai_duel.network.inference import Inference
from samurai_duel.search.policies import Greedy

Floats = MutableSequence[float]

# A row's figures. `CARRY` is how much of the next row's advantage counts for this one.
LOG_CHANCE, WEIGHT, ADVANTAGE, OUTCOME, SIGN, CARRY = range(6)
FIGURES = 6
# A choice that was nearly sure teaches little, so one in a few is kept, and counts for them all.
_SURE, _ONE_IN = 0.95, 4
_MOST_ACTIONS_A_ROW = 200  # so that a game with nothing to choose ends a call all the same


class Collector:
    """One game after another. Against a fixed opponent, which is `rival`, `bot` or else `greedy`,
    the learner changes seats with each game. Otherwise it plays both.
    """

    def __init__(
        self,
        inference: Inference,
        key: int,
        is_self_play: bool,
        rival: Inference | None,
        bot: Any = None,
    ) -> None:
        self.inference = inference
        self.rival = rival
        self.bot = bot  # a `BotRival`
        self.is_self_play = is_self_play
        if not is_self_play:  # it takes a while to make
            self.greedy = Greedy(inference.layout)
        self.state = State(inference.layout)
        self.state.step = codes.OVER
        self.key = key
        self.words = self.games = self.decisions = 0

    def play(
        self, inputs: Floats, choices: MutableSequence[int], figures: Floats, gae_lambda: float
    ) -> None:
        """Fill a row of each array, which must be all zeros, for each decision that is kept.

        A row of `choices` has each legal action plus 1, the chosen one first. Advantages are by
        generalised advantage estimation along the game, whoever moves.
        """
        self.inputs, self.choices, self.figures = inputs, choices, figures
        self.rows = len(figures) // FIGURES
        self.width = len(choices) // self.rows
        self.gae_lambda = gae_lambda
        self.row, self.decay, self.last_value = -1, 0.0, 0.0
        thread = native.release_gil()
        for _ in range(self.rows * _MOST_ACTIONS_A_ROW):
            if not self._step():
                break
        self._add_up()
        native.acquire_gil(thread)
        if self.bot is not None and self.bot.error:
            raise self.bot.error

    def _step(self) -> bool:
        """Whether there is room for more."""
        if self.state.step == codes.OVER:
            self.games += 1
            first, deal = self.games >> 1 & 1, native.random_word(~self.key, self.games)
            turns.deal(self.state, first, deal)
            turns.draw_at_random(self.state)
            if self.bot is not None:
                self._begin_for_bot(first, deal)
            return True
        if self.is_self_play or self.state.player == self.games & 1:
            choice = 0
            if self.inference.look(self.state) > 1:
                choice = self.inference.pick(self._random())
                if not self._decide(choice):
                    return False
            action = self.inference.choices.actions[choice]
            if self.bot is not None:
                self._tell_bot(action)
        elif self.bot is not None:
            action = self._ask_bot()
            if action < 0:
                return False
        elif self.rival is not None:
            action = self.rival.choose(self.state, self._random())
        else:
            action = self.greedy.choose(self.state)
        turns.play(self.state, action)
        if self.state.step == codes.OVER:
            self._observe((self.state.winner == 0) - (self.state.winner == 1))
            self.decay = 0.0
        return True

    def _begin_for_bot(self, first: int, deal: int) -> None:
        self.bot.begin(first, deal)

    def _tell_bot(self, action: int) -> None:
        self.bot.follow(action)

    def _ask_bot(self) -> int:
        return int(self.bot.play())

    def _decide(self, choice: int) -> bool:
        sign = 1 - 2 * self.state.player
        value = self.inference.value(self.state)
        self._observe(sign * value)
        if self.row + 1 == self.rows:
            self.decay = 0.0
            return False
        self.decisions += 1
        chance = max(self.inference.chances[choice], 1e-30)
        weight = _ONE_IN if chance > _SURE else 1
        if self._random() * weight < 1 and self.inference.choices.length <= self.width:
            if self.row >= 0:
                self.figures[FIGURES * self.row + CARRY] = self.decay
            self.row, self.decay = self.row + 1, 1.0
            at = FIGURES * self.row
            self.figures[at + LOG_CHANCE] = native.log(chance)
            self.figures[at + WEIGHT] = weight
            self.figures[at + OUTCOME] = value
            self.figures[at + SIGN] = sign
            self._keep(choice)
        return True

    def _observe(self, value: float) -> None:
        """Credit the last row with the change in value, which is from the side of seat 0."""
        if self.row >= 0:
            self.figures[FIGURES * self.row + ADVANTAGE] += self.decay * (value - self.last_value)
        self.decay *= self.gae_lambda
        self.last_value = value

    def _keep(self, choice: int) -> None:
        size, secrets = self.inference.features.size, self.inference.features.secrets
        at = self.row * (size + secrets)
        for index in range(size):
            self.inputs[at + index] = self.inference.numbers[index]
        for index in range(secrets):
            self.inputs[at + size + index] = self.inference.numbers[
                self.inference.secrets_at + index
            ]
        at = self.row * self.width
        for index in range(self.inference.choices.length):
            self.choices[at + index] = self.inference.choices.actions[index] + 1
        self.choices[at], self.choices[at + choice] = self.choices[at + choice], self.choices[at]

    def _add_up(self) -> None:
        later = 0.0
        for row in range(self.row, -1, -1):
            at = FIGURES * row
            later = self.figures[at + ADVANTAGE] + self.figures[at + CARRY] * later
            self.figures[at + ADVANTAGE] = self.figures[at + SIGN] * later
            self.figures[at + OUTCOME] += self.figures[at + ADVANTAGE]

    def _random(self) -> float:
        self.words += 1
        return native.random_share(self.key, self.words)
