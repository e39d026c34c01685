import pytest

from samurai_duel.session import payloads
from samurai_duel.session.seat_state import SeatState
from samurai_duel.session.store import StoredGame
from samurai_duel.table.setup import Setup
from samurai_duel.table.table import Table
from tests.stories import play, table


def guide_at(at):
    return payloads.state(SeatState(StoredGame("game", at, 0, 0), "0"))["guide"]


def guide_of(game):
    return guide_at(Table(Setup("greedy", cards=game.cards, rules=game.rules), 0, game))


def waste(game, action):
    return {each["code"]: each["cards"] for each in guide_of(game)["warnings"].get(action, [])}


@pytest.mark.parametrize(
    ("mine", "threat"),
    [
        ({}, 9),
        ({"field": ["archer"]}, 7),
        ({"field": ["archer"], "guard": 2}, 6),
        ({"field": ["champion"], "guard": 1}, 0),
    ],
)
def test_a_threat_is_what_is_left_after_clearing_the_defenders(mine, threat):
    game = table(mine, {"field": ["ashigaru", "swordsman", "champion"], "reserve": ["war-cry"]})
    assert guide_of(game)["sides"][1]["threat"] == threat


def test_attacking_first_warns_only_of_an_ability_that_would_work():
    mine = {"field": ["champion"], "reserve": ["archer", "swordsman"]}
    guarded = table(mine, {"field": ["ashigaru"]})
    assert waste(guarded, "attack champion ashigaru") == {"ability-unused": ["archer"]}
    assert waste(table(mine), "attack champion shogun") == {}
    late = table(mine, {"field": ["ashigaru"]}, window=False)
    assert waste(late, "attack champion ashigaru") == {}
    assert waste(late, "reveal archer") == {"ability-lost": ["archer"]}


@pytest.mark.parametrize(
    ("abilities", "action", "expected"),
    [
        ("declared", "reveal swordsman", {"ability-first": ["archer", "warrior-monk"]}),
        ("declared", "reveal war-cry", {"ability-first": ["archer", "warrior-monk"]}),
        ("declared", "reveal archer", {}),
        ("one-a-turn", "reveal warrior-monk", {}),
        ("on-reveal", "reveal swordsman", {}),
    ],
)
def test_a_reveal_warns_of_the_abilities_that_had_to_come_first(abilities, action, expected):
    mine = {"reserve": ["swordsman", "archer", "archer", "warrior-monk", "war-cry"]}
    game = table(mine, {"field": ["ashigaru"]}, rules={"abilities": abilities})
    assert waste(game, action) == expected


def test_a_reveal_is_not_questioned_if_it_wins_or_the_ability_has_no_target():
    declared = {"abilities": "declared"}
    game = table({"points": 10, "reserve": ["assassination", "warrior-monk"]}, rules=declared)
    assert waste(game, "reveal assassination") == {}
    game = table({"reserve": ["swordsman", "archer"]}, rules=declared)
    assert waste(game, "reveal swordsman") == {}


def test_an_ability_is_also_lost_after_another_card():
    mine = {"reserve": ["swordsman", "ashigaru", "warrior-monk"]}
    game = play(table(mine, rules={"abilities": "declared"}), "reveal swordsman")
    assert waste(game, "reveal warrior-monk") == {"ability-lost": ["warrior-monk"]}
    assert waste(game, "reveal ashigaru") == {}


def test_a_winning_strike_is_never_questioned():
    game = table({"points": 8, "field": ["champion"], "reserve": ["warrior-monk"]})
    assert waste(game, "attack champion shogun") == {}


@pytest.mark.parametrize(
    ("mine", "expected"),
    [
        ({"field": ["archer"]}, {"attack-unused": ["archer"]}),
        ({"hand": [], "reserve": ["archer"]}, {"reserve-doomed": ["archer"]}),
        ({"hand": [], "reserve": ["war-cry"], "placed": "archer"}, {}),
        ({"reserve": ["archer"]}, {}),
    ],
)
def test_ending_warns_only_of_real_waste(mine, expected):
    assert waste(table(mine), "end") == expected


def test_a_bonus_names_its_card_for_as_long_as_it_lasts():
    game = table({"reserve": ["war-cry", "warrior-monk"], "specials": ["zen-calm"]})
    at, _ = Table.open(Setup("local", {"position": game.position()}))
    sources = []
    turns = (0, ["reveal war-cry", "reveal warrior-monk"]), (0, ["end"]), (1, ["skip", "end"])
    for seat, actions in turns:
        at, _ = at.play(seat, actions)
        at = Table.restored(at.setup, at.version, at.snapshot())
        sources.append(guide_at(at)["sides"][0]["bonus_from"])
    assert sources == [
        ["war-cry", "warrior-monk", "zen-calm"],
        ["warrior-monk", "zen-calm"],
        ["zen-calm"],
    ]


def test_a_samurai_comes_with_its_values_and_their_sources_in_words():
    mine = {"field": ["champion"], "reserve": ["war-cry"], "specials": ["zen-calm"]}
    game = play(table(mine), "reveal war-cry")
    assert game.view(1).strengths(0) == (
        ("champion", 6, 5, (("war-cry", "attack", 2), ("zen-calm", "defence", 1))),
    )
    (champion,) = guide_of(game)["sides"][0]["field"]
    assert (champion["attack"], champion["defence"], champion["ready"]) == (6, 5, True)
    assert [each["en"] for each in champion["bonuses"]] == [
        "War Cry gives +2 attack.",
        "Zen Calm gives +1 defence.",
    ]


def test_a_refusal_comes_in_both_languages():
    guide = guide_of(table({"field": ["ashigaru"]}, {"field": ["champion"]}))
    words = guide["refusals"]["attack ashigaru champion"]["words"]
    assert words["en"] == "Ashigaru attacks with 2, and needs 4 to defeat Champion."
    assert "۴" in words["fa"]
