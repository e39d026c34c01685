"""Compact observations, those of one shape for every set, and OpenSpiel's information states."""

import hashlib
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import pytest

from samurai_duel import CardSet, Game, rl
from samurai_duel.rl.spiel import RECALL
from tests.programs import require
from tests.random_games import random_game
from tests.twins import twins


@pytest.mark.parametrize("seed", range(10))
def test_bytes_times_their_scale_are_the_floats(seed):
    setting = {"cards": random_game(seed).cards, "rules": random_game(seed).rules}
    wide, compact = (rl.VectorEnv(8, 1, **setting, dtype=each) for each in (np.float32, np.uint8))
    floats, small = wide.reset(), compact.reset()
    for _ in range(60):
        assert (small.observation <= compact.encoding.high).all()
        assert np.allclose(
            small.observation * compact.encoding.scale, floats.observation, atol=2e-3
        )
        ends = small.final_observation() * compact.encoding.scale, floats.final_observation()
        assert np.allclose(*ends, atol=2e-3)
        actions = wide.random_actions()
        floats, small = wide.step(actions), compact.step(actions)
    with pytest.raises(ValueError, match="float32 or uint8"):
        rl.VectorEnv(1, dtype=np.int16)


def described(game):
    encoding, view = rl.GeneralEncoding(game.cards, game.rules), game.view(game.player)
    return encoding.observe(view) | {"actions": encoding.describe_actions(view)}


@pytest.mark.parametrize("seed", range(6))
def test_the_general_observation_has_one_shape_and_is_alike_for_twins(seed):
    shapes = {name: part.shape[-1] for name, part in described(Game(1)).items()}
    for seat, *pair in twins(seed):
        if pair[0].result is None and seat == pair[0].player:
            one, other = map(described, pair)
            assert {name: part.shape[-1] for name, part in one.items()} == shapes
            assert len(one["actions"]) == len(pair[0].legal_actions())
            assert all((one[name] == other[name]).all() for name in one)


def test_it_describes_what_a_card_does_and_not_its_name_or_place():
    def rows(cards):
        sides = [
            {"field": ["swordsman"], "ready": ["swordsman"], "reserve": ["archer"]},
            {"field": ["ashigaru"]},
        ]
        game = Game.from_position({"step": "activate", "sides": sides}, cards=cards)
        return dict(zip(game.view(0).legal, described(game)["actions"].tolist(), strict=True))

    data = CardSet.standard().to_dict()
    shuffled = data | {"cards": [card | {"name": "x" + card["id"]} for card in data["cards"][::-1]]}
    usual, other = rows(None), rows(CardSet.from_dict(shuffled))
    assert all(usual[name] == pytest.approx(other[name]) for name in usual)
    assert len(set(map(tuple, usual.values()))) == len(usual) == 3


def test_version_1_of_the_general_observation_keeps_its_columns():
    encoding = rl.GeneralEncoding()
    names = repr((encoding.version, encoding.card_names, encoding.step_names, encoding.zone_names))
    assert hashlib.sha256(names.encode()).hexdigest()[:12] == "7390e78d93f5"


@pytest.mark.parametrize("name", ["lookout", "bluff"])
def test_a_tensor_tells_apart_exactly_the_information_states(name):
    game, pairs = rl.open_spiel_game(*rl.SMALL_GAMES[name]), set()
    states = [game.new_initial_state()]
    while states and len(pairs) < 1500:
        state = states.pop()
        states += map(state.child, state.legal_actions())
        if (seat := state.current_player()) >= 0:
            tensor = np.array(state.information_state_tensor(seat), np.float32)
            pairs.add((state.information_state_string(seat), hash(tensor.tobytes())))
    assert len(dict(pairs)) == len({tensor for _, tensor in pairs}) == len(pairs) > 100
    assert rl.ExactGame(*rl.SMALL_GAMES[name])._tree.longest_log <= RECALL


def test_the_deep_cfr_example_runs():
    require(find_spec("torch") and find_spec("tree"), "PyTorch and dm-tree")
    example = Path(__file__).parents[2] / "examples" / "deep_cfr.py"
    tiny = ["--rounds", "1", "--iterations", "1", "--steps", "40"]
    lines = subprocess.check_output([sys.executable, example, *tiny], text=True).splitlines()
    before, after = (float(line.split()[-1]) for line in lines)
    assert before == pytest.approx(0.393, abs=0.05)  # close to random play
    assert 0 < after != before
