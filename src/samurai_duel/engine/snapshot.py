"""A position, with the little more that it takes to play on as if nothing had stopped."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from samurai_duel.cards.card_set import CardSet
from samurai_duel.engine import codes, journal, native
from samurai_duel.engine.dealer import Dealer
from samurai_duel.engine.game import Game
from samurai_duel.engine.history import Slot
from samurai_duel.engine.position import oldest_cards
from samurai_duel.engine.rules import Rules


def snapshot(game: Game) -> dict[str, Any]:
    state, history = game._state, game._history
    return {
        "position": game.position(),
        "drawn": list(state.drawn),
        "picked": list(state.picked),
        "placed_in": [[turn for _, _, turn in slots] for slots in history.face_down],
        "boosts": [
            state.layout.events[word].to_dict() | {"times": times}
            for word, times in history.boosts.items()
        ],
        "known": list(state.known),
        "cleared": [native.count(cards) for cards in state.cleared],
    }


def restore(
    data: dict[str, Any], cards: CardSet, rules: Rules, dealer: Dealer, picker: Dealer
) -> Game:
    """A game with an empty history. The snapshot is trusted, though it may be an older one."""
    game = Game.from_position(data["position"], cards=cards, rules=rules, seed=0, dealer=dealer)
    game._picker = picker
    game._state.drawn, game._state.picked = data["drawn"], data.get("picked", [0, 0])
    face_down = [
        tuple((kind, cost, turn) for (kind, cost, _), turn in zip(slots, turns, strict=True))
        for slots, turns in zip(game._history.face_down, data["placed_in"], strict=True)
    ]
    known = data.get("known", [0, 0])
    remember(game, face_down, known, known, data.get("cleared", [0, 0]))
    boosts: Counter[int] = Counter()
    for boost in data["boosts"]:
        detail = boost["amount"] * codes.WORD_COUNT + codes.code_of(boost["effect"])
        word = journal.pack(codes.BOOSTED, boost["seat"], cards.index(boost["card"]), detail)
        boosts[word] += boost.get("times", 1)
    game._history.boosts = dict(boosts)
    return game


def remember(
    game: Game,
    face_down: list[tuple[Slot, ...]],
    counted: Sequence[int],
    known: Sequence[int],
    cleared: Sequence[int],
) -> None:
    """What a position leaves out: when each card was placed, and what everyone has worked out."""
    state = game._state
    game._history.face_down[:] = face_down
    state.counted, state.known = list(counted), list(known)
    kinds = [[slot[0] for slot in face_down[seat][: cleared[seat]]] for seat in (0, 1)]
    state.cleared = [
        oldest_cards(state.layout, seat, kinds[seat], state.reserve[seat], state.placed[seat])
        for seat in (0, 1)
    ]
