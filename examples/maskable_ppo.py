"""Train sb3-contrib's MaskablePPO against `random`, and save it as a bot for any command.

pip install ".[rl]" sb3-contrib
python examples/maskable_ppo.py
samurai match examples.maskable_ppo:Learned greedy
"""

import argparse
from functools import cache

import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

from samurai_duel import Game, Tally, View, make_bot
from samurai_duel.rl import Encoding, GymEnv

MODEL_FILE = "maskable_ppo.zip"  # in the current folder


@cache
def saved_model() -> MaskablePPO:
    """A match makes a bot for each game, so they share one model."""
    torch.set_num_threads(1)
    return MaskablePPO.load(MODEL_FILE, device="cpu")


class Learned:
    """The network as a bot: it sees a view, through the encoding that it was trained on."""

    def __init__(self, model: MaskablePPO | None = None) -> None:
        self._model = model or saved_model()
        self._encoding = Encoding()

    def choose(self, view: View) -> int:
        observation, mask = self._encoding.observe(view), self._encoding.mask(view)
        action, _ = self._model.predict(observation, action_masks=mask, deterministic=True)
        return int(action)


def against_random(learned: Learned, games: int) -> Tally:
    tally = Tally()
    for number in range(games):
        game, seat, opponent = Game(seed=number), number % 2, make_bot("random", number)
        while game.result is None:
            game.apply(
                (learned if game.player == seat else opponent).choose(game.view(game.player))
            )
        winner = game.result.winner
        tally += Tally(winner == seat, winner == 1 - seat, winner is None)
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=150_000)
    parser.add_argument("--games", type=int, default=400)
    options = parser.parse_args()
    torch.set_num_threads(1)
    envs = make_vec_env(lambda: GymEnv("random"), n_envs=16, seed=1)
    model = MaskablePPO("MlpPolicy", envs, 1e-3, n_steps=128, batch_size=256, n_epochs=4, seed=1)
    for stage in ("before", "after"):
        tally = against_random(Learned(model), options.games)
        low, high = tally.interval
        print(f"Against random, {stage} training: {tally.score:.1%} ({low:.1%} to {high:.1%})")
        if stage == "before":
            model.learn(options.steps)
            model.save(MODEL_FILE)
    print(f"Saved {MODEL_FILE}. Next: samurai match examples.maskable_ppo:Learned greedy")


if __name__ == "__main__":
    main()
