"""What is kept for a player beside their games: decks, the journey, and the dailies' results."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from datetime import date
from typing import Any, NamedTuple, Self

from samurai_duel.cards.card import MAX_NAME
from samurai_duel.cards.pool import read_deck
from samurai_duel.common import checks, spelling
from samurai_duel.common.messages import InputError, Message, shown
from samurai_duel.session import encoding, scenarios
from samurai_duel.session.journey_map import RANKS
from samurai_duel.session.journey_run import DUELS, Run, checked_seed
from samurai_duel.session.store import ProgressStore

FORMAT = 1
MOST_DECKS, MOST_JOURNEYS, MOST_DAYS = 100, 50, 400
DAILIES = ("duel", "puzzle")
OUTCOMES = ("playing", "won", "lost", "drawn")
_LARGEST = 2**30


class SavedDeck(NamedTuple):
    """It may be illegal. `version` rises with each change."""

    name: str
    cards: dict[str, int]
    version: int = 0


class PastJourney(NamedTuple):
    seed: str
    clan: str
    rank: int
    wins: int


@dataclass(frozen=True)
class FirstTry:
    """At a daily duel or puzzle. `game` is there while it is being played."""

    outcome: str = "playing"
    game: str | None = None
    points: tuple[int, ...] = (0, 0)
    turns: int = 0
    helped: bool = False


@dataclass
class Progress:
    """`rank` is the highest that is open. `tries` are by date and kind, as "2030-01-31 duel"."""

    decks: dict[str, SavedDeck] = field(default_factory=dict)
    rank: int = 1
    run: Run | None = None
    journeys: list[PastJourney] = field(default_factory=list)
    tries: dict[str, FirstTry] = field(default_factory=dict)

    @classmethod
    def from_dict(cls, data: object) -> Self:
        """It may be a backup's, so all of it is checked."""
        given = checks.table("progress", data)
        checks.format_version(checks.required(given, "format"), FORMAT)
        decks = _entries(given, "decks", MOST_DECKS)
        journeys = checks.items("journeys", given.get("journeys", ()), MOST_JOURNEYS)
        tries = _entries(given, "tries", MOST_DAYS * len(DAILIES))
        return cls(
            decks={checked_deck_id(key): _saved_deck(deck) for key, deck in decks},
            rank=checks.whole_number("rank", given.get("rank", 1), 1, RANKS),
            run=Run.from_dict(given["run"]) if given.get("run") else None,
            journeys=[_past_journey(checks.table("journeys", each)) for each in journeys],
            tries={_try_key(key): _first_try(each) for key, each in tries},
        )

    def to_dict(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "decks": {key: deck._asdict() for key, deck in self.decks.items()},
            "rank": self.rank,
            "run": self.run and self.run.to_dict(),
            "journeys": [each._asdict() for each in self.journeys[-MOST_JOURNEYS:]],
            "tries": {
                key: asdict(self.tries[key])
                for key in sorted(self.tries)[-MOST_DAYS * len(DAILIES) :]
            },
        }


@contextmanager
def editing(store: ProgressStore, player: str) -> Iterator[Progress]:
    """Stores it afterwards, if it has changed and nothing was raised."""
    text = store.load_progress(player)
    progress = Progress.from_dict(json.loads(text)) if text else Progress()
    before = encoding.dumps(progress.to_dict())
    yield progress
    if (after := encoding.dumps(progress.to_dict())) != before:
        store.save_progress(player, after)


def checked_deck_id(value: object) -> str:
    if not (isinstance(value, str) and re.fullmatch("[A-Za-z0-9_-]{1,32}", value)):
        raise _bad("id", value)
    return value


def checked_deck_name(value: object) -> str:
    name = spelling.tidy(value) if isinstance(value, str) else None
    if (
        name is None
        or len(name) > MAX_NAME
        or not name.replace("\u200c", "").replace("\u200d", "").isprintable()
    ):
        raise InputError(
            Message("A deck's name is plain text of up to {most} characters.", most=MAX_NAME)
        )
    return name


def _bad(what: str, value: object) -> InputError:
    return InputError(Message("{what} can't be {value}.", what=what, value=shown(value)))


def _try_key(value: object) -> str:
    day, _, kind = str(value).partition(" ")
    try:
        return f"{date.fromisoformat(day)} {checks.word('tries', kind, DAILIES)}"
    except ValueError:
        raise _bad("tries", value) from None


def _entries(
    given: Mapping[str, object], key: str, most: int
) -> list[tuple[object, Mapping[str, object]]]:
    found = checks.table(key, given.get(key, {}))
    checks.items(key, list(found), most)
    return [(name, checks.table(key, entry)) for name, entry in found.items()]


def _count(given: Mapping[str, object], key: str, most: int = _LARGEST) -> int:
    return checks.whole_number(key, given.get(key, 0), 0, most)


def _saved_deck(given: Mapping[str, object]) -> SavedDeck:
    cards = read_deck(scenarios.pool(), checks.table("cards", given.get("cards")))
    return SavedDeck(checked_deck_name(given.get("name")), cards, _count(given, "version"))


def _past_journey(given: Mapping[str, object]) -> PastJourney:
    clan = checks.word("clan", given.get("clan"), scenarios.pool().decks)
    seed = checked_seed(given.get("seed"))
    return PastJourney(seed, clan, _count(given, "rank", RANKS), _count(given, "wins", DUELS))


def _first_try(given: Mapping[str, object]) -> FirstTry:
    points = checks.for_each_seat("points", given.get("points"))
    return FirstTry(
        outcome=checks.word("outcome", given.get("outcome"), OUTCOMES),
        game=game if isinstance(game := given.get("game"), str) else None,
        points=tuple(checks.whole_number("points", each, 0, _LARGEST) for each in points),
        turns=_count(given, "turns"),
        helped=bool(given.get("helped")),
    )
