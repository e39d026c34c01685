"""What the page's workshop asks for: checking, converting, printing and balancing cards."""

import base64
from pathlib import PurePosixPath
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import JSONResponse, StreamingResponse

from samurai_duel.cards.card_set import CardSet
from samurai_duel.common.data_folder import data_folder
from samurai_duel.engine.rules import Rules
from samurai_duel.series.match import usable_cores
from samurai_duel.server.errors import language_of
from samurai_duel.server.http import workshop_schemas as schemas
from samurai_duel.server.http.event_stream import streamed
from samurai_duel.server.routes.common import REFUSALS, count_heavy_work
from samurai_duel.server.services import Services, Serving
from samurai_duel.workshop import editor

Json = dict[str, Any]
_EFFORTS = {"live": 0.5, "quick": 0.25, "usual": 1, "suggest": 1}

router = APIRouter(prefix="/api/workshop", responses=REFUSALS)


@router.get("", response_model=schemas.WorkshopInfo)
async def about(request: Request, services: Serving) -> JSONResponse:
    return JSONResponse(editor.info(services.jobs.closed, suggests=request.app.state.personal))


@router.post("/check", response_model=schemas.Checked)
async def check(asked: schemas.Checking, services: Serving) -> JSONResponse:
    """A set with problems is no mistake here: they are the answer."""
    rules = Rules.from_dict(asked.rules or {})
    return JSONResponse(
        await services.queued(lambda _: editor.check(asked.cards, rules, asked.seeds or ()))
    )


def _job(job: str, request: Request, services: Services, **details: object) -> Json:
    services.jobs.check_open(job)
    count_heavy_work("workshop", request, services)
    return {"job": job, "language": language_of(request.headers).code, **details}


def _playable(asked: schemas.WithCards) -> Json:
    cards, rules = CardSet.from_dict(asked.cards), Rules.from_dict(asked.rules or {})
    return dict(asked) | {"cards": cards.to_dict(), "rules": rules.to_dict()}


@router.post("/import", response_model=schemas.Imported)
async def import_file(
    request: Request, services: Serving, name: Annotated[str, Query(max_length=255)] = ""
) -> JSONResponse:
    """The body is a card file of any format."""
    content = base64.b64encode(await request.body()).decode()
    job = _job("import", request, services, content=content, suffix=PurePosixPath(name).suffix)
    return JSONResponse(await services.jobs.run_short(job))


@router.post("/export", response_model=schemas.Made)
async def export(asked: schemas.Export, request: Request, services: Serving) -> JSONResponse:
    job = _job("export", request, services, **_playable(asked))
    return JSONResponse(await services.jobs.run_short(job))


@router.post("/print", response_model=schemas.Made)
async def print_box(asked: schemas.Printing, request: Request, services: Serving) -> Response:
    job = _job("print", request, services, **_playable(asked))
    return JSONResponse(await services.jobs.run_short(job))


@router.get("/standard.pdf", response_class=Response)
async def standard_box(
    request: Request,
    services: Serving,
    lang: Literal["en", "fa"] = "en",
    paper: Literal["a4", "letter"] = "a4",
) -> Response:
    made = services.jobs.standard_boxes
    if (lang, paper) not in made:
        asked = schemas.Printing(cards=CardSet.standard().to_dict(), paper=paper)
        job = _job("print", request, services, **_playable(asked)) | {"language": lang}
        made[lang, paper] = base64.b64decode((await services.jobs.run_short(job))["content"])
    saved_as = {"Content-Disposition": f'attachment; filename="samurai-{lang}.pdf"'}
    return Response(made[lang, paper], headers=saved_as, media_type="application/pdf")


@router.post("/balance", response_class=StreamingResponse)
async def balance(asked: schemas.Balancing, request: Request, services: Serving) -> Response:
    """Server-sent events. The study lasts only as long as its connection, so any process serves."""
    personal = request.app.state.personal
    is_own_reading = personal and asked.depth == "live"
    is_thorough = personal and not is_own_reading
    job = _job("balance", request, services, **_playable(asked)) | {
        "effort": _EFFORTS[asked.depth] * services.settings.workshop_effort,
        "against": None if asked.against is None else CardSet.from_dict(asked.against).to_dict(),
        "jobs": usable_cores() if is_thorough else 1,
        "checkpoints": str(data_folder() / "studies") if is_thorough else None,
    }
    services.jobs.check_room_for_study(is_own_reading)
    return streamed(services.jobs.study(job, personal, is_own_reading), request)
