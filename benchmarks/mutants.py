"""Break one rule of the engine at a time, and see that a story of the rules notices.

The stored playthroughs and the random games are left out: they would notice without saying why.
"""

import os
import subprocess
import sys
from pathlib import Path

from benchmarks.copies import uncompiled_copy

STORIES = [
    f"tests/engine/test_{name}.py"
    for name in ("turns", "combat", "effects", "house_rules", "language")
]
# What goes wrong, and in which file what becomes what.
MUTANTS = [
    ("the first player gets the head start", "turns", "points[1 - first]", "points[first]"),
    ("a revealed samurai must wait", "turns", "state.ready[seat] |= card", "pass"),
    ("a late ability works", "turns", "is_samurai and not state.window", "False"),
    ("an attack leaves abilities open", "combat", "state.window = False", "pass"),
    ("abilities need not come first", "turns", "card & state.layout.closes_window[seat]", "False"),
    ("a tactic counts as an ability", "layout", 'card.type == "samurai" and reveal_', "reveal_"),
    ("a keyword counts as an ability", "layout", "reveal_ability(card))", "card.abilities)"),
    ("any kill carries on", "combat", "carry_on and not state.field[foe]", "carry_on"),
    (
        "a strike ignores bonuses",
        "combat",
        "legal.attack_of(state, seat, kind)",
        "state.layout.power[kind]",
    ),
    ("a rally lasts", "turns", "state.rally[0] = state.rally[1] = 0", "pass"),
    ("the other side's rally lasts", "turns", "rally[0] = state.rally[1]", "rally[seat]"),
    ("a guard lasts", "turns", "state.guard[seat] = state.weaken", "state.weaken"),
    ("weaken lasts", "turns", "state.weaken[seat] = 0", "0"),
    ("the hand limit is one lower", "turns", "> state.layout.hand_l", ">= state.layout.hand_l"),
    ("the turn limit is one later", "turns", ">= state.layout.turn_l", "> state.layout.turn_l"),
    (
        "a fresh hand spares the reserve",
        "turns",
        "state.discards[seat] |= state.reserve[seat]\n        state.reserve[seat] = ",
        "",
    ),
    ("an empty deck loses", "turns", "state.deck[seat] | state.discards[seat]", "state.deck[seat]"),
    ("a tactic can draw itself", "zones", "state.resolving = card", "state.discards[seat] |= card"),
    ("an ability is used twice", "turns", "armed[state.player] ^=", "armed[state.player] |="),
    ("a card pays for itself", "legal", "state.hand[seat]) - 1", "state.hand[seat])"),
    ("ties never go to the defender", "legal", " - state.layout.winning_margin", ""),
    ("fortify adds nothing", "legal", " + state.fortify[seat]", ""),
    ("inspire adds nothing", "legal", " + state.inspire[seat]", ""),
    ("an ability is used after an attack", "legal", " if state.window else 0", ""),
    ("a lone skip is refused", "legal", "must_place and self.length", "must_place"),
    ("the goal must be passed", "effects", ">= state.layout.points_to", "> state.layout.points_to"),
    ("boosts don't add up", "effects", "return total + amount", "return amount"),
    ("boosts have no limit", "effects", "codes.MAX_BOOST - total", "20"),
    ("a dispelled bonus stays", "effects", "passives.update(state)", "pass"),
    (
        "a tactic uses up the one ability",
        "effects",
        " and state.layout.card_type[at >> 4] == codes.SAMURAI",
        "",
    ),
    (
        "a trigger uses up the one ability",
        "effects",
        "&= state.layout.head[at >> 2] != codes.ON_REVEAL",
        "= False",
    ),
    (
        "declining uses up the one ability",
        "effects",
        "state.aiming, 0)",
        "state.aiming, 0); _close_window(state, state.cursor)",
    ),
    ("attack goes below 0", "legal", "weaken[1 - seat], 0)", "weaken[1 - seat], -99)"),
    ("stealth passes a bodyguard", "legal", " and not bodyguards(state)", ""),
    ("a bodyguard guards no samurai", "legal", "bodyguards(state) or ", ""),
    ("a sentry attacks", "legal", " & ~state.layout.having[state.player][codes.SENTRY]", ""),
    ("steadfast does nothing", "legal", " & ~state.layout.having[foe][codes.STEADFAST]", ""),
    ("armour stops no attack", "legal", "found ^= native.first(armoured)", "pass"),
    ("a tactic recalls itself", "legal", "if is_discarded and", "if False and"),
    ("use ignores its condition", "legal", "if condition_holds(state, kind) and ", "if "),
    ("summon ignores the cost", "legal", "fallen & state.layout.cost_up_to[seat][most]", "fallen"),
    ("a declined sacrifice pays", "effects", "state.cursor |= 3", "state.cursor += 1"),
    ("a ready copy is sacrificed", "effects", "~state.ready[side] if is_sacrifice else ", ""),
    ("shame goes below 0", "effects", "min(amount, state.points[foe])", "amount"),
    (
        "a win leaves the steps",
        "effects",
        "state.cursor = state.draws_due = 0",
        "state.draws_due = 0",
    ),
    (
        "a summoned samurai must wait",
        "effects",
        "state.ready[side] |= card\n        zones",
        "zones",
    ),
    ("on paid comes at each card", "turns", "        if not state.owed:\n", "        if True:\n"),
    (
        "the placed copy goes first",
        "zones",
        "copies & state.reserve[seat] or",
        "copies & state.placed[seat] or",
    ),
    ("undying is discarded", "zones", "card & state.layout.having[seat][codes.UNDYING]", "False"),
    ("a placed card stays known", "turns", "if state.known[seat]:", "if False:"),
    ("alone is any number", "passives", "samurai == 1", "samurai >= 1"),
    (
        "a special triggers once",
        "passives",
        "in_play * native.count(concerned)",
        "native.count(concerned)",
    ),
    ("riposte spares the attacker", "combat", "zones.fall(state, seat, attacker)", "pass"),
    ("an attack outlives its attacker", "combat", " and attacker & state.field[state.player]", ""),
    ("an ambush stops no attack", "combat", "if is_legal and ", "if "),
    (
        "a placed ambush waits",
        "combat",
        "(state.placed[foe] | state.reserve[foe])",
        "state.reserve[foe]",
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
