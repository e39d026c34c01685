"""Hints, the card counter, reviews, retries and puzzles."""

from collections.abc import Generator
from dataclasses import asdict
from typing import Any, cast

from samurai_duel.coach import hints
from samurai_duel.coach.hints import RatedMove
from samurai_duel.coach.puzzles import puzzles
from samurai_duel.coach.report import review_data
from samurai_duel.coach.retry import retry_setup
from samurai_duel.coach.review import Review
from samurai_duel.common.messages import Message
from samurai_duel.counting.odds import count_cards
from samurai_duel.engine.refusal import refusal
from samurai_duel.session import payload_types as types
from samurai_duel.session import service
from samurai_duel.session.errors import SessionError
from samurai_duel.session.seat_state import Role
from samurai_duel.session.store import Store, StoredGame
from samurai_duel.text.language import in_each_language


def hint(store: Store, game_id: str, role: Role) -> list[RatedMove]:
    """It marks the game as helped."""
    state = service.lock_for_help(store, game_id, role)
    table = service.with_history(store, state.stored)
    view = table.view(state.seat)
    if not view.legal:
        raise refusal(view, 0)
    if not state.stored.helped:
        service.save(store, state, (table, []), helped=True)
    found = hints.hint(view)
    # In a puzzle, only a win in this turn counts.
    return [each for each in found if each.chance == 1] if table.setup.puzzle else found


def odds(store: Store, game_id: str, role: Role) -> types.Odds:
    """For the opponent's hidden cards."""
    state = service.look(store, game_id, role)
    if not state.table.setup.counter:
        raise SessionError("no-counter", Message("The card counter is off in this game."))
    found = count_cards(service.with_history(store, state.stored).view(state.seat))
    return cast(types.Odds, asdict(found) | {"version": state.table.version})


def review(
    store: Store, game_id: str, role: Role, seat: int
) -> Generator[types.ReviewUpdate, None, None]:
    """A refusal comes at once. Each step then does a little of the work, and needs no store."""
    stored = service.finished(store, game_id, role).stored
    return _steps(Review(service.with_history(store, stored).game(), [seat]))


def _steps(reviewed: Review) -> Generator[types.ReviewUpdate, None, None]:
    def data() -> types.Review:
        return cast(types.Review, review_data(reviewed, in_each_language))

    judged = 0
    for share in reviewed.work():
        if len(reviewed.points) > judged:
            judged = len(reviewed.points)
            yield {"progress": share, "so_far": data()}
        elif share < 1:
            yield {"progress": share}
    yield {"done": data()}


def retry(store: Store, game_id: str, role: Role, index: int, **details: Any) -> StoredGame:
    """A new game from a moment of this one. It counts as helped."""
    table = service.with_history(store, service.finished(store, game_id, role).stored)
    setup = retry_setup(table.setup, table.game(), index)
    return service.start(store, setup, helped=True, **details)


def list_puzzles() -> list[types.Puzzle]:
    easiest_first = sorted(puzzles().values(), key=lambda each: each.stars)
    return [{"id": each.id, "stars": each.stars, "cards": each.cards} for each in easiest_first]
