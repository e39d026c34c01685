"""The loops over a game in sequence form. Each array of floats has an entry for each sequence.

A *policy* has each action's probability at its information set, and a *plan* their products along
each sequence. `parents` and `starts` are those of `Decisions`.
"""

from collections.abc import MutableSequence, Sequence

Floats = MutableSequence[float]
Numbers = Sequence[int]


def normalise(starts: Numbers, weights: Floats, policy: Floats) -> None:
    """Where all the weights are 0, each action is as likely."""
    policy[0] = 1.0
    for number in range(len(starts) - 1):
        start, stop, total = starts[number], starts[number + 1], 0.0
        for at in range(start, stop):
            total += weights[at]
        for at in range(start, stop):
            policy[at] = weights[at] / total if total > 0 else 1.0 / (stop - start)


def realise(parents: Numbers, starts: Numbers, policy: Floats, plan: Floats) -> None:
    plan[0] = 1.0
    for number in range(len(parents)):
        for at in range(starts[number], starts[number + 1]):
            plan[at] = plan[parents[number]] * policy[at]


def add_up_endings(
    own: Numbers, other: Numbers, payoffs: Floats, sign: float, plan: Floats, values: Floats
) -> None:
    """What each of a seat's sequences wins at once, against the other seat's plan."""
    for at in range(len(values)):
        values[at] = 0.0
    for ending in range(len(payoffs)):
        values[own[ending]] += sign * payoffs[ending] * plan[other[ending]]


def respond(parents: Numbers, starts: Numbers, values: Floats, policy: Floats) -> float:
    """Writes a best response into a policy of zeros, and gives its value."""
    for number in range(len(parents) - 1, -1, -1):
        best = starts[number]
        for at in range(best + 1, starts[number + 1]):
            if values[at] > values[best]:
                best = at
        policy[best] = 1.0
        values[parents[number]] += values[best]
    return values[0]


def add_regrets(
    parents: Numbers, starts: Numbers, values: Floats, policy: Floats, regrets: Floats
) -> None:
    """Regret matching+, in which no regret falls below 0."""
    for number in range(len(parents) - 1, -1, -1):
        expected = 0.0
        for at in range(starts[number], starts[number + 1]):
            expected += policy[at] * values[at]
        for at in range(starts[number], starts[number + 1]):
            regrets[at] = max(regrets[at] + values[at] - expected, 0.0)
        values[parents[number]] += expected


def add_scaled(weight: float, plan: Floats, total: Floats) -> None:
    for at in range(len(plan)):
        total[at] += weight * plan[at]


def expected_payoff(
    first: Numbers, second: Numbers, payoffs: Floats, plan_0: Floats, plan_1: Floats, endings: int
) -> float:
    """For seat 0, from so many of the endings."""
    total = 0.0
    for ending in range(endings):
        total += payoffs[ending] * plan_0[first[ending]] * plan_1[second[ending]]
    return total
