"""Many games against a compiled bot, as a Gymnasium vector environment."""

import warnings
from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np
from gymnasium.utils import seeding
from gymnasium.vector import AutoresetMode, SyncVectorEnv, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from samurai_duel.bots.builtin import Bot, greedy_for
from samurai_duel.bots.registry import family_of, is_built_in, network_of_bot
from samurai_duel.bots.trained import fitted_or_refused
from samurai_duel.common import checks
from samurai_duel.network.inference import Inference
from samurai_duel.rl import stepping
from samurai_duel.rl.batch import Batch, buffers_of, empty_batch, flat
from samurai_duel.rl.encoding import Numbers
from samurai_duel.rl.gym import IGNORED_MASK, NO_DECISION, GymEnv, Info
from samurai_duel.rl.seat_stepper import SeatStepper
from samurai_duel.rl.spaces import ActionsForEach

Flags = NDArray[np.bool_]


def make_vector_env(
    num_envs: int = 1,
    opponent: str | Bot = "greedy",
    *,
    autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
    **options: Any,
) -> VectorEnv[Any, Any, Any]:
    """For `gymnasium.make_vec`. Other opponents, and rendering, get separate environments."""
    mode = AutoresetMode(autoreset_mode)
    is_named = isinstance(opponent, str) and is_built_in(opponent)
    if (
        is_named
        and family_of(str(opponent)) in ("random", "greedy", "net")
        and not options.get("render_mode")
    ):
        return _CompiledVectorEnv(num_envs, GymEnv(opponent, **options), mode)
    return _SeparateEnvs([partial(GymEnv, opponent, **options)] * num_envs, autoreset_mode=mode)


class _SeparateEnvs(SyncVectorEnv):
    def action_masks(self) -> Flags:
        return np.stack(self.call("action_masks"))


class _CompiledVectorEnv(VectorEnv[Any, Any, Any]):
    """Its games are set up as the `single` one is."""

    def __init__(self, games: int, single: GymEnv, mode: AutoresetMode) -> None:
        self.encoding, self._single = single.encoding, single
        layout = self.encoding._layout
        self.num_envs = checks.whole_number("num_envs", games, 1, stepping.MOST_GAMES)
        words, self._suggested = stepping.new_arrays(self.num_envs, self.encoding)
        self._games = stepping.new_stepper(self.encoding, words, self._suggested)
        self.metadata = {"autoreset_mode": mode, "render_modes": []}
        self.single_action_space = single.action_space
        self.single_observation_space = single.observation_space
        self.action_space = ActionsForEach([len(self.encoding.actions)] * self.num_envs)
        self.observation_space = batch_space(single.observation_space, self.num_envs)
        self._seats = np.zeros(self.num_envs, np.uint8)
        self._over = np.zeros(self.num_envs, np.bool_)
        name = str(single._opponent)
        network = family_of(name) == "net" and fitted_or_refused(layout, network_of_bot(name))
        self._stepper = SeatStepper(
            self._games,
            greedy_for(layout) if family_of(name) == "greedy" else None,
            Inference(network, layout) if network else None,
            -1 if single._fixed_seat is None else single._fixed_seat,
            flat(self._seats, "B"),
            flat(self._over, "B"),
        )
        self._latest: Batch | None = None

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Numbers, Info]:
        """A list has a seed, or None, for each game. `options["reset_mask"]` chooses some games."""
        mask = (options or {}).get("reset_mask")
        chosen = np.ones(self.num_envs, np.bool_) if mask is None else self._checked_mask(mask)
        if isinstance(seed, list | tuple):
            self._seed_each(seed, chosen)
        else:
            super().reset(seed=_checked_seed(seed))
            if mask is None:
                self._stepper.seed(_key_from(self.np_random), 0, self.num_envs)
        batch = self._run(self._stepper.reset, flat(chosen, "B"))
        return batch.observation, self._info(batch)

    def _checked_mask(self, mask: object) -> Flags:
        wanted = np.bool_, (self.num_envs,)
        if not isinstance(mask, np.ndarray) or (mask.dtype, mask.shape) != wanted:
            raise ValueError(f"reset_mask must be an array of {self.num_envs} booleans.")
        self._check_begun()
        return mask.copy()

    def _seed_each(self, given: Sequence[object], chosen: Flags) -> None:
        """A game then plays as it would alone in an environment with that seed."""
        seeds = list(map(_checked_seed, given))
        if len(seeds) != self.num_envs:
            raise ValueError(f"A list of seeds must have {self.num_envs}, not {len(seeds)}.")
        for game in np.flatnonzero(chosen).tolist():
            rng = self.np_random if seeds[game] is None else seeding.np_random(seeds[game])[0]
            self._stepper.seed(_key_from(rng), game, game + 1)
            self.np_random = rng  # so that a later reset with no seed is repeatable too

    def step(self, actions: ArrayLike) -> tuple[Numbers, Numbers, Flags, Flags, Info]:
        self._check_begun()
        mode = self.metadata["autoreset_mode"]
        chosen = stepping.copy_of_actions(actions, self.num_envs)
        if mode == AutoresetMode.DISABLED and self._over.any():
            raise RuntimeError("A game is over. Call reset() with a reset_mask.")
        if (game := self._stepper.first_illegal(chosen)) >= 0:
            error = stepping.refusal(self.encoding, self._games, game, actions)
            if self._single._raises:
                raise ValueError(str(error))
            warnings.warn(IGNORED_MASK, RuntimeWarning, stacklevel=2)
        batch = self._run(self._stepper.step, chosen)
        rewards = np.where(self._seats, batch.reward[:, 1], batch.reward[:, 0]).astype(np.float64)
        outcome = rewards, batch.done & ~batch.truncated, batch.truncated
        info = self._info(batch)
        if game >= 0:
            is_first = np.arange(self.num_envs) == game
            errors = np.full(self.num_envs, None, object)
            errors[game] = str(error)
            info |= {"error": errors, "_error": is_first}
        if mode != AutoresetMode.SAME_STEP or not batch.done.any():
            return batch.observation, *outcome, info
        finals = np.full(self.num_envs, None, object)
        for game in np.flatnonzero(batch.done).tolist():
            finals[game] = batch.observation[game].copy()
        info["_action_mask"] = ended = batch.done
        final = {"final_obs": finals, "_final_obs": ended, "final_info": info, "_final_info": ended}
        observation, info = self.reset(options={"reset_mask": ended})
        return observation, *outcome, info | final

    def action_masks(self) -> Flags:
        return self._check_begun().mask.copy()

    def random_actions(self) -> NDArray[np.int64]:
        """A legal one for each game that is on."""
        self._check_begun()
        return self._suggested.copy()

    def _check_begun(self) -> Batch:
        if self._latest is None:
            raise RuntimeError("Call reset() first.")
        return self._latest

    def _run(self, work: Any, argument: object) -> Batch:
        self._latest = batch = empty_batch(self.num_envs, self.encoding)
        batch.mask[:] = False
        self._games.bind(*buffers_of(batch, self.num_envs, self.encoding))
        work(argument)
        if self._stepper.is_stuck:
            raise ValueError(NO_DECISION)
        return batch

    def _info(self, batch: Batch) -> Info:
        every = np.ones(self.num_envs, np.bool_)
        return {"action_mask": batch.mask.view(np.int8), "_action_mask": every}


def _checked_seed(seed: object) -> int | None:
    return None if seed is None else checks.whole_number("seed", seed, 0, 2**64 - 1)


def _key_from(rng: np.random.Generator) -> int:
    return int(rng.integers(2**63))
