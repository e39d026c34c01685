"""The lightest of clients, so that a benchmark on two cores measures the server."""

import asyncio
import json
from dataclasses import dataclass
from typing import Any

UNLIMITED = dict.fromkeys(
    ["games_a_minute", "requests_a_second", "connections", "phrases_a_minute", "pairings_a_minute"],
    10**8,
)


class HttpConnection:
    """One kept-alive connection to loopback, made again after a failure."""

    def __init__(self, port: int) -> None:
        self.port = port
        self.profile: str | None = None
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def call(self, path: str, body: object = None, token: str = "") -> tuple[int, Any]:
        try:
            return await self._call(path, body, token)
        except BaseException:
            self.close()
            raise

    async def _call(self, path: str, body: object, token: str) -> tuple[int, Any]:
        if self._streams and self._streams[0].at_eof():  # the server drops an idle connection
            self.close()
        self._streams = self._streams or await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self._streams
        content = "" if body is None else json.dumps(body)
        profile = f"X-Profile: {self.profile}\r\n" if self.profile else ""
        writer.write(
            f"{'GET' if body is None else 'POST'} {path} HTTP/1.1\r\nHost: localhost\r\n"
            f"Authorization: Bearer {token}\r\nContent-Type: application/json\r\n"
            f"{profile}Content-Length: {len(content)}\r\n\r\n{content}".encode()
        )
        head = (await reader.readuntil(b"\r\n\r\n")).lower()
        if head[9:12] == b"204":
            return 204, None
        length = int(head.partition(b"content-length:")[2].partition(b"\r")[0])
        return int(head[9:12]), json.loads(await reader.readexactly(length))

    async def ok(self, path: str, body: object = None, token: str = "") -> Any:
        status, answer = await self.call(path, body, token)
        if status != 200:
            raise RuntimeError(f"{path} gave {status}: {answer}")
        return answer

    async def make_profile(self) -> None:
        self.profile = (await self.ok("/api/profile", {}))["token"]

    async def find_match(self) -> Any:
        """Gives the seating."""
        while (answer := await self.call("/api/pairings", {}))[0] == 204:
            pass
        if answer[0] != 200:
            raise RuntimeError(f"The queue gave {answer}")
        return answer[1]

    def close(self) -> None:
        if self._streams is not None:
            self._streams[1].close()
        self._streams = None


@dataclass
class Seated:
    id: str
    tokens: list[str]

    @property
    def path(self) -> str:
        return f"/api/games/{self.id}"

    def socket_address(self, port: int) -> str:
        return f"ws://127.0.0.1:{port}{self.path}/live"


async def seat_friends(line: HttpConnection, **asked: object) -> Seated:
    host = await line.ok("/api/games", {"opponent": "friend", **asked})
    guest = await line.ok(f"/api/games/{host['id']}/join", {"invite": host["invite"]})
    return Seated(host["id"], [host["token"], guest["token"]])
