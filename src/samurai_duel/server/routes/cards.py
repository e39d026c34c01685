"""Cards and rules, outside any game."""

from typing import Any

from fastapi import APIRouter
from fastapi.responses import JSONResponse

from samurai_duel.engine.rules import PRESETS
from samurai_duel.server.http.schemas import model_of
from samurai_duel.session import payload_types as types
from samurai_duel.session import payloads

router = APIRouter(prefix="/api")


@router.get("/cards", response_model=dict[str, dict[str, Any]])
async def bundled() -> JSONResponse:
    return JSONResponse(payloads.bundled_sets())


@router.get("/cards/standard", response_model=model_of(list[types.Face]))
async def standard() -> JSONResponse:
    return JSONResponse(payloads.standard_faces())


@router.get("/presets", response_model=dict[str, dict[str, Any]])
async def presets() -> JSONResponse:
    """The rules that each one changes."""
    return JSONResponse({name: dict(changes) for name, changes in PRESETS.items()})


@router.get("/house-rules", response_model=model_of(types.HouseRules))
async def house_rules() -> JSONResponse:
    """The presets and the single rules, in words."""
    return JSONResponse(payloads.house_rules())
