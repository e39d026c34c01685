"""How large a card set and its numbers may be."""

MAX_KINDS = 64
MAX_DECK = 64  # a zone is one 64-bit mask over a deck's cards
MAX_COST = 9
MAX_POWER = 20
MAX_AMOUNT = 20
MAX_PARTS = 3  # of an effect
MAX_STEPS = 3  # of an ability
MAX_EFFECT_TEXT = 1000
MAX_FLAVOUR = 120
MAX_POOL = 127  # cards, and their numbers. With `MAX_COPIES`, a kind takes ten bits of a deck code
MAX_COPIES = 8
