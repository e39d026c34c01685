import json
import random
from array import array
from pathlib import Path

import pytest

from samurai_duel import CardSet, Game, Rules, make_bot
from samurai_duel.bots.trained import fitted
from samurai_duel.common.messages import InputError
from samurai_duel.engine.layout import layout_of
from samurai_duel.formats import tensors
from samurai_duel.network.files import (
    general_network,
    network_bytes,
    parse_network,
    read_network,
    shipped_network,
)
from samurai_duel.network.model import Network
from tests.playthroughs import opinions

SAMPLE = Path(__file__).parents[1] / "samples" / "network-1.safetensors"


def rewritten(**changes):
    description, found = tensors.unpack(SAMPLE.read_bytes())
    return tensors.pack({**description, **changes}, found)


def test_format_1_opens_whole_and_thinks_as_it_did():
    network = read_network(SAMPLE)
    assert network.design.cards == CardSet.bundled("clans")
    assert parse_network(network_bytes(network, {})).weights == network.weights
    then = json.loads(SAMPLE.with_suffix(".json").read_text(encoding="utf-8"))
    assert opinions(network) == pytest.approx(then, abs=1e-4)


@pytest.mark.parametrize("name", ["network-2", "general-network-2"])
def test_format_2_opens_whole_and_thinks_as_it_did(name):
    network = read_network(SAMPLE.with_stem(name))
    again = parse_network(network_bytes(network, {}))
    then = json.loads(SAMPLE.with_name(f"{name}.json").read_text(encoding="utf-8"))
    cards = read_network(SAMPLE.with_stem("network-2")).design.cards
    for each in (network, again):
        plain = fitted(layout_of(cards, Rules()), each)
        assert opinions(plain) == pytest.approx(then, abs=1e-4)


def test_the_shipped_networks_are_small():
    for network in (shipped_network(), general_network()):
        assert len(network_bytes(network, {})) < 2_000_000


@pytest.mark.parametrize(
    "change",
    [{"units": {}}, {"units": []}, {"embedding": 3}, {"card_features": []}, {"step_features": 7}],
)
def test_a_general_network_whose_parts_do_not_fit_is_refused(change):
    description, found = tensors.unpack(SAMPLE.with_stem("general-network-2").read_bytes())
    with pytest.raises(InputError):
        parse_network(tensors.pack({**description, **change}, found))


def test_a_named_network_plays_its_own_cards():
    view = Game(1, first=0, cards=CardSet.bundled("clans")).view(0)
    for name in (f"net@{SAMPLE}", f"master:3@{SAMPLE}", f"MASTER:5ms@{SAMPLE}"):
        assert make_bot(name).choose(view) in view.legal_actions()


def test_any_cut_or_changed_byte_is_refused_or_changes_nothing():
    content, rng = SAMPLE.read_bytes(), random.Random(1)
    whole, header = parse_network(content), 8 + int.from_bytes(content[:8], "little")
    refused = 0
    for _ in range(600):
        at = rng.randrange(rng.choice([header, len(content)]))
        changed = content[:at] + bytes([content[at] ^ 1 << rng.randrange(8)]) + content[at + 1 :]
        try:
            network = parse_network(rng.choice([changed, changed, content[:at]]))
        except InputError:
            refused += 1
        else:
            assert (network.design, network.weights) == (whole.design, whole.weights)
    assert refused > 590


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not a network file"),
        (b"PK\x03\x04" + bytes(100), "not a network file"),
        (SAMPLE.read_bytes()[:-4], "damaged or cut short"),
        ((10**5).to_bytes(8, "little") + b'{"a":' * 20_000, "damaged"),
        (rewritten(format=3), "Format 3 is newer"),
        (rewritten(widths=[128]), "damaged"),
        (rewritten(widths=[65]), "damaged"),
        (rewritten(widths=[]), "damaged"),
        (rewritten(widths=[2**40]), "from 1 to 1024"),
        (rewritten(cards=CardSet.standard().to_dict()), "damaged"),
        (rewritten(checkpoint="x"), "checkpoint of training"),
    ],
    ids=range(11),
)
def test_a_bad_file_is_named_with_its_cause(samurai, content, cause):
    Path("my.safetensors").write_bytes(content)
    ran = samurai("match", "master@my.safetensors", "greedy")
    assert (ran.status, ran.err.startswith("my.safetensors: ")) == (2, True)
    assert cause in ran.err


def test_weights_that_overflow_still_choose_legally_and_infinite_ones_are_refused(tmp_path):
    design, file = read_network(SAMPLE).design, tmp_path / "wild.safetensors"
    wild = array("f", [3e38, -3e38, 1e30]) * design.size
    file.write_bytes(network_bytes(Network(design, wild[: design.size]), {}))
    view = Game(1, first=0, cards=design.cards).view(0)
    assert make_bot(f"master:3@{file}").choose(view) in view.legal_actions()
    wild[5] = float("nan")
    with pytest.raises(InputError, match="damaged"):
        parse_network(network_bytes(Network(design, wild[: design.size]), {}))


def test_a_saved_game_from_elsewhere_names_no_network(samurai):
    saved = json.loads(SAMPLE.with_name("save-1.json").read_text(encoding="utf-8"))
    Path("game.json").write_text(json.dumps(saved | {"bot": "master@secret"}))
    assert "Name a bot with --bot" in samurai("play", "game.json").err
