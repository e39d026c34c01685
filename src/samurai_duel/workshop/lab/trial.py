"""An experiment's plan. Each *round* plays one game of every *arm*, all with the same seed."""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from samurai_duel.cards.card import Card, Name
from samurai_duel.cards.card_set import CardSet, unchecked_set
from samurai_duel.engine import codes
from samurai_duel.engine.rules import Rules

WEAKER_BY = 4
NET = 0  # in place of a search's iterations
# It costs more than any hand can pay, so it can only be paid with.
BLANK = Card("_blank", Name("Blank", "Blank"), "tactic", (0, 0), codes.MAX_COST + 1)


class Version(NamedTuple):
    cards: CardSet
    rules: Rules

    @property
    def has_unlike_decks(self) -> bool:
        return any(card.copies[0] != card.copies[1] for card in self.cards)


class Arm(NamedTuple):
    """The first player alternates from round to round. `swapped` gives the other one.

    plain: the set as it is.
    skill: the opponent of `seat` is the weaker bot.
    blank: one copy of `kind` in the deck of `seat` is blank.
    spare: what `kind` is compared with in a set that has no room for another. See `cards_of`.
    without: every copy of `kind`, and of `other`, in the deck of `seat` is blank.
    """

    version: int
    role: Literal["plain", "skill", "blank", "spare", "without"]
    seat: int = 0
    kind: int = -1
    swapped: bool = False
    other: int = -1

    def first(self, round_number: int) -> int:
        return (round_number + self.swapped) % 2


@dataclass(frozen=True)
class Trial:
    """A round's games depend on this and on the round's number alone."""

    versions: tuple[Version, ...]
    arms: tuple[Arm, ...]
    iterations: int  # or `NET`
    key: int

    def cards_of(self, arm: Arm) -> CardSet:
        """For a network the blank comes last, in every arm, so that one folding serves them all."""
        whole, is_net = self.versions[arm.version].cards, self.iterations == NET
        cards, has_room = list(whole), len(whole) < codes.MAX_KINDS
        if arm.role in ("plain", "skill") and not (is_net and has_room):
            return whole
        if has_room:
            # Else beside the card that it replaces, so that a seed draws it at the same moment.
            at = len(cards) if is_net else arm.kind + 1
            cards.insert(at, BLANK)
        else:
            # The rarest other kind gives up its place, in both decks and in the comparison too.
            others = (kind for kind in range(len(cards)) if kind != arm.kind)
            at = min(others, key=lambda kind: sum(cards[kind].copies))
            cards[at] = replace(BLANK, copies=cards[at].copies)
        for kind in self.replaced_in(arm):
            cards[kind] = _with_more(cards[kind], arm.seat, -1)
            cards[at] = _with_more(cards[at], arm.seat, 1)
        return unchecked_set(whole.name, tuple(cards))

    def replaced_in(self, arm: Arm) -> list[int]:
        """The kind of each copy that is blank."""
        if arm.role != "without":
            return [arm.kind] * (arm.role == "blank")
        cards = self.versions[arm.version].cards
        kinds = (kind for kind in (arm.kind, arm.other) if kind >= 0)
        return [kind for kind in kinds for _ in range(cards[kind].copies[arm.seat])]


def bot_name(iterations: int) -> str:
    return "net" if iterations == NET else f"search:{iterations}"


def weaker(iterations: int) -> int:
    return max(iterations // WEAKER_BY, 1)


def weaker_bot_name(iterations: int) -> str:
    return "greedy" if iterations == NET else bot_name(weaker(iterations))


def _with_more(card: Card, seat: int, more: int) -> Card:
    first, second = card.copies
    return replace(card, copies=(first, second + more) if seat else (first + more, second))


def plain_arms(version: int) -> list[Arm]:
    return _either_first(Arm(version, "plain"))


def skill_arms(version: int) -> list[Arm]:
    return [Arm(version, "skill", seat) for seat in (0, 1)]


def worth_arms(cards: CardSet, version: int, kind: int) -> tuple[list[Arm], list[Arm]]:
    """The games that are better for seat 0 if the card is worth having, and those that are worse.

    A card of both decks needs no plain games: each seat's loss is the other's comparison.
    """
    mine, theirs = (Arm(version, "blank", seat, kind) for seat in (0, 1))
    if all(cards[kind].copies):
        return [theirs], [mine]
    is_full = len(cards) == codes.MAX_KINDS
    intact = _either_first(Arm(version, "spare", 0, kind)) if is_full else plain_arms(version)
    if cards[kind].copies[0]:
        return intact, _either_first(mine)
    return _either_first(theirs), intact


def _either_first(arm: Arm) -> list[Arm]:
    return [arm, arm._replace(swapped=True)]


def kinds_in_play(cards: CardSet) -> list[int]:
    return [kind for kind, card in enumerate(cards) if any(card.copies)]
