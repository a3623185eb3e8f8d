"""Every route that takes an id, tried on what belongs to somebody else."""

import re

import pytest

from akcept_security.identity.actor import BUILT_IN_ROLES, Level
from akcept_service.permissions import PERMISSIONS
from tests.harness.markers import new_marker


def routes_under(prefix: str):
    for name in PERMISSIONS:
        method, _, path = name.partition(" ")
        if path.startswith(f"/api/v1/{prefix}/{{"):
            yield method, path.removeprefix("/api/v1")


async def statuses(stranger, prefix: str, id: str, bodies: list[dict]) -> dict[str, set[int]]:
    """Each route gets all the bodies, so that one of them passes validation and reaches the owner check."""
    found = {}
    for method, template in routes_under(prefix):
        path = re.sub(r"\{.*?}", id, template)
        replies = [await stranger.request(method, path, json=body, timeout=30) for body in bodies]
        if path.endswith("/attachments") and method == "POST":
            replies = [await stranger.post(path, files={"file": ("note.txt", b"text")})]
        found[f"{method} {template}"] = {reply.status_code for reply in replies} - {422}
    assert found
    return found


@pytest.fixture(scope="module")
async def owner(server):
    return await server.user("employee")


async def test_no_role_reaches_another_persons_thread(server, owner):
    thread, text = await owner.new_thread(), new_marker()
    await owner.say(thread, text)
    stranger = await server.user(*BUILT_IN_ROLES)

    found = await statuses(stranger, "threads", thread, [{}, {"text": "x"}, {"title": "x"}])

    assert {route: seen for route, seen in found.items() if seen - {404}} == {}
    assert found["POST /threads/{id}/messages"] == found["PATCH /threads/{id}"] == {404}
    assert (await stranger.json("/threads"))["items"] == []
    assert (await owner.messages(thread))[0]["text"] == text


async def test_neither_a_colleague_nor_an_administrator_reaches_an_operation(server, owner):
    operation = (await owner.say(await owner.new_thread(), "Купи 7 лотов Газпрома")).operation
    seen = {"digest": operation["digest"]}
    bodies = [
        {},
        seen | {"verdict": "approve"},
        seen | {"verdict": "reject", "comment": "x"},
        seen | {"arguments": {}},
        {"outcome": "succeeded", "note": "x"},
    ]
    stranger = await server.user("employee", "admin")

    found = await statuses(stranger, "operations", operation["id"], bodies)

    assert {route: seen for route, seen in found.items() if not seen or seen - {403, 404}} == {}
    assert (await owner.json(f"/operations/{operation['id']}"))["state"] == "pending"


async def test_only_officers_reach_another_persons_sessions_and_tokens(server, owner):
    token = await server.identity.tokens.issue(owner.person.id, Level.READ)
    stranger = await server.user("employee", "operator", "auditor")
    for prefix, id in [("sessions", (await owner.json("/me"))["session_id"]), ("tokens", str(token.id))]:
        assert await statuses(stranger, prefix, id, [{}]) == {f"DELETE /{prefix}/{{id}}": {404}}
