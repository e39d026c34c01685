"""A game that is small enough to hold whole."""

from __future__ import annotations

import math
import random
from array import array
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from samurai_duel.bots.builtin import Bot, on_turn
from samurai_duel.cards.card_set import CardSet
from samurai_duel.common import checks
from samurai_duel.common.messages import InputError, Message
from samurai_duel.engine import seeds
from samurai_duel.engine.game import checked_layout
from samurai_duel.engine.layout import Layout
from samurai_duel.engine.rules import Rules
from samurai_duel.engine.view import View
from samurai_duel.solver import sequence_form
from samurai_duel.solver.bot_policies import asker_for, read_policies
from samurai_duel.solver.size import estimated_histories
from samurai_duel.solver.tree import TreeWalk, hash_events

MOST_HISTORIES = 30_000_000
SAMPLES = 16
_MOST_ITERATIONS, _MOST_SAMPLES = 10**9, 10**6

Policies = Sequence["array[float]"]  # for each seat, as in `sequence_form`


class TooLargeError(InputError):
    pass


@dataclass(frozen=True)
class Exploitability:
    """What a best response wins on average, over both seats. A win is 1, and a loss -1.

    With `samples`, the bot was asked so often at each information set. Then `value` is too high on
    average, as the response exploits the sample's noise too, and `held_out` is too low on average.
    """

    value: float
    held_out: float
    samples: int | None


@dataclass(frozen=True)
class Solution:
    """`value` is seat 0's, and `first_player_value` that of whoever begins.

    The true `value` lies within twice the `exploitability` of it.
    """

    bot: TabularBot
    exploitability: float
    value: float
    first_player_value: float


class ExactGame:
    """It walks every history once. A game of over `most_histories` raises `ValueError`."""

    def __init__(
        self,
        cards: CardSet | None = None,
        rules: Rules | None = None,
        *,
        most_histories: int = MOST_HISTORIES,
    ) -> None:
        self._layout = checked_layout(cards, rules)
        self._tree = _walked(
            self._layout, checks.whole_number("most_histories", most_histories, 1, 2**31 - 1)
        )
        self.histories: int = self._tree.histories
        self.information_sets: int = sum(len(each.parents) for each in self._tree.seats)

    def solve(
        self, iterations: int = 1000, progress: Callable[[int], object] | None = None
    ) -> Solution:
        """By CFR+, with alternating updates and a linearly weighted average."""
        seats = self._tree.seats
        regrets, totals, policies = self._zeros(), self._zeros(), self._zeros()
        for own, weights, policy in zip(seats, regrets, policies, strict=True):
            sequence_form.normalise(own.starts, weights, policy)
        plans = self._plans(policies)
        for iteration in range(
            1, checks.whole_number("iterations", iterations, 1, _MOST_ITERATIONS) + 1
        ):
            for seat, own in enumerate(seats):
                values = self._values(seat, plans[1 - seat])
                sequence_form.add_scaled(iteration, plans[seat], totals[seat])
                sequence_form.add_regrets(
                    own.parents, own.starts, values, policies[seat], regrets[seat]
                )
                sequence_form.normalise(own.starts, regrets[seat], policies[seat])
                sequence_form.realise(own.parents, own.starts, policies[seat], plans[seat])
            if progress:
                progress(iteration)
        for own, weights, policy in zip(seats, totals, policies, strict=True):
            sequence_form.normalise(own.starts, weights, policy)
        value, when_first = (
            self._payoff(policies, each) for each in (None, self._tree.first_endings)
        )
        bot = TabularBot(self, policies)
        return Solution(bot, self._responses(policies)[0], value, 2 * when_first - value)

    def exploitability(
        self,
        bot: str | Bot,
        *,
        samples: int = SAMPLES,
        seed: int | None = None,
        progress: Callable[[int], object] | None = None,
    ) -> Exploitability:
        """`samples` and `seed` are for a bot that has no `policy`."""
        halves = self._policies_of(bot, samples, seed, progress)
        value = self._responses(self._blend(halves))[0]
        if len(halves) == 1:
            return Exploitability(value, value, None)
        # A response to one half of the sample knows nothing of the other half's noise.
        scores = [
            self._score(self._responses(one)[1], other) for one, other in (halves, halves[::-1])
        ]
        return Exploitability(value, sum(scores) / 2, samples)

    def best_response(
        self, bot: str | Bot, *, samples: int = SAMPLES, seed: int | None = None
    ) -> TabularBot:
        """For either seat."""
        policies = self._blend(self._policies_of(bot, samples, seed, None))
        return TabularBot(self, self._responses(policies)[1])

    def _policies_of(
        self,
        bot: str | Bot,
        samples: int,
        seed: int | None,
        progress: Callable[[int], object] | None,
    ) -> list[Policies]:
        if isinstance(bot, TabularBot) and bot._starts[0] is self._tree.seats[0].starts:
            return [bot._policies]
        if checks.whole_number("samples", samples, 2, _MOST_SAMPLES) % 2:
            raise InputError(Message("The number of samples must be even."))
        asker = asker_for(bot, samples, seeds.checked_seed(seed))
        return read_policies(self._layout, self._tree.seats, asker, progress)

    def _zeros(self) -> list[array[float]]:
        return [array("d", [0]) * len(each.actions) for each in self._tree.seats]

    def _blend(self, several: list[Policies]) -> Policies:
        blend = self._zeros()
        for policies in several:
            for policy, total in zip(policies, blend, strict=True):
                sequence_form.add_scaled(1 / len(several), policy, total)
        return blend

    def _plans(self, policies: Policies) -> list[array[float]]:
        plans = self._zeros()
        for own, policy, plan in zip(self._tree.seats, policies, plans, strict=True):
            sequence_form.realise(own.parents, own.starts, policy, plan)
        return plans

    def _values(self, seat: int, others_plan: array[float]) -> array[float]:
        tree = self._tree
        values = array("d", [0]) * len(tree.seats[seat].actions)
        own, other = tree.sequences[seat], tree.sequences[1 - seat]
        sequence_form.add_up_endings(own, other, tree.payoffs, 1 - 2 * seat, others_plan, values)
        return values

    def _responses(self, policies: Policies) -> tuple[float, Policies]:
        """Their mean value, and each seat's."""
        plans, responses, total = self._plans(policies), self._zeros(), 0.0
        for seat, own in enumerate(self._tree.seats):
            values = self._values(seat, plans[1 - seat])
            total += sequence_form.respond(own.parents, own.starts, values, responses[seat])
        return max(total / 2, 0.0), responses

    def _payoff(self, policies: Policies, endings: int | None = None) -> float:
        tree = self._tree
        (first, second), (plan_0, plan_1) = tree.sequences, self._plans(policies)
        count = len(tree.payoffs) if endings is None else endings
        return sequence_form.expected_payoff(first, second, tree.payoffs, plan_0, plan_1, count)

    def _score(self, mine: Policies, theirs: Policies) -> float:
        return (self._payoff([mine[0], theirs[1]]) - self._payoff([theirs[0], mine[1]])) / 2


