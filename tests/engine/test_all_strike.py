import pytest

from samurai_duel import CardSet
from samurai_duel.engine import consequences
from tests.stories import table

SHADOWS = CardSet.bundled("shadows")


@pytest.mark.parametrize(
    ("mine", "theirs", "strikers", "points"),
    [
        ({"field": ["shinobi", "ronin", "ronin"]}, {}, ["shinobi", "ronin", "ronin"], 9),
        ({"field": ["shinobi", "ronin"]}, {"field": ["informer"]}, ["shinobi"], 3),
        ({"field": ["shinobi", "ronin"], "ready": ["ronin"]}, {}, ["ronin"], 3),
        ({"field": ["shinobi", "ronin"], "points": 10}, {}, ["shinobi"], 13),
        ({"field": ["shinobi", "ronin"]}, {"placed": "pit-trap"}, ["shinobi", "ronin"], 6),
    ],
    ids=["copies", "stealth", "spent", "won early", "hidden ambush"],
)
def test_all_who_can_strike_until_the_game_is_won(mine, theirs, strikers, points):
    view = table(mine, theirs, cards=SHADOWS).view(0)
    actions = [f"attack {card} shogun" for card in strikers]
    found = consequences.all_strike(view, consequences.preview(view))
    assert found == (actions, points, points >= 12)


def test_there_is_no_such_strike_past_a_bodyguard():
    view = table({"field": ["shinobi"]}, {"field": ["yojimbo"]}, cards=SHADOWS).view(0)
    assert consequences.all_strike(view, consequences.preview(view)) is None
