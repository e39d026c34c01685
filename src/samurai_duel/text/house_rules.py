"""House rules and presets in plain words."""

from samurai_duel.common.messages import Message

# Each rule's title, and then a label and a sentence for each of its readings.
READING_WORDS = {
    "ties": (
        Message("Ties"),
        {
            "attacker": (Message("Attacker"), Message("An attack equal to the defence wins.")),
            "defender": (
                Message("Defender"),
                Message("An attack must be greater than the defence."),
            ),
        },
    ),
    "placing": (
        Message("Placing a card"),
        {
            "optional": (Message("Optional"), Message("You may place no card in a turn.")),
            "compulsory": (
                Message("Compulsory"),
                Message("You must place a card whenever you can pay for one."),
            ),
        },
    ),
    "empty_hand": (
        Message("After a fresh hand"),
        {
            "refill-and-draw": (Message("Draw too"), Message("You also draw that turn's card.")),
            "refill": (Message("No draw"), Message("The fresh hand replaces that turn's draw.")),
        },
    ),
    "abilities": (
        Message("Abilities"),
        {
            "on-reveal": (
                Message("On reveal"),
                Message("An ability happens once, as its samurai is revealed."),
            ),
            "one-a-turn": (
                Message("One a turn"),
                Message("Only one ability can happen in a turn."),
            ),
            "every-turn": (
                Message("Every turn"),
                Message("A samurai can use its ability again in each later turn."),
            ),
            "declared": (
                Message("Declared first"),
                Message("Abilities come first: revealing any other card ends them for the turn."),
            ),
        },
    ),
    "after_kill": (
        Message("After the last defender"),
        {
            "spent": (Message("Rest"), Message("Each samurai attacks once a turn.")),
            "carry-on": (
                Message("Charge on"),
                Message("A samurai that defeats the last enemy may attack again."),
            ),
        },
    ),
    "assassination": (
        Message("Who scores an Assassination"),
        {
            "player": (
                Message("Its player"),
                Message("Whoever reveals an Assassination scores 2."),
            ),
            "opponent": (
                Message("The opponent"),
                Message("An Assassination gives the other player 2."),
            ),
        },
    ),
}
NUMBER_WORDS = {
    "points_to_win": (Message("Points to win"), Message("The length of the race.")),
    "head_start": (
        Message("Head start for whoever moves second"),
        Message("The starting points of whoever moves second."),
    ),
    "opening_hand": (Message("Opening hand"), Message("Also the size of a fresh hand.")),
    "hand_limit": (Message("Hand limit"), Message("The cards you may keep at the end of a turn.")),
    "turn_limit": (Message("Turn limit"), Message("After this turn, the game is drawn.")),
}
PRESET_WORDS = {
    "standard": (Message("Standard rules"), Message("The rulebook's game, as we read it.")),
    "even": (
        Message("Even start"),
        Message("Beginning is an advantage, so whoever moves second starts with 2 points."),
    ),
    "as-written": (
        Message("As written"),
        Message(
            "The rulebook to the letter: you must place a card, abilities come first, and an "
            "Assassination scores for the opponent."
        ),
    ),
}


def in_words(change: str) -> Message:
    """From `rule=value`."""
    rule, _, value = change.partition("=")
    if rule in NUMBER_WORDS:
        return Message("{rule}: {number}.", rule=NUMBER_WORDS[rule][0], number=int(value))
    return READING_WORDS[rule][1][value][1]
