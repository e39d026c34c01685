"""A designer's saved sets on their own computer: a JSON card file each, in the data folder."""

import threading
from pathlib import Path
from typing import Any, NamedTuple

from samurai_duel.cards.card_set import CardSet
from samurai_duel.cards.set_reading import FORMAT
from samurai_duel.common.data_folder import data_folder
from samurai_duel.common.messages import InputError, Message, located
from samurai_duel.formats import files
from samurai_duel.formats.cards import MAX_MEGABYTES, parse_card_file
from samurai_duel.workshop.drafts import draft_of

Json = dict[str, Any]
_saving = threading.Lock()


class SavedSet(NamedTuple):
    """`cards` may have wrong values. If it is None, `notes` say why the file can't be opened."""

    cards: Json | None
    notes: list[Message]


class ChangedMeanwhileError(Exception):
    """Saving would erase changes that the designer hasn't seen."""


def all_sets() -> dict[str, SavedSet]:
    return {path.stem: _read(path) for path in sorted(folder().glob("set-*.json"))}


def save(set_id: str, cards: CardSet, replaces: Json | None) -> None:
    """`replaces` is the set as it was when the edits began. With None, any file is replaced."""
    path = path_of(set_id)
    with _saving:
        if replaces is not None and path.exists():
            stored = _read(path).cards
            if stored not in (_as_stored(replaces), cards.to_dict()):  # the second is a retry
                raise ChangedMeanwhileError
        files.make_folder(folder())
        files.write_json(path, cards.to_dict())


def delete(set_id: str) -> None:
    """With the networks that were trained for it."""
    for path in (path_of(set_id), *folder().glob(f"{set_id}.*.safetensors*")):
        files.remove(path)


def folder() -> Path:
    return data_folder() / "sets"


def path_of(set_id: str) -> Path:
    return folder() / f"{set_id}.json"


def _read(path: Path) -> SavedSet:
    try:
        draft, notes = draft_of(parse_card_file(files.read_bytes(path, MAX_MEGABYTES), path.suffix))
    except InputError as error:
        return SavedSet(None, [located(str(path), problem) for problem in error.problems])
    return SavedSet(_as_stored(draft), notes)


def _as_stored(data: Json) -> Json:
    try:
        return CardSet.from_dict(data).to_dict()
    except InputError:
        return {"format": FORMAT} | data
