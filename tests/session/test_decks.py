import json
import random

import pytest

from samurai_duel import CardSetError
from samurai_duel.common.messages import InputError
from samurai_duel.session import decks, progress, service
from samurai_duel.session.errors import SessionError
from samurai_duel.session.memory_store import MemoryStore
from samurai_duel.session.scenarios import pool

WOLF = pool().decks["wolf"]


def test_a_deck_is_kept_even_while_it_is_illegal_and_only_for_its_player(store):
    some = dict([*WOLF.items()][:2])
    draft = decks.save(store, "me", "a", " گرگ‌های  من ", some, None)
    assert (draft["name"], draft["clan"], draft["code"]) == ("گرگ‌های من", "wolf", None)
    assert "more cards" in draft["problems"][0]["words"]["en"]
    done = decks.save(store, "me", "a", "Pack", draft["filled"], draft["version"])
    assert decks.check(done["code"])["cards"] == done["cards"]
    assert (decks.list_decks(store, "me"), decks.list_decks(store, "you")) == ([done], [])
    decks.delete(store, "me", "a")
    assert decks.list_decks(store, "me") == []


def test_a_save_from_an_older_version_is_refused_and_a_repeat_is_not(store):
    decks.save(store, "me", "a", "One", {}, None)
    saved = decks.save(store, "me", "a", "Two", {}, 0)
    assert decks.save(store, "me", "a", "Two", {}, 0) == saved
    with pytest.raises(SessionError, match="changed elsewhere"):
        decks.save(store, "me", "a", "Three", {}, 0)
    assert decks.list_decks(store, "me") == [saved]


def test_a_saved_deck_outlasts_the_loss_of_a_card():
    store, (card, copies) = MemoryStore(), next(iter(WOLF.items()))
    decks.save(store, "me", "a", "Pack", WOLF, None)
    store.save_progress("me", store.load_progress("me").replace(f'"{card}"', '"retired"'))
    (deck,) = decks.list_decks(store, "me")
    assert (deck["cards"]["retired"], deck["code"]) == (copies, None)
    assert [problem["card"] for problem in deck["problems"]] == ["retired"]


def test_past_the_limits_nothing_is_saved(monkeypatch):
    monkeypatch.setattr(decks, "MOST_DECKS", 1)
    decks.save(store := MemoryStore(), "me", "a", "", {}, None)
    before = store.load_progress("me")
    for deck_id, name, cards in (
        ("b", "", {}),
        ("a", "x" * 61, {}),
        ("a", "\0", {}),
        ("a/", "", {}),
        ("a", "", dict.fromkeys(map(str, range(200)), 1)),
    ):
        with pytest.raises(InputError):
            decks.save(store, "me", deck_id, name, cards, 0)
    assert store.load_progress("me") == before


def test_filling_makes_any_legal_beginning_a_legal_deck_and_keeps_it():
    rng = random.Random(1)
    for clan in [*pool().decks] * 10:
        own = [id for id, each in pool()._listings.items() if each.clan == clan]
        neutral = [id for id, each in pool()._listings.items() if each.clan is None]
        begun = {card: pool()[card].copies[0] for card in rng.sample(own, rng.randint(1, 4))}
        begun |= dict.fromkeys(rng.sample(neutral, rng.randint(0, 2)), 1)
        done = decks.check(decks.filled(begun))
        assert (done["problems"], done["clan"]) == ([], clan)
        assert all(done["cards"][card] >= copies for card, copies in begun.items())


def test_a_trial_of_a_deck_against_itself_is_even_and_repeats():
    trial = decks.trial("wolf", "wolf")
    assert abs(trial["share"] - 0.5) < 2 * trial["margin"] < 0.15
    assert decks.trial(WOLF, "wolf") == trial


def test_a_game_with_decks_has_the_pools_head_start_unless_another_is_asked_for():
    setup = service.new_setup("greedy", deck=WOLF, opponent_deck="fox")
    assert (setup.cards, setup.rules.head_start) == (
        pool().card_set("wolf", "fox"),
        pool().head_start,
    )
    assert service.new_setup("local", deck="fox", rules={"head_start": 0}).rules.head_start == 0
    assert service.new_setup("local", deck="fox", rules={"points_to_win": 1}).rules.head_start == 0
    with pytest.raises(CardSetError, match="more card"):
        service.new_setup("greedy", deck="fox", opponent_deck={})
    with pytest.raises(InputError, match="not both"):
        service.new_setup("greedy", deck="fox", cards=setup.cards.to_dict())


def test_progress_of_a_newer_format_is_refused_and_left():
    newer = json.dumps({"format": progress.FORMAT + 1})
    (store := MemoryStore()).save_progress("me", newer)
    with pytest.raises(InputError, match="newer"):
        decks.save(store, "me", "a", "", {}, None)
    assert store.load_progress("me") == newer
