"""A position, with the little more that it takes to play on as if nothing had stopped."""

from typing import Any

from samurai_duel.cards.card_set import CardSet
from samurai_duel.engine import codes, journal
from samurai_duel.engine.dealer import Dealer
from samurai_duel.engine.game import Game
from samurai_duel.engine.history import Slot
from samurai_duel.engine.rules import Rules


def snapshot(game: Game) -> dict[str, Any]:
    return {
        "position": game.position(),
        "drawn": list(game._state.drawn),
        "placed_in": [[turn for _, _, turn in slots] for slots in game._history.face_down],
        "boosts": [game._state.layout.events[word].to_dict() for word in game._history.boosts],
    }


def restore(data: dict[str, Any], cards: CardSet, rules: Rules, dealer: Dealer) -> Game:
    """A game with an empty history. The snapshot is trusted to be one of ours."""
    game = Game.from_position(data["position"], cards=cards, rules=rules, seed=0, dealer=dealer)
    game._state.drawn = data["drawn"]
    face_down = game._history.face_down
    for seat, turns in enumerate(data["placed_in"]):
        slots = zip(face_down[seat], turns, strict=True)
        face_down[seat] = tuple((kind, cost, turn) for (kind, cost, _), turn in slots)
    game._history.boosts = tuple(
        journal.pack(
            codes.BOOSTED,
            boost["seat"],
            cards.index(boost["card"]),
            getattr(codes, boost["effect"].upper()),
        )
        for boost in data["boosts"]
    )
    return game


def remember(game: Game, face_down: list[tuple[Slot, ...]], counted: list[int]) -> None:
    """What a position leaves out: when each card was placed, and which have been counted."""
    game._history.face_down[:] = face_down
    game._state.counted = list(counted)
