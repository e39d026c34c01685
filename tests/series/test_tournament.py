import json
import random
from itertools import combinations

import pytest

from samurai_duel import Tally
from samurai_duel.series.ratings import ratings


def test_three_wins_in_four_are_191_elo():
    (one, _), (other, _) = ratings(2, {(0, 1): Tally(75_000, 25_000)})
    assert (one, other) == pytest.approx((95.4, -95.4), abs=0.1)


def test_intervals_hold_the_true_ratings_95_times_in_100():
    rng, truth, held = random.Random(1), [200, 50, -50, -200], 0
    for _ in range(200):
        tallies = {}
        for a, b in combinations(range(4), 2):
            wins = sum(
                rng.random() < 1 / (1 + 10 ** ((truth[b] - truth[a]) / 400)) for _ in range(60)
            )
            tallies[a, b] = Tally(wins, 60 - wins)
        held += sum(
            low < elo < high
            for elo, (_, (low, high)) in zip(truth, ratings(4, tallies), strict=True)
        )
    assert 0.93 < held / 800 < 0.98


def test_clean_sweeps_have_finite_ratings_in_order():
    found = [
        each.elo for each in ratings(3, dict.fromkeys(combinations(range(3), 2), Tally(10**6)))
    ]
    assert 4000 > found[0] > found[1] > found[2]


def test_more_than_two_bots_make_a_tournament(samurai):
    command = "match", "random", "search:60", "greedy", "--games", 60, "--jobs", 1, "--seed", 1
    report = json.loads(samurai(*command, "--json").out)
    assert [each["bot"] for each in report["ratings"]] == ["search:60", "greedy", "random"]
    assert (report["games"], len(report["matches"])) == (180, 3)
    row = next(line for line in samurai(*command).out.splitlines() if line.startswith("search:60"))
    assert f"{report['matches'][2]['score']:.1%}" in row
    assert "named twice" in samurai("match", "random", "greedy", "random").err
