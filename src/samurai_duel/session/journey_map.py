"""What a journey's seed settles: its map, its rivals' strength, and the cards that it offers."""

from functools import lru_cache
from typing import NamedTuple

from samurai_duel.cards.deck_limits import Deck
from samurai_duel.engine import seeds
from samurai_duel.session import scenarios
from samurai_duel.session.scenarios import BOSS, BOSS_TWIST, pool, shuffled

WIDTHS = (2, 3, 2, 3, 2, 3, 2, 1)  # the duels to choose from at each stage
RANKS = 5
OFFERED = 3
FIRST_CARDS = 7  # of the clan's own, in the deck that a journey begins with
# A rival's level, and the recruits in its deck. Each stage is a step up, and so is each rank.
STRENGTHS = (
    *(("novice", recruits) for recruits in (12, 11, 10, 9, 8, 7)),
    *(("greedy", recruits) for recruits in (8, 7, 6, 5)),
    *(("scout", recruits) for recruits in (5, 4, 3)),
    *(("search", recruits) for recruits in (3, 2, 1)),
    *(("expert", recruits) for recruits in (1, 0)),
    ("master", 0),
)
_STEPS_FOR_A_RANK, _STEPS_FOR_AN_ELITE = 2, 3


class Stop(NamedTuple):
    """A duel on the map. `exits` are places in the next stage. An elite gives two rewards."""

    rival: str
    clan: str
    level: str
    deck: Deck
    twist: str | None
    is_elite: bool
    exits: tuple[int, ...]


@lru_cache(maxsize=64)
def journey_map(seed: int, clan: str, rank: int) -> list[list[Stop]]:
    stages: list[list[Stop]] = []
    twists = iter(shuffled(sorted(scenarios.twists().keys() - {BOSS_TWIST}), seed, "twists"))
    for stage, width in enumerate(WIDTHS[:-1]):
        kinds = shuffled(
            ["plain", "twist" if stage else "plain", "elite"][:width], seed, f"{stage}"
        )
        recent = {stop.rival for earlier in stages[-2:] for stop in earlier}
        rivals = _rivals_for(seed, stage, recent)
        stages.append(
            [
                _stop(
                    rivals[place],
                    stage + _STEPS_FOR_A_RANK * (rank - 1),
                    next(twists) if kind == "twist" else None,
                    kind == "elite",
                    _exits(place, width, WIDTHS[stage + 1]),
                )
                for place, kind in enumerate(kinds)
            ]
        )
    others = [each for each in pool().decks if each != clan]
    boss = scenarios.rivals()[BOSS]._replace(clan=shuffled(others, seed, "boss")[0])
    strength = len(WIDTHS) + _STEPS_FOR_A_RANK * (rank - 1)
    return [*stages, [_stop(boss, strength, BOSS_TWIST, False, ())]]


def _rivals_for(seed: int, stage: int, recent: set[str]) -> list[scenarios.Rival]:
    """Those who suit the stage first."""
    free = (each for each in scenarios.rivals().values() if each.id not in (*recent, BOSS))
    tier = 2 * stage / (len(WIDTHS) - 2)
    return sorted(shuffled(free, seed, f"rivals {stage}"), key=lambda each: abs(each.tier - tier))


def _exits(place: int, width: int, next_width: int) -> tuple[int, ...]:
    ahead = (place, place + 1) if next_width > width else (place - 1, place)
    return tuple(each for each in ahead if 0 <= each < next_width)


def _stop(
    rival: scenarios.Rival, strength: int, twist: str | None, is_elite: bool, exits: tuple[int, ...]
) -> Stop:
    assert rival.clan
    level, recruits = STRENGTHS[min(strength + _STEPS_FOR_AN_ELITE * is_elite, len(STRENGTHS) - 1)]
    deck = scenarios.rival_deck(rival, rival.clan, recruits)
    return Stop(rival.id, rival.clan, level, deck, twist, is_elite, exits)


def first_deck(clan: str) -> dict[str, int]:
    return scenarios.with_recruits(scenarios.simplest_first(clan)[:FIRST_CARDS])


def offer(seed: int, clan: str, beaten: str, deck: Deck) -> list[str]:
    """One card of the player's clan, one of that or of no clan, and one of the beaten rival's."""
    listings = shuffled(pool()._listings.values(), seed, "offer")
    with_room = [each for each in listings if deck.get(each.card.id, 0) < each.most]
    found: list[str] = []
    for clans in ([clan], [clan, None], [beaten]):
        fresh = (each for each in with_room if each.card.id not in found)
        found.append(min(fresh, key=lambda each: each.clan not in clans).card.id)
    return found


def number_of(seed: str) -> int:
    return seeds.derive(0, f"journey {seed}")
