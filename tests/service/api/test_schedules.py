from tests.harness.markers import new_marker


async def test_a_person_keeps_their_own_schedules_and_they_are_sealed(server):
    ann, other = await server.user("employee"), await server.user("employee", "admin")
    text, changed, label = new_marker(), new_marker(), new_marker()
    plan = {"text": text, "cron": "0 9 * * 1-5", "metadata": {"note": label}}
    made = (await ann.post("/schedules", json=plan)).json()
    assert (made["time_zone"], made["next_at"][10:], made["last"]) == ("Europe/Moscow", "T06:00:00Z", None)
    path = f"/schedules/{made['id']}"
    for method in "GET", "PATCH", "DELETE":
        assert (await other.request(method, path, json={})).json()["code"] == "schedule_not_found"
    assert (await other.json("/schedules"))["items"] == []

    for wrong, code in [
        ({"cron": "каждый день"}, "invalid_cron"),
        ({"cron": "* * * * *"}, "schedule_too_frequent"),
        ({"time_zone": "../MSK"}, "invalid_time_zone"),
        ({"text": " "}, "empty_text"),
        ({"assistant": "nobody"}, "assistant_not_found"),
        ({"ends_at": "2001-01-01T00:00:00Z"}, "schedule_never_fires"),
        ({"thread_id": await other.new_thread()}, "thread_not_found"),
    ]:
        assert (await ann.post("/schedules", json=plan | wrong)).json()["code"] == code
        assert (await ann.patch(path, json=wrong)).json()["code"] == code
    assert (await ann.json("/schedules"))["items"] == [made]

    paused = (await ann.patch(path, json={"enabled": False, "text": changed})).json()
    assert (paused["text"], paused["next_at"], paused["metadata"]) == (changed, None, {"note": label})
    assert await server.scan_for([text, changed, label]) == []
    assert (await ann.delete(path)).status_code == 204
    assert (await ann.get(path)).status_code == 404
