import os

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests.browsers import LOCALES, PHONE, PLAIN_NAME, Player, launch
from tests.servers import Server
from tests.sites import Site, built_once

# Chromium draws each window's own toolbar as a web page, which costs more than opening ours.
TOOLBAR = "WebUIOmniboxPopup WebUIOmniboxAimPopup WebUIOmniboxFullPopup PreloadTopChromeWebUI"
# Our flag replaces Playwright's list, so these repeat the part of it that the tests rely on.
PLAYWRIGHTS = (
    "AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose HttpsUpgrades "
    "HttpsFirstBalancedModeAutoEnable PaintHolding ThirdPartyStoragePartitioning MediaRouter "
    "OptimizationHints NetworkTimeServiceQuerying AimEnabled PreconnectToSearch LensOverlay"
)
DISABLED = ",".join(f"{TOOLBAR} InitialWebUI SpareRendererForSitePerProcess {PLAYWRIGHTS}".split())


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        try:
            hosts = f"--host-resolver-rules=MAP {PLAIN_NAME} 127.0.0.1"
            yield launch(playwright, hosts, f"--disable-features={DISABLED}")
        except Error as error:
            if os.environ.get("CI"):
                raise
            pytest.skip(f"Browser tests need Chromium: {error.message.splitlines()[0]}")


def pytest_generate_tests(metafunc):
    marks = {mark.name for mark in metafunc.definition.iter_markers()}
    if "both_backends" in marks and "served" not in marks:
        metafunc.parametrize("server", ["served", "app"], indirect=True)


def pytest_collection_modifyitems(items):
    """The app starts Python anew for each test, so it gets only the first of a test's cases."""
    first_cases = {}

    def is_wanted(item):
        is_shared = item.get_closest_marker("both_backends") and hasattr(item, "callspec")
        if not is_shared or item.callspec.params.get("server") != "app":
            return True
        return first_cases.setdefault(item.function, item) is item

    items[:] = filter(is_wanted, items)


@pytest.fixture
def server(request):
    return request.getfixturevalue(getattr(request, "param", "served"))


@pytest.fixture(scope="session")
def built_app(tmp_path_factory, worker_id):
    own = tmp_path_factory.getbasetemp()
    return built_once((own if worker_id == "master" else own.parent) / "app")


@pytest.fixture
def app(built_app):
    site = Site(built_app)
    yield site
    site.kill()


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    running = Server(
        tmp_path_factory.mktemp("server"), wifi_addresses="127.0.0.2", workshop_effort=0.001
    )
    yield running
    running.kill()


# Nothing is stored, since that would make every visitor one who has been here before.
NO_LIVE_READINGS = """{
  const { getItem } = Storage.prototype;
  Storage.prototype.getItem = function (key) {
    return key === "samurai:live-readings" ? "false" : getItem.call(this, key);
  };
}"""


@pytest.fixture
def visit(browser, server):
    """Opens the page, at a game if one is given. A console error or a foreign request fails."""
    contexts, faults = [], []
    # Python takes a while to start in each new browser, and longer on a busy machine.
    patience = 4 if isinstance(server, Site) else 1
    expect.set_options(timeout=5000 * patience)

    def open_page(
        game=None,
        opponent="greedy",
        *,
        lang="en",
        screen=PHONE,
        offline_ok=False,
        url=None,
        live=False,
        **more,
    ):
        url = url or server.url
        site = "/".join(url.split("/")[:3])
        more.setdefault("reduced_motion", "reduce")
        context = browser.new_context(**screen, locale=LOCALES[lang], **more)
        contexts.append(context)
        if not live:  # a study after every edit would only slow other tests down
            context.add_init_script(NO_LIVE_READINGS)
        context.set_default_timeout(15_000 * patience)
        page = server.page = context.new_page()

        def on_console(message):
            excused = offline_ok and (
                "Failed to load" in message.text or "WebSocket" in message.text
            )
            # A test's own server stops before its pages close.
            excused |= url != server.url and "net::ERR_CONNECTION_" in message.text
            if message.type in ("error", "warning") and not excused:
                faults.append(message.text)

        page.on("console", on_console)
        page.on("pageerror", faults.append)
        page.on(
            "request", lambda sent: sent.url.startswith((site, "blob:")) or faults.append(sent.url)
        )
        page.goto(url + (f"#/game/{server.set_table(game, opponent)[0]}" if game else ""))
        return Player(page).settle() if game else Player(page)

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def hosted(tmp_path):
    with Server(tmp_path / "hosted", hosted=True, trusted_proxy="127.0.0.1") as running:
        yield running
