"""Cards, outside any game."""

from fastapi import APIRouter
from fastapi.responses import JSONResponse

from samurai_duel.engine.cardset import CardSet
from samurai_duel.engine.rules import DEFAULT_RULES
from samurai_duel.server import describe, schemas

router = APIRouter(prefix="/api/cards")


@router.get("/standard", response_model=list[schemas.Face])
async def standard() -> JSONResponse:
    return JSONResponse([describe.face(card, DEFAULT_RULES) for card in CardSet.standard()])
