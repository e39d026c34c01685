"""What the figures show. Every possible finding is a test, and all of them share one risk."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, get_args

from samurai_duel.cards.card import Card
from samurai_duel.cards.card_set import deck_sizes
from samurai_duel.workshop.lab.estimates import Estimate, significant
from samurai_duel.workshop.lab.figures import Figures, Named, differences

ALMOST_NEVER = 0.05  # of a card's draws
TOO_MUCH = 1.2  # above the typical worth, divided by the deck's size: 8 wins in 100 for 15 cards
_LITTLE_SKILL, _FEW_COMEBACKS, _MANY_ODD_ENDINGS = 0.55, 0.1, 0.05

Kind = Literal[
    "too-strong",
    "too-weak",
    "difference",
    "misplayed",
    "rarely-revealed",
    "deck",
    "stalled",
    "no-cards",
    "little-skill",
    "few-comebacks",
    "strong",
    "weak",
    "first-player",
    "skill",
]
WEAK = "too-weak", "weak", "rarely-revealed"
_NEXT_TO_NOTHING = 0.005
_LEAST_CHANGE_OF_USE = 0.05
_ORDER: tuple[str, ...] = get_args(Kind)
_COMPARED_FOR_CARDS = ("worth", "revealed")


class Finding(NamedTuple):
    """`figure` names what was measured, of the game or of the card. `bar` is what it passed."""

    kind: Kind
    figure: str
    p: float
    card: Card | None = None
    bar: float = 0


@dataclass(frozen=True)
class Findings:
    """`detectable` has the smallest true effect that would probably have been found, by figure."""

    stated: list[Finding]
    tests: int
    detectable: dict[str, float]

    def with_stated(self, stated: Iterable[Finding]) -> "Findings":
        """The gravest first."""
        ranked = sorted(stated, key=lambda each: (_ORDER.index(each.kind), bool(each.card), each.p))
        return replace(self, stated=ranked)

    def verdict(self, card: Card) -> Kind | None:
        about_it = (each.kind for each in self.stated if each.card == card)
        return next((kind for kind in about_it if kind != "difference"), None)


def find(figures: Figures, other: Figures | None) -> Findings:
    tests = [*_about_the_game(figures), *_about_cards(figures)]
    if other is not None:
        tests += _about_differences(figures, other)
    stated = [tests[index] for index in sorted(significant([test.p for test in tests]))]
    stated = [_with_size_judged(finding, figures) for finding in stated]
    stated = [each for each in stated if not _is_negligible(each, figures, other)]
    said_once = {
        (each.kind, each.figure if each.kind == "difference" else "", each.card): each
        for each in stated
    }
    standings = [each["above_typical"] for each in figures.cards.values()]
    sized = {"first_player": [figures.game["first_player"]], "worth": standings}
    if other is not None:
        sized["first_player_difference"] = [differences(figures.game, other.game)["first_player"]]
    detectable = {
        name: max(estimate.detectable(len(tests)) for estimate in estimates if estimate)
        for name, estimates in sized.items()
        if any(estimates)
    }
    return Findings([], len(tests), detectable).with_stated(said_once.values())


def _about_the_game(figures: Figures) -> Iterator[Finding]:
    def test(kind: Kind, figure: str, bar: float, side: int = 0) -> Iterator[Finding]:
        if estimate := figures.game[figure]:
            past = estimate - bar
            p = (past * side).p_above_zero() if side else past.p_not_zero()
            yield Finding(kind, figure, p, bar=bar)

    yield from test("first-player", "first_player", 0.5)
    if figures.version.has_unlike_decks:
        yield from test("deck", "deck_1", 0.5)
    yield from test("stalled", "stalled", _MANY_ODD_ENDINGS, 1)
    yield from test("no-cards", "by_no_cards", _MANY_ODD_ENDINGS, 1)
    if figures.is_one_sided:
        return
    yield from test("few-comebacks", "comebacks", _FEW_COMEBACKS, -1)
    yield from test("little-skill", "skill", _LITTLE_SKILL, -1)
    yield from test("skill", "skill", _LITTLE_SKILL, 1)


def _about_cards(figures: Figures) -> Iterator[Finding]:
    for card, named in figures.cards.items():
        standing, typical = named["above_typical"], figures.game["typical_worth"]
        if standing and typical and not figures.is_one_sided:
            kind: Kind = "strong" if standing.value > 0 else "weak"
            yield Finding(kind, "worth", standing.p_not_zero(), card, typical.value)
        if revealed := named["revealed"]:
            p = ((revealed - ALMOST_NEVER) * -1).p_above_zero()
            yield Finding("rarely-revealed", "revealed", p, card, ALMOST_NEVER)


def _with_size_judged(finding: Finding, figures: Figures) -> Finding:
    """A card that differs from the rest is too strong or too weak only if it differs by much."""
    named = figures.cards[finding.card] if finding.card else {}
    worth, standing = named.get("worth"), named.get("above_typical")
    if worth is None or standing is None or figures.is_one_sided:
        return finding
    deck_size = max(deck_sizes(figures.version.cards))
    if finding.kind == "strong" and standing.interval[0] > TOO_MUCH / deck_size:
        return finding._replace(kind="too-strong")
    next_to_nothing = worth.interval[0] <= _NEXT_TO_NOTHING
    if finding.kind == "weak" and next_to_nothing:
        return finding._replace(kind="too-weak")
    if finding.kind == "rarely-revealed" and (next_to_nothing or standing.value < 0):
        return finding._replace(kind="too-weak")
    return finding


def _is_negligible(finding: Finding, figures: Figures, other: Figures | None) -> bool:
    """With many games, any change to one card shows in how often every other is revealed."""
    if other is None or (finding.kind, finding.figure) != ("difference", "revealed"):
        return False
    difference = measured(finding, [figures, other])
    return difference is None or abs(difference.value) < _LEAST_CHANGE_OF_USE


def _about_differences(figures: Figures, other: Figures) -> Iterator[Finding]:
    unlike = figures.version.has_unlike_decks or other.version.has_unlike_decks
    for figure, difference in _measured(differences(figures.game, other.game)):
        if figure not in ("typical_worth", "by_points", "stalled") and (
            unlike or figure != "deck_1"
        ):
            yield Finding("difference", figure, difference.p_not_zero())
    for card, theirs in counterparts(figures, other).items():
        for figure, difference in _measured(differences(figures.cards[card], theirs)):
            if figure in _COMPARED_FOR_CARDS:
                yield Finding("difference", figure, difference.p_not_zero(), card)


def measured(finding: Finding, versions: Sequence[Figures]) -> Estimate | None:
    """The figure that a finding is about, or its difference between two versions."""
    one, *others = versions
    named = one.cards[finding.card] if finding.card else one.game
    if finding.kind == "difference":
        theirs = counterparts(one, others[0])[finding.card] if finding.card else others[0].game
        named = differences(named, theirs)
    return named[finding.figure]


def counterparts(figures: Figures, other: Figures) -> dict[Card, Named]:
    """For each card, the other version's figures for the card of the same id."""
    by_id = {card.id: named for card, named in other.cards.items()}
    return {card: by_id[card.id] for card in figures.cards if card.id in by_id}


def _measured(named: Named) -> Iterator[tuple[str, Estimate]]:
    return ((name, estimate) for name, estimate in named.items() if estimate)
