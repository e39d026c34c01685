"""A player's own decks: checking, filling, trying out and keeping them."""

from collections import Counter
from itertools import chain

from samurai_duel.bots.builtin import Bot, GreedyBot, play_to_the_end
from samurai_duel.bots.trained import NetBot
from samurai_duel.cards.card import Card
from samurai_duel.cards.deck_limits import Deck
from samurai_duel.cards.pool import (
    MOST_PROBLEMS,
    clan_of,
    code_of,
    listing_of,
    problems_of,
    read_deck,
)
from samurai_duel.common import checks
from samurai_duel.common.messages import InputError, Message
from samurai_duel.engine.core import COMPILED
from samurai_duel.engine.game import Game
from samurai_duel.engine.rules import DEFAULT_RULES, Rules
from samurai_duel.series.score import Tally
from samurai_duel.session import payloads
from samurai_duel.session import progress_types as types
from samurai_duel.session.errors import SessionError
from samurai_duel.session.progress import (
    MOST_DECKS,
    SavedDeck,
    checked_deck_id,
    checked_deck_name,
    editing,
)
from samurai_duel.session.scenarios import pool, recruits
from samurai_duel.session.store import ProgressStore
from samurai_duel.text.language import in_each_language as words

TRIAL_GAMES = 200


def pool_payload() -> types.Pool:
    def card(each: Card) -> types.PoolCard:
        listing = listing_of(pool(), each.id)
        face = payloads.face(each, DEFAULT_RULES)
        return {"face": face, "clan": listing and listing.clan, "most": each.copies[0]}

    return {
        "id": pool().id,
        "name": payloads.in_both(pool().name),
        "size": pool()._limits.size,
        "head_start": pool().head_start,
        "most_neutral": pool()._limits.neutral,
        "clans": [
            {"id": id, "name": payloads.in_both(name), "about": about and payloads.in_both(about)}
            for id, name, about in pool()._clans.values()
        ],
        "cards": [card(each) for each in (*recruits(), *pool())],
        "starters": [
            {"id": id, "name": payloads.in_both(pool()._deck_names[id]), "cards": dict(deck)}
            for id, deck in pool().decks.items()
        ],
    }


def check(given: object) -> types.CheckedDeck:
    """Of a starter's name, a code or a mapping."""
    deck = read_deck(pool(), given)
    problems = problems_of(pool(), deck)[:MOST_PROBLEMS]
    return {
        "cards": deck,
        "clan": clan_of(pool(), deck),
        "problems": [{"card": card, "words": words(problem)} for card, problem in problems],
        "code": None if problems else code_of(pool(), deck),
        "filled": filled(deck),
    }


def filled(deck: Deck) -> dict[str, int]:
    """From its clan's starter deck, and then from the rest of the pool. Nothing is taken out."""
    starters, limits = pool().decks, pool()._limits
    clan = clan_of(pool(), deck) or next(iter(starters))
    fitting = {id: each for id, each in pool()._listings.items() if each.clan in (clan, None)}
    wanted = starters[clan], {id: each.most for id, each in fitting.items()}
    # A copy of each kind comes before a second of any.
    by_copy = (sorted((copy, id) for id in some for copy in range(some[id])) for some in wanted)
    found = Counter(deck)
    for copy, card in chain(*by_copy):
        neutral = sum(found[id] for id, each in fitting.items() if each.clan is None)
        has_room = found.total() < limits.size and (fitting[card].clan or neutral < limits.neutral)
        if has_room and found[card] <= copy:
            found[card] += 1
    return read_deck(pool(), found)


def trial(given: object, against: str) -> types.Trial:
    """The same deals every time, so that a change in the figure is the deck's."""
    cards = pool().card_set(read_deck(pool(), given), checks.word("against", against, pool().decks))
    rules = Rules(head_start=pool().head_start)
    # Uncompiled, the network would take minutes.
    bots: list[Bot] = [NetBot(seat) if COMPILED else GreedyBot() for seat in (0, 1)]
    winners: Counter[int | None] = Counter()
    for number in range(TRIAL_GAMES):
        game = Game(number, cards=cards, rules=rules, first=number % 2)
        play_to_the_end(game, bots)
        winners[game.result.winner if game.result else None] += 1
    tally = Tally(winners[0], winners[1], winners[None])
    low, high = tally.interval
    return {
        "against": against,
        "games": TRIAL_GAMES,
        "share": tally.score,
        "margin": (high - low) / 2,
    }


def _payload(deck_id: str, deck: SavedDeck) -> types.Deck:
    return {**check(deck.cards), "id": deck_id, "name": deck.name, "version": deck.version}


def list_decks(store: ProgressStore, player: str) -> list[types.Deck]:
    with editing(store, player) as progress:
        return [_payload(*each) for each in progress.decks.items()]


def save(
    store: ProgressStore, player: str, deck_id: str, name: str, cards: object, version: int | None
) -> types.Deck:
    """`version` is that of the deck which it replaces, and None for a new one."""
    new = SavedDeck(checked_deck_name(name), read_deck(pool(), cards))
    with editing(store, player) as progress:
        old = progress.decks.get(checked_deck_id(deck_id))
        if old is None and len(progress.decks) >= MOST_DECKS:
            raise too_many_decks()
        if old and (old.name, old.cards) == (new.name, new.cards):
            return _payload(deck_id, old)
        if old and old.version != version:
            problem = Message("This deck was changed elsewhere while you were editing it.")
            raise SessionError("changed-elsewhere", problem)
        progress.decks[deck_id] = new._replace(version=old.version + 1 if old else 0)
        return _payload(deck_id, progress.decks[deck_id])


def too_many_decks() -> InputError:
    return InputError(Message("You can keep {most} decks. Delete one first.", most=MOST_DECKS))


def delete(store: ProgressStore, player: str, deck_id: str) -> None:
    with editing(store, player) as progress:
        progress.decks.pop(deck_id, None)
