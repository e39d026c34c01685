import random
import re
import string

import pytest

from samurai_duel import CardSet, CardSetError, Rules
from samurai_duel.cards.ability import written
from samurai_duel.cards.card_set import OFFERED
from samurai_duel.cards.vocabulary import WORDS
from samurai_duel.formats.card_warnings import card_warnings_of
from samurai_duel.text.cards import effect_text
from samurai_duel.text.language import Language
from tests.random_games import language_cards
from tests.stories import card_set, samurai, special, tactic


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Guard 1 ,DRAW:2", "guard 1, draw 2"),
        ("draw: 2, 1 score;", "draw 2, score 1"),
        ("draw 1,0", "draw 1"),
        ("If  Behind : score ۲", "if behind: score 2"),
        (
            "on strike if not empty handed: draw: 1 per samurai",
            "on strike if not empty-handed: draw 1 per samurai",
        ),
        ("Ambush: destroy (3); armor 2.", "ambush: destroy 3; armour 2"),
        (
            "محافظ؛ هنگام مرگ مگر در اقليت: امتياز ۱ برای هر سامورایی، شتاب",
            "bodyguard; on fall if not outnumbered: score 1 per samurai, hasten",
        ),
        ("پنهان کار; كمين; عقب راندن", "stealth; ambush; repel"),
    ],
)
def test_an_effect_as_people_type_it(typed, meant):
    assert card_set(samurai("a", 1, typed))["a"].to_dict()["effect"] == meant


