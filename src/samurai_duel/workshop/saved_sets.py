"""A designer's saved sets on their own computer: a JSON card file each, in the data folder."""

import threading
from pathlib import Path
from typing import Any, NamedTuple

from samurai_duel.cards.card_set import CardSet
from samurai_duel.cards.set_reading import FORMAT
from samurai_duel.common.data_folder import data_folder
from samurai_duel.common.messages import InputError, Message, located
from samurai_duel.formats import files, pictures
from samurai_duel.formats.cards import MAX_MEGABYTES, parse_card_file
from samurai_duel.formats.pictures import Pictures
from samurai_duel.workshop.drafts import draft_of

Json = dict[str, Any]
_saving = threading.Lock()


class SavedSet(NamedTuple):
    """`cards` may have wrong values. If it is None, `notes` say why the file can't be opened."""

    cards: Json | None
    notes: list[Message]
    pictures: list[Json | None]  # for each card


class ChangedMeanwhileError(Exception):
    """Saving would erase changes that the designer hasn't seen."""


def all_sets() -> dict[str, SavedSet]:
    return {path.stem: _with_pictures(path) for path in sorted(folder().glob("set-*.json"))}


def save(set_id: str, cards: CardSet, replaces: Json | None, own: Pictures | None = None) -> None:
    """`replaces` is the set as it was when the edits began. With None, any file is replaced.

    Without `own`, its pictures stay as they are.
    """
    path = path_of(set_id)
    with _saving:
        if replaces is not None and path.exists():
            stored = _read(path).cards
            if stored not in (_as_stored(replaces), cards.to_dict()):  # the second is a retry
                raise ChangedMeanwhileError
        files.make_folder(folder())
        if own is not None:
            _save_pictures(path, own)
        files.write_json(path, cards.to_dict())


def _save_pictures(path: Path, own: Pictures) -> None:
    try:
        pictures.read_beside(path)
    except InputError:  # the designer never saw these pictures, so they must not be replaced
        if own:
            raise
        return
    pictures.write_beside(path, own)


def delete(set_id: str) -> None:
    """With its pictures, and the networks that were trained for it."""
    cards = path_of(set_id)
    for path in (cards, pictures.path_beside(cards), *folder().glob(f"{set_id}.*.safetensors*")):
        files.remove(path)


def folder() -> Path:
    return data_folder() / "sets"


def path_of(set_id: str) -> Path:
    return folder() / f"{set_id}.json"


def _read(path: Path) -> SavedSet:
    try:
        draft, notes = draft_of(parse_card_file(files.read_bytes(path, MAX_MEGABYTES), path.suffix))
    except InputError as error:
        return SavedSet(None, [located(str(path), problem) for problem in error.problems], [])
    return SavedSet(_as_stored(draft), notes, [])


def _with_pictures(path: Path) -> SavedSet:
    found = _read(path)
    try:
        own = pictures.read_beside(path)
    except InputError as error:
        return found._replace(notes=[*found.notes, *error.problems])
    ids = (str(card.get("id")) for card in found.cards["cards"]) if own and found.cards else ()
    return found._replace(pictures=[own[each].to_dict() if each in own else None for each in ids])


def _as_stored(data: Json) -> Json:
    try:
        return CardSet.from_dict(data).to_dict()
    except InputError:
        return {"format": FORMAT} | data
