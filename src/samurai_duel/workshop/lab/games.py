"""Playing one round: all that a worker does. It needs only the standard library."""

from functools import lru_cache
from typing import NamedTuple

from samurai_duel.bots.builtin import SearchBot
from samurai_duel.cards.card_set import CardSet
from samurai_duel.engine import codes, events, native
from samurai_duel.engine.game import Game
from samurai_duel.workshop.lab.trial import WEAKER_BY, Arm, Trial

USES = {
    "drawn": events.Drew,
    "placed": events.Placed,
    "paid": events.Paid,
    "revealed": events.Revealed,
}
_COLUMN: dict[type, int] = {event: column for column, event in enumerate(USES.values())}
_COLUMN[events.Ambushed] = _COLUMN[events.Revealed]  # either way, the card was played
# What else takes time, as so many turns of a bot's playouts.
_ACTION_EFFORT, _PAIR_OF_KINDS_EFFORT = 200, 60


class Outcome(NamedTuple):
    """Seats are `NOBODY` for none. `effort` stands for time, but is the same on every machine."""

    winner: int
    reason: str
    turns: int
    points: list[int]
    effort: int
    halfway_first: int = codes.NOBODY
    uses: tuple[int, ...] = ()  # by kind, and within it as in `USES`


def play_round(trial: Trial, number: int) -> list[Outcome]:
    arms = zip(trial.arms, _card_sets(trial), strict=True)
    return [_play(trial, arm, cards, number) for arm, cards in arms]


@lru_cache(maxsize=4)
def _card_sets(trial: Trial) -> list[CardSet]:
    return [trial.cards_of(arm) for arm in trial.arms]


def _play(trial: Trial, arm: Arm, cards: CardSet, number: int) -> Outcome:
    deal, *keys = (native.random_word(trial.key, 3 * number + word) for word in range(3))
    iterations = [trial.iterations] * 2
    if arm.role == "skill":
        iterations[1 - arm.seat] = weaker(trial.iterations)
    bots = [SearchBot(key, budget) for key, budget in zip(keys, iterations, strict=True)]
    game = Game(deal, cards=cards, rules=trial.versions[arm.version].rules, first=arm.first(number))
    actions = 0
    while game.result is None:
        legal = game.legal_actions()
        game.apply(bots[game.player].choose(game.view(game.player)) if legal[1:] else legal[0])
        actions += 1
    end = game.view(None)
    effort = sum(bot.effort for bot in bots) + _ACTION_EFFORT * actions
    outcome = Outcome(
        codes.NOBODY if game.result.winner is None else game.result.winner,
        game.result.reason,
        end.turn,
        [side.points for side in end.sides],
        effort + _PAIR_OF_KINDS_EFFORT * len(cards) ** 2,
    )
    if arm.role != "plain":
        return outcome
    return outcome._replace(halfway_first=_halfway_first(game, arm.first(number)), uses=_uses(game))


def weaker(iterations: int) -> int:
    return max(iterations // WEAKER_BY, 1)


def halfway(points_to_win: int) -> int:
    return (points_to_win + 1) // 2


def _halfway_first(game: Game, first: int) -> int:
    points = [0, 0]
    changes = (events.Scored, events.Shamed)
    scored = (event for event in game.view(None).history if isinstance(event, changes))
    for event in (events.Scored(1 - first, game.rules.head_start), *scored):
        points[event.seat] += event.points if isinstance(event, events.Scored) else -event.points
        if points[event.seat] >= halfway(game.rules.points_to_win):
            return event.seat
    return codes.NOBODY


def _uses(game: Game) -> tuple[int, ...]:
    counts = [0] * (len(USES) * len(game.cards))
    for seat in (0, 1):
        for event in game.view(seat).history:
            if type(event) in _COLUMN and (facts := vars(event))["seat"] == seat:
                counts[len(USES) * game.cards.index(facts["card"]) + _COLUMN[type(event)]] += 1
    return tuple(counts)
