"""A network fitted to a game, and the bot that plays by it alone."""

from dataclasses import replace
from typing import Any

from samurai_duel.bots.builtin import on_turn
from samurai_duel.cards.card_set import CardSet
from samurai_duel.common.caches import SizedCache
from samurai_duel.common.messages import InputError, Message
from samurai_duel.engine import codes, native
from samurai_duel.engine.infoset import InfoSet
from samurai_duel.engine.layout import Layout
from samurai_duel.engine.rules import Rules
from samurai_duel.engine.state import State
from samurai_duel.engine.view import View
from samurai_duel.network.files import AnyNetwork, general_network, shipped_network
from samurai_duel.network.general import GeneralNetwork
from samurai_duel.network.inference import Inference
from samurai_duel.network.model import Network

_folded: SizedCache[tuple[GeneralNetwork, CardSet, Rules], Network] = SizedCache(
    lambda key: GeneralNetwork.fold(*key), lambda network: 4 * len(network.weights), 48 << 20
)


def folded(general: GeneralNetwork, cards: CardSet, rules: Rules) -> Network:
    return _folded[general, cards, replace(rules, head_start=0)]


def fitted(layout: Layout, named: AnyNetwork | None = None) -> Network | None:
    """The named network if it knows this game. Unnamed, the standard deck's or the general one."""
    if named is None:
        named = shipped_network() if shipped_network().design.knows(layout) else general_network()
    if isinstance(named, GeneralNetwork):
        return folded(named, layout.cards, layout.rules)
    return named if named.design.knows(layout) else None


def fitted_or_refused(layout: Layout, named: AnyNetwork | None) -> Network:
    network = fitted(layout, named)
    if network is None:
        raise InputError(
            Message(
                "The network was trained for other cards or rules. Give its own with --cards and "
                "--rule, or make one for these with samurai train, and name it as net@FILE."
            )
        )
    return network


class NetBot:
    """The network alone. It draws each action by the network's own odds."""

    def __init__(self, key: int, network: AnyNetwork | None = None) -> None:
        self._key = native.random_word(key, codes.BOT_WORD)
        self._network = network
        self._decisions = 0
        self._cached: Inference | None = None

    def choose(self, view: View) -> int:
        inference, world = self._looking_at(on_turn(view))
        self._decisions += 1
        return inference.choose(world, native.random_share(self._key, self._decisions))

    def policy(self, view: View) -> dict[int, float]:
        inference, world = self._looking_at(on_turn(view))
        return inference.policy(world)

    def _looking_at(self, infoset: InfoSet) -> tuple[Inference, State]:
        layout = infoset.state.layout
        if self._cached is None or self._cached.layout is not layout:
            self._cached = Inference(fitted_or_refused(layout, self._network), layout)
        return self._cached, infoset.any_world()

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_cached": None}
