"""How every one of our servers takes connections."""

import socket
import sys
from typing import Any

from samurai_duel.common.messages import InputError, Message

UVICORN_OPTIONS: dict[str, Any] = {
    "loop": "samurai_duel.server.http.windows_loop:new_loop" if sys.platform == "win32" else "auto",
    "log_config": None,
    "access_log": False,
    "server_header": False,
    "proxy_headers": False,
    "ws_max_size": 4096,
    "ws_per_message_deflate": False,  # its buffers cost far more than a socket otherwise does
    "timeout_keep_alive": 30,
    "timeout_graceful_shutdown": 5,
}


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        cause = (error.strerror or str(error)).partition(" (while attempting")[0].rstrip(".")
        problem = Message("Port {port} can't be used: {cause}.", port=str(port), cause=cause)
        raise InputError(problem).within(host) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def address_of(listener: socket.socket) -> str:
    host, port, *_ = listener.getsockname()
    return f"http://{f'[{host}]' if ':' in host else host}:{port}/"
