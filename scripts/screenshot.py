"""Take the README's picture: a desktop in English, beside a phone in Persian.

Run from the project's folder, after scripts/test: python -m scripts.screenshot
"""

import base64
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from samurai_duel import Game
from tests.browsers import DESKTOP, LOCALES, Player, launch
from tests.servers import Server

PICTURE = Path("docs/screenshot.jpg")
PHONE = {"viewport": {"width": 390, "height": 800}, "color_scheme": "dark"}
POSITION = {
    "turn": 9,
    "sides": [
        {
            "points": 6,
            "hand": ["swordsman", "archer", "assassination", "war-cry", "warrior-monk", "ashigaru"],
            "field": ["ashigaru"],
            "ready": ["ashigaru"],
            "reserve": ["champion", "zen-calm"],
            "discards": ["swordsman"],
        },
        {
            "points": 7,
            "hand": ["war-cry", "ashigaru", "archer"],
            "field": ["swordsman", "warrior-monk"],
            "reserve": ["assassination"],
            "placed": "swordsman",
            "discards": ["zen-calm", "ashigaru"],
        },
    ],
}


def shoot(browser: Browser, server: Server, lang: str) -> str:
    screen = DESKTOP if lang == "en" else PHONE
    page = browser.new_context(**screen, locale=LOCALES[lang], device_scale_factor=2).new_page()
    game_id, _ = server.set_table(Game.from_position(POSITION), "search")
    page.goto(f"{server.url}#/game/{game_id}")
    player = Player(page).settle()
    player.tap("hand", "assassination").tap("hand", "ashigaru").press("confirm")
    for card in ("zen-calm", "champion"):
        player.tap("mine reserve", card).press("confirm")
    player.tap("mine field", "champion")
    page.wait_for_timeout(800)
    return base64.b64encode(page.screenshot()).decode()


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser, server = launch(playwright), Server(Path(folder))
        try:
            shots = [shoot(browser, server, lang) for lang in LOCALES]
        finally:
            server.kill()
        page = browser.new_page(viewport={"width": 1730, "height": 840})
        images = (
            f'<img height="800" style="border-radius:14px" src="data:image/png;base64,{shot}">'
            for shot in shots
        )
        frame = "margin:20px;display:flex;gap:20px;background:#7d1d0e"
        page.set_content(f'<body style="{frame}">{"".join(images)}')
        page.screenshot(path=PICTURE, quality=85)


if __name__ == "__main__":
    main()
