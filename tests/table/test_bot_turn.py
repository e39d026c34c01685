import pytest

from samurai_duel.table.bot_turn import level_player, play_turn
from samurai_duel.table.setup import Setup
from samurai_duel.table.table import Draft, Table


@pytest.mark.parametrize("seconds", [0, 0.05])
def test_a_bot_finishes_its_turn_however_little_time_it_has(seconds):
    setup = Setup("expert", {"first": 1})
    draft = Draft(Table.open(setup)[0])
    play_turn(draft, level_player(setup, seconds))
    table, entries = draft.done()
    assert (entries[-1].action, table.player, table.version) == ("end", 0, len(entries))
