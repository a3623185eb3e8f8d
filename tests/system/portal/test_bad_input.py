from tests.harness.visitor import Visitor, filled_in

JUNK = ["", "a\x00b", "9" * 30, "0000-01-01", "я" * 5000]


async def try_every_field(visitor, path, junk):
    for form in (await visitor.open(path)).page.css("main form"):
        method, action = form.attributes.get("method", "get"), form.attributes.get("action", path)
        given = filled_in(form.css("input, textarea, select"))
        # Such a stop would be taken, and then no other form would get as far as its fields.
        if given.get("scope") in ("all", "connector"):
            continue
        for field in form.css("input:not([type=hidden]), textarea"):
            values = {"data" if method == "post" else "params": given | {field.attributes["name"]: junk}}
            reply = await visitor.send(method.upper(), action, **values)
            assert reply.status_code < 500, (action, field.attributes["name"], junk[:20])


async def test_no_field_or_cursor_of_any_page_breaks_the_server(new_server):
    async with new_server() as server:
        user = await server.user("employee", "operator", "security", "auditor", "admin")
        thread = await user.new_thread()
        card = f"/operations/{(await user.say(thread, 'Оплати ООО «Лютик» 900 ₽')).operation['id']}"
        visitor = await Visitor(server, user).open("/requests")
        sections = [link.attributes["href"] for link in visitor.page.css(".sidebar a.item")]
        others = [
            f"/chat/{thread}",
            "/chats",
            "/people/new",
            f"/people/{user.person.id}",
            "/audit/verification",
        ]
        for path in f"{card}/edit", card, *others, *sections:
            for junk in JUNK:
                reply = await visitor.send("GET", path, params={"after": junk, "before": junk})
                assert reply.status_code < 500, (path, junk[:20])
                await try_every_field(visitor, path, junk)
