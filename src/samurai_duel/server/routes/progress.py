"""A player's decks, journey and dailies."""

from collections.abc import Callable
from functools import cache
from typing import Annotated, Any, Concatenate, ParamSpec, TypeVar

from fastapi import APIRouter, Depends, Header, Path, Request, Response
from fastapi.responses import JSONResponse
from pydantic_core import to_json

from samurai_duel.common.messages import Message
from samurai_duel.server import access
from samurai_duel.server.errors import RefusedError
from samurai_duel.server.http import schemas
from samurai_duel.server.http.limiter import client_of
from samurai_duel.server.http.schemas import model_of
from samurai_duel.server.routes.common import REFUSALS, count_heavy_work
from samurai_duel.server.services import Serving
from samurai_duel.server.storage import profiles
from samurai_duel.server.storage.sql_store import SqlStore
from samurai_duel.session import daily, decks, journey, progress_backup, service
from samurai_duel.session import progress_types as types
from samurai_duel.session.store import OWNER, StoredGame

_NOBODY = ""  # a visitor with no profile, who has no progress yet

Value = TypeVar("Value")
Rest = ParamSpec("Rest")

router = APIRouter(prefix="/api", responses=REFUSALS)


class Caller:
    """A personal server's owner, or whoever holds a profile's token."""

    def __init__(
        self, request: Request, services: Serving, x_profile: Annotated[str | None, Header()] = None
    ) -> None:
        self._request, self._services, self._token = request, services, x_profile
        self.is_owner: bool = request.app.state.personal

    def _player(self, store: SqlStore) -> str:
        if self.is_owner and self._token is None:
            return OWNER
        if self._token is None and self._request.method == "GET":
            return _NOBODY
        if found := self._token and profiles.find(store.db, self._token):
            return found
        raise RefusedError(401, "no-profile", Message("This needs a profile's token."))

    async def run(
        self,
        use_case: Callable[Concatenate[SqlStore, str, Rest], Value],
        *args: Rest.args,
        **kwargs: Rest.kwargs,
    ) -> Value:
        return await self._services.transact(
            lambda store: use_case(store, self._player(store), *args, **kwargs)
        )

    async def seat(self, start: Callable[..., StoredGame], *args: object) -> Response:
        self.count_game()
        self._services.check_capacity()
        seating = await self.run(
            lambda store, player: access.seat_owner(
                store, start(store, player, *args, mine=self.is_owner)
            )
        )
        return JSONResponse(seating)

    def count_game(self) -> None:
        self._services.limiter.count("games", client_of(self._request.scope))


Calling = Annotated[Caller, Depends()]
DeckId = Annotated[str, Path(pattern=r"^[A-Za-z0-9_-]{1,32}$")]


@router.post("/profile", response_model=schemas.NewProfile)
async def create_profile(caller: Calling, services: Serving) -> Response:
    caller.count_game()
    return JSONResponse({"token": await services.transact(lambda store: profiles.create(store.db))})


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
    return JSONResponse(await caller.run(decks.list_decks))


@router.put("/decks/{deck_id}", response_model=model_of(types.Deck))
async def save_deck(deck_id: DeckId, deck: schemas.DeckToSave, caller: Calling) -> Response:
    return JSONResponse(await caller.run(decks.save, deck_id, deck.name, deck.cards, deck.version))


@router.delete("/decks/{deck_id}", status_code=204)
async def delete_deck(deck_id: DeckId, caller: Calling) -> None:
    await caller.run(decks.delete, deck_id)


@router.get("/journey", response_model=model_of(types.Journey))
async def look_at_journey(caller: Calling) -> Response:
    return JSONResponse(await caller.run(journey.look))


@router.post("/journey", response_model=model_of(types.Journey))
async def begin_journey(asked: schemas.NewJourney, caller: Calling) -> Response:
    return JSONResponse(await caller.run(journey.begin, asked.clan, asked.rank, asked.seed))


@router.delete("/journey", response_model=model_of(types.Journey))
async def give_up_journey(caller: Calling) -> Response:
    return JSONResponse(await caller.run(journey.give_up))


@router.post("/journey/duel", response_model=schemas.Seating)
async def fight(asked: schemas.Road, caller: Calling) -> Response:
    return await caller.seat(journey.fight, asked.step, asked.place)


@router.post("/journey/reward", response_model=model_of(types.Journey))
async def choose_reward(asked: schemas.Reward, caller: Calling) -> Response:
    return JSONResponse(await caller.run(journey.choose, asked.step, asked.take, asked.drop))


@router.get("/daily", response_model=model_of(types.Daily))
async def look_at_daily(caller: Calling) -> Response:
    return JSONResponse(await caller.run(daily.look))


@router.post("/daily/{kind}", response_model=schemas.Seating)
async def start_daily(kind: str, caller: Calling) -> Response:
    return await caller.seat(daily.start, kind)


@router.post("/progress", response_model=list[schemas.Seating])
async def restore_progress(
    backup: dict[str, Any], caller: Calling, request: Request, services: Serving
) -> Response:
    """Adds the `progress` of a phone's backup. Gives a seat at each of its games that is on."""

    def work(store: SqlStore, player: str) -> list[dict[str, Any]]:
        games = progress_backup.restore(store, player, backup, mine=caller.is_owner)
        return [access.seat_owner(store, service.find(store, each)) for each in games]

    count_heavy_work("reviews", request, services)
    return JSONResponse(await caller.run(work))
