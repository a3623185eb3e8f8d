"""Cookies, forms, streams and idempotency keys, on small routes behind the real middleware."""

import asyncio
from dataclasses import replace
from typing import Annotated
from uuid import uuid4

import httpx
import pytest
from fastapi import FastAPI, File, Form, Request, Response
from fastapi.responses import StreamingResponse

from akcept_security.errors import Conflict
from akcept_security.identity.changes import Change
from akcept_security.identity.credentials import Issued
from akcept_security.identity.replies import Replies
from akcept_service import problems
from akcept_service.access import Access, csrf_token, local_path, set_session_cookie
from akcept_service.edge import Edge
from akcept_service.idempotency import Idempotency
from akcept_service.permissions import PUBLIC, READ
from tests.harness.markers import new_marker


def small_app(services) -> FastAPI:
    app = FastAPI(openapi_url=None)
    app.state.services, app.state.effects, app.state.go_on = services, [], asyncio.Event()
    problems.install(app, presenters=[])

    @app.post("/enter")
    async def enter(request: Request, response: Response):
        set_session_cookie(request, response, Issued(uuid4(), "secret", None))

    @app.get("/things/unlisted")
    async def unlisted():
        return "secret"

    @app.get("/things/{id}")
    async def thing(request: Request):
        return csrf_token(request)

    @app.post("/api/v1/form")
    async def form(text: Annotated[str, Form()], file: Annotated[bytes, File()] = b""):
        app.state.effects.append(text)
        if text.startswith("wait"):
            await app.state.go_on.wait()
        if text.startswith("refuse"):
            raise Conflict("refused", "Нет.", "No.")
        if text.startswith("crash"):
            raise RuntimeError
        return {"text": text, "bytes": len(file), "number": len(app.state.effects)}

    @app.get("/stream")
    async def stream():
        async def ticks():
            while True:
                yield "tick\n"
                await asyncio.sleep(0.01)

        return StreamingResponse(ticks())

    table = {"POST /enter": PUBLIC} | dict.fromkeys(
        ["GET /things/{id}", "POST /api/v1/form", "GET /stream"], READ
    )
    app.add_middleware(Idempotency)
    app.add_middleware(Access, routes=app.routes, table=table)
    app.add_middleware(Edge)
    return app


@pytest.fixture(scope="module")
async def small(site):
    services = replace(site.services, public_url="https://akcept.example.ru")
    async with site.serving(services, small_app(services)) as small:
        yield small


async def browser_of(small) -> tuple[dict, str]:
    cookie = {"Cookie": f"__Host-akcept_session={await small.session(await small.hire('employee'))}"}
    return cookie, (await small.http.get("/things/1", headers=cookie)).json()


async def test_a_route_without_a_row_is_closed_though_another_row_fits_its_path(small):
    reply = await small.http.get("/things/unlisted", headers=await small.bearer("admin"))
    assert (reply.status_code, reply.json()["code"]) == (403, "route_closed")


async def test_unknown_paths_and_methods_are_told_apart(small):
    assert (await small.http.get("/nothing")).status_code == 404
    wrong = await small.http.delete("/stream")
    assert (wrong.status_code, wrong.headers["allow"]) == (405, "GET")
    assert (await small.http.head("/things/1")).status_code == 401


async def test_a_bad_bearer_token_does_not_fall_back_on_the_cookie(small):
    cookie, _ = await browser_of(small)
    for header in ({"Authorization": "Bearer nothing"}, {"X-Api-Key": ""}):
        reply = await small.http.post("/api/v1/form", data={"text": "x"}, headers=cookie | header)
        assert reply.status_code == 401


async def test_an_api_key_header_is_a_bearer_token(small):
    headers = {"X-Api-Key": await small.session(await small.hire("employee"))}
    assert (await small.http.post("/api/v1/form", data={"text": "x"}, headers=headers)).status_code == 200


async def test_the_cookie_is_hidden_from_scripts_other_hosts_and_plain_http(small):
    cookie = (await small.http.post("/enter")).headers["set-cookie"]
    small.http.cookies.clear()
    assert set(cookie.split("; ")) == {
        "__Host-akcept_session=secret",
        "HttpOnly",
        "Path=/",
        "SameSite=lax",
        "Secure",
    }


async def test_another_site_cannot_submit_the_sign_in_form(small):
    assert (await small.http.post("/enter", headers={"Sec-Fetch-Site": "cross-site"})).json()[
        "code"
    ] == "csrf"


