import pyotp


async def test_from_hiring_to_disabling_through_the_api(site):
    admin, officer = await site.bearer("admin"), await site.bearer("security")

    async def call(method, path, headers, status, **body):
        reply = await site.http.request(method, f"/api/v1{path}", headers=headers, json=body or None)
        assert reply.status_code == status, reply.text
        return reply.json() if reply.content else None

    change = await call(
        "POST", "/people", admin, 202, name="кассир", roles=["operator"], password="temporary"
    )
    assert (await call("GET", "/account-changes", officer, 200))["items"] == [change]
    assert (change["fields"], change["sets_password"]) == ({"name": "кассир", "roles": ["operator"]}, True)
    person = await call("POST", f"/account-changes/{change['id']}/confirmation", officer, 200)
    assert (await call("GET", "/people?q=касс", admin, 200))["items"] == [person]

    session = await call(
        "POST", "/sessions", {}, 200, username="кассир", password="temporary", new_password="my own one"
    )
    own = {"Authorization": f"Bearer {session['token']}"}
    enrolment = await call("POST", "/me/second-factor", own, 201)
    await call("POST", "/me/second-factor/confirmation", own, 204, code=pyotp.TOTP(enrolment["secret"]).now())
    token = await call("POST", "/tokens", own, 201, level="read", label="отчёт", days=7)
    script = {"Authorization": f"Bearer {token['token']}"}
    me = await call("GET", "/me", script, 200)
    assert (me["name"], me["level"], me["session_id"], me["second_factor"]) == (
        "кассир",
        "read",
        None,
        "active",
    )
    (listed,) = (await call("GET", f"/people/{person['id']}/tokens", officer, 200))["items"]
    assert listed["label"] == "отчёт" and token["token"] not in str(listed)

    await call("PATCH", f"/people/{person['id']}", admin, 202, roles=["operator", "controller"])
    assert (await call("PATCH", f"/people/{person['id']}", officer, 200, disabled=True))["disabled"]
    for headers in (own, script):
        await call("GET", "/me", headers, 401)


async def test_a_repeated_request_makes_one_token(site):
    headers = await site.bearer("employee") | {"Idempotency-Key": "one"}
    replies = [
        await site.http.post("/api/v1/tokens", json={"level": "read"}, headers=headers) for _ in range(2)
    ]
    assert [reply.status_code for reply in replies] == [201, 201]
    assert replies[0].json() == replies[1].json()
    assert len((await site.http.get("/api/v1/tokens", headers=headers)).json()["items"]) == 1


async def test_text_that_is_not_unicode_is_refused_and_breaks_nothing(site):
    headers = await site.bearer("admin") | {"Content-Type": "application/json"}
    for path, body, status in [
        ("/sessions", rb'{"username": "\ud800", "password": "\u0000"}', (401, 422)),
        ("/people", rb'{"name": "a", "display_name": "\ud800"}', (422,)),
        ("/people", rb'{"name": "a", "roles": ["\u0000"]}', (422,)),
        ("/tokens", rb'{"level": "read", "label": "\u0000"}', (422,)),
    ]:
        assert (await site.http.post(f"/api/v1{path}", content=body, headers=headers)).status_code in status
