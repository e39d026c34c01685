"""Games between decks of a pool: all that a worker does. It needs only the standard library."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import chain
from typing import Any, NamedTuple

from samurai_duel.bots.registry import bot_maker
from samurai_duel.cards.card import Card, Name
from samurai_duel.cards.card_set import CardSet, unchecked_set
from samurai_duel.engine import codes, events
from samurai_duel.engine.game import Game
from samurai_duel.engine.layout import Layout
from samurai_duel.engine.notation import notation_of
from samurai_duel.engine.rules import Rules
from samurai_duel.network.files import general_network
from samurai_duel.network.inference import Inference
from samurai_duel.workshop.lab.games import game_keys
from samurai_duel.workshop.lab.network_games import NetworkGames
from samurai_duel.workshop.lab.ratios import Ratio, ratio_of, total

FEW_POINTS = 3  # that the loser of a one-sided game earns, at most
_DRAWN, _REVEALED, _USES = 0, 3, 4  # as in `NetworkGames.uses`
_NETWORK_GAMES_A_ROUND, _SEARCH_GAMES_A_ROUND = 1000, 10

Copies = tuple[int, ...]  # a deck, as a count for each of the pool's cards
# By measure: wins (of seat 0), first_player, choice_attacks, one_sided and turns. A card's
# `revealed_key` has the share of seat 0's draws of it that were revealed.
Ratios = dict[str, Ratio]


class _Played(NamedTuple):
    first: int
    winner: int
    turns: int
    points: list[int]
    attacks: int
    choice_attacks: int
    drawn: list[int]  # by seat 0, of each kind
    revealed: list[int]


@dataclass(frozen=True)
class DeckTrial:
    """Each pairing plays `games`, in one round or several. No two games share a seed."""

    cards: tuple[Card, ...]
    rules: Rules
    pairings: tuple[tuple[Copies, Copies], ...]
    games: int
    bot: str
    key: int

    @property
    def rounds_a_pairing(self) -> int:
        return -(-self.games // self._games_a_round)

    @property
    def _games_a_round(self) -> int:
        return _NETWORK_GAMES_A_ROUND if self.bot == "net" else _SEARCH_GAMES_A_ROUND

    def batches(self, numbers: range) -> Iterator[range]:
        size = max(self._games_a_round // self.games // 2, 1)
        return (numbers[start : start + size] for start in range(0, len(numbers), size))

    def play(self, numbers: range) -> list[Ratios]:
        return [self._play_round(number) for number in numbers]

    def identity(self) -> object:
        cards = [card.to_dict() for card in self.cards]
        return [cards, self.rules.to_dict(), self.pairings, self.games, self.bot, self.key]

    def restored(self, data: Any) -> Ratios:
        return {name: Ratio._make(sums) for name, sums in dict(data).items()}

    def _play_round(self, number: int) -> Ratios:
        pairing, part = divmod(number, self.rounds_a_pairing)
        start, size = part * self._games_a_round, self._games_a_round
        numbers = range(pairing * self.games, (pairing + 1) * self.games)[start : start + size]
        decks = zip(self.cards, *self.pairings[pairing], strict=True)
        used = tuple(replace(card, copies=(a, b)) for card, a, b in decks if a or b)
        cards = unchecked_set(Name("", ""), used)
        play = self._by_network if self.bot == "net" else self._by_bots
        return _ratios(cards, self.rules.head_start, list(play(cards, numbers)))

    def _by_network(self, cards: CardSet, numbers: range) -> Iterator[_Played]:
        # Few pairings come twice, so the caches of layouts and foldings are left alone.
        network = general_network().fold(cards, replace(self.rules, head_start=0))
        inference = Inference(network, Layout(cards, self.rules))
        orders = [list(range(sum(card.copies[seat] for card in cards))) for seat in (0, 1)]
        games = NetworkGames(inference, orders, codes.NOBODY, self.rules.points_to_win)
        games.uncounted_seat = 1
        for number in numbers:
            games.play(number % 2, *game_keys(self.key, number)[:2])
            end, uses = games.state, games.uses.tolist()
            attacks = games.attacks, games.choice_attacks
            counts = uses[_DRAWN::_USES], uses[_REVEALED::_USES]
            yield _Played(number % 2, end.winner, end.turn, [*end.points], *attacks, *counts)

    def _by_bots(self, cards: CardSet, numbers: range) -> Iterator[_Played]:
        maker, notation = bot_maker(self.bot), notation_of(cards)
        for number in numbers:
            deal, *keys = game_keys(self.key, number)
            game = Game(deal, cards=cards, rules=self.rules, first=number % 2)
            bots, targets = [maker(key) for key in keys], []
            while game.result is None:
                legal = game.legal_actions()
                action = bots[game.player].choose(game.view(game.player)) if legal[1:] else legal[0]
                if (move := notation.move(action)).verb == "attack":
                    moves = map(notation.move, legal)
                    targets.append(sum(each[:2] == move[:2] for each in moves))
                game.apply(action)
            yield _counted(game, number % 2, targets)


def _counted(game: Game, first: int, targets: list[int]) -> _Played:
    """`targets` has the number of legal ones at each attack."""
    view = game.view(0)
    drawn, revealed = [0] * len(game.cards), [0] * len(game.cards)
    for event in view.history:
        if isinstance(event, events.Drew) and event.card and event.seat == 0:
            drawn[game.cards.index(event.card)] += 1
        elif isinstance(event, events.Revealed | events.Ambushed) and event.seat == 0:
            revealed[game.cards.index(event.card)] += 1
    winner = game.result.winner if game.result else None
    attacks = len(targets), sum(count > 1 for count in targets)
    seat = codes.NOBODY if winner is None else winner
    points = [side.points for side in view.sides]
    return _Played(first, seat, view.turn, points, *attacks, drawn, revealed)


def _ratios(cards: CardSet, head_start: int, games: list[_Played]) -> Ratios:
    def score(game: _Played, seat: int) -> float:
        return 0.5 if game.winner == codes.NOBODY else game.winner == seat

    def is_one_sided(game: _Played) -> bool:
        if game.winner == codes.NOBODY:
            return False
        given = head_start if game.winner == game.first else 0
        return game.points[1 - game.winner] - given <= FEW_POINTS

    ratios = {
        "wins": ratio_of([score(game, 0) for game in games]),
        "first_player": ratio_of([score(game, game.first) for game in games]),
        "choice_attacks": ratio_of(
            [game.choice_attacks for game in games], [game.attacks for game in games]
        ),
        "one_sided": ratio_of([is_one_sided(game) for game in games]),
        "turns": ratio_of([game.turns for game in games]),
    }
    drawn = zip(*(game.drawn for game in games), strict=True)
    revealed = zip(*(game.revealed for game in games), strict=True)
    for card, parts, wholes in zip(cards, revealed, drawn, strict=True):
        if card.copies[0]:
            ratios[revealed_key(card)] = ratio_of(parts, wholes)
    return ratios


def revealed_key(card: Card) -> str:
    return f"revealed {card.id}"


def merged(results: Iterable[Ratios]) -> Ratios:
    listed = list(results)
    names = dict.fromkeys(chain.from_iterable(listed))
    return {name: total(each[name] for each in listed if name in each) for name in names}
