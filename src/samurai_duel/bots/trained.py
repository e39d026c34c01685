"""Which network plays a game, and the bot that plays by it alone."""

from functools import lru_cache
from typing import Any

from samurai_duel.bots.builtin import on_turn
from samurai_duel.common.messages import InputError, Message
from samurai_duel.engine import codes, native
from samurai_duel.engine.infoset import InfoSet
from samurai_duel.engine.layout import Layout
from samurai_duel.engine.state import State
from samurai_duel.engine.view import View
from samurai_duel.network.files import shipped_network
from samurai_duel.network.inference import Inference
from samurai_duel.network.model import Network


@lru_cache(maxsize=8)
def network_for(layout: Layout, named: Network | None = None) -> Network | None:
    """The named network, or else the shipped one, if it knows these cards and rules."""
    network = named or shipped_network()
    return network if network.design.knows(layout) else None


def no_network() -> InputError:
    return InputError(
        Message(
            "The network was trained for other cards or rules. Give its own with --cards and "
            "--rule, or make one for these with samurai train, and name it as net@FILE."
        )
    )


class NetBot:
    """The network alone. It draws each action by the network's own odds."""

    def __init__(self, key: int, network: Network | None = None) -> None:
        self._key = native.random_word(key, codes.BOT_WORD)
        self._network = network
        self._decisions = 0
        self._cached: Inference | None = None

    def choose(self, view: View) -> int:
        inference, world = self._looking_at(on_turn(view))
        self._decisions += 1
        return inference.choose(world, native.random_share(self._key, self._decisions))

    def _looking_at(self, infoset: InfoSet) -> tuple[Inference, State]:
        layout = infoset.state.layout
        if self._cached is None or self._cached.layout is not layout:
            network = network_for(layout, self._network)
            if network is None:
                raise no_network()
            self._cached = Inference(network, layout)
        return self._cached, infoset.any_world()

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_cached": None}
