"""Games in which each side brings a deck of the four clans."""

import secrets
from dataclasses import replace

from samurai_duel.cards.pool import legal_deck
from samurai_duel.common.messages import InputError, Message
from samurai_duel.session.errors import SessionError
from samurai_duel.session.scenarios import pool
from samurai_duel.table.setup import FRIEND, Setup


def with_decks(setup: Setup, mine: object, theirs: object, has_head_start: bool) -> Setup:
    """Each is a starter's name, a code or a mapping. With none, a bot takes any starter."""
    if mine is None:
        raise InputError(Message("{what} is missing.", what="deck"))
    if not (has_head_start or setup.rules.head_start):
        head_start = min(pool().head_start, setup.rules.points_to_win - 1)
        setup = replace(setup, rules=replace(setup.rules, head_start=head_start))
    deck = legal_deck(pool(), mine)
    if setup.opponent != FRIEND:
        other = secrets.choice([*pool().decks]) if theirs is None else theirs
        return replace(setup, cards=pool().card_set(deck, legal_deck(pool(), other)))
    if theirs is not None:
        raise InputError(Message("A friend brings their own deck."))
    empty = {"player": setup.first, "step": "place"}
    return replace(setup, start={"position": empty}, host_deck=deck)


def dealt(setup: Setup, guest_deck: object) -> Setup:
    if guest_deck is None:
        raise InputError(Message("Choose a deck to bring to this game."))
    cards = pool().card_set(setup.host_deck or {}, legal_deck(pool(), guest_deck))
    return replace(setup, start={"first": setup.first}, cards=cards, host_deck=None)


def check_dealt(setup: Setup) -> None:
    if setup.host_deck is not None:
        raise SessionError("not-dealt", Message("The cards are dealt once your friend has joined."))
