"""The game as a PettingZoo AEC environment."""

import random
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from samurai_duel.cards.card_set import CardSet
from samurai_duel.common import checks
from samurai_duel.engine import seeds
from samurai_duel.engine.game import Game
from samurai_duel.engine.notation import IllegalAction
from samurai_duel.engine.rules import Rules
from samurai_duel.engine.view import View
from samurai_duel.rl.encoding import MOST_DEALS, Encoding, plain_action
from samurai_duel.rl.text import rendered

AGENTS = ("player_0", "player_1")
RENDER_MODES = ["ansi", "human"]


def env(
    cards: CardSet | None = None, rules: Rules | None = None, render_mode: str | None = None
) -> "Duel":
    """It checks its own input, so it needs none of PettingZoo's slow wrappers."""
    return Duel(cards, rules, render_mode)


class Duel(AECEnv):  # type: ignore[misc]
    metadata = {"name": "samurai_duel_v1", "render_modes": RENDER_MODES, "is_parallelizable": False}  # noqa: RUF012

    def __init__(self, cards: CardSet | None, rules: Rules | None, render_mode: str | None) -> None:
        super().__init__()
        self.render_mode = render_mode and checks.word("render_mode", render_mode, RENDER_MODES)
        self.encoding = Encoding(cards, rules)
        self.possible_agents = list(AGENTS)
        self._setting: dict[str, Any] = {"cards": cards, "rules": rules}
        self._seeds = random.Random(seeds.checked_seed(None))
        self._begun: Game | None = None
        actions = len(self.encoding.actions)
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in AGENTS}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, self.encoding.high, dtype=np.float32),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in AGENTS
        }

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        """With a seed, it is the game that `Game(seed)` deals."""
        if seed is not None:
            self._seeds.seed(seeds.checked_seed(seed))
        self._begun = self._deal(seed)
        self.agents = list(AGENTS)
        self.rewards, self._cumulative_rewards = (dict.fromkeys(AGENTS, 0.0) for _ in range(2))
        self.terminations, self.truncations = (dict.fromkeys(AGENTS, False) for _ in range(2))
        self.infos: dict[str, dict[str, str]] = {agent: {} for agent in AGENTS}
        self._skip_agent_selection = None
        self._follow(self._begun)

    def _deal(self, seed: int | None) -> Game:
        for _ in range(MOST_DEALS):
            game = Game(self._seeds.getrandbits(128) if seed is None else seed, **self._setting)
            if game.result is None:
                return game
            seed = None
        raise ValueError("The opening hands take every card, so no game has a decision.")

    def last(self, observe: bool = True) -> Any:
        if self._begun is None:
            raise RuntimeError("Call reset() first.")
        return super().last(observe)

    @property
    def _game(self) -> Game:
        if self._begun is None:
            raise RuntimeError("Call reset() first.")
        return self._begun

    def observe(self, agent: str) -> dict[str, Any]:
        game, seat = self._game, AGENTS.index(agent)
        return {
            "observation": self.encoding._observe(game._state, seat),
            "action_mask": self.encoding._mask(game.legal_actions() if game.player == seat else ()),
        }

    def view(self, agent: str) -> View:
        """For one of our bots to choose from."""
        return self._game.view(AGENTS.index(agent))

    def step(self, action: Any) -> None:
        game = self._game
        if game.result is not None:
            if not self.agents:
                raise RuntimeError("The game is over. Call reset().")
            self._was_dead_step(action)
            return
        try:
            game.apply(plain_action(action))
        except IllegalAction:
            raise self.encoding._outside_the_mask(action, game.legal_actions()) from None
        self._follow(game)
        if self.render_mode == "human":
            self.render()

    def _follow(self, game: Game) -> None:
        self.agent_selection = AGENTS[game.player]
        if game.result is None:
            return
        winner = game.result.winner
        for seat, agent in enumerate(AGENTS):
            self.rewards[agent] = float((winner == seat) - (winner == 1 - seat))
            (self.truncations if winner is None else self.terminations)[agent] = True
            self.infos[agent] = {"reason": game.result.reason}
        self._accumulate_rewards()

    def render(self) -> str | None:
        """What a spectator sees."""
        return rendered(self._game.view(None), self.render_mode)

    def close(self) -> None:
        pass
