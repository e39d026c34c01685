"""Positions, records and card sets from outside: each fault is named, and none crashes."""

import copy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from samurai_duel import CardSet, CardSetError, Game, replay
from samurai_duel.engine.messages import InputError
from tests.random_games import finished_game
from tests.stories import play, samurai, special, table, tactic, whole_deck


def test_a_position_fills_in_what_is_left_out():
    position = Game.from_position({"sides": [{"hand": ["zen-calm", "archer"]}, {}]}).position()
    mine, theirs = position.pop("sides")
    assert position == {
        **{"turn": 1, "player": 0, "step": "place", "owed": 0},
        **{"aiming": None, "window": True, "result": None},
    }
    assert (mine["hand"], len(mine["deck"])) == (["archer", "zen-calm"], 13)
    assert theirs["deck"] == whole_deck()


def mine(**zones):
    return {"sides": [zones, {}]}


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        (mine(hand=["champion"] * 2), "Too many of champion"),
        (mine(deck=["archer"]), "don't add up"),
        (mine(field=["war-cry"]), "tactic, so it can't be in field"),
        (mine(specials=["archer"]), "can't be in specials"),
        (mine(ready=["archer"]), "ready, but isn't on the field"),
        (mine(field=["archer"], armed=["archer"]), "every-turn"),
        (mine(hand=["archr"]), "Did you mean 'archer'"),
        (mine(points=-1), "points must be"),
        (mine(points=12), "don't fit the result"),
        ({"turn": 201}, "turn must be"),
        ({"step": "pay", "owed": 1}, "hand holds 0"),
        ({"step": "target"}, "aiming"),
        ({"step": "discard"}, "over the limit"),
        ({"step": "over"}, "has a result"),
        ({"playr": 1}, "Did you mean 'player'"),
    ],
)
def test_an_impossible_position_names_its_cause(position, cause):
    with pytest.raises(ValueError, match=cause):
        Game.from_position(position)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 2, "novelty": 1}, "Format 2 is newer"),
        ({"format": None}, "format is missing"),
        ({"actions": ["end"]}, r"Action 1 \('end'\): First place a card"),
        ({"actions": ["fly"]}, "names no action"),
        ({"actions": []}, "more draws than"),
        ({"draws": [[], []]}, "run out too early"),
        ({"draws": [["champion"] * 9] * 2}, "can't draw Champion"),
        ({"result": None}, "result is not the one"),
        ({"rules": {"tie": "defender"}}, "Did you mean 'ties'"),
        ({"start": {}}, "either first or position"),
    ],
)
def test_a_damaged_record_names_its_cause(change, cause):
    with pytest.raises(ValueError, match=cause):
        Game.from_record(finished_game(0).record() | change)


def test_a_record_can_start_from_a_position_and_be_played_on():
    game = play(table({"reserve": ["surprise-attack"]}), "reveal surprise-attack")
    again = Game.from_record(game.record(), seed=5)
    assert again.position() == game.position()
    assert len(list(replay(play(again, "end").record()))) == 3


def test_a_record_holds_no_seed():
    assert "987654321" not in str(Game(seed=987654321).record())


@pytest.mark.parametrize(
    ("card", "cause"),
    [
        (samurai("Shogun"), "belongs to the Shogun"),
        (samurai("a", id="a b"), "letters, digits and hyphens"),
        (samurai("a" * 61), "1 to 60 characters"),
        (samurai("a\x1b[2J"), "plain text"),
        (samurai("a", power=21), "power must be a whole number from 0 to 20"),
        (samurai("a", cost=None), "cost is missing"),
        (samurai("a", copies=[0, 1]), "Deck 1 has 0 cards"),
        (samurai("a", effect="fortify 1"), "Only a special"),
        (tactic("a", "drow 1"), "Did you mean 'draw'"),
        (tactic("a", "draw"), "needs a number"),
        (tactic("a", "topple 2"), "takes no number"),
        (tactic("a", None), "needs an effect"),
        (special("a", "guard 1", power=1), "Only a samurai has power"),
    ],
)
def test_a_bad_card_names_its_cause(card, cause):
    with pytest.raises(CardSetError, match=cause):
        CardSet.from_dict({"cards": [card]})


def test_every_problem_of_a_card_set_is_told_at_once():
    cards = [samurai("a"), samurai("A", cost=10), samurai("b", powr=1)]
    with pytest.raises(CardSetError) as error:
        CardSet.from_dict({"cards": cards})
    problems = str(error.value).splitlines()
    assert [problem[:6] for problem in problems] == ["Card 2", "Card 2", "Card 3"]


def test_the_limits_of_a_card_set():
    with pytest.raises(CardSetError, match="limit is 64"):
        CardSet.from_dict({"cards": [samurai(f"c{n}", copies=1) for n in range(65)]})
    with pytest.raises(CardSetError, match="65 cards"):
        CardSet.from_dict({"cards": [samurai("a", copies=64), samurai("b", copies=1)]})


def paths(data, path=()):
    yield path
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(min(len(data), 3)):
            yield from paths(data[key], (*path, key))


ANYTHING = st.recursive(
    st.none()
    | st.booleans()
    | st.floats()
    | st.integers(-2, 3)
    | st.integers()
    | st.text(max_size=3)
    | st.sampled_from(["archer", "war-cry", "pay", "target", "over", "end", "\ud800"]),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=2), inner, max_size=2)
    ),
    max_leaves=4,
)
RECORD = play(table({"reserve": ["archer"]}, {"field": ["champion"]}), "reveal archer").record()


@settings(max_examples=1500)
@given(st.sampled_from(list(paths(RECORD))[1:]), ANYTHING)
def test_any_damage_is_refused_or_leaves_a_game_that_can_be_finished(path, value):
    record = holder = copy.deepcopy(RECORD)
    for key in path[:-1]:
        holder = holder[key]
    holder[path[-1]] = value
    try:
        game = Game.from_record(record, seed=1)
    except InputError:
        return
    while game.legal_actions():
        game.apply(game.legal_actions()[0])
    assert game.result is not None
