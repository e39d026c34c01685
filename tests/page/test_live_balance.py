import json

import pytest
from playwright.sync_api import expect

from tests.page.test_workshop import save, upload
from tests.servers import Server
from tests.stories import samurai

SLOW = {"timeout": 90_000}
CARDS = [samurai("red", 2, cost=1, copies=6), samurai("blue", 2, cost=1, copies=6)]


@pytest.fixture
def designer(visit, tmp_path):
    with Server(tmp_path / "own", workshop_effort=0.04) as own:
        page = visit(url=own.url, live=True).page
        cards = [*CARDS, samurai("ogre", 3, cost=0, copies=1)]
        upload(page, "my.json", json.dumps({"cards": cards}).encode())
        yield page
        page.close()


def test_a_reading_follows_each_edit_and_can_be_turned_off(designer):
    page, ogre = designer, designer.locator(".card-list .card-reading").nth(2)
    expect(ogre).to_contain_text("trong", **SLOW)
    page.click(".card-list .card >> nth=2")
    page.fill("[name=cost]", "9")
    expect(page.locator("dialog .card-reading")).to_contain_text("Seldom played", **SLOW)
    expect(page.locator("[data-reading=done]")).to_be_attached(**SLOW)
    page.fill("[name=name]", "Oni")
    page.click('[data-does="done"]')
    expect(page.locator("[data-reading=done]")).to_contain_text("The first player wins")
    page.get_by_label("Off").check()
    expect(page.locator(".card-reading")).to_have_count(0)
    page.reload()
    expect(page.get_by_label("Off")).to_be_checked()


def test_a_suggestion_is_applied_with_one_tap_and_compared_with_the_saved_version(designer):
    page = designer
    save(page)
    page.click('[data-does="balance"]')
    page.get_by_label("With suggestions").check()
    page.click('[data-does="study"]')
    page.locator(".suggested-changes li", has_text="of ogre").first.get_by_role("button").click(
        **SLOW
    )
    expect(page.locator("dialog")).to_contain_text("The change is made")
    expect(page.locator('[data-does="apply"]')).to_have_count(0)
    page.get_by_label("Quick").check()
    page.select_option("[name=against]", label="This set as it was saved")
    page.click('[data-does="study"]')
    expect(page.locator(".report .legend").first).to_contain_text("the other version", **SLOW)
    expect(page.locator("dialog")).to_contain_text("The report is ready.", **SLOW)
    page.keyboard.press("Escape")
    page.click('[data-does="play"]')
    page.click(".training summary")
    expect(page.locator(".training")).to_contain_text("Save the set first.")
