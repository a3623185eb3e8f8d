from tests.harness.markers import new_marker


async def test_an_answer_leads_to_its_trace_and_security_needs_a_reason_for_the_content(visit):
    employee, marker = await visit("/chat", "employee"), new_marker()
    thread = await employee.user.new_thread()
    await employee.user.say(thread, f"Сколько стоит Газпром? <b>{marker}</b>")
    await employee.open(f"/chat/{thread}")
    path = employee.value('.answer a[href^="/traces/"]', "href")

    await employee.open(path)
    assert employee.all(".waterfall summary code") == ["GigaChat-2-Max", "broker.getQuote", "GigaChat-2-Max"]
    assert f"<b>{marker}</b>" in employee.text

    officer = await visit(f"/traces?q={employee.user.name}", "security")
    assert officer.value("tbody a", "href") == path
    await officer.open(f"/traces?q={path.rpartition('/')[2]}")
    assert len(officer.all(".waterfall summary")) == 3 and marker not in officer.text
    await officer.press("Open the content", reason=" ")
    assert "State the reason" in officer.text and marker not in officer.text
    await officer.press("Open the content", reason="Жалоба № 7")
    assert marker in officer.text
    assert marker not in (await officer.open(path)).text
    assert "Nothing was found" in (await officer.open("/traces?q=nobody")).text
    assert marker not in (await visit(path, "admin", "auditor")).text


async def test_a_thumbs_down_is_shared_only_while_its_box_is_ticked(visit, portal):
    employee = await visit("/chat", "employee")
    thread = await employee.user.new_thread()
    await employee.user.say(thread, "/say Не знаю")
    await employee.open(f"/chat/{thread}")

    async def shared_after(**fields):
        await employee.press("Not helpful", **fields)
        return (await portal.database.one("SELECT shared FROM feedback WHERE thread_id = %s", (thread,)))[
            "shared"
        ]

    assert [await shared_after(), await shared_after(share="yes"), await shared_after()] == [
        False,
        True,
        True,
    ]
    assert not await shared_after(share=[])
