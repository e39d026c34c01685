"""The exact tools, against OpenSpiel, linear programming and games that are really played."""

import hashlib
import json
import pickle
import random
from pathlib import Path

import pytest
from open_spiel.python import policy
from open_spiel.python.algorithms import cfr, exploitability

from benchmarks.exact import as_table
from benchmarks.pure_strategies import best_guarantee
from samurai_duel import CardSet, Game, Rules, make_bot, play_match, rl
from samurai_duel.bots.builtin import play_to_the_end
from samurai_duel.series.score import Tally
from samurai_duel.series.splits import SplitScore
from tests.series import users_bots
from tests.stories import samurai, tactic

LOOKOUT = rl.SMALL_GAMES["lookout"]
# Spying, a random loss, a reshuffle and a fresh hand each tell a seat something in their own way.
TANGLED = (
    CardSet.from_dict(
        {
            "cards": [
                samurai("a", power=1, copies=3, cost=0),
                tactic("b", "spy, plunder 1", copies=[1, 0], cost=0),
            ]
        }
    ),
    Rules(opening_hand=1, points_to_win=2, turn_limit=4, placing="compulsory"),
)


class Coin:
    """`random`, with no policy."""

    def __init__(self, seed=0):
        self._random = random.Random(seed)

    def choose(self, view):
        return self._random.choice(view.legal_actions())


def histories(state):
    return 1 + sum(histories(state.child(action)) for action in state.legal_actions())


@pytest.mark.parametrize("setting", [LOOKOUT, TANGLED])
def test_sizes_exploitability_and_cfr_agree_with_open_spiel(setting):
    ours, theirs = rl.ExactGame(*setting), rl.open_spiel_game(*setting)
    assert ours.histories == histories(theirs.new_initial_state())
    choices = policy.TabularPolicy(theirs).legal_actions_mask.sum(1)
    assert ours.information_sets == (choices > 1).sum()
    for name in ("random", "greedy", "net"):
        wanted = exploitability.exploitability(theirs, as_table(theirs, make_bot(name)))
        assert ours.exploitability(name).value == pytest.approx(wanted, abs=1e-6)
    solver = cfr.CFRPlusSolver(theirs)
    for _ in range(3):
        solver.evaluate_and_update_policy()
    wanted = exploitability.exploitability(theirs, solver.average_policy())
    assert ours.solve(3).exploitability == pytest.approx(wanted, abs=1e-6)


def test_the_smallest_game_needs_a_mixed_strategy_and_cfr_finds_its_value():
    game = rl.ExactGame(*LOOKOUT)
    found, value = game.solve(2000), best_guarantee(game, 0, is_pure=False)
    assert value == pytest.approx(-0.75)
    assert abs(found.value - value) <= 2 * found.exploitability < 1e-3
    assert best_guarantee(game, 0, is_pure=True) == pytest.approx(-0.875)
    assert rl.ExactGame(*LOOKOUT).exploitability(found.bot).value == pytest.approx(
        found.exploitability
    )


def test_a_pickled_solution_plays_as_well():
    game = rl.ExactGame(*LOOKOUT)
    solution = pickle.loads(pickle.dumps(game.solve(20)))
    assert game.exploitability(solution.bot).value == pytest.approx(solution.exploitability)


def test_a_best_response_wins_what_it_says_in_real_games():
    cards, rules = rl.SMALL_GAMES["bluff"]
    exact, total = rl.ExactGame(cards, rules), 0
    bots = exact.best_response("greedy"), make_bot("greedy")
    for seed in range(4000):
        game, seat = Game(seed, cards=cards, rules=rules), seed % 2
        play_to_the_end(game, bots[::-1] if seat else bots)
        total += {seat: 1, None: 0}.get(game.result.winner, -1)
    assert exact.exploitability("greedy").value == 0.15625 == pytest.approx(total / 4000, abs=0.04)
    with pytest.raises(ValueError, match="own game"):
        bots[0].choose(Game(1, first=0).view(0))


def test_sampling_errs_both_ways_and_closes_in():
    game = rl.ExactGame(*LOOKOUT)
    true = game.exploitability("random").value
    rough, fine = (game.exploitability(Coin(), samples=each) for each in (2, 400))
    assert rough.held_out < rough.value > true + 0.05
    assert (fine.held_out, fine.value) == pytest.approx((true, true), abs=0.04)


@pytest.mark.parametrize("answer", [{}, {0: 0.5}, {9999: 1}, [1], {0: float("nan")}])
def test_a_policy_that_is_none_is_named(answer):
    bot = Coin()
    bot.policy = lambda view: answer
    with pytest.raises(ValueError, match=r"Coin.*a dict"):
        rl.ExactGame(*LOOKOUT).exploitability(bot)


