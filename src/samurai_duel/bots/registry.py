"""Every name for a bot, of which there are two kinds.

A *level* is an opponent that a table offers, and is all that a request or an imported file can
name. A *bot's name* comes from a command or a program, and may name a budget, a file or a module.
The level `search` is a `MixedBot`, and the bot `search` is ISMCTS.
"""

import importlib
import inspect
import math
import re
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from samurai_duel.bots.builtin import MAX_ITERATIONS, Bot, GreedyBot, RandomBot, SearchBot
from samurai_duel.bots.master import USUAL_BUDGET, MasterBot
from samurai_duel.bots.mixed import MixedBot
from samurai_duel.bots.network_choice import network_for
from samurai_duel.bots.novice import NoviceBot
from samurai_duel.bots.trained import NetBot, fitted_or_refused
from samurai_duel.common import spelling
from samurai_duel.common.messages import InputError, Message, not_one_of, shown
from samurai_duel.engine import seeds
from samurai_duel.engine.layout import Layout
from samurai_duel.network.files import AnyNetwork, general_network, read_network

DEFAULT_ITERATIONS = 1000
MAX_SECONDS = 3600
_FORMS = (
    "random",
    "greedy",
    "search",
    "search:ITERATIONS",
    "net",
    "net@FILE",
    "master",
    "master@FILE",
    "module:Class",
)

BotMaker = Callable[[int], Bot]  # from a seed

# From a key and the seconds that one choice may take, weakest first.
LEVELS: dict[str, Callable[[int, float], Bot]] = {
    "novice": lambda key, seconds: NoviceBot(key),
    "greedy": lambda key, seconds: GreedyBot(),
    "scout": lambda key, seconds: MixedBot(key, seconds, 0.4),
    "search": lambda key, seconds: MixedBot(key, seconds, 0.7),
    "expert": lambda key, seconds: MixedBot(key, seconds, 0.88),
    "master": lambda key, seconds: MasterBot(key, USUAL_BUDGET[0], min(seconds, USUAL_BUDGET[1])),
}
NETWORK_LEVELS = tuple(LEVELS)[2:]  # those that use the network, where it helps


def make_bot(name: str, seed: int | None = None) -> Bot:
    """`random`, `greedy`, `search`, `net`, `master`, or your own `module:Class`.

    `search` and `master` take a budget, as in `search:5000` or `master:0.1s`. `net` and `master`
    take a network of your own, as in `master@clans.safetensors`, or `@general`.
    """
    return bot_maker(name)(seeds.checked_seed(seed))


def family_of(name: str) -> str:
    return spelling.fold(re.split("[:@]", name, maxsplit=1)[0])


def is_built_in(name: str) -> bool:
    return ":" not in name or family_of(name) in ("search", "net", "master")


def is_plain(name: str) -> bool:
    """Whether it names no module, no file and no budget."""
    return ":" not in name and "@" not in name


def network_of_bot(name: str) -> AnyNetwork | None:
    _, at, path = name.partition("@")
    if at and not path:
        raise InputError(Message("Name a network file after the @."))
    return load_network(path) if at else None


def load_network(name: str) -> AnyNetwork:
    if _means_general(name):
        return general_network()
    path = Path(name).expanduser()
    if not (path.suffix or path.exists()):
        problem = Message("No such file. Name a network file, or general for the game's own.")
        raise InputError(problem).within(name)
    return read_network(path)


def _means_general(name: str) -> bool:
    return spelling.fold(name) == "general" and not Path(name).is_file()


def anchored(name: str) -> str:
    """The same bot, whatever the current folder becomes."""
    bot, _, path = name.partition("@")
    is_a_file = path and is_built_in(name) and not _means_general(path)
    return f"{bot}@{Path(path).expanduser().absolute()}" if is_a_file else name


