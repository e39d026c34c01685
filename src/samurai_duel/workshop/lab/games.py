"""Playing rounds: all that a worker does. It needs only the standard library."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from samurai_duel.bots.builtin import ACTION_EFFORT, SearchBot, play_to_the_end
from samurai_duel.bots.trained import folded
from samurai_duel.cards.card_set import CardSet, unchecked_set
from samurai_duel.engine import codes, events, native
from samurai_duel.engine.game import Game
from samurai_duel.engine.layout import layout_of
from samurai_duel.network.files import general_network
from samurai_duel.network.inference import Inference
from samurai_duel.workshop.lab.network_games import NetworkGames
from samurai_duel.workshop.lab.trial import BLANK, NET, Arm, Trial, weaker

USES = {
    "drawn": events.Drew,
    "placed": events.Placed,
    "paid": events.Paid,
    "revealed": events.Revealed,
}
_COLUMN: dict[type, int] = {event: column for column, event in enumerate(USES.values())}
_COLUMN[events.Ambushed] = _COLUMN[events.Revealed]  # either way, the card was played
# What else takes time, as so many turns of a bot's playouts.
_PAIR_OF_KINDS_EFFORT, _LOOK_EFFORT = 60, 20
_GAMES_A_BATCH, _FEWEST_ROUNDS = 400, 16


class Outcome(NamedTuple):
    """Seats are `NOBODY` for none. `effort` stands for time, but is the same on every machine."""

    winner: int
    reason: str
    turns: int
    points: list[int]
    effort: int
    halfway_first: int = codes.NOBODY
    uses: tuple[int, ...] = ()  # by kind, and within it as in `USES`
    line: tuple[int, ...] = ()  # the kinds that a network revealed in its winning turn, sorted


class TrialRounds(NamedTuple):
    """A trial as a runner's `Work`. A round gives an outcome for each arm."""

    trial: Trial

    def batches(self, numbers: range) -> Iterator[range]:
        """A network's games are so short that several rounds make one task."""
        size = max(_GAMES_A_BATCH // len(self.trial.arms), _FEWEST_ROUNDS)
        size = size if self.trial.iterations == NET else 1
        return (numbers[start : start + size] for start in range(0, len(numbers), size))

    def play(self, numbers: range) -> list[list[Outcome]]:
        return play_rounds(self.trial, numbers)

    def identity(self) -> object:
        trial = self.trial
        versions = [(cards.to_dict(), rules.to_dict()) for cards, rules in trial.versions]
        return [Outcome._fields, versions, trial.arms, trial.iterations, trial.key]

    def restored(self, data: Any) -> list[Outcome]:
        return [Outcome._make([*row, tuple(line)]) for *row, line in data]


def play_rounds(trial: Trial, numbers: range) -> list[list[Outcome]]:
    play = _by_network if trial.iterations == NET else _by_search
    arms = zip(trial.arms, _card_sets(trial), strict=True)
    by_arm = [list(play(trial, arm, cards, numbers)) for arm, cards in arms]
    return list(map(list, zip(*by_arm, strict=True)))


@lru_cache(maxsize=4)
def _card_sets(trial: Trial) -> list[CardSet]:
    return [trial.cards_of(arm) for arm in trial.arms]


def game_keys(key: int, number: int) -> list[int]:
    """The deal's, and one for each seat's bot."""
    return [native.random_word(key, 3 * number + word) for word in range(3)]


def _by_network(trial: Trial, arm: Arm, cards: CardSet, numbers: range) -> Iterator[Outcome]:
    whole, rules = trial.versions[arm.version]
    # The network is folded for the whole set, with one blank more in each deck.
    read = tuple(
        replace(BLANK, copies=(1, 1)) if card.id == BLANK.id else whole[card.id] for card in cards
    )
    network = folded(general_network(), unchecked_set(whole.name, read), rules)
    orders = [_draw_order(trial, arm, cards, seat) for seat in (0, 1)]
    greedy_seat = 1 - arm.seat if arm.role == "skill" else codes.NOBODY
    inference = Inference(network, layout_of(cards, rules))
    games = NetworkGames(inference, orders, greedy_seat, halfway(rules.points_to_win))
    end, each_action = games.state, _LOOK_EFFORT + len(cards) + len(cards) ** 2 // 40
    for number in numbers:
        deal, key, _ = game_keys(trial.key, number)
        games.play(arm.first(number), deal, key)
        ending = codes.ENDINGS[end.ending]
        effort = each_action * games.actions + ACTION_EFFORT
        outcome = Outcome(end.winner, ending, end.turn, [*end.points], effort)
        if arm.role == "plain":
            uses = tuple(games.uses[: len(USES) * len(whole)])
            is_won_in_turn = ending == "points" and end.winner == end.player
            line = tuple(sorted(games.line)) if is_won_in_turn else ()
            outcome = outcome._replace(halfway_first=games.halfway_first, uses=uses, line=line)
        yield outcome


def _draw_order(trial: Trial, arm: Arm, cards: CardSet, seat: int) -> list[int]:
    """A deck's cards, with each blank just behind the kind that it stands for."""
    deck = [kind for kind, card in enumerate(cards) for _ in range(card.copies[seat])]
    blanks = [bit for bit, kind in enumerate(deck) if cards[kind].id == BLANK.id]
    replaced = trial.replaced_in(arm) if seat == arm.seat else []
    places = dict(zip(reversed(blanks), replaced, strict=False))
    return sorted(range(len(deck)), key=lambda bit: (places.get(bit, deck[bit]), bit in places))


def _by_search(trial: Trial, arm: Arm, cards: CardSet, numbers: range) -> Iterator[Outcome]:
    return (_play(trial, arm, cards, number) for number in numbers)


def _play(trial: Trial, arm: Arm, cards: CardSet, number: int) -> Outcome:
    deal, *keys = game_keys(trial.key, number)
    iterations = [trial.iterations] * 2
    if arm.role == "skill":
        iterations[1 - arm.seat] = weaker(trial.iterations)
    bots = [SearchBot(key, budget) for key, budget in zip(keys, iterations, strict=True)]
    game = Game(deal, cards=cards, rules=trial.versions[arm.version].rules, first=arm.first(number))
    effort = play_to_the_end(game, bots)
    end = game.view(None)
    assert game.result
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