def test_what_is_no_working_bot_is_named():
    game, raising, illegal = rl.ExactGame(*LOOKOUT), Coin(), Coin()
    raising.policy, illegal.choose = lambda view: 1 / 0, lambda view: 999
    for bot, cause in (
        (game.solve(1), "Solution.*no method choose"),
        (Coin, "Coin.*a class"),
        (raising, "Coin.*ZeroDivisionError"),
        (illegal, "Coin.*999, which is not one of"),
    ):
        with pytest.raises(ValueError, match=cause):
            game.exploitability(bot)
    with pytest.raises(ValueError, match="module:Class"):
        play_match(Coin(), "greedy", 1)


def test_a_game_that_is_too_large_or_too_long_is_refused():
    with pytest.raises(ValueError, match=r"some \de\d\d+ histories"):
        rl.ExactGame()
    with pytest.raises(ValueError, match="limit for exact answers is 20"):
        rl.ExactGame(*rl.SMALL_GAMES["bluff"], most_histories=20_000)
    endless = CardSet.from_dict({"cards": [tactic("a", "draw 1", copies=3, cost=9)]})
    with pytest.raises(ValueError, match="too long"):
        rl.ExactGame(endless, Rules(opening_hand=1, hand_limit=1, turn_limit=1000))


def test_the_small_games_and_the_splits_never_change():
    def digest(settings):
        text = json.dumps([[cards.to_dict(), rules.to_dict()] for cards, rules in settings])
        return hashlib.sha256(text.encode()).hexdigest()[:12]

    train, test = map(rl.load_split, ("train", "test"))
    assert list(map(digest, (rl.SMALL_GAMES.values(), train, test))) == [
        "d9416a933f65",
        "1910a765fc13",
        "5baeb6585bea",
    ]
    assert (len(train), len(test), isinstance(test[0][0], CardSet)) == (1000, 50, True)
    assert not {cards for cards, _ in train} & {cards for cards, _ in test}


def test_the_commands(samurai):
    solved = json.loads(samurai("solve", "bluff", "--iterations", 300, "--json").out)
    assert (solved["histories"], round(solved["first_player_value"], 2)) == (24_463, 0.12)
    assert "0.156250" in samurai("exploit", "greedy", "bluff").out
    assert "samples" in samurai("exploit", "search:2", "lookout", "--samples", 2).out
    assert "--learn" in samurai("exploit", "greedy").err
    assert "night-raid" in samurai("solve", "nothing").err
    scored = json.loads(
        samurai(
            "score",
            "greedy",
            "--against",
            "random",
            "--sets",
            4,
            "--games",
            20,
            "--jobs",
            1,
            "--json",
        ).out
    )
    assert (scored["games"], len(scored["sets"]), scored["interval_over_sets"]) == (80, 4, None)
    assert "--games needs --learn" in samurai("exploit", "greedy", "bluff", "--games", 9).err
    samurai("match", "random", "greedy", "--games", 1, "--cards", "bluff", "--out", "one.jsonl")
    game = Game.from_record(json.loads(Path("one.jsonl").read_text(encoding="utf-8"))["record"])
    assert (game.cards, game.rules) == rl.SMALL_GAMES["bluff"]


def test_sets_that_all_agree_prove_no_certainty():
    lost = SplitScore([Tally(losses=4)] * 10)
    assert lost.interval_over_sets == lost.total.interval == pytest.approx((0, 0.088), abs=0.001)


@pytest.mark.parametrize(("name", "times"), [("Counted", 1), ("ready_made", 0)])
def test_a_bot_that_takes_no_seed_is_made_once_at_most(name, times):
    before = users_bots.Counted.made
    rl.ExactGame(*LOOKOUT).exploitability(f"{users_bots.__name__}:{name}", samples=2)
    assert users_bots.Counted.made - before == times


@pytest.mark.parametrize("name", ["MisusesOurs", "MisusesALibrary"])
def test_a_failure_names_a_line_of_the_bots_own(name):
    with pytest.raises(ValueError, match=r"failed at \S*users_bots.py:\d+: "):
        rl.ExactGame(*LOOKOUT).exploitability(f"{users_bots.__name__}:{name}")


def test_a_network_for_another_set_is_refused_with_advice_that_fits(samurai):
    bot = f"net@{Path(__file__).parents[1] / 'samples' / 'network-1.safetensors'}"
    assert samurai("exploit", bot, "lookout").err.startswith("The network was trained for other")
    assert "use samurai match" in samurai("score", bot).err
    with pytest.raises(ValueError, match="use GeneralEncoding"):
        rl.Encoding().observe(Game(1, cards=LOOKOUT[0]).view(0))
