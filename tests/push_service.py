"""A push service on loopback, and a browser's keys. It follows the RFCs, and not our library."""

import base64
import hmac
import json
import queue
import secrets
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, NamedTuple

from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec, utils
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

CURVE = ec.SECP256R1()


def encoded(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def decoded(text):
    return base64.urlsafe_b64decode(text + "==")


def derived(salt, secret, info, length):
    """HKDF with SHA-256, for one block."""
    return hmac.digest(hmac.digest(salt, secret, "sha256"), info + b"\1", "sha256")[:length]


class Posted(NamedTuple):
    path: str
    headers: Any
    body: bytes


class PushService(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.posted, self.status, self.may_answer = queue.Queue(), 201, threading.Event()
        self.may_answer.set()
        self._key, self._auth = ec.generate_private_key(CURVE), secrets.token_bytes(16)
        self._public = self._key.public_key().public_bytes(
            Encoding.X962, PublicFormat.UncompressedPoint
        )
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def __exit__(self, *_):
        self.may_answer.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        """The sender may have given up."""

    def subscription(self, name="a", **more):
        keys = {"p256dh": encoded(self._public), "auth": encoded(self._auth)}
        return {"endpoint": f"{self.origin}/{name}", "expirationTime": None, "keys": keys} | more

    def next(self):
        return self.posted.get(timeout=30)

    def message_in(self, posted):
        """RFC 8291, section 3.4, in the single record of RFC 8188."""
        body = posted.body
        salt, record_size, key_length = body[:16], int.from_bytes(body[16:20]), body[20]
        sender, record = body[21:86], body[86:]
        assert (key_length, len(record) < record_size, len(body) <= 4096) == (65, True, True)
        shared = self._key.exchange(
            ec.ECDH(), ec.EllipticCurvePublicKey.from_encoded_point(CURVE, sender)
        )
        secret = derived(self._auth, shared, b"WebPush: info\0" + self._public + sender, 32)
        key = derived(salt, secret, b"Content-Encoding: aes128gcm\0", 16)
        nonce = derived(salt, secret, b"Content-Encoding: nonce\0", 12)
        plain = AESGCM(key).decrypt(nonce, record, None).rstrip(b"\0")
        assert plain[-1] == 2
        return json.loads(plain[:-1])

    def claims_in(self, posted, server_key):
        """RFC 8292, sections 2 and 3."""
        scheme, _, rest = posted.headers["Authorization"].partition(" ")
        parts = dict(each.strip().split("=", 1) for each in rest.split(","))
        head, claims, signature = parts["t"].split(".")
        assert (scheme, parts["k"], json.loads(decoded(head))["alg"]) == (
            "vapid",
            server_key,
            "ES256",
        )
        raw = decoded(signature)
        pair = utils.encode_dss_signature(int.from_bytes(raw[:32]), int.from_bytes(raw[32:]))
        key = ec.EllipticCurvePublicKey.from_encoded_point(CURVE, decoded(server_key))
        key.verify(pair, f"{head}.{claims}".encode(), ec.ECDSA(hashes.SHA256()))
        found = json.loads(decoded(claims))
        assert 0 < found.pop("exp") - time.time() <= 24 * 3600
        return found


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        status = self.server.status
        self.server.posted.put(Posted(self.path, self.headers, body))
        self.server.may_answer.wait(60)
        self.send_response(status)
        self.send_header("Location", f"{self.server.origin}/redirected")
        self.send_header("Content-Length", "0")
        self.end_headers()

    def log_message(self, *_):
        pass
