"""What the worker can ask for. Each takes a store with the game in question, and JSON arguments."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from samurai_duel.browser.progress_calls import PROGRESS_CALLS
from samurai_duel.coach.report import rated_move_data
from samurai_duel.common.messages import InputError, Message
from samurai_duel.engine.rules import Rules
from samurai_duel.formats import cards as card_files
from samurai_duel.formats import files, saves
from samurai_duel.session import coaching, library, payloads, service
from samurai_duel.session import payload_types as types
from samurai_duel.session.seat_state import Role
from samurai_duel.session.store import Store
from samurai_duel.table.setup import FRIEND
from samurai_duel.text.language import in_each_language
from samurai_duel.workshop import editor

Json = dict[str, Any]

NEEDS_A_COMPUTER = {
    "balance": Message("The balance lab needs Samurai Duel on a computer. Export your set for it."),
    "print": Message("Printing needs Samurai Duel on a computer. Export your set for it."),
    "xlsx": Message("Excel files need Samurai Duel on a computer. CSV works here, and in Excel."),
}


def catalogue() -> Json:
    """It is written out by the build, so that the first screens needn't wait for Python."""
    return {
        "standardFaces": payloads.standard_faces(),
        "bundledSets": payloads.bundled_sets(),
        "houseRules": payloads.house_rules(),
        "puzzles": coaching.list_puzzles(),
        "workshop": editor.info(NEEDS_A_COMPUTER, suggests=False),
    }


def _owners(store: Store, game_id: str) -> tuple[Store, str, Role]:
    return store, game_id, service.owners_role(service.find(store, game_id))


def create(store: Store, helped: bool = False, **asked: Any) -> str:
    if asked["opponent"] == FRIEND:
        raise InputError(Message("Playing a friend needs a server."))
    return service.start(store, service.new_setup(**asked), helped=helped).id


def setting(store: Store, id: str) -> types.Setting:
    return payloads.setting(service.find(store, id).table)


def state(store: Store, id: str, since: int) -> types.State:
    return payloads.state(service.look(*_owners(store, id), since))


def act(store: Store, id: str, version: int, actions: list[str]) -> types.State:
    return payloads.state(service.act(*_owners(store, id), version, actions))


def bot_turn(store: Store, id: str, since: int) -> types.State:
    service.play_bot_turn(store, id)
    return state(store, id, since)


def take_back(store: Store, id: str, version: int) -> types.State:
    return payloads.state(service.take_back(*_owners(store, id), version))


def resign(store: Store, id: str, since: int) -> types.State:
    service.resign(*_owners(store, id))
    return state(store, id, since)


def hint(store: Store, id: str) -> list[Json]:
    return [rated_move_data(each, in_each_language) for each in coaching.hint(*_owners(store, id))]


def odds(store: Store, id: str) -> types.Odds:
    return coaching.odds(*_owners(store, id))


_reviews: dict[tuple[str, int], Iterator[types.ReviewUpdate]] = {}


def review_step(store: Store, id: str, seat: int) -> types.ReviewUpdate:
    """A little more of a review, so that other calls get their turn. Only the latest is kept."""
    steps = _reviews.get((id, seat)) or coaching.review(*_owners(store, id), seat)
    _reviews.clear()
    if "done" not in (update := next(steps)):
        _reviews[id, seat] = steps
    return update


def retry(store: Store, id: str, index: int) -> str:
    return coaching.retry(*_owners(store, id), index).id


def replay(store: Store, id: str) -> list[types.State]:
    return list(library.replay(*_owners(store, id)))


def export(store: Store, id: str) -> Json:
    return library.export(*_owners(store, id))


def back_up(store: Store, id: str) -> Json:
    return library.back_up(store, id)


def import_game(store: Store, path: str) -> str:
    return library.import_game(store, files.read_text(path, saves.MAX_MEGABYTES))[0].id


def check_set(_: Store, cards: Json, rules: Json, seeds: list[int] | None = None) -> Json:
    return editor.check(cards, Rules.from_dict(rules), seeds or ())


def import_set(_: Store, path: str, name: str) -> Json:
    content = files.read_bytes(path, card_files.MAX_MEGABYTES)
    if content.startswith(card_files.ZIP):
        raise InputError(NEEDS_A_COMPUTER["xlsx"])
    return editor.import_set(content, Path(name).suffix)


def export_set(_: Store, cards: Json, format: str, language: str) -> Json:
    return editor.export_set(cards, format, language)


CALLS: dict[str, Callable[..., object]] = PROGRESS_CALLS | {
    each.__name__: each
    for each in (
        *(create, setting, state, act, bot_turn, take_back, resign),
        *(hint, odds, review_step, retry, replay, export, back_up, import_game),
        *(check_set, import_set, export_set),
    )
}
