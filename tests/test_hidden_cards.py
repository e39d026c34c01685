"""The twin test: what a seat is given must not depend on what it can't know."""

import json
import pickle

import pytest

from samurai_duel import IllegalAction, count_cards, events, make_bot, sample_game
from samurai_duel.engine.notation import notation_of
from samurai_duel.session.guide import guide
from samurai_duel.table.table import fields_of
from samurai_duel.text import choices
from samurai_duel.text.narration import Narrator
from tests.random_games import finished_game, language_game, moments
from tests.twins import sampled, twins, twins_with_history


def refusals(game):
    for action in range(min(len(notation_of(game.cards).names), 150)):
        if action not in game.legal_actions():
            with pytest.raises(IllegalAction) as refusal:
                game.apply(action)
            yield refusal.value.code, refusal.value.params, str(refusal.value)


def all_given_to(seat, game):
    view = game.view(seat)
    given = [
        json.dumps([view.to_dict(), game.view(None).to_dict()]),
        [event.to_dict() for event in view.history],
        repr(view),
        [view.strengths(each) for each in (0, 1)],
        pickle.dumps(view),  # the view holds nothing more, even in private
        sample_game(view, seed=1).position(),
        count_cards(view),
        json.dumps(guide(view, fields_of(view), Narrator(view.cards, "AB", seat))),
    ]
    if view.legal_actions():
        bots = ("random", "greedy", "search:30", "master:1", "net@general")
        given += [make_bot(name, 1).choose(view) for name in bots]
        given += refusals(game)
        for action in view.legal_actions():
            given += [str(choices.label(view, action)), str(choices.consequence(view, action))]
    return given


@pytest.mark.parametrize("seed", range(24))
def test_twin_positions_give_a_seat_the_same(seed):
    for seat, game, twin in twins(seed):
        assert all_given_to(seat, game) == all_given_to(seat, twin)


@pytest.mark.parametrize("seed", range(112, 130))
def test_twins_get_the_same_with_the_whole_card_language(seed):
    for seat, game, twin in twins(seed, 9, language_game):
        assert all_given_to(seat, game) == all_given_to(seat, twin)
    for number, game in enumerate(moments(seed, language_game)):
        if number % 19 == 18:  # and with a past, of ambushes, spies and cards sent back
            seat = number % 2
            assert all_given_to(seat, game) == all_given_to(seat, sampled(game, seat, seed))


def test_the_twins_do_differ():
    differ = [game.position() != twin.position() for _, game, twin in twins(0)]
    assert sum(differ) > len(differ) / 2


def test_twin_histories_give_a_seat_the_same():
    game, twin = twins_with_history()
    assert all_given_to(0, game) == all_given_to(0, twin)
    assert game.view(1).history != twin.view(1).history


@pytest.mark.parametrize("seed", range(20))
def test_only_its_owner_sees_a_drawn_or_placed_card(seed):
    game = finished_game(seed)
    for seat in (0, 1, None):
        for event in game.view(seat).history:
            if isinstance(event, events.Drew | events.Placed):
                assert (event.card is not None) == (event.seat == seat)


def test_a_view_stays_as_it_was():
    game, _ = twins_with_history()
    view, same = game.view(0), game.copy().view(0)
    game.apply(game.parse("skip"))
    game.view(0)
    assert (view.to_dict(), view.history) == (same.to_dict(), same.history)


def test_the_terminal_shows_twins_alike(samurai, tmp_path):
    shown = []
    for game in twins_with_history():
        (tmp_path / "game.json").write_text(json.dumps(game.record()))
        played = samurai("play", "game.json", typed=["table", "discards", "place archer"])
        shown.append((played, samurai("replay", "game.json")))
    assert shown[0] == shown[1]
    assert "a card of cost 2" in shown[0][0].out
    assert "Champion" not in shown[0][1].out