async def test_a_cookie_changes_nothing_without_its_own_csrf_token(small):
    (cookie, token), (_, anothers) = await browser_of(small), await browser_of(small)
    large = {"file": b"x" * 2_000_000}

    async def post(fields, headers=None, files=None):
        data = fields | {"text": "привет"}
        reply = await small.http.post(
            "/api/v1/form", data=data, files=files, headers=cookie | (headers or {})
        )
        return reply.json().get("code") or (reply.json()["text"], reply.json()["bytes"])

    assert (
        await post({})
        == await post({"csrf": anothers})
        == await post({}, {"X-CSRF-Token": anothers})
        == "csrf"
    )
    assert await post({"csrf": token}) == await post({}, {"X-CSRF-Token": token}) == ("привет", 0)
    assert await post({"csrf": token}, files=large) == ("привет", 2_000_000)


async def test_a_stream_ends_when_its_reader_is_disabled(small):
    account = await small.hire("employee")
    headers = {"Authorization": f"Bearer {await small.session(account)}"}
    async with asyncio.timeout(60), small.http.stream("GET", "/stream", headers=headers) as reply:
        lines = reply.aiter_lines()
        assert [await anext(lines) for _ in range(15)] == ["tick"] * 15
        await small.identity.accounts.change(None, account.person.id, Change(disabled=True))
        with pytest.raises(httpx.RemoteProtocolError):
            async for _ in lines:
                pass


@pytest.mark.parametrize(
    "path", ["//other.example", "/\\other.example", "https://other.example", "/\t/x", None]
)
def test_signing_in_never_leads_to_another_site(path):
    assert local_path(path) == "/"
    assert local_path("/operations/1?tab=card") == "/operations/1?tab=card"


async def keyed(small):
    headers = await small.bearer("employee") | {"Idempotency-Key": "the same for everybody"}
    return lambda text, **more: small.http.post("/api/v1/form", data={"text": text}, headers=headers, **more)


async def test_a_repeat_gets_the_first_reply_which_is_sealed_and_personal(small, postgres):
    post, text, file = await keyed(small), new_marker(), {"file": b"x" * 300_000}
    first, again = await post(text, files=file), await post(text, files=file)

    assert (again.status_code, again.json(), again.headers["idempotent-replayed"]) == (
        200,
        first.json(),
        "true",
    )
    assert small.app.state.effects.count(text) == 1
    other_body = await post(text, files={"file": b"x" * 299_999 + b"y"})
    assert (other_body.status_code, other_body.json()["code"]) == (422, "idempotency_key_reused")
    assert (await (await keyed(small))(text, files=file)).json()["number"] > first.json()["number"]
    assert await postgres.scan_for([text, "the same for"], small.services.database.direct_url) == []


async def test_a_repeat_while_the_first_is_served_is_a_conflict(small, eventually):
    post = await keyed(small)
    first = asyncio.create_task(post("wait"))
    await eventually(lambda: "wait" in small.app.state.effects)
    during = await asyncio.gather(*(post("wait") for _ in range(5)))
    small.app.state.go_on.set()

    assert {(reply.status_code, reply.json()["code"]) for reply in during} == {
        (409, "idempotency_key_in_use")
    }
    assert (await first).json() == (await post("wait")).json()
    assert small.app.state.effects.count("wait") == 1


async def test_a_refusal_frees_the_key_but_a_crash_does_not(small):
    post = await keyed(small)
    assert (await post("refuse")).json()["code"] == "refused"
    assert (await post("crash")).status_code == 500
    assert (await post("crash")).json()["code"] == "idempotency_reply_lost"
    assert small.app.state.effects.count("crash") == 1


async def test_a_key_held_by_a_dead_process_is_not_run_again_until_it_expires(small):
    account, database = await small.hire("employee"), small.services.database
    await Replies(database, small.services.keys, process_id=uuid4()).claim(account.person.id, "key")
    headers = {"Authorization": f"Bearer {await small.session(account)}", "Idempotency-Key": "key"}

    lost = await small.http.post("/api/v1/form", data={"text": "x"}, headers=headers)
    assert lost.json()["code"] == "idempotency_reply_lost"
    await database.execute(
        "UPDATE idempotent_replies SET expires_at = now() WHERE person_id = %s", (account.person.id,)
    )
    assert (await small.http.post("/api/v1/form", data={"text": "x"}, headers=headers)).status_code == 200
