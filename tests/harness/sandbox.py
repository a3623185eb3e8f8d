"""The stand-ins of a test session, with their switches and records."""

import asyncio
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager

import aiohttp

from akcept_ops.sandbox.hosting import running_sandbox
from tests.harness.model import ModelControl

# With no rule, the requester and then one operator sign.
OPEN_POLICY = {"grants": [{"to": "employee", "connectors": ["broker", "bank"], "level": "transfer"}]}


class TargetControl:
    """A marker matches the arguments or the requester's name, so tests that share it do not meet."""

    def __init__(self, url):
        self.url = url

    async def effects(self, marker):
        return (await self._send("GET", "effects", params={"marker": marker}))["items"]

    async def requests(self, marker):
        """How many requests to act arrived, whatever became of them."""
        return (await self._send("GET", "effects", params={"marker": marker}))["requests"]

    async def fault(self, kind, marker, **more):
        await self._send("POST", "faults", json={"kind": kind, "marker": marker, **more})

    async def clear(self, marker):
        await self._send("DELETE", "faults", params={"marker": marker})

    async def conditions(self, marker, **changes):
        await self._send("POST", "conditions", json={"marker": marker, **changes})

    async def _send(self, method, path, **options):
        async with aiohttp.request(method, f"{self.url}/control/{path}", **options) as response:
            assert response.ok, await response.text()
            return await response.json()


class SandboxControl:
    def __init__(self, sandbox):
        self.settings = sandbox.settings
        self.model = ModelControl(sandbox.model_url)
        self.broker = TargetControl(sandbox.broker_url)
        self.bank = TargetControl(sandbox.bank_url)

    def complete(self, settings, policy):
        """What a test leaves out points here. Its own `connectors`, or `model` with a url, stand alone."""
        settings, defaults = dict(settings or {}), self.settings()
        if "url" not in settings.get("model", {}):
            settings["model"] = defaults["model"] | settings.get("model", {})
        if policy is None:
            policy = "" if "connectors" in settings else OPEN_POLICY
        return defaults | settings, policy


@contextmanager
def sandbox_in_a_thread():
    """It has a loop of its own, so it answers while a test blocks."""
    started, finish = Future(), Future()

    async def host():
        async with running_sandbox() as sandbox:
            started.set_result(sandbox)
            await asyncio.wrap_future(finish)

    with ThreadPoolExecutor(1) as thread:
        hosting = thread.submit(asyncio.run, host())
        hosting.add_done_callback(lambda _: started.done() or started.set_exception(hosting.exception()))
        try:
            yield SandboxControl(started.result())
        finally:
            finish.set_result(None)
