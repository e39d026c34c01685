"""Each day's duel and puzzle. They follow from the UTC date alone, so all players get the same."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, date, datetime
from typing import Any

from samurai_duel.coach.puzzles import Puzzle, clan_puzzles, puzzle_setup
from samurai_duel.common import checks
from samurai_duel.common.messages import Counted, Message
from samurai_duel.engine import seeds
from samurai_duel.session import payloads, scenarios, service
from samurai_duel.session import progress_types as types
from samurai_duel.session.progress import DAILIES, FirstTry, Progress, editing
from samurai_duel.session.scenarios import shuffled
from samurai_duel.session.store import ProgressStore, StoredGame
from samurai_duel.table.setup import DAILY, Scenario, Setup
from samurai_duel.text.language import Words, in_each_language

_PLAIN_DAYS = 4  # beside one for each twist


def today(store: ProgressStore) -> date:
    return datetime.fromtimestamp(store.time(), UTC).date()


def _seed_of(day: date) -> int:
    return seeds.derive(day.toordinal(), "daily")


def _pairing(day: date) -> tuple[scenarios.Rival, str | None, tuple[str, str]]:
    """The rival, the twist, and each seat's clan."""
    seed = _seed_of(day)
    mine, theirs, *_ = shuffled(scenarios.pool().decks, seed, "clans")
    rivals = (each for each in scenarios.rivals().values() if each.clan == theirs)
    twists = [*scenarios.twists(), *[None] * _PLAIN_DAYS]
    return shuffled(rivals, seed, "rival")[0], shuffled(twists, seed, "twist")[0], (mine, theirs)


def duel_of(day: date) -> Setup:
    rival, twist, (mine, theirs) = _pairing(day)
    decks = scenarios.pool().decks[mine], scenarios.rival_deck(rival, theirs)
    return scenarios.duel_setup(DAILY, Scenario(rival.id, twist=twist), decks, _seed_of(day))


def puzzle_of(day: date) -> Puzzle:
    """None comes again until all have come."""
    order = shuffled(clan_puzzles(), 0, "daily")
    return order[day.toordinal() % len(order)]


def _puzzle_setup(day: date) -> Setup:
    secret = _seed_of(day).to_bytes(16)
    return replace(puzzle_setup(puzzle_of(day).id), secret=secret, scenario=Scenario())


def setup_for(key: str) -> Setup:
    """For a key of `Progress.tries`."""
    day, kind = key.split()
    return (duel_of if kind == "duel" else _puzzle_setup)(date.fromisoformat(day))


def start(store: ProgressStore, player: str, kind: str, **details: Any) -> StoredGame:
    """The first try, for as long as it lasts, and after that a game that counts for nothing."""
    key = f"{today(store)} {checks.word('kind', kind, DAILIES)}"
    with editing(store, player) as progress:
        count_tries(store, progress)
        if (first := progress.tries.get(key)) and first.game:
            return service.find(store, first.game)
        stored = service.start(store, setup_for(key), **details)
        progress.tries.setdefault(key, FirstTry(game=stored.id))
        return stored


def count_tries(store: ProgressStore, progress: Progress) -> None:
    """Those that have ended. One that was deleted is lost."""
    for key, first in progress.tries.items():
        if first.game:
            stored = store.load(first.game)
            progress.tries[key] = _as_it_stands(stored) if stored else FirstTry("lost")


def _as_it_stands(stored: StoredGame) -> FirstTry:
    view = stored.table.view(None)
    if view.result:
        outcome = {0: "won", 1: "lost", None: "drawn"}[view.result.winner]
    else:
        outcome = "lost" if stored.table.setup.puzzle and view.player else "playing"
    game = stored.id if outcome == "playing" else None
    points = tuple(side.points for side in view.sides)
    return FirstTry(outcome, game, points, view.turn, stored.helped)


def look(store: ProgressStore, player: str) -> types.Daily:
    day = today(store)
    with editing(store, player) as progress:
        count_tries(store, progress)
    duel, puzzle = (progress.tries.get(f"{day} {kind}") for kind in DAILIES)
    rival, twist, clans = _pairing(day)
    stars = puzzle_of(day).stars
    return {
        "date": str(day),
        "rival": payloads.rival(rival.id),
        "twist": payloads.twist(twist),
        "clans": clans,
        "stars": stars,
        "duel": _try_payload(duel) if duel else None,
        "puzzle": _try_payload(puzzle) if puzzle else None,
        "share": _share(day, [*_duel_line(duel), *_puzzle_line(puzzle, stars)]),
    }


def _try_payload(first: FirstTry) -> types.FirstTry:
    points = first.points[0], first.points[1]
    return {
        "outcome": first.outcome,
        "points": points,
        "turns": first.turns,
        "helped": first.helped,
    }


def _share(day: date, results: list[Message]) -> Words | None:
    if not results:
        return None
    lines = [*map(in_each_language, [Message("Samurai Duel, {date}", date=str(day)), *results])]
    return {
        "en": "\n".join(each["en"] for each in lines),
        "fa": "\n".join(each["fa"] for each in lines),
    }


def _with_help(line: Message, first: FirstTry) -> Message:
    if first.helped:
        return Message("{result}, with hints or take-backs", result=line)
    return Message("{result}, with no help", result=line)


def _duel_line(first: FirstTry | None) -> Iterator[Message]:
    if first is None or first.outcome == "playing":
        return
    if not first.turns:
        yield Message("⚔️ Duel: given up")
        return
    verdict = {"won": Message("won"), "lost": Message("lost"), "drawn": Message("drawn")}
    line = Counted(
        "⚔️ Duel: {verdict}, {mine} to {theirs} in {count} turn",
        "⚔️ Duel: {verdict}, {mine} to {theirs} in {count} turns",
        first.turns,
        verdict=verdict[first.outcome],
        mine=first.points[0],
        theirs=first.points[1],
    )
    yield _with_help(line, first)


def _puzzle_line(first: FirstTry | None, stars: int) -> Iterator[Message]:
    if first and first.outcome == "won":
        yield _with_help(Message("🧩 Puzzle {stars}: solved", stars="★" * stars), first)
    elif first and first.outcome != "playing":
        yield _with_help(Message("🧩 Puzzle {stars}: missed", stars="★" * stars), first)
