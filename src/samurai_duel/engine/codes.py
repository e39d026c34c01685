"""The small integers that compiled code uses, beside the words that they stand for.

Never compiled: the build turns every integer here into a C constant of the same name.
"""

MAX_KINDS = 64
MAX_DECK = 64  # a zone is one 64-bit mask over a deck's cards
MAX_COST = 9
MAX_POWER = 20
MAX_AMOUNT = 20
MAX_ACTIONS = 3 + 6 * MAX_KINDS + MAX_KINDS * (MAX_KINDS + 1)
MAX_FRESH_EVENTS = 128  # more than one action and its draws can cause
ROW_WORDS = 45
MOST_BONUS = 99  # that an observation shows
MOST_CASES = 1 << 16  # that card counting follows

NO_CARD = MAX_KINDS  # in an attack, the Shogun
NOBODY = 2
TOPPLE_POINTS = 2

# Words 0 and 1 of a key's stream are the seats' draw keys.
FIRST_PLAYER_WORD = 2
BOT_WORD = 3

CARD_TYPES = ("samurai", "tactic", "special")
SAMURAI, TACTIC, SPECIAL = range(len(CARD_TYPES))

# Each effect of `vocabulary`, under its word in capitals.
NO_EFFECT, DRAW, DESTROY, TOPPLE, GUARD, RALLY, FORTIFY, INSPIRE, SCORE, DISPEL = range(10)

STEPS = ("place", "pay", "activate", "target", "discard", "over", "deal")
AT_PLACE, AT_PAY, AT_ACTIVATE, AT_TARGET, AT_DISCARD, OVER, DEALING = range(len(STEPS))

# Actions are numbered in this order, which programs and trained networks rely on.
VERBS = ("place", "skip", "pay", "reveal", "use", "attack", "end", "target", "decline", "discard")
VERB_COUNT = len(VERBS)
PLACE, SKIP, PAY, REVEAL, USE, ATTACK, END, TARGET, DECLINE, DISCARD = range(VERB_COUNT)

ENDINGS = ("points", "no-cards", "turn-limit", "resigned", "timeout")
BY_POINTS, BY_NO_CARDS, BY_TURN_LIMIT, BY_RESIGNING, BY_TIMEOUT = range(len(ENDINGS))
FORFEITS = ENDINGS[BY_RESIGNING:]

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
) = range(23)
