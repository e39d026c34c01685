"""Gymnasium's spaces, which take only masks of int8, made to take ours too."""

from typing import Any

import numpy as np
from gymnasium import spaces


class Actions(spaces.Discrete[np.int64]):
    def sample(self, mask: Any = None, *args: Any, **kwargs: Any) -> np.int64:
        return super().sample(_as_int8(mask), *args, **kwargs)


class ActionsForEach(spaces.MultiDiscrete):
    """Its mask may also be one array, with a row for each game."""

    def sample(self, mask: Any = None, *args: Any, **kwargs: Any) -> Any:
        if isinstance(mask, np.ndarray) and not (args or kwargs):
            if mask.shape != (*self.nvec.shape, self.nvec[0]):
                raise ValueError(
                    f"The mask must have a row for each game, not the shape {mask.shape}."
                )
            # A row with no legal action gives 0, as in Gymnasium.
            return ((1 + self.np_random.random(mask.shape, np.float32)) * mask).argmax(1)
        rows = tuple(map(_as_int8, mask)) if isinstance(mask, tuple) else mask
        return super().sample(rows, *args, **kwargs)


def _as_int8(mask: Any) -> Any:
    return mask.view(np.int8) if isinstance(mask, np.ndarray) and mask.dtype == np.bool_ else mask
