"""A pool's study: its starter decks against each other, and the decks that can be built."""

import math
import re
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from samurai_duel.bots.builtin import MAX_ITERATIONS
from samurai_duel.cards.card import Card
from samurai_duel.cards.pool import Pool, code_of
from samurai_duel.common import checks, spelling
from samurai_duel.common.messages import InputError, Message, shown
from samurai_duel.engine import seeds
from samurai_duel.engine.rules import Rules
from samurai_duel.workshop.lab import pool_targets as targets
from samurai_duel.workshop.lab.deck_games import Copies, DeckTrial, Ratios, merged, revealed_key
from samurai_duel.workshop.lab.deck_search import DeckSearch, search_games
from samurai_duel.workshop.lab.deck_space import DeckSpace
from samurai_duel.workshop.lab.plan import FEWEST_GAMES, MOST_GAMES, USUAL_SEED
from samurai_duel.workshop.lab.pool_targets import Check
from samurai_duel.workshop.lab.ratios import Measured
from samurai_duel.workshop.lab.runners import Runner
from samurai_duel.workshop.lab.stages import Progress

NET_GAMES, SLOW_BOT_GAMES = 2400, 100
_BEST_DECK_TIMES = 3  # as many games, since every card's gap is measured from it
_SLOW_BOT_COST = 400  # a rough guess at one game's time, in the network's games


@dataclass(frozen=True)
class PoolPlan:
    """`games` are for each question. The search for decks is always the network's."""

    pool: Pool
    rules: Rules
    bot: str = "net"
    seed: int = USUAL_SEED
    games: int = NET_GAMES
    with_cards: bool = True

    def __post_init__(self) -> None:
        checks.whole_number("--games", self.games, FEWEST_GAMES, MOST_GAMES)

    @property
    def search_effort(self) -> float:
        return self.games / _usual_games(self.bot)


def asked_plan(
    pool: Pool, rules: Rules, bot: str | None, seed: int, games: int | None, with_cards: bool
) -> PoolPlan:
    bot = "net" if bot is None else _read_bot(bot)
    return PoolPlan(
        pool, rules, bot, seed, _usual_games(bot) if games is None else games, with_cards
    )


def _usual_games(bot: str) -> int:
    return NET_GAMES if bot == "net" else SLOW_BOT_GAMES


def _read_bot(typed: str) -> str:
    """A budget in seconds would give other games on another machine."""
    named = re.fullmatch("net|(?:search|master):([0-9]{1,9})", spelling.fold(typed))
    if named is None or not 1 <= int(named[1] or 1) <= MAX_ITERATIONS:
        raise InputError(
            Message(
                "A pool's bot is net, or search or master with a number of iterations such as "
                "master:24, not {value}.",
                value=shown(typed),
            )
        )
    return named[0]


class FoundDeck(NamedTuple):
    cards: dict[str, int]
    code: str
    wins: Measured | None  # against the starters


class CardResult(NamedTuple):
    card: Card
    deck: FoundDeck | None  # if any legal deck can hold the card
    gap: Check
    revealed: Check


@dataclass(frozen=True)
class PoolReport:
    plan: PoolPlan
    pairs: list[Check]
    game: list[Check]
    best: FoundDeck
    cards: list[CardResult]
    decks_tried: int
    games_played: int

    @property
    def best_check(self) -> Check:
        return Check("best_deck", self.best.wins, targets.BEST_DECK)

    @property
    def card_checks(self) -> list[Check]:
        return [check for each in self.cards for check in (each.gap, each.revealed)]

    @property
    def misses(self) -> list[Check]:
        everything = (*self.pairs, *self.game, self.best_check, *self.card_checks)
        return [check for check in everything if check.is_missed]


