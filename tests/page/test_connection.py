"""The page on a bad line."""

import pytest
from playwright.sync_api import expect

from tests.browsers import PLAIN_NAME, Player, invite, join
from tests.programs import free_port, nginx
from tests.servers import Server
from tests.stories import table

GAME = table({"hand": ["war-cry", "archer"], "reserve": ["swordsman", "ashigaru"]}, step="place")


def version(player):
    return int(player.page.get_attribute(".table", "data-version"))


def without_sockets(player):
    player.page.route_web_socket("**/live", lambda socket: socket.close())
    player.page.reload()
    return player.settle()


def test_a_move_whose_answer_is_lost_is_sent_again_and_played_once(visit):
    player = without_sockets(visit(GAME, offline_ok=True))

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    player.page.route("**/actions", lose_the_answer, times=1)
    assert version(player.press("skip")) == 1
    assert player.step == "activate"


def test_the_bots_turn_arrives_with_no_socket_and_with_a_silent_one(visit):
    player = without_sockets(visit(GAME, offline_ok=True))
    assert player.press("skip").press("end").step == "place"
    player.page.route_web_socket("**/live", lambda socket: None)
    player.page.reload()
    assert player.settle().press("skip").press("end").step == "place"


def test_a_second_tab_follows_and_a_stale_one_recovers(visit):
    player = visit(GAME, offline_ok=True)
    following, stale = (Player(player.page.context.new_page()) for _ in range(2))
    stale.page.route_web_socket("**/live", lambda socket: None)
    for tab in (following, stale):
        tab.page.goto(player.page.url)
        tab.settle()
    player.press("skip").tap("mine reserve", "swordsman").press("confirm")
    expect(following.card("mine field")).to_have_count(1)
    assert version(stale) == 0
    assert version(stale.tap("hand", "war-cry").press("confirm")) == 2


def test_the_game_goes_on_after_the_server_is_killed(visit, server):
    player = visit(GAME, offline_ok=True)
    server.kill()
    player.page.click('[data-does="skip"]')
    expect(player.page.locator(".trouble")).to_contain_text("No connection")
    server.start("--port", server.port)
    assert player.settle().step == "activate"
    expect(player.page.locator(".trouble")).to_be_empty()


def test_a_browser_that_has_forgotten_everything_can_carry_on(visit):
    visit(GAME).press("skip")
    player = visit()
    player.page.get_by_text("Carry on").click()
    assert version(player.settle()) == 1


def test_an_unknown_game_says_so(visit, server):
    page = visit(offline_ok=True).page
    page.goto(f"{server.url}#/game/nothing")
    expect(page.locator("h1")).to_have_text("There is no such game.")


def test_no_sound_is_made_or_queued_before_the_first_touch(visit):
    player = visit(table(step="place", player=1))
    player.page.add_init_script("window.AudioContext = function () { window.sounded = true; }")
    player.page.reload()
    assert player.settle().page.evaluate("window.sounded") is None


@pytest.mark.parametrize(
    ("status", "cause"),
    [(413, "larger than"), (504, "too long"), (502, "game server"), (418, "418")],
)
def test_a_proxys_own_refusal_is_named(visit, status, cause):
    page = visit(offline_ok=True).page
    page.route("**/api/games", lambda route: route.fulfill(status=status, body="<html>nginx"))
    page.click('[data-opponent="greedy"]')
    expect(page.get_by_role("alert")).to_contain_text(cause)
    expect(page.get_by_role("alert")).to_be_in_viewport()


def test_a_move_that_the_server_cannot_store_says_why_and_is_sent_again(visit):
    player = visit(GAME, offline_ok=True)
    full = {"code": "no-database", "detail": "The disk is full.", "params": {}}
    player.page.route("**/actions", lambda route: route.fulfill(status=503, json=full))
    player.page.click('[data-does="skip"]')
    expect(player.page.locator(".trouble")).to_contain_text("The disk is full.")
    player.page.unroute("**/actions")
    assert player.settle().step == "activate"


def test_one_phrase_too_many_is_named_and_is_no_lost_connection(visit, tmp_path):
    with Server(tmp_path / "hosted", hosted=True, phrases_a_minute=1) as hosted:
        page = join(visit(url=invite(visit(url=hosted.url, offline_ok=True)), offline_ok=True)).page
        for _ in range(2):
            page.get_by_label("Say something").click()
            page.locator("dialog").get_by_text("Thanks!").click()
        expect(page.locator(".trouble:not(.speech)")).to_contain_text("You have said a lot.")


def test_behind_a_bare_proxy_pass_the_page_plays_or_says_what_the_host_must_set(
    hosted, visit, tmp_path
):
    port = free_port()
    with nginx(tmp_path, port, hosted.port, "location / { proxy_pass http://127.0.0.1:8612; }"):
        for name, outcome in (("127.0.0.1", ".table"), (PLAIN_NAME, ":text('public_url')")):
            page = visit(url=f"http://{name}:{port}/", offline_ok=True).page
            page.click('[data-opponent="greedy"]')
            expect(page.locator(outcome)).to_be_visible()
