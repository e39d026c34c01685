"""Asking a bot what it does, at every information set that its own play can reach."""

import math
from array import array
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from itertools import count
from typing import NamedTuple

from samurai_duel.bots.builtin import Bot
from samurai_duel.bots.errors import BotError, failure
from samurai_duel.bots.registry import maker_of, needs_no_seed
from samurai_duel.common.messages import Message, shown
from samurai_duel.engine import native, seeds
from samurai_duel.engine.layout import Layout
from samurai_duel.engine.stepwise import Stepwise
from samurai_duel.engine.view import View
from samurai_duel.solver.tree import Decisions

_TOLERANCE = 1e-4  # of a sum of probabilities, which may have been in single precision


class Asker(NamedTuple):
    """`ask` gives the bot's own policy, or one from each half of a sample."""

    name: str
    answers: int
    ask: Callable[[View], Sequence[Mapping[int, float]]]


def asker_for(bot: str | Bot, samples: int, seed: int) -> Asker:
    """A named bot is made afresh for each sample only if it takes a seed."""
    make = maker_of(bot)
    name = bot if isinstance(bot, str) else type(bot).__name__
    key, calls = seeds.key_for(seed), count()
    first = make(key)
    if policy := getattr(first, "policy", None):
        return Asker(name, 1, lambda view: [policy(view)])
    if isinstance(bot, str) and needs_no_seed(bot):
        make = maker_of(first)

    def half(view: View) -> dict[int, float]:
        bots = (make(native.random_word(key, next(calls))) for _ in range(samples // 2))
        chosen = Counter(each.choose(view) for each in bots)
        if illegal := chosen.keys() - view.legal_actions():
            raise BotError(
                Message(
                    "The bot {name} chose {value}, which is not one of the legal actions {legal}.",
                    name=shown(name),
                    value=shown(illegal.pop()),
                    legal=str(view.legal_actions()),
                )
            )
        return {action: times / chosen.total() for action, times in chosen.items()}

    return Asker(name, 2, lambda view: [half(view), half(view)])


def read_policies(
    layout: Layout,
    seats: Sequence[Decisions],
    asker: Asker,
    progress: Callable[[int], object] | None,
) -> list[Sequence["array[float]"]]:
    """For each answer, each seat's policy. `progress` gets the information sets passed so far."""
    found = [[array("d", [0]) * len(own.actions) for own in seats] for _ in range(asker.answers)]
    passed = count(1)
    for seat, own in enumerate(seats):
        policies = [each[seat] for each in found]
        for number, parent in enumerate(own.parents):
            done = next(passed)
            if parent and not any(policy[parent] for policy in policies):
                continue
            game = Stepwise(layout)
            for move in own.paths[own.path_starts[number] : own.path_starts[number + 1]]:
                game.apply(move)
            view = View(game.infoset(seat))
            for policy, answer in zip(policies, _checked(asker, view), strict=True):
                policy[own.starts[number] : own.starts[number + 1]] = answer
            if progress:
                progress(done)
    return list(found)


def _checked(asker: Asker, view: View) -> list["array[float]"]:
    legal, rows = view.legal_actions(), []
    try:
        answers = asker.ask(view)
    except BotError:
        raise
    except Exception as error:
        raise failure(asker.name, error) from error
    for answer in answers:
        shares = (
            [float(answer.get(action, 0)) for action in legal]
            if isinstance(answer, Mapping)
            else [0]
        )
        if min(shares) < 0 or not math.isclose(total := sum(shares), 1, abs_tol=_TOLERANCE):
            raise BotError(
                Message(
                    "The policy of {name} gave {value}. It must be a dict from the legal actions "
                    "{legal} to probabilities that add up to 1.",
                    name=shown(asker.name),
                    value=shown(answer),
                    legal=str(legal),
                )
            )
        rows.append(array("d", [share / total for share in shares]))
    return rows
