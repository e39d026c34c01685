"""A pool's report as JSON."""

import math

from samurai_duel.text.language import Language
from samurai_duel.workshop.lab import pool_wording
from samurai_duel.workshop.lab.exports import Json, named_data
from samurai_duel.workshop.lab.pool_study import FoundDeck, PoolReport
from samurai_duel.workshop.lab.pool_targets import Check


def pool_report_data(report: PoolReport, language: Language) -> Json:
    plan = report.plan
    checks = (*report.pairs, *report.game, report.best_check, *report.card_checks)
    return {
        "pool": plan.pool.id,
        "bot": plan.bot,
        "seed": plan.seed,
        "rules": plan.rules.to_dict(),
        "games": plan.games,
        "games_played": report.games_played,
        "decks_tried": report.decks_tried,
        "pairs": [{"decks": list(each.subject), **_check("wins", each)} for each in report.pairs],
        **{key: value for each in report.game for key, value in _check(each.measure, each).items()},
        "best_deck": _deck(report.best) | _check("wins", report.best_check),
        "cards": [
            {"id": card.id, "deck": deck and _deck(deck)}
            | _check("gap", gap)
            | _check("revealed", revealed)
            for card, deck, gap, revealed in report.cards
        ],
        "targets": {
            each.measure: [None if math.isinf(end) else end for end in each.target]
            for each in checks
        },
        "misses": [{"measure": each.measure, "ids": list(each.subject)} for each in report.misses],
        "findings": [language.say(sentence) for _, sentence in pool_wording.findings(report)],
    }


def _check(name: str, check: Check) -> Json:
    return named_data({name: check.figure}) | {f"{name}_verdict": check.verdict}


def _deck(deck: FoundDeck) -> Json:
    return {"code": deck.code, "cards": deck.cards} | named_data({"wins": deck.wins})
