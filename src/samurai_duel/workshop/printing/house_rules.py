"""House rules in plain words, for the readers of a booklet or a report."""

from samurai_duel.engine.messages import Message

OTHER_READINGS = {
    "ties=defender": Message("An attack must be greater than the defence."),
    "placing=compulsory": Message("You must place a card whenever you can pay for one."),
    "empty_hand=refill": Message("The fresh hand replaces that turn's draw."),
    "abilities=one-a-turn": Message("Only one ability can happen in a turn."),
    "abilities=every-turn": Message("A samurai can use its ability again in each later turn."),
    "abilities=declared": Message(
        "Abilities come first: they work only until you attack, or reveal a card that isn't a "
        "samurai with an ability."
    ),
    "after_kill=carry-on": Message("A samurai that defeats the last enemy may attack again."),
    "assassination=opponent": Message("An Assassination gives the other player 2."),
}
_NUMBERS = {
    "points_to_win": Message("Points to win"),
    "opening_hand": Message("Opening hand"),
    "hand_limit": Message("Hand limit"),
    "turn_limit": Message("Turn limit"),
    "head_start": Message("The second player's head start"),
}


def in_words(setting: str) -> Message:
    rule, _, value = setting.partition("=")
    if rule in _NUMBERS:
        return Message("{rule}: {number}.", rule=_NUMBERS[rule], number=int(value))
    return OTHER_READINGS[setting]
