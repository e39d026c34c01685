"""Quick matches and profiles, on a hosted server."""

import json

import httpx2
import pytest
from playwright.sync_api import expect

from tests.browsers import OVERFLOWING, PLAIN_NAME, invite, join
from tests.programs import eventually
from tests.push_service import PushService
from tests.servers import Server
from tests.stories import table


@pytest.fixture
def arrive(visit, hosted):
    return lambda screen="", **more: visit(url=hosted.url + screen, offline_ok=True, **more)


def resign(player):
    player.page.keyboard.press("m")
    player.page.get_by_role("button", name="Resign").click()
    player.page.get_by_role("button", name="Resign").and_(player.page.locator(".primary")).click()
    player.page.wait_for_selector(".ending")


def test_a_call_ends_at_the_table_however_it_is_reached_and_the_first_there_waits(arrive):
    first, second = arrive(), arrive()
    first.page.click("[data-does=match]")
    expect(first.page.locator(".searching")).to_contain_text("Nobody else is waiting.")
    first.page.evaluate("location.hash = '#/rules'")
    second.page.click("[data-does=match]")
    expect(second.page.locator(".prompt")).to_contain_text("Waiting for", timeout=15_000)
    first.page.wait_for_selector("dialog [data-does=to-table]")
    first.page.keyboard.press("Escape")
    expect(first.page.locator(".toast.call")).to_be_visible()
    first.page.evaluate("hash => location.hash = hash", second.page.evaluate("location.hash"))
    first.page.wait_for_selector(".clock.runs")
    expect(first.page.locator(".toast.call")).to_have_count(0)
    expect(second.page.locator(".prompt")).not_to_contain_text("Waiting for")


def test_leaving_the_queue_is_tried_again_and_its_failure_is_shown(arrive):
    def refuse_leaving(route):
        is_leaving = route.request.method == "DELETE"
        route.fulfill(status=503, json=full) if is_leaving else route.fallback()

    full = {"code": "storage", "detail": "The disk is full.", "params": {}}
    page = arrive().page
    page.click("[data-does=match]")
    page.route("**/api/pairings*", refuse_leaving)
    page.click("[data-does=leave-queue]")
    expect(page.locator(".caution")).to_contain_text("Trying again")
    with page.expect_response(lambda answer: answer.request.method == "DELETE" and answer.ok):
        page.unroute("**/api/pairings*")
    expect(page.locator(".caution")).to_have_count(0)


def test_strangers_meet_in_one_tap_and_a_bot_keeps_the_first_company(arrive):
    first, second = arrive(), arrive(lang="fa")
    first.page.clock.install()
    first.page.click("[data-does=match]")
    expect(first.page.locator(".searching")).to_contain_text("Nobody else is waiting.")
    first.page.clock.fast_forward(11_000)
    first.page.click("[data-does=bot-meanwhile]")
    first.settle().page.reload()
    first.settle()
    second.page.reload()
    expect(second.page.locator("[data-does=match]")).to_contain_text("۱ نفر در صف")
    second.page.dblclick("[data-does=match]")
    first.page.wait_for_selector("dialog [data-does=to-table]")
    first.page.go_back()  # which must not cancel the match
    first.page.click(".toast [data-does=to-table]")
    for player in (first, second):
        player.page.wait_for_selector(".clock.runs")
        assert player.page.locator("[data-hotkey=KeyU], [data-hotkey=KeyH]").count() == 0
    mover = first if first.page.query_selector(".track.mine .clock.runs") else second
    mover.page.evaluate("location.hash = '#/'")
    mover.page.click(".toast [data-does=to-table]")  # their clock is running
    mover.settle()
    resign(first)
    expect(first.page.locator(".ending")).to_contain_text("Your rating is now 1412")
    expect(second.page.locator(".ending")).to_contain_text("۱۵۸۸")
    assert second.page.evaluate(OVERFLOWING) == []

    first.page.evaluate("location.hash = '#/games'")
    first.page.get_by_label("Play again").click()
    first.page.click("[data-does=challenge]")
    first.page.click("[data-does=invite]")
    first.page.wait_for_selector("[data-does=withdraw]")
    second.page.evaluate("location.hash = '#/'")
    expect(second.page).to_have_title("نوبت شماست! دوئل سامورایی")
    second.page.click("[data-does=inbox]")
    second.page.click(".inbox a")
    join(second)
    first.page.wait_for_selector(".table")


def test_a_no_show_sends_the_other_back_to_the_queue(visit, tmp_path):
    with Server(tmp_path, hosted=True, no_show_seconds=4) as server:
        page = visit(url=server.url, offline_ok=True).page
        page.click("[data-does=match]")
        absent = {"X-Profile": httpx2.post(f"{server.url}api/profile").json()["token"]}
        assert httpx2.post(f"{server.url}api/pairings", headers=absent, timeout=30).is_success
        expect(page.locator(".caution")).to_contain_text("didn't come", timeout=30_000)
        page.click("[data-does=leave-queue]")
        page.get_by_label("A day for each turn").check()
        page.click("[data-does=find]")
        expect(page.locator("[data-request=slow]")).to_contain_text("sends no notifications")
        page.click("[data-does=withdraw]")
        expect(page.locator("[data-request=slow]")).to_have_count(0)


