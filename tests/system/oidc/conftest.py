import json
import shutil
import ssl
import subprocess
from pathlib import Path
from uuid import uuid4

import httpx
import pytest
import trustme
from joserfc.jwk import RSAKey

from tests.harness.server import free_port
from tests.harness.waiting import eventually

HERE = Path(__file__).parent
# The company's own portal. Nothing listens there: the test reads the code from the redirect.
ITS_CALLBACK = "https://127.0.0.1:1/callback"
SECRET = "needs: escaping+in/basic"


class Provider:
    audience = "https://akcept.test/api"

    def __init__(self, folder: Path):
        self.issuer = f"https://127.0.0.1:{free_port()}"
        self.folder, self.accounts, self.process, self.callback = folder, {}, None, None
        self.key = self.new_key()
        authority = trustme.CA()
        authority.cert_pem.write_to_path(folder / "ca.pem")
        self.pem = authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.bytes().decode()
        self.tls = ssl.create_default_context(cafile=folder / "ca.pem")
        (folder / "secret").write_text(SECRET)

    @staticmethod
    def new_key():
        return RSAKey.generate_key(2048, auto_kid=True)

    def settings(self, **changes) -> dict:
        return {
            "issuer": self.issuer,
            "client_id": "akcept",
            "client_secret_file": str(self.folder / "secret"),
            "audience": self.audience,
            "groups_claim": "access.groups",
            "roles": {"Сотрудники": "employee", "Бэк-офис": ["operator"]},
            "tls": {"ca_file": str(self.folder / "ca.pem")},
        } | changes

    def account(self, *groups, login=None, **claims) -> str:
        login = login or uuid4().hex
        self.accounts[login] = {"preferred_username": f"name-{login}", "access": {"groups": groups}} | claims
        self._write()
        return login

    async def start(self):
        assert (HERE / "node_modules").exists(), f"run `npm ci` in {HERE}"
        self._write()
        with (self.folder / "log").open("ab") as log:
            command = [shutil.which("node"), HERE / "provider.mjs", self.folder / "provider.json"]
            self.process = subprocess.Popen(command, stdout=log, stderr=log)  # noqa: ASYNC220
        await eventually(self._answers)

    def stop(self):
        self.process.kill()
        self.process.wait()

    def client(self) -> httpx.AsyncClient:
        return httpx.AsyncClient(base_url=self.issuer, verify=self.tls, trust_env=False, timeout=60)

    async def sign_in(self, http, authorization_url, login) -> httpx.URL:
        """Fill in the provider's form, and return where it sends the browser back to."""
        form = (await http.get(authorization_url)).next_request.url
        resumed = await http.send((await http.post(form, data={"login": login})).next_request)
        return resumed.next_request.url

    async def tokens_for(self, login) -> dict:
        """What the company's own portal gets when this person signs in to it."""
        # The verifier and its challenge are the example of RFC 7636.
        both = {"client_id": "its-portal", "redirect_uri": ITS_CALLBACK, "resource": self.audience}
        ask = {"response_type": "code", "scope": "openid profile api", "code_challenge_method": "S256"}
        ask["code_challenge"] = "E9Melhoa2OwvFrEMTJguCHaoeK1t8URWbuGJSstw-cM"
        async with self.client() as http:
            back = await self.sign_in(http, httpx.URL("/auth", params=both | ask), login)
            redeem = {"grant_type": "authorization_code", "code": back.params["code"]}
            redeem["code_verifier"] = "dBjftJeZ4CVP-mB92K27uhbUJU1p1r_wW1gFWFOEjXk"
            return (
                (await http.post("/token", data=both | redeem, auth=("its-portal", "s")))
                .raise_for_status()
                .json()
            )

    def _write(self):
        its_portal = {"client_id": "its-portal", "client_secret": "s", "redirect_uris": [ITS_CALLBACK]}
        settings = {
            "issuer": self.issuer,
            "audience": self.audience,
            "pem": self.pem,
            "keys": [self.key.as_dict(private=True)],
            "accounts": self.accounts,
            "clients": [
                {"client_id": "akcept", "client_secret": SECRET, "redirect_uris": [self.callback]},
                its_portal | {"grant_types": ["authorization_code", "client_credentials"]},
            ],
        }
        (self.folder / "provider.json").write_text(json.dumps(settings))

    async def _answers(self):
        assert self.process.poll() is None, (self.folder / "log").read_text()
        try:
            async with self.client() as http:
                return (await http.get("/jwks")).is_success
        except httpx.TransportError:
            return False


@pytest.fixture(scope="module")
def unstarted_provider(tmp_path_factory):
    return Provider(tmp_path_factory.mktemp("provider"))


@pytest.fixture(scope="module")
async def akcept(new_server, unstarted_provider):
    """It starts while its provider is down."""
    async with new_server({"identity": {"oidc": unstarted_provider.settings()}}) as server:
        yield server


@pytest.fixture(scope="module")
async def provider(unstarted_provider, akcept):
    unstarted_provider.callback = f"{akcept.url}/auth/oidc/callback"
    await unstarted_provider.start()

    async def noticed():
        return (await akcept.http.get("/auth/oidc/start")).is_redirect

    try:
        await eventually(noticed)
        yield unstarted_provider
    finally:
        unstarted_provider.stop()
