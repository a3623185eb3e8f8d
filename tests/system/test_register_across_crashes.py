from tests.harness.markers import new_marker
from tests.harness.registers import HEADER, WITH_REGISTER, as_csv, as_xlsx, hand_in, rows_of
from tests.harness.waiting import eventually


async def test_a_register_is_signed_once_and_each_row_is_paid_once_across_crashes(new_server, sandbox):
    marker = new_marker()
    rows = rows_of(60, marker)
    async with new_server(WITH_REGISTER | {"gate": {"batch_items_at_once": 1}}) as server:
        ann, oleg = await server.user("employee"), await server.user("operator")
        wrong = [*rows[:57], [*rows[57][:4], "1.500", marker], rows[0]]
        thread, events = await hand_in(ann, as_csv([HEADER, *wrong]))
        assert "Строка 59: Сумму «1.500» можно понять двояко" in events.answer
        assert "Строка 60: Те же реквизиты и сумма, что в строке 2" in events.answer
        assert not events.named("operation")

        _, events = await hand_in(ann, as_xlsx([HEADER, *rows]), "реестр.xlsx", thread)
        batch = events.operation
        card = await oleg.json(f"/operations/{batch['id']}")
        assert (card["batch_size"], card["amount"]["amount"]) == (60, "1860.00")
        assert [item["arguments"]["purpose"] for item in card["items"]] == [row[5] for row in rows]
        assert "Платежей в реестре: 60" in events.answer

        await server.restart()
        await sandbox.bank.fault("refuse", rows[6][5] + '"')
        await sandbox.bank.fault("hang", rows[29][5])
        for person in ann, oleg:
            await person.approve(batch, code=await person.code())

        async def midway():
            return await sandbox.bank.effects(rows[29][5])

        await eventually(midway)
        await server.kill()
        await sandbox.bank.clear(rows[29][5])
        await server.start()
        done = await ann.until(batch, "partial")
        assert [item["position"] for item in done["items"] if item["state"] != "succeeded"] == [7]
        paid = [effect["arguments"]["purpose"] for effect in await sandbox.bank.effects(marker)]
        assert paid == [row[5] for row in rows if row is not rows[6]]
        assert await sandbox.bank.requests(marker) == 60
        await ann.settled(thread)
        told = [each["text"] for each in await ann.messages(thread) if each["role"] == "operation"]
        assert "исполнена частично" in told[-1]
        assert await server.scan_for([marker]) == []
