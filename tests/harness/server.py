"""Real `akcept serve` processes, each with its own folder, settings, policy and log."""

import asyncio
import os
import signal
import socket
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Self

import httpx
import yaml

from akcept_ops.settings import Settings, load_settings
from akcept_security.audit.trail import Audit
from akcept_security.identity.identity import Identity
from akcept_security.identity.settings import IdentitySettings
from akcept_security.storage.database import Database, DatabaseSettings
from tests.harness.client import Client, new_person
from tests.harness.postgres import Postgres
from tests.harness.waiting import eventually

AKCEPT = [sys.executable, "-m", "akcept_ops"]


def free_port() -> int:
    """The closed connection keeps the kernel from giving this port to anybody else for a minute."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        address = listener.getsockname()
        with socket.create_connection(address):
            listener.accept()[0].close()
    return address[1]


def merged(base: Mapping, changes: Mapping) -> dict:
    """Sections merge key by key, and None removes a key."""
    result = dict(base)
    for key, value in changes.items():
        if value is None:
            result.pop(key, None)
        elif isinstance(value, Mapping) and isinstance(result.get(key), Mapping):
            result[key] = merged(result[key], value)
        else:
            result[key] = value
    return result


def environment_with(variables: Mapping[str, str] | None = None) -> dict[str, str]:
    """A developer's own AKCEPT_* settings must not reach a process under test."""
    return {name: value for name, value in os.environ.items() if not name.startswith("AKCEPT_")} | dict(
        variables or {}
    )


async def akcept(
    *arguments: object, stdin: str = "", env: Mapping[str, str] | None = None, **options: Any
) -> subprocess.CompletedProcess[str]:
    """Run the command line to its end. The loop goes on meanwhile, and with it the sandbox."""
    return await asyncio.to_thread(
        subprocess.run,
        [*AKCEPT, *map(str, arguments)],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        env=environment_with(env),
        timeout=180,
        **options,
    )


class Installation:
    """A folder with akcept.yaml and policy.yaml, and a migrated database of its own unless one is named."""

    def __init__(
        self, postgres: Postgres, folder: Path, settings: Mapping | None = None, policy: Mapping | str = ""
    ) -> None:
        self.postgres = postgres
        self.folder = folder
        self.config = folder / "akcept.yaml"
        self.policy_file = folder / "policy.yaml"
        self.url = f"http://127.0.0.1:{free_port()}"
        self.metrics_url = f"http://127.0.0.1:{free_port()}/metrics"
        self.values: dict = {}
        folder.mkdir(parents=True, exist_ok=True)
        self.configure(
            merged(
                {
                    "listen": httpx.URL(self.url).netloc.decode(),
                    "metrics": {"listen": httpx.URL(self.metrics_url).netloc.decode()},
                    "keyring": str(postgres.keyring_file),
                    "model": {"url": f"http://127.0.0.1:{free_port()}/v1", "name": "GigaChat-2-Max"},
                    "drain_within": "2s",
                    "logs": {"level": "debug"},
                },
                settings or {},
            )
        )
        if not self.values.get("database", {}).get("url"):
            self.configure({"database": {"url": postgres.create_database()}})
        self.database_url = self.values["database"].get("direct_url") or self.values["database"]["url"]
        self.write_policy(policy)

    def configure(self, changes: Mapping) -> None:
        """A running server sees the change after a restart."""
        self.values = merged(self.values, changes)
        self.config.write_text(yaml.safe_dump(self.values, allow_unicode=True), encoding="utf-8")

    def write_policy(self, policy: Mapping | str) -> None:
        text = policy if isinstance(policy, str) else yaml.safe_dump(dict(policy), allow_unicode=True)
        self.policy_file.write_text(text, encoding="utf-8")

    def settings(self) -> Settings:
        return load_settings(self.config, {})

    async def cli(self, *arguments: object, stdin: str = "") -> subprocess.CompletedProcess[str]:
        return await akcept(*arguments, "--config", self.config, stdin=stdin)


class Server(Installation):
    """Use it in `async with`. `database` and `keys` are the test's own way into the server's data."""

    def __init__(self, *arguments: Any, env: Mapping[str, str] | None = None, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.env = dict(env or {})
        self.command = "serve"
        self.log_file = self.folder / "akcept.log"
        self.process: subprocess.Popen | None = None
        self.database = Database(DatabaseSettings(url=self.database_url, pool_size=4))
        self.http = httpx.AsyncClient(
            base_url=self.url,
            trust_env=False,
            timeout=60,
            verify=False,
            limits=httpx.Limits(max_connections=None),
        )

    async def __aenter__(self) -> Self:
        await self.database.open()
        try:
            self.keys = await self.postgres.keys(self.database)
            audit = Audit(self.database, self.keys)
            self.identity = Identity(self.database, self.keys, audit, IdentitySettings())
            await self.start()
        except BaseException:
            await self.__aexit__()
            raise
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.kill()
        await self.http.aclose()
        await self.database.close()

    async def start(self) -> None:
        with self.log_file.open("ab") as log:
            self.process = subprocess.Popen(  # noqa: ASYNC220
                [*AKCEPT, self.command, "--config", self.config],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                env=environment_with(self.env),
            )
        await eventually(self._ready, seconds=180)

    async def stop(self) -> int:
        """SIGTERM. Returns the exit code."""
        return await self._end(signal.SIGTERM)

    async def kill(self) -> None:
        if self.process:
            await self._end(signal.SIGKILL)

    async def restart(self) -> None:
        """As after a crash."""
        await self.kill()
        await self.start()

    async def user(self, *roles: str, **fields: Any) -> Client:
        """A new person, signed in: an employee unless roles are given. Keywords are fields of `Person`."""
        return Client(self, *await new_person(self.identity, self.database, *roles, **fields))

    def replica(self, settings: Mapping | None = None) -> Server:
        """Another process on the same database. Use it in `async with`."""
        shared = merged(self.values, {"listen": None, "metrics": None})
        folder = self.folder / f"replica-{len(list(self.folder.glob('replica-*')))}"
        policy = self.policy_file.read_text(encoding="utf-8")
        return Server(self.postgres, folder, merged(shared, settings or {}), policy, env=self.env)

    def logs(self) -> str:
        return self.log_file.read_text(encoding="utf-8", errors="replace")

    async def metrics(self) -> str:
        return (await self.http.get(self.metrics_url)).raise_for_status().text

    async def scan_for(self, markers: list[str]) -> list[str]:
        """Where the markers can be read: empty if nowhere. It covers the replicas' logs too."""
        places = {str(log): log.read_text(errors="replace") for log in self.folder.rglob("akcept.log")}
        return await self.postgres.scan_for(
            markers, self.database_url, metrics=await self.metrics(), **places
        )

    async def _end(self, how: signal.Signals) -> int:
        self.process.send_signal(how)
        await eventually(lambda: self.process.poll() is not None)
        return self.process.returncode

    async def _ready(self) -> bool:
        assert self.process.poll() is None, f"the server stopped:\n{self.logs()[-6000:]}"
        try:
            return (await self.http.get("/readyz")).is_success
        except httpx.TransportError:
            return False
