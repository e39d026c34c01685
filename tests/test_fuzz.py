import pytest

from benchmarks import fuzz


@pytest.mark.parametrize("part", fuzz.PARTS[:-1], ids=lambda part: part.__name__)
def test_damaged_input_is_refused_by_name_or_works(part):
    assert {fuzz.is_accepted(part, seed) for seed in range(100)} == {True, False}


def test_the_largest_games_can_be_played_and_replayed():
    assert fuzz.is_accepted(fuzz.largest_games, 0)
