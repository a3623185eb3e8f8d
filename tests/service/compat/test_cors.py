import httpx
import pytest
from pydantic import ValidationError

from akcept_service.app import create_app
from akcept_service.cors import CorsSettings
from tests.harness.model import on_loopback

PORTAL = "https://portal.example.com"
ASKING = {
    "Access-Control-Request-Method": "POST",
    "Access-Control-Request-Headers": "authorization,x-api-key",
}


async def test_cors_is_off_by_default(server, employee):
    asked = await server.http.options("/api/v1/threads", headers=ASKING | {"Origin": PORTAL})
    read = await employee.get("/me", headers={"Origin": PORTAL})
    assert not [name for name in [*asked.headers, *read.headers] if name.startswith("access-control")]


async def test_a_listed_origin_reaches_the_api_but_never_with_cookies_and_never_the_portal(new_services):
    async with (
        new_services({"cors": {"origins": [PORTAL]}}, working=False) as services,
        on_loopback(create_app(services)) as address,
        httpx.AsyncClient(base_url=f"http://{address}", trust_env=False, verify=False) as http,
    ):
        for path in ("/api/v1/threads", "/openai/v1/chat/completions", "/langgraph/threads", "/mcp"):
            allowed = await http.options(path, headers=ASKING | {"Origin": PORTAL})
            assert (allowed.status_code, allowed.headers["access-control-allow-origin"]) == (200, PORTAL)
            assert "access-control-allow-credentials" not in allowed.headers
        for path, origin in [("/api/v1/threads", f"{PORTAL}.example.org"), ("/sign-in", PORTAL)]:
            refused = await http.options(path, headers=ASKING | {"Origin": origin})
            assert "access-control-allow-origin" not in refused.headers

        async def sign_in(path, origin):
            headers = {"Origin": origin, "Sec-Fetch-Site": "cross-site"}
            return await http.post(path, json={"username": "nobody", "password": "x"}, headers=headers)

        wrong = await sign_in("/api/v1/sessions", PORTAL)
        assert (wrong.status_code, wrong.headers["access-control-allow-origin"]) == (401, PORTAL)
        assert (await sign_in("/api/v1/sessions", "https://example.org")).status_code == 403
        assert (await sign_in("/sign-in", PORTAL)).status_code == 403


def test_an_origin_is_read_as_people_copy_it():
    typed = [" HTTPS://Portal.example.com/", f"{PORTAL}:443", "http://localhost:80", "http://localhost:8080"]
    assert CorsSettings(origins=typed).origins == (
        PORTAL,
        PORTAL,
        "http://localhost",
        "http://localhost:8080",
    )
    for wrong in (
        "*",
        "null",
        "portal.example.com",
        f"{PORTAL}/chat",
        "https://*.example.com",
        "https://я.рф",
    ):
        with pytest.raises(ValidationError, match="an origin is"):
            CorsSettings(origins=[wrong])
