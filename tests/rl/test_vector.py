import multiprocessing
import pickle
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

from samurai_duel import CardSet, Game, IllegalAction, Rules, rl, sample_game
from samurai_duel.engine import native
from samurai_duel.rl import Encoding, VectorEnv
from tests.random_games import moments, random_game
from tests.stories import play, samurai, table
from tests.twins import twins, twins_with_history

FIELDS = ("observation", "mask", "player", "reward", "done", "truncated")


def arrays(batch):
    return [getattr(batch, field).tolist() for field in FIELDS]


def deals(seed, index, **setting):
    stream = native.random_word(seed, index)
    games = (Game(native.random_word(stream, episode), **setting) for episode in range(10**6))
    return (game for game in games if game.result is None)


@pytest.mark.parametrize("seed", range(24))
def test_a_batch_plays_the_very_games_that_game_does(seed):
    setting = {"cards": random_game(seed).cards, "rules": random_game(seed).rules}
    if all(
        sum(card.copies[s] for card in setting["cards"]) <= setting["rules"].opening_hand
        for s in (0, 1)
    ):
        with pytest.raises(ValueError, match="no game has a decision"):
            VectorEnv(3, seed, **setting)
        return
    env, dealers = (
        VectorEnv(3, seed, **setting),
        [deals(seed, index, **setting) for index in range(3)],
    )
    encoding, batch, games = env.encoding, env.reset(), list(map(next, dealers))
    for _ in range(150):
        for index, game in enumerate(games):
            view = game.view(game.player)
            assert batch.player[index] == game.player
            assert np.flatnonzero(batch.mask[index]).tolist() == game.legal_actions()
            assert batch.observation[index].tolist() == encoding.observe(view).tolist()
        assert ((batch.observation >= 0) & (batch.observation <= encoding.high)).all()
        actions = env.random_actions()
        batch = env.step(actions)
        finals = iter(batch.final_observation())
        for index, game in enumerate(games):
            game.apply(actions[index])
            winner = game.result and game.result.winner
            assert batch.reward[index].tolist() == {0: [1, -1], 1: [-1, 1], None: [0, 0]}[winner]
            assert batch.done[index] == bool(game.result)
            assert batch.truncated[index] == bool(
                game.result and game.result.reason == "turn-limit"
            )
            if game.result:
                assert next(finals).tolist() == [
                    encoding.observe(game.view(seat)).tolist() for seat in (0, 1)
                ]
                games[index] = next(dealers[index])


def run(steps=200, **options):
    env = VectorEnv(37, **options)
    batch = env.reset()
    for _ in range(steps):
        env.step(env.random_actions(), out=batch)
    env.close()
    return arrays(batch)


def test_a_seed_gives_the_same_on_any_number_of_threads_and_in_another_process():
    assert run(seed=1) == run(seed=1, threads=2) == run(seed=1, threads=5) != run(seed=2)
    code = "from tests.rl.test_vector import run; print(run(seed=1))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == str(
        run(seed=1)
    )


def test_a_reset_repeats_only_with_its_seed():
    env = VectorEnv(9, seed=1)
    first = arrays(env.reset())
    assert arrays(env.reset()) != first == arrays(env.reset(seed=1))


def test_a_kept_batch_is_unchanged_unless_it_is_handed_back():
    env = VectorEnv(9, seed=1)
    batch = env.reset()
    kept, memory = arrays(batch), batch.observation
    env.step(env.random_actions())
    assert arrays(batch) == kept
    assert env.step(env.random_actions(), out=batch).observation is memory
    assert arrays(batch) != kept
    with pytest.raises(ValueError, match="from this environment"):
        env.step(env.random_actions(), out=VectorEnv(2).reset())


def test_a_batch_whose_arrays_were_swapped_or_locked_is_refused():
    env = VectorEnv(9, seed=1)
    batch = env.reset()
    with pytest.raises(ValueError, match="as they came"):
        env.step(env.random_actions(), out=replace(batch, observation=batch.observation[:1]))
    batch.mask.flags.writeable = False
    with pytest.raises(ValueError, match="as they came"):
        env.step(env.random_actions(), out=batch)


def step_once(env):
    return env.step(env.random_actions())


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_an_environment_goes_on_alike_after_pickling_closing_or_a_fork():
    env = VectorEnv(9, seed=1, threads=2)
    env.reset()
    fork = multiprocessing.get_context("fork")
    told = fork.Queue()
    child = fork.Process(target=lambda: told.put(step_once(env)))
    child.start()
    batches = [told.get(timeout=30), step_once(pickle.loads(pickle.dumps(env)))]
    child.join()
    env.close()
    assert list(map(arrays, batches)) == [arrays(step_once(env))] * 2


