"""A player's progress in a backup. A duel or puzzle under way goes with it, as its actions."""

import secrets
from contextlib import suppress
from dataclasses import replace
from typing import Any

from samurai_duel.common import checks
from samurai_duel.engine.notation import IllegalAction
from samurai_duel.session import daily, decks, journey, service
from samurai_duel.session.journey_run import Run
from samurai_duel.session.library import MAX_ACTIONS
from samurai_duel.session.progress import MOST_DECKS, FirstTry, Progress, editing
from samurai_duel.session.store import ProgressStore
from samurai_duel.table.log import standing
from samurai_duel.table.setup import Setup
from samurai_duel.table.table import Change, Draft, Table


def back_up(store: ProgressStore, player: str) -> dict[str, Any]:
    """It shows a running journey's seed, and a bot's hidden moves, so no server offers it."""
    with editing(store, player) as progress:
        journey.count_duel(store, progress)
        daily.count_tries(store, progress)
    games = filter(None, [each.game for each in (progress.run, *progress.tries.values()) if each])
    return progress.to_dict() | {"actions": {game: _actions(store, game) for game in games}}


def _actions(store: ProgressStore, game_id: str) -> list[str]:
    log = store.log(game_id, -1, service.find(store, game_id).table.version)
    return [entry.action for entry in standing(log)[1:]]


def restore(store: ProgressStore, player: str, data: object, **details: Any) -> list[str]:
    """It only adds, so it can't undo a defeat. Gives the ids of the games that it has set up."""
    backup = Progress.from_dict(data)
    actions = checks.table("actions", checks.table("progress", data).get("actions", {}))
    with editing(store, player) as progress:
        _add_decks(progress, backup)
        journey.count_duel(store, progress)
        if progress.run and backup.run and _goes_on_from(progress.run, backup.run):
            if progress.run.game:
                store.delete(progress.run.game)
            progress.run = None
        progress.rank = max(progress.rank, backup.rank)
        known = {each.seed for each in (progress.run, *progress.journeys) if each}
        progress.journeys[:0] = [each for each in backup.journeys if each.seed not in known]
        is_free = progress.run is None or progress.run.is_over
        run = backup.run if is_free and backup.run and backup.run.seed not in known else None
        tries = {key: each for key, each in backup.tries.items() if key not in progress.tries}
        # Only the latest of each kind is worth playing on, which also bounds the work.
        playing = sorted(key for key in tries if tries[key].game)
        tries |= {key: FirstTry("lost") for key in playing[:-2]}
        setups = {tries[key].game: daily.setup_for(key) for key in playing[-2:]}
        if run and run.game:
            setups[run.game] = run.duel_setup()
        played = {game: _played(setup, actions.get(game, ())) for game, setup in setups.items()}
        helped = {each.game for each in tries.values() if each.helped}
        ids: dict[str | None, str] = {
            game: service.add(store, change, helped=game in helped, **details).id
            for game, change in played.items()
        }
        progress.tries |= {
            key: replace(each, game=ids.get(each.game)) for key, each in tries.items()
        }
        if run:
            progress.run = replace(run, game=ids.get(run.game))
    return list(ids.values())


def _goes_on_from(run: Run, later: Run) -> bool:
    """Whether the same journey was played further on another device."""
    is_same = later.seed == run.seed and not run.is_over
    return is_same and later.step > run.step and later.defeats >= run.defeats


def _add_decks(progress: Progress, backup: Progress) -> None:
    for deck_id, deck in backup.decks.items():
        if all((deck.name, deck.cards) != each[:2] for each in progress.decks.values()):
            progress.decks[secrets.token_hex(6) if deck_id in progress.decks else deck_id] = deck
    if len(progress.decks) > MOST_DECKS:
        raise decks.too_many_decks()


def _played(setup: Setup, actions: object) -> Change:
    """As far as the actions still fit, should the cards have changed since the backup."""
    table, log = Table.open(setup)
    draft = Draft(table)
    with suppress(IllegalAction):
        for action in checks.items("actions", actions, MAX_ACTIONS):
            draft.apply(draft.game.parse(str(action)))
    table, added = draft.done()
    return table, log + added
