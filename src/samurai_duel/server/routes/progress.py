"""A player's decks, journey and dailies."""

from collections.abc import Callable
from functools import cache
from typing import Annotated, Any, Concatenate, ParamSpec, TypeVar

from fastapi import APIRouter, Path, Request, Response
from fastapi.responses import JSONResponse
from pydantic_core import to_json

from samurai_duel.server import access
from samurai_duel.server.errors import no_profile
from samurai_duel.server.http import schemas
from samurai_duel.server.http.schemas import model_of
from samurai_duel.server.routes.caller import Caller, Calling
from samurai_duel.server.routes.common import REFUSALS, count_heavy_work
from samurai_duel.server.services import Serving
from samurai_duel.server.storage.devices import Device
from samurai_duel.server.storage.sql_store import SqlStore
from samurai_duel.session import daily, decks, journey, progress_backup, service
from samurai_duel.session import progress_types as types
from samurai_duel.session.store import OWNER, StoredGame

_NOBODY = ""  # a visitor with no profile, who has no progress yet

Value = TypeVar("Value")
Rest = ParamSpec("Rest")

router = APIRouter(prefix="/api", responses=REFUSALS)


DeckId = Annotated[str, Path(pattern=r"^[A-Za-z0-9_-]{1,32}$")]


def _player(caller: Caller, device: Device | None) -> str:
    if device or caller.is_owner:
        return device.profile if device else OWNER
    if caller.request.method == "GET":
        return _NOBODY
    raise no_profile()


async def _run(
    caller: Caller,
    use_case: Callable[Concatenate[SqlStore, str, Rest], Value],
    *args: Rest.args,
    **kwargs: Rest.kwargs,
) -> Value:
    return await caller.services.transact(
        lambda store: use_case(store, _player(caller, caller.device(store)), *args, **kwargs)
    )


async def _seat(caller: Caller, start: Callable[..., StoredGame], *args: object) -> Response:
    def work(store: SqlStore) -> dict[str, Any]:
        device = caller.device(store)
        stored = start(store, _player(caller, device), *args, mine=caller.is_owner)
        return access.seat_owner(store, stored, device)

    caller.count("games")
    caller.services.check_capacity()
    return JSONResponse(await caller.services.transact(work))


@cache
def _pool() -> bytes:
    return to_json(decks.pool_payload())


@router.get("/pools/four-clans", response_model=model_of(types.Pool))
async def pool() -> Response:
    return Response(_pool(), media_type="application/json")


@router.post("/decks/check", response_model=model_of(types.CheckedDeck))
async def check_deck(asked: schemas.GivenDeck) -> Response:
    return JSONResponse(decks.check(asked.deck))


@router.post("/decks/trial", response_model=model_of(types.Trial))
async def try_deck(asked: schemas.DeckTrial, request: Request, services: Serving) -> Response:
    count_heavy_work("hints", request, services)
    return JSONResponse(await services.queued(lambda _: decks.trial(asked.deck, asked.against)))


@router.get("/decks", response_model=model_of(list[types.Deck]))
async def list_decks(caller: Calling) -> Response:
    return JSONResponse(await _run(caller, decks.list_decks))


@router.put("/decks/{deck_id}", response_model=model_of(types.Deck))
async def save_deck(deck_id: DeckId, deck: schemas.DeckToSave, caller: Calling) -> Response:
    return JSONResponse(
        await _run(caller, decks.save, deck_id, deck.name, deck.cards, deck.version)
    )


@router.delete("/decks/{deck_id}", status_code=204)
async def delete_deck(deck_id: DeckId, caller: Calling) -> None:
    await _run(caller, decks.delete, deck_id)


@router.get("/journey", response_model=model_of(types.Journey))
async def look_at_journey(caller: Calling) -> Response:
    return JSONResponse(await _run(caller, journey.look))


@router.post("/journey", response_model=model_of(types.Journey))
async def begin_journey(asked: schemas.NewJourney, caller: Calling) -> Response:
    return JSONResponse(await _run(caller, journey.begin, asked.clan, asked.rank, asked.seed))


@router.delete("/journey", response_model=model_of(types.Journey))
async def give_up_journey(caller: Calling) -> Response:
    return JSONResponse(await _run(caller, journey.give_up))


@router.post("/journey/duel", response_model=schemas.Seating)
async def fight(asked: schemas.Road, caller: Calling) -> Response:
    return await _seat(caller, journey.fight, asked.step, asked.place)


@router.post("/journey/reward", response_model=model_of(types.Journey))
async def choose_reward(asked: schemas.Reward, caller: Calling) -> Response:
    return JSONResponse(await _run(caller, journey.choose, asked.step, asked.take, asked.drop))


@router.get("/daily", response_model=model_of(types.Daily))
async def look_at_daily(caller: Calling) -> Response:
    return JSONResponse(await _run(caller, daily.look))


@router.post("/daily/{kind}", response_model=schemas.Seating)
async def start_daily(kind: str, caller: Calling) -> Response:
    return await _seat(caller, daily.start, kind)


@router.post("/progress", response_model=list[schemas.Seating])
async def restore_progress(
    backup: dict[str, Any], caller: Calling, request: Request, services: Serving
) -> Response:
    """Adds the `progress` of a phone's backup. Gives a seat at each of its games that is on."""

    def work(store: SqlStore, player: str) -> list[dict[str, Any]]:
        games = progress_backup.restore(store, player, backup, mine=caller.is_owner)
        return [
            access.seat_owner(store, service.find(store, each), caller.device(store))
            for each in games
        ]

    count_heavy_work("reviews", request, services)
    return JSONResponse(await _run(caller, work))
