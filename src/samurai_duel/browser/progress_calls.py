"""The worker's calls about decks, the journey and the dailies."""

from collections.abc import Callable
from typing import Any

from samurai_duel.session import daily, decks, journey, progress_backup
from samurai_duel.session.store import OWNER


def _for_the_owner(use_case: Callable[..., Any]) -> Callable[..., Any]:
    return lambda store, **asked: use_case(store, OWNER, **asked)


PROGRESS_CALLS: dict[str, Callable[..., object]] = {
    "pool": lambda _: decks.pool_payload(),
    "check_deck": lambda _, deck: decks.check(deck),
    "try_deck": lambda _, deck, against: decks.trial(deck, against),
    "list_decks": _for_the_owner(decks.list_decks),
    "save_deck": _for_the_owner(decks.save),
    "delete_deck": _for_the_owner(decks.delete),
    "journey": _for_the_owner(journey.look),
    "begin_journey": _for_the_owner(journey.begin),
    "give_up_journey": _for_the_owner(journey.give_up),
    "fight": lambda store, step, place: journey.fight(store, OWNER, step, place).id,
    "choose_reward": _for_the_owner(journey.choose),
    "daily": _for_the_owner(daily.look),
    "start_daily": lambda store, kind: daily.start(store, OWNER, kind).id,
    "back_up_progress": _for_the_owner(progress_backup.back_up),
    "restore_progress": _for_the_owner(progress_backup.restore),
}
