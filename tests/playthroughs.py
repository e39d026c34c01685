"""Games written out in full, so that any change of the rules shows in a diff.

After a change that is meant: python -m tests.playthroughs
"""

import hashlib
import json
from pathlib import Path

from samurai_duel import Game, Rules, make_bot, play_match
from samurai_duel.network.inference import Inference
from tests.random_games import moments
from tests.stories import legal

FOLDER = Path(__file__).parent / "samples" / "playthroughs"
OTHER_READINGS = {"ties": "defender", "placing": "compulsory", "empty_hand": "refill"}
PLAYTHROUGHS = {
    "standard": Rules(),
    "one-a-turn": Rules(abilities="one-a-turn", assassination="opponent", **OTHER_READINGS),
    "every-turn": Rules(abilities="every-turn", after_kill="carry-on", head_start=2),
    "as-written": Rules.preset("as-written"),
}


def playthrough(rules):
    game, told, lines = Game(seed=11, rules=rules), 0, []
    bots = make_bot("greedy"), make_bot("random", seed=2)
    while True:
        history = game.view(0).history
        lines += ["    " + " ".join(map(str, each.to_dict().values())) for each in history[told:]]
        told = len(history)
        if game.result:
            return "\n".join([*lines, json.dumps(game.position()), ""])
        action = bots[game.player].choose(game.view(game.player))
        lines.append(f"{game.player}: {game.name(action)} ({action}) of {', '.join(legal(game))}")
        game.apply(action)


def digest_of_many_games():
    """Engine, bots and matches in one number, to compare compiled with uncompiled."""
    digest = hashlib.sha256()
    for seed in range(24):
        for number, game in enumerate(moments(seed)):
            view = game.view(game.player)
            seen = [game.position(), view.to_dict()]
            if number % 25 == 0 and not game.result:
                seen += [make_bot(name, seed).choose(view) for name in ("greedy", "search:12")]
            digest.update(json.dumps(seen).encode())
        tally = play_match("greedy", "random", 4, seed=seed, cards=game.cards, rules=game.rules)
        digest.update(repr([game.record(), game.view(1).history, tally]).encode())
    return digest.hexdigest()


def opinions(network):
    """Its chances and values along a fixed game."""
    design, found = network.design, []
    game, bot = Game(3, cards=design.cards, rules=design.rules), make_bot("greedy")
    inference = Inference(network, game._state.layout)
    while game.result is None and len(found) < 60:
        if len(game.legal_actions()) > 1:
            found += [*inference.policy(game._state).values(), inference.value(game._state)]
        game.apply(bot.choose(game.view(game.player)))
    return found


if __name__ == "__main__":
    FOLDER.mkdir(parents=True, exist_ok=True)
    for name, rules in PLAYTHROUGHS.items():
        (FOLDER / f"{name}.txt").write_text(playthrough(rules), encoding="utf-8")
