"""A keyring guarded by a real Vault: with file storage, over TLS, under a token with the least rights."""

import asyncio
import json
import shutil
import ssl
from uuid import uuid4

import httpx
import pytest

from akcept_ops.storage import open_storage
from akcept_security.sealing.vault import VaultSettings, VaultTransit
from tests.harness.outside import Daemon, private_ca
from tests.harness.server import free_port

POLICY = """path "transit/encrypt/akcept" { capabilities = ["update"] }
path "transit/decrypt/akcept" { capabilities = ["update"] }"""


class Vault:
    def __init__(self, folder):
        port, files = free_port(), private_ca(folder)
        url = f"https://127.0.0.1:{port}"
        listener = {
            "address": f"127.0.0.1:{port}",
            "cluster_address": f"127.0.0.1:{free_port()}",
            "tls_cert_file": files.cert,
            "tls_key_file": files.key,
        }
        storage = {"file": {"path": str(folder / "vault")}}
        config = {"storage": storage, "listener": {"tcp": listener}, "api_addr": url, "disable_mlock": True}
        (folder / "vault.json").write_text(json.dumps(config))
        self.daemon = Daemon(folder, port, "vault", "server", "-config", folder / "vault.json")
        trust = ssl.create_default_context(cafile=files.ca)
        self.http = httpx.AsyncClient(base_url=f"{url}/v1", verify=trust, trust_env=False, timeout=60)
        self.token_file = folder / "token"
        self.settings = {"url": url, "token_file": str(self.token_file), "tls": {"ca_file": files.ca}}

    async def post(self, path, **body):
        return (await self.http.post(path, json=body)).raise_for_status()

    async def set_up(self):
        made = (await self.post("/sys/init", secret_shares=1, secret_threshold=1)).json()
        self.unseal_key, self.http.headers["X-Vault-Token"] = made["keys"][0], made["root_token"]
        await self.unseal()
        await self.post("/sys/mounts/transit", type="transit")
        await self.post("/transit/keys/akcept")
        await self.post("/sys/policies/acl/akcept", policy=POLICY)
        token = (await self.post("/auth/token/create", policies=["akcept"])).json()["auth"]["client_token"]
        self.token_file.write_text(f"\ufeff{token}\r\n")

    async def unseal(self):
        await self.post("/sys/unseal", key=self.unseal_key)


@pytest.fixture
async def vault(tmp_path):
    vault = Vault(tmp_path)
    async with vault.daemon, vault.http:
        await vault.set_up()
        yield vault


@pytest.fixture
async def guarded(vault, new_server, postgres, tmp_path):
    """A server that began with a plain keyring and moved to Vault while it ran."""
    keyring = shutil.copy(postgres.keyring_file, tmp_path / "keyring")
    async with new_server({"keyring": str(keyring), "sealing": {"vault": vault.settings}}) as server:
        server.keyring = keyring
        async with server.database.transaction() as tx:
            server.data_key = server.keys.create(tx, uuid4(), "thread", None)
        await succeeds(server, "rotate")
        yield server


async def succeeds(server, *command):
    done = await server.cli("keys", *command)
    assert done.returncode == 0, done.stderr
    return done.stdout


async def test_the_keyring_holds_no_plain_key_and_follows_vaults_own_rotation(vault, guarded, postgres):
    ((old, plain),) = json.loads(postgres.keyring_file.read_text())["keys"].items()
    await vault.post("/transit/keys/akcept/rotate")
    await succeeds(guarded, "rewrap")
    await succeeds(guarded, "retire", old)
    await vault.post("/transit/keys/akcept/config", min_decryption_version=2)

    assert all(plain not in file.read_text() for file in guarded.keyring.parent.glob("keyring*"))
    assert "wrapped by Vault" in await succeeds(guarded, "status")
    await guarded.restart()
    async with open_storage(guarded.settings()) as storage:
        reopened = await storage.keys.load(storage.database, guarded.data_key.id)
    assert reopened.open(guarded.data_key.seal(b"kept", "t"), "t") == b"kept"
    assert await guarded.scan_for([vault.token_file.read_text("utf-8-sig").strip()]) == []


async def test_with_vault_down_the_service_says_so_and_recovers_by_itself(
    vault, guarded, tmp_path, eventually
):
    await succeeds(guarded, "rotate", "--output", tmp_path / "next")
    await vault.daemon.kill()
    (tmp_path / "next").replace(guarded.keyring)

    await eventually(lambda: "keyring_unavailable" in guarded.logs())
    assert "akcept_keyring_healthy 0.0" in await guarded.metrics()
    assert (await guarded.http.get("/readyz")).status_code == 200
    refused = await guarded.cli("keys", "rotate")
    assert (refused.returncode, refused.stderr) == (1, f"Vault at {vault.settings['url']} does not answer.\n")

    newcomer = guarded.replica()
    starting = asyncio.create_task(newcomer.start())
    try:
        await eventually(lambda: newcomer.log_file.exists() and "does not answer" in newcomer.logs())
        assert (await newcomer.http.get("/healthz")).status_code == 200
        assert (await newcomer.http.get("/readyz")).json()["code"] == "vault_unavailable"
        await vault.daemon.start()
        await eventually(lambda: "is sealed" in newcomer.logs())
        await vault.unseal()
        await starting
        await eventually(lambda: "keyring_recovered" in guarded.logs())
        assert "already in the keyring" in await succeeds(guarded, "rotate")
    finally:
        starting.cancel()
        await newcomer.__aexit__()


async def test_a_vault_proxy_that_demands_its_header_is_served(vault, tmp_path):
    port = free_port()
    listener = {"address": f"127.0.0.1:{port}", "tls_disable": True, "require_request_header": True}
    upstream = {"address": vault.settings["url"], "ca_cert": vault.settings["tls"]["ca_file"]}
    config = {"listener": [{"tcp": listener}], "vault": upstream, "api_proxy": {}}
    (tmp_path / "proxy.json").write_text(json.dumps(config))
    async with Daemon(tmp_path, port, "vault", "proxy", "-config", tmp_path / "proxy.json"):
        transit = VaultTransit(VaultSettings(url=f"http://127.0.0.1:{port}", token_file=vault.token_file))
        assert await transit.decrypt(await transit.encrypt("a2V5")) == "a2V5"


async def test_wrong_vault_settings_stop_the_start_and_name_the_cause(vault, guarded, tmp_path):
    (tmp_path / "other-token").write_text("hvs.expired")
    await guarded.stop()
    for wrong, cause in (
        (None, "`sealing.vault` is not set"),
        ({"token_file": str(tmp_path / "other-token")}, "refuses the token"),
        ({"tls": None}, "TLS handshake"),
    ):
        guarded.configure({"sealing": {"vault": vault.settings}})
        guarded.configure({"sealing": {"vault": wrong}})
        done = await guarded.cli("serve")
        assert done.returncode == 1
        assert cause in done.stderr
