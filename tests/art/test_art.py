import json
import re
from collections import defaultdict
from dataclasses import replace
from importlib import resources
from xml.etree import ElementTree as ET

import pytest

from samurai_duel import CardSet
from samurai_duel.art import styles
from samurai_duel.art.drawing import draw, kit
from samurai_duel.art.recipes import recipe
from samurai_duel.cards.card_set import OFFERED
from samurai_duel.cards.pool import FOUR_CLANS, Pool, listing_of
from samurai_duel.formats.emblems import emblems
from tests.random_games import language_game
from tests.stories import card_set, samurai, tactic

ART = resources.files("samurai_duel.art")
BUNDLED, PORTRAITS = (
    json.loads(ART.joinpath(name).read_text("utf-8")) for name in ("bundled.json", "portraits.json")
)
NAMES = {name.partition(".")[0] for name in kit()}
POOL = Pool.bundled(FOUR_CLANS)
CARDS = [*(card for name in OFFERED for card in CardSet.bundled(name)), *POOL]


def assert_drawable(chosen):
    assert {part for slot, part in chosen.items() if slot != "emblem"} <= NAMES
    picture = ET.fromstring(draw(chosen, dict.fromkeys(emblems(), "M0 0h9v9z")))
    assert [each.attrib for each in picture.iter() if "" in each.attrib.values()] == []


def test_each_bundled_card_has_a_picture_of_its_own():
    assert {f"{card.id} {card.icon}": recipe(card) for card in CARDS} == BUNDLED
    assert len({draw(recipe(card)) for card in CARDS}) == len(CARDS)


def test_a_pool_card_shows_its_clan_by_a_sky_that_no_other_clan_has():
    clans_under = defaultdict(set)
    for card in POOL:
        clans_under[recipe(card)["sky"]].add(listing_of(POOL, card.id).clan)
    assert {len(clans) for clans in clans_under.values()} == {1}


def test_a_samurai_with_the_id_and_emblem_of_a_bundled_scene_gets_a_figure():
    snare = POOL["snare"]
    assert recipe(snare)["subject"] not in styles.POSES
    assert recipe(replace(snare, type="samurai", power=2))["subject"] in styles.POSES


def test_every_stored_recipe_draws():
    for each in (*BUNDLED.values(), *PORTRAITS.values()):
        assert_drawable(each)


def test_styles_name_only_parts_and_emblems_that_exist():
    listed = [*styles.ANY.values(), *styles.SCENE.values(), *styles.SCENE_EMBLEMS.values()]
    listed += [
        each
        for group in (styles.ROLES, styles.SCENE_WORDS)
        for style in group.values()
        for each in style.values()
    ]
    assert set(" ".join(listed).split()) - NAMES == {styles.NONE}
    assert {*" ".join(styles.ROLE_EMBLEMS.values()).split(), *styles.SCENE_EMBLEMS} <= {*emblems()}


def test_every_part_of_the_kit_is_used():
    code = ART.joinpath("styles.py").read_text("utf-8") + ART.joinpath("recipes.py").read_text(
        "utf-8"
    )
    used = re.findall(r"[\w-]+", code + json.dumps([BUNDLED, PORTRAITS]))
    used += re.findall(r"\{([\w-]+)", "".join(kit().values()))
    assert NAMES - set(used) == set()


@pytest.mark.parametrize("seed", range(8))
def test_any_card_gets_a_picture_whatever_its_emblem(seed):
    cards = language_game(seed).cards
    for number, emblem in enumerate([None, "no-such-emblem", *emblems()]):
        assert_drawable(recipe(replace(cards[number % len(cards)], icon=emblem), seed))


@pytest.mark.parametrize(
    ("card", "slot", "parts"),
    [
        (samurai("Old Archer"), "subject", {"shooting"}),
        (samurai("نینجا سیاه"), "hat", {"hood"}),
        (samurai("Nobody", effect="stealth"), "hat", {"hood"}),
        (samurai("Nobody", 9), "hat", {"helmet"}),
        (samurai("Nobody", icon="raven"), "emblem", {"raven"}),
        (tactic("Something", "raid 1"), "subject", {"fire", "bombardment"}),
    ],
)
def test_a_picture_fits_its_card_with_any_seed(card, slot, parts):
    made = card_set(card)[0]
    recipes = [recipe(made, seed) for seed in range(12)]
    assert {each[slot] for each in recipes} == parts
    assert len(set(map(draw, recipes))) >= 10


def test_a_seed_keeps_its_picture():
    assert recipe(CardSet.standard()["archer"], 7) == {
        "sky": "jade",
        "land": "bamboo",
        "orb": "sun",
        "side": "mirrored",
        "weather": "snow",
        "dress": "moss",
        "pattern": "checks",
        "subject": "shooting",
        "hat": "topknot",
        "face": "stern",
        "outfit": "armour",
    }
