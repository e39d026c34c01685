import pytest

from samurai_duel import CardSet, CardSetError
from tests.stories import samurai, special, tactic


@pytest.mark.parametrize(
    ("card", "cause"),
    [
        (samurai("Shogun"), "belongs to the Shogun"),
        (samurai("a", id="a b"), "letters, digits and hyphens"),
        (samurai("a" * 61), "1 to 60 characters"),
        (samurai("a\x1b[2J"), "plain text"),
        (samurai("a", power=21), "power must be a whole number from 0 to 20"),
        (samurai("a", cost=None), "cost is missing"),
        (samurai("a", copies=[0, 1]), "Deck 1 has 0 cards"),
        (tactic("a", "fortify 1"), "A tactic can't have fortify"),
        (samurai("a", defence=21), "defence must be a whole number from 0 to 20"),
        (tactic("a", "spy", defence=1), "Only a samurai has defence"),
        (samurai("a", flavour={"fa": "ب" * 121}), "flavour must be plain text of 1 to 120"),
        (tactic("a", "drow 1"), "Did you mean 'draw'"),
        (tactic("a", "draw"), "needs a number"),
        (tactic("a", "topple 2"), "takes no number"),
        (tactic("a", None), "needs an effect"),
        (special("a", "guard 1", power=1), "Only a samurai has power"),
    ],
)
def test_a_bad_card_names_its_cause(card, cause):
    with pytest.raises(CardSetError, match=cause):
        CardSet.from_dict({"cards": [card]})


def test_every_problem_of_a_card_set_is_told_at_once():
    cards = [samurai("a"), samurai("A", cost=10), samurai("b", powr=1)]
    with pytest.raises(CardSetError) as error:
        CardSet.from_dict({"cards": cards})
    problems = str(error.value).splitlines()
    assert [problem[:6] for problem in problems] == ["Card 2", "Card 2", "Card 3"]


def test_the_limits_of_a_card_set():
    with pytest.raises(CardSetError, match="limit is 64"):
        CardSet.from_dict({"cards": [samurai(f"c{n}", copies=1) for n in range(65)]})
    with pytest.raises(CardSetError, match="65 cards"):
        CardSet.from_dict({"cards": [samurai("a", copies=64), samurai("b", copies=1)]})
