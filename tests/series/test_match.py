import io
import json
import random
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

import pytest

from samurai_duel import BotError, CardSet, Game, Rules, Tally, play_match
from samurai_duel.series.games import BotCallObserver, Pairing, Played, Series
from tests.programs import require
from tests.random_games import random_cards, random_rules
from tests.stories import samurai

BOTS = "tests.series.users_bots"


@pytest.mark.parametrize("bots", [("random", "random"), ("greedy", "random"), ("greedy", "greedy")])
@pytest.mark.parametrize("seed", range(8))
def test_games_inside_the_engine_are_those_of_the_ordinary_loop(bots, seed):
    rng = random.Random(seed)
    setting = (random_cards(rng), random_rules(rng)) if seed else (CardSet.standard(), Rules())
    series = Series(Pairing(bots, *setting, seed), BotCallObserver())
    for number in range(12):
        assert series.play(range(number, number + 1)) == series.play_game(number)


@pytest.mark.parametrize("bot", ["random", "search:10", f"{BOTS}:Chatty"])
def test_the_result_for_a_seed_is_the_same_whatever_the_jobs(bot):
    alone, shared = (play_match(bot, "random", 41, seed=5, jobs=jobs) for jobs in (1, 3))
    assert alone == shared
    assert alone.games == 41


def test_seats_alternate():
    cards = CardSet.from_dict({"cards": [samurai("ronin", copies=[1, 30])]})  # seat 0 always loses
    assert play_match("greedy", "greedy", 10, cards=cards).wins == 5


def test_the_first_player_alternates():
    cards = CardSet.from_dict({"cards": [samurai("ronin", copies=1)]})  # the first always loses
    series = Series(Pairing(("random", "random"), cards, Rules(), 1))
    assert [series.play_game(number).wins for number in range(4)] == [0, 1, 1, 0]


def test_the_interval_is_wilsons():
    assert Tally(wins=81, losses=182).interval == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert Tally(wins=10).interval == pytest.approx((0.7225, 1), abs=1e-4)
    assert Tally(wins=1, draws=1).score == 0.75


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        ("Raises", r"failed at .*users_bots.py:\d+: KeyError"),
        ("Cheats", "chose an illegal action"),
        ("Hangs", "gave no answer in 0.5 seconds"),
        ("Dies", "ended its process with status 3"),
    ],
)
def test_a_bad_bot_stops_the_match_and_is_named(bot, cause):
    with pytest.raises(BotError, match=f"The bot '{BOTS}:{bot}' {cause}"):
        play_match("random", f"{BOTS}:{bot}", 4, move_timeout=0.5 if bot == "Hangs" else 60)


@pytest.mark.parametrize("bots", [["greedy", "random"], ["greedy", "random", "search:1"]])
def test_a_match_writes_every_game_and_each_row_replays(samurai, bots):
    def run(*more):
        return json.loads(samurai("match", *bots, "--games", 12, "--seed", 1, "--json", *more).out)

    plain, written = run("--jobs", 1), run("--jobs", 2, "--out", "games.jsonl")
    assert plain | {"seconds": 0} == written | {"seconds": 0}
    rows = [json.loads(line) for line in Path("games.jsonl").read_text().splitlines()]
    assert [row["game"] for row in rows] == [*range(12)] * (plain["games"] // 12)
    wins = plain.get("matches", [plain])[0]["wins"]
    assert [row["winning_bot"] for row in rows[:12]].count("greedy") == wins
    for row in rows:
        assert Game.from_record(row["record"]).result.winner == row["winner"]


def test_the_games_of_format_1_load_in_pandas():
    require(find_spec("pandas"), "pandas")
    games = import_module("pandas").read_json(
        Path(__file__).parents[1] / "samples" / "games-1.jsonl", lines=True
    )
    assert [Game.from_record(each).result.winner for each in games.record] == list(games.winner)


@pytest.fixture
def ctrl_c(monkeypatch):
    """It comes in the fourth game that this process plays."""
    played, left = Series._played, [3]

    def interrupted(self, number):
        if number == 0 and not left[0]:
            left[0] = 3
        if not left[0]:
            raise KeyboardInterrupt
        left[0] -= 1
        return played(self, number)

    monkeypatch.setattr(Series, "_played", interrupted)
    monkeypatch.setattr("samurai_duel.series.games._BATCH_SECONDS", 0)


@pytest.mark.parametrize("more", [[], ["greedy"]])
def test_ctrl_c_keeps_the_games_of_a_match_so_far(samurai, ctrl_c, more):
    command = "match", "search:1", "random", *more, "--jobs", 1
    ran = samurai(*command, "--out", "games.jsonl")
    assert (ran.status, "3 games:" in ran.out, "Stopped early" in ran.err) == (130, True, True)
    assert len(Path("games.jsonl").read_text().splitlines()) == 3
    report = json.loads(samurai(*command, "--json").out)
    assert (report["games"], report["stopped"], report.get("ratings")) == (3, True, None)


def test_ctrl_c_keeps_the_score_on_a_split_so_far(samurai, ctrl_c):
    ran = samurai("score", "random", "--against", "search:1", "--jobs", 1)
    assert (ran.status, "3 games:" in ran.out, "Stopped early" in ran.err) == (130, True, True)
    assert "at least 10 sets" in " ".join(ran.out.split())


def test_ctrl_c_writes_the_games_that_waited_for_an_earlier_one(monkeypatch):
    def out_of_order(*_):
        yield from (Played(Tally(wins=1), {number: f"{number} "}) for number in (3, 0, 2))
        raise KeyboardInterrupt

    monkeypatch.setattr("samurai_duel.series.match._play_here", out_of_order)
    with pytest.raises(KeyboardInterrupt):
        play_match("random", "random", 9, out=(out := io.StringIO()))
    assert out.getvalue() == "0 2 3 "


@pytest.mark.parametrize("command", ["replay", "review"])
def test_a_row_of_a_match_opens_as_a_record_does(samurai, command):
    samurai(
        "match",
        "random",
        "greedy",
        "--cards",
        "bluff",
        "--games",
        2,
        "--jobs",
        1,
        "--out",
        "all.jsonl",
    )
    assert "one on each line" in samurai(command, "all.jsonl").err
    Path("one.json").write_text(Path("all.jsonl").read_text().splitlines(keepends=True)[1])
    assert samurai(command, "one.json").status == 0


def test_the_names_of_bots_include_a_network_of_your_own(samurai):
    assert "net@FILE" in samurai("match", "zzz", "random").err
    assert "net@FILE" in samurai("match", "--help").out