class TabularBot:
    """Plays by a table of probabilities, in games that began with a deal. It can be pickled."""

    def __init__(self, game: ExactGame, policies: Policies) -> None:
        self._layout = game._layout
        self._numbers = [own.numbers for own in game._tree.seats]
        self._starts = [own.starts for own in game._tree.seats]
        self._policies = policies

    def policy(self, view: View) -> dict[int, float]:
        infoset, legal, layout = on_turn(view), view.legal_actions(), self._layout
        if len(legal) == 1:
            return {legal[0]: 1.0}
        seat = infoset.seat
        number = self._numbers[seat].get(hash_events(seat, infoset.log[: infoset.log_length]))
        if number is None or (view.cards, view.rules) != (layout.cards, layout.rules):
            raise ValueError("This needs a game that began with a deal of the bot's own game.")
        start, stop = self._starts[seat][number : number + 2]
        return dict(zip(legal, self._policies[seat][start:stop], strict=True))

    def choose(self, view: View) -> int:
        """It draws from Python's `random`, which a match seeds for each game."""
        policy = self.policy(view)
        return random.choices(list(policy), list(policy.values()))[0]


def _walked(layout: Layout, most: int) -> TreeWalk:
    estimate = estimated_histories(layout)

    def refusal(histories: int) -> TooLargeError:
        exponent = math.floor(math.log10(histories))
        return TooLargeError(
            Message(
                "This game has some {size} histories or more, and the limit for exact answers "
                "is {most}.",
                size=f"{histories // 10**exponent}e{exponent}",
                most=most,
            )
        )

    def check(histories: int) -> None:
        if walk.is_too_deep:
            raise TooLargeError(Message("This game can last too long for exact answers."))
        if histories > most:
            raise refusal(max(histories, estimate))

    if estimate > 3 * most:
        raise refusal(estimate)
    walk = TreeWalk(layout, check)
    walk.run()
    check(walk.histories)
    return walk
