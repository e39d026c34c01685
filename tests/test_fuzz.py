import pytest

from benchmarks import fuzz
from samurai_duel.session import progress_backup
from samurai_duel.session.memory_store import MemoryStore
from samurai_duel.session.store import OWNER


@pytest.mark.parametrize("part", fuzz.PARTS[:-1], ids=lambda part: part.__name__)
def test_damaged_input_is_refused_by_name_or_works(part):
    assert {fuzz.is_accepted(part, seed) for seed in range(100)} == {True, False}


def test_the_largest_games_can_be_played_and_replayed():
    assert fuzz.is_accepted(fuzz.largest_games, 0)


def test_a_backup_whose_seed_is_no_text_is_refused():
    progress = fuzz.sample("progress-1.json")
    progress["run"]["seed"] = "\ud800"
    with pytest.raises(ValueError, match="seed has up to 32 letters"):
        progress_backup.restore(MemoryStore(), OWNER, progress)
