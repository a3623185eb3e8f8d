"""Other people's servers, run on loopback for the system tests."""

import asyncio
import os
import shutil
import socket
import subprocess
from pathlib import Path
from typing import NamedTuple, Self

import trustme

from tests.harness.waiting import eventually


class Certificates(NamedTuple):
    ca: str
    cert: str
    key: str


def private_ca(folder: Path) -> Certificates:
    """A new authority, and its certificate for 127.0.0.1, good for a server or a client."""
    authority = trustme.CA()
    issued = authority.issue_cert("127.0.0.1")
    files = Certificates(*(str(folder / f"{name}.pem") for name in Certificates._fields))
    for pem, file in zip(
        (authority.cert_pem, issued.cert_chain_pems[0], issued.private_key_pem), files, strict=True
    ):
        pem.write_to_path(file)
    return files


class Daemon:
    """A program that listens on `port`. Use it in `async with`; it can be stopped and started inside."""

    def __init__(self, folder: Path, port: int, program: str, *arguments: object) -> None:
        found = shutil.which(program, path=f"{os.environ['PATH']}:/usr/sbin")
        assert found, f"{program} is not on PATH; .ci/run shows how to install it"
        self.port = port
        self._command = [found, *map(str, arguments)]
        self._folder = folder
        self._log = folder / f"{program}.log"

    async def __aenter__(self) -> Self:
        await self.start()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.kill()

    async def start(self) -> None:
        with self._log.open("ab") as log:
            # None of the developer's VAULT_* or MP_* variables, and none of their files.
            self._process = await asyncio.create_subprocess_exec(
                *self._command,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                env={"HOME": str(self._folder)},
            )
        try:
            await eventually(self._listens)
        except BaseException:
            await self.kill()
            raise

    async def kill(self) -> None:
        if self._process.returncode is None:
            self._process.kill()
        await self._process.wait()

    def _listens(self) -> bool:
        assert self._process.returncode is None, self._log.read_text(errors="replace")[-3000:]
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0
