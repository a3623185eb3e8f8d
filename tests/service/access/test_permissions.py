import re
from uuid import uuid4

from akcept_security.identity.actor import BUILT_IN_ROLES, Level
from akcept_service.access import route_names
from akcept_service.permissions import PERMISSIONS

REFUSALS = {"unauthenticated", "session_required", "token_level", "role_required", "route_closed"}
LEVELS = list(Level)


async def refusal_of(site, name: str, secret: str | None) -> str | None:
    method, _, template = name.replace("MOUNT ", "GET ").partition(" ")
    path = re.sub(r"\{.*?}", str(uuid4()), template) + ("/x" if name.startswith("MOUNT") else "")
    # Asked for JSON, the portal too refuses with a code and not with a page.
    headers = {"Accept": "application/json"} | ({"Authorization": f"Bearer {secret}"} if secret else {})
    async with site.http.stream(method, path, headers=headers) as reply:
        assert reply.status_code < 500, name
        in_openais_shape = path.startswith("/openai/") and reply.is_error
        if "problem+json" in reply.headers.get("content-type", "") or in_openais_shape:
            await reply.aread()
            code = (reply.json()["error"] if in_openais_shape else reply.json())["code"]
            return code if code in REFUSALS else None
        return None


def test_every_route_has_a_row_and_every_row_a_route(site):
    assert sorted(name for name, _ in route_names(site.app.routes)) == sorted(PERMISSIONS)


def test_the_api_has_no_public_route_but_signing_in_and_its_reference():
    public = {name for name, permission in PERMISSIONS.items() if permission.public and "/api/" in name}
    assert {name for name in public if not re.match("GET /api/v1/(docs|openapi)", name)} == {
        "POST /api/v1/sessions"
    }


def test_no_token_signs_or_administers():
    for name, permission in PERMISSIONS.items():
        if name.endswith("/decisions") or (
            permission.roles and name.split()[0] in ("PUT", "PATCH", "DELETE")
        ):
            assert permission.token is None, name


async def test_without_a_good_credential_every_route_is_refused(site):
    for name, permission in PERMISSIONS.items():
        if not permission.public:
            assert await refusal_of(site, name, None), name
            assert await refusal_of(site, name, "aks_made_up"), name


async def test_every_route_as_every_role(site):
    for role in [*sorted(BUILT_IN_ROLES), "controller"]:
        account = await site.hire(role)
        session = await site.session(account)
        for name, permission in PERMISSIONS.items():
            if permission.public:
                continue
            allowed = not permission.roles or role in permission.roles
            assert (await refusal_of(site, name, session) is None) == allowed, (name, role)
            if allowed and not name.startswith("GET"):
                # The route may have been a sign-out.
                session = await site.session(account)


async def test_every_route_with_every_token_of_a_person_who_has_all_roles(site):
    owner = await site.hire(*BUILT_IN_ROLES)
    for level in LEVELS:
        token = (await site.identity.tokens.issue(owner.person.id, level)).token
        for name, permission in PERMISSIONS.items():
            if not permission.public:
                allowed = permission.token in LEVELS[: LEVELS.index(level) + 1]
                assert (await refusal_of(site, name, token) is None) == allowed, (name, level)


async def test_the_reference_says_who_may_call_each_route(site):
    first, second = [(await site.http.get("/api/v1/openapi.json")).json() for _ in range(2)]
    add_person = first["paths"]["/api/v1/people"]["post"]
    assert add_person["description"].endswith("Needs a session. Roles: admin.")
    assert add_person["security"] == [{"bearer": []}]
    assert "security" not in first["paths"]["/api/v1/sessions"]["post"]
    assert first == second
