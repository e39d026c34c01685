import json
import subprocess
import sys
from pathlib import Path

SAMPLE = Path(__file__).parent / "samples" / "pickles-1.json"
# In a process of its own, where the pickle is the first to import the package.
LOAD = """
import json, pickle, sys
found = pickle.loads(json.load(sys.stdin)["pickle"].encode("latin-1"))
from samurai_duel import CardSet, Rules, count_cards
game, cards = found["game"], CardSet.bundled("clans")
assert found["cards"] == game.cards == cards and found["card"] == cards[1]
assert found["rules"] == game.rules == Rules(ties="defender", head_start=2)
assert found["odds"] == count_cards(game.view(0)) and found["tally"].games == 10
for _ in range(12):
    game.apply(game.legal_actions()[-1])
print(json.dumps(game.position()))
"""


def test_pickles_of_the_first_release_open_and_play_on():
    sample = SAMPLE.read_bytes()
    ran = subprocess.run(
        [sys.executable, "-c", LOAD], input=sample, capture_output=True, check=False
    )
    assert ran.stderr == b""
    assert json.loads(ran.stdout) == json.loads(sample)["position_12_actions_later"]
