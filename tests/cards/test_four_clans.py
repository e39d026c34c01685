"""What the bundled pool promises. `benchmarks.pool` measures its balance in full."""

import re

import pytest

from samurai_duel import CardSet, Rules
from samurai_duel.cards.card_set import BUNDLED
from samurai_duel.cards.pool import Pool, clan_of
from samurai_duel.formats.emblems import emblems
from samurai_duel.formats.pool_warnings import pool_warnings
from samurai_duel.formats.pools import contents_of
from samurai_duel.text.cards import effect_text
from samurai_duel.workshop.lab.pool_study import PoolPlan, PoolStudy
from samurai_duel.workshop.lab.runners import ThisProcess

POOL = Pool.bundled("four-clans")
RULES = Rules(head_start=POOL.head_start)
CLANS = ["fox", "turtle", "phoenix", "wolf"]


def test_each_clan_has_twelve_cards_and_a_starter():
    clans = [listing.clan for listing in contents_of(POOL).listings.values()]
    assert [clans.count(clan) for clan in (*CLANS, None)] == [12] * 5
    assert [clan_of(POOL, deck) for deck in POOL.decks.values()] == list(POOL.decks) == CLANS


def test_no_card_is_a_better_copy_of_another_or_has_a_part_that_does_nothing():
    assert list(map(str, pool_warnings(POOL, RULES))) == []


def test_no_two_cards_play_alike_or_look_alike():
    plays = {(card.type, card.cost, card.power, card.defence, card.abilities) for card in POOL}
    assert len(plays) == len({card.icon for card in POOL} & set(emblems())) == len(POOL)


def test_its_ids_are_its_own_since_pictures_go_by_them():
    taken = {card.id for name in BUNDLED for card in CardSet.bundled(name)}
    assert not taken & {card.id for card in POOL}


@pytest.mark.parametrize("words", ["name", "flavour"])
def test_every_card_speaks_both_languages(words):
    for english, persian in (getattr(card, words) for card in POOL):
        assert english.isascii()
        assert not re.search("[A-Za-z0-9يك]|(^| )ن?می ", persian)


def test_a_card_is_quickly_read():
    parts = [len(card.abilities) for card in POOL]
    assert max(parts) == 2
    assert parts.count(2) < len(POOL) / 2
    assert max(len(str(effect_text(card, RULES)).split()) for card in POOL) <= 26


def test_the_starters_still_meet_their_targets():
    plan = PoolPlan(POOL, RULES, games=400)
    pairs, game = PoolStudy(plan, ThisProcess(), lambda *_: None).starter_figures()
    assert [check for check in (*pairs, *game) if check.verdict == "missed"] == []
