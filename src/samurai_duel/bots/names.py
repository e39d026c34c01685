"""From a bot's name to the bot."""

import importlib
import inspect
import re
from collections.abc import Callable
from functools import partial

from samurai_duel.bots.builtin import MAX_ITERATIONS, Bot, GreedyBot, RandomBot, SearchBot
from samurai_duel.engine import seeds, spelling
from samurai_duel.engine.messages import InputError, Message, not_one_of, shown

DEFAULT_ITERATIONS = 1000
MAX_SECONDS = 3600
_FORMS = ("random", "greedy", "search", "search:ITERATIONS", "search:0.5s", "module:Class")

BotMaker = Callable[[int], Bot]  # from a seed


def make_bot(name: str, seed: int | None = None) -> Bot:
    """`random`, `greedy`, `search`, `search:5000`, `search:0.5s`, or your own `module:Class`."""
    return bot_maker(name)(seeds.checked_seed(seed))


def is_built_in(name: str) -> bool:
    return ":" not in name or spelling.fold(name).startswith("search:")


def bot_maker(name: object) -> BotMaker:
    if isinstance(name, str):
        if not is_built_in(name):
            return _users_bot(name)
        family, colon, budget = spelling.fold(name).partition(":")
        if family == "random":
            return lambda seed: RandomBot(seeds.key_for(seed))
        if family == "greedy":
            return lambda seed: GreedyBot()
        if family == "search":
            return _search(budget if colon else str(DEFAULT_ITERATIONS))
    raise InputError(not_one_of(Message("A bot"), name, _FORMS))


def _search(budget: str) -> BotMaker:
    iterations = spelling.typed_number(budget)
    if iterations is not None and 1 <= iterations <= MAX_ITERATIONS:
        return lambda seed: SearchBot(seeds.key_for(seed), iterations)
    if timed := re.fullmatch(r"([0-9]*\.?[0-9]+)(m?s)", budget[:30].replace("٫", ".")):
        seconds = float(timed[1]) / (1000 if timed[2] == "ms" else 1)
        if 0 < seconds <= MAX_SECONDS:
            return lambda seed: SearchBot(seeds.key_for(seed), MAX_ITERATIONS, seconds)
    raise InputError(
        Message(
            "The budget of search is 1 to {most} iterations, or a time of up to an hour such as "
            "0.5s or 200ms, not {value}.",
            most=MAX_ITERATIONS,
            value=shown(budget),
        )
    )


def _users_bot(name: str) -> BotMaker:
    module, _, attribute = name.partition(":")
    try:
        factory = getattr(importlib.import_module(module), attribute)
    except (Exception, SystemExit) as error:
        raise _unusable(name, error) from error
    return partial(_construct, name, factory, _takes_a_seed(factory))


def _takes_a_seed(factory: Callable[..., object]) -> bool:
    try:
        return "seed" in inspect.signature(factory).parameters
    except (TypeError, ValueError):
        return False


def _construct(name: str, factory: Callable[..., Bot], seeded: bool, seed: int) -> Bot:
    try:
        bot = factory(seed=seed) if seeded else factory()
    except (Exception, SystemExit) as error:
        raise _unusable(name, error) from error
    if not callable(getattr(bot, "choose", None)):
        raise InputError(Message("The bot {name} has no method choose(view).", name=shown(name)))
    return bot


def _unusable(name: str, error: BaseException) -> InputError:
    cause = f"{type(error).__name__}: {error}"
    return InputError(
        Message("The bot {name} can't be loaded: {cause}", name=shown(name), cause=cause)
    )
