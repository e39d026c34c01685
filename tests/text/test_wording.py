import re
import string

import pytest

from samurai_duel import CardSet, Rules, events
from samurai_duel.common.messages import Message
from samurai_duel.text import choices
from samurai_duel.text.cards import effect_text, gist
from samurai_duel.text.language import Language
from samurai_duel.text.narration import Narrator
from scripts.catalogue import messages_in_code, page_messages, python_messages, read_catalogue
from tests.random_games import finished_game
from tests.stories import card_set, samurai, table

PERSIAN = Language("fa")
STANDARD = CardSet.standard()


def forms(text):
    return [text] if isinstance(text, str) else text


def placeholders(text):
    return {name for _, name, _, _ in string.Formatter().parse(text) if name}


def test_the_catalogue_has_exactly_the_messages_of_the_code():
    in_code, in_catalogue = (
        {message.id for message in catalogue}
        for catalogue in (messages_in_code(), read_catalogue())
    )
    assert in_code == in_catalogue, "Run scripts/catalogue.py, and translate what it adds."


def test_each_translation_has_its_values_and_persian_letters():
    for message in list(read_catalogue())[1:]:
        for persian in forms(message.string):
            assert persian, message.id
            spelt = {"count"} if persian != forms(message.string)[-1] else set()  # "one" as a word
            assert placeholders(persian) | spelt == placeholders(forms(message.id)[-1]), message.id
            assert not re.search("[\u064a\u0643]|(^| )ن?می ", persian), message.id


@pytest.mark.parametrize("seed", [0, 1, 4, 5, 9, 13])
def test_a_whole_game_is_told_in_persian(seed):
    history = finished_game(seed).view(0).history
    narrator = Narrator(STANDARD, [Message("You"), Message("Opponent")], 0)
    told = list(narrator.tell(history))
    assert {type(event) for event, _ in told} == set(map(type, history)) - {events.TurnEnded}
    assert not re.search("[A-Za-z0-9]", " ".join(PERSIAN.say(sentence) for _, sentence in told))


def test_latin_names_and_signed_numbers_are_isolated_in_persian():
    card = card_set(samurai("R2 {x}"))[0]
    assert PERSIAN.say(Message("Reveal {card}", card=card)) == "رو کردن \u2068R2 {x}\u2069"
    assert "\u2066+۲\u2069" in PERSIAN.say(effect_text(STANDARD["war-cry"], Rules()))


def test_assassination_says_who_scores():
    card = STANDARD["assassination"]
    assert "you score 2" in str(effect_text(card, Rules()))
    assert "opponent scores 2" in str(effect_text(card, Rules(assassination="opponent")))


def consequence(game, action):
    return str(choices.consequence(game.view(0), game.parse(action)))


def test_a_choice_that_empties_the_hand_says_what_follows():
    game = table({"hand": ["ashigaru", "war-cry"]}, step="place")
    assert "you get a fresh one" in consequence(game, "place ashigaru")
    assert consequence(game, "place war-cry") == "None"


@pytest.mark.parametrize(
    ("mine", "warning"),
    [
        ({"hand": [], "reserve": ["archer"]}, "Loses Archer from your reserve."),
        ({"hand": [], "placed": "archer"}, "None"),
        ({"reserve": ["archer"]}, "None"),
    ],
)
def test_ending_warns_only_of_a_card_that_could_still_be_revealed(mine, warning):
    assert consequence(table(mine), "end") == warning


def test_the_page_repeats_none_of_pythons_sentences_about_play():
    """Labels may coincide, and the page gives a few refusals without asking the server."""
    shared = {forms(each)[0] for each in set(python_messages()) & set(page_messages())}
    assert {text for text in shared if text.endswith((".", "?", "!"))} == {
        "About {count} minutes left.",
        "About {count} seconds left.",
        "Emblems by Lorc and Delapouite of game-icons.net (CC BY 3.0). The typeface is Vazirmatn.",
        "Give up this game?",
        "How often your deck wins against each starter, with a bot playing both sides.",
        "It was made by a newer Samurai Duel.",
        "Playing a friend needs a server.",
        "Somebody has already used this invitation.",
        "The picture is damaged, or of a kind that can't be read. Save it as PNG or JPEG.",
        "The picture is over the limit of {most} megapixels.",
        "This invitation is not valid.",
        "This is the first report. The lab now looks further.",
        "The host has suspended this profile.",
        "This server sends no notifications.",
        "Your opponent here has no profile.",
        "This set was changed elsewhere while you were editing it.",
        "Too much has been asked of the server. Try again in a minute.",
        "You have no seat at this game.",
        "{count} game could be read.",
    }


def test_a_fight_names_the_owner_of_a_card_that_both_decks_have():
    narrator = Narrator(STANDARD, ["Ann", "Bob"], 0)
    told = [str(narrator.sentence([events.Defeated(seat, "archer", "archer")])) for seat in (0, 1)]
    assert told == ["Your Archer defeats Archer.", "Bob's Archer defeats Archer."]


@pytest.mark.parametrize(
    ("effect", "short"), [("destroy 3", "Destroy…"), ("destroy", "Destroy"), ("draw 2", "Draw 2")]
)
def test_a_small_card_shows_a_count_and_never_a_limit(effect, short):
    assert str(gist(card_set(samurai("Oni", effect=effect))[0])) == short
