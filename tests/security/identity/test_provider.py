import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as LoopbackServer
from pydantic import ValidationError

from akcept_security.identity.oidc import Provider, ProviderDown
from akcept_security.identity.settings import IdentitySettings, OidcSettings

OIDC = {"issuer": "https://sso.example.ru", "client_id": "akcept", "default_roles": "employee"}


@pytest.mark.parametrize("way", ["named in discovery", "redirect"])
async def test_a_provider_cannot_send_us_to_a_host_that_is_not_configured(way):
    visits = []

    async def visited(request):
        visits.append(request.path)
        return web.json_response({})

    async def discovery(request):
        own, other = str(request.url.origin()), str(elsewhere.make_url("/keys"))
        if way == "redirect":
            raise web.HTTPFound(other)
        return web.json_response(
            {"issuer": own, "authorization_endpoint": own, "token_endpoint": own, "jwks_uri": other}
        )

    first, second = web.Application(), web.Application()
    first.router.add_get("/.well-known/openid-configuration", discovery)
    second.router.add_get("/keys", visited)
    async with LoopbackServer(first) as issuer, LoopbackServer(second) as elsewhere:
        settings = OIDC | {"issuer": str(issuer.make_url(""))}
        with pytest.raises(ProviderDown):
            await Provider(OidcSettings(**settings)).refresh()
        assert visits == []

        with pytest.raises(ProviderDown):
            await Provider(OidcSettings(**settings, other_origins=[str(elsewhere.make_url(""))])).refresh()
        assert visits == ([] if way == "redirect" else ["/keys"])


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"passwords": False}, "nobody can sign in"),
        ({"oidc": OIDC | {"default_roles": []}}, "nobody can sign in"),
        ({"oidc": OIDC | {"issuer": "http://sso.example.ru"}}, "use https"),
        ({"oidc": OIDC | {"audience": "akcept"}}, "must differ"),
    ],
)
def test_unsafe_or_useless_settings_are_refused(settings, cause):
    with pytest.raises(ValidationError, match=cause):
        IdentitySettings(**settings)
