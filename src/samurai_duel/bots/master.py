"""The strongest bot: the network's own odds, shifted towards what rollouts find to be better."""

import logging
import math
import time
from collections.abc import Mapping
from functools import lru_cache

from samurai_duel.bots.builtin import SearchBot, greedy_for, on_turn, run_search
from samurai_duel.bots.network_choice import network_for
from samurai_duel.common.messages import Message
from samurai_duel.engine import codes, native
from samurai_duel.engine.infoset import InfoSet
from samurai_duel.engine.layout import Layout
from samurai_duel.engine.view import View
from samurai_duel.network.files import AnyNetwork
from samurai_duel.network.inference import Inference
from samurai_duel.network.model import Network
from samurai_duel.search.forced_win import ForcedWin
from samurai_duel.search.rollouts import Rollouts

USUAL_BUDGET = 100_000, 0.45  # iterations and seconds
LEAST_CHANCE = 0.0002  # by the network, of an action that is worth trying
TEMPERATURE = 0.004  # a gain of this much value makes an action e times as likely
_EARLY_TEMPERATURE = 0.15  # added after one iteration, and less with each further one
_NEGLIGIBLE = 4.0  # the logarithm of the odds against an action that is tried no more
_FIRST_STAGE = 12
_SEARCHES_A_ROLLOUT = 50  # iterations of `search` that take about as long as one of ours

FALLBACK = Message(
    "master has no network that helps with these cards and rules, so it plays as search. "
    "samurai train --from general makes one in a few minutes."
)

log = logging.getLogger(__name__)


class MasterBot:
    """Thinks until its choice is clear or a budget is spent. Without seconds, it is repeatable."""

    def __init__(
        self,
        key: int,
        iterations: int,
        seconds: float = math.inf,
        network: AnyNetwork | None = None,
    ) -> None:
        self._key = native.random_word(key, codes.BOT_WORD)
        self._iterations = iterations
        self._seconds = seconds
        self._network = network
        self._decisions = 0

    def network_in(self, layout: Layout) -> Network | None:
        return network_for(layout, self._network)

    def choose(self, view: View) -> int:
        infoset, deadline = on_turn(view), time.perf_counter() + self._seconds
        layout, legal = infoset.state.layout, view.legal_actions()
        if len(legal) == 1:
            return legal[0]
        self._decisions += 1
        key = native.random_word(self._key, self._decisions)
        network = self.network_in(layout)
        if network is None:
            say_it_falls_back(layout)
        if (win := ForcedWin(infoset, greedy_for(layout)).winning_action()) >= 0:
            return win
        if network is None:
            iterations = min(_SEARCHES_A_ROLLOUT * self._iterations, 2**30)
            return SearchBot(key, iterations, deadline - time.perf_counter()).choose(view)
        inference = Inference(network, layout)
        odds = self._improved(
            infoset, inference, inference.policy(infoset.any_world()), key, deadline
        )
        return _drawn(odds, native.random_share(key, codes.BOT_WORD))

    def _improved(
        self,
        infoset: InfoSet,
        inference: Inference,
        policy: Mapping[int, float],
        key: int,
        deadline: float,
    ) -> dict[int, float]:
        floor = min(LEAST_CHANCE, max(policy.values()))
        actions = [action for action, chance in policy.items() if chance >= floor]
        if len(actions) == 1:
            return {actions[0]: 1.0}
        rollouts = Rollouts(infoset, inference, [[action] for action in actions], key)
        lines, stage = list(range(len(actions))), _FIRST_STAGE
        while True:
            run_search(rollouts, min(stage, self._iterations), deadline)
            temperature = TEMPERATURE + _EARLY_TEMPERATURE / rollouts.iterations
            logits = {
                line: math.log(policy[actions[line]]) + rollouts.value(line) / temperature
                for line in lines
            }
            best = max(lines, key=logits.__getitem__)
            for line in lines.copy():
                upper_bound = logits[line] + 2 * rollouts.noise(line, best) / temperature
                if upper_bound < logits[best] - _NEGLIGIBLE:
                    lines.remove(line)
                    rollouts.drop(line)
            is_spent = rollouts.iterations >= self._iterations or time.perf_counter() >= deadline
            if is_spent or len(lines) == 1:
                return {actions[line]: math.exp(logits[line] - logits[best]) for line in lines}
            stage += stage // 2


def _drawn(odds: Mapping[int, float], point: float) -> int:
    left = point * sum(odds.values())
    for action, weight in odds.items():
        left -= weight
        if left < 0:
            return action
    return max(odds, key=odds.__getitem__)


@lru_cache(maxsize=8)
def say_it_falls_back(layout: Layout) -> None:
    """Once for each game's cards and rules."""
    log.warning("%s", FALLBACK)
