"""One seat against a bot, as a Gymnasium environment."""

import warnings
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import DTypeLike, NDArray

from samurai_duel.bots.builtin import Bot
from samurai_duel.bots.errors import play_bot_move
from samurai_duel.bots.registry import maker_of
from samurai_duel.cards.card_set import CardSet
from samurai_duel.common import checks
from samurai_duel.engine.game import Game
from samurai_duel.engine.notation import IllegalAction
from samurai_duel.engine.rules import Rules
from samurai_duel.rl.encoding import MOST_DEALS, Encoding, Numbers, plain_action
from samurai_duel.rl.spaces import Actions
from samurai_duel.rl.text import rendered

Info = dict[str, Any]


class GymEnv(gymnasium.Env[Numbers, Any]):
    """`opponent` is a bot's name, or a bot. With no `seat`, each game draws one."""

    metadata = {"render_modes": ["ansi", "human"], "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        opponent: str | Bot = "greedy",
        *,
        seat: int | None = None,
        cards: CardSet | None = None,
        rules: Rules | None = None,
        illegal: str = "lose",
        render_mode: str | None = None,
        dtype: DTypeLike = np.float32,
    ) -> None:
        modes = self.metadata["render_modes"]
        self.render_mode = render_mode and checks.word("render_mode", render_mode, modes)
        self.encoding = Encoding(cards, rules, dtype)
        self.action_space = Actions(len(self.encoding.actions))
        self.observation_space = gymnasium.spaces.Box(
            0, self.encoding.high, dtype=self.encoding.dtype.type
        )
        self._opponent = opponent
        maker_of(self._opponent)(0)  # a misspelt name fails now
        self._fixed_seat = None if seat is None else checks.seat("seat", seat)
        self._raises = checks.word("illegal", illegal, ("lose", "raise")) == "raise"
        self._setting: dict[str, Any] = {"cards": cards, "rules": rules}
        self._begun: Game | None = None

    @property
    def _game(self) -> Game:
        if self._begun is None:
            raise RuntimeError("Call reset() first.")
        return self._begun

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Numbers, Info]:
        super().reset(seed=seed)
        for _ in range(MOST_DEALS):
            deal, bot_seed, lot = map(int, self.np_random.integers(2**63, size=3))
            self._seat = lot % 2 if self._fixed_seat is None else self._fixed_seat
            self._begun, self._bot = Game(deal, **self._setting), maker_of(self._opponent)(bot_seed)
            self._let_the_bot_play()
            if self._begun.result is None:
                return self._seen()
        raise ValueError(NO_DECISION)

    def step(self, action: Any) -> tuple[Numbers, float, bool, bool, Info]:
        game, more = self._game, {}
        if game.result is not None:
            raise RuntimeError("The game is over. Call reset().")
        try:
            game.apply(plain_action(action))
        except IllegalAction:
            error = self.encoding._outside_the_mask(action, game.legal_actions())
            if self._raises:
                raise ValueError(str(error)) from None  # AsyncVectorEnv can't pass ours on
            warnings.warn(IGNORED_MASK, RuntimeWarning, stacklevel=2)
            more = {"error": str(error)}
            game.forfeit(self._seat, "resigned")
        self._let_the_bot_play()
        observation, info = self._seen()
        if game.result is None:
            return observation, 0.0, False, False, info
        winner = game.result.winner
        reward = float((winner == self._seat) - (winner == 1 - self._seat))
        info |= {"reason": game.result.reason, **more}
        return observation, reward, winner is not None, winner is None, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Under the name that sb3-contrib looks for."""
        return self.encoding._mask(self._game.legal_actions()).view(np.bool_)

    def _let_the_bot_play(self) -> None:
        game = self._game
        while game.result is None and game.player != self._seat:
            play_bot_move(game, self._bot, str(self._opponent))

    def _seen(self) -> tuple[Numbers, Info]:
        if self.render_mode == "human":
            self.render()
        observation = self.encoding._observe(self._game._state, self._seat)
        return observation, {"action_mask": self.encoding._mask(self._game.legal_actions())}

    def render(self) -> Any:
        return rendered(self._game.view(self._seat), self.render_mode)


NO_DECISION = "With these cards and rules, the game ends before this seat decides."
IGNORED_MASK = (
    "An action outside the action mask lost a game. info['error'] names the action and the mask."
)
