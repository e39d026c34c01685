import json
import pickle
import random

import numpy as np
import pyspiel
import pytest
from open_spiel.python import rl_environment
from open_spiel.python.algorithms import (
    cfr,
    evaluate_bots,
    exploitability,
    generate_playthrough,
    mcts,
)

from samurai_duel import Game, IllegalAction, Script, events, make_bot
from samurai_duel.rl import (
    ISMCTS,
    SMALL_GAMES,
    Encoding,
    FromOpenSpiel,
    open_spiel_game,
    register_open_spiel,
    to_open_spiel,
)
from tests.random_games import random_game
from tests.stories import table
from tests.twins import twins_with_history

TINY = "samurai_duel(cards=tiny,opening_hand=1,points_to_win=2,turn_limit=3,placing=compulsory)"


def setting(seed):
    return random_game(seed).cards, random_game(seed).rules


def states(game, seed):
    state, rng = game.new_initial_state(), random.Random(seed)
    while not state.is_terminal():
        yield state
        state.apply_action(rng.choice(state.legal_actions()))
    yield state


def seen_by(state, player):
    return (
        state.information_state_string(player),
        state.observation_string(player),
        state.observation_tensor(player),
        state.current_player(),
        state.legal_actions() if state.current_player() == player else None,
    )


@pytest.mark.parametrize(
    "name",
    [
        "samurai_duel",
        "samurai_duel(cards=clans,abilities=declared)",
        "samurai_duel(cards=shadows)",
        "samurai_duel(recall=8)",
        TINY,
    ],
)
def test_open_spiels_own_test_passes(name):
    register_open_spiel()
    pyspiel.random_sim_test(pyspiel.load_game(name), num_sims=2, serialize=True, verbose=False)


@pytest.mark.parametrize("seed", range(12))
def test_it_is_the_same_game_with_any_cards_and_rules(seed):
    cards, rules = setting(seed)
    *_, end = states(open_spiel_game(cards, rules), seed)
    first, *moves = end.full_history()
    draws = [
        [
            event.card
            for event in end.view(seat).history
            if event.to_dict()["type"] == "drew" and event.seat == seat
        ]
        for seat in (0, 1)
    ]
    game = Game(0, cards=cards, rules=rules, first=first.action, dealer=Script(*draws))
    lost = [
        each for each in end.view(0).history if isinstance(each, events.Plundered | events.Raided)
    ]
    game._picker = Script(*([each.card for each in lost if each.seat == seat] for seat in (0, 1)))
    for move in moves:
        if move.player >= 0:
            assert game.player == move.player
            game.apply(move.action)
    assert end.returns() == {0: [1, -1], 1: [-1, 1], None: [0, 0]}[game.result.winner]
    assert end.observation_tensor(1) == Encoding(cards, rules).observe(game.view(1)).tolist()


def test_a_draws_chances_are_those_of_the_deck():
    state = open_spiel_game().new_initial_state()
    for move in (1, 1):  # seat 1 begins, and seat 0 draws a Swordsman
        state.apply_action(move)
    assert state.chance_outcomes()[:2] == [(0, 2 / 14), (1, 2 / 14)]
    assert state.action_to_string(pyspiel.PlayerId.CHANCE, 2) == "draw archer"
    with pytest.raises(ValueError, match="chance outcomes"):
        state.apply_action(9)


def test_an_illegal_action_is_named_and_changes_nothing():
    state = next(each for each in states(open_spiel_game(), 1) if not each.is_chance_node())
    before = state.history(), str(state)
    with pytest.raises(IllegalAction, match=r"\(end\) is not in the action mask"):
        state.apply_action(Game().parse("end"))
    assert (state.history(), str(state)) == before


@pytest.mark.parametrize("seed", [0, 2, 3])
def test_a_clone_or_a_serialised_state_is_equal_and_independent(seed):
    game = open_spiel_game(*setting(seed))
    for number, state in enumerate(states(game, seed)):
        if number % 17 or state.is_terminal():
            continue
        before = seen_by(state, 0), seen_by(state, 1), state.history()
        restored = pyspiel.deserialize_game_and_state(pyspiel.serialize_game_and_state(game, state))
        for twin in (state.clone(), restored[1], pickle.loads(pickle.dumps(state))):
            assert (seen_by(twin, 0), seen_by(twin, 1), twin.history()) == before
            twin.apply_action(twin.legal_actions()[0])
        assert (seen_by(state, 0), seen_by(state, 1), state.history()) == before


@pytest.mark.parametrize("seed", range(16))
def test_a_resampled_state_is_a_twin(seed):
    for number, state in enumerate(states(open_spiel_game(*setting(seed)), seed)):
        if number % 7 and number > 3:
            continue
        player = number % 2
        twin = state.resample_from_infostate(player, random.Random(1).random)
        assert seen_by(twin, player) == seen_by(state, player)
        again = twin.resample_from_infostate(player, random.Random(1).random)
        assert again.history() == twin.history()  # so nothing of the true cards is left in it


