import json
import random

import pytest

from samurai_duel import IllegalAction, events
from samurai_duel.table.setup import LOCAL, Setup
from samurai_duel.table.table import Table
from tests.random_games import language_game
from tests.stories import card_set, samurai, table, tactic

CARDS = card_set(
    tactic("pit", "ambush: destroy"), tactic("theft", "plunder 1"), samurai("spear", 3)
)


def opened(mine, theirs, **more):
    start = {"position": table(mine, theirs, cards=CARDS).position()}
    return Table.open(Setup(LOCAL, start, CARDS, **more))[0]


@pytest.mark.parametrize("following", ["end", "attack spear shogun", "nonsense"])
def test_a_list_stops_at_an_attack_with_the_same_answer_whatever_lies_face_down(following):
    mine, answers = {"field": ["spear"], "points": 10}, set()
    for hidden in ("pit", "filler"):
        with pytest.raises(IllegalAction) as refused:
            opened(mine, {"placed": hidden}).play(0, ["attack spear shogun", following])
        answers.add((refused.value.code, str(refused.value)))
    assert [code for code, _ in answers] == ["after-a-surprise"]


def test_a_list_goes_on_after_an_attack_with_nothing_face_down():
    assert opened({"field": ["spear"]}, {}).play(0, ["attack spear shogun", "end"])[0].player == 1


def test_a_list_stops_at_a_plunder():
    with pytest.raises(IllegalAction, match="new request"):
        opened({"reserve": ["theft"]}, {}).play(0, ["reveal theft", "end"])


def test_a_pick_follows_the_secret_and_survives_a_snapshot():
    def lost(secret):
        first = opened({"reserve": ["theft"]}, {"hand": ["pit", "spear", "filler"]}, secret=secret)
        restored = Table.restored(first.setup, 0, first.snapshot())
        (last,) = {each.play(0, ["reveal theft"])[1][0].events[0][-1] for each in (first, restored)}
        return last

    found = {lost(bytes([number])) for number in range(20)}
    assert found == {events.Plundered(1, card) for card in ("pit", "spear", "filler")}


@pytest.mark.parametrize("seed", range(12))
def test_a_restored_table_goes_on_as_the_whole_one_does(seed):
    game, rng = language_game(seed), random.Random(seed)
    whole = Table.open(Setup(LOCAL, {"first": 0}, game.cards, game.rules, secret=bytes([seed])))[0]
    while not whole.is_over:
        restored = Table.restored(
            whole.setup, whole.version, json.loads(json.dumps(whole.snapshot()))
        )
        seat = whole.player
        action = rng.choice(whole.view(seat).legal)
        (whole, entries), (restored, again) = (
            each.play(seat, [action]) for each in (whole, restored)
        )
        assert (entries, whole.snapshot()) == (again, restored.snapshot())
        assert whole.view(0).to_dict() == restored.view(0).to_dict()
