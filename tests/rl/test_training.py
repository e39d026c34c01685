import json
import os
from pathlib import Path

import numpy as np
import pytest

if not os.environ.get("CI"):
    pytest.importorskip("torch", reason="This needs PyTorch installed.")

import torch

from samurai_duel import CardSet, Game, Rules, play_match
from samurai_duel.engine.layout import layout_of
from samurai_duel.network.card_features import describe
from samurai_duel.network.files import general_network, network_bytes, read_network
from samurai_duel.network.general import GeneralNetwork
from samurai_duel.network.inference import Inference
from samurai_duel.network.model import GLOBALS
from samurai_duel.rl.training import general_task, run
from samurai_duel.rl.training.collector import Collector
from samurai_duel.rl.training.config import configure
from samurai_duel.rl.training.general_model import GeneralModel, stacked
from samurai_duel.rl.training.model import Model
from samurai_duel.rl.training.ppo import collect
from scripts import train_general
from tests.random_games import language_game, moments
from tests.stories import samurai as warrior

CLANS = Path(__file__).parents[1] / "samples" / "network-1.safetensors"
FAILS_LATE = """
import itertools
calls = itertools.count()
class Bot:
    def choose(self, view):
        return view.legal_actions()[0 if next(calls) < 600 else 999]
"""
QUICK = "--decisions", 21_000, "--jobs", 1


def choices_in(games):
    return [game.copy() for game in games if len(game.legal_actions()) > 1]


def inputs_of(inference, games):
    both = zip(*(inference.inputs(game._state) for game in games), strict=True)
    return [torch.tensor(np.array(each)) for each in both]


def assert_it_plays_so(inference, games, all_logits, values):
    assert values.std() > 0.003
    for game, logits, value in zip(games, all_logits, values, strict=True):
        chances = logits[game.legal_actions()].softmax(0).tolist()
        assert list(inference.policy(game._state).values()) == pytest.approx(chances, abs=2e-4)
        assert inference.value(game._state) == pytest.approx(value.item(), abs=2e-4)


@pytest.mark.parametrize(("seed", "start"), [(0, None), (1, None), (3, None), (2, "general")])
def test_play_and_training_run_the_same_network(seed, start):
    games = choices_in(moments(seed))
    layout = games[0]._state.layout
    config = configure(layout, 1, 1, None, start)
    model = Model(config.design, seed)
    inputs = inputs_of(Inference(model.network(), layout), games)
    if start:
        model.load(config.start)
        assert model.network().weights == config.start.weights
    else:
        model.standardise(inputs[0])
        for name in ("policy", "value.1"):
            model.parameters[name].mul_(10)
    inference = Inference(model.network(), layout)
    assert_it_plays_so(inference, games, *model.run(model.parameters, inputs))


@pytest.mark.parametrize("seed", [112, 113, 114])
def test_folding_gives_the_network_that_training_runs(seed):
    games = choices_in(moments(seed, language_game))
    cards, rules, design = games[0].cards, games[0].rules, general_network().design
    model = GeneralModel(design, seed)
    for name, values in model.parameters.items():
        if name.endswith("bias"):
            values.normal_(0, 0.1, generator=torch.Generator().manual_seed(seed))
        values.copy_((values * (20 if name == "policy" else 1)).bfloat16())
    network = model.network().fold(cards, rules)
    inference, described = Inference(network, games[0]._state.layout), describe(cards, rules)
    features, secrets = (each[None] for each in inputs_of(inference, games))
    inputs = features[..., :GLOBALS], features[..., GLOBALS:], secrets
    sets = stacked(design, [described], torch.float32)
    logits, values = model.run(sets, model.parameters, inputs)
    assert_it_plays_so(inference, games, logits[0], values[0])
    folded = model.fold(model.parameters, sets)
    plain = model.plain_weights(model.parameters, folded, 0, len(described.actions))
    assert torch.allclose(plain, torch.tensor(network.weights), atol=1e-4)


def test_with_full_trust_each_decision_is_credited_with_its_games_result():
    layout = layout_of(CardSet.standard(), Rules())
    inference = Inference(general_network().fold(layout.cards, layout.rules), layout)
    widths = [len(each) for each in inference.inputs(Game(1)._state)]
    played = collect([Collector(inference, 1, True, None)], None, (1, 400), widths, 1.0)
    *_, outcome, sign, carry = played.figures[0, 0, :300].unbind(1)
    for_seat_0 = outcome * sign
    assert for_seat_0.abs().tolist() == pytest.approx([1] * 300, abs=1e-4)
    changes = (for_seat_0[1:] * for_seat_0[:-1] < 0).nonzero()[:, 0]
    assert len(changes) > 0
    assert not carry[changes].any()


