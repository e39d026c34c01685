"""What one step of a `VectorEnv` gives."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from samurai_duel.engine.state import State
from samurai_duel.rl.encoding import Encoding, Numbers


def flat(array: Any, code: str) -> Any:
    """Uncompiled code reads plain numbers from this, and compiled code takes it as it is."""
    return array.data.cast("B").cast(code)


@dataclass(frozen=True, eq=False)
class Batch:
    """`reward`, `done` and `truncated` are of the last step. The rest are of the game now on."""

    observation: Numbers
    mask: NDArray[np.bool_]
    player: NDArray[np.int64]
    reward: Numbers
    done: NDArray[np.bool_]
    truncated: NDArray[np.bool_]
    _final: NDArray[np.uint64] = field(repr=False)  # a row is a state only where `_ended`
    _ended: NDArray[np.bool_] = field(repr=False)
    _encoding: Encoding = field(repr=False)

    def final_observation(self) -> Numbers:
        """For each game that is `done`, in order: how each seat saw its end."""
        state, encoding = State(self._encoding._layout), self._encoding
        ended = np.flatnonzero(self._ended)
        seen = np.empty((len(ended), 2, encoding.size), encoding.dtype)
        for row, game in zip(seen, ended, strict=True):
            state.load(flat(self._final[game], "Q"), 0)
            row[:] = [encoding._observe(state, seat) for seat in (0, 1)]
        return seen


def _arrays(games: int, encoding: Encoding) -> dict[str, tuple[tuple[int, ...], Any, str]]:
    """In the order that a `Stepper` takes them: shape, type, and the type's code."""
    return {
        "observation": ((games, encoding.size), encoding.dtype, encoding.dtype.char),
        "mask": ((games, len(encoding.actions)), np.bool_, "B"),
        "player": ((games,), np.int64, "q"),
        "reward": ((games, 2), np.float32, "f"),
        "done": ((games,), np.bool_, "B"),
        "truncated": ((games,), np.bool_, "B"),
        "_final": ((games, State(encoding._layout).row_words()), np.uint64, "Q"),
    }


def empty_batch(games: int, encoding: Encoding) -> Batch:
    arrays = {
        name: np.empty(shape, kind) for name, (shape, kind, _) in _arrays(games, encoding).items()
    }
    return Batch(**arrays, _ended=np.zeros(games, np.bool_), _encoding=encoding)


def buffers_of(batch: object, games: int, encoding: Encoding) -> list[Any]:
    """Checked, since compiled code will write to them without looking."""
    wanted = _arrays(games, encoding)
    arrays = [getattr(batch, name, None) for name in wanted]
    fits = (
        isinstance(array, np.ndarray)
        and (array.shape, array.dtype) == (shape, kind)
        and array.flags.carray
        for array, (shape, kind, _) in zip(arrays, wanted.values(), strict=True)
    )
    if not (isinstance(batch, Batch) and batch._encoding is encoding and all(fits)):
        raise ValueError("out must be a batch from this environment, with its arrays as they came.")
    return [flat(array, code) for array, (*_, code) in zip(arrays, wanted.values(), strict=True)]
