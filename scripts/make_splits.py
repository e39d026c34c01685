"""Write a new version of the train and test splits. A version that has shipped never changes."""

import gzip
import json
import random
from pathlib import Path

from samurai_duel.rl.training import generated_sets
from samurai_duel.series import splits

TRAINING_SETS = 1000


def main() -> None:
    chance, barred = random.Random(f"train split {splits.VERSION}"), generated_sets.held_out_cards()
    train: list[generated_sets.Generated] = []
    while len(train) < TRAINING_SETS:
        made = generated_sets.training_set(chance, generated_sets.kinds_of_a_set(chance), barred)
        train += [made] * all(card.id != "blank" for card in made.cards)
    test = [generated_sets.held_out_set(number) for number in range(generated_sets.TEST_SETS)]
    for name, sets in zip(splits.SPLITS, (train, test), strict=True):
        rows = ({"cards": cards.to_dict(), "rules": rules.to_dict()} for cards, rules in sets)
        text = "".join(json.dumps(row, separators=(",", ":")) + "\n" for row in rows)
        with (
            Path(splits.__file__).with_name(f"{name}-{splits.VERSION}.jsonl.gz").open("xb") as file
        ):
            file.write(gzip.compress(text.encode(), mtime=0))


if __name__ == "__main__":
    main()
