import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from samurai_duel import CardSetError, Game, Pool, Rules, load_pool
from samurai_duel.cards import deck_code
from samurai_duel.cards.pool import code_of, problems_of, read_deck
from samurai_duel.formats.pools import is_pool_file
from tests.clans import small_pool

SAMPLES = Path(__file__).parents[1] / "samples"
POOL = Pool.from_dict(small_pool())


def test_two_decks_make_a_set_of_their_own_cards():
    cards = POOL.card_set("East", {"newt": 2, "eel": 2})
    assert [(card.id, card.copies) for card in cards] == [
        ("eel", (2, 2)),
        ("egret", (2, 0)),
        ("newt", (0, 2)),
    ]
    assert Game(1, cards=cards, rules=Rules(opening_hand=2)).legal_actions()
    assert POOL.card_set(code_of(POOL, POOL.decks["west"]), "east") == POOL.card_set("west", "east")


@pytest.mark.parametrize(
    ("deck", "said"),
    [
        ({"eel": 2, "egret": 1}, ["The deck needs 1 more card."]),
        ({"eel": 2, "egret": 2, "newt": 2}, ["The deck has 2 cards too many."]),
        ({"eel": 3, "egret": 1}, ["Eel: a deck may hold 2, not 3."]),
        ({"eel": 2, "wasp": 2}, ["A deck may use 1 clan, and this one has: East, {West}."]),
        ({"eel": 1, "newt": 3}, ["A deck may hold 2 neutral cards, not 3."]),
        ({"eel": 2, "yeti": 2}, ["The pool has no card 'yeti'."]),
    ],
)
def test_an_illegal_deck_is_refused_with_its_cause(deck, said):
    with pytest.raises(CardSetError) as refusal:
        POOL.card_set("east", deck)
    assert str(refusal.value).splitlines() == said


@pytest.mark.parametrize("deck", [None, 3, ["eel"], {"eel": -1}, {"eel": "2"}, "north", "1" * 9999])
def test_what_is_no_deck_is_refused(deck):
    with pytest.raises(ValueError, match=r"deck|copies"):
        POOL.card_set(deck, "east")


@given(st.dictionaries(st.integers(1, 127), st.integers(1, 8), min_size=1, max_size=32))
def test_a_code_holds_any_deck(deck):
    assert deck_code.decode(deck_code.encode(deck, "p"), "p") == deck


def test_a_code_is_read_as_people_type_it_and_a_slip_is_noticed():
    code = code_of(POOL, POOL.decks["east"])
    assert code == "1090hc5"
    typed = f" {code[:3]}-{code[3:]} ".upper().replace("0", "O").replace("9", "۹")
    assert read_deck(POOL, typed) == POOL.decks["east"]
    for wrong in (code[:-1], code[:-2], code.replace("9", "8")):
        with pytest.raises(ValueError, match="mistyped"):
            read_deck(POOL, wrong)
    with pytest.raises(ValueError, match="another pool"):
        read_deck(Pool.from_dict(small_pool(id="other")), code)


def test_a_code_outlasts_a_change_to_its_pool_and_marks_what_is_gone():
    code, data = code_of(POOL, POOL.decks["east"]), POOL.to_dict()
    changed = Pool.from_dict(data | {"cards": data["cards"][:0:-1], "decks": data["decks"][1:]})
    deck = read_deck(changed, code)
    assert deck == {"egret": 2, "#1": 2}
    assert [card for card, _ in problems_of(changed, deck)] == ["#1"]


def test_a_pool_of_format_1_opens_whole():
    assert load_pool(SAMPLES / "pool-1.json").to_dict() == POOL.to_dict()
    assert json.loads((SAMPLES / "pool-1.json").read_text(encoding="utf-8")) == POOL.to_dict()


@pytest.mark.parametrize("start", ['"pool": 1', '"pool": "۱"', '"clans": []'])
def test_a_file_that_is_meant_as_a_pool_is_not_read_as_a_card_set(tmp_path, start):
    (file := tmp_path / "pool.json").write_text(f'{{{start}, "cards": []}}', encoding="utf-8")
    assert is_pool_file(file)


def test_a_card_may_give_its_clan_by_the_name_that_made_its_id():
    data = small_pool()
    data["clans"] = [*data["clans"], {"name": "Far North"}]
    data["cards"] = [*data["cards"], data["cards"][0] | {"name": "Elk", "clan": "Far North"}]
    data["cards"][-1]["number"] = 99
    assert Pool.from_dict(data).to_dict()["cards"][-1]["clan"] == "far-north"


def test_a_deck_may_give_its_cards_by_name():
    data = POOL.to_dict()
    data["cards"][0]["name"] = {"en": "Moray Eel", "fa": "مارماهی"}
    for name in ("Moray Eel", "مارماهی", "EEL"):
        data["decks"][0]["cards"] = {name: 2, "Egret": 2}
        assert Pool.from_dict(data).decks == POOL.decks
    data["decks"][0]["cards"] = {"eel": 2, "Moray Eel": 2}
    with pytest.raises(CardSetError, match="has 'eel' too"):
        Pool.from_dict(data)


def test_a_faulty_clan_is_told_once_and_not_for_each_card():
    data = POOL.to_dict()
    data["clans"][0]["colour"] = "red"
    with pytest.raises(CardSetError, match="colour") as refusal:
        Pool.from_dict(data)
    assert len(refusal.value.problems) == 1


def with_card(**changes):
    first, *others = small_pool()["cards"]
    return {"cards": [first | changes, *others]}


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"pool": 2}, "newer"),
        ({"limit": {}}, "Did you mean 'limits'"),
        ({"limits": {"size": 33}}, "size must be a whole number from 1 to 32"),
        ({"decks": []}, "at least one deck"),
        ({"decks": [{"name": "A", "cards": {"eel": 2}}]}, "decks 1 ('A'): The deck needs 2 more"),
        (with_card(clan="easy"), "cards 1 ('Eel'): clan can't be 'easy'. Did you mean 'east'?"),
        (with_card(number=9), "cards 3 ('Wasp'): An earlier one has 9 too."),
        (with_card(name="Newt"), "An earlier one has 'newt' too."),
        (with_card(copies=9), "copies must be a whole number from 1 to 8"),
        (with_card(effect="fly"), "cards 1 ('Eel')"),
    ],
)
def test_a_faulty_pool_is_refused_with_the_place_and_the_cause(changes, said):
    with pytest.raises(CardSetError) as refusal:
        Pool.from_dict(small_pool(**changes))
    assert said in str(refusal.value)
