"""Cards and rules, outside any game."""

from typing import Any

from fastapi import APIRouter
from fastapi.responses import JSONResponse

from samurai_duel.engine.cardset import OFFERED, CardSet
from samurai_duel.engine.rules import DEFAULT_RULES, PRESETS
from samurai_duel.server import describe, schemas

router = APIRouter(prefix="/api")


@router.get("/cards", response_model=dict[str, dict[str, Any]])
async def bundled() -> JSONResponse:
    return JSONResponse({name: CardSet.bundled(name).to_dict() for name in OFFERED})


@router.get("/cards/standard", response_model=list[schemas.Face])
async def standard() -> JSONResponse:
    return JSONResponse([describe.face(card, DEFAULT_RULES) for card in CardSet.standard()])


@router.get("/presets", response_model=dict[str, dict[str, Any]])
async def presets() -> JSONResponse:
    """The rules that each one changes."""
    return JSONResponse({name: dict(changes) for name, changes in PRESETS.items()})