def test_resampling_does_change_the_hidden_cards():
    state = next(each for each in states(open_spiel_game(), 1) if not each.is_chance_node())
    sampler = pyspiel.UniformProbabilitySampler(1, 0.0, 1.0)
    assert (
        len(
            {
                state.resample_from_infostate(0, sampler).information_state_string(1)
                for _ in range(9)
            }
        )
        == 9
    )


@pytest.mark.parametrize("player", [-1, -4, 2])
def test_only_a_seat_can_be_resampled_for(player):
    *_, state = states(open_spiel_game(), 1)
    with pytest.raises(ValueError, match="player must be"):
        state.resample_from_infostate(player, random.random)


def test_a_game_survives_pickling_and_gives_a_playthrough():
    game = pickle.loads(pickle.dumps(open_spiel_game(*setting(2))))
    assert game.new_initial_state().view(0).cards == setting(2)[0]
    assert "IsTerminal() = True" in generate_playthrough.playthrough(TINY, None, seed=1)


def test_an_information_state_recalls_every_earlier_one():
    earlier = ""
    for state in states(open_spiel_game(), 1):
        now = state.information_state_string(0)
        assert now.startswith(earlier)
        earlier = now
    assert {"drew 1 ?", "turn-ended 0"} < set(now.splitlines())


def test_rl_environment_gets_the_observation_unless_the_game_has_a_recall():
    def extra_inputs(game):
        env = rl_environment.Environment(game)
        return len(env.reset().observations["info_state"][0]) - env.game.observation_tensor_size()

    register_open_spiel()
    games = [open_spiel_game(), open_spiel_game(recall=8), open_spiel_game(*SMALL_GAMES["bluff"])]
    for each in (games, pickle.loads(pickle.dumps(games)), map(str, games)):
        assert [extra_inputs(game) > 0 for game in each] == [False, True, True]
    assert extra_inputs("samurai_duel") == extra_inputs(TINY) == 0


def test_cfr_solves_the_tiny_set():
    register_open_spiel()
    game = pyspiel.load_game(TINY)
    solver = cfr.CFRPlusSolver(game)
    before = exploitability.exploitability(game, solver.average_policy())
    for _ in range(8):
        solver.evaluate_and_update_policy()
    assert exploitability.exploitability(game, solver.average_policy()) < before / 10


def test_their_search_is_repeatable_and_sees_no_hidden_card(capfd):
    choices = [
        [ISMCTS(seed, 8).choose(game.view(0)) for seed in range(4)] for game in twins_with_history()
    ]
    assert choices[0] == choices[1]
    assert len(set(choices[0])) > 1
    python_mcts = FromOpenSpiel(
        lambda game, _: mcts.MCTSBot(game, 1.4, 4, mcts.RandomRolloutEvaluator())
    )
    assert python_mcts.choose(Game(1, first=0).view(0)) in Game(1, first=0).legal_actions()
    assert capfd.readouterr().err == ""


def test_their_bots_meet_ours_in_their_loop_and_in_our_match(samurai, tmp_path):
    game = open_spiel_game()
    bots = [to_open_spiel(make_bot("search:50", 1)), pyspiel.make_uniform_random_bot(1, 1)]
    assert evaluate_bots.evaluate_bots(
        game.new_initial_state(), bots, np.random.RandomState(1)
    ) == [1, -1]
    (tmp_path / "theirs.py").write_text(
        "import pyspiel\nfrom samurai_duel.rl import FromOpenSpiel\n\n"
        "def uniform():\n"
        "    return FromOpenSpiel(lambda _, seat: pyspiel.make_uniform_random_bot(seat, 1))\n"
    )
    ran = samurai(
        "match", "greedy", "theirs:uniform", "--games", 8, "--jobs", 1, "--seed", 1, "--json"
    )
    assert json.loads(ran.out)["score"] > 0.7


def test_a_game_from_a_position_has_no_history_to_give_their_bots():
    with pytest.raises(ValueError, match="began with a deal"):
        FromOpenSpiel(lambda game, seat: None).choose(table().view(0))


def test_a_small_game_can_be_named_and_brings_its_rules():
    register_open_spiel()
    game = pyspiel.load_game("samurai_duel(cards=bluff,turn_limit=3)")
    cards, rules = SMALL_GAMES["bluff"]
    for each in (game, pyspiel.load_game(str(game)), pickle.loads(pickle.dumps(game))):
        view = each.new_initial_state().view(0)
        assert (view.cards, view.rules.to_dict()) == (cards, rules.to_dict() | {"turn_limit": 3})
