"""Every route that takes an id, tried on what belongs to somebody else."""

import re
from datetime import UTC, datetime, timedelta

import pytest

from akcept_security.identity.actor import BUILT_IN_ROLES, Level
from akcept_service.permissions import PERMISSIONS
from tests.harness.documents import INVOICE, attach, send, upload
from tests.harness.markers import new_marker

# What a placeholder stands for, by the word before it.
THINGS = {
    **dict.fromkeys(("threads", "chat"), "thread"),
    **dict.fromkeys(("schedules", "crons"), "schedule"),
    **dict.fromkeys(("attachments", "enclosures"), "attachment"),
    "messages": "message",
    "runs": "run",
    "traces": "run",
    "state": "checkpoint",
    "files": "working file",
    "operations": "operation",
    "knowledge": "collection",
    "documents": "document",
    "passages": "passage",
    "memory": "memory",
    "sessions": "session",
    "tokens": "token",
    "delegations": "delegation",
}
NOBODYS = {"assistants", "models", "langgraph"}
# Some roles may see these of other people. Everything else is closed to all roles at once.
STRANGERS_ROLES = {
    "operation": ("employee", "admin"),
    "run": ("employee", "operator"),
    **dict.fromkeys(("session", "token", "delegation"), ("employee", "operator", "auditor")),
}
# It is refused to everybody before any thread is looked at.
UNSUPPORTED = {f"{method} /langgraph/threads/{{id}}/state" for method in ("POST", "PATCH")}
PLACEHOLDER = re.compile(r"([\w-]+)/\{.*?}")


def routes_with_an_owner():
    """A new kind of id has no row in `THINGS`, and fails here until it is given one."""
    for name, permission in PERMISSIONS.items():
        words = PLACEHOLDER.findall(name)
        if words and not (permission.public or permission.roles or words[0] in NOBODYS):
            yield name, THINGS[words[0]]


@pytest.fixture(scope="module")
async def owned(server):
    owner, secret = await server.user("employee", "operator"), new_marker()
    thread, deputy = await owner.new_thread(), await server.user("employee")
    said = await owner.say(thread, secret)
    # A sum of its own, or it would be the twin of another test's payment.
    attachment = await attach(owner, thread, "счёт.txt", INVOICE.replace("42 500", "17 310") + secret)
    operation = (await send(owner, thread, "Оплати счёт", attachment)).operation
    document = await upload(owner, "своё", "заметка.txt", secret)

    async def made(path, **body):
        return (await owner.post(path, json=body)).raise_for_status().json()["id"]

    state = await server.http.get(f"/langgraph/threads/{thread}/state", headers=owner.headers)
    tomorrow = (datetime.now(UTC) + timedelta(days=1)).isoformat()
    ids = {
        "thread": thread,
        "message": said.named("message")[-1]["id"],
        "run": said.named("run")[0]["id"],
        "checkpoint": state.json()["checkpoint"]["checkpoint_id"],
        "working file": "notes.md",
        "attachment": attachment["id"],
        "operation": operation["id"],
        "collection": document["collection_id"],
        "document": document["id"],
        "passage": "0",
        "schedule": await made("/schedules", text=secret, cron="0 9 1 1 *"),
        "memory": await made("/me/memory", text=secret),
        "session": (await owner.json("/me"))["session_id"],
        "token": str((await server.identity.tokens.issue(owner.person.id, Level.READ)).id),
        "delegation": await made("/delegations", delegate=deputy.name, ends_at=tomorrow),
    }
    return owner, ids, operation["digest"], secret


def attempts(name, ids, digest):
    """Several bodies, so that one of them passes validation and reaches the check of the owner."""
    if name.startswith(("GET", "DELETE")):
        return [{}]
    if name.endswith(("/attachments", "/documents")):
        return [{"files": {"file" if "/api/" in name else "files": ("note.txt", b"text")}}]
    if not name.split()[1].startswith(("/api/", "/langgraph/")):
        form = dict.fromkeys(("text", "title", "edited", "option", "note", f"text-{ids['memory']}"), "x")
        form |= {"verdict": "approve", "digest": digest, "outcome": "succeeded", "cron": "0 9 * * *"}
        form |= {"time_zone": "Europe/Moscow"}
        return [{"data": form, "params": {"message": ids["message"], "question": "x"}}]
    run = {"assistant_id": "default", "input": {"messages": [{"type": "human", "content": "x"}]}}
    bodies = [{}, {"text": "x"}, {"title": "x"}, {"helpful": True}, {"readers": {"everyone": True}}]
    bodies += [{"digest": digest, "verdict": "approve"}, {"digest": digest, "arguments": {}}]
    bodies += [{"outcome": "succeeded", "note": "x"}]
    if "/langgraph/" in name:
        bodies = [{}, run, run | {"schedule": "0 9 * * *"}]
    return [{"json": body} for body in bodies]


def path_of(name, ids):
    return PLACEHOLDER.sub(lambda found: f"{found[1]}/{ids[THINGS[found[1]]]}", name.split()[1])


async def test_every_route_refuses_a_stranger_and_nothing_is_changed(server, owned):
    owner, ids, digest, secret = owned
    lists = ["/schedules", "/me/memory", "/knowledge", "/delegations", f"/operations/{ids['operation']}"]
    lists += [f"/threads/{ids['thread']}{part}" for part in ("", "/messages", "/attachments")]
    strangers = {
        roles: await server.user(*roles) for roles in {*STRANGERS_ROLES.values(), tuple(BUILT_IN_ROLES)}
    }
    before = [await owner.json(path) for path in lists]

    let_in = {}
    for name, thing in routes_with_an_owner():
        stranger = strangers[STRANGERS_ROLES.get(thing, tuple(BUILT_IN_ROLES))]
        seen = set()
        for attempt in attempts(name, ids, digest):
            headers = stranger.headers | {"Accept": "application/json"}
            reply = await server.http.request(name.split()[0], path_of(name, ids), headers=headers, **attempt)
            assert secret not in reply.text, name
            # A form with several files refuses each of them by itself, under 422.
            seen.add(404 if '_not_found"' in reply.text else reply.status_code)
        if seen - {422} not in ({403}, {404}) and name not in UNSUPPORTED:
            let_in[name] = seen

    assert let_in == {}
    for path, earlier in zip(lists, before, strict=True):
        assert await owner.json(path) == earlier


async def test_the_same_addresses_do_open_for_the_owner(server, owned):
    owner, ids, _, _ = owned
    closed = {}
    for name, _ in routes_with_an_owner():
        if name.startswith("GET") and "/files/" not in name:
            async with server.http.stream("GET", path_of(name, ids), headers=owner.headers) as reply:
                if reply.is_error:
                    closed[name] = reply.status_code
    assert closed == {}
