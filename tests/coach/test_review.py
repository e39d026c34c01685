import json
from pathlib import Path

import pytest

from samurai_duel import CardSet, Game, make_bot
from samurai_duel.coach import review, scales
from samurai_duel.coach.report import review_data
from samurai_duel.coach.retry import retry_setup
from samurai_duel.coach.review import Review
from samurai_duel.match.setup import Setup
from samurai_duel.text.language import Language
from tests.stories import all_but, blundered, play, table
from tests.twins import retold


@pytest.fixture(autouse=True)
def _small_and_untimed(monkeypatch):
    monkeypatch.setattr(review, "EFFORT", 120)
    monkeypatch.setattr(review, "_LUCK_EFFORT", 10**6)
    monkeypatch.setattr(scales, "SECONDS_A_ROLLOUT", 1e6)


def played_by(name, seed, **setting):
    game, bot = Game(seed, **setting), make_bot(name, seed)
    while game.result is None:
        game.apply(bot.choose(game.view(game.player)))
    return game


def reviewed(game, seats=(0, 1)):
    found = Review(game, seats)
    shares = list(found.work())
    assert shares == sorted(shares)
    assert shares[-1] == 1
    return review_data(found, Language("en").say)


@pytest.mark.parametrize("rules", [{}, {"hand_limit": 6}], ids=["network", "no network"])
def test_a_planted_blunder_is_found_with_the_better_move(rules):
    found = reviewed(blundered(rules))
    worst = found["mistakes"][0]
    assert (worst["index"], worst["seat"], worst["played"]["actions"]) == (0, 0, ["end"])
    assert worst["better"]["actions"] == ["reveal archer"]
    assert worst["loss"] > 0.5
    assert found["trained"] == (not rules)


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
        assert all(each["loss"] > 2 * each["noise"] for each in mistakes)
        return len(mistakes) / sum(len(seat["chances"]) for one in found for seat in one["seats"])

    assert share("master:60") < 0.06 < 0.15 < share("greedy")


def test_a_choice_is_judged_only_by_what_its_player_could_know():
    game = played_by("greedy", 3)
    twin = retold(game, 0, seed=1)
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


def test_a_game_with_other_cards_is_reviewed():
    found = reviewed(played_by("random", 1, cards=CardSet.bundled("tiny")))
    assert not found["trained"]
    assert all(0 <= each["after"] <= 1 for seat in found["seats"] for each in seat["chances"])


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
