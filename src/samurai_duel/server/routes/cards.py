"""Cards, outside any game."""

from typing import Any

from fastapi import APIRouter
from fastapi.responses import JSONResponse

from samurai_duel.engine.cardset import OFFERED, CardSet
from samurai_duel.engine.rules import DEFAULT_RULES
from samurai_duel.server import describe, schemas

router = APIRouter(prefix="/api/cards")


@router.get("", response_model=dict[str, dict[str, Any]])
async def bundled() -> JSONResponse:
    return JSONResponse({name: CardSet.bundled(name).to_dict() for name in OFFERED})


@router.get("/standard", response_model=list[schemas.Face])
async def standard() -> JSONResponse:
    return JSONResponse([describe.face(card, DEFAULT_RULES) for card in CardSet.standard()])