@pytest.mark.parametrize(
    ("card", "cause"),
    [
        (samurai("a", 1, "stealth; on strke: draw 1"), "'on strke'. Did you mean 'on strike'"),
        (samurai("a", 1, "if alon: fury 1"), "'alon'. Did you mean 'alone'"),
        (samurai("a", 1, "draw 1, plundr 2"), "'plundr'. Did you mean 'plunder'"),
        (samurai("a", 1, "ambsh: destroy"), "Did you mean 'ambush'"),
        (samurai("a", 1, "هنگام مرک: کشیدن ۱"), "Did you mean 'هنگام مرگ'"),
        (samurai("a", 1, "on fall draw 1"), "needs a colon"),
        (samurai("a", 1, "when revealed: spy"), "Leave out 'when revealed'"),
        (samurai("a", 1, "on fall:"), "needs a colon and steps"),
        (samurai("a", 1, "draw 1, ambush"), "must begin a part"),
        (samurai("a", 1, "draw 1, on fall: spy"), "must begin a part"),
        (samurai("a", 1, "spy, spy, spy, spy"), "at most 3 steps"),
        (samurai("a", 1, "stealth; sentry; riposte; spy"), "at most 3 parts"),
        (samurai("a", 1, "spy; if alone: draw 1"), "one ability for being revealed"),
        (samurai("a", 1, "ambush; ambush: spy"), "ambush only once"),
        (samurai("a", 1, "fury 1; if alone: fury 2"), "fury only once"),
        (samurai("a", 1, "stealth, draw 1"), "stealth is not a step"),
        (samurai("a", 1, "stealth, riposte"), "by itself: stealth; riposte$"),
        (samurai("a", 1, "undying, on death: shame 1"), "trigger can't be 'on death'.* on fall"),
        (samurai("a", 1, "ambush - destroy attacker"), "as in ambush: destroy"),
        (samurai("a", 1, "ambush: destroy attacker"), "followed by 'attacker'.*: destroy$"),
        (samurai("a", 1, "on turn: fury 1"), "fury is not a step"),
        (samurai("a", 1, "if alone: stealth"), "stealth takes no condition"),
        (samurai("a", 1, "ambush if alone: spy"), "ambush takes no condition"),
        (samurai("a", 1, "on fall: destroy"), "destroy takes a choice"),
        (samurai("a", 1, "ambush: dispel"), "dispel takes a choice"),
        (samurai("a", 1, "refresh"), "A samurai can't have refresh"),
        (samurai("a", 1, "on muster: spy"), "A samurai can't have on muster"),
        (samurai("a", 1, "guard 1 per samurai"), "only: draw, score, shame"),
        (samurai("a", 1, "summon"), "needs a number"),
        (samurai("a", 1, "destroy 21"), "from 1 to 20"),
        (samurai("a", 1, "spy, " * 10**6), "at most 1000 characters"),
        (special("a", "stealth"), "A special can't have stealth"),
        (tactic("a", "on turn: spy"), "A tactic can't have on turn"),
        (tactic("a", ";"), "can't be"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_bad_effect_names_the_word(card, cause):
    with pytest.raises(CardSetError, match=cause):
        card_set(card)


@pytest.mark.parametrize("seed", range(10))
def test_any_effect_comes_back_from_its_written_form_in_either_language(seed):
    cards = language_cards(random.Random(seed), 64, 1)
    for in_persian in (False, True):
        listed = [
            card.to_dict() | {"effect": written(card.abilities, in_persian)} for card in cards
        ]
        assert CardSet.from_dict({"cards": listed}) == cards


def test_an_error_has_the_words_in_its_readers_language():
    with pytest.raises(CardSetError) as error:
        card_set(samurai("الف", 1, "هنگام مرگ: احضار ۲"))
    assert not re.search("[a-z]", Language("fa").say(error.value.problems[0]))


def test_a_list_of_triggers_is_in_its_readers_language():
    with pytest.raises(CardSetError) as error:
        card_set(samurai("a", 1, "whenever: draw 1"))
    assert "هنگام ضربه" in Language("fa").say(error.value.problems[0])


def test_effect_and_amount_are_those_of_the_first_step_or_bonus():
    cards = card_set(samurai("a", 2, "stealth; on fall: score 3"), samurai("b", 2, "ambush"))
    assert [(card.effect, card.amount, card.defence) for card in cards][:2] == [
        ("score", 3, 2),
        (None, 0, 2),
    ]
    assert list(map(str, cards["a"].abilities)) == ["stealth", "on fall: score 3"]


@pytest.mark.parametrize(
    ("card", "version"),
    [
        (samurai("a", 2, "destroy", defence=2), 1),
        (special("a", "fortify 1"), 1),
        (samurai("a", 2, "fortify 1"), 2),
        (samurai("a", 2, "destroy 3"), 2),
        (samurai("a", 2, defence=1), 2),
        (samurai("a", 2, flavour="Words."), 2),
        (tactic("a", "draw 1 per samurai"), 2),
    ],
)
def test_a_set_has_the_oldest_format_that_holds_it(card, version):
    assert card_set(card).to_dict()["format"] == version


def test_each_sentence_of_the_vocabulary_has_the_same_values_in_persian():
    def values(text):
        return {name for _, name, _, _ in string.Formatter().parse(text) if name} - {"s"}

    for entry in WORDS.values():
        texts = [entry.sentence, entry.gist, *entry.variants.values(), *(entry.choice or ())[2:]]
        for english, persian in filter(None, texts):
            assert values(english) == values(persian)
            assert not re.search("[A-Za-z\u064a\u0643]", re.sub("{.*?}", "", persian))


def test_a_cards_text():
    card = card_set(samurai("a", 1, "bodyguard; if behind: sacrifice, score 1; ambush: destroy 2"))[
        0
    ]
    text = effect_text(card, Rules())
    assert (
        str(text)
        == Language("en").say(text)
        == (
            "Bodyguard. When revealed, if you are behind on points: You may sacrifice one of your "
            "samurai. If you do: Score 1 point. Ambush: Destroy the attacker if its power is 2 or "
            "less."
        )
    )


@pytest.mark.parametrize(
    ("card", "warning"),
    [
        (tactic("a", "ambush"), "no steps does nothing"),
        (samurai("a", 1, "sentry; on strike: score 1"), "never attacks, so on strike"),
        (special("a", "on turn: hasten"), "hasten has nothing to act on"),
        (tactic("a", "on paid if not prepared: draw 1"), "can never hold"),
        (tactic("a", "draw 1, dispel"), "nothing for it to aim at"),
        (tactic("a", "on paid: draw 1", cost=9), None),
        (samurai("a", 1, "spy, spy, spy; on fall: spy, spy, spy; on turn: spy"), "will be small"),
        (samurai("a", 1, "sentry; on fall: score 1"), None),
    ],
)
def test_a_part_that_can_never_do_anything_is_warned_of(card, warning):
    found = [str(fault.problem) for fault in card_warnings_of(card_set(card), Rules())]
    assert [warning in each for each in found] == [True] * bool(warning)


def test_no_bundled_set_has_a_warning():
    assert [card_warnings_of(CardSet.bundled(name), Rules()) for name in OFFERED] == [[]] * 4
