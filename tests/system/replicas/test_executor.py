"""`akcept execute` beside a `serve` that has the same settings and no write credentials."""

from starlette.responses import JSONResponse

from akcept_ops.sandbox.broker.server import create_app
from tests.harness.cluster import answers, order_awaiting_operator, process_id
from tests.harness.model import on_loopback
from tests.harness.sandbox import OPEN_POLICY


async def test_only_the_executor_sends_and_it_serves_nobody(new_server, sandbox):
    broker, writes = create_app(), []

    async def guarded(scope, receive, send):
        token = dict(scope["headers"]).get(b"authorization")
        if scope["method"] == "POST":
            writes.append(token)
        allowed = token == (b"Bearer write" if scope["method"] == "POST" else b"Bearer read")
        await (broker if allowed else JSONResponse({}, 401))(scope, receive, send)

    async with on_loopback(guarded, lifespan="off") as address:
        connector = sandbox.settings()["connectors"]["broker"] | {
            "url": f"http://{address}",
            "auth": {"kind": "token", "token_file": "read-token"},
            "write_auth": {"kind": "token", "token_file": "write-token"},
        }
        policy = {"grants": [OPEN_POLICY["grants"][0] | {"connectors": ["broker"]}]}
        web = new_server({"connectors": {"broker": connector}, "gate": {"execute": False}}, policy)
        executor = web.replica({"assistants": {"own": {"graph": "never_imported:graph"}}})
        executor.command = "execute"
        for folder, tokens in (web.folder, ["read"]), (executor.folder, ["read", "write"]):
            for token in tokens:
                (folder / f"{token}-token").write_text(token)

        async with web:
            employee, operator = await web.user(), await web.user("operator")
            operation = await order_awaiting_operator(employee)
            await operator.approve(operation)
            async with executor:
                thread = (await employee.until(operation, "succeeded"))["thread_id"]

                assert writes == [b"Bearer write"]
                assert await answers(employee, thread)
                row = await web.database.one("SELECT sender FROM operations")
                assert row["sender"] == process_id(executor)
                runs = await web.database.all("SELECT DISTINCT process_id FROM runs")
                assert runs == [{"process_id": process_id(web)}]
                assert (await employee.at(executor).get("/threads")).status_code == 404
                assert (await executor.http.get("/")).status_code == 404
                assert await executor.stop() == 0
