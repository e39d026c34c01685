import copy
import pickle
import subprocess
import sys
from collections import Counter
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from samurai_duel import CardSet, Game, IllegalAction, Rules, make_bot
from samurai_duel.rl import GymEnv, env
from tests.programs import require
from tests.stories import samurai

SETTINGS = [
    {},
    {"cards": CardSet.bundled("clans"), "rules": Rules(abilities="every-turn", turn_limit=6)},
    {"rules": Rules.preset("as-written")},
]
END = Game().parse("end")


@pytest.mark.filterwarnings("ignore::UserWarning", "ignore::DeprecationWarning")
@pytest.mark.parametrize("setting", SETTINGS)
def test_pettingzoos_own_tests_pass(setting):
    from pettingzoo.test import api_test, render_test, seed_test  # noqa: PLC0415 (it warns)

    api_test(env(**setting), num_cycles=300)
    seed_test(lambda: env(**setting))
    render_test(lambda render_mode: env(**setting, render_mode=render_mode))


@pytest.mark.parametrize(("seed", "limit"), [(1, 200), (2, 200), (3, 4)])
def test_each_agent_gets_its_reward_once_and_sees_the_end(seed, limit):
    rules = Rules(turn_limit=limit)
    duel, game, bot = env(rules=rules), Game(seed, rules=rules), make_bot("greedy")
    duel.reset(seed=seed)
    rewards, ends, kept = Counter(), {}, []
    for agent in duel.agent_iter():
        seen, reward, terminated, truncated, _ = duel.last()
        view = game.view(int(agent[-1]))
        kept.append((seen, duel.encoding.observe(view), duel.encoding.mask(view)))
        rewards[agent] += reward
        if terminated or truncated:
            ends[agent] = terminated, truncated
            duel.step(None)
        else:
            action = bot.choose(duel.view(agent))
            duel.step(action)
            game.apply(action)
    assert list(ends.values()) == [(limit == 200, limit != 200)] * 2
    expected = {0: [1, -1], 1: [-1, 1], None: [0, 0]}[game.result.winner]
    assert [rewards["player_0"], rewards["player_1"]] == expected
    for seen, observation, mask in kept:
        assert (
            (seen["observation"] == observation).all(),
            (seen["action_mask"] == mask).all(),
        ) == (True, True)


def test_pettingzoo_names_an_action_outside_the_mask_and_renders_no_hand():
    duel = env(render_mode="ansi")
    duel.reset(seed=1)
    with pytest.raises(IllegalAction, match=rf"Action {END} \(end\) .* mask.* 9 \(skip\)"):
        duel.step(END)
    assert "hand 6" in duel.render()
    assert not any(card.id in duel.render() for card in CardSet.standard())


def test_an_environment_can_be_copied_and_goes_on_alike():
    duel = env()
    duel.reset(seed=1)
    twins = [duel, copy.deepcopy(duel), pickle.loads(pickle.dumps(duel))]
    for each in twins:
        each.step(9)
        each.reset()
    assert len({each.last()[0]["observation"].tobytes() for each in twins}) == 1


@pytest.mark.filterwarnings("ignore:An action outside", "ignore:.*alternative render modes")
@pytest.mark.parametrize("setting", SETTINGS)
def test_gymnasiums_own_check_passes(setting):
    check_env(GymEnv("search:5", render_mode="ansi", **setting))


def episode(gym, seed):
    seen, info = gym.reset(seed=seed)
    steps = [seen]
    while True:
        assert (gym.action_masks() == info["action_mask"]).all()
        seen, reward, terminated, truncated, info = gym.step(np.flatnonzero(gym.action_masks())[0])
        steps.append(seen)
        if terminated or truncated:
            return np.array(steps), reward, terminated, truncated
        assert reward == 0


def test_a_gym_episode_repeats_with_its_seed_and_ends_with_its_reward():
    gym = GymEnv("search:20", seat=1)
    (steps, reward, *ending), again = episode(gym, 1), episode(gym, 1)
    mine, theirs = (steps[-1][gym.encoding.parts[f"{side}_points"]][0] for side in ("my", "their"))
    assert (steps.tolist(), ending) == (again[0].tolist(), [True, False])
    assert (reward, max(mine, theirs)) == (np.sign(mine - theirs), 1)
    assert steps[:, gym.encoding.parts["seat"]].all()
    assert episode(GymEnv(make_bot("greedy"), rules=Rules(turn_limit=2)), 1)[1:] == (0, False, True)


def test_ignoring_the_mask_in_gym_loses_or_raises():
    gym, strict = GymEnv(), GymEnv(illegal="raise")
    for each in (gym, strict):
        each.reset(seed=1)
    with pytest.raises(ValueError, match=r"\(end\) is not in the action mask") as error:
        strict.step(END)
    with pytest.warns(RuntimeWarning, match="action mask"):
        _, reward, terminated, _, info = gym.step(END)
    assert (reward, terminated, info["error"]) == (-1, True, str(error.value))


def test_an_action_may_be_an_array_of_one_and_a_lost_deal_is_passed_over():
    setting = {"cards": CardSet.from_dict({"cards": [samurai("a", copies=[5, 9])]})}
    gym, duel = GymEnv(illegal="raise", **setting), env(**setting)
    for seed in range(6):
        duel.reset(seed=seed)
        duel.step(np.array([0]))
        gym.reset(seed=seed)
        assert (gym.step(np.array([0]))[1], duel.last()[1]) == (0, 0)


def test_the_training_example_saves_a_bot_that_can_be_named(tmp_path, monkeypatch):
    require(find_spec("sb3_contrib"), "sb3-contrib and PyTorch")
    example = Path(__file__).parents[2] / "examples" / "maskable_ppo.py"
    monkeypatch.syspath_prepend(example.parents[1])
    monkeypatch.chdir(tmp_path)
    printed = subprocess.check_output(
        [sys.executable, example, "--steps", "1", "--games", "2"], text=True
    )
    assert "after training" in printed
    view = Game(1, first=0).view(0)
    assert make_bot("examples.maskable_ppo:Learned").choose(view) in view.legal_actions()
