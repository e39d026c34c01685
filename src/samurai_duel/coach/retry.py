"""A moment of a finished game, set up to be played again."""

from itertools import islice
from typing import Any

from samurai_duel.bots.registry import LEVELS
from samurai_duel.cards.card_set import CardSet
from samurai_duel.common import checks
from samurai_duel.engine.game import Game, replay
from samurai_duel.table.setup import Setup


def retry_setup(setup: Setup, game: Game, index: int) -> Setup:
    """Before the record's action `index`, against a bot, with new draws. The mover gets seat 0."""
    record = game.record()
    index = checks.whole_number("index", index, 0, len(record["actions"]) - 1)
    position, cards = next(islice(replay(record), index, None)).position(), game.cards
    if position["player"] == 1:
        position, cards = _from_the_other_seat(position, cards)
    opponent = setup.level if setup.level in LEVELS else "master"
    return Setup(opponent, {"position": position}, cards, game.rules, counter=setup.counter)


def _from_the_other_seat(
    position: dict[str, Any], cards: CardSet
) -> tuple[dict[str, Any], CardSet]:
    data = cards.to_dict()
    for written, card in zip(data["cards"], cards, strict=True):
        written["copies"] = list(card.copies[::-1])
    turned = position | {"player": 1 - position["player"], "sides": position["sides"][::-1]}
    if "queue" in position:
        turned["queue"] = [each | {"seat": 1 - each["seat"]} for each in position["queue"]]
    return turned, CardSet.from_dict(data)
