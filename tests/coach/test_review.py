import json
from itertools import islice
from pathlib import Path
from statistics import fmean

import pytest

from samurai_duel import CardSet, Game, Rules, make_bot, replay, sample_game
from samurai_duel.coach import evaluator, review
from samurai_duel.coach.report import review_data
from samurai_duel.coach.retry import retry_setup
from samurai_duel.coach.review import EFFORT, Review
from samurai_duel.table.setup import Setup
from samurai_duel.text.language import Language
from tests import weak_play
from tests.stories import all_but, blundered, can_win_this_turn, play, table
from tests.twins import sampled


@pytest.fixture(autouse=True)
def _small_and_untimed(monkeypatch):
    monkeypatch.setattr(review, "EFFORT", 120)
    monkeypatch.setattr(review, "_LUCK_EFFORT", 10**6)
    monkeypatch.setattr(evaluator, "SECONDS_A_ROLLOUT", 1e6)


def played_by(name, seed, **setting):
    game, bot = Game(seed, **setting), make_bot(name, seed)
    while game.result is None:
        game.apply(bot.choose(game.view(game.player)))
    return game


def reviewed(game, seats=(0, 1)):
    found = Review(game, seats)
    *_, last_share = found.work()
    assert last_share == 1
    return review_data(found, Language("en").say)


@pytest.fixture(params=["general network", "no network"])
def is_trained(request):
    if request.param == "no network":
        request.getfixturevalue("untrained")
    return request.param != "no network"


@pytest.mark.parametrize("rules", [{}, {"hand_limit": 6}])
def test_a_planted_blunder_is_found_with_the_better_move(rules, is_trained):
    found = reviewed(blundered(rules))
    worst = found["mistakes"][0]
    assert (worst["index"], worst["seat"], worst["played"]["actions"]) == (0, 0, ["end"])
    assert worst["better"]["actions"] == ["reveal archer"]
    assert worst["loss"] > 0.5
    assert found["trained"] == (is_trained or not rules)


def test_a_blunder_in_the_middle_of_a_good_game_is_found():
    game, bot, planted = Game(1, first=0), make_bot("master:24", 1), None
    while game.result is None:
        view = game.view(game.player)
        action = bot.choose(view)
        if planted is None and game.name(action).endswith("shogun"):
            planted, action = len(game.record()["actions"]), game.parse("end")
        game.apply(action)
    assert planted in [each["index"] for each in reviewed(game)["mistakes"]]


def test_masters_games_show_few_mistakes_and_careless_ones_many():
    def share(name):
        found = [reviewed(played_by(name, seed)) for seed in (1, 2)]
        mistakes = [each for one in found for each in one["mistakes"]]
        return len(mistakes) / sum(len(seat["chances"]) for one in found for seat in one["seats"])

    assert share("master:60") < 0.06 < 0.15 < share("greedy")


@pytest.mark.parametrize(
    ("style", "seed", "setting"),
    [
        ("idle", 6, {}),
        ("idle", 20, {}),
        ("idle", 66, {}),
        ("erratic", 53, {}),
        ("tiring", 1, {"rules": Rules(hand_limit=6)}),
    ],
)
def test_a_move_is_not_blamed_for_the_rest_of_its_turn(
    style, seed, setting, untrained, monkeypatch
):
    monkeypatch.setattr(review, "EFFORT", EFFORT)
    found = Review(weak_play.weak_game(style, seed, **setting)[0], [0])
    list(found.work())
    gaps = [abs(later.before - one.after) for one, later in weak_play.review_steps(found)]
    assert max(gaps) < 0.1
    assert weak_play.false_mistakes(found) == []


def test_the_worst_mistake_loses_as_much_in_plain_playouts():
    found = Review(played_by("greedy", 2), [0])
    list(found.work())
    worst = found.mistakes[0]

    def wins(verdict, seed):
        game, bot = sample_game(worst.choice.view, seed), make_bot("net", seed)
        play(game, *verdict.actions)
        while game.result is None:
            game.apply(bot.choose(game.view(game.player)))
        return game.result.winner == 0

    loss = fmean(wins(worst.better, seed) - wins(worst.played, seed) for seed in range(400))
    assert loss == pytest.approx(worst.loss, rel=0.5)


def test_a_choice_is_judged_only_by_what_its_player_could_know():
    game = played_by("greedy", 3)
    twin = sampled(game, 0, seed=1)
    assert game.record() != twin.record()
    one, other = reviewed(game, [0]), reviewed(twin, [0])
    assert one["mistakes"] == other["mistakes"] != []
    assert one["seats"][0]["chances"] == other["seats"][0]["chances"]


def test_a_lucky_draw_counts_as_luck_and_not_as_a_mistake():
    def luck(drawn):
        left, hand = ["assassination", "zen-calm"], ["ashigaru", "ashigaru"]
        theirs = {"points": 10, "hand": hand, "deck": left, "discards": all_but(*left, *hand)}
        game = table({"points": 6, "field": ["champion"], "ready": []}, theirs, draws=((), [drawn]))
        play(game, "end").forfeit(0, "resigned")
        found = reviewed(game)
        assert found["mistakes"] == []
        return [seat["luck"] for seat in found["seats"]]

    (bad, good), (other, _) = luck("assassination"), luck("zen-calm")
    assert bad == -good < 0 < other


def test_with_other_cards_just_the_sure_wins_are_certain(is_trained):
    game = played_by("greedy", 1, cards=CardSet.bundled("siege"))
    found = reviewed(game, [game.result.winner])
    moments = islice(replay(game.record()), found["actions"])
    could_win = [can_win_this_turn(sample_game(each.view(each.player), 0)) for each in moments]
    certain = {each["index"]: each["before"] == 1 for each in found["seats"][0]["chances"]}
    assert found["trained"] == is_trained
    assert certain == {index: could_win[index] for index in certain}
    assert set(certain.values()) == {True, False}


def test_trying_again_puts_the_mover_in_seat_0_with_their_own_deck():
    game = play(Game(1, cards=CardSet.bundled("clans"), first=0), "skip", "end", "skip")
    again = retry_setup(Setup("friend"), game, 2)
    view = again.new_game().view(0)
    assert (again.opponent, view.player) == ("master", 0)
    assert view.sides[0].hand == Game.from_record(game.record()).view(1).sides[1].hand


def test_the_command_reports_in_both_languages_and_as_json(samurai):
    Path("game.json").write_text(json.dumps(blundered().record()))
    assert "Better: Reveal Archer" in samurai("review", "game.json").out
    assert "حرکت بهتر" in samurai("review", "game.json", "--lang", "fa").out
    assert json.loads(samurai("review", "game.json", "--json").out)["mistakes"][0]["index"] == 0
    found = json.loads(samurai("review", "game.json", "--player", 2, "--json").out)
    assert [seat["seat"] for seat in found["seats"]] == [1]


def test_the_review_of_an_unfinished_game_tells_nothing_hidden(samurai):
    Path("game.json").write_text(json.dumps(play(Game(1, first=0), "skip", "end").record()))
    found = json.loads(samurai("review", "game.json", "--json").out)
    assert [(seat["seat"], seat["luck"]) for seat in found["seats"]] == [(0, None)]
    assert samurai("review", "game.json", "--player", 2).status == 2
    samurai("play", "--two-players", typed=["", "1", "quit"])
    (save,) = Path("data/saves").iterdir()
    assert "hidden cards stay hidden" in samurai("review", save).err
