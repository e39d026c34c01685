"""Gymnasium by name, and its vector environment."""

import gymnasium
import numpy as np
import pytest
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers import vector as wrappers

from samurai_duel import Game, Rules, make_bot, rl
from samurai_duel.engine import native


def make(games=8, **options):
    return gymnasium.make_vec("SamuraiDuel-v0", games, **options)


def test_it_is_made_by_name_and_its_spaces_take_its_masks():
    one, many = gymnasium.make("SamuraiDuel-v0", illegal="raise"), make(illegal="raise")
    one.reset(seed=1)
    _, info = many.reset(seed=1)
    one.action_space.seed(1)
    many.action_space.seed(1)
    for _ in range(5):
        one.step(one.action_space.sample(one.action_masks()))
        for mask in (many.action_masks, lambda: tuple(many.action_masks())):
            seen, *_, info = many.step(many.action_space.sample(mask()))
    assert (one.action_masks().dtype, info["action_mask"].dtype) == (np.bool_, np.int8)
    assert seen in many.observation_space


@pytest.mark.parametrize("dtype", [np.float32, np.uint8])
def test_it_plays_the_very_games_that_game_does_against_greedy(dtype):
    env, bot = make(16, seat=1, dtype=dtype), make_bot("greedy")
    seen, info = env.reset(seed=3)
    key = int(np.random.default_rng(3).integers(2**63))
    games = {at: Game(native.random_word(native.random_word(key, at), 0)) for at in range(16)}
    rewards = terminated = None
    while games:
        actions = env.random_actions()
        for at, game in list(games.items()):
            while game.result is None and game.player == 0:
                game.apply(bot.choose(game.view(0)))
            assert (seen[at] == env.encoding.observe(game.view(1))).all()
            assert np.flatnonzero(info["action_mask"][at]).tolist() == game.legal_actions()
            if game.result is None:
                game.apply(int(actions[at]))
            else:
                assert (rewards[at], terminated[at]) == (2 * game.result.winner - 1, True)
                del games[at]
        seen, rewards, terminated, _, info = env.step(actions)


@pytest.mark.parametrize("opponent", ["random", "net", "search:1"])
@pytest.mark.parametrize("mode", list(AutoresetMode))
def test_each_autoreset_mode_keeps_its_rules_under_the_standard_wrappers(mode, opponent):
    bare = make(
        4, opponent=opponent, autoreset_mode=mode, rules=Rules(turn_limit=6, points_to_win=3)
    )
    env, over_at = wrappers.RecordEpisodeStatistics(bare), rl.Encoding().parts["step"].start + 5
    (_, info), was_over, episodes = env.reset(seed=1), np.zeros(4, bool), 0
    env.action_space.seed(1)
    for _ in range(60):
        actions = env.action_space.sample(tuple(info["action_mask"]))
        seen, rewards, terminated, truncated, info = env.step(actions)
        over = terminated | truncated
        assert (np.abs(rewards) == terminated).all()
        assert (seen[:, over_at] == over * (mode != AutoresetMode.SAME_STEP)).all()
        if over.any():
            episodes += over.sum()
            assert (info["episode"]["r"][over] == rewards[over]).all()
            if mode == AutoresetMode.SAME_STEP:
                assert [each[over_at] for each in info["final_obs"][over]] == [1] * over.sum()
            elif mode == AutoresetMode.DISABLED:
                masks = info["action_mask"]
                again, info = env.reset(options={"reset_mask": over})
                info["action_mask"] = np.where(over[:, None], info["action_mask"], masks)
                assert (again[~over] == seen[~over]).all()
        assert mode != AutoresetMode.NEXT_STEP or not (over & was_over).any()
        was_over = over
    assert episodes > 8


def test_a_seed_repeats_and_an_action_outside_the_mask_loses_or_raises():
    env = wrappers.DictInfoToList(wrappers.NormalizeReward(wrappers.NormalizeObservation(make())))
    env.reset(seed=1)
    assert len(env.step(env.unwrapped.random_actions())[4]) == 8
    env = make(opponent="random")
    first, second, third = (env.reset(seed=seed)[0] for seed in (1, None, 1))
    assert (first == third).all() and (first != second).any()  # noqa: PT018
    actions = env.random_actions()
    actions[2] = -1
    with pytest.warns(RuntimeWarning, match="action mask"):
        _, rewards, terminated, _, info = env.step(actions)
    assert (rewards[2], terminated[2], "Game 2" in info["error"][2]) == (-1, True, True)
    (strict := make(illegal="raise")).reset()
    with pytest.raises(ValueError, match="not in the action mask"):
        strict.step([-1] * 8)


def test_an_opponent_that_is_not_compiled_leaves_the_masks_where_they_are():
    many = gymnasium.make_vec("SamuraiDuel-v0", 2, opponent="search:1")
    _, info = many.reset(seed=1)
    assert (many.action_masks() == info["action_mask"]).all()


def played(env, seed):
    """By game, the observations of several episodes."""
    first = env.reset(seed=seed)[0]
    return np.stack([first, *(env.step(env.random_actions())[0] for _ in range(150))], 1)


@pytest.mark.parametrize("opponent", ["random", "greedy"])
def test_in_a_list_of_seeds_each_game_follows_its_own(opponent):
    together = played(make(4, opponent=opponent), [5, 6, None, 5])
    five, six = (played(make(1, opponent=opponent), seed)[0] for seed in (5, 6))
    assert [(each == five).all() for each in together] == [True, False, False, True]
    assert (together[1] == six).all()


def test_a_list_of_seeds_heeds_the_reset_mask_and_fixes_later_resets():
    env, twin = make(2), make(2)
    first, _ = (each.reset(seed=[5, 6])[0] for each in (env, twin))
    assert (env.reset()[0] == (later := twin.reset()[0])).all()
    seen, _ = env.reset(seed=[5, 6], options={"reset_mask": np.array([False, True])})
    assert (seen == [later[0], first[1]]).all()
    with pytest.raises(ValueError, match="must have 2, not 3"):
        env.reset(seed=[1, 2, 3])
