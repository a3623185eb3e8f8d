"""Against the npm package `oidc-provider`, with a private CA, and Chromium."""

import asyncio
import base64
import json
import shutil
import time
from uuid import uuid4

import pytest
from joserfc import jwt
from joserfc.jwk import OctKey
from playwright.async_api import async_playwright

from akcept_security.errors import Unauthenticated
from akcept_security.identity.actor import Level, Person
from akcept_security.identity.oidc import Provider, ProviderDown
from akcept_security.identity.settings import OidcSettings
from tests.harness.client import Client
from tests.harness.markers import new_marker

OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


async def me(akcept, token):
    return await akcept.http.get("/api/v1/me", headers={"Authorization": f"Bearer {token}"})


def minted(provider, login, *groups, key=None, algorithm="RS256", kid=None, **changes):
    """A token as the provider would sign it, for claims that it would not issue."""
    now, key = int(time.time()), key or provider.key
    claims = {"iss": provider.issuer, "aud": provider.audience, "sub": login, "iat": now, "exp": now + 600}
    claims |= {"access": {"groups": list(groups)}} | changes
    present = {name: value for name, value in claims.items() if value is not None}
    return jwt.encode({"alg": algorithm, "kid": kid or provider.key.kid}, present, key)


async def through_the_provider(akcept, provider, http, login):
    started = await http.get(f"{akcept.url}/auth/oidc/start", params={"next": "//other.example"})
    return await provider.sign_in(http, started.headers["location"], login)


async def test_a_person_signs_in_with_a_browser_and_lands_where_they_were_going(akcept, provider):
    name, shown = new_marker(), new_marker()
    login = provider.account("Бэк-офис", "Хор", preferred_username=name, name=shown, email="back@example.ru")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"), args=OFFLINE)
        page = await browser.new_page(ignore_https_errors=True)
        await page.goto(f"{akcept.url}/sign-in?next=/api/v1/me")
        await page.get_by_role("link", name="SSO").click()
        await page.fill("[name=login]", login)
        await page.click("button")
        await page.wait_for_url(f"{akcept.url}/api/v1/me")
        person = json.loads(await page.inner_text("pre"))
        assert "session" not in await page.evaluate("document.cookie")
        await browser.close()

    assert (person["name"], person["display_name"], person["email"]) == (name, shown, "back@example.ru")
    assert (person["roles"], person["groups"], person["external"]) == (
        ["operator"],
        ["Бэк-офис", "Хор"],
        True,
    )
    assert person["session_id"]
    assert await akcept.scan_for([name, shown, login]) == []


async def test_the_way_back_works_once_and_only_in_the_browser_that_set_out(akcept, provider):
    async with provider.client() as own, provider.client() as other:
        back = await through_the_provider(akcept, provider, own, provider.account("Сотрудники"))
        note = {"Cookie": f"akcept_sign_in={own.cookies['akcept_sign_in']}"}
        await other.get(f"{akcept.url}/auth/oidc/start")

        assert (await other.get(back)).status_code == 403
        assert (await own.get(back)).headers["location"] == "/"
        assert (await own.get(f"{akcept.url}/api/v1/me")).status_code == 200
        assert (await akcept.http.get(back, headers=note)).status_code == 403


@pytest.mark.parametrize("cancels", [True, False], ids=["cancels", "has no role"])
async def test_somebody_who_cancels_or_has_no_role_gets_no_session(akcept, provider, cancels):
    async with provider.client() as http:
        back = await through_the_provider(akcept, provider, http, "" if cancels else provider.account("Хор"))
        assert (await http.get(back)).status_code == 403
        assert (await http.get(f"{akcept.url}/api/v1/me")).status_code == 401
    last = await akcept.database.one(
        "SELECT facts FROM audit_entries WHERE action = 'session.refused' ORDER BY id DESC LIMIT 1"
    )
    assert last["facts"]["reason"] == ("provider_refused" if cancels else "no_role")


async def test_an_account_of_the_provider_never_becomes_the_local_one_of_that_name(akcept, provider):
    local = await akcept.user("admin")
    async with provider.client() as http:
        login = provider.account("Сотрудники", login=local.name, preferred_username=local.name)
        await http.get(await through_the_provider(akcept, provider, http, login))
        namesake = (await http.get(f"{akcept.url}/api/v1/me")).json()
    assert (namesake["name"], namesake["roles"]) == (local.name, ["employee"])
    assert namesake["id"] != str(local.person.id)
    assert (await me(akcept, local.token)).json()["roles"] == ["admin"]


async def test_the_providers_access_token_is_a_person_who_signed_in_until_disabled(akcept, provider):
    tokens = await provider.tokens_for(provider.account("Сотрудники", "Бэк-офис"))
    first_requests = await asyncio.gather(*(me(akcept, tokens["access_token"]) for _ in range(10)))
    (person,) = map(json.loads, {reply.text for reply in first_requests})
    assert (person["roles"], bool(person["session_id"])) == (["employee", "operator"], True)
    assert (await me(akcept, tokens["id_token"])).status_code == 401

    admin = await akcept.user("admin")
    assert (await admin.patch(f"/people/{person['id']}", json={"password": "a local one"})).status_code == 409
    assert (await admin.patch(f"/people/{person['id']}", json={"disabled": True})).status_code == 200
    assert (await me(akcept, tokens["access_token"])).status_code == 401


