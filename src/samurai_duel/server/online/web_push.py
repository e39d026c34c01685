"""Posting one message to a push service: RFC 8030, with RFC 8291 to encrypt and 8292 to sign.

It needs the `push` extra.
"""

import json
import time
from functools import lru_cache
from typing import Any

import aiohttp
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid
from py_vapid.utils import b64urlencode
from pywebpush import WebPusher, WebPushException

_TIMEOUT_SECONDS = 10
_HOUR = 3600
_TOKEN_HOURS = 12  # RFC 8292 allows 24, and the service's clock may differ from ours


def new_private_key() -> str:
    signer = Vapid()
    signer.generate_keys()
    return str(signer.private_pem().decode())


def encrypted(subscription: dict[str, Any], message: object) -> bytes:
    """A `ValueError` if the subscription's keys are no good."""
    try:
        return bytes(WebPusher(subscription).encode(json.dumps(message).encode())["body"])
    except WebPushException as error:
        raise ValueError(error.message) from None


class PushClient:
    """`contact` tells a push service whom to write to about this server."""

    def __init__(self, private_key: str, contact: str) -> None:
        self._signer = Vapid.from_pem(private_key.encode())
        point = self._signer.public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.public_key = str(b64urlencode(point))
        self._contact = contact
        self._session = aiohttp.ClientSession(
            timeout=aiohttp.ClientTimeout(_TIMEOUT_SECONDS), cookie_jar=aiohttp.DummyCookieJar()
        )

    async def post(
        self, origin: str, subscription: dict[str, Any], message: object, headers: dict[str, str]
    ) -> int:
        """Gives the status, or raises `OSError`. pywebpush's own request would follow redirects."""
        signed = _authorization(self._signer, origin, self._contact, int(time.time()) // _HOUR)
        headers = headers | signed | {"Content-Encoding": "aes128gcm"}
        body = encrypted(subscription, message)
        try:
            async with self._session.post(
                subscription["endpoint"], data=body, headers=headers, allow_redirects=False
            ) as response:
                return response.status
        except aiohttp.ClientError as error:
            raise OSError(type(error).__name__) from None  # its text may hold the endpoint

    async def close(self) -> None:
        await self._session.close()


@lru_cache(maxsize=64)
def _authorization(signer: Vapid, origin: str, contact: str, hour: int) -> dict[str, str]:
    """Apple asks for no more than one new token an hour."""
    return dict(signer.sign({"aud": origin, "sub": contact, "exp": (hour + _TOKEN_HOURS) * _HOUR}))
