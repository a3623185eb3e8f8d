"""The three stand-ins as real HTTP servers on loopback, and the settings that lead to them."""

import socket
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from akcept_ops.listening import LOOPBACK, Address, address_of, bind, serving
from akcept_ops.sandbox import model
from akcept_ops.sandbox.bank import server as bank
from akcept_ops.sandbox.broker import server as broker
from akcept_security.errors import SetupError


@dataclass(frozen=True)
class Sandbox:
    model_url: str
    broker_url: str
    bank_url: str

    def settings(self) -> dict[str, Any]:
        """The `model` and `connectors` sections of akcept.yaml."""
        return {
            "model": {
                "url": f"{self.model_url}/v1",
                "name": "GigaChat-2-Max",
                "inside_contour": True,
                "embeddings": "Embeddings",
            },
            "connectors": {
                "broker": _connector(
                    "broker.connector:Broker",
                    self.broker_url,
                    getQuote="read",
                    getPortfolio="read",
                    placeOrder="operate",
                ),
                "bank": _connector(
                    "bank.connector:Bank",
                    self.bank_url,
                    getBalance="read",
                    listPayees="read",
                    createPayment="transfer",
                ),
            },
        }


def _connector(name: str, url: str, **levels: str) -> dict[str, Any]:
    tools = {tool: {"level": level} for tool, level in levels.items()}
    return {"kind": "python", "class": f"{__package__}.{name}", "url": url, "tools": tools}


@asynccontextmanager
async def running_sandbox(folder: Path | None = None, *, chunk_pause: float = 0) -> AsyncIterator[Sandbox]:
    """With a folder, the broker and the bank keep their books and their addresses across restarts."""
    apps = {
        "model": model.create_app(chunk_pause=chunk_pause),
        "broker": broker.create_app(state_file=folder and folder / "broker.jsonl"),
        "bank": bank.create_app(state_file=folder and folder / "bank.jsonl"),
    }
    async with AsyncExitStack() as stack:
        urls = []
        for name, app in apps.items():
            listener = stack.enter_context(_bind_as_before(folder and folder / f"{name}.port"))
            await stack.enter_async_context(serving(app, listener))
            urls.append(f"http://{address_of(listener)}")
        yield Sandbox(*urls)


def _bind_as_before(port_file: Path | None) -> socket.socket:
    """A signature covers the target's address, so what waits for one needs the same port after a restart."""
    if port_file:
        with suppress(FileNotFoundError, ValueError, SetupError):
            return bind(Address(LOOPBACK, int(port_file.read_text())))
    listener = bind(Address(LOOPBACK, 0))
    if port_file:
        port_file.write_text(str(address_of(listener).port))
    return listener
