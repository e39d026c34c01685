import json
import os
from pathlib import Path

import numpy as np
import pytest

if not os.environ.get("CI"):
    pytest.importorskip("torch", reason="This needs PyTorch installed.")

import torch

from samurai_duel import CardSet, Game, Rules, play_match
from samurai_duel.network.features import Features
from samurai_duel.network.files import read_network
from samurai_duel.network.inference import Inference
from samurai_duel.rl.batch import flat
from samurai_duel.rl.training import run
from samurai_duel.rl.training.config import design_for
from samurai_duel.rl.training.model import Model
from tests.random_games import moments
from tests.stories import samurai as warrior

QUICK = "--decisions", 21_000, "--jobs", 1


def inputs(state):
    features, row = Features(state.layout), np.zeros(state.row_words(), np.uint64)
    numbers = np.zeros(features.size + features.secrets, np.float32)
    state.store(flat(row, "Q"), 0)
    features.aim_at(flat(numbers, "f"))
    features.write_games(flat(row, "Q"), flat(np.zeros(1, np.int64), "q"))
    return numbers


@pytest.mark.parametrize("seed", [0, 1, 2, 3, 6])
def test_play_and_training_run_the_same_network(seed):
    games = [game.copy() for game in moments(seed) if len(game.legal_actions()) > 1]
    sample = np.stack([inputs(game._state) for game in games])
    model = Model(design_for(games[0].cards, games[0].rules), sample, seed)
    for name in ("policy", "value.1"):
        model.parameters[name].detach().mul_(10)
    inference = Inference(model.network(), games[0]._state.layout)
    for game, logits, value in zip(games, *model(torch.from_numpy(sample)), strict=True):
        chances = logits[game.legal_actions()].softmax(0).tolist()
        assert list(inference.policy(game._state).values()) == pytest.approx(chances, abs=1e-4)
        assert inference.value(game._state) == pytest.approx(value.item(), abs=1e-4)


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
    assert "other settings" in samurai("train", *QUICK, "--out", "parts", "--seed", 2).err
    resumed = samurai("train", *QUICK, "--out", "parts")
    assert resumed.out.count("against greedy") == 3
    assert "--bot=master@parts" in resumed.out
    assert read_network("parts").weights == read_network("whole").weights
    assert "exists already" in samurai("train", *QUICK, "--out", "parts").err


@pytest.mark.parametrize("against", ["greedy", "net"])
def test_it_can_train_against_a_fixed_bot(samurai, against):
    report = json.loads(samurai("train", *QUICK, "--against", against, "--json").out)
    assert report["against"] == against
    assert report["curve"][-1]["scores"][against]["games"] == 10


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--against", "search"], "Choose from: greedy, net"),
        (["--against", "net", "--rule", "ties=defender"], "trained for other cards or rules"),
        (["--decisions", "0"], "--decisions must be"),
        (["--out", "nowhere/net"], "No such file"),
        (["dear.json"], "nothing to choose"),
        (["few.json"], "no game has a decision"),
    ],
)
def test_a_run_that_can_not_work_says_why(samurai, arguments, cause):
    for name, card in (("dear", warrior("a", cost=9, copies=7)), ("few", warrior("a"))):
        Path(f"{name}.json").write_text(json.dumps({"cards": [card]}))
    ran = samurai("train", *arguments)
    assert ran.status == 2
    assert cause in ran.err


def test_the_policy_reads_no_hidden_card():
    sides = ([{"hand": ["archer"]}, {"hand": [card]}] for card in ("war-cry", "champion"))
    one, other = (inputs(Game.from_position({"sides": each})._state) for each in sides)
    assert 0 < np.count_nonzero(one != other) == np.count_nonzero((one != other)[-18:])
