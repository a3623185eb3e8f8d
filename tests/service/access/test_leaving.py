"""What signing out and being disabled do to work in progress."""

import asyncio

import httpx
import pytest


async def test_an_operation_runs_after_its_requester_signs_out(server):
    employee, operator = await server.user("employee"), await server.user("operator")
    operation = (await employee.say(await employee.new_thread(), "Купи 3 лота Газпрома")).operation
    await employee.approve(operation)
    assert (await employee.delete("/sessions/current")).status_code == 204
    assert (await employee.get("/me")).status_code == 401

    await operator.approve(operation)
    assert await operator.until(operation, "succeeded")


async def test_what_a_disabled_person_signed_cannot_be_completed(server):
    leaver, operator, officer = [await server.user(role) for role in ("employee", "operator", "security")]
    operation = (await leaver.say(await leaver.new_thread(), "Купи 4 лота Газпрома")).operation
    await leaver.approve(operation)
    assert (await officer.patch(f"/people/{leaver.person.id}", json={"disabled": True})).status_code == 200

    assert (await operator.decide(operation)).status_code == 409
    assert (await officer.json(f"/operations/{operation['id']}"))["state"] == "withdrawn"


async def test_a_revoked_session_hears_no_more_of_its_thread(site):
    account = await site.hire("employee")
    stolen, own = [{"Authorization": f"Bearer {await site.session(account)}"} for _ in range(2)]
    thread = f"/api/v1/threads/{(await site.http.post('/api/v1/threads', json={}, headers=own)).json()['id']}"
    heard = []
    async with asyncio.timeout(60), site.http.stream("GET", f"{thread}/events", headers=stolen) as stream:
        await site.http.delete("/api/v1/sessions/current", headers=stolen)
        await asyncio.sleep(site.identity.settings.recheck_streams_every.total_seconds())
        await site.http.post(f"{thread}/messages", json={"text": "afterwards"}, headers=own)
        with pytest.raises(httpx.RemoteProtocolError):
            async for line in stream.aiter_lines():
                heard.append(line)
    assert stream.status_code == 200
    assert "afterwards" not in "".join(heard)
