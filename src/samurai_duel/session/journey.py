"""The journey: beginning one, fighting its duels and choosing its rewards."""

import secrets
from dataclasses import replace
from typing import Any, cast

from samurai_duel.common import checks, spelling
from samurai_duel.common.messages import Message
from samurai_duel.session import errors, journey_map, payloads, scenarios, service
from samurai_duel.session import progress_types as types
from samurai_duel.session.errors import SessionError
from samurai_duel.session.journey_map import RANKS, Stop
from samurai_duel.session.journey_run import DUELS, LIVES, Run, checked_seed
from samurai_duel.session.progress import PastJourney, Progress, editing
from samurai_duel.session.store import ProgressStore, StoredGame


def look(store: ProgressStore, player: str) -> types.Journey:
    with editing(store, player) as progress:
        count_duel(store, progress)
        return _payload(progress)


def begin(
    store: ProgressStore, player: str, clan: str, rank: int, seed: str | None = None
) -> types.Journey:
    """One that is under way stays."""
    typed = checked_seed(spelling.letters(seed or ""))
    with editing(store, player) as progress:
        count_duel(store, progress)
        if progress.run is None or progress.run.is_over:
            progress.run = Run(
                typed or secrets.token_hex(8),
                checks.word("clan", clan, scenarios.pool().decks),
                checks.whole_number("rank", rank, 1, progress.rank),
                journey_map.first_deck(clan),
                step=progress.run.step + 1 if progress.run else 0,
                teaches=progress.rank == 1,
                is_seeded=bool(typed),
            )
        return _payload(progress)


def fight(store: ProgressStore, player: str, step: int, place: int, **details: Any) -> StoredGame:
    """The duel at that place of the next stage, or the one that is under way."""
    with editing(store, player) as progress:
        count_duel(store, progress)
        run = _under_way(progress)
        if run.game:
            return service.find(store, run.game)
        if step != run.step:
            raise errors.stale()
        run = run.at(place)
        stored = service.start(store, run.duel_setup(), **details)
        progress.run = replace(run, game=stored.id)
        return stored


def choose(
    store: ProgressStore, player: str, step: int, take: str | None, drop: str | None
) -> types.Journey:
    """For an earlier `step` it changes nothing, and shows how things stand."""
    with editing(store, player) as progress:
        if step == (run := _under_way(progress)).step:
            progress.run = run.after_reward(take, drop)
        return _payload(progress)


def give_up(store: ProgressStore, player: str) -> types.Journey:
    with editing(store, player) as progress:
        count_duel(store, progress)
        if (run := progress.run) and not run.is_over:
            if run.game:
                service.resign(store, run.game, "0")
            _advance(progress, run.given_up())
        return _payload(progress)


def _under_way(progress: Progress) -> Run:
    if progress.run is None or progress.run.is_over:
        raise SessionError("no-journey", Message("No journey is under way."))
    return progress.run


def count_duel(store: ProgressStore, progress: Progress) -> None:
    """If it has ended. One that was deleted is a defeat."""
    if (run := progress.run) is None or run.game is None:
        return
    stored = store.load(run.game)
    if stored is None:
        _advance(progress, run.after_duel(1))
    elif result := stored.table.result:
        _advance(progress, run.after_duel(result.winner))


def _advance(progress: Progress, run: Run) -> None:
    progress.run = run
    if run.is_over:
        progress.journeys.append(PastJourney(run.seed, run.clan, run.rank, run.wins))
    if run.phase == "won" and not run.is_seeded:
        progress.rank = max(progress.rank, min(run.rank + 1, RANKS))


def _payload(progress: Progress) -> types.Journey:
    return {
        "rank": progress.rank,
        "ranks": RANKS,
        "duels": DUELS,
        "run": _run_payload(progress.run) if progress.run else None,
        "past": [cast(types.PastJourney, each._asdict()) for each in reversed(progress.journeys)],
    }


def _run_payload(run: Run) -> types.Run:
    return {
        "step": run.step,
        "phase": run.phase,
        "clan": run.clan,
        "rank": run.rank,
        "deck": run.deck,
        "stages": [[_stop_payload(stop) for stop in stage] for stage in run.stages],
        "path": list(run.path),
        "roads": list(run.roads),
        "wins": run.wins,
        "lives": LIVES - run.defeats,
        "offer": run.offer,
        "rewards": run.rewards,
        "is_fighting": run.game is not None,
        "is_seeded": run.is_seeded,
        "seed": run.seed if run.is_over else None,
    }


def _stop_payload(stop: Stop) -> types.Stop:
    return {
        "rival": payloads.rival(stop.rival),
        "clan": stop.clan,
        "level": stop.level,
        "deck": dict(stop.deck),
        "twist": payloads.twist(stop.twist),
        "is_elite": stop.is_elite,
        "exits": list(stop.exits),
    }
