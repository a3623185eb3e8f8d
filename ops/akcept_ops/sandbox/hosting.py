"""The three stand-ins as real HTTP servers on loopback, and the settings that lead to them."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from akcept_ops.listening import LOOPBACK, Address, address_of, bind, serving
from akcept_ops.sandbox import model
from akcept_ops.sandbox.bank import server as bank
from akcept_ops.sandbox.broker import server as broker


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
    """With a folder, the broker and the bank keep their books in it across restarts."""
    apps = (
        model.create_app(chunk_pause=chunk_pause),
        broker.create_app(state_file=folder and folder / "broker.jsonl"),
        bank.create_app(state_file=folder and folder / "bank.jsonl"),
    )
    async with AsyncExitStack() as stack:
        urls = []
        for app in apps:
            listener = stack.enter_context(bind(Address(LOOPBACK, 0)))
            await stack.enter_async_context(serving(app, listener))
            urls.append(f"http://{address_of(listener)}")
        yield Sandbox(*urls)
