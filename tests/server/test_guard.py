import mimetypes
import re

import pytest
from starlette.websockets import WebSocketDisconnect


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 200),
        ({"Host": "127.0.0.1:8612", "Origin": "http://127.0.0.1:8612"}, 200),
        ({"Host": "[::1]:8612"}, 200),
        ({"Host": "elsewhere.example"}, 403),
        ({"Host": "["}, 403),
        ({"Origin": "http://elsewhere.example"}, 403),
        ({"Origin": "http://localhost:9"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_other_sites_cannot_drive_it(api, headers, status):
    answer = api.client.post("/api/games", json={"opponent": "local"}, headers=headers)
    assert answer.status_code == status


def test_other_sites_cannot_open_a_socket(api):
    address = f"ws://localhost{api.start().path}/live"
    socket = api.client.websocket_connect(address, headers={"Origin": "http://elsewhere.example"})
    with pytest.raises(WebSocketDisconnect), socket:
        pass


@pytest.mark.parametrize("chunked", [False, True])
def test_a_body_over_a_megabyte_is_refused(api, chunked):
    body = b" " * 1_000_001
    assert (
        api.client.post("/api/games", content=iter([body]) if chunked else body).status_code == 413
    )


def test_the_page_has_a_strict_policy_and_ignores_the_systems_media_types(api, monkeypatch):
    mimetypes.init()
    monkeypatch.setitem(mimetypes.types_map, ".js", "text/plain")
    page = api.client.get("/")
    policy = page.headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy
    script = api.client.get(re.search(r'src="(.*?\.js)"', page.text)[1])
    assert script.headers["Content-Type"].startswith("text/javascript")
    assert api.client.get("/static/..%2Fapp.py").status_code == 404
