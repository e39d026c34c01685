"""Two real browsers, and a third that watches."""

import re
from functools import partial

from playwright.sync_api import expect

from tests.browsers import DESKTOP, OVERFLOWING, PLAIN_NAME, SETTLED, Player, invite, join
from tests.programs import free_port, nginx
from tests.stories import table


def play_together(players, between_taps=lambda taps: None, most=10_000):
    taps = 0
    while taps < most and any(player.step != "over" for player in players):
        for player in players:
            player.page.dispatch_event(".table", "pointerdown")
            if player.page.query_selector(SETTLED) and player.step != "over":
                assert player.page.evaluate(OVERFLOWING) == []
                player.page.locator(player.options()[0]).first.click()
                between_taps(taps := taps + 1)


def test_a_whole_game_over_plain_http_through_a_dropped_line_and_a_restart(hosted, visit):
    url = f"http://{PLAIN_NAME}:{hosted.port}/"
    host = visit(lang="fa", url=url, offline_ok=True)
    link = invite(host, "<b>Mina")
    assert host.page.evaluate("[isSecureContext, navigator.clipboard]") == [False, None]
    host.page.click('[data-does="copy"]')
    expect(host.page.locator('[data-does="copy"]')).to_have_text("کپی شد")
    guest = visit(screen=DESKTOP, url=link, offline_ok=True)
    expect(guest.page.locator("h1")).to_contain_text("<b>Mina\u2069 شما را به نبرد")
    join(guest, "Sina")

    def trouble(taps):
        if taps == 8:
            guest.page.context.set_offline(True)
            guest.page.evaluate("dispatchEvent(new Event('online'))")
            expect(guest.page.locator(".trouble:not(.speech)")).not_to_be_empty()
            guest.page.context.set_offline(False)
        if taps == 20:
            hosted.restart()

    play_together([host, guest], trouble)
    began = [player.page.url for player in (host, guest)]
    host.page.click('[data-does="rematch"]')
    expect(guest.page.locator(".ending")).to_contain_text("بازی دوباره می‌خواهد")
    expect(guest.page.locator(".ending")).to_contain_text(re.compile("بردها: .*۱"))
    guest.page.click('[data-does="rematch"]')
    for player, old in zip((host, guest), began, strict=True):
        expect(player.page).not_to_have_url(old)
    play_together([host, guest], most=3)


def test_behind_nginx_under_a_sub_path_with_a_code_a_clock_and_company(hosted, visit, tmp_path):
    port = free_port()
    url = f"http://127.0.0.1:{port}/samurai/"
    with nginx(tmp_path, port, hosted.port):
        host, guest = (visit(url=url, offline_ok=True) for _ in range(2))
        link = invite(host, "Mina", "Quick")
        host.page.goto(link)
        expect(host.page.locator("h1")).to_have_text("Invite a friend")
        host.page.click('[data-does="code"]')
        guest.page.click('[data-opponent="friend"]')
        guest.page.fill('[name="code"]', host.page.inner_text(".spoken-code b"))
        guest.page.keyboard.press("Enter")
        expect(guest.page.locator(".terms")).to_contain_text("3 minutes each")
        frames = []
        guest.page.on(
            "websocket", lambda socket: socket.on("framereceived", partial(list.append, frames))
        )
        join(guest)
        expect(host.page.locator(".presence")).to_have_text("connected")
        expect(host.page.locator(".clock.runs")).to_have_text(re.compile(r"2:5\d"))
        assert sorted("Your turn" in each.page.title() for each in (host, guest)) == [False, True]
        host.page.get_by_label("Say something").click()
        host.page.get_by_text("Good luck!").click()
        expect(guest.page.locator(".speech")).to_have_text("Mina: Good luck!")
        assert "good-luck" in frames[-1]
        expect(visit(url=link).page.locator("h1")).to_contain_text("already used")
        assert host.page.request.get(f"{url}metrics").status == 404
        guest.page.close()
        expect(host.page.locator(".presence")).to_have_text("away", timeout=20_000)
    assert link.rpartition("/")[2] not in (tmp_path / "access.log").read_text()


def test_a_spectator_sees_no_hand_and_a_private_link_moves_the_seat(hosted, visit):
    host = visit(url=hosted.url)
    guest = join(visit(url=invite(host)))
    play_together([host, guest], most=8)
    guest.page.get_by_label("Menu").click()
    guest.page.click('[data-does="links"]')
    expect(guest.page.locator("input[readonly]")).to_have_count(2)
    watch, seat = (field.input_value() for field in guest.page.locator("input[readonly]").all())
    watcher, moved = visit(url=watch).page, visit(url=seat).page
    expect(moved.locator(".in-hand")).to_have_count(guest.card("hand").count(), timeout=20_000)
    assert seat.rpartition("/")[2] not in moved.url
    expect(watcher.locator(".in-placed, .in-reserve").first).to_be_visible(timeout=20_000)
    expect(watcher.locator(":is(.in-hand, .in-placed, .in-reserve) .face")).to_have_count(0)
    moved.get_by_label("Menu").click()
    moved.get_by_text("Resign").click()
    moved.locator("dialog .primary").click()
    watcher.get_by_role("link", name="Replay").click()
    expect(watcher.locator(".in-hand .face")).to_have_count(11)


def test_wifi_is_opt_in_and_guests_never_see_the_owners_games(visit, server):
    visit(table(step="place", player=1)).page.close()
    host = visit()
    assert "127.0.0.1" in invite(host)
    host.page.click('[data-does="wifi"]')
    expect(host.page.locator(".qr")).to_be_visible()
    expect(host.page.locator(".aside")).to_contain_text("VPN")
    link = host.page.input_value("input[readonly]")
    guest = join(visit(url=link, offline_ok=True))
    play_together([host, guest], most=4)
    address = f"http://127.0.0.2:{server.port}/"
    assert link.startswith(address)
    assert guest.page.request.get(f"{address}api/mine", headers={"Host": "localhost"}).status == 404
    guest.page.goto(f"{address}#/games")
    expect(guest.page.locator(".games li")).to_have_count(1)
    host.page.get_by_label("Menu").click()
    host.page.click('[data-does="links"]')
    assert host.page.input_value("input[readonly]").startswith(address)
    host.page.click('[data-does="close-wifi"]')
    expect(host.page.locator('[data-does="wifi"]')).to_be_visible()
    assert host.page.request.get(f"{server.url}api/site").json()["addresses"] == []


def test_it_is_playable_at_400_kbit_and_600_ms(hosted, visit):
    page = visit(url=f"{hosted.url}healthz", offline_ok=True).page
    line = {
        "offline": False,
        "latency": 600,
        "downloadThroughput": 50_000,
        "uploadThroughput": 50_000,
    }
    page.context.new_cdp_session(page).send("Network.emulateNetworkConditions", line)
    page.goto(hosted.url)
    page.click('[data-opponent="greedy"]')
    player = Player(page).settle()
    before = int(page.get_attribute(".table", "data-version"))
    assert int(player.press("skip").page.get_attribute(".table", "data-version")) > before


def test_quick_taps_do_not_zoom(visit):
    page = visit(table({"hand": ["archer", "war-cry"]}, step="place")).page
    ways = "[...document.querySelectorAll('body *')].map((e) => getComputedStyle(e).touchAction)"
    assert set(page.evaluate(ways)) <= {"manipulation", "none"}
