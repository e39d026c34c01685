"""The game in the interfaces that researchers use. Each name loads only the libraries it needs."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from samurai_duel.formats import optional_libraries
from samurai_duel.network.observation import VERSION as OBSERVATION_VERSION

if TYPE_CHECKING:
    from samurai_duel.rl.aec import env
    from samurai_duel.rl.batch import Batch
    from samurai_duel.rl.encoding import Encoding
    from samurai_duel.rl.gym import GymEnv
    from samurai_duel.rl.spiel import open_spiel_game, register_open_spiel
    from samurai_duel.rl.spiel_bots import ISMCTS, FromOpenSpiel, to_open_spiel
    from samurai_duel.rl.vector import VectorEnv

__all__ = [
    "ISMCTS",
    "OBSERVATION_VERSION",
    "Batch",
    "Encoding",
    "FromOpenSpiel",
    "GymEnv",
    "VectorEnv",
    "env",
    "open_spiel_game",
    "register_open_spiel",
    "to_open_spiel",
]

# For each module: its extra, the library that it adds to NumPy, and its names.
_MODULES = {
    "encoding": ("rl", "numpy", ["Encoding"]),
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
