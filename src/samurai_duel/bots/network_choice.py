"""Which network the master, the levels and the coach think with, if any."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from samurai_duel.bots.builtin import SearchBot, play_to_the_end
from samurai_duel.bots.trained import NetBot, fitted
from samurai_duel.cards.card_set import CardSet
from samurai_duel.engine import native
from samurai_duel.engine.core import COMPILED
from samurai_duel.engine.game import Game
from samurai_duel.engine.layout import Layout
from samurai_duel.engine.rules import Rules
from samurai_duel.network.files import AnyNetwork, general_network, shipped_network
from samurai_duel.network.model import Network, playing_values

RIVAL_ITERATIONS = 20
_MOST_GAMES = 48
_CLEAR_LEAD = 5  # wins more than losses, or fewer, which ends a check
_MOST_EFFORT = 2_000_000  # of the search, for sets with long games
_MOST_REMEMBERED = 20_000

_leads: dict[int, int] = {}
_users_networks: Callable[[], Iterable[Network]] = tuple


def offer_networks(source: Callable[[], Iterable[Network]]) -> None:
    """For this whole process. One that knows a game comes before the general network."""
    global _users_networks  # noqa: PLW0603
    _users_networks = source


def network_for(layout: Layout, named: AnyNetwork | None = None) -> Network | None:
    """None if the named one doesn't know this game, or the general one doesn't help in it."""
    named = named or usual_network(layout)
    return fitted(layout, named) if named else None


def usual_network(layout: Layout) -> AnyNetwork | None:
    """Where `needs_check`, this takes some tenths of a second."""
    if shipped_network().design.knows(layout):
        return shipped_network()
    own = next((each for each in _users_networks() if each.design.knows(layout)), None)
    return own or (general_network() if general_helps(layout.cards, layout.rules) else None)


def needs_check(layout: Layout) -> bool:
    is_checked = _key(layout.cards, layout.rules) in _leads
    return not (is_checked or shipped_network().design.knows(layout))


def general_helps(cards: CardSet, rules: Rules) -> bool:
    """Whether it holds its own against a small search. Uncompiled, that would take minutes."""
    return not COMPILED or _lead_over_search(cards, replace(rules, head_start=0)) >= 0


def _key(cards: CardSet, rules: Rules) -> int:
    """A hash, so that the cache holds no card set."""
    return hash((*playing_values(cards), replace(rules, head_start=0)))


def _lead_over_search(cards: CardSet, rules: Rules) -> int:
    if (lead := _leads.get(key := _key(cards, rules))) is None:
        if len(_leads) >= _MOST_REMEMBERED:
            _leads.clear()
        lead = _leads[key] = play_check(cards, rules)
    return lead


def play_check(cards: CardSet, rules: Rules) -> int:
    """Wins less losses. Each deal is played from both seats, and is the same everywhere."""
    lead = effort = 0
    for number in range(_MOST_GAMES):
        deal, seat = divmod(number, 2)
        if seat == 0 and (abs(lead) >= _CLEAR_LEAD or effort > _MOST_EFFORT):
            break
        game = Game(deal, cards=cards, rules=rules, first=deal % 2)
        net = NetBot(native.random_word(1, number), general_network())
        search = SearchBot(native.random_word(2, number), RIVAL_ITERATIONS)
        search.cases = 0
        effort += play_to_the_end(game, (search, net) if seat else (net, search), _MOST_EFFORT)
        winner = game.result and game.result.winner
        lead += (winner == seat) - (winner == 1 - seat)
    return lead
