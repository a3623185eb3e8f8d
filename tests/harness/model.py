"""Switches and records of a running stand-in model."""

from contextlib import asynccontextmanager

import aiohttp

from akcept_ops.listening import LOOPBACK, Address, address_of, bind, serving
from akcept_ops.sandbox.model import create_app


class ModelControl:
    def __init__(self, url):
        self.url = url

    def settings(self, kind="gigachat", **more):
        """A `model:` section that points here."""
        path = "/v1" if kind == "gigachat" else "/openai/v1"
        return {"kind": kind, "url": self.url + path, "name": "GigaChat-2-Max", "inside_contour": True} | more

    async def fault(self, kind, marker="", **more):
        """`times`, `skip`, `value` and `retry_after` are as in akcept_ops.sandbox.model.faults."""
        await self._send("POST", "faults", json={"kind": kind, "marker": marker, **more})

    async def clear(self, marker=""):
        """Drop the faults with this marker, and let go of the requests that they hold."""
        await self._send("DELETE", "faults", params={"marker": marker})

    async def expire_tokens(self):
        await self._send("DELETE", "tokens")

    async def requests(self, marker=""):
        """`{path, headers, body}` of each request whose body contains the marker, oldest first."""
        return (await self._send("GET", "requests", params={"marker": marker}))["items"]

    async def _send(self, method, path, **options):
        async with aiohttp.request(method, f"{self.url}/control/{path}", **options) as response:
            assert response.ok, await response.text()
            return await response.json() if response.status == 200 else None


@asynccontextmanager
async def on_loopback(app, **options):
    """Serve an ASGI application in this process, and give its host and port."""
    listener = bind(Address(LOOPBACK, 0))
    async with serving(app, listener, **options):
        yield address_of(listener)


@asynccontextmanager
async def running_model(**options):
    async with on_loopback(create_app(**options)) as address:
        yield ModelControl(f"http://{address}")
