"""The game in the interfaces that researchers use. Each name loads only the libraries it needs."""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from samurai_duel.formats import optional_libraries
from samurai_duel.network.observation import VERSION as OBSERVATION_VERSION
from samurai_duel.series.splits import load_split
from samurai_duel.solver.exact_game import ExactGame
from samurai_duel.solver.small_games import SMALL_GAMES

if TYPE_CHECKING:
    from samurai_duel.rl.aec import env
    from samurai_duel.rl.batch import Batch
    from samurai_duel.rl.encoding import Encoding
    from samurai_duel.rl.general_encoding import GeneralEncoding
    from samurai_duel.rl.gym import GymEnv
    from samurai_duel.rl.spiel import open_spiel_game, register_open_spiel
    from samurai_duel.rl.spiel_bots import ISMCTS, FromOpenSpiel, to_open_spiel
    from samurai_duel.rl.vector import VectorEnv

__all__ = [
    "ISMCTS",
    "OBSERVATION_VERSION",
    "SMALL_GAMES",
    "Batch",
    "Encoding",
    "ExactGame",
    "FromOpenSpiel",
    "GeneralEncoding",
    "GymEnv",
    "VectorEnv",
    "env",
    "load_split",
    "open_spiel_game",
    "register_open_spiel",
    "to_open_spiel",
]

# For each module: its extra, the library that it adds to NumPy, and its names.
_MODULES = {
    "encoding": ("rl", "numpy", ["Encoding"]),
    "general_encoding": ("rl", "numpy", ["GeneralEncoding"]),
    "vector": ("rl", "numpy", ["VectorEnv"]),
    "batch": ("rl", "numpy", ["Batch"]),
    "aec": ("rl", "pettingzoo", ["env"]),
    "gym": ("rl", "gymnasium", ["GymEnv"]),
    "spiel": ("open-spiel", "pyspiel", ["open_spiel_game", "register_open_spiel"]),
    "spiel_bots": ("open-spiel", "pyspiel", ["ISMCTS", "FromOpenSpiel", "to_open_spiel"]),
}


def __getattr__(name: str) -> Any:
    for module, (extra, library, names) in _MODULES.items():
        if name in names:
            if advice := optional_libraries.advice(extra, *dict.fromkeys(("numpy", library))):
                raise ImportError(str(advice))
            return getattr(import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__


if find_spec("gymnasium"):
    # With no wrappers, `action_masks` is within reach. The environment checks the order itself.
    import_module("gymnasium").register(
        "SamuraiDuel-v0",
        entry_point=f"{__name__}.gym:GymEnv",
        vector_entry_point=f"{__name__}.gym_vector:make_vector_env",
        order_enforce=False,
        disable_env_checker=True,
    )
