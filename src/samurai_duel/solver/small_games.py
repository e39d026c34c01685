"""The games that have exact answers. Their cards and rules never change."""

import tomllib
from collections.abc import Mapping
from importlib import resources
from types import MappingProxyType

from samurai_duel.cards.card_set import CardSet
from samurai_duel.engine.rules import Rules


def _read() -> dict[str, tuple[CardSet, Rules]]:
    file = resources.files("samurai_duel.solver").joinpath("small_games.toml")
    return {
        name: (CardSet.from_dict({"name": name, "cards": game["cards"]}), Rules(**game["rules"]))
        for name, game in tomllib.loads(file.read_text(encoding="utf-8")).items()
    }


SMALL_GAMES: Mapping[str, tuple[CardSet, Rules]] = MappingProxyType(_read())