def test_the_general_network_trains_and_can_be_named(samurai, monkeypatch):
    monkeypatch.setattr(general_task, "SETS", 2)
    train_general.train(Path("mine.safetensors"), decisions=9000)
    assert isinstance(read_network("mine.safetensors"), GeneralNetwork)
    assert (
        play_match("net@mine.safetensors", "random", 4, cards=CardSet.bundled("siege")).games == 4
    )


def test_a_general_network_trains_on_from_another(samurai, monkeypatch):
    monkeypatch.setattr(general_task, "SETS", 2)
    Path("first").write_bytes(network_bytes(general_network(), {}))
    train_general.train(Path("second"), decisions=3000, start=Path("first"))
    assert play_match("net@second", "greedy", 100, seed=1).score > 0.8


def test_a_network_from_the_general_one_is_strong_at_once(samurai):
    assert samurai("train", "clans", "--from", "general", *QUICK).status == 0
    game = {"cards": CardSet.bundled("clans"), "seed": 1}
    assert read_network("network.safetensors").design.is_from_general
    assert play_match("net@network.safetensors", "net", 400, **game).score > 0.42


def test_self_play_learns_other_cards_and_rules(samurai):
    setting = "clans", "--rule", "points_to_win=6"
    ran = samurai("train", *setting, "--decisions", 150_000, "--jobs", 1, "--json")
    report = json.loads(ran.out)
    assert len(report["curve"]) == 15 == ran.err.count("against greedy")
    assert list(Path().glob("network*")) == [Path("network.safetensors")]
    game = {"cards": CardSet.bundled("clans"), "rules": Rules(points_to_win=6, head_start=2)}
    assert play_match("net@network.safetensors", "random", 200, seed=1, **game).score > 0.85


def test_a_stopped_run_carries_on_to_the_same_weights(samurai, monkeypatch):
    samurai("train", *QUICK, "--out", "whole")
    test = run.Run._test

    def interrupted(self, network):
        if self.curve:
            raise KeyboardInterrupt
        return test(self, network)

    with monkeypatch.context() as patch:
        patch.setattr(run.Run, "_test", interrupted)
        stopped = samurai("train", *QUICK, "--out", "parts")
    assert (stopped.status, "carries on from here" in stopped.err) == (130, True)
    assert read_network("parts").weights != read_network("whole").weights
    for other, named in (
        (("--seed", 2), "--seed (1)."),
        (("--rule", "turn_limit=50"), "--rule."),
        (("--decisions", 9), "--decisions, --from."),
    ):
        assert f"check {named}" in samurai("train", *QUICK, "--out", "parts", *other).err
    resumed = samurai("train", *QUICK, "--out", "parts")
    assert resumed.out.count("against greedy") == 3
    assert "--bot=master@parts" in resumed.out
    assert read_network("parts").weights == read_network("whole").weights
    assert "exists already" in samurai("train", *QUICK, "--out", "parts").err


@pytest.mark.parametrize("against", ["greedy", "net", "search:1"])
def test_it_can_train_against_a_fixed_bot(samurai, against, monkeypatch):
    monkeypatch.setattr(run, "_TEST_SECONDS", 1e6)
    report = json.loads(samurai("train", *QUICK, "--against", against, "--json").out)
    assert report["against"] == against
    assert report["curve"][-1]["scores"][against]["games"] == 10


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--against", "search:50000"], "An opponent in training may take 5"),
        (["--against", f"net@{CLANS}"], "trained for other cards or rules"),
        (["--from", CLANS], "trained for other cards or rules"),
        (["--from", "generall"], "No such file"),
        (["--decisions", "0"], "--decisions must be"),
        (["--out", "nowhere/net"], "No such file"),
        (["dear.json"], "nothing to choose"),
        (["few.json"], "nothing to choose"),
    ],
)
def test_a_run_that_can_not_work_says_why(samurai, arguments, cause):
    for name, card in (("dear", warrior("a", cost=9, copies=7)), ("few", warrior("a"))):
        Path(f"{name}.json").write_text(json.dumps({"cards": [card]}))
    ran = samurai("train", *arguments)
    assert ran.status == 2
    assert cause in ran.err


def test_the_learned_exploiter_takes_any_bot_and_names_one_that_fails(samurai):
    def exploit(bot):
        return samurai(
            "exploit", bot, "--learn", "--decisions", 2000, "--games", 8, "--jobs", 1, "--json"
        )

    Path("late.py").write_text(FAILS_LATE)
    assert "The bot 'late:Bot' failed" in exploit("late:Bot").err
    report = json.loads(exploit("random").out)
    assert (report["games"], report["value"]) == (8, 2 * report["score"] - 1)
