"""Addresses to listen on, and serving an ASGI application on one."""

import asyncio
import re
import socket
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from typing import Annotated, Any, NamedTuple

import uvicorn
from pydantic import PlainValidator
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from akcept_security.errors import SetupError

LOOPBACK = "127.0.0.1"
# Twice the longest token that is taken from an identity provider.
MAX_HEAD_BYTES = 128 * 1024
# The parser's own limit, which it does not name.
_MAX_ADDRESS_BYTES = 65_535
_BACKLOG = 2048


class Address(NamedTuple):
    host: str
    port: int

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


def _address(value: object) -> Address:
    match = re.fullmatch(r"(?:\[(.+)\]|([\w.-]+)):([0-9]{1,5})", str(value).strip())
    if not match or int(match[3]) > 65535:
        raise ValueError("write a host and a port, such as 127.0.0.1:8000")
    return Address(match[1] or match[2], int(match[3]))


ListenAddress = Annotated[Address, PlainValidator(_address)]


def bind(address: Address) -> socket.socket:
    family = socket.AF_INET6 if ":" in address.host else socket.AF_INET
    listener = socket.socket(family)
    try:
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        # Connections inherit it. Without it, a reply written in two parts waits 40 ms for an acknowledgement.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        listener.bind(address)
    except OSError as error:
        listener.close()
        raise SetupError(f"Cannot listen on {address}: {error.strerror}.") from None
    return listener


def address_of(listener: socket.socket) -> Address:
    return Address(*listener.getsockname()[:2])


class _BoundedHead(HttpToolsProtocol):
    """httptools keeps an address and headers of any length, before the application can refuse them."""

    _room = MAX_HEAD_BYTES

    def data_received(self, data: bytes | memoryview) -> None:
        while data and not self.transport.is_closing():
            if not self._room:
                self.send_400_response(f"The address and headers are over {MAX_HEAD_BYTES // 1024} KiB.")
                return
            part, data = data[: self._room], data[self._room :]
            self._room -= len(part)
            super().data_received(part)

    def send_400_response(self, msg: str) -> None:
        if self._room and len(getattr(self, "url", b"")) > _MAX_ADDRESS_BYTES:
            msg = f"The address is over {_MAX_ADDRESS_BYTES:,} bytes."
        super().send_400_response(msg)

    def on_headers_complete(self) -> None:
        self._room = MAX_HEAD_BYTES
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._room = MAX_HEAD_BYTES
        super().on_body(body)


class _Server(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        # A process may run several of these, and stops them itself, in order.
        yield


@asynccontextmanager
async def serving(
    app: Any, listener: socket.socket, *, grace: float = 1, **options: Any
) -> AsyncIterator[None]:
    """Accepts connections inside the block. On leaving it, open requests get `grace` seconds to finish."""
    defaults: dict[str, Any] = {
        "http": _BoundedHead,
        "ws": "none",
        "log_config": None,
        # Paths and query strings hold what people typed.
        "access_log": False,
        "server_header": False,
        "proxy_headers": False,
        "backlog": _BACKLOG,
        # Longer than a proxy's or a client's own limit, so that they never reuse a connection as it closes.
        "timeout_keep_alive": 75,
        "timeout_graceful_shutdown": grace,
    }
    server = _Server(uvicorn.Config(app, **defaults | options))
    listener.listen(_BACKLOG)
    running = asyncio.create_task(server.serve([listener]))
    try:
        while not server.started and not running.done():
            await asyncio.wait([running], timeout=0.005)
        if running.done():
            running.result()
        yield
    finally:
        server.should_exit = True
        await running