class PoolStudy:
    def __init__(self, plan: PoolPlan, runner: Runner, progress: Progress) -> None:
        self._plan, self._runner, self._progress = plan, runner, progress
        self._cards, self._space = tuple(plan.pool), DeckSpace(plan.pool)
        self._starters = {name: self._space.copies(deck) for name, deck in plan.pool.decks.items()}
        self._trials = self._games = self._spent = 0
        questions = math.comb(len(self._starters), 2) + _BEST_DECK_TIMES
        questions += len(self._cards) * plan.with_cards
        searched = search_games(len(self._cards), plan.search_effort)
        self._expected = questions * plan.games * _cost(plan.bot) + searched

    def run(self) -> PoolReport:
        plan = self._plan
        pairs, game = self.starter_figures()
        key = seeds.derive(plan.seed, "deck search")
        search = DeckSearch(self._space, self._cards, self._sample, key, plan.search_effort)
        best, by_card = search.run(list(self._starters.values()))
        by_card = by_card if plan.with_cards else []
        others = list(dict.fromkeys(deck for deck in by_card if deck and deck != best))
        results = self.against_starters([best], _BEST_DECK_TIMES * plan.games, plan.bot)
        results += self.against_starters(others, plan.games, plan.bot)
        measured = dict(zip([best, *others], results, strict=True))
        cards = [
            self._card_result(card, deck, best, measured)
            for card, deck in zip(self._cards, by_card, strict=False)
        ]
        self._progress(1, self._games)
        found = self._found(best, measured[best])
        return PoolReport(plan, pairs, game, found, cards, len(search.played), self._games)

    def starter_figures(self) -> tuple[list[Check], list[Check]]:
        """Each pair's wins, and the figures of all their games. A lone starter plays itself."""
        starters = self._starters
        names = list(combinations(starters, 2))
        pairings = [(starters[a], starters[b]) for a, b in names]
        pairings = pairings or [(deck, deck) for deck in starters.values()]
        results = self._play(pairings, self._plan.games, self._plan.bot)
        pairs = [
            Check("pair", ratios["wins"].measured(), targets.PAIR, pair)
            for pair, ratios in zip(names, results, strict=False)
        ]
        whole = merged(results)
        return pairs, [
            Check(name, whole[name].measured(math.inf if name == "turns" else 1), target)
            for name, target in targets.GAME.items()
        ]

    def against_starters(self, decks: Sequence[Copies], games: int, bot: str) -> list[Ratios]:
        """Each deck's games are shared evenly among the starters."""
        count = len(self._starters)
        pairings = [(deck, starter) for deck in decks for starter in self._starters.values()]
        results = self._play(pairings, -(-games // count), bot)
        return [merged(results[at : at + count]) for at in range(0, len(results), count)]

    def _sample(self, decks: Sequence[Copies], games: int) -> list[Ratios]:
        return self.against_starters(decks, games, "net")

    def _play(self, pairings: list[tuple[Copies, Copies]], games: int, bot: str) -> list[Ratios]:
        """Every call has seeds of its own. Each deck begins half of the games."""
        self._trials += 1
        key = seeds.derive(self._plan.seed, f"pool trial {self._trials}")
        trial = DeckTrial(
            self._cards, self._plan.rules, tuple(pairings), games + games % 2, bot, key
        )
        results: list[Ratios] = [{} for _ in pairings]
        numbers = range(len(pairings) * trial.rounds_a_pairing)
        with closing(self._runner.play(trial, numbers)) as rounds:
            for number, ratios in enumerate(rounds):
                at, played = number // trial.rounds_a_pairing, int(ratios["wins"].whole)
                results[at] = merged([results[at], ratios])
                self._games += played
                self._spent += played * _cost(bot)
                self._progress(min(self._spent / self._expected, 0.99), self._games)
        return results

    def _found(self, deck: Copies, ratios: Ratios) -> FoundDeck:
        cards = self._space.deck(deck)
        return FoundDeck(cards, code_of(self._plan.pool, cards), ratios["wins"].measured())

    def _card_result(
        self, card: Card, deck: Copies | None, best: Copies, measured: dict[Copies, Ratios]
    ) -> CardResult:
        found = gap = revealed = None
        if deck:
            found, most = self._found(deck, measured[deck]), measured[best]["wins"].measured()
            gap = Measured(0, 0) if deck == best else most and found.wins and most.less(found.wins)
            # A card that returns to the hand may be revealed more often than it is drawn.
            revealed = measured[deck][revealed_key(card)].measured(math.inf)
        return CardResult(
            card,
            found,
            Check("gap", gap, targets.GAP, (card.id,)),
            Check("revealed", revealed, targets.REVEALED, (card.id,)),
        )


def _cost(bot: str) -> int:
    return 1 if bot == "net" else _SLOW_BOT_COST
