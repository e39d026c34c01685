"""What is settled before a table's first move."""

import hashlib
import secrets
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from samurai_duel.bots.registry import LEVELS
from samurai_duel.cards.card_set import CardSet
from samurai_duel.engine.game import Game
from samurai_duel.engine.rules import DEFAULT_RULES, Rules

FRIEND = "friend"
LOCAL = "local"
TEACHER = "teacher"
CUSTOM = "custom"  # a bot that the caller brings, which no request or file can ask for
PUZZLE = "puzzle"  # nobody answers, so the table waits once the turn is over
JOURNEY, DAILY = "journey", "daily"
BOT_SEAT = 1


class Scenario(NamedTuple):
    """What a journey's duel or a daily adds to a game. The daily puzzle has no rival."""

    rival: str | None = None
    level: str | None = None
    twist: str | None = None
    teaches: bool = False  # whether the page explains each keyword as it appears


@dataclass(frozen=True)
class Setup:
    """`start` is as in a record. `script` has each seat's first draws, and `picks` the first
    cards that it loses at random.

    The rest come from `secret`, or with a `seed` are those of `Game(seed)`.
    """

    opponent: str
    start: dict[str, Any] = field(default_factory=lambda: {"first": secrets.randbelow(2)})
    cards: CardSet = field(default_factory=CardSet.standard)
    rules: Rules = DEFAULT_RULES
    script: tuple[tuple[str, ...], ...] = ((), ())
    secret: bytes = field(default_factory=lambda: secrets.token_bytes(16), repr=False)
    bot_seed: int = field(default_factory=lambda: secrets.randbits(63), repr=False)
    counter: bool = False  # whether both seats may see the card counter
    puzzle: str | None = None
    seed: int | None = field(default=None, repr=False)
    picks: tuple[tuple[str, ...], ...] = ((), ())
    scenario: Scenario | None = None
    # Until a friend brings theirs. Meanwhile the table is empty, and has none of these cards.
    host_deck: dict[str, int] | None = field(default=None, repr=False)

    @property
    def level(self) -> str:
        """Of its bot, if that plays at one."""
        return (self.scenario and self.scenario.level) or self.opponent

    @property
    def has_bot(self) -> bool:
        return self.opponent in (*LEVELS, TEACHER, CUSTOM, JOURNEY, DAILY)

    @property
    def allows_help(self) -> bool:
        return self.opponent in (*LEVELS, PUZZLE, CUSTOM, DAILY)

    @property
    def first(self) -> int:
        return int(
            self.start["first"] if "first" in self.start else self.start["position"]["player"]
        )

    def deal(self, seat: int, drawn: int, deck: tuple[str, ...]) -> str | None:
        """The same moves always draw the same cards, and those seen tell nothing of the next."""
        return self._card(self.script[seat], drawn, deck, f"{seat}:{drawn}")

    def pick(self, seat: int, picked: int, pool: tuple[str, ...]) -> str | None:
        return self._card(self.picks[seat], picked, pool, f"pick {seat}:{picked}")

    def _card(
        self, script: tuple[str, ...], number: int, cards: tuple[str, ...], label: str
    ) -> str | None:
        if number < len(script) and script[number] in cards:
            return script[number]
        if self.seed is not None:
            return None
        digest = hashlib.blake2b(label.encode(), key=self.secret, digest_size=8)
        return cards[int.from_bytes(digest.digest()) % len(cards)]

    def new_game(self) -> Game:
        options: dict[str, Any] = {"cards": self.cards, "rules": self.rules, "dealer": self.deal}
        if "first" in self.start:
            game = Game(self.seed or 0, first=self.start["first"], **options)
        else:
            game = Game.from_position(self.start["position"], seed=self.seed or 0, **options)
        game._picker = self.pick
        return game
