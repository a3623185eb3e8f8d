"""Vault and the identity provider are trusted with keys and people, not with our memory."""

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as LoopbackServer

from akcept_security.errors import SetupError, Unauthenticated
from akcept_security.identity.oidc import Provider, ProviderDown
from akcept_security.identity.settings import OidcSettings
from akcept_security.sealing.vault import VaultSettings, VaultTransit


@pytest.fixture
async def verbose():
    async def reply(request):
        return web.json_response({"data": {"plaintext": "a" * 2**20}})

    app = web.Application()
    app.router.add_route("*", "/{path:.*}", reply)
    async with LoopbackServer(app) as server:
        yield str(server.make_url(""))


async def test_a_long_reply_from_vault_is_refused(verbose, tmp_path):
    (tmp_path / "token").write_text("token")
    with pytest.raises(SetupError, match="over 1 MB"):
        await VaultTransit(VaultSettings(url=verbose, token_file=tmp_path / "token")).decrypt("vault:v1:a")


async def test_a_long_reply_or_token_from_the_provider_is_refused(verbose):
    provider = Provider(OidcSettings(issuer=verbose, client_id="akcept", default_roles="employee"))
    with pytest.raises(ProviderDown) as down:
        await provider.refresh()
    assert "over 1 MB" in down.value.cause
    with pytest.raises(Unauthenticated) as refused:
        await provider.verify("a" * 65_537, "akcept")
    assert "65,536 characters" in refused.value.text.en
