import pickle

import pytest

from samurai_duel import Game, IllegalAction
from tests.stories import play, table

EVERY_TURN = {"rules": {"abilities": "every-turn"}}
ARCHER = {"field": ["archer"]}
ARMED = {"field": ["archer"], "armed": ["archer"]}


def refusal_of(game, action):
    with pytest.raises(IllegalAction) as refusal:
        play(game, action)
    return refusal.value


def test_a_refusal_says_why():
    game = table({"hand": ["champion", "archer", "archer"]}, step="place")
    for refusal in (first := refusal_of(game, "place champion"), pickle.loads(pickle.dumps(first))):
        assert str(refusal) == "Champion costs 3, and you have 2 other cards."
        assert refusal.code == "too-costly"
        assert refusal.params == {"card": "champion", "cost": 3, "count": 2}


@pytest.mark.parametrize(
    ("game", "action", "code"),
    [
        (table(step="place"), "end", "wrong-step"),
        (table(step="place"), "place archer", "not-in-hand"),
        (
            table({"hand": ["war-cry"]}, step="place", rules={"placing": "compulsory"}),
            "skip",
            "must-place",
        ),
        (table({"placed": "archer"}), "reveal archer", "placed-this-turn"),
        (table(), "reveal archer", "not-in-reserve"),
        (table(), "attack archer shogun", "not-on-field"),
        (table(ARCHER), "attack archer archer", "not-a-target"),
        (table(ARCHER | {"ready": []}), "attack archer shogun", "not-ready"),
        (table(ARCHER, ARCHER), "attack archer shogun", "shogun-guarded"),
        (table(ARCHER, {"field": ["champion"]}), "attack archer champion", "too-weak"),
        (table({"field": ["champion"]}), "use champion", "no-ability"),
        (table(ARCHER), "use archer", "only-on-reveal"),
        (table(ARCHER, ARCHER, **EVERY_TURN), "use archer", "not-armed"),
        (table(ARMED, **EVERY_TURN), "use archer", "no-target"),
        (table(ARMED, ARCHER, window=False, **EVERY_TURN), "use archer", "after-attack"),
        (play(table(turn=200), "end"), "skip", "game-over"),
        (table(), "dance", "unknown-action"),
    ],
)
def test_each_reason_has_a_code(game, action, code):
    assert refusal_of(game, action).code == code


@pytest.mark.parametrize("action", [None, "skip", 9.0, True, [9], -1, 10**5000], ids=type)
def test_only_an_integer_is_an_action(action):
    with pytest.raises(IllegalAction, match="is not an action"):
        Game(seed=1).apply(action)


def test_an_integer_of_another_library_is_an_action():
    class Index:
        def __index__(self):
            return game.parse("skip")

    game = Game(seed=1)
    game.apply(Index())
    assert game.record()["actions"] == ["skip"]


@pytest.mark.parametrize(
    "call",
    [
        lambda: Game(seed="7"),
        lambda: Game(first=2),
        lambda: Game().view(2),
        lambda: Game().view(-1),
        lambda: Game().forfeit(0, "points"),
        lambda: Game().name(10_000),
    ],
)
def test_bad_arguments_are_refused(call):
    with pytest.raises(ValueError, match=r"seed|first|seat|reason|action"):
        call()


@pytest.mark.parametrize("method", ["legal_actions", "copy", "position", "record"])
def test_a_game_that_was_never_set_up_fails_without_crashing(method):
    with pytest.raises((AttributeError, TypeError)):
        getattr(Game.__new__(Game), method)()
