"""The owner's card sets, on a personal server. They are card files in the data folder."""

from typing import Annotated, Any

from fastapi import APIRouter
from fastapi import Path as InPath

from samurai_duel.cards.card_set import CardSet
from samurai_duel.common.messages import Message
from samurai_duel.engine.layout import layout_of
from samurai_duel.engine.rules import Rules
from samurai_duel.formats.pictures import in_card_order
from samurai_duel.server.errors import RefusedError
from samurai_duel.server.http.workshop_schemas import Saving, SetFile, SetNetwork, WithCards
from samurai_duel.server.routes.common import REFUSALS
from samurai_duel.text.language import in_each_language
from samurai_duel.workshop import saved_networks, saved_sets

SetId = Annotated[str, InPath(pattern="^set-[a-z0-9]{1,32}$")]

router = APIRouter(prefix="/api/mine/sets", responses=REFUSALS)


@router.get("")
def sets() -> dict[str, dict[str, Any]]:
    return {set_id: each.cards for set_id, each in saved_sets.all_sets().items() if each.cards}


@router.get("/files", response_model=dict[str, SetFile])
def set_files() -> dict[str, dict[str, Any]]:
    """Also those that can't be opened, and what was skipped in reading each."""
    return {
        set_id: {"cards": cards, "notes": list(map(in_each_language, notes)), "pictures": pictures}
        for set_id, (cards, notes, pictures) in saved_sets.all_sets().items()
    }


@router.put("/{set_id}", status_code=204)
def keep(set_id: SetId, asked: Saving) -> None:
    cards = CardSet.from_dict(asked.cards)
    pictures = None if asked.pictures is None else in_card_order(cards, asked.pictures)
    try:
        saved_sets.save(set_id, cards, asked.replaces, pictures)
    except saved_sets.ChangedMeanwhileError:
        problem = Message("This set was changed elsewhere while you were editing it.")
        raise RefusedError(409, "set-changed", problem) from None


@router.delete("/{set_id}", status_code=204)
def delete(set_id: SetId) -> None:
    saved_sets.delete(set_id)


@router.post("/{set_id}/network", response_model=SetNetwork)
def network(set_id: SetId, asked: WithCards) -> dict[str, Any]:
    layout = layout_of(CardSet.from_dict(asked.cards), Rules.from_dict(asked.rules or {}))
    is_done, command, notes = saved_networks.training(set_id, layout)
    return {"is_trained": is_done, "command": command, "notes": list(map(in_each_language, notes))}