async def test_people_sign_an_operation_with_the_providers_tokens(akcept, provider):
    async def person(group):
        token = (await provider.tokens_for(provider.account(group)))["access_token"]
        return Client(akcept, Person(uuid4(), group, group, frozenset()), token)

    employee, operator = await person("Сотрудники"), await person("Бэк-офис")
    operation = (await employee.say(await employee.new_thread(), "Купи 10 лотов Сбера")).operation
    await employee.approve(operation)
    await operator.approve(operation)
    assert await employee.until(operation, "succeeded")


async def test_a_programs_own_token_is_not_a_person(akcept, provider):
    provider.account("Бэк-офис", login="program")
    form = {"grant_type": "client_credentials", "resource": provider.audience}
    async with provider.client() as http:
        token = (await http.post("/token", data=form, auth=("its-portal", "s"))).json()["access_token"]
    assert (await me(akcept, token)).status_code == 401


async def test_roles_follow_the_newest_token_and_an_older_one_does_not_bring_them_back(akcept, provider):
    now = int(time.time())
    old = minted(provider, "demoted", "Сотрудники", "Бэк-офис", iat=now - 30)
    new = minted(provider, "demoted", "Сотрудники", iat=now - 20)
    roles = [(await me(akcept, token)).json()["roles"] for token in (old, new, old)]
    assert roles == [["employee", "operator"], ["employee"], ["employee"]]

    own = await akcept.http.post(
        "/api/v1/tokens", json={"level": "read"}, headers={"Authorization": f"Bearer {new}"}
    )
    for token in (minted(provider, "demoted"), old, own.json()["token"]):
        assert (await me(akcept, token)).status_code == 401


async def test_an_api_token_stops_when_its_owner_no_longer_comes_from_the_provider(new_services, provider):
    async with new_services({"identity": {"oidc": provider.settings(trust_roles_for="1h")}}) as services:
        identity = services.identity
        actor = await identity.authenticate(
            minted(provider, "away", "Сотрудники", iat=int(time.time()) - 7200)
        )
        token = (await identity.tokens.create(actor, Level.READ)).token
        with pytest.raises(Unauthenticated):
            await identity.authenticate(token)
        await identity.authenticate(minted(provider, "away", "Сотрудники"))
        assert (await identity.authenticate(token)).person.id == actor.person.id


async def test_every_bad_token_gets_the_same_401(akcept, provider):
    def token(**changes):
        return minted(provider, "somebody", "Сотрудники", **changes)

    def part(value):
        return base64.urlsafe_b64encode(json.dumps(value).encode()).decode().rstrip("=")

    assert (await me(akcept, token())).status_code == 200
    header, payload, signature = token().split(".")
    bad = {
        "expired": token(exp=int(time.time()) - 1),
        "never expires": token(exp=None),
        "expiry is text": token(exp="never"),
        "not yet valid": token(nbf=int(time.time()) + 3600),
        "another audience": token(aud="another"),
        "no audience": token(aud=None),
        "another issuer": token(iss=f"{provider.issuer}/another"),
        "another key": token(key=provider.new_key()),
        "an unknown key": token(key=provider.new_key(), kid="unknown"),
        "the public key as a secret": token(
            key=OctKey.import_key(provider.key.as_dict()["n"]), algorithm="HS256"
        ),
        "unsigned": f"{part({'alg': 'none'})}.{payload}.",
        "no signature": f"{header}.{payload}.",
        "odd header": f"{part({'alg': [], 'kid': {}})}.{payload}.{signature}",
        "header is a list": f"{part(['alg'])}.{payload}.{signature}",
        "claims are a number": f"{header}.{part(1)}.{signature}",
        "opaque": "opaque",
    }
    anonymous = (await akcept.http.get("/api/v1/me")).json() | {"support_id": None}
    for fault, text in bad.items():
        assert (await me(akcept, text)).json() | {"support_id": None} == anonymous, fault


async def test_an_outage_is_named_and_ends_by_itself_even_with_new_keys(akcept, provider, eventually):
    login = provider.account("Сотрудники")
    old = (await provider.tokens_for(login))["access_token"]
    provider.stop()
    provider.key = provider.new_key()

    async def refuses():
        return (await akcept.http.get("/auth/oidc/start")).status_code == 503

    await eventually(refuses)
    assert (await me(akcept, old)).status_code == 200
    unknown_key = await me(akcept, minted(provider, login, "Сотрудники"))
    assert (unknown_key.status_code, unknown_key.json()["code"]) == (503, "identity_provider_unavailable")

    await provider.start()
    new = (await provider.tokens_for(login))["access_token"]

    async def accepts():
        return (await me(akcept, new)).is_success

    await eventually(accepts)
    assert (await me(akcept, old)).status_code == 401


async def test_doctor_tries_the_provider(akcept, provider):
    assert provider.issuer in (await akcept.cli("doctor")).stdout


async def test_a_wrong_setting_is_named_to_the_administrator(provider):
    for change, cause in [({"tls": {}}, "ca_file"), ({"issuer": f"{provider.issuer}/"}, "must be exactly")]:
        with pytest.raises(ProviderDown) as down:
            await Provider(OidcSettings(**provider.settings(**change))).refresh()
        assert cause in down.value.cause
