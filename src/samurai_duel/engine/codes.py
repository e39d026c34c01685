"""The small integers that compiled code uses, beside the words that they stand for.

Never compiled: the build turns every integer here into a C constant of the same name.
"""

from samurai_duel.cards import limits

MAX_KINDS = limits.MAX_KINDS
MAX_DECK = limits.MAX_DECK
MAX_COST = limits.MAX_COST
MAX_POWER = limits.MAX_POWER
MAX_ACTIONS = 3 + 6 * MAX_KINDS + MAX_KINDS * (MAX_KINDS + 1)
JOURNAL_WORDS = 32  # enough for nearly every action
MOST_BONUS = 99  # that an observation shows
MOST_OBSERVED = 32 * MAX_KINDS + 256  # more numbers than any observation has
MOST_CASES = 1 << 16  # that card counting follows

NO_CARD = MAX_KINDS  # in an attack, the Shogun
NOBODY = 2
TOPPLE_POINTS = 2

# Words 0 and 1 of a key's stream are the seats' draw keys.
FIRST_PLAYER_WORD = 2
BOT_WORD = 3

CARD_TYPES = ("samurai", "tactic", "special")
SAMURAI, TACTIC, SPECIAL = range(len(CARD_TYPES))

# Each word of `vocabulary`, in capitals. A moment has a bit for each trigger, so those come first.
NO_WORD, ON_REVEAL, ON_PAID, ON_PLACE, ON_TURN, ON_MUSTER = range(6)
ON_VICTORY, ON_STRIKE, ON_FALL, AMBUSH = range(6, 10)
DRAW, TOPPLE, GUARD, RALLY, SCORE, SWEEP, WEAKEN, SHAME, HASTEN, SPY, PLUNDER, RAID = range(10, 22)
DESTROY, DISPEL, REPEL, RECALL, SUMMON, REFRESH, SACRIFICE = range(30, 37)
FORTIFY, INSPIRE, FURY, ARMOUR = range(40, 44)
STEALTH, BODYGUARD, SENTRY, RIPOSTE, RELENTLESS, UNDYING, STEADFAST = range(50, 57)
WORD_COUNT = 64
# A condition is a bit, and its opposite is the bit `NEGATED` places higher.
BEHIND, ALONE, OUTNUMBERED, EMPTY_HANDED, PREPARED = 1, 2, 4, 8, 16
NEGATED = 8

# A kind's parts are 4 * kind + 1 and on, and a part's steps are 4 * part and on. 0 is for none.
MAX_PARTS = 4 * (MAX_KINDS + 1)
MAX_STEPS = 4 * MAX_PARTS
QUEUE_LENGTH = 32
MAX_BOOST = 9999
WAS_PLACED = 128  # added to the slot of an event's face-down card, if it was not in reserve

STEPS = ("place", "pay", "activate", "target", "discard", "over", "deal")
AT_PLACE, AT_PAY, AT_ACTIVATE, AT_TARGET, AT_DISCARD, OVER, DEALING = range(len(STEPS))

# Actions are numbered in this order, which programs and trained networks rely on.
VERBS = ("place", "skip", "pay", "reveal", "use", "attack", "end", "target", "decline", "discard")
VERB_COUNT = len(VERBS)
PLACE, SKIP, PAY, REVEAL, USE, ATTACK, END, TARGET, DECLINE, DISCARD = range(VERB_COUNT)

ENDINGS = ("points", "no-cards", "turn-limit", "resigned", "timeout")
BY_POINTS, BY_NO_CARDS, BY_TURN_LIMIT, BY_RESIGNING, BY_TIMEOUT = range(len(ENDINGS))
FAILURES = ("gone", "blocked", "too-weak")  # why an attack fails after an ambush
IS_GONE, IS_BLOCKED, IS_TOO_WEAK = range(len(FAILURES))
FORFEITS = ENDINGS[BY_RESIGNING:]

EVENT_COUNT = 43
(
    TURN_BEGAN,
    FRESH_HAND,
    LOST_RESERVE,
    RESHUFFLED,
    DREW,
    PLACED,
    SKIPPED,
    PAID,
    REVEALED,
    ABILITY_LOST,
    USED,
    BOOSTED,
    DESTROYED,
    DECLINED,
    TOPPLED,
    DEFEATED,
    STRUCK,
    SCORED,
    TURN_ENDED,
    DISCARDED,
    GAME_OVER,
    ACTED,  # the action itself, which only a record holds
    HELD,  # before a reshuffle, each card in hand or face down, which anyone could work out
    EXPIRED,  # a side's bonuses from one effect have ended
    TRIGGERED,
    CONDITION_FAILED,
    ATTACK_DECLARED,
    AMBUSHED,
    NO_AMBUSH,
    ATTACK_FAILED,
    SWEPT,
    RIPOSTED,
    REPELLED,
    RECALLED,
    SUMMONED,
    REFRESHED,
    SACRIFICED,
    RETURNED,
    SHAMED,
    HASTENED,
    SHOWN,
    PLUNDERED,
    RAIDED,
) = range(EVENT_COUNT)


def code_of(word: str) -> int:
    return int(globals()[word.upper().replace(" ", "_").replace("-", "_")])
