"""Observations and action masks as NumPy arrays."""

from collections.abc import Sequence
from itertools import accumulate
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from samurai_duel.cards.card_set import CardSet
from samurai_duel.common.messages import Message, shown
from samurai_duel.engine.game import checked_layout
from samurai_duel.engine.notation import IllegalAction
from samurai_duel.engine.rules import Rules
from samurai_duel.engine.state import State
from samurai_duel.engine.view import View, infoset_of
from samurai_duel.network.observation import Observer, byte_scales, observation_parts

Numbers = NDArray[Any]  # float32, or uint8 where that is asked for
MOST_DEALS = 1000  # to try, where a short deck can lose before any decision


class Encoding:
    """How games with these cards and rules look to a learner. It is the same in every adapter."""

    def __init__(
        self,
        cards: CardSet | None = None,
        rules: Rules | None = None,
        dtype: DTypeLike = np.float32,
    ) -> None:
        self.dtype = np.dtype(dtype)
        if self.dtype not in (np.float32, np.uint8):
            raise ValueError(f"dtype must be float32 or uint8, not {self.dtype}.")
        self._layout = checked_layout(cards, rules)
        self._observer = Observer(self._layout)
        parts = observation_parts(self._layout)
        lengths, highs = zip(*parts.values(), strict=True)
        ends = accumulate(lengths)
        self.parts = {
            name: slice(end - length, end)
            for name, length, end in zip(parts, lengths, ends, strict=True)
        }
        self.size: int = self._observer.size
        self.high: Numbers = np.repeat(np.array(highs, np.float32), lengths)
        self.scale: Numbers = np.ones(self.size, np.float32)
        if self.dtype == np.uint8:
            for name, scale in byte_scales(self._layout).items():
                self.scale[self.parts[name]] = scale
            self.high = np.round(self.high / self.scale).astype(self.dtype)
        self.actions: tuple[str, ...] = self._layout.notation.names

    def observe(self, view: View) -> Numbers:
        infoset = infoset_of(view)
        if view.seat is None or (view.cards, view.rules) != (
            self._layout.cards,
            self._layout.rules,
        ):
            raise ValueError(
                "This needs a seat's view, with the encoding's own cards and rules. For one shape "
                "in every card set, use GeneralEncoding(view.cards, view.rules)."
            )
        return self._observe(infoset.any_world(), view.seat)

    def mask(self, view: View) -> NDArray[np.bool_]:
        return self._mask(view.legal_actions()).view(np.bool_)

    def _observe(self, state: State, seat: int) -> Numbers:
        if self.dtype == np.float32:
            return np.frombuffer(self._observer.observed(state, seat), np.float32)
        self._observer.look(state, seat)
        self._observer.write_bytes(row := bytearray(self.size), 0)
        return np.frombuffer(row, self.dtype)

    def _mask(self, legal: Sequence[int]) -> NDArray[np.int8]:
        mask = bytearray(len(self.actions))
        for action in legal:
            mask[action] = 1
        return np.frombuffer(mask, np.int8)

    def _outside_the_mask(
        self, action: object, legal: Sequence[int], where: str = ""
    ) -> IllegalAction:
        try:
            named = f"{action} ({self._layout.notation.name(action)})"
        except IllegalAction:
            named = shown(action)
        allowed = tuple(f"{each} ({self.actions[each]})" for each in legal)
        problem = Message(
            "{where}Action {action} is not in the action mask, which allows: {allowed}.",
            where=where,
            action=named,
            allowed=allowed,
        )
        return IllegalAction("masked", problem)

    def __reduce__(self) -> tuple[object, ...]:
        return Encoding, (self._layout.cards, self._layout.rules, self.dtype)


def plain_action(action: Any) -> Any:
    """Trainers often hand over one action as an array of one."""
    return action.item() if isinstance(action, np.ndarray) and action.size == 1 else action
