"""What is settled before a table's first move."""

import hashlib
import secrets
from dataclasses import dataclass, field
from typing import Any

from samurai_duel.bots.levels import LEVELS
from samurai_duel.engine.cardset import CardSet
from samurai_duel.engine.game import Game
from samurai_duel.engine.rules import DEFAULT_RULES, Rules

FRIEND = "friend"
LOCAL = "local"
TEACHER = "teacher"
PUZZLE = "puzzle"  # nobody answers, so the table waits once the turn is over
BOT_SEAT = 1


@dataclass(frozen=True)
class Setup:
    """`start` is as in a record. `script` has each seat's first draws, and `secret` the rest."""

    opponent: str
    start: dict[str, Any] = field(default_factory=lambda: {"first": secrets.randbelow(2)})
    cards: CardSet = field(default_factory=CardSet.standard)
    rules: Rules = DEFAULT_RULES
    script: tuple[tuple[str, ...], ...] = ((), ())
    secret: bytes = field(default_factory=lambda: secrets.token_bytes(16), repr=False)
    bot_seed: int = field(default_factory=lambda: secrets.randbits(63), repr=False)
    counter: bool = False  # whether both seats may see the card counter
    puzzle: str | None = None

    @property
    def has_bot(self) -> bool:
        return self.opponent in (*LEVELS, TEACHER)

    @property
    def first(self) -> int:
        return int(
            self.start["first"] if "first" in self.start else self.start["position"]["player"]
        )

    def deal(self, seat: int, drawn: int, deck: tuple[str, ...]) -> str:
        """The same moves always draw the same cards, and those seen tell nothing of the next."""
        script = self.script[seat]
        if drawn < len(script) and script[drawn] in deck:
            return script[drawn]
        digest = hashlib.blake2b(f"{seat}:{drawn}".encode(), key=self.secret, digest_size=8)
        return deck[int.from_bytes(digest.digest()) % len(deck)]

    def new_game(self) -> Game:
        setting: dict[str, Any] = {"cards": self.cards, "rules": self.rules, "dealer": self.deal}
        if "first" in self.start:
            return Game(0, first=self.start["first"], **setting)
        return Game.from_position(self.start["position"], seed=0, **setting)
