"""The owner's card sets, on a personal server. They are card files in the data folder."""

import logging
from pathlib import Path
from typing import Annotated, Any

from fastapi import APIRouter
from fastapi import Path as InPath

from samurai_duel.data_folder import data_folder
from samurai_duel.engine.cardset import CardSet, CardSetError
from samurai_duel.formats import files
from samurai_duel.formats.cards import load_cards
from samurai_duel.server.routes.common import REFUSALS
from samurai_duel.server.workshop_schemas import WithCards

SetId = Annotated[str, InPath(pattern="^set-[a-z0-9]{1,32}$")]

router = APIRouter(prefix="/api/mine/sets", responses=REFUSALS)
_log = logging.getLogger(__name__)


def _folder() -> Path:
    return data_folder() / "sets"


@router.get("")
def sets() -> dict[str, dict[str, Any]]:
    found = {}
    for file in sorted(_folder().glob("set-*.json")):
        try:
            found[file.stem] = load_cards(file).to_dict()
        except CardSetError as error:
            _log.warning("%s", error)
    return found


@router.put("/{set_id}", status_code=204)
def keep(set_id: SetId, asked: WithCards) -> None:
    cards = CardSet.from_dict(asked.cards)
    files.make_folder(_folder())
    files.write_json(_folder() / f"{set_id}.json", cards.to_dict())


@router.delete("/{set_id}", status_code=204)
def delete(set_id: SetId) -> None:
    (_folder() / f"{set_id}.json").unlink(missing_ok=True)