def test_old_seats_join_a_profile_that_a_link_and_a_recovery_code_carry_on(arrive, hosted):
    game_id, token = hosted.set_table(table(step="place"))
    phone = arrive()
    phone.page.evaluate(
        "([id, token]) => localStorage.setItem(`samurai:seat:${id}`, JSON.stringify(token))",
        [game_id, token],
    )
    phone.page.click("a[href='#/profile']")
    phone.page.fill("[name=nickname]", "<b>Mina</b>")
    phone.page.click("[data-does=rename]")
    expect(phone.page.locator(".profile-head h2")).to_have_text("<b>Mina</b>")
    assert "samurai" not in phone.page.evaluate("document.cookie")
    phone.page.click("[data-does=recovery]")
    code = phone.page.input_value("dialog input[readonly]")
    phone.page.keyboard.press("Escape")
    phone.page.click("[data-does=add-device]")
    laptop = arrive("#" + phone.page.input_value("dialog input[readonly]").partition("#")[2])
    laptop.page.click("[data-does=add-device]")
    laptop.page.locator("[data-does=sign-out]").first.click()
    laptop.page.click("[data-does=delete]")
    expect(laptop.page.locator("[data-does=sign-out]")).to_have_count(1)
    assert len(laptop.download("[data-does=export]")["running_games"]) == 1
    laptop.page.goto(hosted.url)
    laptop.page.click("a.carry-on")
    assert laptop.settle().step == "place"

    phone.page.goto(f"{hosted.url}#/game/{game_id}")
    expect(phone.page.locator("h1")).to_have_text("You have no seat at this game.")
    phone.page.goto(f"{hosted.url}#/profile")
    phone.page.fill("[name=recovery-code]", code)
    phone.page.keyboard.press("Enter")
    phone.page.click("[data-does=delete-profile]")
    phone.page.click("[data-does=delete]")
    expect(phone.page.locator("main")).to_contain_text("You have no profile here yet.")


def test_friends_take_a_move_back_if_the_other_agrees(arrive, hosted):
    game_id, token = hosted.set_table(table({"field": ["archer", "swordsman"]}, {}), "friend")
    invitation = httpx2.post(
        f"{hosted.url}api/games/{game_id}/code", headers={"Authorization": f"Bearer {token}"}
    )
    found = httpx2.post(f"{hosted.url}api/codes", json={"code": invitation.json()["code"]}).json()
    guest = join(arrive(f"#/join/{game_id}/{found['invite']}"), "Omid")
    host = arrive(f"#/seat/{game_id}/{token}").settle()
    host.tap("mine field", "archer").tap("shogun")
    for answer, told in (
        ("refuse", "Omid would rather play on."),
        ("agree", "The move is taken back."),
    ):
        host.settle().page.click("[data-hotkey=KeyU]")
        guest.page.click(f"[data-does={answer}]")
        expect(host.page.locator(".trouble:not(.speech)")).to_have_text(told)
    expect(host.page.locator(".mine .in-field.legal")).to_have_count(2)


TAP_THE_NOTIFICATION = """async () => {
  const [notification] = await registration.getNotifications();
  const tap = new NotificationEvent("notificationclick", { notification });
  tap.waitUntil = (work) => work.catch(() => {}); // only a real tap may focus a page
  dispatchEvent(tap);
}"""
FAKE_SUBSCRIPTION = """(given) => {
  const subscription = { toJSON: () => given, unsubscribe: async () => true };
  PushManager.prototype.subscribe = async () => subscription;
  PushManager.prototype.getSubscription = async () => subscription;
}"""


def test_a_notification_goes_from_the_page_to_the_push_service_and_the_worker_shows_it(
    visit, tmp_path
):
    """Only the browser's link to its own push service is left out."""
    settings = {"hosted": True, "push_contact": "mailto:host@games.example"}
    with (
        PushService() as service,
        Server(tmp_path, push_services=service.origin, **settings) as server,
    ):
        host = visit(url=server.url, permissions=["notifications"])
        page = host.page
        page.add_init_script(f"({FAKE_SUBSCRIPTION})({json.dumps(service.subscription())})")
        page.reload()
        link = invite(host)
        page.click("[data-does=push]")
        page.get_by_text("Notifications are on").wait_for()
        page.goto(server.url)
        guest = visit(url=server.url)
        guest.page.goto(link)
        join(guest, "Omid")
        message = service.message_in(service.next())
        devtools = page.context.new_cdp_session(page)
        registrations = []
        devtools.on(
            "ServiceWorker.workerRegistrationUpdated",
            lambda event: registrations.extend(event["registrations"]),
        )
        devtools.send("ServiceWorker.enable")
        eventually(lambda: page.evaluate("1") and registrations)
        pushed = {
            "origin": server.url.rstrip("/"),
            "registrationId": registrations[0]["registrationId"],
        }
        shown = """async () => {
            const worker = await navigator.serviceWorker.ready;
            return (await worker.getNotifications()).map(({ body }) => body);
        }"""

        def deliver():
            """DevTools doesn't confirm a delivery. A repeat has the same tag, and so shows once."""
            devtools.send(
                "ServiceWorker.deliverPushMessage", pushed | {"data": json.dumps(message)}
            )
            page.wait_for_timeout(1000)
            return page.evaluate(shown)

        assert eventually(deliver, 60) == ["Omid has joined your game."]
        page.context.service_workers[0].evaluate(TAP_THE_NOTIFICATION)
        page.wait_for_url(server.url + message["path"])

        # As when the push service calls the subscription expired.
        page.evaluate("fetch('api/profile/push', {method: 'DELETE'}).then(Boolean)")
        with page.expect_request(lambda each: each.method == "PUT" and "push" in each.url):
            page.reload()

        plain = visit(url=f"http://{PLAIN_NAME}:{server.port}/")
        invite(plain)
        expect(plain.page.locator("main")).to_contain_text("Notifications need HTTPS")
