"""Break one rule of the engine at a time, and see that a story of the rules notices.

The stored playthroughs and the random games are left out: they would notice without saying why.
"""

import os
import subprocess
import sys
from pathlib import Path

from benchmarks.copies import uncompiled_copy

STORIES = [f"tests/engine/test_{name}.py" for name in ("turns", "combat", "effects", "house_rules")]
# What goes wrong, and in which file what becomes what.
MUTANTS = [
    ("the first player gets the head start", "turns", "points[1 - first]", "points[first]"),
    ("a revealed samurai must wait", "turns", "state.ready[seat] |= card", "pass"),
    ("a late ability works", "turns", "if not state.window:", "if False:"),
    ("an attack leaves abilities open", "turns", "attacker\n    state.window = False", "attacker"),
    ("abilities need not come first", "turns", "card & state.layout.closes_window[seat]", "False"),
    (
        "a tactic counts as an ability",
        "layout",
        '(card.type == "samurai" and card.effect)',
        "card.effect",
    ),
    ("any kill carries on", "turns", "carry_on and not state.field[1 - seat]", "carry_on"),
    (
        "a strike ignores bonuses",
        "turns",
        "legal.attack_of(state, seat, kind)",
        "state.layout.power[kind]",
    ),
    ("a rally lasts", "turns", "state.rally[seat] = 0", "pass"),
    ("a guard lasts", "turns", "state.guard[seat] = 0", "pass"),
    ("the hand limit is one lower", "turns", "excess(state) > 0", "excess(state) >= 0"),
    ("the turn limit is one later", "turns", ">= state.layout.turn_l", "> state.layout.turn_l"),
    (
        "a fresh hand spares the reserve",
        "turns",
        "state.discards[seat] |= state.reserve[seat]\n        state.reserve[seat] = ",
        "",
    ),
    ("an empty deck loses", "turns", "state.deck[seat] | state.discards[seat]", "state.deck[seat]"),
    ("a tactic can draw itself", "turns", "state.resolving = card", "state.discards[seat] |= card"),
    (
        "an ability is used twice",
        "turns",
        "state.armed[state.player] ^=",
        "state.armed[state.player] |=",
    ),
    (
        "a card pays for itself",
        "legal",
        "state.hand[state.player]) - 1",
        "state.hand[state.player])",
    ),
    ("ties never go to the defender", "legal", " - state.layout.winning_margin", ""),
    ("fortify adds nothing", "legal", " + state.fortify[seat]", ""),
    ("inspire adds nothing", "legal", " + state.inspire[seat]", ""),
    ("an ability is used after an attack", "legal", " if state.window else 0", ""),
    ("a lone skip is refused", "legal", "must_place and self.length", "must_place"),
    ("the goal must be passed", "effects", ">= state.layout.points_to", "> state.layout.points_to"),
    ("guards don't add up", "effects", "state.guard[seat] +=", "state.guard[seat] ="),
    ("rallies don't add up", "effects", "state.rally[seat] +=", "state.rally[seat] ="),
    ("a dispelled bonus stays", "effects", "    total_specials(state, owner)", ""),
    (
        "a tactic uses up the one ability",
        "effects",
        " and state.layout.card_type[kind] == codes.SAMURAI",
        "",
    ),
    (
        "declining uses up the one ability",
        "effects",
        "state.aiming, 0)",
        "state.aiming, 0); _spend_ability(state, state.aiming)",
    ),
]


def stories_pass(folder: Path) -> bool:
    environment = os.environ | {"PYTHONPATH": str(folder / "src"), "PYTHONDONTWRITEBYTECODE": "1"}
    command = [sys.executable, "-m", "pytest", "-x", *STORIES]
    ran = subprocess.run(command, cwd=folder, env=environment, capture_output=True, check=False)
    if ran.returncode > 1:
        sys.exit(f"The tests could not run:\n{ran.stdout.decode()}")
    return ran.returncode == 0


if __name__ == "__main__":
    missed = []
    with uncompiled_copy() as copy:
        if not stories_pass(copy):
            sys.exit("The stories fail with no rule broken.")
        for fault, name, right, wrong in MUTANTS:
            file = copy / "src" / "samurai_duel" / "engine" / f"{name}.py"
            source = file.read_text(encoding="utf-8")
            if source.count(right) != 1:
                sys.exit(f"{name}.py no longer has {right!r} exactly once.")
            file.write_text(source.replace(right, wrong), encoding="utf-8")
            missed += [fault] * stories_pass(copy)
            file.write_text(source, encoding="utf-8")
    print(f"{len(MUTANTS) - len(missed)} of {len(MUTANTS)} were noticed.", *missed, sep="\n")
    sys.exit(bool(missed))