def falls_back(names: Iterable[str], layout: Layout) -> bool:
    """Whether a `master` among these has no network. A `net` that has none is an error."""
    bots = [(family_of(name), name) for name in names]
    for name in (name for family, name in bots if family == "net"):
        fitted_or_refused(layout, network_of_bot(name))
    masters = (name for family, name in bots if family == "master")
    return not all(network_for(layout, network_of_bot(name)) for name in masters)


def bot_maker(name: object) -> BotMaker:
    if not isinstance(name, str):
        raise InputError(not_one_of(Message("A bot"), name, _FORMS))
    if not is_built_in(name):
        return _users_bot(name)
    family, colon, budget = spelling.fold(name.partition("@")[0]).partition(":")
    if family == "net" and not colon:
        network = network_of_bot(name)
        return lambda seed: NetBot(seeds.key_for(seed), network)
    if family == "master":
        limits, network = _budget(family, budget) if colon else USUAL_BUDGET, network_of_bot(name)
        return lambda seed: MasterBot(seeds.key_for(seed), *limits, network)
    if "@" not in name:
        if family == "random":
            return lambda seed: RandomBot(seeds.key_for(seed))
        if family == "greedy":
            return lambda seed: GreedyBot()
        if family == "search":
            limits = _budget(family, budget if colon else str(DEFAULT_ITERATIONS))
            return lambda seed: SearchBot(seeds.key_for(seed), *limits)
    raise InputError(not_one_of(Message("A bot"), name, _FORMS))


def _budget(family: str, budget: str) -> tuple[int, float]:
    """In iterations and in seconds."""
    iterations = spelling.typed_number(budget)
    if iterations is not None and 1 <= iterations <= MAX_ITERATIONS:
        return iterations, math.inf
    if timed := re.fullmatch(r"([0-9]*\.?[0-9]+)(m?s)", budget[:30].replace("٫", ".")):
        seconds = float(timed[1]) / (1000 if timed[2] == "ms" else 1)
        if 0 < seconds <= MAX_SECONDS:
            return MAX_ITERATIONS, seconds
    raise InputError(
        Message(
            "The budget of {bot} is 1 to {most} iterations, or a time of up to an hour such as "
            "0.5s or 200ms, not {value}.",
            bot=family,
            most=MAX_ITERATIONS,
            value=shown(budget),
        )
    )


def _users_bot(name: str) -> BotMaker:
    factory = _factory(name)
    return partial(_construct, name, factory, _takes_a_seed(factory))


def _factory(name: str) -> Callable[..., Bot]:
    """A class or a function makes bots. A bot that its module has made plays every game itself."""
    module, _, attribute = name.partition(":")
    try:
        found = getattr(importlib.import_module(module), attribute)
    except (Exception, SystemExit) as error:
        raise _unusable(name, error) from error
    is_a_bot = hasattr(found, "choose") and not isinstance(found, type)
    return (lambda: found) if is_a_bot else found


def needs_no_seed(name: str) -> bool:
    """Whether it is a user's bot that is made in the same way whatever the seed."""
    return not is_built_in(name) and not _takes_a_seed(_factory(name))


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
    return _checked(bot, name)


def maker_of(bot: str | Bot) -> BotMaker:
    """A bot that is given as an object plays every game itself."""
    if isinstance(bot, str):
        return bot_maker(bot)
    if isinstance(bot, type):
        raise InputError(Message("{name} is a class. Make a bot of it first.", name=bot.__name__))
    _checked(bot, type(bot).__name__)
    return lambda seed: bot


def _checked(bot: Bot, name: str) -> Bot:
    if not callable(getattr(bot, "choose", None)):
        raise InputError(Message("The bot {name} has no method choose(view).", name=shown(name)))
    return bot


def _unusable(name: str, error: BaseException) -> InputError:
    cause = f"{type(error).__name__}: {error}"
    return InputError(
        Message("The bot {name} can't be loaded: {cause}", name=shown(name), cause=cause)
    )