@pytest.mark.parametrize("seed", range(8))
def test_a_sampled_game_is_observed_as_the_real_one(seed):
    for game in moments(seed):
        view, encoding = game.view(0), Encoding(game.cards, game.rules)
        guess = sample_game(view, 1).view(0)
        assert (guess.to_dict(), encoding.observe(guess).tolist()) == (
            view.to_dict(),
            encoding.observe(view).tolist(),
        )


@pytest.mark.parametrize("action", [Game().parse("end"), -1, 80, 2**40])
def test_an_action_outside_the_mask_is_named_and_changes_nothing(action):
    env, twin = VectorEnv(4, seed=1), VectorEnv(4, seed=1)
    env.reset().mask[:] = True
    twin.reset()
    actions = env.random_actions()
    with pytest.raises(IllegalAction, match=rf"Game 3: Action {action}.* mask.* 9 \(skip\)"):
        env.step([*actions[:3], action])
    assert arrays(env.step(actions)) == arrays(twin.step(actions))


@pytest.mark.parametrize("actions", [[9], [9.0, 9.0], [[9, 9]], None])
def test_actions_of_the_wrong_shape_are_refused(actions):
    env = VectorEnv(2)
    with pytest.raises(RuntimeError, match="reset"):
        env.step([9, 9])
    env.reset()
    with pytest.raises(ValueError, match="2 integers"):
        env.step(actions)


def test_version_1_of_the_observation_is_what_the_docs_say():
    mine = {"points": 3, "hand": ["archer", "archer"], "field": ["champion"], "rally": 2}
    theirs = {
        "reserve": ["swordsman"],
        "placed": "war-cry",
        "specials": ["zen-calm"],
        "discards": ["ashigaru"],
    }
    encoding = Encoding()
    seen = encoding.observe(table(mine, theirs, turn=50).view(0))
    filled = {
        name: seen[part].tolist() for name, part in encoding.parts.items() if seen[part].any()
    }
    assert (rl.OBSERVATION_VERSION, encoding.size, encoding.parts["their_points"].start) == (
        1,
        185,
        116,
    )
    assert filled == {
        "step": [0, 0, 1, 0, 0, 0],
        "to_move": [1],
        "window": [1],
        "turn": [0.25],
        "hand": [0, 0, 2, 0, 0, 0, 0, 0, 0],
        "my_points": [0.25],
        "my_hand_size": [2],
        "my_deck_size": [12],
        "my_rally": [2],
        "my_in_play": [0, 0, 0, 0, 1, 0, 0, 0, 0],
        "my_ready": [0, 0, 0, 0, 1, 0, 0, 0, 0],
        "my_unseen": [2, 3, 0, 1, 0, 1, 2, 1, 2],
        "their_hand_size": [1],
        "their_deck_size": [10],
        "their_fortify": [1],
        "their_placed_cost": [1, 0, 0, 0],
        "their_reserve_costs": [0, 0, 1, 0],
        "their_in_play": [0, 0, 0, 0, 0, 0, 0, 0, 1],
        "their_discards": [1, 0, 0, 0, 0, 0, 0, 0, 0],
        "their_unseen": [1, 3, 2, 1, 1, 1, 2, 1, 1],
    }


def test_what_a_reshuffle_shows_is_kept_until_it_is_played():
    cards = CardSet.from_dict({"cards": [samurai(name, copies=1, cost=9) for name in "abcd"]})
    rules = Rules(opening_hand=3, hand_limit=2)
    game, encoding = Game(1, cards=cards, rules=rules, first=1), Encoding(cards, rules)

    def counted():
        return encoding.observe(game.view(0))[encoding.parts["their_counted"]].tolist()

    play(game, "skip", "end", "discard a", "discard b", "skip", "end", "discard a")
    assert counted() == [0, 0, 0, 0]
    play(game, "discard b")
    assert counted() == [0, 0, 1, 1]
    play(game, "skip", "end", "discard c")
    assert counted() == [0, 0, 0, 1]


@pytest.mark.parametrize("seed", range(12))
def test_twins_give_the_same_observation_even_from_the_true_state(seed):
    for seat, game, twin in (*twins(seed), (0, *twins_with_history())):
        encoding = Encoding(game.cards, game.rules)
        seen = [encoding._observe(each._state, seat).tolist() for each in (game, twin)]
        assert seen == [encoding.observe(game.view(seat)).tolist()] * 2


@pytest.mark.parametrize(
    ("name", "library", "extra"),
    [
        ("VectorEnv", "numpy", "rl"),
        ("env", "pettingzoo", "rl"),
        ("GymEnv", "gymnasium", "rl"),
        ("register_open_spiel", "pyspiel", "open-spiel"),
    ],
)
def test_a_missing_library_says_what_to_install(monkeypatch, name, library, extra):
    monkeypatch.setitem(sys.modules, library, None)
    with pytest.raises(ImportError, match=rf"{library}.*\[{extra}\]"):
        getattr(rl, name)
