"""One journey, and the steps that change it. It knows no store."""

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Any, Literal, Self

from samurai_duel.common import checks
from samurai_duel.common.messages import InputError, Message
from samurai_duel.engine import seeds
from samurai_duel.session import journey_map, scenarios
from samurai_duel.session.journey_map import RANKS, WIDTHS, Stop
from samurai_duel.table.setup import JOURNEY, Scenario, Setup

DUELS, LIVES = len(WIDTHS), 2
MAX_SEED = 32

Phase = Literal["road", "duel", "reward", "won", "lost"]


def checked_seed(value: object) -> str:
    if not (isinstance(value, str) and len(value) <= MAX_SEED and value.isprintable()):
        raise InputError(Message("A journey's seed has up to {most} letters.", most=MAX_SEED))
    return value


@dataclass(frozen=True)
class Run:
    """`path` has the place chosen at each stage so far, and `game` is the duel under way.

    `step` rises with every change, so that a request which is sent twice acts once.
    """

    seed: str = field(repr=False)
    clan: str
    rank: int
    deck: dict[str, int]
    step: int = 0
    path: tuple[int, ...] = ()
    wins: int = 0
    defeats: int = 0
    deals: int = 0  # of the present duel
    rewards: int = 0  # still to be chosen
    game: str | None = None
    teaches: bool = False
    is_seeded: bool = False  # by the player, who may know its deals

    @classmethod
    def from_dict(cls, data: object) -> Self:
        """It may be a backup's. A recruit stands in for a card that has left the pool."""
        given = checks.mapping_of("journey", data, cls.__dataclass_fields__)

        def number(key: str, most: int, least: int = 0) -> int:
            return checks.whole_number(key, given.get(key), least, most)

        path = checks.items("path", given.get("path"), DUELS)
        deck = checks.table("deck", given.get("deck"))
        known = (card for card in scenarios.all_cards() if card in deck)
        counts = {card: checks.whole_number("copies", deck[card], 1, 15) for card in known}
        run = cls(
            seed=checked_seed(given.get("seed")),
            clan=checks.word("clan", given.get("clan"), scenarios.pool().decks),
            rank=number("rank", RANKS, 1),
            deck=scenarios.with_recruits([*Counter(counts).elements()]),
            step=number("step", 2**30),
            path=tuple(
                checks.whole_number("path", place, 0, width - 1)
                for place, width in zip(path, WIDTHS, strict=False)
            ),
            wins=number("wins", len(path), max(len(path) - 1, 0)),
            defeats=number("defeats", LIVES),
            deals=number("deals", 2**30),
            rewards=number("rewards", 2 if path else 0),
            teaches=bool(given.get("teaches")),
            is_seeded=bool(given.get("is_seeded")),
        )
        game = given.get("game")
        return replace(run, game=game if isinstance(game, str) and run.phase == "duel" else None)

    def to_dict(self) -> dict[str, Any]:
        return vars(self) | {"path": list(self.path)}

    @property
    def stages(self) -> list[list[Stop]]:
        return journey_map.journey_map(journey_map.number_of(self.seed), self.clan, self.rank)

    @property
    def phase(self) -> Phase:
        if self.wins == DUELS or self.defeats == LIVES:
            return "won" if self.wins == DUELS else "lost"
        return "duel" if len(self.path) > self.wins else "reward" if self.rewards else "road"

    @property
    def is_over(self) -> bool:
        return self.phase in ("won", "lost")

    @property
    def stop(self) -> Stop:
        """The latest that was chosen."""
        return self.stages[len(self.path) - 1][self.path[-1]]

    @property
    def roads(self) -> tuple[int, ...]:
        """The places at which the next duel may be fought."""
        if self.phase == "road":
            return self.stop.exits if self.path else tuple(range(WIDTHS[0]))
        return self.path[-1:] if self.phase == "duel" else ()

    @property
    def offer(self) -> list[str]:
        if self.phase != "reward":
            return []
        seed = self._seed_for(f"offer {self.path} {self.rewards}")
        return journey_map.offer(seed, self.clan, self.stop.clan, self.deck)

    def _seed_for(self, purpose: str) -> int:
        return seeds.derive(journey_map.number_of(self.seed), purpose)

    def _next(self, **changes: Any) -> Self:
        return replace(self, step=self.step + 1, **changes)

    def at(self, place: int) -> Self:
        if place not in self.roads:
            raise InputError(Message("No road leads there."))
        return self._next(path=(*self.path[: self.wins], place))

    def duel_setup(self) -> Setup:
        stop, seed = self.stop, self._seed_for(f"duel {self.path} {self.deals}")
        scenario = Scenario(stop.rival, stop.level, stop.twist, self.teaches)
        return scenarios.duel_setup(JOURNEY, scenario, (self.deck, stop.deck), seed)

    def after_duel(self, winner: int | None) -> Self:
        """A drawn duel is dealt again, at no cost."""
        if winner == 0:
            return self._next(
                game=None, wins=self.wins + 1, deals=0, rewards=1 + self.stop.is_elite
            )
        return self._next(game=None, defeats=self.defeats + (winner == 1), deals=self.deals + 1)

    def after_reward(self, take: str | None, drop: str | None) -> Self:
        """With no card taken, the deck stays as it is."""
        if self.phase != "reward":
            raise InputError(Message("There is no card to choose now."))
        deck = Counter(self.deck)
        if take is not None:
            deck[checks.word("take", take, self.offer)] += 1
            deck[checks.word("drop", drop, self.deck)] -= 1
        return self._next(deck=dict(+deck), rewards=self.rewards - 1)

    def given_up(self) -> Self:
        return self._next(game=None, defeats=LIVES)
