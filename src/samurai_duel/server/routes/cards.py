"""Cards, outside any game."""

from fastapi import APIRouter
from fastapi.responses import JSONResponse

from samurai_duel.engine.cardset import BUNDLED, CardSet
from samurai_duel.engine.rules import DEFAULT_RULES
from samurai_duel.server import describe, schemas

router = APIRouter(prefix="/api/cards")


@router.get("", response_model=dict[str, schemas.Shown])
async def bundled() -> JSONResponse:
    return JSONResponse({name: describe.shown_set(CardSet.bundled(name)) for name in BUNDLED})


@router.get("/standard", response_model=list[schemas.Face])
async def standard() -> JSONResponse:
    return JSONResponse([describe.face(card, DEFAULT_RULES) for card in CardSet.standard()])
