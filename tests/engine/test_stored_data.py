"""Positions, records and card sets from outside: each fault is named, and none crashes."""

import copy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from samurai_duel import Game, replay
from samurai_duel.common.messages import InputError
from tests.random_games import finished_game
from tests.stories import play, table, whole_deck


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
        ({"format": 3, "novelty": 1}, "Format 3 is newer"),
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
