"""`akcept demo`, used only through what it prints."""

import os
import re
import signal
import subprocess
from contextlib import asynccontextmanager, suppress

import httpx
import pyotp

from akcept_security.identity.actor import Person
from tests.harness.client import Client
from tests.harness.waiting import eventually


class RunningDemo:
    def __init__(self, process, printed, http):
        self.process, self.printed, self.http = process, printed, http

    async def sign_in(self, name):
        password, secret = re.search(rf"^  {name} +(\S+) +(\S+)$", self.printed, re.MULTILINE).groups()
        reply = await self.http.post("/api/v1/sessions", json={"username": name, "password": password})
        client = Client(self, Person(None, name, name, frozenset()), reply.raise_for_status().json()["token"])
        client.totp = pyotp.TOTP(secret)
        return client

    async def end(self, how=signal.SIGINT):
        """The whole process group gets the signal, as from a terminal."""
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, how)
        await eventually(lambda: self.process.poll() is not None)
        return self.process.returncode


@asynccontextmanager
async def running_demo(command, output, *, seconds=180, **options):
    with output.open("wb") as file:
        process = subprocess.Popen(command, stdout=file, stderr=file, start_new_session=True, **options)  # noqa: ASYNC220

    def welcome():
        assert process.poll() is None, output.read_text()
        return "Ctrl-C" in output.read_text()

    async with httpx.AsyncClient(trust_env=False, timeout=60) as http:
        demo = RunningDemo(process, "", http)
        try:
            await eventually(welcome, seconds=seconds)
            demo.printed = output.read_text()
            http.base_url = re.search(r"running at (\S+)", demo.printed)[1]
            yield demo
        finally:
            if process.poll() is None:
                await demo.end()


async def buy_shares(demo):
    employee, operator = await demo.sign_in("employee"), await demo.sign_in("operator")
    operation = (await employee.say(await employee.new_thread(), "Купи 10 лотов Сбера")).operation
    await employee.approve(operation)
    await operator.approve(operation)
    return await employee.until(operation, "succeeded")
